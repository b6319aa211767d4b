"""Solving a level at once, and what comes of it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Board, States
from game.maze.faults import InputError
from game.maze.grid import Cell, parse_order
from game.maze.level import Level
from game.maze.sizes import Sizes
from game.maze.solver import SEARCHES, Search, StackSearch

STEPS_AT_A_TIME = 1 << 16  # Bounds the memory that reading a long trace takes.


def batches(length: int) -> Iterator[slice]:
    return (slice(first, min(first + STEPS_AT_A_TIME, length)) for first in range(0, length, STEPS_AT_A_TIME))


def _listed(cells: NDArray[np.int32]) -> list[Cell]:
    return list(map(Cell, *cells.T.tolist()))


class Step(NamedTuple):
    """`action` is push or pop; for the queue search, enqueue or dequeue."""

    action: str
    cell: Cell

    def __str__(self) -> str:
        return f"{self.action} {self.cell.row} {self.cell.col}"


class Result:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.solved = search.solved
        self.states = search.path()
        self.moves = max(len(self.states) - 1, 0)

    @cached_property
    def cells(self) -> NDArray[np.int32]:
        """The path as an array of rows and columns, which is far quicker to make than the list."""
        return self.search.board.cells(self.states)

    @cached_property
    def path(self) -> list[Cell]:
        return _listed(self.cells)

    @cached_property
    def pushes(self) -> int:
        return int(np.count_nonzero(self.search.trace > 0))

    @property
    def pops(self) -> int:
        return self.search.steps - self.pushes

    @cached_property
    def max_depth(self) -> int:
        sizes = Sizes(self.search.steps)
        for batch in batches(self.search.steps):
            sizes.extend(self.search.trace[batch])
        return sizes.peak

    def steps(self) -> Iterator[Step]:
        for takes, states in self.step_batches():
            verbs = map(self.search.verbs.__getitem__, takes.tolist())
            yield from map(Step, verbs, _listed(self.search.board.cells(states)))

    def step_batches(self) -> Iterator[tuple[NDArray[np.uint8], States]]:
        """Many steps at a time: 0 for each put and 1 for each take, and the states put or taken."""
        trace = self.search.trace
        for batch in batches(len(trace)):
            takes, at = (trace[batch] <= 0).view(np.uint8), np.arange(batch.start, batch.stop)
            if isinstance(self.search, StackSearch):
                at -= takes  # What a pop takes is the top that the step before left.
            yield takes, np.abs(trace[at])

    def __repr__(self) -> str:
        outcome = f"moves={self.moves}" if self.solved else "no path"
        return f"<Result: {outcome}, pushes={self.pushes}, pops={self.pops}>"


def solve(level: Level, search: str = "stack", order: str | None = None) -> Result:
    """Search from the start, trying directions in `order` (such as "ESWN"; by default, the level's)."""
    if search not in SEARCHES:
        raise InputError(f"there is no {search!r} search; choose {' or '.join(SEARCHES)}")
    board = Board(level)
    solver = SEARCHES[search](board, board.start, level.order if order is None else parse_order(order))
    solver.finish()
    return Result(solver)
