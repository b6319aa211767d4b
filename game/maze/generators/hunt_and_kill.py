"""Hunt and kill: dig at random until stuck, then hunt for the first fresh room beside the maze."""

from game.maze.generators.site import FRESH, JOINED, SHUFFLES, Shuffles, Site, Work
from game.maze.tiles import FLOOR


def carve(site: Site) -> Work:
    rooms = site.fresh_rooms()
    rooms[site.first], site.flat[2 * site.first] = JOINED, FLOOR
    room = hunted = site.first
    left = site.count - 1
    while left:
        dice = site.dice.handful(left)
        room, hunted = site.runnable(prowl)(site.flat, rooms, site.shuffles, room, hunted, dice)
        left -= len(dice)
        yield 1 - left / site.count


def prowl(
    tiles: memoryview, rooms: memoryview, shuffles: Shuffles, room: int, hunted: int, dice: memoryview
) -> tuple[int, int]:
    """The maze begins at the top left, so the first fresh room always touches it.

    Each hunt can therefore go on from where the last one ended, and all of them make one pass.
    """
    for die in dice:
        strides = shuffles[die % SHUFFLES]
        for stride in strides:
            ahead = room + stride
            if rooms[ahead] == FRESH:
                break
        else:
            while rooms[hunted] != FRESH:
                hunted += 1
            ahead = hunted
            for stride in strides:
                room = ahead + stride
                if rooms[room] == JOINED:
                    break
        rooms[ahead] = JOINED
        tiles[room + ahead] = tiles[ahead + ahead] = FLOOR
        room = ahead
    return room, hunted
