"""Wilson's algorithm: wander from a fresh room until the maze is met, then dig the walk, less its loops.

Every perfect maze of the size is equally likely.
"""

from game.maze.generators.site import FRESH, JOINED, OUTSIDE, Site, Work
from game.maze.tiles import FLOOR

USUAL_STEPS_A_ROOM = 8


def carve(site: Site) -> Work:
    rooms = site.fresh_rooms()
    exits = memoryview(bytearray(len(rooms)))
    middle = site.room(site.rows // 2, site.cols // 2)  # Any room would do. This one is soonest met.
    rooms[middle], site.flat[2 * middle] = JOINED, FLOOR
    walk = site.first, site.first, False, site.count - 1
    steps = 0
    while left := walk[-1]:
        dice = site.dice.handful(USUAL_STEPS_A_ROOM * site.count)
        walk = site.runnable(wander)(site.flat, rooms, exits, site.strides, *walk, dice)
        steps += len(dice)
        # The first walks are long and dig little, so the time spent counts as progress too.
        yield 1 - left / (site.count + steps / USUAL_STEPS_A_ROOM)


def wander(
    tiles: memoryview,
    rooms: memoryview,
    exits: memoryview,
    strides: tuple[int, ...],
    origin: int,
    room: int,
    digging: bool,
    left: int,
    dice: memoryview,
) -> tuple[int, int, bool, int]:
    """Each room keeps only the way by which it was last left, and so the walk's loops erase themselves."""
    for die in dice:
        if digging:
            ahead = room + strides[exits[room]]
            tiles[room + room] = tiles[room + ahead] = FLOOR
            rooms[room] = JOINED
            room = ahead
            left -= 1
            if not left:
                break
            if rooms[room] == JOINED:
                while rooms[origin] != FRESH:
                    origin += 1
                room, digging = origin, False
        else:
            way = exits[room] = die & 3
            ahead = room + strides[way]
            if rooms[ahead] == JOINED:
                room, digging = origin, True
            elif rooms[ahead] != OUTSIDE:
                room = ahead
    return origin, room, digging, left
