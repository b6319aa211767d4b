"""The part of a maze that never changes: walls, ice and arrows, drawn once in chunks."""

import numpy as np
import pygame

from game.maze.grid import Cell
from game.maze.tiles import ARROWS, FLOOR, ICE, WALL, Tiles
from game.view import dots, pipes, shapes
from game.view.camera import Camera
from game.view.theme import Palette

CHUNK_PIXELS = 256
LARGEST_SHAPED_LEVEL = 100_000  # Cells.
FLOOR_SPRITES = {ICE: ("ice", 0)} | {arrow: ("arrow", 90 * way) for way, arrow in enumerate(ARROWS)}


def needs_frame(tiles: Tiles, start: Cell) -> bool:
    """Whether to draw the grid's edge as the wall that it is. A maze with its own outline needs none."""
    sides = (tiles[0], tiles[-1], tiles[:, 0], tiles[:, -1])
    if all(side[0] == side[-1] == WALL and np.count_nonzero(side != WALL) <= 2 for side in sides):
        return False
    if tiles.size > LARGEST_SHAPED_LEVEL:
        return True
    # A shaped level has floor at the edge, but walled off from the start.
    inside = pygame.mask.from_surface(dots.keyed((tiles != WALL).view(np.uint8), [(0, 0, 0)]))
    reach = inside.connected_component(start[::-1]).get_bounding_rects()[0]
    return not inside.get_rect().inflate(-2, -2).contains(reach)


class Ground:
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
        chunk.fblits(
            (tiles[code], (col * size, row * size))
            for row, line in enumerate(codes.tolist())
            for col, code in enumerate(line)
        )
        for row, col in np.argwhere((cells != WALL) & (cells != FLOOR)).tolist():
            if look := FLOOR_SPRITES.get(cells[row, col]):
                chunk.blit(
                    shapes.sprite(look[0], size, look[1]), (col * size - size // 2, row * size - size // 2)
                )
        return chunk

    def _cells(self, top: int, left: int, side: int) -> Tiles:
        """A square of the grid, which may reach past its edge."""
        height, width = self.tiles.shape
        rows, cols = np.arange(top, top + side)[:, np.newaxis], np.arange(left, left + side)
        outside = np.maximum(np.maximum(-rows, rows - height + 1), np.maximum(-cols, cols - width + 1))
        cells: Tiles = self.tiles[rows.clip(0, height - 1), cols.clip(0, width - 1)]
        cells[outside > 0] = FLOOR
        cells[outside == 1] = WALL if self.framed else FLOOR
        return cells
