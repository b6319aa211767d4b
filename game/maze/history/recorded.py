"""The history of a search that somebody else's program printed."""

import numpy as np

from game.maze.arrays import sparse_zeros
from game.maze.grid import Region
from game.maze.history.base import History, Snapshot
from game.maze.history.walks import StackHistory, UnmarkingHistory
from game.maze.moves import NOWHERE, State, States
from game.maze.referee.recordings import FrontierRecording, WalkRecording
from game.maze.tiles import Mask

NO_ENTRY = -1


class RecordedWalk(StackHistory):
    search: WalkRecording

    def __init__(self, search: WalkRecording) -> None:
        super().__init__(search)
        self._moves = np.ones(search.steps, np.bool_)
        self._moves[search.turns] = self._moves[search.turns + 1] = False
        self._moves[search.steps - search.poured :] = False

    def moves_between(self, first: int, last: int) -> Mask:
        return self._moves[first:last]

    def last_move(self, step: int) -> int:
        step = min(step, self.search.steps - self.search.poured)
        while not self._moves[step - 1]:
            step -= 1
        return step

    def ends_path(self, state: State) -> bool:
        """A student's search may take a goal beside the top as found, and never push it."""
        ends = (self.board.end_of(state, way) for way in self.search.order)
        return any(end and self.board.is_goal(end) for end in (state, *ends))

    def poured_by(self, step: int) -> int:
        """How many frames have been moved to a second stack."""
        return max(0, step - (self.search.steps - self.search.poured))


class RecordedUnmarkingWalk(RecordedWalk, UnmarkingHistory):
    pass


class RecordedFrontier(History):
    """A stack or a queue that may hold a state more than once. A state is finished once it is worked from."""

    search: FrontierRecording

    def __init__(self, search: FrontierRecording) -> None:
        super().__init__(search, search.steps)
        self.is_stack = search.is_stack
        self._begun_at = sparse_zeros(self.board.size, np.int32)
        self._first_entry = sparse_zeros(self.board.size, np.int32)
        self._used_entry = sparse_zeros(self.board.size, np.int32)  # The one that it was worked from.
        self._last_takes = np.zeros(search.steps + 1, np.int32)  # For each moment, the step of the latest.
        # On a stack: the entry under each, and the one on top at each moment.
        self._below = np.empty(len(search.states) * self.is_stack, np.int32)
        self._tops = np.full((search.steps + 1) * self.is_stack, NO_ENTRY, np.int32)

    def _index(self, first: int, is_put: Mask, states: States) -> None:
        last, search = first + len(states), self.search
        steps, entries = np.arange(first + 1, last + 1, dtype=np.int32), search.entries(first, last)
        _note_first(self.put_at, self._first_entry, states[is_put], steps[is_put], entries[is_put])
        focused = np.where(is_put, search.origins[entries], entries)
        known = focused != NO_ENTRY
        _note_first(
            self._begun_at, self._used_entry, search.states[focused[known]], steps[known], focused[known]
        )
        self._last_takes[first + 1 : last + 1] = steps * ~is_put
        np.maximum.accumulate(self._last_takes[first : last + 1], out=self._last_takes[first : last + 1])
        if self.is_stack:
            below, tops, top = self._below.data, self._tops.data, int(self._tops[first])
            for step, event in enumerate(search.events[first:last].tolist(), first + 1):
                if event >= 0:
                    below[event] = top
                tops[step] = top = event if event >= 0 else below[top]

    def _entry(self, step: int) -> int:
        return int(self.search.entries(step - 1, step)[0])

    def subject(self, step: int) -> State:
        return int(self.search.states[self._entry(step)])

    def focus(self, step: int) -> State:
        entry = self._entry(step)
        return int(self.search.states[max(self.search.origins[entry], 0) if self.is_put(step) else entry])

    def last_taken(self, step: int) -> State:
        taken_at = int(self._last_takes[step])
        return self.subject(taken_at) if taken_at else NOWHERE

    def is_repeat(self, step: int) -> bool:
        """Whether another entry of the step's state was put in first, or was worked from first."""
        entries = self._first_entry if self.is_put(step) else self._used_entry
        return int(entries[self.subject(step)]) != self._entry(step)

    def is_waiting(self, state: State, step: int) -> bool:
        return 0 < self.put_at[state] <= step and not 0 < self._begun_at[state] <= step

    def snapshot(self, step: int, region: Region) -> Snapshot:
        selection = self.board.select(region)
        put, begun = selection.read(self.put_at), selection.read(self._begun_at)
        finished = (begun > 0) & (begun <= step)
        return Snapshot(selection, (put > 0) & (put <= step) & ~finished, finished)

    def parents(self, states: States, step: int) -> States:
        begun = self._begun_at[states]
        entries = np.where((begun > 0) & (begun <= step), self._used_entry[states], self._first_entry[states])
        origins = self.search.origins[entries]
        return np.where(origins == NO_ENTRY, NOWHERE, self.search.states[origins])

    def waiting(self, step: int, most: int) -> list[State]:
        if not self.is_stack:
            tail, head = self.counts(step)
            return [int(state) for state in self.search.states[head : min(tail, head + most)]]
        states: list[State] = []
        entry = self._tops[step]
        while entry != NO_ENTRY and len(states) < most:
            states.append(int(self.search.states[entry]))
            entry = self._below[entry]
        return states

    def rank(self, state: State, step: int) -> None:
        return None


def _note_first(step_of: States, entry_of: States, states: States, steps: States, entries: States) -> None:
    """Of a state's steps in one batch, the earliest is assigned last and so is the one that stays."""
    fresh = np.flatnonzero(step_of[states] == 0)[::-1]
    step_of[states[fresh]], entry_of[states[fresh]] = steps[fresh], entries[fresh]
