"""The outer ring of a grid, and the gaps in it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.tiles import Mask

Indices = NDArray[np.intp]

OPEN_FIELD = 0.7  # A border symbol that fills more of the inside than this is the floor of a field.
WALLED = 0.7  # The share of an outer wall that is not gaps, at the least.


class Border(NamedTuple):
    """Its cells, clockwise from the top left, and the cell just inside each."""

    rows: Indices
    cols: Indices
    inner_rows: Indices
    inner_cols: Indices
    is_corner: Mask


def border_of(shape: tuple[int, ...]) -> Border:
    bottom, right = shape[0] - 1, shape[1] - 1
    down, across = np.arange(bottom), np.arange(right)
    rows = np.concatenate((np.full(right, 0), down, np.full(right, bottom), bottom - down))
    cols = np.concatenate((across, np.full(bottom, right), right - across, np.full(bottom, 0)))
    is_corner = (rows % bottom == 0) & (cols % right == 0)
    return Border(rows, cols, rows.clip(1, bottom - 1), cols.clip(1, right - 1), is_corner)


def _runs(is_open: Mask) -> list[Indices]:
    """Each unbroken run of open cells on a ring, as positions along it."""
    closed = int(is_open.argmin())
    along = np.flatnonzero(np.roll(is_open, -closed))
    runs = np.split(along, np.flatnonzero(np.diff(along) > 1) + 1)
    return [(run + closed) % len(is_open) for run in runs if len(run)]


def gaps(floor: Mask) -> list[list[Cell]]:
    """The ways in through a walled border, each with its cells, in reading order. Empty if it has no wall."""
    if min(floor.shape) < 3:
        return []
    ring = border_of(floor.shape)
    is_open = floor[ring.rows, ring.cols]
    leads_in = floor[ring.inner_rows, ring.inner_cols] & ~ring.is_corner
    runs = _runs(is_open)
    widest = max(2, min(floor.shape) // 4)
    if any(np.count_nonzero(~ring.is_corner[run]) > widest for run in runs):
        return []
    ways_in = [run[leads_in[run]] for run in runs if leads_in[run].any()]
    found = [sorted(map(Cell, ring.rows[way].tolist(), ring.cols[way].tolist())) for way in ways_in]
    blind = sum(not leads_in[run].any() and not ring.is_corner[run].all() for run in runs)
    return sorted(found) if len(found) + blind <= 2 or blind == 0 else []


def is_enclosed(walls: Mask) -> bool:
    """Whether the border is wall but for its gaps."""
    opened = np.count_nonzero(~walls) - np.count_nonzero(~walls[1:-1, 1:-1])
    return min(walls.shape) > 2 and int(opened) == sum(map(len, gaps(~walls)))


def is_walled(walls: Mask, least: float = WALLED) -> bool:
    sides = [side.mean() for side in sides_of(walls)]
    return bool(min(sides) > 0.5 and np.mean(sides) > least)


def sides_of(grid: NDArray[Any]) -> list[NDArray[Any]]:
    return [*grid[:1], *grid[-1:], *grid[:, :1].swapaxes(0, 1), *grid[:, -1:].swapaxes(0, 1)]


def openings(walls: Mask) -> list[int]:
    """The width of each break in the border, without its corners."""
    ring = border_of(walls.shape)
    return [int(np.count_nonzero(~ring.is_corner[run])) for run in _runs(~walls[ring.rows, ring.cols])]
