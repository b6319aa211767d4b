"""A level on screen: its ground, the things that lie on it, and whoever stands there."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect

from game.maze.board import Board
from game.maze.grid import Cell, Direction
from game.maze.level import Level
from game.maze.moves import State
from game.maze.tiles import CHASER, DOORS, FLOOR, GEM, GOAL, HAZARDS, KEYS, PEG, PORTALS, START, WALL
from game.play.hazards import Hazard
from game.view import shapes, theme
from game.view.backlog import SHORT, Job
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.maze import pipes
from game.view.maze.camera import Camera, Patch, Position
from game.view.maze.ground import Ground, outlined
from game.view.maze.looks import LOOKS, look_of
from game.view.maze.squares import draw_squares, uncover_numbers
from game.view.places import look_name, world_of
from game.view.places.scenery import place_to_show, surrounded
from game.view.theme import Colour

SMALLEST_ACTOR = 16  # Points: somebody has to be findable however far the view zooms out.

IS_THING = np.ones(256, bool)
IS_THING[[WALL, FLOOR, START, *(tile for tile, look in LOOKS.items() if look.is_ground)]] = False
PUZZLE_THING = 0.96
MOST_GLOWING_HAZARDS = 40  # A glow costs four times what its sprite does.


class Standing(NamedTuple):
    """The state whose keys, doors and pegs are shown."""

    board: Board
    state: State


class MazeView:
    def __init__(self, level: Level, world: int = 0, framed: bool | None = None) -> None:
        self.level = level
        self.world = world
        self.in_cells = level.prefers_cells
        framed = False if framed is None and self.in_cells else framed
        tiles, framed = outlined(level.tiles, level.start) if framed is None else (level.tiles, framed)
        self.ground = Ground(tiles, framed)
        self.marks = Cache[tuple[pygame.Surface, tuple[int, int]]](1)  # A search's, from afar.
        self.slide_region = Cache[Patch](1)  # The view, and as far round it as a slide can end.
        border = 0.5 if look_name(level, world) else 0.25  # A place's walls are thicker, and cast shadows.
        self.camera = Camera(level.rows, level.cols, level.start, border + framed)
        self._prepared: object = None  # The sprites that are in the cache.

    @contextmanager
    def showing(self, canvas: Canvas, rect: FRect, part: FRect | None = None) -> Iterator[None]:
        """Draw the ground, and keep what is drawn on it inside the rect. The maze may take only a part."""
        self.camera.frame(canvas, part or rect)
        if self.in_cells and self.camera.is_detailed:
            with canvas.clipped(rect):
                draw_squares(canvas, self.camera, self.level.tiles)
                yield
            return
        look, is_dark = look_name(self.level, self.world), self.level.dark is not None
        place, palette = place_to_show(look, canvas, rect), theme.in_world(canvas.palette, world_of(look))
        with canvas.clipped(rect), surrounded(canvas, self.camera, place, is_dark) as scenery:
            self.ground.draw(canvas, self.camera, palette, place)
            if scenery and not is_dark:  # The fog draws it over itself.
                scenery.draw_weather()
            yield

    def draw_things(
        self,
        canvas: Canvas,
        standing: Standing | None = None,
        gems: Container[Cell] | None = None,
        hazards: bool = True,
    ) -> None:
        """`gems` are those still lying, by default all. `hazards` draws them where the level starts them."""
        if not self.camera.is_detailed:
            for goal in self.level.shown_goals:
                self.draw_actor(canvas, "goal", goal, canvas.palette.goal)
            return
        patch = self.camera.patch
        tiles = self.level.tiles[patch.slices]
        for index in IS_THING.take(tiles).ravel().nonzero()[0].tolist():
            row, col = divmod(index, tiles.shape[1])
            cell, tile = Cell(patch.top + row, patch.left + col), int(tiles[row, col])
            if (tile != GEM or gems is None or cell in gems) and (hazards or tile not in HAZARDS):
                self._draw_thing(canvas, tile, cell, standing)

    def _draw_thing(self, canvas: Canvas, tile: int, cell: Cell, standing: Standing | None) -> None:
        look = look_of(tile)
        if tile in KEYS + DOORS + PORTALS and self.level.is_puzzle:  # They stand side by side there.
            look = look._replace(size=PUZZLE_THING)
        is_used = tile != GEM and standing is not None and standing.board.is_used(standing.state, cell)
        hover = (cell.row + 0.06 * math.sin(3 * canvas.time + cell.row + cell.col), cell.col)
        if tile == GOAL and (
            standing.board.pegs_left(standing.state) if standing else PEG in self.level.kinds
        ):
            self.draw_sprite(canvas, "goal-shut", cell, look.size)
        elif tile == PEG and is_used:
            self.draw_glow(canvas, cell, canvas.palette.goal, 1.5)
            self.draw_sprite(canvas, "peg-wound", cell, look.size)
        elif tile == GOAL:
            pulse = round(0.07 * math.sin(4 * canvas.time), 2)
            self.draw_actor(canvas, look.sprite, cell, look.colour(canvas.palette), look.size + pulse)
        elif tile == CHASER and self.level.lasso:
            self.draw_sprite(canvas, "chaser-asleep", cell)
        elif tile in HAZARDS:
            self._draw_hazard(canvas, tile, cell)
        elif tile in DOORS and is_used:
            self.draw_sprite(canvas, f"door-open-{chr(tile).lower()}", cell, look.size)
        elif tile in PORTALS and is_used:
            self.draw_sprite(canvas, look.sprite, cell, 0.75, opacity=170)
        elif tile not in KEYS:
            self.draw_sprite(canvas, look.sprite, hover if tile == GEM else cell, look.size)
        elif not is_used:
            self.draw_glow(canvas, cell, look.colour(canvas.palette))
            self.draw_sprite(canvas, look.sprite, hover, look.size)

    def draw_hazards(self, canvas: Canvas, hazards: Iterable[Hazard]) -> None:
        patch = self.camera.patch
        placed = [(each, each.position) for each in hazards] if self.camera.is_detailed else []
        placed = [
            (each, at)
            for each, at in placed
            if patch.top - 1 <= at[0] <= patch.bottom and patch.left - 1 <= at[1] <= patch.right
        ]
        for hazard, position in placed:
            is_westward = hazard.tile == CHASER and hazard.facing is Direction.W
            self._draw_hazard(canvas, hazard.tile, position, is_westward, len(placed) <= MOST_GLOWING_HAZARDS)

    def _draw_hazard(
        self, canvas: Canvas, tile: int, position: Position, westward: bool = False, glows: bool = True
    ) -> None:
        look = LOOKS[tile]
        if glows:
            self.draw_glow(canvas, position, look.colour(canvas.palette))
        if tile == CHASER:
            self.draw_sprite(canvas, "chaser-w" if westward else look.sprite, position, look.size)
        else:
            self.draw_sprite(canvas, look.sprite, position, look.size, turn=int(canvas.time * 30) % 60 * 6)

    def draw_actor(
        self, canvas: Canvas, name: str, position: Position, glow: Colour, size: float = 1.1
    ) -> None:
        size = self._findable(canvas, size)
        self.draw_glow(canvas, position, glow, round(2.2 * size * 4) / 4)
        self.draw_sprite(canvas, name, position, size)

    def _findable(self, canvas: Canvas, size: float) -> float:
        return size * max(1, SMALLEST_ACTOR * canvas.scale / self.camera.cell)

    def prepare_actor(self, canvas: Canvas, names: Sequence[str], size: float) -> None:
        """Make the sprites for `draw_actor` between frames, because each takes half a millisecond."""
        wanted = names, self._sprite_pixels(self._findable(canvas, size))

        def prepare() -> Job[None]:
            for name in names:
                yield SHORT
                shapes.sprite(name, wanted[1], 0, 255)
            self._prepared = wanted

        if canvas.backlog and not canvas.backlog.is_rehearsal and wanted != self._prepared:
            canvas.backlog.add(wanted, prepare(), is_missed=False)

    def _sprite_pixels(self, size: float) -> int:
        return self.pixels(size * (0.8 if self.in_cells else 1))  # To stay inside the square.

    def draw_sprite(
        self,
        canvas: Canvas,
        name: str,
        position: Position,
        size: float = 1,
        turn: int = 0,
        opacity: int = 255,
    ) -> None:
        self.draw_under_numbers(
            canvas, shapes.sprite(name, self._sprite_pixels(size), turn, opacity), position
        )

    def draw_under_numbers(self, canvas: Canvas, image: pygame.Surface, position: Position) -> None:
        covered = self.draw_image(canvas, image, position)
        if self.in_cells and covered:
            uncover_numbers(canvas, self.camera, self.level.tiles, covered)

    def draw_glow(self, canvas: Canvas, position: Position, colour: Colour, size: float = 2) -> None:
        if canvas.palette.glow:
            self.draw_image(
                canvas, shapes.glow(self.pixels(size), colour, 1.7 * canvas.palette.glow), position
            )

    def draw_ring(self, canvas: Canvas, cell: Position, colour: Colour) -> None:
        size = max(self.pixels(1.25), canvas.pixels(SMALLEST_ACTOR))
        self.draw_image(canvas, shapes.rounded(size, size, size / 4, None, colour, canvas.pixels(2.5)), cell)

    def draw_image(self, canvas: Canvas, image: pygame.Surface, position: Position) -> pygame.Rect:
        x, y = self.camera.pixel(position)
        return canvas.surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def stamp(self, canvas: Canvas, mask: NDArray[np.bool_], image: pygame.Surface) -> None:
        """Draw an image on each cell that a mask of the camera's patch picks."""
        x, y = self.camera.pixel((self.camera.patch.top, self.camera.patch.left))
        corner = round(x - image.width / 2), round(y - image.height / 2)
        pipes.lay_tiles(canvas.surface, mask, [image, image], int(self.camera.cell), corner)

    def pixels(self, cells: float) -> int:
        return max(2, round(cells * self.camera.cell))
