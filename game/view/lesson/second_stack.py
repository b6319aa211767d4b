"""The second stack into which some programs empty the first, to print the path from its start."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.maze.history.base import History
from game.maze.words import tr
from game.play.lesson.methods import Pane
from game.play.lesson.playhead import Moment
from game.view.canvas import Canvas
from game.view.lesson.stack_panel import FOOT_HEIGHT, draw_foot, draw_frame, left_to_slide
from game.view.lesson.stack_rows import StackRow, draw_row

if TYPE_CHECKING:
    from game.maze.history.recorded import RecordedWalk


def walk_being_poured(history: History, step: int) -> "RecordedWalk | None":
    """For the history of a student's trace."""
    from game.maze.history.recorded import RecordedWalk  # H answers sooner without it.

    return history if isinstance(history, RecordedWalk) and history.poured_by(step) else None


def draw_second_stack(
    canvas: Canvas, rect: FRect, pane: Pane, history: "RecordedWalk", moment: Moment
) -> None:
    size = history.poured_by(moment.step)
    rows = draw_frame(canvas, rect, tr("Second stack"), tr("depth {size:,}", size=size))
    shown = min(size, max(1, int((rows.rect.h - FOOT_HEIGHT) // rows.pitch)))
    to_go = left_to_slide(canvas, moment)
    with canvas.clipped(rows.rect):
        for index in range(shown):
            row = StackRow(history.subject(moment.step - index), "" if index else tr("top"), False, not index)
            draw_row(canvas, rows.slot(index - to_go), pane, row, canvas.palette.goal)
    if left := size - shown:
        foot = FRect(rows.slot(shown).topleft, (rows.rect.w, 18))
        draw_foot(canvas, foot, tr("… {count:,} more, down to the goal", count=left))
