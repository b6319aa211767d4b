"""Division: wall an open chamber into two, leave one gap, and do the same to each half."""

import numpy as np

from game.maze import compiled
from game.maze.generators.site import Site, Work
from game.maze.tiles import FLOOR, WALL


def carve(site: Site) -> Work:
    site.inside[:] = FLOOR
    # A stack of chambers, three numbers to each: its top left room, its rows and its columns.
    chambers = np.empty(3 * (site.rows + site.cols), np.int64)
    chambers[:3] = site.first, site.rows, site.cols
    top, finished = 0, 0
    while finished < site.count:
        dice = site.dice.handful(site.count)
        top, finished = compiled.run(divide, site.flat, site.width, chambers.data, top, finished, dice)
        yield finished / site.count


def divide(
    tiles: memoryview, width: int, chambers: memoryview, top: int, finished: int, dice: memoryview
) -> tuple[int, int]:
    """The wall goes across the chamber's longer side. A chamber one room wide is finished."""
    for die in dice:
        corner, rows, cols = chambers[top], chambers[top + 1], chambers[top + 2]
        if rows == 1 or cols == 1:
            finished += rows * cols
            top -= 3
            if top < 0:
                break
            continue
        level = rows > cols or (rows == cols and die & 1 == 1)
        depth, length, across, along = (rows, cols, width, 1) if level else (cols, rows, 1, width)
        near, gap = 1 + (die >> 1 & 0xFFFF) % (depth - 1), (die >> 17) % length
        begin = 2 * (corner + near * across) - across
        for place in range(begin, begin + (2 * length - 1) * along, along):
            tiles[place] = WALL
        tiles[begin + 2 * gap * along] = FLOOR
        side = 1 if level else 2
        chambers[top + 3], chambers[top + 4], chambers[top + 5] = corner, rows, cols
        chambers[top + 3 + side] = near
        chambers[top], chambers[top + side] = corner + near * across, depth - near
        top += 3
    return top, finished
