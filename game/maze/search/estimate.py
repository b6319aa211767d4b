"""A*'s estimate of the moves that are left, on a board that never changes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.maze.grid import EIGHT_WAYS, Cell
from game.maze.level import Level
from game.maze.tiles import GOAL

Box = tuple[int, int, int, int]  # Top, left, bottom and right, in a grid that is ringed with wall.

STEPS, DIAGONAL_STEPS, STRAIGHT_LINES = range(3)  # What a move is, at best.
SHIFT = 44


class Compass(NamedTuple):
    """The moves to the box round the goals if there were no walls, by way of the portals or not."""

    width: int
    per_width: int  # Multiplying by it is several times as quick as dividing by the width.
    area: int
    measure: int
    goals: Box
    portals: Box
    beyond_portals: int  # The fewest from any portal; -1 if there are none.

    def estimate(self, state: int) -> int:
        place = state if state < self.area else state % self.area
        row = place * self.per_width >> SHIFT
        col = place - row * self.width
        direct = self.moves_to(self.goals, row, col)
        if self.beyond_portals < 0:
            return direct
        return min(direct, self.moves_to(self.portals, row, col) + self.beyond_portals)

    def moves_to(self, box: Box, row: int, col: int) -> int:
        top, left, bottom, right = box
        down = top - row if row < top else row - bottom if row > bottom else 0
        across = left - col if col < left else col - right if col > right else 0
        if self.measure == STEPS:
            return down + across
        return max(down, across) if self.measure == DIAGONAL_STEPS else (down > 0) + (across > 0)


def compass_for(level: Level, width: int, area: int, portals: Sequence[Cell], has_slides: bool) -> Compass:
    measure = STRAIGHT_LINES if has_slides else DIAGONAL_STEPS if level.ways == EIGHT_WAYS else STEPS
    corners = []
    for top, mask in level.where(GOAL):
        rows, cols = (np.flatnonzero(mask.any(axis=axis)).tolist() for axis in (1, 0))
        corners += [Cell(top + rows[0], cols[0]), Cell(top + rows[-1], cols[-1])]
    direct = Compass(width, (1 << SHIFT) // width + 1, area, measure, _box(corners), _box(portals), -1)
    beyond = [direct.moves_to(direct.goals, row + 1, col + 1) for row, col in portals]
    return direct._replace(beyond_portals=min(beyond, default=-1))


def _box(cells: Sequence[Cell]) -> Box:
    rows, cols = zip(*cells, strict=True) if cells else ((0,), (0,))
    return min(rows) + 1, min(cols) + 1, max(rows) + 1, max(cols) + 1
