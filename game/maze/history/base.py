"""What can be read from the history of any search."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

import numpy as np

from game.maze.arrays import sparse_zeros
from game.maze.board import Board, Selection
from game.maze.grid import Order, Region
from game.maze.history.sizes import Sizes
from game.maze.moves import NOWHERE, State, States
from game.maze.tiles import Mask

INDEXED_AT_A_TIME = 20_000  # Steps, when catching up with a search that ran ahead.


class Traced(Protocol):
    """A search under way, or the recording of somebody else's."""

    board: Board
    steps: int
    done: bool
    solved: bool
    gave_up: bool

    @property
    def order(self) -> Order: ...

    def advance(self, budget: int) -> None: ...

    def between(self, first: int, last: int) -> tuple[Mask, States]: ...

    def path(self) -> States: ...


class Snapshot(NamedTuple):
    """Which states of a region are waiting at a moment, and which are finished with."""

    selection: Selection
    waiting: Mask
    finished: Mask


class History(ABC):
    """It holds no steps until `advance` is called."""

    is_stack = False  # Whether what is put in last is next in turn.

    def __init__(self, search: Traced, most_steps: int) -> None:
        self.search = search
        self.board = search.board
        self.steps = 0
        self.put_at = sparse_zeros(self.board.size, np.int32)  # For each state, its step; 0 for never.
        self.sizes = Sizes(most_steps)

    def advance(self, budget: int) -> None:
        """Search on for that many steps, and index them."""
        if self.steps + 1 >= self.search.steps:
            self.search.advance(budget)
        first, last = self.steps, min(self.search.steps, self.steps + max(2 * budget, INDEXED_AT_A_TIME))
        if first < last:
            is_put, states = self.search.between(first, last)
            self.sizes.extend(is_put)
            self._index(first, is_put, states)
            self.steps = last

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        puts = np.flatnonzero(is_put)
        self.put_at[states[puts]] = puts + (first + 1)

    @property
    def done(self) -> bool:
        return self.search.done and self.steps == self.search.steps

    @property
    def peak(self) -> int:
        return self.sizes.peak

    def is_put(self, step: int) -> bool:
        return self.sizes[step] > self.sizes[step - 1]

    def counts(self, step: int) -> tuple[int, int]:
        return self.sizes.counts(step)

    def last_move(self, step: int) -> int:
        """The latest step that moved the search. A student's may also pop its top just to push it back."""
        return step

    def last_taken(self, step: int) -> State:
        """For a frontier. NOWHERE before the first take."""
        return self.focus(step) if step > 1 else NOWHERE

    @abstractmethod
    def subject(self, step: int) -> State:
        """The state that the step put in or took out."""

    @abstractmethod
    def is_waiting(self, state: State, step: int) -> bool: ...

    @abstractmethod
    def snapshot(self, step: int, region: Region) -> Snapshot: ...

    @abstractmethod
    def focus(self, step: int) -> State:
        """The state that the search is working from."""

    @abstractmethod
    def parents(self, states: States, step: int) -> States:
        """The state from which each had been reached, by that moment."""

    @abstractmethod
    def waiting(self, step: int, most: int) -> list[State]:
        """The waiting states that are next in turn."""

    @abstractmethod
    def rank(self, state: State, step: int) -> int | None:
        """The number of a waiting state's place, if the places are numbered."""
