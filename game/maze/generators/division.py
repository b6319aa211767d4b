"""Division: wall an open chamber into two, leave one gap, and do the same to each half."""

import numpy as np
from numpy.typing import NDArray

from game.maze.generators.dice import Rolls
from game.maze.generators.site import Site, Work
from game.maze.tiles import FLOOR, WALL

Chambers = NDArray[np.int32]  # A row for each: its top left room, its rows and its columns.

USUAL_WALLS_A_ROOM = 0.42  # Only to tell the progress by.


def carve(site: Site) -> Work:
    """Chambers wait in a queue, so that many can be divided at once. One that is a room wide is finished."""
    site.inside[:] = FLOOR
    queue = np.empty((site.count, 3), np.int32)
    queue[0] = site.first, site.rows, site.cols
    head, tail = 0, 1
    while head < tail:
        count = min(site.dice.allowance, tail - head)
        halves = _divide(site, queue[head : head + count], site.dice.roll(count))
        halves = halves[(halves[:, 1] > 1) & (halves[:, 2] > 1)]
        queue[tail : tail + len(halves)] = halves
        head, tail = head + count, tail + len(halves)
        yield min(head / (USUAL_WALLS_A_ROOM * site.count), 1)


def _divide(site: Site, chambers: Chambers, dice: Rolls) -> Chambers:
    """Build a wall across the longer side of each chamber, and return the two halves of each."""
    corner, rows, cols = chambers.T
    level = (rows > cols) | ((rows == cols) & (dice & 1 == 1))
    depth, length = np.maximum(rows, cols), np.minimum(rows, cols)
    across, along = np.where(level, site.width, 1), np.where(level, 1, site.width)
    near, gap = 1 + (dice >> 1 & 0xFFFF) % (depth - 1), (dice >> 17) % length

    tiles, begin, span = np.asarray(site.flat), 2 * (corner + near * across) - across, 2 * length - 1
    earlier = np.cumsum(span) - span  # The tiles of all the walls are counted in one row.
    tiles[np.repeat(begin - earlier * along, span) + np.arange(span.sum()) * np.repeat(along, span)] = WALL
    tiles[begin + 2 * gap * along] = FLOOR

    first = corner, np.where(level, near, rows), np.where(level, cols, near)
    second = corner + near * across, rows - level * near, cols - ~level * near
    return np.stack((*first, *second), axis=-1).astype(np.int32).reshape(-1, 3)
