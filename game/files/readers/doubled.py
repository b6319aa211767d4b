"""A walled maze that is drawn two characters to a cell, so as to look square in a terminal."""

import numpy as np

from game.files.readers.border import OPEN_FIELD, is_walled
from game.files.readers.cells import without_unused
from game.files.readers.level_format import is_level
from game.files.readers.sheet import Sheet
from game.maze.grid import Cell
from game.maze.masks import bands_of


def halved(sheet: Sheet) -> Sheet:
    """A level is always as it is drawn, and so is a maze whose rows are doubled too."""
    cells, wall = sheet.cells, sheet.symbol_at(Cell(0, 0))
    masks = (band == cells[0, 0] for band in bands_of(cells))
    if not all(np.array_equal(each[:, ::2], each[:, 1::2]) for each in masks):
        return sheet
    walls = sheet.mask([wall])
    is_maze = min(walls[:, ::2].shape) > 4 and is_walled(walls) and walls[1:-1, 2:-2].mean() < OPEN_FIELD
    if not is_maze or wall.isdigit() or is_level(sheet) or np.array_equal(walls[::2], walls[1::2]):
        return sheet
    left, right, counts = cells[:, ::2], cells[:, 1::2], np.array(sheet.counts, np.int32)
    rarer = np.where(counts[left] <= counts[right], left, right)  # A marker may have floor beside it.
    symbols = [2 * each if each == wall else each for each in sheet.symbols]
    return without_unused(Sheet(symbols, rarer, sheet.kind, lambda at: sheet.place(Cell(at.row, 2 * at.col))))
