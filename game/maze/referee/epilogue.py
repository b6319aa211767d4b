"""The steps that may follow the end of a search: unwinding its stack, and reversing the path with another."""

from collections.abc import Iterable

import numpy as np

from game.maze.referee.attempts import Misstep
from game.maze.referee.corridors import are_named
from game.maze.referee.follower import TraceFollower
from game.maze.referee.numbering import NO_CELL, Call, CallRun, Code
from game.maze.referee.printout import BACK_TO, PUT
from game.maze.referee.recordings import Column, viewed
from game.maze.referee.verdict import Mistake
from game.maze.words import tr


class Epilogue:
    """`cells` is the path that was found, and the first `depth` of them are still on the stack."""

    def __init__(self, follower: TraceFollower, cells: Column, depth: int) -> None:
        self._follower, self._cells, self.depth = follower, cells, depth
        self.index, self.line = follower.index, follower.line
        self._low = self._high = len(cells)  # The second stack holds these cells, with the lowest on top.
        self._read = 0  # How many of them have been popped.
        self._skipped_goal: Misstep | None = None
        self._has_begun = False

    @property
    def copied(self) -> int:
        return self._high - self._low

    def failure(self, calls: Iterable[Call]) -> Misstep | None:
        depth, self._has_begun = self.depth, True
        for self.index, self.line, action, code in calls:
            if misstep := self._push(code) if action == PUT else self._pop(action, code):
                return misstep
        if (
            self.copied == 1 and self.depth == depth and len(self._cells) > 2
        ):  # The goal is only pushed twice.
            return self._push(self._cells[-1])
        if self.copied > 1 and self._low > 1:
            why = tr("The trace stops early, before the whole path has been moved to the second stack.")
            return self._misstep(why, self._cells[self._low - 1])
        return self._skipped_goal if self.depth > (not self._follower.prints_start) else None

    def skim(self, run: CallRun) -> bool:
        """Follow a run at once if it is plainly right."""
        cells, codes, count = viewed(self._cells), run.codes[1:], len(run.codes) - 1
        low, depth, unread = self._low, self.depth, self._low + self._read
        if not self._has_begun or run.action == BACK_TO:
            return False
        if run.action == PUT:
            if self._read or low - count < depth or not np.array_equal(codes, cells[low - count : low][::-1]):
                return False
            self._low -= count
        elif depth >= count and are_named(codes, cells[depth - count : depth][::-1]):
            self.depth -= count
        elif not depth and unread + count <= self._high and are_named(codes, cells[unread : unread + count]):
            self._read += count
        else:
            return False
        self.index, self.line = run.last_index, int(run.lines[-1])
        return True

    def _push(self, code: Code) -> Misstep | None:
        cells = self._cells
        if not self.copied and len(cells) > 1 and code == cells[-2]:
            self._low = self._high = len(cells) - 1  # The goal need not have been on the stack.
        if self._low >= max(self.depth, 1) and code == cells[self._low - 1] and not self._read:
            self._low -= 1
            return None
        slots = {"cell": self._follower.shown(code), "goal": self._follower.shown(cells[-1])}
        if self.copied > 1 and self._low:
            slots["next"] = self._follower.shown(cells[self._low - 1])
            return self._misstep(
                tr("{cell} cannot go on the second stack: {next} is next on the path.", **slots), code
            )
        why = tr("{cell} comes after the goal, {goal}, was reached. The search should stop there.", **slots)
        return self._misstep(why, code)

    def _pop(self, action: int, code: Code) -> Misstep | None:
        cells, depth = self._cells, self.depth
        if action == BACK_TO and depth:
            while self.depth and (self.depth == depth or code not in (NO_CELL, cells[self.depth - 1])):
                self.depth -= 1
            if self.depth or depth == 1:
                return None
        elif depth and code in (NO_CELL, cells[depth - 1]):
            self.depth -= 1
            return None
        elif (
            depth == len(cells) > 1 and code == cells[-2]
        ):  # A recursion may return from the goal in silence.
            self._skipped_goal, self.depth = self._not_on_top(code, cells[-1]), depth - 2
            return None
        elif depth <= 1 and self._read < self.copied:
            top, self.depth = cells[self._low + self._read], 0
            self._read += 1
            return None if code in (NO_CELL, top) else self._not_on_top(code, top)
        if not depth:
            return self._misstep(tr("The stack is already empty, so there is nothing to pop."), NO_CELL)
        return self._not_on_top(code, cells[depth - 1])

    def _not_on_top(self, code: Code, top: Code) -> Misstep:
        return self._misstep(not_on_top(self._follower, code, top), top)

    def _misstep(self, message: str, code: Code) -> Misstep:
        cell = self._follower.exits.codes.cell(code) if code >= 0 else None
        return Misstep(self.index, Mistake(self.line, message, cell))


def not_on_top(follower: TraceFollower, code: Code, top: Code) -> str:
    slots = {"cell": follower.shown(code), "top": follower.shown(top)}
    if follower.calls.wording.names_visits:
        return tr("The search cannot back out of {cell}: it is at {top}.", **slots)
    return tr("{cell} cannot be popped: {top} is on top of the stack.", **slots)
