"""The kinds of cell on which a piece of a place is laid.

A cell's code has a bit for each fact about it. A `Spot` says yes or no to every code, so spots combine
with `&`, `|` and `~`, and finding them all in a maze is one look-up.
"""

import numpy as np
from numpy.typing import NDArray

from game.maze import tiles
from game.maze.tiles import Tiles
from game.view.maze.looks import VOID

Spot = NDArray[np.bool_]


_CODES = np.arange(1 << 12)
WALL_NW, WALL_N, WALL_NE, WALL_W, WALL, WALL_E, WALL_SW, WALL_S, WALL_SE, OPEN, ICE, ODD = (
    _CODES >> bit & 1 > 0 for bit in range(12)
)
_KINDS = np.full(256, 1 << 9, np.int16)
_KINDS[[tiles.WALL, VOID, tiles.ICE]] = 0, 0, 3 << 9
_LINKS = np.sum([WALL_E, WALL_S, WALL_W, WALL_N], axis=0)

# Where a wall leaves a gap beside a cell, by how far right and down it lies.
GAPS = {
    (0, -1): WALL_N,
    (-1, 0): WALL_W,
    (1, 0): WALL_E,
    (0, 1): WALL_S,
    (-1, -1): WALL_NW & (WALL_N == WALL_W),
    (1, -1): WALL_NE & (WALL_N == WALL_E),
    (-1, 1): WALL_SW & (WALL_S == WALL_W),
    (1, 1): WALL_SE & (WALL_S == WALL_E),
}

FLOOR = OPEN & ~ICE

# Pieces for these reach from this cell's centre to that of the next one east, south, or both.
ACROSS, DOWN = WALL & WALL_E, WALL & WALL_S
BLOCK = ACROSS & DOWN & WALL_SE
# Walls that touch only at a corner.
FALLING, RISING = WALL & WALL_SE & ~WALL_E & ~WALL_S, WALL & WALL_SW & ~WALL_W & ~WALL_S

PILLAR, END = WALL & (_LINKS == 0), WALL & (_LINKS == 1)
IN_ROW, IN_COLUMN = ACROSS & WALL_W & (_LINKS == 2), DOWN & WALL_N & (_LINKS == 2)
JUNCTION = WALL & (_LINKS >= 2) & ~IN_ROW & ~IN_COLUMN  # Corners too.
FRONT = WALL & ~WALL_S  # Its south face shows.


def codes(cells: Tiles, parity: int) -> NDArray[np.int16]:
    """For all but the outermost cells. `parity` is 1 if the first cell's row plus its column is odd."""
    walls = (cells == tiles.WALL).astype(np.int16)
    threes = walls[:, :-2] | walls[:, 1:-1] << 1 | walls[:, 2:] << 2
    found: NDArray[np.int16] = threes[:-2] | threes[1:-1] << 3 | threes[2:] << 6 | _KINDS[cells[1:-1, 1:-1]]
    found[::2, 1 - parity :: 2] |= 1 << 11
    found[1::2, parity::2] |= 1 << 11
    return found
