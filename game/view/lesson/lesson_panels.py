"""The panels that explain a search: its pseudocode, its sentence, its counts and how it compares."""

from collections.abc import Sequence

from pygame import FRect

from game.maze.history.walks import StackHistory
from game.play.lesson.code import STACK_CODE, Part
from game.play.lesson.methods import Pane
from game.play.lesson.quiz import Quiz
from game.play.lesson.study import Tally
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
from game.view.text import Face
from game.view.theme import Colour, mix

LINE_PITCH = 20
CODE_HEIGHT = 54 + len(STACK_CODE) * LINE_PITCH
LAST_LINE_HEIGHT = 38
COUNTS_HEIGHT = 68
TABLE_PITCH = 24


def part_colour(canvas: Canvas, pane: Pane, part: Part) -> Colour:
    palette, retreats = canvas.palette, part is Part.TAKE and isinstance(pane.history, StackHistory)
    if retreats or part in (Part.NO_PATH, Part.PRUNE):
        return palette.dead_end
    return {
        Part.FOUND: palette.goal,
        Part.ALL_FOUND: palette.goal,
        Part.REVERSE: palette.goal,
        Part.TEST: palette.robot,
        Part.TURN: palette.robot,
    }.get(part, colour_of(palette, pane.method.tone))


def draw_code(canvas: Canvas, rect: FRect, pane: Pane, live: Part) -> None:
    canvas.remembered(rect, (pane.method, live), lambda: _draw_code(canvas, rect, pane, live))


def _draw_code(canvas: Canvas, rect: FRect, pane: Pane, live: Part) -> None:
    room = widgets.panel(canvas, rect, "What it is doing").move(0, -3)
    code, colour = pane.method.code, part_colour(canvas, pane, live)
    lit = [index for index, (part, _) in enumerate(code) if part is live]
    if lit:
        bar = FRect(room.x - 8, room.y + lit[0] * LINE_PITCH, room.w + 16, len(lit) * LINE_PITCH + 1)
        canvas.box(bar, mix(canvas.palette.panel, colour, 0.16), 6)
    for index, (part, line) in enumerate(code):
        middle = room.y + (index + 0.5) * LINE_PITCH
        canvas.text(
            line,
            theme.SMALL,
            colour if part is live else canvas.palette.dim,
            Face.MONO,
            midleft=(room.x, middle),
        )


def draw_last_line(canvas: Canvas, rect: FRect, pane: Pane, live: Part) -> None:
    """The code folded up at the end, to leave the room to the stack."""
    line, colour = dict(pane.method.code)[live].strip(), part_colour(canvas, pane, live)
    canvas.box(rect, mix(canvas.palette.panel, colour, 0.16))
    canvas.text(line, theme.SMALL, colour, Face.MONO, midleft=(rect.x + theme.PADDING, rect.centery))


def draw_sentence(canvas: Canvas, rect: FRect, sentence: str, colour: Colour) -> None:
    """As large as will fit."""
    width = rect.w - theme.PADDING
    sizes = range(theme.HEADING - 1, 11, -1)
    size = next(
        (size for size in sizes if canvas.paragraph_height(sentence, width, size) <= rect.h), sizes[-1]
    )
    canvas.box(FRect(rect.x, rect.centery - 14, 5, 28), colour)
    canvas.paragraph(sentence, width, size, midleft=(rect.x + theme.PADDING - 2, rect.centery))


def draw_counts(canvas: Canvas, rect: FRect, pane: Pane, step: int) -> None:
    palette, (method, history) = canvas.palette, pane
    (puts, takes), (put_name, take_name) = history.counts(step), method.counts
    canvas.box(rect, palette.panel)
    figures = [
        (f"{puts:,}", put_name, colour_of(palette, method.tone)),
        (f"{takes:,}", take_name, part_colour(canvas, pane, Part.TAKE)),
    ]
    if isinstance(history, StackHistory):
        figures.append((f"{history.dead_ends_by(step):,}", "dead ends", palette.text))
    widgets.figures(canvas, rect, figures if take_name else figures[:1])  # An answer is only walked.


def draw_score(canvas: Canvas, rect: FRect, quiz: Quiz) -> None:
    palette = canvas.palette
    canvas.box(rect, palette.panel)
    figures = [
        (f"{quiz.score:,}", "score", palette.thread),
        (f"{quiz.streak:,}", "streak", palette.goal),
        (f"{quiz.best_streak:,}", "best", palette.text),
        (f"{quiz.right}/{quiz.asked}", "right", palette.text),
    ]
    widgets.figures(canvas, rect, figures)


def table_height(tallies: Sequence[Tally]) -> float:
    return (len(tallies) + 1) * TABLE_PITCH + 18


def draw_table(canvas: Canvas, rect: FRect, tallies: Sequence[Tally]) -> None:
    palette = canvas.palette
    canvas.box(rect, palette.panel)
    top = rect.centery - len(tallies) * TABLE_PITCH / 2
    rights = [rect.right - theme.PADDING - back for back in (176, 68, 0)]
    for right, heading in zip(rights, ("visited", "most memory", "moves"), strict=True):
        canvas.text(heading, theme.SMALL, palette.dim, midright=(right, top))
    for index, tally in enumerate(tallies, 1):
        y, colour = top + index * TABLE_PITCH, colour_of(palette, tally.tone)
        canvas.text(tally.name, colour=colour, midleft=(rect.x + theme.PADDING, y))
        for right, value in zip(rights, (tally.visited, tally.memory, tally.moves), strict=True):
            words = "–" if value is None else f"{value:,}" if value < 1e6 else f"{value / 1e6:.2f} M"
            canvas.text(words, midright=(right, y))
