"""Neon tubes: the tiles that walls and threads are laid from, with their glow baked in."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.maze.grid import FOUR_WAYS
from game.view import shapes
from game.view.theme import Colour, Palette

Field = NDArray[np.floating]

WALL_RADIUS = 0.25  # In cells, as are the rest.
THICKENING = 0.22  # With it, a wall all but fills its cell.
WALL_GLOW = 0.42
EDGE_WIDTH = 0.055
THREAD_GLOW = 0.5
CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))
FALLING, RISING = 0b1001, 0b0110  # Walls that touch only at a corner.


def _distance(size: int, boxes: list[tuple[float, float, float, float]]) -> Field:
    """For each pixel of a tile, how far in pixels it is from the nearest box (top, left, bottom, right)."""
    across = (np.arange(size) + 0.5) / size
    nearest: Field = np.full((size, size), 9.0)
    for top, left, bottom, right in boxes:
        down = across - across.clip(top, bottom)
        nearest = np.minimum(nearest, np.hypot(down[:, np.newaxis], across - across.clip(left, right)))
    return nearest * size


def _covered(distance: Field, radius: float) -> Field:
    return np.clip(radius - distance + 0.5, 0, 1)


def _halo(distance: Field, radius: float, reach: float) -> Field:
    fading: Field = np.clip(1 - (distance - radius) / max(reach, 1), 0, 1)
    return fading * fading


def corner_codes(mask: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """For each tile that spans the centres of four cells, a bit for each of CORNERS that the mask picks."""
    bits = mask.view(np.uint8)
    pairs = bits[:, :-1] | bits[:, 1:] << 1
    return (pairs[:-1] | pairs[1:] << 2).astype(np.uint8)


def lay_tiles(
    surface: pygame.Surface,
    codes: NDArray[np.uint8] | NDArray[np.bool_],
    tiles: Sequence[pygame.Surface] | Callable[[int], pygame.Surface],
    size: int,
    corner: tuple[int, int] = (0, 0),
    blend: int = 0,
) -> None:
    """On a grid of that many pixels to a cell, draw the tile for each code but 0."""
    flat = codes.ravel()
    laid = flat.nonzero()[0]  # Several times as fast as in two dimensions.
    if not len(laid):
        return
    chosen, (rows, cols) = flat[laid].tolist(), np.divmod(laid, codes.shape[1])
    images = {code: tiles(code) for code in set(chosen)} if callable(tiles) else tiles
    places = zip((cols * size + corner[0]).tolist(), (rows * size + corner[1]).tolist(), strict=True)
    surface.fblits(zip(map(images.__getitem__, chosen), places, strict=True), blend)


@lru_cache(maxsize=8)
def wall_tiles(size: int, palette: Palette, is_thick: bool = False) -> list[pygame.Surface]:
    """A tile spans the centres of four cells, so sixteen cover every maze: a bit for each of CORNERS."""
    radius, edge = round(WALL_RADIUS * size), math.ceil(EDGE_WIDTH * size)
    tiles, more = [], THICKENING * is_thick
    for code in range(16):
        walls = [corner for bit, corner in enumerate(CORNERS) if code >> bit & 1]
        in_line = [
            (a[0] - more, a[1] - more, b[0] + more, b[1] + more)
            for a in walls
            for b in walls
            if a <= b and (a[0] == b[0] or a[1] == b[1])
        ]
        distance = _distance(size, [(0, 0, 1, 1)] if code == 15 else [*in_line])
        if code in (FALLING, RISING):  # Nothing can slip between them, so they must not look apart.
            across = np.arange(size)
            bridge = np.abs(
                across[:, np.newaxis] - (across if code == FALLING else across[::-1]), dtype=float
            )
            distance = np.minimum(distance, bridge) if is_thick else bridge
        shine = palette.glow * _halo(distance, radius, WALL_GLOW * size)
        tile = shapes.tinted(palette.edge, np.maximum(shine, _covered(distance, radius)))
        tile.blit(shapes.tinted(palette.wall, _covered(distance, radius - edge)))
        tiles.append(tile)
    return tiles


def thread_width(size: int, weight: float) -> int:
    """As odd or even as the cell, so that the thread's sides fall on whole pixels."""
    width = max(1, round(size * weight))
    return width + (size - width) % 2


@lru_cache(maxsize=256)
def thread_tile(size: int, colour: Colour, weight: float, glow: float, links: int) -> pygame.Surface:
    """A cell's piece of thread. `links` has a bit for each direction in which it leaves."""
    ends = [(0.5 + way.offset[0], 0.5 + way.offset[1]) for way in FOUR_WAYS if links >> way & 1]
    distance = _distance(size, [(min(r, 0.5), min(c, 0.5), max(r, 0.5), max(c, 0.5)) for r, c in ends])
    radius = thread_width(size, weight) / 2
    shine = glow * _halo(distance, radius, THREAD_GLOW * size - radius)
    return shapes.tinted(colour, np.maximum(shine, _covered(distance, radius)))
