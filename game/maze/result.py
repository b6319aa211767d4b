"""Solving a level at once, and what comes of it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Board, States
from game.maze.faults import InputError
from game.maze.grid import Cell, parse_order
from game.maze.level import Level
from game.maze.sizes import Sizes
from game.maze.solver import SEARCHES, STEPS_AT_A_TIME, Search


def batches(length: int) -> Iterator[slice]:
    return (slice(first, min(first + STEPS_AT_A_TIME, length)) for first in range(0, length, STEPS_AT_A_TIME))


def _listed(cells: NDArray[np.int32]) -> list[Cell]:
    """`Cell(row, col)` would run a line of Python for each, and take twice as long."""
    return list(map(tuple.__new__, repeat(Cell), zip(*cells.T.tolist(), strict=True)))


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

    @property
    def pushes(self) -> int:
        return self.search.puts

    @property
    def pops(self) -> int:
        return self.search.steps - self.pushes

    @cached_property
    def max_depth(self) -> int:
        sizes = Sizes(self.search.steps)
        for takes, _ in self.step_batches():
            sizes.extend(takes == 0)
        return sizes.peak

    def steps(self) -> Iterator[Step]:
        for takes, states in self.step_batches():
            verbs = map(self.search.verbs.__getitem__, takes.tolist())
            yield from map(Step, verbs, _listed(self.search.board.cells(states)))

    def step_batches(self) -> Iterator[tuple[NDArray[np.uint8], States]]:
        """Many steps at a time: 0 for each put and 1 for each take, and the states put or taken."""
        for batch in batches(self.search.steps):
            is_put, states = self.search.between(batch.start, batch.stop)
            yield (~is_put).view(np.uint8), states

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
