"""A search's trace, indexed so that any moment of it can be read at once.

A moment is a number of steps taken: at step 1 only the start has been put in.
"""

import mmap
from abc import ABC, abstractmethod
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from game.maze.board import NOWHERE, Board, Region, State, States
from game.maze.grid import Order
from game.maze.sizes import Sizes
from game.maze.solver import QueueSearch
from game.maze.tiles import Mask

INDEXED_AT_A_TIME = 20_000  # Steps, when catching up with a search that ran ahead.


class Traced(Protocol):
    """A search under way, or the recording of somebody else's."""

    board: Board
    order: Order
    steps: int
    done: bool
    solved: bool

    def advance(self, budget: int) -> None: ...

    def between(self, first: int, last: int) -> tuple[Mask, States]: ...

    def path(self) -> States: ...


class TracedStack(Traced, Protocol):
    @property
    def trace(self) -> States: ...


def _sparse_zeros(count: int) -> NDArray[np.int32]:
    """numpy asks for huge pages, and a search that wanders over a large maze would stall on clearing each."""
    return np.frombuffer(mmap.mmap(-1, 4 * count, access=mmap.ACCESS_COPY), np.int32)


class History(ABC):
    def __init__(self, search: Traced) -> None:
        self.search = search
        self.board = search.board
        self.steps = 0
        self.put_at = _sparse_zeros(self.board.layers.size)  # For each state, its step; 0 for never.
        self.sizes = Sizes(max(2 * self.board.layers.size, search.steps))
        self.extend(0)

    def extend(self, budget: int) -> None:
        """Search on for that many steps, and index them."""
        if self.steps == self.search.steps:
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

    @abstractmethod
    def subject(self, step: int) -> State:
        """The state that the step put in or took out."""

    @abstractmethod
    def is_waiting(self, state: State, step: int) -> bool: ...

    @abstractmethod
    def picture(self, step: int, region: Region) -> tuple[Mask, Mask]:
        """Which states of the region are waiting, and which are finished with, by keys, row and column."""

    @abstractmethod
    def focus(self, step: int) -> State:
        """The state that the search is working from."""

    @abstractmethod
    def parents(self, states: States) -> States:
        """The state from which each was reached."""

    @abstractmethod
    def waiting(self, step: int, most: int) -> list[State]:
        """The waiting states that are next in turn."""


class StackHistory(History):
    search: TracedStack

    def __init__(self, search: TracedStack) -> None:
        self.taken_at = _sparse_zeros(search.board.layers.size)
        self._dead_ends = np.empty(max(search.board.layers.size, search.steps), np.int32)
        self._dead_end_count = 0
        super().__init__(search)

    def extend(self, budget: int) -> None:
        first = max(self.steps - 1, 0)
        super().extend(budget)
        pushes = self.search.trace[first : self.steps] > 0
        found = first + 2 + np.flatnonzero(pushes[:-1] & ~pushes[1:])
        self._dead_ends[self._dead_end_count : self._dead_end_count + len(found)] = found
        self._dead_end_count += len(found)

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        super()._index(first, is_put, states)
        pops = np.flatnonzero(~is_put)
        self.taken_at[states[pops]] = pops + (first + 1)

    def _index_for(self, step: int) -> None:
        """A state is pushed once, so one index serves every moment."""

    @property
    def dead_ends(self) -> NDArray[np.int32]:
        """The steps that begin a retreat: each pop that follows a push."""
        return self._dead_ends[: self._dead_end_count]

    def dead_ends_by(self, step: int) -> int:
        return int(self.dead_ends.searchsorted(np.int32(step), side="right"))

    def visit(self, state: State, step: int) -> tuple[int, int]:
        """The steps at which the state was pushed and popped; 0 for not yet."""
        self._index_for(step)
        put, taken = int(self.put_at[state]), int(self.taken_at[state])
        return put if put <= step else 0, taken if put < taken <= step else 0

    def is_marked(self, state: State, step: int) -> bool:
        return self.visit(state, step)[0] > 0

    def is_waiting(self, state: State, step: int) -> bool:
        put, taken = self.visit(state, step)
        return put > 0 and not taken

    def subject(self, step: int) -> State:
        return self.focus(step if self.is_put(step) else step - 1)

    def picture(self, step: int, region: Region) -> tuple[Mask, Mask]:
        self._index_for(step)
        put, taken = (self.board.by_cell(steps, region) for steps in (self.put_at, self.taken_at))
        finished = (taken > put) & (taken <= step)
        return (put > 0) & (put <= step) & ~finished, finished

    def focus(self, step: int) -> State:
        return abs(int(self.search.trace[step - 1]))

    def parents(self, states: States) -> States:
        pushed = self.put_at[states]
        return np.where(pushed > 1, np.abs(self.search.trace[np.maximum(pushed - 2, 0)]), NOWHERE)

    def waiting(self, step: int, most: int) -> list[State]:
        self._index_for(step)
        frames: list[State] = []
        while step and len(frames) < most and (top := self.focus(step)):
            frames.append(top)
            step = int(self.put_at[top]) - 1
        return frames


class RevisitingHistory(StackHistory):
    """For a recording that clears the mark on a pop, and so may push one state many times.

    A state's steps are then those of its latest visit, so the index is brought to each moment read.
    """

    _indexed = 0

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        super()._index(first, is_put, states)
        self._indexed = first + len(states)

    def _index_for(self, step: int) -> None:
        if step < self._indexed:
            self.put_at[:] = self.taken_at[:] = self._indexed = 0
        if step > self._indexed:
            self._index(self._indexed, *self.search.between(self._indexed, step))

    def is_marked(self, state: State, step: int) -> bool:
        return self.is_waiting(state, step)


class QueueHistory(History):
    """States leave in the order in which they joined, so the step at which each joined is index enough."""

    search: QueueSearch

    def _last_to_leave_joined(self, step: int) -> int:
        return int(self.put_at[self.focus(step)]) if step > 1 else 0

    def turn(self, state: State, step: int) -> int:
        """A waiting state's place in the queue, from 1 at the front."""
        return self.counts(int(self.put_at[state]))[0] - self.counts(step)[1]

    def subject(self, step: int) -> State:
        puts, takes = self.counts(step)
        return int(self.search.queue[(puts if self.is_put(step) else takes) - 1])

    def is_waiting(self, state: State, step: int) -> bool:
        return self._last_to_leave_joined(step) < int(self.put_at[state]) <= step

    def picture(self, step: int, region: Region) -> tuple[Mask, Mask]:
        put, gone = self.board.by_cell(self.put_at, region), self._last_to_leave_joined(step)
        return (put > gone) & (put <= step), (put > 0) & (put <= gone)

    def focus(self, step: int) -> State:
        return int(self.search.queue[max(self.counts(step)[1] - 1, 0)])

    def parents(self, states: States) -> States:
        joined = self.put_at[states]
        takes = (joined - self.sizes[joined]) // 2
        return np.where(joined > 1, self.search.queue[np.maximum(takes - 1, 0)], NOWHERE)

    def waiting(self, step: int, most: int) -> list[State]:
        tail, head = self.counts(step)
        return [int(state) for state in self.search.queue[head : min(tail, head + most)]]
