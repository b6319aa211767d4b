"""A small picture of a whole level."""

import math

import pygame

from game.maze.level import Level
from game.play.sight import Sight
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


class Thumbnails:
    """One frame's. Only one is drawn anew, so that a whole row of cards never holds a frame up."""

    def __init__(self, is_busy: bool) -> None:
        self._has_drawn, self.has_missed = is_busy, False

    def get(self, level: Level, world: int, size: tuple[int, int], palette: Palette) -> pygame.Surface | None:
        key = level, world, size, palette
        if key not in _made and self._has_drawn:
            self.has_missed = True
            return None
        self._has_drawn |= key not in _made
        return _made.made(key, lambda: thumbnail(*key))


def thumbnail(level: Level, world: int, size: tuple[int, int], palette: Palette) -> pygame.Surface:
    maze = MazeView(level, world)
    maze.camera.zoom = 0
    maze.camera.border += 0.25
    spans = level.cols + 2 * maze.camera.border, level.rows + 2 * maze.camera.border
    cell = min(size[0] / spans[0], size[1] / spans[1])
    is_smoothed = max(level.rows, level.cols) <= LARGEST_SMOOTHED_SIDE
    enlarge = next((each / cell for each in SMOOTH_CELLS if each >= cell), 1) if is_smoothed else 1
    canvas = Canvas(pygame.Surface([math.ceil(side * enlarge) for side in size]), palette, scale=0.7)
    canvas.surface.fill(palette.background)
    with maze.showing(canvas, canvas.rect):
        maze.draw_things(canvas)
        maze.draw_actor(canvas, "player-s", level.start, palette.thread)
        if level.dark is not None:  # Its map is the secret.
            Fog().draw(canvas, maze.camera, Sight(level, level.dark), level.start)
            maze.draw_sprite(canvas, "goal", level.shown_goals[0], 1.3)
    return pygame.transform.smoothscale(canvas.surface, size)
