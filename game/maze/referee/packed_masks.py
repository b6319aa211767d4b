"""A mask of a grid in a bit for each cell. The grid may have 64 million, so it is read in bands of rows."""

from collections.abc import Callable, Iterator

import numpy as np

from game.maze.board import Cells
from game.maze.grid import Cell
from game.maze.level import BAND_ROWS
from game.maze.masks import cells_of
from game.maze.tiles import Mask

Banded = Callable[[slice], Mask]  # It gives those rows of a mask.


def bands(rows: int) -> Iterator[slice]:
    return (slice(top, min(top + BAND_ROWS, rows)) for top in range(0, rows, BAND_ROWS))


def first_cell(mask: Banded, rows: int) -> Cell | None:
    """The first that is true, in reading order."""
    found = ((band.start, cell) for band in bands(rows) for cell in cells_of(mask(band), 1))
    return next((Cell(top + cell.row, cell.col) for top, cell in found), None)


class PackedMask:
    def __init__(self, rows: int, cols: int) -> None:
        self._bits, self._cols = np.zeros((rows, (cols + 7) // 8), np.uint8), cols

    def band(self, rows: slice) -> Mask:
        return np.unpackbits(self._bits[rows], axis=1, count=self._cols).view(np.bool_)

    def has(self, cell: Cell) -> bool:
        return bool(self._bits.item(cell.row, cell.col >> 3) & 128 >> (cell.col & 7))

    def add(self, cells: Cells) -> None:
        rows, cols = cells.T
        np.bitwise_or.at(self._bits, (rows, cols >> 3), (128 >> (cols & 7)).astype(np.uint8))

    def write(self, corner: Cell, mask: Mask) -> None:
        """The corner's column is a multiple of 8."""
        bits = np.packbits(mask, axis=1)
        self._bits[corner.row :, corner.col >> 3 :][: len(bits), : bits.shape[1]] = bits

    def without(self, other: "PackedMask") -> "PackedMask":
        rest = PackedMask(len(self._bits), self._cols)
        np.bitwise_and(self._bits, ~other._bits, out=rest._bits)
        return rest
