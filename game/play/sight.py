"""What the player can see in the dark, and what they remember."""

from math import isqrt

import numpy as np

from game.maze.grid import Cell
from game.maze.level import Level


class Sight:
    def __init__(self, level: Level, radius: int) -> None:
        self.radius = radius
        self.seen = np.zeros((level.rows, level.cols), np.bool_)
        self.centre = level.start
        self._reach = radius * (radius + 1)  # Rounder on a grid than the square of the radius.
        down, right = min(radius, level.rows - 1), min(radius, level.cols - 1)
        widths = np.array([min(isqrt(self._reach - row * row), right) for row in range(-down, down + 1)])
        self._disc = np.abs(np.arange(-right, right + 1)) <= widths[:, np.newaxis]
        self._remember()

    def look_from(self, cell: Cell) -> None:
        if cell != self.centre:
            self.centre = cell
            self._remember()

    def _remember(self) -> None:
        height, width = self._disc.shape
        top, left = self.centre.row - height // 2, self.centre.col - width // 2
        lit = self.seen[max(top, 0) : top + height, max(left, 0) : left + width]
        lit |= self._disc[max(-top, 0) :, max(-left, 0) :][: lit.shape[0], : lit.shape[1]]
