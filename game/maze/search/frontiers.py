"""The searches that keep a frontier, and find their way back once they have taken a goal from it."""

from abc import abstractmethod
from bisect import bisect_left
from typing import Any

import numpy as np

from game.maze.arrays import empty_record
from game.maze.board import Board
from game.maze.grid import Order
from game.maze.moves import State, States
from game.maze.search.algorithms import MARKED, Entries, a_star, breadth_first, retrace
from game.maze.search.base import Search
from game.maze.tiles import Mask

Numbers = Any  # One, or an array of them.

MOST_ENTRIES_A_STATE = 3
UNMEASURED = 1 << 16  # Entries.


class FrontierSearch(Search):
    """An *entry* is one put: `entries[n]` is its state, and it was reached from entry `came_from[n]`.

    It is done when it has also found its way back from the goal.
    """

    entries_a_state = 1

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        super().__init__(board, start, order, is_compiled)
        self.capacity = self.entries_a_state * self.board.size
        self.entries, self.came_from = (empty_record(self.capacity) for _ in range(2))
        self.entries[0], self.came_from[0] = self.start, -1
        self.takes = 0
        self._path: States = np.empty(0, np.int32)
        self._entry = self._path_begins = 0
        self._longest = self._measured = 1

    @property
    def longest(self) -> int:
        """The most entries that have waited at once."""
        self._measure()
        return self._longest

    def _measure(self) -> None:
        new = np.arange(self._measured, self.puts, dtype=np.int32)
        takes = self._takes_of(self.came_from[self._measured : self.puts])
        self._longest = int((new - takes).max(initial=self._longest))
        self._measured = self.puts

    @abstractmethod
    def spread(self, count: int) -> bool:
        """Take about that many steps, as far as the next goal at most, and say whether one was met."""

    def entries_taken(self, takes: Numbers) -> Numbers:
        """Unless a search says otherwise, they are taken in their own order."""
        return takes

    def _takes_of(self, entries: Numbers) -> Numbers:
        return entries

    def _take_steps(self, count: int) -> None:
        if not self.solved and self.spread(count):
            self.solved, self._entry = True, int(self.entries_taken(np.array(self.takes - 1)))
            self._path, self._path_begins = np.empty(self.takes, np.int32), self.takes  # No path is longer.
        if self.solved:
            arrays = self.entries.data, self.came_from.data
            room = self._path[max(0, self._path_begins - count) : self._path_begins]
            self._entry, length = self._runnable(retrace)(*arrays, self._entry, room.data)
            self._path_begins -= length
        if not self._is_compiled and self.puts - self._measured > UNMEASURED:
            self._measure()  # The window asks for `longest`, and all of a long search would overrun a frame.
        self.done = self._entry < 0 if self.solved else self.takes == self.puts

    def _steps_before(self, entries: Numbers) -> Numbers:
        """Before entry n was put in, n others had been, and every take up to the one that it came from."""
        return (entries + self._takes_of(self.came_from[entries]) + 1) * (entries > 0)

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        low, high = (bisect_left(range(self.puts), step, key=self._steps_before) for step in (first, last))
        is_put, states = np.zeros(last - first, np.bool_), np.empty(last - first, np.int32)
        is_put[self._steps_before(np.arange(low, high)) - first] = True
        states[is_put] = self.entries[low:high]
        states[~is_put] = self.entries[self.entries_taken(np.arange(first - low, last - high))]
        return is_put, states

    def path(self) -> States:
        return self._path[self._path_begins :]


class QueueSearch(FrontierSearch):
    verbs = ("enqueue", "dequeue")

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        super().__init__(board, start, order, is_compiled)
        self._space = self.board.with_first_slides(self._space)
        self._space.marks[self.start] |= MARKED

    def spread(self, count: int) -> bool:
        self.takes, self.puts, has_met_goal = self._runnable(breadth_first)(
            self._space, self.entries.data, self.came_from.data, self.takes, self.puts, self.steps + count
        )
        self.steps = self.takes + self.puts
        return has_met_goal


class AStarSearch(FrontierSearch):
    verbs = ("open", "close")
    entries_a_state = MOST_ENTRIES_A_STATE

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        super().__init__(board, start, order, is_compiled)
        self.estimator = self.board.estimator()
        self.taken, self.totals, self._places = (empty_record(self.capacity) for _ in range(3))
        self.totals[0] = self.least = self.estimator.estimate(self.start)  # The total of the latest take.
        self._places[0], self._tops = 0, (0, 0, 0)
        arrays = self.entries, self.totals, self.came_from, self._places, self.taken
        self._entries = Entries(*(each.data for each in arrays))

    def entries_taken(self, takes: Numbers) -> Numbers:
        return self.taken[takes]

    def _takes_of(self, entries: Numbers) -> Numbers:
        return self._places[entries]

    def spread(self, count: int) -> bool:
        counts = self.least, self.takes, self.puts
        self._tops, (self.least, self.takes, self.puts), has_met_goal = self._runnable(a_star)(
            self._space, self.estimator, self._entries, self._tops, counts, self.steps + count
        )
        self.steps = self.takes + self.puts
        return has_met_goal
