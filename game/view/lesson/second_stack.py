"""The second stack into which some programs empty the first, to print the path from its start."""

from pygame import FRect

from game.maze.history.recorded import RecordedWalk
from game.maze.words import tr, trn
from game.play.lesson.playhead import Moment
from game.view import widgets
from game.view.canvas import Canvas
from game.view.lesson.stack_panel import FOOT_HEIGHT, PITCH, ROW_HEIGHT, draw_foot, draw_row


def draw_second_stack(canvas: Canvas, rect: FRect, history: RecordedWalk, moment: Moment) -> None:
    size = history.poured_by(moment.step)
    room = widgets.panel(canvas, rect, tr("Second stack"), tr("depth {size:,}", size=size))
    shown = min(size, max(1, int((room.h - FOOT_HEIGHT) // PITCH)))
    to_go = 0 if canvas.calm else (1 - moment.travel) ** 2
    with canvas.clipped(room):
        for index in range(shown):
            row = FRect(room.x, room.y + (index - to_go) * PITCH, room.w, ROW_HEIGHT)
            state, label = history.subject(moment.step - index), "" if index else tr("top")
            draw_row(canvas, row, history.board, state, canvas.palette.goal, label, False, not index)
    if left := size - shown:
        words = trn("… {n:,} more, down to the goal", "… {n:,} more, down to the goal", left)
        draw_foot(canvas, (room.x, room.y + shown * PITCH + 9), words)
