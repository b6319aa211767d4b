"""What goes round the maze in a PNG of a search: its stack or its table of steps, and a sentence."""

from itertools import accumulate

from pygame import FRect

from game.maze.history.walks import AllPathsHistory
from game.maze.words import in_turn
from game.play.handout.figure import Figure
from game.play.handout.legibility import too_many_steps
from game.play.handout.step_table import Detail, StepTable
from game.play.lesson.methods import Tone
from game.play.lesson.playhead import Moment
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.lesson import lesson_panels, path_strip
from game.view.lesson.stack_panel import StackPanel
from game.view.lesson.tones import colour_of
from game.view.theme import GAP, mix

# In points.
SHORTEST_STACK = 420
SENTENCE_HEIGHT, TASK_HEIGHT = 68, 112
ROW = 34
WIDTHS = {Detail.CONTENTS: (56, 104, 96, 560), Detail.FIGURE: (56, 104, 96, 72)}

MOST_ROWS, MOST_BLOCKS, MOST_LISTED = 26, 5, 12


def side_size(figure: Figure) -> tuple[float, float]:
    """Its width, and the least height that it needs."""
    if not (table := figure.table):
        return (theme.SIDEBAR_WIDTH, SHORTEST_STACK) if figure.still else (0, 0)
    if table.steps > MOST_ROWS * MOST_BLOCKS:
        raise too_many_steps(MOST_ROWS * MOST_BLOCKS)
    blocks, rows, detail = _shape(table)
    return blocks * (sum(WIDTHS[detail]) + GAP) - GAP, (rows + 1) * ROW


def foot_height(figure: Figure) -> float:
    if figure.table:
        return TASK_HEIGHT
    if not figure.still:
        return 0
    return SENTENCE_HEIGHT + (path_strip.HEIGHT + GAP) * isinstance(figure.still.history, AllPathsHistory)


def draw_side(canvas: Canvas, rect: FRect, figure: Figure) -> None:
    if table := figure.table:
        blocks, rows, detail = _shape(table)
        for block, column in enumerate(widgets.columns(rect, blocks, GAP)):
            steps = range(1, table.steps + 1)[block * rows : (block + 1) * rows]
            lines = [table.headings(detail), *(table.row(step, detail) for step in steps)]
            _draw_block(canvas, column, lines, WIDTHS[detail])
    elif still := figure.still:
        StackPanel().draw(canvas, rect, still.pane, Moment(still.step), None)


def draw_foot(canvas: Canvas, rect: FRect, figure: Figure) -> None:
    if figure.table:
        still, words = figure.table.still, in_turn(*figure.table.task)
    elif figure.still:
        still, words = figure.still, figure.still.sentence
        if isinstance(still.history, AllPathsHistory):
            path_strip.draw_paths(
                canvas, FRect(rect.topleft, (rect.w, path_strip.HEIGHT)), still.history, still.step
            )
            rect = FRect(rect.x, rect.bottom - SENTENCE_HEIGHT, rect.w, SENTENCE_HEIGHT)
    else:
        return
    canvas.box(rect, canvas.palette.panel)
    colour = colour_of(canvas.palette, Tone.RETREAT if still.shown_mistake else still.pane.method.tone)
    lesson_panels.draw_sentence(canvas, rect.inflate(-2 * theme.PADDING, -8), words, colour)


def _shape(table: StepTable) -> tuple[int, int, Detail]:
    blocks = -(-table.steps // MOST_ROWS)
    has_room = blocks == 1 and table.longest_list <= MOST_LISTED
    return blocks, -(-table.steps // blocks), Detail.CONTENTS if has_room else Detail.FIGURE


def _draw_block(canvas: Canvas, rect: FRect, lines: list[list[str]], widths: tuple[int, ...]) -> None:
    palette, lefts = canvas.palette, list(accumulate(widths[:-1], initial=rect.x))
    canvas.fill(FRect(rect.x, rect.y, rect.w, len(lines) * ROW), mix(palette.panel, palette.dim, 0.5))
    for row, line in enumerate(lines):
        for words, left, width in zip(line, lefts, widths, strict=True):
            box = FRect(left, rect.y + row * ROW, width, ROW)
            canvas.fill(box.inflate(-2, -2), palette.panel if row else palette.raised)
            size = widgets.fitted_size(canvas, words, theme.BODY, width - 14)
            canvas.text(words, size, midleft=(box.x + 8, box.centery))
