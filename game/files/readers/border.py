"""The outer ring of a grid, and the gaps in it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.tiles import Mask

OPEN_FIELD = 0.7  # A border symbol that fills more of the inside than this is the floor of a field.
WALLED = 0.7  # The share of an outer wall that is not gaps, at the least.


def ring_of(walls: Mask) -> NDArray[np.intp]:
    """The row and column of each cell of the border, clockwise from the top left."""
    bottom, right = np.subtract(walls.shape, 1)
    steps = np.repeat([(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)], (1, right, bottom, right, bottom - 1), 0)
    return steps.cumsum(axis=0)


def openings(walls: Mask) -> list[NDArray[np.intp]]:
    """Each break in the border, without its corners."""
    if min(walls.shape) < 3:
        return []
    ring = ring_of(walls)
    ring = np.roll(ring, -walls[*ring.T].argmax(), axis=0)  # So that no break is cut in two.
    along = np.flatnonzero(~walls[*ring.T])
    runs = np.split(ring[along], np.flatnonzero(np.diff(along) > 1) + 1)
    return [run[(run % np.subtract(walls.shape, 1)).any(axis=1)] for run in runs if len(run)]


def gaps(walls: Mask) -> list[list[Cell]]:
    """The ways in through a walled border, each with its cells, in reading order. Empty if it has no wall."""
    breaks = [run for run in openings(walls) if len(run)]
    if any(len(run) > max(2, min(walls.shape) // 4) for run in breaks):
        return []
    ways_in = [run[~walls[*run.clip(1, np.subtract(walls.shape, 2)).T]].tolist() for run in breaks]
    found = [sorted(Cell(*place) for place in way) for way in ways_in if way]
    return sorted(found) if len(breaks) <= 2 or all(ways_in) else []


def runs_corner_to_corner(walls: Mask) -> bool:
    """Whether the first and last cells are floor, and not just the rounded corners of an outer wall."""
    if min(walls.shape) < 3 or walls[0, 0] or walls[-1, -1]:
        return False
    is_cut_off = (walls[0, 1] and walls[1, 0]) or (walls[-1, -2] and walls[-2, -1])
    return not (is_cut_off and walls[*ring_of(walls).T].mean() > 0.5)


def is_enclosed(walls: Mask) -> bool:
    """Whether the border is wall but for its gaps."""
    return min(walls.shape) > 2 and int(np.sum(~walls[*ring_of(walls).T])) == sum(map(len, gaps(walls)))


def is_walled(walls: Mask, least: float = WALLED) -> bool:
    sides = [side.mean() for side in sides_of(walls)]
    return bool(min(sides) > 0.5 and np.mean(sides) > least)


def sides_of(grid: NDArray[Any]) -> list[NDArray[Any]]:
    return [grid[0], grid[-1], grid[:, 0], grid[:, -1]] if grid.size else []
