"""How a solver numbers its cells, and the one integer by which the referee knows each."""

from collections.abc import Iterator
from itertools import chain, count
from typing import NamedTuple

import numpy as np

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.referee.printout import NO_NUMBER, Numbers, Wording

Code = int
Call = tuple[int, int, int, Code]  # A step's index, line, action and cell.

NO_CELL: Code = -1
FAR = 1 << 30  # Further from the maze than any number that is read.
FIRST_SLICE, LARGEST_SLICE = 64, 1 << 14  # Most readings fail at once, so little is converted at first.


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
        pair = (seconds, firsts) if numbering.column_first else (firsts, seconds)
        rows, cols = (numbers.astype(np.int64) - numbering.origin for numbers in pair)
        codes = rows * self._width + cols
        outside = (rows < 0) | (rows >= self._rows) | (cols < 0) | (cols >= self._cols)
        if outside.any():
            codes[outside] = -((rows[outside] + FAR) * 2 * FAR + cols[outside] + FAR)
            codes[firsts == NO_NUMBER] = NO_CELL
        listed: list[Code] = codes.tolist()
        return listed


def slices(length: int) -> Iterator[slice]:
    first, size = 0, FIRST_SLICE
    while first < length:
        yield slice(first, first + size)
        first, size = first + size, min(8 * size, LARGEST_SLICE)


class Calls:
    """The steps of one wording under one numbering."""

    def __init__(self, wording: Wording, numbering: Numbering, codes: CellCodes) -> None:
        self.wording, self.numbering, self._codes = wording, numbering, codes

    def since(self, index: int) -> Iterator[Call]:
        return chain.from_iterable(self._slices(index))

    def _slices(self, index: int) -> Iterator[Iterator[Call]]:
        for lines, actions, firsts, seconds in self.wording.batches(index):
            for part in slices(len(lines)):
                codes = self._codes.read(self.numbering, firsts[part], seconds[part])
                yield zip(count(index), lines[part].tolist(), actions[part].tolist(), codes)
                index += len(codes)
