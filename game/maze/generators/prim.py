"""Prim's algorithm: the maze grows outwards, by a random room of its frontier at a time."""

import numpy as np

from game.maze.generators.site import FRESH, JOINED, SHUFFLES, Shuffles, Site, Work
from game.maze.tiles import FLOOR

ON_FRONTIER = JOINED + 1


def carve(site: Site) -> Work:
    rooms, frontier = site.fresh_rooms(), np.empty(site.count, np.int32).data
    frontier[0] = site.room(site.rows // 2, site.cols // 2)
    waiting, left = 1, site.count
    while left:
        dice = site.dice.handful(left)
        waiting = site.runnable(grow)(site.flat, rooms, site.shuffles, frontier, waiting, dice)
        left -= len(dice)
        yield 1 - left / site.count


def grow(
    tiles: memoryview,
    rooms: memoryview,
    shuffles: Shuffles,
    frontier: memoryview,
    waiting: int,
    dice: memoryview,
) -> int:
    """Join a room of the frontier to one neighbour in the maze. Its fresh neighbours take its place."""
    for die in dice:
        pick = die // SHUFFLES % waiting
        room = parent = frontier[pick]
        waiting -= 1
        frontier[pick] = frontier[waiting]
        for stride in shuffles[die % SHUFFLES]:
            beside = room + stride
            if rooms[beside] == JOINED:
                parent = beside
            elif rooms[beside] == FRESH:
                rooms[beside] = ON_FRONTIER
                frontier[waiting] = beside
                waiting += 1
        rooms[room] = JOINED
        tiles[room + parent] = tiles[room + room] = FLOOR
    return waiting
