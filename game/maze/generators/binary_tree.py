"""Binary tree: every room opens either to the north or to the west."""

import numpy as np

from game.maze.generators.site import Site, Work
from game.maze.tiles import FLOOR, WALL


def carve(site: Site) -> Work:
    floor, wall = np.uint8(FLOOR), np.uint8(WALL)
    for top, bottom, dice in site.bands():
        north = dice & 1 == 1
        north[:, 0] = True
        if top == 0:
            north[0] = False
        band = site.tiles[2 * top : 2 * bottom, : 2 * site.cols]
        band[1::2, 1::2] = floor
        band[0::2, 1::2] = np.where(north, floor, wall)
        band[1::2, 2::2] = np.where(north[:, 1:], wall, floor)
        yield bottom / site.rows
