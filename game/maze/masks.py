"""Finding cells in a mask of the grid."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.level import BAND_ROWS
from game.maze.tiles import Mask


def flood(ground: Mask, seeds: Iterable[Cell]) -> Mask:
    """The ground that is joined to any of the seeds. It fills a row's run at a time."""
    ringed = np.pad(ground, 1)
    width = ringed.shape[1]
    waiting = bytearray(ringed.data)  # 1 where there is ground that has not been reached.
    stack = [(row + 1) * width + col + 1 for row, col in seeds]
    while stack:
        if not waiting[seed := stack.pop()]:
            continue
        left, right = waiting.rfind(0, 0, seed) + 1, waiting.find(0, seed)
        waiting[left:right] = bytes(right - left)
        for shift in (-width, width):
            at = left + shift
            while (at := waiting.find(1, at, right + shift)) >= 0:
                stack.append(at)
                at = waiting.find(0, at)
    flooded: Mask = (ringed & ~np.frombuffer(waiting, np.bool_).reshape(ringed.shape))[1:-1, 1:-1]
    return flooded


def bands_of(grid: NDArray[Any]) -> list[NDArray[Any]]:
    """Views of a few rows each. Working on one at a time needs no second array as large as the grid."""
    return [grid[top : top + BAND_ROWS] for top in range(0, len(grid), BAND_ROWS)]


def cells_of(mask: Mask, most: int) -> list[Cell]:
    """The first few true cells, in reading order."""
    return cells_in(bands_of(mask), most)


def cells_in(bands: Iterable[Mask], most: int) -> list[Cell]:
    """The same, for a mask that comes a band at a time."""
    found: list[Cell] = []
    for index, band in enumerate(bands):
        for row in np.flatnonzero(band.any(axis=1)).tolist():
            cols = np.flatnonzero(band[row])[: most - len(found)].tolist()
            found += [Cell(index * BAND_ROWS + row, col) for col in cols]
            if len(found) == most:
                return found
    return found
