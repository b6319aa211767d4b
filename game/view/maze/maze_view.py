"""A level on screen: its ground, the things that lie on it, and whoever stands there."""

import math
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from itertools import repeat

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect

from game.maze.board import Keys
from game.maze.grid import Cell, Direction
from game.maze.level import Level
from game.maze.tiles import CHASER, DOORS, GEM, GOAL, HAZARDS, KEYS
from game.play.hazards import Hazard
from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.kept import Kept
from game.view.maze.camera import Camera, Position
from game.view.maze.ground import Ground, outlined
from game.view.maze.looks import LOOKS
from game.view.theme import Colour

SMALLEST_ACTOR = 16  # Points: somebody has to be findable however far the view zooms out.
MOST_DISTANT_GOALS = 64

IS_THING = np.zeros(256, bool)
IS_THING[[tile for tile, look in LOOKS.items() if not look.is_ground]] = True


class MazeView:
    def __init__(self, level: Level, world: int = 0, framed: bool | None = None) -> None:
        self.level = level
        self.world = world
        tiles, framed = outlined(level.tiles, level.start) if framed is None else (level.tiles, framed)
        self.ground = Ground(tiles, framed)
        self.marks = Kept[tuple[pygame.Surface, tuple[int, int]]]()  # A search's, from afar.
        self.camera = Camera(level.rows, level.cols, level.start, border=1.25 if framed else 0.25)

    @contextmanager
    def showing(self, canvas: Canvas, rect: FRect) -> Iterator[None]:
        """Draw the ground, and keep what is drawn on it inside the rect."""
        self.camera.frame(canvas, rect)
        with canvas.clipped(rect):
            self.ground.draw(canvas.surface, self.camera, theme.in_world(canvas.palette, self.world))
            yield

    def draw_things(
        self, canvas: Canvas, keys: Keys = 0, gems: Container[Cell] | None = None, hazards: bool = True
    ) -> None:
        """`gems` are those still lying, by default all. `hazards` draws them where the level starts them."""
        if not self.camera.is_detailed:
            for goal in self.level.goals[:MOST_DISTANT_GOALS]:
                self.draw_actor(canvas, "goal", goal, canvas.palette.goal)
            return
        patch = self.camera.patch
        tiles = self.level.tiles[patch.slices]
        for row, col in np.argwhere(IS_THING[tiles]).tolist():
            cell, tile = Cell(patch.top + row, patch.left + col), int(tiles[row, col])
            if (tile != GEM or gems is None or cell in gems) and (hazards or tile not in HAZARDS):
                self._draw_thing(canvas, tile, cell, keys)

    def _draw_thing(self, canvas: Canvas, tile: int, cell: Cell, keys: Keys) -> None:
        look = LOOKS[tile]
        hover = (cell.row + 0.06 * math.sin(3 * canvas.time + cell.row + cell.col), cell.col)
        if tile == GOAL:
            pulse = round(0.07 * math.sin(4 * canvas.time), 2)
            self.draw_actor(canvas, look.sprite, cell, look.colour(canvas.palette), look.size + pulse)
        elif tile in HAZARDS:
            self._draw_hazard(canvas, tile, cell)
        elif tile in DOORS and keys >> DOORS.index(tile) & 1:
            self.draw_sprite(canvas, f"door-open-{chr(tile).lower()}", cell, look.size)
        elif tile not in KEYS:
            self.draw_sprite(canvas, look.sprite, hover if tile == GEM else cell, look.size)
        elif not keys >> KEYS.index(tile) & 1:
            self.draw_glow(canvas, cell, look.colour(canvas.palette))
            self.draw_sprite(canvas, look.sprite, hover, look.size)

    def draw_hazards(self, canvas: Canvas, hazards: Iterable[Hazard]) -> None:
        patch = self.camera.patch
        for hazard in hazards if self.camera.is_detailed else ():
            row, col = position = hazard.position
            if patch.top - 1 <= row <= patch.bottom and patch.left - 1 <= col <= patch.right:
                self._draw_hazard(canvas, hazard.tile, position, hazard.facing is Direction.W)

    def _draw_hazard(self, canvas: Canvas, tile: int, position: Position, westward: bool = False) -> None:
        look = LOOKS[tile]
        self.draw_glow(canvas, position, look.colour(canvas.palette))
        if tile == CHASER:
            self.draw_sprite(canvas, "chaser-w" if westward else look.sprite, position, look.size)
        else:
            self.draw_sprite(canvas, look.sprite, position, look.size, turn=int(canvas.time * 30) % 60 * 6)

    def draw_actor(
        self, canvas: Canvas, name: str, position: Position, glow: Colour, size: float = 1.1
    ) -> None:
        size *= max(1, SMALLEST_ACTOR * canvas.scale / self.camera.cell)
        self.draw_glow(canvas, position, glow, round(2.2 * size * 4) / 4)
        self.draw_sprite(canvas, name, position, size)

    def draw_sprite(
        self,
        canvas: Canvas,
        name: str,
        position: Position,
        size: float = 1,
        turn: int = 0,
        opacity: int = 255,
    ) -> None:
        self.draw_image(canvas, shapes.sprite(name, self.pixels(size), turn, opacity), position)

    def draw_glow(self, canvas: Canvas, position: Position, colour: Colour, size: float = 2) -> None:
        if canvas.palette.glow:
            self.draw_image(
                canvas, shapes.glow(self.pixels(size), colour, 1.7 * canvas.palette.glow), position
            )

    def draw_ring(self, canvas: Canvas, cell: Position, colour: Colour) -> None:
        size = max(self.pixels(1.25), canvas.pixels(SMALLEST_ACTOR))
        self.draw_image(canvas, shapes.rounded(size, size, size / 4, None, colour, canvas.pixels(2.5)), cell)

    def draw_image(self, canvas: Canvas, image: pygame.Surface, position: Position) -> None:
        x, y = self.camera.pixel(position)
        canvas.surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def stamp(self, canvas: Canvas, mask: NDArray[np.bool_], image: pygame.Surface) -> None:
        """Draw an image on each cell that a mask of the camera's patch picks."""
        patch, size = self.camera.patch, int(self.camera.cell)
        x, y = self.camera.pixel((patch.top, patch.left))
        rows, cols = np.nonzero(mask)
        xs, ys = cols * size + round(x - image.width / 2), rows * size + round(y - image.height / 2)
        canvas.surface.fblits(zip(repeat(image), zip(xs.tolist(), ys.tolist(), strict=True)))

    def pixels(self, cells: float) -> int:
        return max(2, round(cells * self.camera.cell))
