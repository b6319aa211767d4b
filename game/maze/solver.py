"""A search under way: its arrays, and how far it has got."""

from abc import ABC, abstractmethod

import numpy as np

from game.maze import compiled
from game.maze.board import NOWHERE, Board, State, States
from game.maze.grid import Order
from game.maze.search import MARKED, TRICKY, breadth_first, depth_first, retrace
from game.maze.tiles import ARROWS, ICE, KEYS, PORTALS, WALL


class Search(ABC):
    """It has taken its first step, which puts the start in, as soon as it is made."""

    verbs: tuple[str, str]

    def __init__(self, board: Board, start: State, order: Order) -> None:
        self.board = board
        self.start = start
        self.order = order
        self.steps = 1
        self.solved = False
        self.done = False
        self._ways = tuple((int(way), board.terrain.strides[way]) for way in order)
        self._worth_compiling = False
        self._marks = _first_marks(board)
        self._marks[start] |= MARKED
        # Room for the worst case costs nothing until it is written to.
        self._trace = np.empty(2 * board.layers.size, np.int32)
        self._trace[0] = start

    @property
    def trace(self) -> States:
        return self._trace[: self.steps]

    def finish(self) -> None:
        self._worth_compiling = compiled.repays(len(self._marks))
        with compiled.loading(self._worth_compiling):
            self.advance(self._trace.size)

    @abstractmethod
    def advance(self, budget: int) -> None:
        """Take about that many more steps, unless the search ends first."""

    @abstractmethod
    def path(self) -> States:
        """From the start to the goal; empty until one is reached."""


class StackSearch(Search):
    verbs = ("push", "pop")

    def __init__(self, board: Board, start: State, order: Order) -> None:
        super().__init__(board, start, order)
        self._stack = np.empty(board.layers.size, np.int32)
        self._stack[:2] = NOWHERE, start
        self._depth = 1

    def advance(self, budget: int) -> None:
        arrays = self._marks, self._stack.data, self._trace.data
        self._depth, self.steps = compiled.run(
            depth_first,
            self.board.terrain,
            self._ways,
            *arrays,
            self._depth,
            self.steps,
            self.steps + int(budget),
        )
        self.solved = self.board.is_goal(int(self._stack[self._depth]))
        self.done = self.solved or self._depth == 0

    def path(self) -> States:
        return self._stack[1 : 1 + (self._depth if self.solved else 0)]


class QueueSearch(Search):
    verbs = ("enqueue", "dequeue")

    def __init__(self, board: Board, start: State, order: Order) -> None:
        super().__init__(board, start, order)
        self.queue = np.empty(board.layers.size, np.int32)
        self.queue[0] = start
        self.came_from = np.zeros(board.layers.size, np.int32)
        self._head, self._tail = 0, 1

    def advance(self, budget: int) -> None:
        if self.done:
            return
        arrays = self._marks, self.queue.data, self.came_from.data, self._trace.data
        self._head, self._tail, self.solved = compiled.run(
            breadth_first,
            self.board.terrain,
            self._ways,
            *arrays,
            self._head,
            self._tail,
            self.steps + int(budget),
        )
        self.steps = self._head + self._tail
        self.done = self.solved or self._head == self._tail

    def path(self) -> States:
        goal = int(self.queue[self._head - 1]) if self.solved else NOWHERE
        backwards = np.empty(self._head, np.int32)
        with compiled.loading(self._worth_compiling):
            length = compiled.run(retrace, self.came_from.data, goal, backwards.data)
        return backwards[:length][::-1].copy()


def _first_marks(board: Board) -> bytearray:
    """In a bytearray, because plain Python indexes one faster than any other array."""
    packed = bytearray(board.layers.size)
    marks = np.frombuffer(packed, np.uint8).reshape(-1, board.area)
    np.equal(board.layers.reshape(marks.shape), WALL, out=marks.view(np.bool_))
    if tricks := board.level.kinds.intersection((ICE, *KEYS, *PORTALS, *ARROWS)):
        tiles, tricky = board.layers[0].reshape(-1), np.zeros(board.area, np.bool_)
        for tile in tricks:
            tricky |= tiles == tile
            if tile in ARROWS:  # It cannot be left backwards, so the step to the cell behind is tricky too.
                tricky |= np.roll(tiles == tile, -board.terrain.strides[ARROWS.index(tile)])
        marks |= tricky * np.uint8(TRICKY)
    return packed


SEARCHES: dict[str, type[StackSearch] | type[QueueSearch]] = {"stack": StackSearch, "queue": QueueSearch}
