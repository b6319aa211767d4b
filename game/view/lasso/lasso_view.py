"""The lasso's thread, the sleepers and the train, the Minotaur, and the snap."""

import math

import numpy as np
import pygame

from game.maze.grid import Direction
from game.play.glide import in_cells
from game.play.lasso.lasso import BEAT_TICKS, Lasso, Snap
from game.play.lasso.minotaur import LOOPS_TO_BEAT, Minotaur, Mood
from game.play.run import TICKS_PER_SECOND
from game.view import shapes
from game.view.canvas import Canvas
from game.view.maze import thread
from game.view.maze.camera import Position
from game.view.maze.maze_view import MazeView
from game.view.theme import Colour, mix

WEIGHT = 0.22
PULLING_SECONDS = 0.35  # The least that a loop takes to close.
HUDDLE = 0.42  # The share of their spread that the catch is squeezed into.
CHEVRON = "M.38 .25L.62 .5L.38 .75"


def draw_thread(canvas: Canvas, maze: MazeView, lasso: Lasso, tip: Position, colour: Colour) -> None:
    """Its last cells are paler, to show that the tail is following."""
    cells, camera = np.array(lasso.thread, np.int32), maze.camera
    is_reeling = len(cells) > 1 and math.dist(tip, cells[-2]) < 1
    cells = cells[:-1] if is_reeling else cells
    tail = 2 if len(lasso.thread) == lasso.length else 0
    thread.draw_cells(canvas, camera, cells[: tail + 1], mix(canvas.palette.background, colour, 0.6), WEIGHT)
    thread.draw_cells(canvas, camera, cells[tail:], colour, WEIGHT)
    thread.draw_tip(canvas, camera, tuple(cells[-1].tolist()), tip, colour, WEIGHT)


def draw_chasers(canvas: Canvas, maze: MazeView, lasso: Lasso) -> None:
    train, palette = lasso.train, canvas.palette
    for bed in train.sleepers:
        maze.draw_sprite(
            canvas, "chaser-asleep", bed, 1 + 0.05 * round(math.sin(2.5 * canvas.time + sum(bed)))
        )
    for index, follower in reversed(list(enumerate(train.followers))):
        row, col = follower.position
        hop = 0.1 * abs(math.sin(9 * canvas.time - index)) + 0.45 * math.sin(
            math.pi * follower.waits / 20
        ) * (not canvas.calm)
        if index == 0 and not train.dazed:
            maze.draw_glow(canvas, (row, col), palette.danger)
        is_harmless = train.dazed or not follower.has_joined
        name = "chaser-w" if follower.facing is Direction.W else "chaser-e"
        maze.draw_sprite(
            canvas, name, (row - hop, col), 1.1, opacity=150 if is_harmless and not follower.waits else 255
        )
    if lasso.minotaur:
        _draw_minotaur(canvas, maze, lasso.minotaur)


def _draw_minotaur(canvas: Canvas, maze: MazeView, minotaur: Minotaur) -> None:
    palette, (row, col) = canvas.palette, minotaur.position
    chevron = shapes.strokes(maze.pixels(1.2), CHEVRON, palette.danger, 0.17, turn=minotaur.facing.degrees)
    for cell in minotaur.lane:
        maze.draw_glow(canvas, cell, palette.danger, 1.5)
        maze.draw_image(canvas, chevron, cell)
    col += 0.08 * math.sin(16 * canvas.time) * (minotaur.mood is Mood.PAWING)
    if minotaur.can_hurt:
        maze.draw_glow(canvas, (row, col), palette.danger, 4)
    maze.draw_sprite(
        canvas, "minotaur-dazed" if minotaur.mood is Mood.DAZED else "minotaur", (row - 0.15, col), 2
    )
    for loop in range(LOOPS_TO_BEAT):
        fill = palette.danger if loop < minotaur.loops_left else palette.background
        maze.draw_image(
            canvas,
            shapes.disc(maze.pixels(0.42), fill, palette.text, canvas.scale * 1.5),
            (row - 1.4, col + 0.55 * (loop - 1)),
        )


def pulled(snap: Snap, age: float) -> float:
    """From 0 to 1. `age` is in seconds."""
    still = BEAT_TICKS / TICKS_PER_SECOND * bool(snap.length)
    return min(1, max(0, age - still) / PULLING_SECONDS)


def is_over(snap: Snap, age: float) -> bool:
    return snap.done and pulled(snap, age) == 1


def middle_of(snap: Snap) -> Position:
    row, col = np.mean(snap.loop, axis=0).tolist()
    return row, col


def place_of_catch(snap: Snap, spot: Position, age: float, is_calm: bool) -> Position:
    """The loop draws its catch in towards its middle."""
    share = 1 if is_calm else 1 - (1 - HUDDLE) * _eased(pulled(snap, age))
    row, col = (middle + (at - middle) * share for at, middle in zip(spot, middle_of(snap), strict=True))
    return row, col


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def draw_snap(
    canvas: Canvas, maze: MazeView, snap: Snap, age: float, player: Position, colour: Colour
) -> None:
    palette, camera, share = canvas.palette, maze.camera, _eased(pulled(snap, age))
    middle, left = (
        np.array(middle_of(snap)),
        1 - snap.counted / len(snap.caught) if snap.caught else float(not snap.done),
    )
    size = 1 if canvas.calm else 1 - share * (1 - (HUDDLE + 0.14) * min(1, 0.45 + left) * (not snap.done))
    ring = _rounded(np.array(snap.loop, float), round(5 * share) * (not canvas.calm))
    points = [camera.pixel((row, col)) for row, col in (middle + (ring - middle) * size).tolist()]
    width, ink = maze.pixels(0.3), palette.text if share == 0 else colour
    if snap.length and not snap.done:
        _tint(canvas, points, colour)
    pygame.draw.line(canvas.surface, colour, camera.pixel(player), points[0], maze.pixels(WEIGHT))
    pygame.draw.lines(canvas.surface, ink, True, points, width)
    joint = shapes.disc(width, ink)
    canvas.surface.fblits([(joint, (x - width / 2 + 1, y - width / 2 + 1)) for x, y in points])
    for spot in snap.caught[snap.counted :]:
        maze.draw_sprite(canvas, "chaser-e", place_of_catch(snap, in_cells(spot), age, canvas.calm), 1.1)
    if snap.minotaur and not snap.done:
        maze.draw_sprite(
            canvas, "minotaur-dazed", place_of_catch(snap, in_cells(snap.minotaur), age, canvas.calm), 2
        )
    for row, col in snap.gems if share < 1 else ():
        flown = share * (not canvas.calm)
        maze.draw_sprite(
            canvas, "gem", (row + (player[0] - row) * flown, col + (player[1] - col) * flown), 0.85
        )


def _rounded(ring: np.typing.NDArray[np.float64], times: int) -> np.typing.NDArray[np.float64]:
    """A thread that is pulled loses its corners."""
    for _ in range(times):
        ring = (np.roll(ring, 1, axis=0) + 2 * ring + np.roll(ring, -1, axis=0)) / 4
    return ring


def _tint(canvas: Canvas, points: list[tuple[float, float]], colour: Colour) -> None:
    corners = np.array(points)
    area = pygame.Rect(corners.min(axis=0).tolist(), np.ptp(corners, axis=0).tolist()).clip(
        canvas.surface.get_clip()
    )
    veil = pygame.Surface(area.size, pygame.SRCALPHA)
    pygame.draw.polygon(veil, (*colour, 56), (corners - area.topleft).tolist())
    canvas.surface.blit(veil, area)
