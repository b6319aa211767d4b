"""The kinds of cell on which a piece of a place is laid.

A cell's code has a bit for each fact about it. A `Spot` says yes or no to every code, so spots combine
with `&`, `|` and `~`, and finding them all in a maze is one look-up.
"""

import numpy as np
from numpy.typing import NDArray

from game.maze import tiles
from game.maze.tiles import Tiles

Spot = NDArray[np.bool_]

VOID = ord(" ")  # Floor that is sealed off, as round the outside of a level.

_NEIGHBOURS = ((0, 0), (0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (1, -1))
_CODES = np.arange(1 << 10)
WALL, WALL_E, WALL_S, WALL_SE, WALL_W, WALL_N, WALL_SW, OPEN, ICE, ODD = (
    _CODES >> bit & 1 > 0 for bit in range(10)
)
_LINKS = np.sum([WALL_E, WALL_S, WALL_W, WALL_N], axis=0)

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
    """For all but the outermost cells. `parity` is the first cell's row plus its column."""
    walls, inner = (cells == tiles.WALL).astype(np.int16), cells[1:-1, 1:-1]
    rows, cols = inner.shape
    found = (np.arange(parity, parity + rows, dtype=np.int16)[:, np.newaxis] + np.arange(cols) & 1) << 9
    found |= ((inner != tiles.WALL) & (inner != VOID)) << 7 | (inner == tiles.ICE) << 8
    for bit, (down, right) in enumerate(_NEIGHBOURS):
        found |= walls[1 + down : 1 + down + rows, 1 + right : 1 + right + cols] << bit
    return found.astype(np.int16)
