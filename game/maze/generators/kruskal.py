"""Kruskal's algorithm: take the walls in random order, and remove each that parts two groups of rooms."""

import numpy as np

from game.maze.generators.site import Site, Work
from game.maze.tiles import FLOOR

LISTING_SPEED = 64  # How many walls can be listed in the time that it takes to try one.


def carve(site: Site) -> Work:
    # A wall is twice the room to its west, or one more than twice the room to its north.
    walls = np.empty(2 * site.count, np.int32)
    leaders = np.empty((site.rows + 1, site.width), np.int32)
    top_row = 2 * np.arange(site.first, site.first + site.cols, dtype=np.int32)
    east_then_south = np.concatenate((top_row[:-1], top_row + 1))
    for row, listed in enumerate(walls[: site.rows * len(east_then_south)].reshape(site.rows, -1)):
        listed[:] = east_then_south + 2 * row * site.width
        leaders[row + 1] = 0
        site.dice.budget -= len(listed) // LISTING_SPEED
        yield 0
    left = total = site.rows * len(east_then_south) - site.cols  # The last row has none to its south.
    while left:
        dice = site.dice.handful(left)
        left = site.runnable(merge)(site.flat, site.width, leaders.reshape(-1).data, walls.data, left, dice)
        yield 1 - left / total


def merge(
    tiles: memoryview, width: int, leaders: memoryview, walls: memoryview, left: int, dice: memoryview
) -> int:
    """Each room points towards the leader of its group. A leader holds minus its number of followers."""
    for die in dice:  # Drawing all the walls first lets the processor fetch many from memory at once.
        pick = die % left
        left -= 1
        walls[pick], walls[left] = walls[left], walls[pick]
    for place in range(left + len(dice) - 1, left - 1, -1):
        wall = walls[place]
        room = big = wall >> 1
        beyond = small = room + (width if wall & 1 else 1)
        while leaders[big] > 0:
            big = leaders[big]
        while leaders[small] > 0:
            small = leaders[small]
        if big != small:
            if leaders[small] < leaders[big]:  # The smaller group follows, which keeps the chains short.
                big, small = small, big
            leaders[big] += leaders[small] - 1
            leaders[small] = big
            tiles[room + room] = tiles[room + beyond] = tiles[beyond + beyond] = FLOOR
        if room != big:  # Next time, each will find its leader at once.
            leaders[room] = big
        if beyond != big:
            leaders[beyond] = big
    return left
