"""A level as the text of a level file."""

import numpy as np

from game.files.header import header_text
from game.maze.level import Level


def level_text(level: Level) -> str:
    """The header, a blank line and the grid. `S` takes the place of whatever the start stands on."""
    return f"{header_text(level)}\n{_grid(level)}"


def _grid(level: Level) -> str:
    symbols = np.full((level.rows, level.cols + 1), ord("\n"), np.uint8)
    symbols[:, :-1] = level.tiles
    symbols[level.start] = ord("S")
    return str(symbols.data, "ascii")
