"""The searches that keep a stack, which is always a path from the start."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.maze.board import Board
from game.maze.grid import Order
from game.maze.moves import NOWHERE, State, States
from game.maze.search.algorithms import END, MARKED, backtrack, depth_first
from game.maze.search.base import Search
from game.maze.search.stacks import contents, new_stack
from game.maze.tiles import Mask

MOST_BACKTRACKING_STEPS = 4_000_000  # Or two for each state, if that is more.
MOST_PATHS = 100_000
MOST_KEPT_STATES = 4_000_000


class StackSearch(Search):
    verbs = ("push", "pop")
    unmarks = False

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        super().__init__(board, start, order, is_compiled)
        self.most_steps = max(2 * self.board.size, MOST_BACKTRACKING_STEPS * self.unmarks)
        self._space.marks[self.start] |= MARKED
        self._stack = new_stack([NOWHERE, self.start], self.board.size, self._is_compiled)
        self._trace = np.empty(self.most_steps, np.int32)
        self._trace[0] = self.start

    @property
    def trace(self) -> States:
        """The top after each step, negated after a pop."""
        return self._trace[: self.steps]

    def _room(self, count: int) -> memoryview:
        return self._trace[self.steps : min(self.steps + count, self.most_steps)].data

    def _take_steps(self, count: int) -> None:
        self._count(self._runnable(depth_first)(self._space, self._stack, self._room(count)))

    def _count(self, steps: int) -> None:
        self.steps += steps
        depth, top = len(contents(self._stack)) - 1, abs(int(self._trace[self.steps - 1]))
        self.puts = (self.steps + depth) // 2
        self.solved = depth > 0 and bool(self._space.marks[top] & END)
        self.done = self.solved or depth == 0

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        return stack_steps(self.trace, first, last)

    def path(self) -> States:
        return contents(self._stack)[1:] if self.solved else np.empty(0, np.int32)


class Backtracking(StackSearch):
    """The stack search of a level with a solid thread: what it pops is free to be walked again."""

    unmarks = True

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        super().__init__(board, start, order, is_compiled)
        self._turns = new_stack([0, 0], self.board.size, self._is_compiled)

    def _take_steps(self, count: int) -> None:
        self._count(self._runnable(backtrack)(self._space, self._stack, self._turns, self._room(count)))
        if not self.done and self.steps == self.most_steps:
            self.done = self.gave_up = True


class Found(NamedTuple):
    step: int  # At which its goal was pushed.
    moves: int
    best: int  # The number of the first of the shortest so far, from 0.
    states: States | None  # Not kept once many are, unless it is the shortest so far.


class AllPaths(Backtracking):
    """It treats each goal as one more dead end, and so finds every path that repeats no state."""

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        super().__init__(board, start, order, is_compiled)
        self.board.remembers = False  # The same thread laid in another order is another path.
        self.found: list[Found] = []
        self.on_path: Callable[[States], None] | None = None
        self._kept = 0

    def _take_steps(self, count: int) -> None:
        until = self.steps + count
        while self.steps < until and not self.done:
            super()._take_steps(until - self.steps)
            if self.solved:
                self._note(contents(self._stack)[1:].copy())
                self._turns.pop()
                self._turns.push(len(self.order))
                self.done = self.gave_up = len(self.found) == MOST_PATHS or self.steps == self.most_steps
            self.solved = self.done and not self.gave_up and bool(self.found)

    def _note(self, path: States) -> None:
        best = self.found[-1].best if self.found else 0
        best = len(self.found) if self.found and len(path) - 1 < self.found[best].moves else best
        self._kept += len(path)
        is_kept = self._kept <= MOST_KEPT_STATES or best == len(self.found)
        self.found.append(Found(self.steps, len(path) - 1, best, path if is_kept else None))
        if self.on_path:
            self.on_path(path)

    def found_by(self, step: int) -> int:
        return bisect_right(self.found, step, key=lambda each: each.step)

    def path(self) -> States:
        """The first of the shortest."""
        shortest = self.found[self.found[-1].best].states if self.solved else None
        return np.empty(0, np.int32) if shortest is None else shortest


def stack_steps(trace: States, first: int, last: int) -> tuple[Mask, States]:
    """What a pop takes is the top that the step before left."""
    is_push = trace[first:last] > 0
    return is_push, np.abs(trace[np.arange(first, last) - ~is_push])
