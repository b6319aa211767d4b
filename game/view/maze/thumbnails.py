"""A small picture of a whole level."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.maze.level import Level
from game.play.sight import Sight
from game.view.backlog import Backlog, Job, finish, rehearse
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.maze.fog import Fog
from game.view.maze.maze_view import MazeView
from game.view.theme import Palette

# Pixels. A level is drawn at the next of these sizes and then shrunk, so its walls keep their shape.
# There are few, so that a row of cards shares its pieces of wall.
SMOOTH_CELLS = (12, 18, 28, 42)
LARGEST_SMOOTHED_SIDE = 64


_made = Cache[pygame.Surface](72)


def draw_thumbnail(canvas: Canvas, rect: FRect, level: Level, world: int) -> None:
    """It is painted between frames, and until then left out."""
    key = level, world, canvas.pixel_rect(rect).size, canvas.palette

    def keep() -> Job[None]:
        _made[key] = yield from thumbnail(*key)

    if key not in _made and canvas.backlog:
        canvas.backlog.add(key, keep())
        return
    canvas.place(_made.made(key, lambda: finish(thumbnail(*key))), center=rect.center)


def thumbnail(level: Level, world: int, size: tuple[int, int], palette: Palette) -> Job[pygame.Surface]:
    maze = MazeView(level, world)
    maze.camera.zoom = 0
    maze.camera.border += 0.25
    spans = level.cols + 2 * maze.camera.border, level.rows + 2 * maze.camera.border
    cell = min(size[0] / spans[0], size[1] / spans[1])
    is_smoothed = max(level.rows, level.cols) <= LARGEST_SMOOTHED_SIDE
    enlarge = next((each / cell for each in SMOOTH_CELLS if each >= cell), 1) if is_smoothed else 1
    canvas = Canvas(pygame.Surface([math.ceil(side * enlarge) for side in size]), palette, scale=0.7)
    yield from rehearse(partial(_draw_level, canvas, maze))
    return pygame.transform.smoothscale(canvas.surface, size)


def _draw_level(canvas: Canvas, maze: MazeView, backlog: Backlog) -> None:
    level, canvas.backlog = maze.level, backlog
    canvas.surface.fill(canvas.palette.background)
    with maze.showing(canvas, canvas.rect):
        if backlog.is_incomplete:
            return
        maze.draw_things(canvas)
        maze.draw_actor(canvas, "player-s", level.start, canvas.palette.thread)
        if level.dark is not None:  # Its map is the secret.
            Fog().draw(canvas, maze.camera, Sight(level, level.dark), level.start)
            maze.draw_sprite(canvas, "goal", level.shown_goals[0], 1.3)
