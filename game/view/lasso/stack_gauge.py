"""The lasso's thread as the stack that it is: a frame for each cell. At a snap, the loop's frames fly off."""

from pygame import FRect

from game.maze.words import tr
from game.play.lasso.lasso import Lasso
from game.view import theme
from game.view.canvas import Canvas
from game.view.theme import Colour, mix

WIDTH = 34
TALLEST_FRAME = 11
FLYING_SECONDS = 0.5
STAGGER_SECONDS = 0.45  # From the top frame's leaving to the last one's.


def draw_stack(canvas: Canvas, area: FRect, lasso: Lasso, snap_age: float, colour: Colour) -> None:
    palette, length = canvas.palette, lasso.length
    pitch = min(TALLEST_FRAME, (area.h - 80) / length)
    well = FRect(area.x - 3, area.bottom - 50 - pitch * length, WIDTH, pitch * length)
    canvas.box(FRect(well.x - 13, well.y - 14, WIDTH + 26, well.h + 66), palette.panel, 10)
    canvas.fill(well.inflate(8, 8), palette.raised)
    canvas.fill(well.inflate(4, 4).move(0, -2).inflate(0, 4), palette.background)
    canvas.text(f"{length:,}", theme.HEADING, colour, center=(well.centerx, well.bottom + 19))
    canvas.text(tr("thread"), theme.SMALL - 1, palette.dim, center=(well.centerx, well.bottom + 39))

    def frame(depth: int) -> FRect:
        return FRect(well.x, well.bottom - pitch * (depth + 1) + pitch / 5, WIDTH, 0.8 * pitch)

    if pitch < 2:
        canvas.fill(frame(0).union(frame(len(lasso.thread) - 1)), colour)
        return
    for depth in range(len(lasso.thread)):
        canvas.fill(frame(depth), colour)
    snap = lasso.snap
    if snap is None or canvas.calm or snap_age > STAGGER_SECONDS + FLYING_SECONDS + 0.3:
        return
    popped = len(snap.loop) - 1
    for index in range(popped):
        flown = (
            max(0, snap_age - 0.25 * bool(snap.length) - STAGGER_SECONDS * (1 - index / popped))
            / FLYING_SECONDS
        )
        if flown < 1:
            place = frame(snap.depth + index).move(90 * flown, 150 * flown * (flown - 0.9))
            canvas.fill(place.scale_by(1 - flown**2), mix(palette.text, colour, flown))
