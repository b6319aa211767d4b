"""A*'s estimate of the moves that are left, on a board that never changes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import GOAL

SHIFT = 44


class Compass(NamedTuple):
    """The moves to the box round some cells, if there were no walls. Its grid is ringed with wall."""

    width: int
    per_width: int  # Multiplying by it is several times as quick as dividing by the width.
    down: memoryview  # For each row, the moves to the box's rows. It repeats for each set of keys.
    across: memoryview  # For each column, the moves to the box's columns.

    def estimate(self, state: int) -> int:
        row = state * self.per_width >> SHIFT
        return self.down[row] + self.across[state - row * self.width]


class DiagonalCompass(NamedTuple):
    """The same, where one move can cover a row and a column."""

    straight: Compass

    def estimate(self, state: int) -> int:
        width, per_width, down, across = self.straight
        row = state * per_width >> SHIFT
        return max(down[row], across[state - row * width])


class PortalCompass(NamedTuple):
    """The moves to the goals by way of the portals or not, whichever is fewer."""

    goals: Compass
    portals: Compass
    beyond_portals: int  # The fewest from any portal.

    def estimate(self, state: int) -> int:
        return min(self.goals.estimate(state), self.portals.estimate(state) + self.beyond_portals)


def compass_to(cells: Sequence[Cell], level: Level, key_sets: int, has_slides: bool) -> Compass:
    rows, cols = zip(*cells, strict=True) if cells else ((0,), (0,))
    down, across = _distances(rows, level.rows), _distances(cols, level.cols)
    if has_slides:  # One move may cover any distance.
        down, across = np.sign(down), np.sign(across)
    return Compass(len(across), (1 << SHIFT) // len(across) + 1, np.tile(down, key_sets).data, across.data)


def _distances(lines: Sequence[int], count: int) -> NDArray[np.int64]:
    """From each row or column, with the ring's, to the span of those lines."""
    every = np.arange(-1, count + 1)
    distances: NDArray[np.int64] = np.maximum(np.maximum(min(lines) - every, every - max(lines)), 0)
    return distances


def goal_corners(level: Level) -> list[Cell]:
    """A few cells that have the same box round them as the goals, of which there may be millions."""
    corners = []
    for top, mask in level.where(GOAL):
        rows, cols = (np.flatnonzero(mask.any(axis=axis)).tolist() for axis in (1, 0))
        corners += [Cell(top + rows[0], cols[0]), Cell(top + rows[-1], cols[-1])]
    return corners
