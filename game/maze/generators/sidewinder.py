"""Sidewinder: cut each row into runs of random length, and open one room of each run to the north."""

import numpy as np

from game.maze.generators.site import Site, Work
from game.maze.tiles import FLOOR, WALL


def carve(site: Site) -> Work:
    for top, bottom, dice in site.bands():
        ends_run = dice & 1 == 1
        ends_run[:, -1] = True
        band = site.tiles[2 * top : 2 * bottom, 1 : 2 * site.cols + 1]
        band[1::2, 0::2] = FLOOR
        band[1::2, 1::2] = np.where(ends_run, np.uint8(WALL), np.uint8(FLOOR))
        ends = np.flatnonzero(ends_run)
        chosen = ends - (dice.reshape(-1)[ends] >> 1) % np.diff(ends, prepend=-1)
        band[0::2, 0::2][np.divmod(chosen, site.cols)] = FLOOR
        if top == 0:  # The first row has nothing to its north, so it is one long run.
            band[0], band[1, :-1] = WALL, FLOOR
        yield bottom / site.rows
