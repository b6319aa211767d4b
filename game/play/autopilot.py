"""The timetable for walking a search's path."""

import numpy as np

from game.maze.board import Board, States

TICKS_A_STEP = 6
LONGEST_TICKS = 450
LONGEST_MOVE = 4  # In steps' worth of time, however far a slide or a portal goes.


class Autopilot:
    def __init__(self, board: Board, path: States) -> None:
        self.path = path
        self.begun = 0  # How many of its moves the run has begun.
        rows, cols = board.cells(path).T
        lengths = np.abs(np.diff(rows)) + np.abs(np.diff(cols))
        self._reached = np.concatenate(([0], np.cumsum(np.clip((lengths + 1) // 2, 1, LONGEST_MOVE))))
        self._duration = min(int(self._reached[-1]) * TICKS_A_STEP, LONGEST_TICKS)
        self._ticks = 0

    def tick(self) -> tuple[int, float]:
        """Which move is under way after one more tick, counting from 1, and how much of it is done."""
        self._ticks += 1
        covered = self._ticks * int(self._reached[-1])
        move = int(self._reached.searchsorted(-(-covered // self._duration)))
        before, after = (int(reached) * self._duration for reached in self._reached[move - 1 : move + 1])
        return move, (covered - before) / (after - before)
