"""The backtracker: the robot's depth-first search, with a pickaxe and a die."""

import numpy as np

from game.maze.generators.site import FRESH, JOINED, SHUFFLES, Shuffles, Site, Work
from game.maze.tiles import FLOOR


def carve(site: Site) -> Work:
    rooms, stack = site.fresh_rooms(), np.empty(site.count, np.int32)
    stack[0], rooms[site.first], site.flat[2 * site.first] = site.first, JOINED, FLOOR
    depth = 1
    left = steps = 2 * site.count - 1  # Each room is pushed once and popped once.
    while left:
        dice = site.dice.handful(left)
        depth = site.runnable(dig)(site.flat, rooms, site.shuffles, stack.data, depth, dice)
        site.stack = stack[:depth]
        left -= len(dice)
        yield 1 - left / steps


def dig(
    tiles: memoryview, rooms: memoryview, shuffles: Shuffles, stack: memoryview, depth: int, dice: memoryview
) -> int:
    """Break through to any fresh neighbour of the top room and push it. If there is none, pop."""
    for die in dice:
        top = stack[depth - 1]
        for stride in shuffles[die % SHUFFLES]:
            ahead = top + stride
            if rooms[ahead] == FRESH:
                rooms[ahead] = JOINED
                tiles[top + ahead] = tiles[ahead + ahead] = FLOOR
                stack[depth] = ahead
                depth += 1
                break
        else:
            depth -= 1
    return depth
