"""A picture of square tiles in any colours, as other programs draw a maze, often with ruled lines."""

from itertools import product
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.readers.pictures.colours import ALIKE, APART, Colour, group_colours
from game.files.readers.pictures.lattice import SMALLEST_TILE, Cuts, sample, some_rows

WIDEST_RULE = 0.22  # Of a tile.


class Tiling(NamedTuple):
    cells: NDArray[np.uint8]
    colours: list[Colour]
    is_ruled: bool


def find_tiles(pixels: NDArray[np.uint8]) -> Tiling | None:
    rows, cols = _cuts(pixels.swapaxes(0, 1)), _cuts(pixels)
    if rows is None or cols is None or not 2 / 3 < rows[1] / cols[1] < 3 / 2:
        return None
    samples = np.array([sample(pixels, rows, cols, *parts) for parts in product((0.3, 0.5, 0.7), repeat=2)])
    tiles = np.median(samples, axis=0).astype(np.int16)
    cells, colours = group_colours(np.broadcast_to(tiles, (*tiles.shape[:2], 3)))
    if len(colours) < 2 or dist(*colours[:2]) < 1.5 * APART:
        return None
    if (np.abs(samples - tiles).max(axis=-1) > APART).mean() > 0.05:
        return None
    # Between two tiles of one colour there is always a line, or never. With some lines, they are thin walls.
    strips = pixels[((rows[:-1] + rows[1:]) / 2).astype(np.intp)]
    drawn = tiles[:, (np.arange(pixels.shape[1]) / cols[1]).astype(np.intp)]
    middles = (cols[:-1] + cols[1] / 2).astype(np.intp)
    differs = np.abs(strips - drawn).max(axis=-1) > ALIKE * 0.8
    is_lined = np.logical_or.reduceat(differs, middles, axis=1)[:, :-1]
    pairs = [is_lined[(cells[:, :-1] == code) & (cells[:, 1:] == code)] for code in (0, 1)]
    shares = [each.mean() for each in pairs if len(each)] or [0]
    return Tiling(cells, colours, max(shares) > 0.9) if max(shares) > 0.9 or max(shares) < 0.1 else None


def _cuts(pixels: NDArray[np.uint8]) -> Cuts | None:
    """The fewest even columns that have nearly every change of colour close to a cut."""
    changes = np.abs(np.diff(some_rows(pixels).astype(np.int16), axis=1)).max(axis=-1)
    weights, width = np.square(changes // ALIKE).sum(axis=0), pixels.shape[1]
    edges = np.flatnonzero(weights)
    # Only so many columns of pixels lie close to the cuts, which rules most counts out at once.
    needed = np.searchsorted(np.sort(weights)[::-1].cumsum(), weights.sum() * 11 / 12)
    counts = np.arange(3, width // SMALLEST_TILE + 1)
    for count in counts[(counts + 1) * (2 * WIDEST_RULE * width / counts + 1) >= needed].tolist():
        is_astray = np.abs(((edges + 1) * count / width + 0.5) % 1 - 0.5) > WIDEST_RULE
        if weights[edges] @ is_astray < weights.sum() / 12:
            return np.linspace(0, width, count + 1)
    return None
