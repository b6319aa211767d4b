"""The part of a maze that never changes: walls, ice and arrows, drawn once in chunks."""

from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

import numpy as np
import pygame

from game.maze.grid import Cell
from game.maze.masks import flood
from game.maze.tiles import FLOOR, ICE, WALL, Tiles
from game.view import shapes
from game.view.backlog import Job, finish
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.maze import dots, pipes
from game.view.maze.camera import Camera
from game.view.maze.looks import LOOKS, VOID
from game.view.places.stand_in import OldChunks, draw_stand_in
from game.view.shapes import BLEND
from game.view.theme import Palette, mix

if TYPE_CHECKING:
    from game.view.places.place import PlaceStyle

CHUNK_PIXELS = 256
SMALLEST_DOTTED_CELL = 16  # Pixels.
LARGEST_SHAPED_LEVEL, LARGEST_WITH_SEALED_ROOMS = 100_000, 5000  # Cells.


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

    longest_span = CHUNK_PIXELS  # The most cells along the side of a chunk.

    def __init__(self, tiles: Tiles, framed: bool) -> None:
        self.tiles = tiles
        self.framed = framed
        self._drawn_as: tuple[object, ...] = ()
        self._chunks: dict[tuple[int, int], pygame.Surface] = {}
        self._unpacked: list[pygame.Surface] = []
        self._is_painted = False  # The view has been whole since the palette, place or zoom last changed.
        self._last: OldChunks | None = None
        self._distant = Cache[tuple[pygame.Surface, tuple[int, int]]](1)

    def copy(self) -> "Ground":
        """For another view of the same tiles, which can use these chunks if its zoom is the same."""
        ground = Ground(self.tiles, self.framed)
        ground._drawn_as, ground._chunks = self._drawn_as, dict(self._chunks)
        return ground

    def refresh(self) -> None:
        """Call after the tiles have changed."""
        self._chunks, self._unpacked = {}, []
        self._distant.clear()
        vars(self).pop("has_thick_walls", None)

    @cached_property
    def has_thick_walls(self) -> bool:
        """Beside ice, the gap left by a thin wall would look like floor to stop on."""
        return self.tiles.size <= LARGEST_SHAPED_LEVEL and ICE in self.tiles

    def draw(self, canvas: Canvas, camera: Camera, palette: Palette, place: "PlaceStyle | None") -> None:
        """With no place, the walls are plain neon on the bare background."""
        if camera.is_detailed:
            self._draw_chunks(canvas, camera, palette, place)
            return
        look = (palette, camera.cell, camera.patch, camera.origin)
        canvas.surface.blit(*self._distant.made(look, lambda: self._from_afar(camera, palette)))

    def _from_afar(self, camera: Camera, palette: Palette) -> tuple[pygame.Surface, tuple[int, int]]:
        walls = dots.wall_dots(self.tiles, camera.patch, palette).convert(32)
        # Cells that are not a whole number of pixels would make a moiré pattern.
        return dots.stretched(walls, camera, smooth=camera.cell % 1 > 0 and camera.patch.stride == 1)

    def _draw_chunks(
        self, canvas: Canvas, camera: Camera, palette: Palette, place: "PlaceStyle | None"
    ) -> None:
        size, backlog = int(camera.cell), canvas.backlog
        if (palette, place, size) != self._drawn_as:
            self._drawn_as, self._is_painted = (palette, place, size), False
            self._chunks, self._unpacked = {}, []
        span, chunks, unpacked = (
            max(1, min(CHUNK_PIXELS // size, self.longest_span)),
            self._chunks,
            self._unpacked,
        )

        def paint(at: tuple[int, int]) -> Job[None]:
            chunks[at] = chunk = yield from self._chunk(*at, span, size, palette, place)
            if chunk.get_flags() & pygame.SRCALPHA:
                unpacked.append(chunk)

        in_view, around = (self._chunks_near(camera, span, reach) for reach in (0, span * size))
        missing = [at for at in in_view if at not in chunks]
        # Plain walls are quick to lay, and under reduced motion nothing may be seen to arrive.
        can_stand_in = place is not None and not canvas.calm and not self._is_painted
        if backlog and missing and (backlog.is_rehearsal or can_stand_in):
            for at in missing:
                backlog.add((id(chunks), at), paint(at))
            if place and not backlog.is_rehearsal:
                draw_stand_in(canvas.surface, camera, self.tiles, palette, place, self._last)
            return
        for at in missing:
            finish(paint(at))
        if backlog and (ahead := next((at for at in around if at not in chunks), None)):
            # One at each frame, so that scrolling never needs a whole row at once.
            backlog.add((id(chunks), ahead), paint(ahead), is_missed=False)
        if backlog and canvas.time:
            self._pack(len(unpacked) if backlog.is_rehearsal else 1)
        if len(chunks) > 2 * len(around):
            self._chunks = {at: chunks[at] for at in around if at in chunks}
        self._last, self._is_painted = OldChunks(self._chunks, size, span), True
        x, y = (edge + size // 2 for edge in camera.origin)
        canvas.surface.fblits([(chunks[at], (x + at[1] * size, y + at[0] * size)) for at in in_view], BLEND)

    def _pack(self, count: int) -> None:
        """Run-length encoding makes clear and solid pixels nearly free to draw. The next blit pays for it."""
        for chunk in self._unpacked[:count]:
            chunk.set_alpha(255, pygame.RLEACCEL)
        del self._unpacked[:count]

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
        self, top: int, left: int, span: int, size: int, palette: Palette, place: "PlaceStyle | None"
    ) -> Job[pygame.Surface]:
        if place:
            return (yield from self._chunk_of_place(top, left, span, size, palette, place))
        cells = self._cells(top, left, span + 1)
        tiles = pipes.wall_tiles(size, palette, self.has_thick_walls)
        chunk = pygame.Surface((span * size, span * size))
        chunk.fill(palette.background)
        _lay_floor(chunk, cells, size, palette)
        pipes.lay_tiles(chunk, pipes.corner_codes(cells == WALL), tiles, size)
        return chunk

    def _chunk_of_place(
        self, top: int, left: int, span: int, size: int, palette: Palette, place: "PlaceStyle"
    ) -> Job[pygame.Surface]:
        from game.view.places.painter import MARGIN, painter_for  # A plain maze opens sooner without it.

        # Past the far edges there is nothing but the frame, and clear pixels would cost time in every frame.
        rows, cols = (
            min(span, side + self.framed - first) + 1 + 2 * MARGIN
            for side, first in zip(self.tiles.shape, (top, left), strict=True)
        )
        cells = self._cells(top - MARGIN, left - MARGIN, span + 1 + 2 * MARGIN)[:rows, :cols]
        if (cells[1:-1, 1:-1] == VOID).all():
            return pygame.Surface((0, 0))
        painter = painter_for(place, size, palette)
        return (yield from painter.paint(cells, top, left, _lay_ground_sprites, self.has_thick_walls))

    def _cells(self, top: int, left: int, side: int) -> Tiles:
        """A square of the grid, which may reach past its edge."""
        height, width = self.tiles.shape
        if 0 <= top <= height - side and 0 <= left <= width - side:
            return self.tiles[top : top + side, left : left + side].copy()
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
