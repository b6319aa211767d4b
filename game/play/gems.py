"""The gems of a run. The cost follows those that are taken, however many the level has."""

import numpy as np

from game.maze.board import Cells
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import GEM


class Gems:
    """It holds those that still lie on the floor. `depth` is a place on the player's trail."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._is_taken = np.zeros(level.tiles.shape if GEM in level.kinds else (0, 0), np.bool_)
        self._taken_at: dict[int, Cell] = {}
        self._brought_to: dict[int, list[Cell]] = {}  # Gems that the player has walked back with.
        self.total = self._left = level.count(GEM)
        self.total -= self.take(level.start, 1)

    def __len__(self) -> int:
        return self._left

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, Cell) and self._level.tile(cell) == GEM and not self._is_taken[cell]

    def take(self, cell: Cell, depth: int) -> bool:
        """Whether there was one."""
        if is_there := cell in self:
            self._is_taken[cell], self._taken_at[depth] = True, cell
            self._left -= 1
        return is_there

    def take_all(self, cells: Cells) -> None:
        """For good: nothing gives these back."""
        if self._left:
            cells = cells[self._level.tiles[tuple(cells.T)] == GEM]
            places = np.unique(np.ravel_multi_index(tuple(cells.T), self._is_taken.shape))
            self._left -= int(np.count_nonzero(~self._is_taken.flat[places]))
            self._is_taken.flat[places] = True

    def walk_back(self, depth: int) -> None:
        """The player has left that place for the one before, on foot, and keeps what they hold."""
        held = self._brought_to.pop(depth, [])
        held += [self._taken_at.pop(depth)] if depth in self._taken_at else []
        if held:
            held += self._brought_to.get(depth - 1, [])
            self._brought_to[depth - 1] = held

    def undo(self, depth: int, could_walk: bool) -> None:
        """The move to that place is taken back with its gem.

        No gem comes out by a way that cannot be walked.
        """
        returned = [self._taken_at.pop(depth)] if depth in self._taken_at else []
        returned += [] if could_walk else self._brought_to.pop(depth, [])
        self.walk_back(depth)
        for cell in returned:
            self._is_taken[cell] = False
        self._left += len(returned)

    def keep_for_good(self) -> None:
        self._taken_at.clear()
        self._brought_to.clear()
