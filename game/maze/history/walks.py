"""The history of a search whose stack is its path."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.maze.arrays import sparse_zeros
from game.maze.grid import Region
from game.maze.history.base import History, Snapshot, Traced
from game.maze.moves import NOWHERE, State, States
from game.maze.search.walks import AllPaths, Found
from game.maze.tiles import Mask

BLOCK = 16_384  # Steps.


class TracedStack(Traced, Protocol):
    most_steps: int

    @property
    def trace(self) -> States: ...


class StackHistory(History):
    search: TracedStack
    is_stack = True
    unmarks = False
    shows_ways = shows_refusals = True  # Whether it is known which ways each frame tries, and when.

    def __init__(self, search: TracedStack) -> None:
        super().__init__(search, search.most_steps)
        self.taken_at = sparse_zeros(search.board.size, np.int32)
        self._dead_ends = np.empty(search.most_steps // 2 + 1, np.int32)
        self._dead_end_count = 0

    def advance(self, budget: int) -> None:
        first = self.last_move(self.steps) - 1 if self.steps else 0
        super().advance(budget)
        moves = first + np.flatnonzero(self.moves_between(first, self.steps))
        pushes = self.search.trace[moves] > 0
        found = 1 + moves[1:][pushes[:-1] & ~pushes[1:]]
        self._dead_ends[self._dead_end_count : self._dead_end_count + len(found)] = found
        self._dead_end_count += len(found)

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        moves = self.moves_between(first, first + len(states))
        for index, wanted in ((self.put_at, is_put), (self.taken_at, ~is_put)):
            steps = np.flatnonzero(wanted & moves)
            index[states[steps]] = steps + (first + 1)

    def moves_between(self, first: int, last: int) -> Mask:
        """Which of those steps move the search."""
        return np.ones(last - first, np.bool_)

    def ends_path(self, state: State) -> bool:
        """Whether the search has found a path when the state is on top."""
        return self.board.is_goal(state)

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

    def snapshot(self, step: int, region: Region) -> Snapshot:
        self._index_for(step)
        selection = self.board.select(region)
        put, taken = selection.read(self.put_at), selection.read(self.taken_at)
        finished = (taken > put) & (taken <= step)
        return Snapshot(selection, (put > 0) & (put <= step) & ~finished, finished)

    def focus(self, step: int) -> State:
        return abs(int(self.search.trace[step - 1]))

    def parents(self, states: States, step: int) -> States:
        self._index_for(step)
        pushed = self.put_at[states]
        return np.where(pushed > 1, np.abs(self.search.trace[np.maximum(pushed - 2, 0)]), NOWHERE)

    def waiting(self, step: int, most: int) -> list[State]:
        self._index_for(step)
        frames: list[State] = []
        while step and len(frames) < most and (top := self.focus(step)):
            frames.append(top)
            step = int(self.put_at[top]) - 1
        return frames

    def rank(self, state: State, step: int) -> int:
        return self.sizes[self.visit(state, step)[0]]


class Changes(NamedTuple):
    """What a block of steps does to an index."""

    states: States
    before: NDArray[np.int32]
    after: NDArray[np.int32]


class UnmarkingHistory(StackHistory):
    """For a search that takes the mark off at a pop, and so may push one state many times.

    A state's steps are then those of its latest visit, so the index is wound to each moment that is read.
    Each step notes the one that it overwrites, and each block of steps its net changes, to make that cheap.
    """

    unmarks = True

    def __init__(self, search: TracedStack) -> None:
        super().__init__(search)
        self._latest = [sparse_zeros(search.board.size, np.int32) for _ in range(2)]  # Of all steps so far.
        self._overwritten = np.empty(search.most_steps, np.int32)
        self._blocks: list[list[Changes]] = []
        self._wound_to = 0

    def _pushes_and_pops(self, first: int, last: int) -> Iterator[tuple[NDArray[np.intp], States]]:
        """For each of the two, the steps counted from 0, and their states."""
        (is_put, states), moves = self.search.between(first, last), self.moves_between(first, last)
        return (
            (np.flatnonzero(wanted) + first, states[wanted]) for wanted in (is_put & moves, ~is_put & moves)
        )

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        last = first + len(states)
        for latest, (steps, subjects) in zip(self._latest, self._pushes_and_pops(first, last), strict=True):
            order = subjects.argsort(kind="stable")
            steps, subjects = steps[order], subjects[order]
            is_again = np.diff(subjects, prepend=NOWHERE) == 0
            self._overwritten[steps] = np.where(is_again, np.roll(steps, 1) + 1, latest[subjects])
            latest[subjects] = steps + 1
        while (begin := len(self._blocks) * BLOCK) + BLOCK <= last:
            self._blocks.append([self._net(*each) for each in self._pushes_and_pops(begin, begin + BLOCK)])

    def _net(self, steps: NDArray[np.intp], subjects: States) -> Changes:
        states, firsts, which = np.unique(subjects, return_index=True, return_inverse=True)
        after = np.empty(len(states), np.int32)
        after[which] = steps + 1
        return Changes(states, self._overwritten[steps[firsts]], after)

    def _index_for(self, step: int) -> None:
        while (here := self._wound_to) != step:
            edge = here // BLOCK * BLOCK + BLOCK if step > here else (here - 1) // BLOCK * BLOCK
            self._wound_to = min(step, edge) if step > here else max(step, edge)
            self._wind(min(here, self._wound_to), max(here, self._wound_to), step > here)

    def _wind(self, first: int, last: int, is_forward: bool) -> None:
        indexes = self.put_at, self.taken_at
        if last - first == BLOCK:
            for index, changes in zip(indexes, self._blocks[first // BLOCK], strict=True):
                index[changes.states] = changes.after if is_forward else changes.before
            return
        for index, (steps, subjects) in zip(indexes, self._pushes_and_pops(first, last), strict=True):
            if is_forward:
                index[subjects] = steps + 1
            else:
                index[subjects[::-1]] = self._overwritten[steps[::-1]]

    def is_marked(self, state: State, step: int) -> bool:
        return self.is_waiting(state, step)


class AllPathsHistory(UnmarkingHistory):
    search: AllPaths

    def best_by(self, step: int) -> Found | None:
        """The first of the shortest paths that had been found by then."""
        count = self.search.found_by(step)
        return self.search.found[self.search.found[count - 1].best] if count else None
