"""The panels that explain a search: its pseudocode, its sentence, its counts and how it compares."""

from collections.abc import Sequence

from pygame import FRect

from game.maze.history import History, StackHistory
from game.play.lesson.narration import QUEUE_CODE, STACK_CODE, Part
from game.play.lesson.quiz import Quiz
from game.play.lesson.study import Tally
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.text import Face
from game.view.theme import Colour, mix

LINE_PITCH = 20
CODE_HEIGHT = 54 + len(STACK_CODE) * LINE_PITCH
LAST_LINE_HEIGHT = 38
COUNTS_HEIGHT = 68
TABLE_PITCH = 24


def part_colour(canvas: Canvas, history: History, part: Part) -> Colour:
    palette, is_stack = canvas.palette, isinstance(history, StackHistory)
    if part is Part.NO_PATH or (part is Part.TAKE and is_stack):
        return palette.dead_end
    return {Part.FOUND: palette.goal, Part.TEST: palette.robot}.get(
        part, palette.thread if is_stack else palette.queue
    )


def draw_code(canvas: Canvas, rect: FRect, history: History, live: Part) -> None:
    canvas.remembered(rect, (type(history), live), lambda: _draw_code(canvas, rect, history, live))


def _draw_code(canvas: Canvas, rect: FRect, history: History, live: Part) -> None:
    room = widgets.panel(canvas, rect, "What it is doing").move(0, -3)
    code, colour = (
        STACK_CODE if isinstance(history, StackHistory) else QUEUE_CODE,
        part_colour(canvas, history, live),
    )
    lit = [index for index, (part, _) in enumerate(code) if part is live]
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


def draw_last_line(canvas: Canvas, rect: FRect, history: History, live: Part) -> None:
    """The code folded up at the end, to leave the room to the stack."""
    code = STACK_CODE if isinstance(history, StackHistory) else QUEUE_CODE
    line, colour = dict(code)[live].strip(), part_colour(canvas, history, live)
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


def draw_counts(canvas: Canvas, rect: FRect, history: History, step: int) -> None:
    palette, (puts, takes) = canvas.palette, history.counts(step)
    canvas.box(rect, palette.panel)
    if isinstance(history, StackHistory):
        figures = [
            (f"{puts:,}", "pushes", palette.thread),
            (f"{takes:,}", "pops", palette.dead_end),
            (f"{history.dead_ends_by(step):,}", "dead ends", palette.text),
        ]
    else:
        figures = [(f"{puts:,}", "enqueued", palette.queue), (f"{takes:,}", "dequeued", palette.text)]
    widgets.figures(canvas, rect, figures)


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
        y, colour = (
            top + index * TABLE_PITCH,
            {"Stack": palette.thread, "Queue": palette.queue}.get(tally.name),
        )
        canvas.text(tally.name, colour=colour, midleft=(rect.x + theme.PADDING, y))
        for right, value in zip(rights, (tally.visited, tally.memory, tally.moves), strict=True):
            words = "–" if value is None else f"{value:,}" if value < 1e6 else f"{value / 1e6:.2f} M"
            canvas.text(words, midright=(right, y))
