"""The history of a search that keeps a frontier."""

import numpy as np
from numpy.typing import NDArray

from game.maze.arrays import sparse_zeros
from game.maze.grid import Region
from game.maze.history.base import History, Snapshot
from game.maze.moves import NOWHERE, State, States
from game.maze.search.frontiers import AStarSearch, FrontierSearch
from game.maze.tiles import Mask

SCANNED_AT_FIRST, MOST_SCANNED = 2048, 1 << 18  # Entries, when looking for those that are next in turn.


class FrontierHistory(History):
    search: FrontierSearch

    def __init__(self, search: FrontierSearch) -> None:
        super().__init__(search, 2 * search.capacity)

    def _state_taken(self, take: int) -> State:
        return int(self.search.entries[self.search.entries_taken(np.array(take))])

    def subject(self, step: int) -> State:
        puts, takes = self.counts(step)
        return int(self.search.entries[puts - 1]) if self.is_put(step) else self._state_taken(takes - 1)

    def focus(self, step: int) -> State:
        takes = self.counts(step)[1]
        return self._state_taken(takes - 1) if takes else int(self.search.entries[0])

    def _latest_puts(self, states: States, step: int) -> NDArray[np.int32]:
        return self.put_at[states]

    def parents(self, states: States, step: int) -> States:
        joined = self._latest_puts(states, step)
        takes = np.maximum((joined - self.sizes[joined]) // 2 - 1, 0)
        entries = self.search.entries_taken(takes[joined > 1])
        parents = np.full(len(states), NOWHERE, np.int32)
        parents[joined > 1] = self.search.entries[entries]
        return parents


class QueueHistory(FrontierHistory):
    """States leave in the order in which they joined, so the step at which each joined is index enough."""

    def _last_to_leave_joined(self, step: int) -> int:
        return int(self.put_at[self.focus(step)]) if step > 1 else 0

    def rank(self, state: State, step: int) -> int:
        return self.counts(int(self.put_at[state]))[0] - self.counts(step)[1]

    def is_waiting(self, state: State, step: int) -> bool:
        return self._last_to_leave_joined(step) < int(self.put_at[state]) <= step

    def snapshot(self, step: int, region: Region) -> Snapshot:
        selection = self.board.select(region)
        put, gone = selection.read(self.put_at), self._last_to_leave_joined(step)
        return Snapshot(selection, (put > gone) & (put <= step), (put > 0) & (put <= gone))

    def waiting(self, step: int, most: int) -> list[State]:
        tail, head = self.counts(step)
        return [int(state) for state in self.search.entries[head : min(tail, head + most)]]


class RepeatingHistory(FrontierHistory):
    """For a frontier that may hold a state more than once. `put_at` and `taken_at` are of its first time."""

    def __init__(self, search: FrontierSearch) -> None:
        super().__init__(search)
        self.taken_at = sparse_zeros(self.board.size, np.int32)
        self._put_again_at: list[NDArray[np.int32]] = []  # The second time, the third, and so on.

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        # Of a state's steps in one batch, the earliest is assigned last and so is the one that stays.
        steps, subjects = (np.flatnonzero(~is_put) + first + 1)[::-1], states[~is_put][::-1]
        is_first = self.taken_at[subjects] == 0
        self.taken_at[subjects[is_first]] = steps[is_first]
        steps, subjects = (np.flatnonzero(is_put) + first + 1)[::-1], states[is_put][::-1]
        time = 0
        while len(steps):
            if time > len(self._put_again_at):
                self._put_again_at.append(sparse_zeros(self.board.size, np.int32))
            index = self._put_again_at[time - 1] if time else self.put_at
            is_free = index[subjects] == 0
            index[subjects[is_free]] = steps[is_free]
            is_left = index[subjects] != steps
            steps, subjects, time = steps[is_left], subjects[is_left], time + 1

    def _latest_puts(self, states: States, step: int) -> NDArray[np.int32]:
        latest = self.put_at[states]
        for index in self._put_again_at:
            again = index[states]
            latest = np.where((again > 0) & (again <= step), again, latest)
        return latest

    def is_repeat(self, step: int) -> bool:
        """Whether the step's state had been put in before, for a put; or taken out before, for a take."""
        return int((self.put_at if self.is_put(step) else self.taken_at)[self.subject(step)]) < step

    def is_waiting(self, state: State, step: int) -> bool:
        return 0 < self.put_at[state] <= step and not 0 < self.taken_at[state] <= step

    def snapshot(self, step: int, region: Region) -> Snapshot:
        selection = self.board.select(region)
        put, taken = selection.read(self.put_at), selection.read(self.taken_at)
        finished = (taken > 0) & (taken <= step)
        return Snapshot(selection, (put > 0) & (put <= step) & ~finished, finished)

    def rank(self, state: State, step: int) -> int | None:
        return None


class AStarHistory(RepeatingHistory):
    search: AStarSearch

    def totals(self, states: States, step: int) -> NDArray[np.int32]:
        """The least cost plus estimate that each had been given, by that moment."""
        joined = self._latest_puts(states, step)
        totals: NDArray[np.int32] = self.search.totals[(joined + self.sizes[joined]) // 2 - 1]
        return totals

    def cost_and_estimate(self, state: State, step: int) -> tuple[int, int]:
        estimate = self.search.estimator.estimate(state)
        return int(self.totals(np.array([state], np.int32), step)[0]) - estimate, estimate

    def waiting(self, step: int, most: int) -> list[State]:
        """Those with the least total are among the newest entries, so it seldom looks far back."""
        puts, takes = self.counts(step)
        least = self.search.totals[self.search.taken[takes - 1] if takes else 0]
        span = SCANNED_AT_FIRST
        while True:
            first = max(0, puts - span)
            states, totals = self.search.entries[first:puts][::-1], self.search.totals[first:puts][::-1]
            taken = self.taken_at[states]
            is_open = (taken == 0) | (taken > step)
            # An entry older than one whose total is this low would have been taken before the least rose.
            is_enough = np.count_nonzero(totals[is_open] == least) >= most or totals.min() < least - 2
            if is_enough or first == 0 or span >= MOST_SCANNED:
                ranked = states[is_open][totals[is_open].argsort(kind="stable")]
                return list(dict.fromkeys(ranked[: 3 * most].tolist()))[:most]
            span *= 8
