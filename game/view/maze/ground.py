"""The part of a maze that never changes: walls, ice and arrows, drawn once in chunks."""

from functools import cached_property
from itertools import product

import numpy as np
import pygame

from game.maze.grid import Cell
from game.maze.masks import flood
from game.maze.tiles import FLOOR, ICE, WALL, Tiles
from game.view import shapes
from game.view.maze import dots, pipes
from game.view.maze.camera import Camera
from game.view.maze.looks import LOOKS
from game.view.places.painter import MARGIN, painter_for
from game.view.places.place import PlaceStyle
from game.view.places.sketch import BLEND
from game.view.places.spots import VOID
from game.view.places.stand_in import OldChunks, draw_stand_in
from game.view.theme import Palette, mix

CHUNK_PIXELS = 256
SMALLEST_DOTTED_CELL = 16  # Pixels.
LARGEST_SHAPED_LEVEL, LARGEST_WITH_SEALED_ROOMS = 100_000, 5000  # Cells.
# The share of a place's chunks that is ready after each frame. The first has sprites and a backdrop to draw.
STEPS = (0, 0.35)
BUSY_FRAMES = 12  # While a screen fades in, there is no time to spare.
WAKE_UP = pygame.event.custom_type()  # Any event makes a window that is asleep draw another frame.


def outlined(tiles: Tiles, start: Cell) -> tuple[Tiles, bool]:
    """The tiles with all floor that is sealed off made void, and whether the grid's edge needs a frame."""
    sides = (tiles[0], tiles[-1], tiles[:, 0], tiles[:, -1])
    is_walled = all(side[0] == side[-1] == WALL and np.count_nonzero(side != WALL) <= 2 for side in sides)
    if tiles.size > (LARGEST_WITH_SEALED_ROOMS if is_walled else LARGEST_SHAPED_LEVEL):
        return tiles, not is_walled
    things = map(Cell._make, np.argwhere((tiles != WALL) & (tiles != FLOOR)).tolist())
    used = flood(tiles != WALL, [start, *things])
    is_open = bool(used[[0, -1]].any() or used[:, [0, -1]].any())
    return np.where((tiles == FLOOR) & ~used, np.uint8(VOID), tiles), is_open and not is_walled


