"""The part of a maze that never changes: walls, ice and arrows, drawn once in chunks."""

import numpy as np
import pygame

from game.maze.grid import Cell
from game.maze.masks import flood
from game.maze.tiles import FLOOR, ICE, WALL, Tiles
from game.view import shapes
from game.view.maze import dots, pipes
from game.view.maze.camera import Camera
from game.view.maze.looks import LOOKS
from game.view.theme import Palette, mix

CHUNK_PIXELS = 256
SMALLEST_DOTTED_CELL = 16  # Pixels.
LARGEST_SHAPED_LEVEL, LARGEST_WITH_SEALED_ROOMS = 100_000, 5000  # Cells.
VOID = ord(" ")  # Floor that is sealed off, as round the outside of a level.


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
        self._look: object = None
        self._chunks: dict[tuple[int, int], pygame.Surface] = {}
        self._distant: tuple[pygame.Surface, tuple[int, int]] | None = None

    def refresh(self) -> None:
        """Call after the tiles have changed."""
        self._look = None

    def draw(self, surface: pygame.Surface, camera: Camera, palette: Palette) -> None:
        look = (palette, camera.cell, camera.is_detailed or (camera.patch, camera.origin))
        if look != self._look:
            self._look, self._chunks, self._distant = look, {}, None
        if camera.is_detailed:
            self._draw_chunks(surface, camera, palette)
            return
        if self._distant is None:
            walls = dots.wall_dots(self.tiles, camera.patch, palette).convert(32)
            # Cells that are not a whole number of pixels would make a moiré pattern.
            self._distant = dots.stretched(
                walls, camera, smooth=camera.cell % 1 > 0 and camera.patch.stride == 1
            )
        surface.blit(*self._distant)

    def _draw_chunks(self, surface: pygame.Surface, camera: Camera, palette: Palette) -> None:
        size, patch = int(camera.cell), camera.patch
        span = max(1, CHUNK_PIXELS // size)
        # A chunk begins at a cell's centre. Two more cells on each side hold the frame and its glow.
        in_view = {
            (row, col): self._chunks.get((row, col)) or self._chunk(row, col, span, size, palette)
            for row in range(patch.top // span * span - 2, patch.bottom + 1, span)
            for col in range(patch.left // span * span - 2, patch.right + 1, span)
        }
        self._chunks = in_view if len(self._chunks) > 3 * len(in_view) else self._chunks | in_view
        x, y = (edge + size // 2 for edge in camera.origin)
        surface.fblits([(chunk, (x + col * size, y + row * size)) for (row, col), chunk in in_view.items()])

    def _chunk(self, top: int, left: int, span: int, size: int, palette: Palette) -> pygame.Surface:
        cells = self._cells(top, left, span + 1)
        walls = (cells == WALL).astype(np.uint8)
        codes = walls[:-1, :-1] | walls[:-1, 1:] << 1 | walls[1:, :-1] << 2 | walls[1:, 1:] << 3
        tiles = pipes.wall_tiles(size, palette)
        chunk = pygame.Surface((span * size, span * size))
        chunk.fill(palette.background)
        _lay_floor(chunk, cells, size, palette)
        chunk.fblits(
            (tiles[code], (col * size, row * size))
            for row, line in enumerate(codes.tolist())
            for col, code in enumerate(line)
            if code
        )
        return chunk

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
    for row, col in np.argwhere((cells != WALL) & (cells != FLOOR) & (cells != VOID)).tolist():
        if (look := LOOKS.get(cells[row, col])) and look.is_ground:
            place = (col * size - size // 2, row * size - size // 2)
            chunk.blit(shapes.sprite(look.sprite, size, look.turn), place)
    if ICE in cells:
        _run_ice_up_to_walls(chunk, cells, size)


def _run_ice_up_to_walls(chunk: pygame.Surface, cells: Tiles, size: int) -> None:
    """A wall is thinner than its cell, and the gap would look like floor to stop on."""
    corners = np.lib.stride_tricks.sliding_window_view(cells, (2, 2))
    beside, below, opposite = corners[..., ::-1], corners[..., ::-1, :], corners[..., ::-1, ::-1]
    nearest = np.where((beside == WALL) & (below == WALL), opposite, np.where(beside == WALL, below, beside))
    icy = (corners == WALL) & (nearest == ICE) & ((below == WALL) | (below == ICE))
    for row, col, down, right in np.argwhere(icy).tolist():
        chunk.set_clip((col * size, row * size, size, size))
        place = ((col + right) * size - size // 2, (row + down) * size - size // 2)
        chunk.blit(shapes.sprite("ice", size), place)
    chunk.set_clip(None)
