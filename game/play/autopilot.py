"""The timetable for walking a search's path."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from game.maze.board import Board
from game.maze.moves import States

TICKS_A_STEP = 6
LONGEST_TICKS = 450
LONGEST_MOVE = 4  # In steps' worth of time, however far a slide or a portal goes.


class Autopilot:
    def __init__(self, board: Board, path: States) -> None:
        self.path = path
        self.begun = 0  # How many of its moves the run has begun.
        self._reached = _timetable(board, path)
        self._duration = min(self._reached[-1] * TICKS_A_STEP, LONGEST_TICKS)
        self._ticks = 0

    def tick(self) -> tuple[int, float]:
        """Which move is under way after one more tick, counting from 1, and how much of it is done."""
        self._ticks += 1
        covered = self._ticks * self._reached[-1]
        move = bisect_left(self._reached, -(-covered // self._duration))
        before, after = (reached * self._duration for reached in self._reached[move - 1 : move + 1])
        return move, (covered - before) / (after - before)


def _timetable(board: Board, path: States) -> Sequence[int]:
    """When each state is reached, in steps' worth of time."""
    if len(path) > LONGEST_MOVE * LONGEST_TICKS:  # Even a slide would go by within a tick.
        return range(len(path))
    lengths = np.abs(np.diff(board.cells(path), axis=0)).sum(axis=1)
    return [0, *np.cumsum(np.clip((lengths + 1) // 2, 1, LONGEST_MOVE)).tolist()]
