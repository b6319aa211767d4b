"""Solving a level at once, and what comes of it."""

import gc
from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze import compiled
from game.maze.board import Cells
from game.maze.boards import new_board
from game.maze.faults import InputError
from game.maze.grid import Cell, parse_order
from game.maze.history.sizes import Sizes
from game.maze.level import Level
from game.maze.moves import States
from game.maze.notebooks import notebook_picture
from game.maze.search.base import Search
from game.maze.search.kinds import begin_search, diagonal_search
from game.maze.search.walks import AllPaths
from game.maze.words import tr

BATCH = 1 << 16


class GaveUp(InputError):
    """The search reached its limit of work, so whether there is a path is not known."""


def batches(length: int) -> Iterator[slice]:
    return (slice(first, min(first + BATCH, length)) for first in range(0, length, BATCH))


def _listed(cells: Cells) -> list[Cell]:
    """The cells share their numbers, and skip the line of Python that `Cell(row, col)` would run for each."""
    numbers = np.arange(cells.max(initial=0) + 1).astype(object)
    rows, cols = (numbers[axis].tolist() for axis in cells.T)
    was_collecting = gc.isenabled()
    gc.disable()  # Looking through the new cells for garbage would take as long as making them.
    try:
        return list(map(tuple.__new__, repeat(Cell), zip(rows, cols, strict=True)))
    finally:
        if was_collecting:
            gc.enable()


class Step(NamedTuple):
    """`action` is push or pop; for the queue, enqueue or dequeue; for A*, open or close."""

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
        self.paths = len(search.found) if isinstance(search, AllPaths) else int(self.solved)

    @cached_property
    def cells(self) -> Cells:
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

    def _repr_svg_(self) -> str | None:
        return notebook_picture(self)


def solve(level: Level, search: str = "stack", order: str | None = None) -> Result:
    """Search from the start, trying directions in `order` (such as "ESWN"; by default, the level's)."""
    return finished(prepared(level, search, order))


def prepared(level: Level, search: str, order: str | None) -> Search:
    board, ways = new_board(level), level.order if order is None else parse_order(order, level.ways)
    return begin_search(
        search, board, board.start, ways, not level.is_puzzle and compiled.is_worthwhile(board.size)
    )


def finished(search: Search) -> Result:
    search.finish()
    refuse_if_given_up(search)
    return Result(search)


def refuse_if_given_up(search: Search) -> None:
    if search.gave_up and isinstance(search, AllPaths):
        raise GaveUp(
            tr(
                "the search gave up at its limit, with {paths:,} paths found in {steps:,} steps, "
                "and there may be more; try a maze with fewer loops",
                paths=len(search.found),
                steps=search.steps,
            )
        )
    if search.gave_up:
        raise GaveUp(
            tr(
                "the search gave up after {steps:,} steps, so there may or may not be a path; "
                "try another --search, or give the level more walls",
                steps=search.steps,
            )
        )


def has_diagonal_path(level: Level) -> bool:
    search = diagonal_search(level)
    return search is not None and finished(search).solved


def solve_shortest(level: Level) -> Result:
    return solve(level, "astar" if level.is_puzzle else "queue")
