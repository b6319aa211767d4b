"""A search under way: its arrays, and how far it has got."""

from abc import ABC, abstractmethod
from bisect import bisect_left

import numpy as np

from game.maze import compiled
from game.maze.board import NOWHERE, Board, State, States
from game.maze.grid import Order
from game.maze.rules import TRICKY_TILES
from game.maze.search import MARKED, TRICKY, breadth_first, depth_first, retrace
from game.maze.tiles import ARROWS, WALL, Mask

STEPS_AT_A_TIME = 1 << 16  # Bounds the memory that a long job takes, and the wait for Ctrl+C.


class Search(ABC):
    """It has taken its first step, which puts the start in, as soon as it is made.

    Its arrays have room for the worst case, which costs nothing until it is written to.
    """

    verbs: tuple[str, str]

    def __init__(self, board: Board, start: State, order: Order) -> None:
        self.board = board
        self.start = start
        self.order = order
        self.steps = 1
        self.puts = 1
        self.solved = False
        self.done = False
        self._ways = tuple((int(way), board.terrain.strides[way]) for way in order)
        self._marks = _first_marks(board)
        self._marks[start] |= MARKED

    def finish(self) -> None:
        with compiled.loading(compiled.repays(len(self._marks))):
            while not self.done:
                self.advance(STEPS_AT_A_TIME)

    @abstractmethod
    def advance(self, budget: int) -> None:
        """Take about that many more steps, unless the search ends first."""

    @abstractmethod
    def between(self, first: int, last: int) -> tuple[Mask, States]:
        """Of the steps after `first` up to `last`: whether each was a put, and the state put or taken."""

    @abstractmethod
    def path(self) -> States:
        """From the start to the goal, once it is done; empty if there is none."""


class StackSearch(Search):
    verbs = ("push", "pop")

    def __init__(self, board: Board, start: State, order: Order) -> None:
        super().__init__(board, start, order)
        self._stack = np.empty(board.layers.size, np.int32)
        self._stack[:2] = NOWHERE, start
        self._depth = 1
        self._trace = np.empty(2 * board.layers.size, np.int32)
        self._trace[0] = start

    @property
    def trace(self) -> States:
        return self._trace[: self.steps]

    def advance(self, budget: int) -> None:
        arrays = self._marks, self._stack.data, self._trace.data
        counts = self._depth, self.steps, self.steps + int(budget)
        self._depth, self.steps = compiled.run(depth_first, self.board.terrain, self._ways, *arrays, *counts)
        self.puts = (self.steps + self._depth) // 2
        self.solved = self.board.is_goal(int(self._stack[self._depth]))
        self.done = self.solved or self._depth == 0

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        return stack_steps(self.trace, first, last)

    def path(self) -> States:
        return self._stack[1 : 1 + (self._depth if self.solved else 0)]


def stack_steps(trace: States, first: int, last: int) -> tuple[Mask, States]:
    """What a pop takes is the top that the step before left."""
    is_push = trace[first:last] > 0
    return is_push, np.abs(trace[np.arange(first, last) - ~is_push])


class QueueSearch(Search):
    """It is done when it has also found its way back from the goal."""

    verbs = ("enqueue", "dequeue")

    def __init__(self, board: Board, start: State, order: Order) -> None:
        super().__init__(board, start, order)
        self.queue, self.came_from, self._way_back = (np.empty(board.layers.size, np.int32) for _ in range(3))
        self.queue[0], self.came_from[0] = start, -1
        self.takes = 0
        self.longest = 1  # The most states that have waited at once.
        self._place = self._retraced = 0

    def advance(self, budget: int) -> None:
        if not self.solved and self.spread(budget):
            self.solved, self._place = True, self.takes - 1
        if self.solved:
            room = self._way_back[self._retraced : self._retraced + int(budget)]
            self._place, length = compiled.run(
                retrace, self.queue.data, self.came_from.data, self._place, room.data
            )
            self._retraced += length
        self.done = self._place < 0 if self.solved else self.takes == self.puts

    def spread(self, budget: int) -> bool:
        """Search on, as far as the next goal at most, and say whether one was met."""
        arrays, before = (self._marks, self.queue.data, self.came_from.data), self.puts
        counts = self.takes, self.puts, self.steps + int(budget)
        self.takes, self.puts, met = compiled.run(
            breadth_first, self.board.terrain, self._ways, *arrays, *counts
        )
        self.steps = self.takes + self.puts
        lengths = np.arange(before, self.puts, dtype=np.int32) - self.came_from[before : self.puts]
        self.longest = int(lengths.max(initial=self.longest))
        return met

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        # Before queue[n] joined, n states had joined, and all up to the one that it came from had left.
        came_from, places = self.came_from.data, range(self.puts)
        low, high = (bisect_left(places, step, key=lambda n: n + came_from[n] + 1) for step in (first, last))
        is_put, states = np.zeros(last - first, np.bool_), np.empty(last - first, np.int32)
        is_put[np.arange(low, high) + self.came_from[low:high] + (1 - first)] = True
        states[is_put], states[~is_put] = self.queue[low:high], self.queue[first - low : last - high]
        return is_put, states

    def path(self) -> States:
        return self._way_back[: self._retraced][::-1]


def _first_marks(board: Board) -> bytearray:
    """In a bytearray, because plain Python indexes one faster than any other array."""
    packed = bytearray(board.layers.size)
    marks = np.frombuffer(packed, np.uint8).reshape(-1, board.area)
    np.equal(board.layers.reshape(marks.shape), WALL, out=marks.view(np.bool_))
    if tricks := board.level.kinds.intersection(TRICKY_TILES):
        tiles, tricky = board.layers[0].reshape(-1), np.zeros(board.area, np.bool_)
        for tile in tricks:
            tricky |= tiles == tile
            if tile in ARROWS:  # It cannot be left backwards, so the step to the cell behind is tricky too.
                tricky |= np.roll(tiles == tile, -board.terrain.strides[ARROWS.index(tile)])
        marks |= tricky * np.uint8(TRICKY)
    return packed


SEARCHES: dict[str, type[StackSearch] | type[QueueSearch]] = {"stack": StackSearch, "queue": QueueSearch}
