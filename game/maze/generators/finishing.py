"""What is done to a maze once it is carved: adding loops, and stretching it to an even size."""

import numpy as np
from numpy.typing import NDArray

from game.maze.generators.dice import happens
from game.maze.generators.site import Site, Work
from game.maze.grid import Cell
from game.maze.tiles import FLOOR, WALL, Tiles


def open_dead_ends(site: Site) -> Work:
    """Each dead end, with the chance `site.loops`, is broken through to one more neighbour."""
    site.dice.renew()
    if not site.loops:
        return
    flat, strides = np.asarray(site.flat), np.array(site.strides)
    for row in range(site.rows):
        rolls = site.dice.roll(site.cols)
        rooms = 2 * (site.room(row, 0) + np.arange(site.cols))
        east, south, west, north = walled = flat[strides[:, np.newaxis] + rooms] == WALL
        chosen = (walled.sum(axis=0) == 3) & happens(rolls, site.loops)
        east[-1] = west[0] = False  # The outer wall stays whole.
        north &= row > 0
        south &= row < site.rows - 1
        cols = np.flatnonzero(chosen & walled.any(axis=0))
        ranks = walled[:, cols].cumsum(axis=0)
        ways = (ranks > rolls[cols] % ranks[-1]).argmax(axis=0)
        flat[rooms[cols] + strides[ways]] = FLOOR
        yield (row + 1) / site.rows


def stretch(site: Site, notched: bool) -> None:
    """Use up the spare line of an even side, by making the last inner line of walls two tiles deep.

    Passages through that line only grow longer, so a perfect maze stays perfect. Its walls would be
    twice as thick as the rest, so each gets a notch: a dead end, which loops may open like any other.
    """
    height, width = site.tiles.shape
    rows, cols = (_lines(rooms, side) for rooms, side in ((site.rows, height), (site.cols, width)))
    sides = [side for side in ((site.tiles, rows), (site.tiles.T, cols)) if side[0].shape[1] % 2 == 0]
    for tiles, _ in sides:
        tiles[:, -3:] = tiles[:, -4:-1].copy()
    for tiles, lines in sides if notched else ():
        _notch(tiles, lines)
        tiles[lines[happens(site.dice.roll(len(lines)), site.loops)], -4:-2] = FLOOR
    site.start, site.goal = (Cell(int(rows[r // 2]), int(cols[c // 2])) for r, c in (site.start, site.goal))


def _lines(rooms: int, side: int) -> NDArray[np.intp]:
    """Where the lines of rooms lie after stretching."""
    return np.append(np.arange(1, 2 * rooms - 1, 2), side - 2)


def _notch(tiles: Tiles, rows: NDArray[np.intp]) -> None:
    """Cut from the side that has fewer passages along the wall, where it looks like a corridor's end."""
    west, east = (np.count_nonzero(tiles[[rows - 1, rows + 1], col] == FLOOR, axis=0) for col in (-5, -2))
    tiles[rows, np.where(west < east, -4, -3)] = FLOOR