class Ground:
    """`framed` draws the edge of the grid as the wall that it is."""

    def __init__(self, tiles: Tiles, framed: bool) -> None:
        self.tiles = tiles
        self.framed = framed
        self._drawn_as: tuple[object, ...] = ()
        self._chunks: dict[tuple[int, int], pygame.Surface] = {}
        self._distant: tuple[pygame.Surface, tuple[int, int]] | None = None
        self._last: OldChunks | None = None
        self._frames_drawn = 0  # Since the chunks were last thrown away.
        self._unpacked: list[pygame.Surface] = []

    def refresh(self) -> None:
        """Call after the tiles have changed."""
        self._drawn_as = ()
        vars(self).pop("has_thick_walls", None)

    @cached_property
    def has_thick_walls(self) -> bool:
        """Beside ice, the gap left by a thin wall would look like floor to stop on."""
        return self.tiles.size <= LARGEST_SHAPED_LEVEL and ICE in self.tiles

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        palette: Palette,
        place: PlaceStyle | None = None,
        in_steps: bool = False,
    ) -> None:
        """With no place, the walls are plain neon on the bare background.

        `in_steps` lets a place take a few frames to be painted, at first and after a change of zoom.
        """
        drawn_as = (palette, place, camera.cell, camera.is_detailed or (camera.patch, camera.origin))
        if drawn_as != self._drawn_as:
            # A new theme is chosen in a menu, under which the maze is drawn only once.
            is_rethemed = self._drawn_as and palette != self._drawn_as[0]
            self._frames_drawn = len(STEPS) if is_rethemed else 0
            self._drawn_as, self._chunks, self._distant, self._unpacked = drawn_as, {}, None, []
        if camera.is_detailed:
            self._draw_chunks(surface, camera, palette, place, in_steps and place is not None)
            return
        if self._distant is None:
            walls = dots.wall_dots(self.tiles, camera.patch, palette).convert(32)
            # Cells that are not a whole number of pixels would make a moiré pattern.
            self._distant = dots.stretched(
                walls, camera, smooth=camera.cell % 1 > 0 and camera.patch.stride == 1
            )
        surface.blit(*self._distant)

    def _draw_chunks(
        self,
        surface: pygame.Surface,
        camera: Camera,
        palette: Palette,
        place: PlaceStyle | None,
        in_steps: bool,
    ) -> None:
        size = int(camera.cell)
        span = max(1, CHUNK_PIXELS // size)
        in_view, around = (self._chunks_near(camera, span, reach) for reach in (0, span * size))
        share = STEPS[self._frames_drawn] if in_steps and self._frames_drawn < len(STEPS) else 1
        self._frames_drawn = max(self._frames_drawn + 1, len(STEPS) * (share == 1))
        missing = [at for at in in_view[: int(share * len(in_view))] if at not in self._chunks]
        if in_steps and self._frames_drawn > BUSY_FRAMES and not missing:
            # Get one chunk ready, so that scrolling never needs a whole row at once.
            missing = [at for at in around if at not in self._chunks][:1]
            if self._unpacked:  # Run-length encoding makes clear and solid pixels nearly free to draw.
                self._unpacked.pop().set_alpha(255, pygame.RLEACCEL)
        for at in missing:
            self._chunks[at] = chunk = self._chunk(*at, span, size, palette, place)
            if in_steps and chunk.get_flags() & pygame.SRCALPHA:
                self._unpacked.append(chunk)
        if place and share < 1:
            draw_stand_in(surface, camera, self.tiles, palette, place, self._last)
            pygame.event.post(pygame.Event(WAKE_UP))
            return
        if len(self._chunks) > 2 * len(around):
            self._chunks = {at: self._chunks[at] for at in around if at in self._chunks}
        self._last = OldChunks(self._chunks, size, span)
        x, y = (edge + size // 2 for edge in camera.origin)
        surface.fblits([(self._chunks[at], (x + at[1] * size, y + at[0] * size)) for at in in_view], BLEND)

    def _chunks_near(self, camera: Camera, span: int, reach: int) -> list[tuple[int, int]]:
        """The cell at whose centre each begins, for those within some pixels of the view."""
        view, size = camera.viewport.inflate(2 * reach, 2 * reach), int(camera.cell)
        x, y = (edge + size // 2 for edge in camera.origin)
        spare = 1 + self.framed  # Cells on each side, for a wall's outer half and its glow, and the frame.
        rows, cols = (
            range(
                max(0, first // size + spare) // span * span - spare,
                min(last // size + 1, side + spare - 1),
                span,
            )
            for first, last, side in (
                (view.top - y, view.bottom - y, self.tiles.shape[0]),
                (view.left - x, view.right - x, self.tiles.shape[1]),
            )
        )
        return list(product(rows, cols))

    def _chunk(
        self, top: int, left: int, span: int, size: int, palette: Palette, place: PlaceStyle | None
    ) -> pygame.Surface:
        if place:
            return self._chunk_of_place(top, left, span, size, palette, place)
        cells = self._cells(top, left, span + 1)
        tiles = pipes.wall_tiles(size, palette, self.has_thick_walls)
        chunk = pygame.Surface((span * size, span * size))
        chunk.fill(palette.background)
        _lay_floor(chunk, cells, size, palette)
        chunk.fblits(
            (tiles[code], (col * size, row * size))
            for row, line in enumerate(pipes.corner_codes(cells == WALL).tolist())
            for col, code in enumerate(line)
            if code
        )
        return chunk

    def _chunk_of_place(
        self, top: int, left: int, span: int, size: int, palette: Palette, place: PlaceStyle
    ) -> pygame.Surface:
        # Past the far edges there is nothing but the frame, and clear pixels would cost time in every frame.
        rows, cols = (
            min(span, side + self.framed - first) + 1 + 2 * MARGIN
            for side, first in zip(self.tiles.shape, (top, left), strict=True)
        )
        cells = self._cells(top - MARGIN, left - MARGIN, span + 1 + 2 * MARGIN)[:rows, :cols]
        if (cells[1:-1, 1:-1] == VOID).all():
            return pygame.Surface((0, 0))
        return painter_for(place, size, palette).paint(
            cells, top, left, _lay_ground_sprites, self.has_thick_walls
        )

    def _cells(self, top: int, left: int, side: int) -> Tiles:
        """A square of the grid, which may reach past its edge."""
        height, width = self.tiles.shape
        rows, cols = np.arange(top, top + side)[:, np.newaxis], np.arange(left, left + side)
        outside = np.maximum(np.maximum(-rows, rows - height + 1), np.maximum(-cols, cols - width + 1))
        cells: Tiles = self.tiles[rows.clip(0, height - 1), cols.clip(0, width - 1)]
        cells[outside > 0] = VOID
        cells[outside == 1] = WALL if self.framed else VOID
        return cells


def _lay_floor(chunk: pygame.Surface, cells: Tiles, size: int, palette: Palette) -> None:
    if size >= SMALLEST_DOTTED_CELL:  # Open ground needs something by which to count its cells.
        dot = shapes.disc(2 * round(size / 18), mix(palette.background, palette.edge, 0.22))
        chunk.fblits(
            (dot, place) for place in (np.argwhere(cells == FLOOR)[:, ::-1] * size - dot.width // 2).tolist()
        )
    _lay_ground_sprites(chunk, cells, size)


def _lay_ground_sprites(chunk: pygame.Surface, cells: Tiles, size: int) -> None:
    for row, col in np.argwhere((cells != WALL) & (cells != FLOOR) & (cells != VOID)).tolist():
        if (look := LOOKS.get(cells[row, col])) and look.is_ground:
            corner = (col * size - size // 2, row * size - size // 2)
            chunk.blit(shapes.sprite(look.sprite, size, look.turn), corner)
