"""The panels that explain a search: its sentence, its counts and how it compares."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.maze.history.walks import AllPathsHistory, StackHistory
from game.maze.words import tr
from game.play.lesson.code import Part
from game.play.lesson.methods import Pane
from game.play.lesson.quiz import Quiz
from game.play.lesson.study import Tally
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of, part_colour
from game.view.theme import Colour, mix

COUNTS_HEIGHT = 68
TABLE_PITCH = 24


@dataclass(frozen=True)
class AnswerTag:
    """Of the button beside a question."""


def draw_sentence(canvas: Canvas, rect: FRect, sentence: str, colour: Colour) -> None:
    """As large as will fit."""
    canvas.box(FRect(rect.x, rect.centery - 14, 5, 28), colour)
    left = (rect.x + theme.PADDING - 2, rect.centery)
    canvas.paragraph(sentence, rect.w - theme.PADDING, theme.HEADING - 1, height=rect.h, midleft=left)


def draw_question(canvas: Canvas, room: FRect, question: str) -> FRect:
    """Along the top of the room, with a button to answer it."""
    label = tr("Answer")
    button = FRect(0, 0, canvas.text_width(label, theme.SMALL + 1) + 36, 32)
    width = room.w - button.w - 2 * theme.PADDING - 8
    rect = FRect(room.x, room.y - 6, room.w, max(44, canvas.paragraph_height(question, width) + 10))
    canvas.box(rect, mix(canvas.palette.panel, canvas.palette.robot, 0.12))
    canvas.paragraph(question, width, midleft=(rect.x + theme.PADDING, rect.centery))
    widgets.button(canvas, button.move_to(midright=(rect.right - 6, rect.centery)), label, AnswerTag())
    return rect


def draw_counts(canvas: Canvas, rect: FRect, pane: Pane, step: int) -> None:
    palette, (method, history) = canvas.palette, pane
    (puts, takes), (put_name, take_name) = history.counts(step), method.counts
    canvas.box(rect, palette.panel)
    figures = [
        (f"{puts:,}", tr(put_name), colour_of(palette, method.tone)),
        (f"{takes:,}", tr(take_name), part_colour(palette, pane, Part.TAKE)),
    ]
    if isinstance(history, StackHistory) and not isinstance(history, AllPathsHistory):
        figures.append((f"{history.dead_ends_by(step):,}", tr("dead ends"), palette.text))
    widgets.figures(canvas, rect, figures if take_name else figures[:1])  # An answer is only walked.


def draw_score(canvas: Canvas, rect: FRect, quiz: Quiz) -> None:
    palette = canvas.palette
    canvas.box(rect, palette.panel)
    figures = [
        (f"{quiz.score:,}", tr("score"), palette.thread),
        (f"{quiz.streak:,}", tr("streak"), palette.goal),
        (f"{quiz.best_streak:,}", tr("best streak"), palette.text),
        (f"{quiz.right}/{quiz.asked}", tr("correct"), palette.text),
    ]
    widgets.figures(canvas, rect, figures)


def table_height(tallies: Sequence[Tally]) -> float:
    return (len(tallies) + 1) * TABLE_PITCH + 18


def draw_table(canvas: Canvas, rect: FRect, tallies: Sequence[Tally]) -> None:
    palette = canvas.palette
    canvas.box(rect, palette.panel)
    top = rect.centery - len(tallies) * TABLE_PITCH / 2
    columns = ((176, 62, tr("visited")), (68, 100, tr("most memory")), (0, 62, tr("moves")))
    rights = [rect.right - theme.PADDING - back for back, _, _ in columns]
    for right, (_, width, heading) in zip(rights, columns, strict=True):
        canvas.text(heading, theme.SMALL, palette.dim, width=width, midright=(right, top))
    for index, tally in enumerate(tallies, 1):
        y, colour = top + index * TABLE_PITCH, colour_of(palette, tally.tone)
        values = (tally.visited, tally.memory, tally.moves)
        drawn = [
            canvas.text(_figure(value), midright=(right, y))
            for right, value in zip(rights, values, strict=True)
        ]
        room = drawn[0].x - rect.x - theme.PADDING - 4
        canvas.text(tally.name, colour=colour, width=room, midleft=(rect.x + theme.PADDING, y))


def _figure(value: int | None) -> str:
    return "–" if value is None else f"{value:,}" if value < 1e6 else f"{value / 1e6:.2f} M"
