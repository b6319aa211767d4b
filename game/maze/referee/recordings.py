"""The legal steps of a trace, in the form of a finished search."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Board
from game.maze.grid import Direction, Order
from game.maze.moves import State, States
from game.maze.referee.printout import Numbers
from game.maze.search.walks import stack_steps
from game.maze.tiles import Mask

if TYPE_CHECKING:
    Column = array[int]
else:
    Column = array

STEPS_THAT_SHOW_AN_ORDER = 5000

Fork = tuple[Direction, Iterable[Direction]]  # The way that was taken, and all those that were open.


def viewed(column: Column | States) -> States:
    return np.frombuffer(column, np.int32)


def extend(column: Column, values: NDArray[np.integer]) -> None:
    column.frombytes(values.astype(np.int32).tobytes())


def order_with(pairs: set[tuple[Direction, Direction]], usual: Order) -> Order | None:
    """The nearest to the usual order that has the first of each pair before the second, if any has."""
    left, order = list(usual), []
    while left:
        free = [way for way in left if not any((other, way) in pairs for other in left)]
        if not free:
            return None
        order.append(free[0])
        left.remove(free[0])
    return tuple(order)


class Recording:
    """A step that the solver left unprinted has its neighbour's line."""

    def __init__(self, board: Board, lines: Column | Numbers, path: Sequence[State] | States) -> None:
        self.board = board
        self.lines = viewed(lines) if isinstance(lines, array) else lines
        self.steps = self.most_steps = len(lines)
        self.done, self.gave_up, self.solved = True, False, len(path) > 0
        self._path = np.asarray(path, np.int32)
        self.moves = len(path) - 1  # Of the whole path, even if only its beginning is kept.

    def advance(self, budget: int) -> None:
        """There is nothing left to search."""

    def path(self) -> States:
        return self._path

    @cached_property
    def span(self) -> range:
        """The lines from the first of its own to the last."""
        return range(int(self.lines.min()), int(self.lines.max()) + 1)

    @property
    def order(self) -> Order:
        return self.steady_order or self.board.level.order

    @cached_property
    def steady_order(self) -> Order | None:
        """An order of directions that explains the choices."""
        pairs = {(way, other) for way, others in self._choices() for other in others if other != way}
        return order_with(pairs, self.board.level.order)

    def _choices(self) -> Iterable[Fork]:
        raise NotImplementedError

    def _choice(self, origin: State, end: State, closed: set[State]) -> Fork:
        ends = {self.board.end_of(origin, way): way for way in self.board.level.ways}
        return ends[end], [way for each, way in ends.items() if each and each not in closed]


class WalkRecording(Recording):
    """Of a search whose stack is its path. `trace` is as `depth_first` writes it.

    Some steps change the stack without moving the search: each of `turns` is the index of a pop that is
    pushed back at once, and the last `poured` steps empty the stack into a second one.
    """

    def __init__(
        self,
        board: Board,
        trace: Column | States,
        lines: Column | Numbers,
        path: Sequence[State] | States,
        turns: Sequence[int] = (),
    ) -> None:
        super().__init__(board, lines, path)
        self.trace = viewed(trace)
        self.turns = np.asarray(turns, np.int32)
        self.poured = 0

    @property
    def counts(self) -> tuple[int, int]:
        pushes = int(np.count_nonzero(self.trace > 0))
        return pushes, self.steps - pushes - self.poured

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        return stack_steps(self.trace, first, last)

    def _choices(self) -> Iterable[Fork]:
        trace = self.trace[:STEPS_THAT_SHOW_AN_ORDER].tolist()
        seen = {trace[0]}
        for index in range(1, len(trace)):
            if trace[index] > 0 and trace[index] not in seen:
                yield self._choice(abs(trace[index - 1]), trace[index], seen)
                seen.add(trace[index])


class FrontierRecording(Recording):
    """Of a search that puts in all of a cell's neighbours. An *entry* is one put, counted from 0.

    Each of `events` is the entry that a step puts in, or the complement of the one that it takes out.
    """

    def __init__(
        self,
        board: Board,
        entries: tuple[Column, Column],
        events: Column,
        lines: Column,
        path: Sequence[State],
        is_stack: bool,
    ) -> None:
        super().__init__(board, lines, path)
        self.states, self.origins = map(viewed, entries)  # The origin is the entry that it was put in from.
        self.events = viewed(events)
        self.is_stack = is_stack

    @property
    def counts(self) -> tuple[int, int]:
        return len(self.states), self.steps - len(self.states)

    def entries(self, first: int, last: int) -> States:
        events = self.events[first:last]
        return np.where(events < 0, ~events, events)

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        return self.events[first:last] >= 0, self.states[self.entries(first, last)]

    def _choices(self) -> Iterable[Fork]:
        states = self.states[:STEPS_THAT_SHOW_AN_ORDER].tolist()
        seen = {states[0]}
        for state, origin in zip(states[1:], self.origins[1 : len(states)].tolist(), strict=True):
            if state not in seen:
                yield self._choice(states[origin], state, seen)
                seen.add(state)
