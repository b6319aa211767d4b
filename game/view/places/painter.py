"""Laying a place's pieces on a square of the maze."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.maze.tiles import FLOOR, ICE, WALL, Tiles
from game.view import shapes
from game.view.backlog import SHORT, Job
from game.view.maze import pipes
from game.view.maze.looks import VOID
from game.view.places import spots, svg
from game.view.places.place import CELL, Layer, PlaceStyle
from game.view.shapes import BLEND
from game.view.theme import Palette, mix

MARGIN = 2  # Cells round a square that can change its picture.
SMALLEST_VARIED_CELL = 16  # Pixels. Smaller cells are too many to lay piece by piece.
QUIET_FADES = 0.42, 0.16  # Of floor and walls where there is no backdrop, so that a search's marks stand out.
SHADOW_OFFSET = (0.07, 0.16)  # In cells.
SHADOW_PIXELS = 17


@cache
def _shadows(is_light: bool) -> list[pygame.Surface]:
    """Soft enough to be drawn small and stretched. There is one for each code of `pipes.wall_tiles`."""
    across = np.linspace(0, 1, SHADOW_PIXELS)
    near = np.clip((0.72 - across) / 0.44, 0, 1)
    sides = (near * near * (3 - 2 * near), 1 - near * near * (3 - 2 * near))
    corners = np.array([np.outer(sides[row], sides[col]) for row, col in pipes.CORNERS])
    covers = np.tensordot(np.arange(16)[:, np.newaxis] >> np.arange(4) & 1, corners, 1)
    return [shapes.tinted((0, 0, 0), cover * (0.24 if is_light else 0.55)) for cover in covers]


class Pieces:
    """Some layers at one size. A piece is drawn when it is first needed, and faded to the background."""

    def __init__(self, layers: Sequence[Layer], size: int, palette: Palette, fade: float) -> None:
        self._layers, self._size, self._palette, self._fade = layers, size, palette, fade
        self._spots = np.array([layer.spot for layer in layers]).reshape(-1, len(spots.WALL))
        self._variants = np.array([layer.variants for layer in layers], int)
        self._chances = np.array([layer.variants * layer.one_in for layer in layers], int)
        self._most = int(self._variants.max(initial=1))
        self._images: dict[int, pygame.Surface] = {}
        self._corners = np.zeros((len(layers) * self._most, 2), int)

    def lay(self, surface: pygame.Surface, codes: NDArray[np.int16], top: int, left: int) -> Job[None]:
        """The codes begin at that row and column, one cell above and left of the surface."""
        layers, rows, cols = np.nonzero(self._spots[:, codes])
        # Chosen by the cell, so that the picture is the same whichever chunk it is drawn in.
        mixed = ((rows + top) * 7919 + (cols + left) * 104729 + layers * 611953) & 0xFFFFF
        variants = (mixed * (mixed + 12345) * 2654435 >> 13) % self._chances[layers]
        is_laid = variants < self._variants[layers]
        pieces = (layers * self._most + variants)[is_laid]
        for piece in set(pieces.tolist()) - self._images.keys():
            self._draw(piece)
            yield SHORT
        xs = (cols[is_laid] - 1) * self._size + self._corners[pieces, 0]
        ys = (rows[is_laid] - 1) * self._size + self._corners[pieces, 1]
        places = zip(xs.tolist(), ys.tolist(), strict=True)
        surface.fblits(zip(map(self._images.__getitem__, pieces.tolist()), places, strict=True), BLEND)

    def _draw(self, piece: int) -> None:
        layer, size = self._layers[piece // self._most], self._size
        body = layer.draw(Random(piece))
        image, (left, top) = svg.render(body, layer.box, size / 100, self._palette, size % 2 / 2)
        if self._fade:
            image.fill(mix((255, 255, 255), (0, 0, 0), self._fade), special_flags=pygame.BLEND_RGB_MULT)
            image.fill(
                mix((0, 0, 0), self._palette.background, self._fade), special_flags=pygame.BLEND_RGB_ADD
            )
        used = image.get_bounding_rect().clip(image.get_rect())
        if layer.box == CELL:  # Rounding must not let a tile of floor spill into the next.
            used = used.clip(-(size // 2) - left, -(size // 2) - top, size, size)
        self._images[piece], self._corners[piece] = image.subsurface(used), (left + used.x, top + used.y)


class ChunkPainter:
    def __init__(self, place: PlaceStyle, size: int, palette: Palette) -> None:
        self._place, self._size, self._palette = place, size, palette
        floor_fade, wall_fade = (0, 0) if place.backdrop else QUIET_FADES
        self._floor = Pieces(place.floor, size, palette, floor_fade)
        self._walls = Pieces(place.walls, size, palette, wall_fade)
        self._ground = pygame.Surface((size, size), pygame.SRCALPHA)
        self._ground.fill(mix(svg.colour(place.ground, palette.is_light), palette.background, floor_fade))
        self._ground.set_alpha(None)  # Copied, not blended.
        self._small_tiles: list[pygame.Surface] = []

    def paint(
        self,
        cells: Tiles,
        top: int,
        left: int,
        lay_sprites: Callable[[pygame.Surface, Tiles, int], None],
        has_thick_tubes: bool,
    ) -> Job[pygame.Surface]:
        """From the centre of the cell at `top` and `left`. The cells include a margin on every side.

        It is clear wherever the backdrop should show. `lay_sprites` adds arrows and the like to the floor.
        """
        size, inner = self._size, cells[MARGIN:-MARGIN, MARGIN:-MARGIN]
        surface, codes = self._bare_ground(inner), spots.codes(cells, (top + left) % 2)
        is_varied = size >= SMALLEST_VARIED_CELL
        yield from self._floor.lay(surface, codes if is_varied else codes * spots.ICE[codes], top, left)
        lay_sprites(surface, np.where(inner == ICE, np.uint8(FLOOR), inner), size)
        if not self._place.walls:
            tubes = pipes.wall_tiles(size, self._palette, has_thick_tubes)
            self._lay_tiles(surface, pipes.corner_codes(inner == WALL), tubes, (0, 0), 0)
        elif is_varied:
            yield from self._lay_walls(surface, cells, codes, top, left)
        else:
            self._small_tiles = self._small_tiles or (yield from self._cut_small_tiles())
            self._lay_tiles(surface, pipes.corner_codes(inner == WALL), self._small_tiles, (0, 0))
        return surface

    def _bare_ground(self, cells: Tiles) -> pygame.Surface:
        size, is_void = self._size, cells == VOID
        is_clear = is_void.any() and self._place.backdrop is not None
        shape = [(side - 1) * size for side in cells.shape[::-1]]
        surface = pygame.Surface(shape, pygame.SRCALPHA if is_clear else 0)
        if not is_void.any():
            surface.fill(self._ground.get_at((0, 0)))
            return surface
        if not is_clear:
            surface.fill(self._palette.background)
        # The ground runs on under a wall as far as its middle, but stops at the edge of a way out.
        is_open = ~is_void & (cells != WALL)
        by_open, by_void = pipes.corner_codes(is_open) > 0, pipes.corner_codes(is_void) > 0
        self._lay_tiles(surface, by_open & ~by_void, [self._ground] * 2, (0, 0))
        if (by_open & by_void).any():
            self._lay_tiles(surface, is_open, [self._ground] * 2, (-(size // 2),) * 2)
        return surface

    def _lay_walls(
        self, surface: pygame.Surface, cells: Tiles, codes: NDArray[np.int16], top: int, left: int
    ) -> Job[None]:
        right, down = (round(share * self._size) - self._size for share in SHADOW_OFFSET)
        corners = pipes.corner_codes(cells[1:-MARGIN, 1:-MARGIN] == WALL)
        self._lay_tiles(surface, corners, self._shadows, (right, down), BLEND * bool(surface.get_masks()[3]))
        yield from self._walls.lay(surface, codes, top, left)

    def _lay_tiles(
        self,
        surface: pygame.Surface,
        codes: NDArray[np.uint8] | NDArray[np.bool_],
        tiles: list[pygame.Surface],
        corner: tuple[int, int],
        blend: int = BLEND,
    ) -> None:
        pipes.lay_tiles(surface, codes, tiles, self._size, corner, blend)

    @cached_property
    def _shadows(self) -> list[pygame.Surface]:
        size = self._size, self._size
        return [pygame.transform.smoothscale(each, size) for each in _shadows(self._palette.is_light)]

    def _cut_small_tiles(self) -> Job[list[pygame.Surface]]:
        """Sixteen tiles like the neon ones, cut from a sample in which each wall runs on outwards."""
        bits = np.arange(16)[:, np.newaxis] >> np.arange(4) & 1
        sample = np.hstack([each.reshape(2, 2).repeat(2, 0).repeat(2, 1) for each in bits])
        cells = np.pad(np.where(sample, WALL, FLOOR).astype(np.uint8), MARGIN, "edge")
        size = self._size
        sheet = pygame.Surface((64 * size, 3 * size), pygame.SRCALPHA)
        yield from self._lay_walls(sheet, cells, spots.codes(cells, 0), 0, 0)
        return [sheet.subsurface((4 * code + 1) * size, size, size, size) for code in range(16)]


painter_for = lru_cache(maxsize=8)(ChunkPainter)
