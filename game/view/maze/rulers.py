"""Row and column numbers beside a small maze."""

from pygame import FRect

from game.maze.grid import Cell
from game.maze.level import Level
from game.view.canvas import Canvas
from game.view.maze.camera import Camera
from game.view.text import Face

ROOM = 18
LONGEST_RULED_SIDE = 41
SIZE = 13


def leave_room(area: FRect, level: Level) -> FRect:
    if max(level.rows, level.cols) > LONGEST_RULED_SIDE:
        return area
    return FRect(area.x + ROOM, area.y + ROOM, area.w - ROOM, area.h - ROOM)


def draw_rulers(canvas: Canvas, camera: Camera, area: FRect, marked: Cell) -> None:
    """`area` is what `leave_room` returned. The marked cell's numbers stand out."""
    if max(camera.rows, camera.cols) > LONGEST_RULED_SIDE:
        return
    every = 1 if camera.cell / canvas.scale >= 25 else 2 if camera.cell / canvas.scale >= 11 else 5
    left, top = camera.point((-camera.border - 0.25,) * 2)
    left, top = max(left, area.x), max(top, area.y)
    for index in range(0, max(camera.rows, camera.cols), every):
        x, y = camera.point((index, index))
        if index < camera.cols and area.left <= x <= area.right:
            colour = canvas.palette.thread if index == marked.col else canvas.palette.dim
            canvas.text(str(index), SIZE, colour, Face.MONO, center=(x, top - 10))
        if index < camera.rows and area.top <= y <= area.bottom:
            colour = canvas.palette.thread if index == marked.row else canvas.palette.dim
            canvas.text(str(index), SIZE, colour, Face.MONO, midright=(left - 4, y))
