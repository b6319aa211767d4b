"""A maze that is already in memory, as lists or an array."""

import reprlib
from collections.abc import Sequence
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.files.loading import Choices, Reading, interpret, read_text
from game.files.readers.cells import Alphabet, Row, assemble
from game.files.readers.sheet import check_size
from game.maze.faults import Fault, InputError, Line
from game.maze.words import tr

SOURCE = "<array>"  # As messages name it. A fault's line and column are the row and the column, from 1.


def read_grid(grid: object, choices: Choices) -> Reading:
    """Rows of cells, or rows that are strings. Raises TypeError for anything else."""
    try:
        rows = _rows(grid)
        if all(isinstance(row, str) for row in rows):
            return read_text("\n".join(row.rstrip("\r\n") for row in rows), SOURCE, choices)
        check_size(len(rows), 1)
        alphabet = Alphabet()
        coded = [_coded(row, index, alphabet) for index, row in enumerate(rows)]
        sheet = assemble(coded, alphabet, "array", blank_fills=False)
        return interpret(replace(sheet, source=SOURCE), choices)
    except InputError as error:
        error.source = SOURCE
        raise


def symbol_of(cell: object) -> str:
    """As a file would spell it. True is 1, as it is to numpy."""
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return str(int(cell)) if isinstance(cell, bool | np.bool_) else str(cell)


def _rows(grid: object) -> Sequence[Any] | NDArray[Any]:
    if hasattr(grid, "__array__"):
        grid = np.asarray(grid)
    if isinstance(grid, np.ndarray) and not (grid.ndim == 2 or (grid.ndim == 1 and grid.dtype.kind in "UTO")):
        raise InputError(
            tr("this array has the shape {shape}; give one of rows and columns alone", shape=grid.shape)
        )
    if not isinstance(grid, list | tuple | np.ndarray):
        raise TypeError(
            tr(
                "parse takes text, a list of rows or a numpy array, not {kind}; for a file, use load",
                kind=type(grid).__name__,
            )
        )
    if not len(grid):
        raise InputError(tr("this array is empty; give a list of rows, such as [[1, 1], [0, 0], [1, 1]]"))
    return grid


def _coded(row: object, index: int, alphabet: Alphabet) -> Row:
    def place(col: int) -> tuple[Line, int]:
        return Line(index + 1, ""), col

    if not (isinstance(row, str | list | tuple) or (isinstance(row, np.ndarray) and row.ndim == 1)):
        message = tr("each row must be a list or a string, not {kind}", kind=type(row).__name__)
        raise InputError(Fault(message, index + 1))
    check_size(1, len(row), index + 1)
    try:
        if isinstance(row, np.ndarray) and row.dtype.kind in "biuf":  # Far quicker than cell by cell.
            values = np.unique(row)
            codes = np.array([_code(value, alphabet) for value in values], np.uint8)
            return Row(codes[values.searchsorted(row)].tobytes(), place)
        code_of = {cell: _code(cell, alphabet) for cell in dict.fromkeys(row)}
        return Row(bytes(map(code_of.__getitem__, row)), place)
    except TypeError:
        col, cell = next((col, cell) for col, cell in enumerate(row) if not _is_cell(cell))
        message = tr("a cell must be a number or a string, not {cell}", cell=reprlib.repr(cell))
        raise InputError(Fault(message, index + 1, col + 1)) from None


def _is_cell(cell: object) -> bool:
    return isinstance(cell, str | bytes | Real | np.bool_) and cell == cell  # NaN is not equal to itself.


def _code(cell: object, alphabet: Alphabet) -> int:
    if not _is_cell(cell):
        raise TypeError
    return alphabet[symbol_of(cell)]
