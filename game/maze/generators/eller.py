"""Eller's algorithm: a row at a time, remembering only which rooms of this row are already connected."""

import numpy as np

from game.maze.generators.site import Site, Work
from game.maze.tiles import FLOOR

GO_EAST, STOP_HERE = 1, 2  # Two coins in one die.


def carve(site: Site) -> Work:
    before, after = np.arange(site.cols).data, np.arange(site.cols).data
    done = 0
    while done < site.count:
        dice = site.dice.handful(site.count - done)
        done = site.runnable(weave)(site.flat, site.width, site.rows, before, after, done, dice)
        yield done / site.count


def weave(
    tiles: memoryview,
    width: int,
    rows: int,
    before: memoryview,
    after: memoryview,
    done: int,
    dice: memoryview,
) -> int:
    """The connected rooms of a row form a ring, linked from left to right by `before` and `after`.

    Passages never cross, so two neighbours are connected only if one follows the other in a ring.
    """
    cols = len(after)
    row, col = divmod(done, cols)
    for die in dice:
        room, east, last_row = (row + 1) * width + col, col + 1, row == rows - 1
        tiles[room + room] = FLOOR
        if east < cols and after[col] != east and (last_row or die & GO_EAST):
            tiles[room + room + 1] = FLOOR
            after[before[east]], before[after[col]] = after[col], before[east]
            after[col], before[east] = east, col
        if after[col] != col and die & STOP_HERE:  # Another room of its ring is left to carry on down.
            after[before[col]], before[after[col]] = after[col], before[col]
            after[col] = before[col] = col
        elif not last_row:
            tiles[room + room + width] = FLOOR
        row, col = (row, east) if east < cols else (row + 1, 0)
    return done + len(dice)
