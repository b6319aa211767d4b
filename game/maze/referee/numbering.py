"""How a solver numbers its cells, and the one integer by which the referee knows each."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import chain, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.referee.printout import NO_NUMBER, PUT, Numbers, Wording

Code = int
Codes = NDArray[np.int64]
Call = tuple[int, int, int, Code]  # A step's index, line, action and cell.

NO_CELL: Code = -1
FAR = 1 << 30  # Further from the maze than any number that is read.
FIRST_SLICE, LARGEST_SLICE = 64, 1 << 14  # Most readings fail at once, so little is converted at first.
SHORTEST_RUN = 256
LEAD = 2  # The steps at the head of a run that are followed singly. They settle whatever came before it.


class Numbering(NamedTuple):
    origin: int  # 1 for counting from 1 or for an added border, and 2 for both.
    column_first: bool

    def printed(self, cell: Cell) -> Cell:
        row, col = cell.row + self.origin, cell.col + self.origin
        return Cell(col, row) if self.column_first else Cell(row, col)


NUMBERINGS = tuple(Numbering(origin, swapped) for swapped in (False, True) for origin in (0, 1, 2))
USUAL = NUMBERINGS[0]


class CellCodes:
    """Codes of neighbours differ by a fixed amount. Those outside the maze are below NO_CELL."""

    def __init__(self, level: Level) -> None:
        self._rows, self._cols = level.rows, level.cols
        self._width = level.cols + 2  # So that no step leads from one edge to the other.

    def of(self, cell: tuple[int, int]) -> Code:
        return cell[0] * self._width + cell[1]

    def cell(self, code: Code) -> Cell:
        if code >= 0:
            return Cell(*divmod(code, self._width))
        row, col = divmod(-code, 2 * FAR)
        return Cell(row - FAR, col - FAR)

    def read(self, numbering: Numbering, firsts: Numbers, seconds: Numbers) -> list[Code]:
        listed: list[Code] = self.column(numbering, firsts, seconds).tolist()
        return listed

    def column(self, numbering: Numbering, firsts: Numbers, seconds: Numbers) -> Codes:
        pair = (seconds, firsts) if numbering.column_first else (firsts, seconds)
        rows, cols = (numbers.astype(np.int64) - numbering.origin for numbers in pair)
        codes: Codes = rows * self._width + cols
        outside = (rows < 0) | (rows >= self._rows) | (cols < 0) | (cols >= self._cols)
        if outside.any():
            codes[outside] = -((rows[outside] + FAR) * 2 * FAR + cols[outside] + FAR)
            codes[firsts == NO_NUMBER] = NO_CELL
        return codes


def slices(length: int) -> Iterator[slice]:
    first, size = 0, FIRST_SLICE
    while first < length:
        yield slice(first, first + size)
        first, size = first + size, min(8 * size, LARGEST_SLICE)


class CallRun(NamedTuple):
    """Steps in a row with one action. The first of them has already been followed."""

    action: int
    lines: Numbers
    codes: Codes
    last_index: int

    def a_line_behind(self) -> "CallRun":
        """For a follower that learns what a step meant only from the next."""
        return self._replace(lines=np.roll(self.lines, 1))


Skim = Callable[[CallRun], bool]  # It follows the whole run and returns True, or changes nothing.
Hurry = Callable[[Iterator[Call]], Call | None]  # It follows steps, and returns the first that it cannot.


class Calls:
    """The steps of one wording under one numbering."""

    def __init__(self, wording: Wording, numbering: Numbering, codes: CellCodes) -> None:
        self.wording, self.numbering, self._codes = wording, numbering, codes

    @cached_property
    def first(self) -> Call | None:
        return next(self.since(0), None)

    def since(self, index: int, skim: Skim | None = None) -> Iterator[Call]:
        return chain.from_iterable(self.in_slices(index, skim, None))

    def in_slices(self, index: int, skim: Skim | None, hurry: Hurry | None) -> Iterator[Iterator[Call]]:
        """Long runs are offered to `skim`, and then puts to `hurry`. What they follow is left out."""
        for batch in self.wording.batches(index):
            for part in slices(len(batch.lines)):
                lines, actions = batch.lines[part], batch.actions[part]
                codes = self._codes.column(self.numbering, batch.firsts[part], batch.seconds[part])
                first, index, lead = index, index + len(codes), 0
                if skim and len(codes) >= SHORTEST_RUN and (actions == actions[0]).all():
                    lead = LEAD
                    yield zip(count(first), *(each[:lead].tolist() for each in (lines, actions, codes)))
                    if skim(CallRun(int(actions[0]), lines[lead - 1 :], codes[lead - 1 :], index - 1)):
                        continue
                calls = zip(count(first + lead), *(each[lead:].tolist() for each in (lines, actions, codes)))
                yield iter(partial(hurry, calls), None) if hurry and (actions == PUT).all() else calls
