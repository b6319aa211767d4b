"""The mazes of a run: streets round blocks, with no dead end. Each follows from the seed and its number."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from game.maze.grid import FOUR_WAYS, Cell
from game.maze.level import Level
from game.maze.tiles import CHASER, FLOOR, GEM, GOAL, WALL, Tiles
from game.play.arcade import curve

Thing = TypeVar("Thing")
Street = list[Cell]  # The cells between two crossings.

PITCH = 4
MARGIN = 2  # The outer wall, with room in it for the goal.
CLOSED_SHARE = 0.16
GEM_SHARE = 0.08
VAULT_SHARE = 0.25
CALM = 4  # Cells round the player in which nobody is put to sleep.

# The ice keeps the player from turning, so the only way on is round the block and across the thread.
LESSON = """
#########################
#########################
#####.....###.$$$$$$$.###
#####.###.###.#######.###
#####.#$#.###$##$#$##$###
#####.###.###.#######.###
#SMM.~MM..###.#######.###
#####.#######M#######M###
#####.#######M#######M###
#####.$$$$$$.~.MMMM...###
#############.###########
#############..........G#
#########################
#########################
"""


class Maze(NamedTuple):
    number: int  # 0 is the lesson.
    level: Level
    streets: list[Street]  # Where sleepers may lie.
    lairs: list[Cell]  # The Minotaur's, if he is here.


def shuffled(things: Iterable[Thing], chance: Random) -> list[Thing]:
    """By `random()` alone: Python keeps only that the same between versions, and the daily run must be."""
    return sorted(things, key=lambda _: chance.random())


def lesson() -> Maze:
    rows = [row.replace("S", ".") for row in LESSON.split()]
    tiles = np.array([list(row.encode()) for row in rows], np.uint8)
    return Maze(0, Level(tiles, Cell(6, 1), lasso=curve.THREAD, look="neon"), [], [])


def build(seed: int, number: int, thread: int = curve.THREAD) -> Maze:
    """It begins on the side where the last one ended."""
    chance, (across, down) = Random(f"{seed} maze {number}"), curve.blocks(number)
    tiles = np.full((down * PITCH + 3, across * PITCH + 2 * MARGIN + 1), WALL, np.uint8)
    tiles[1:-1:PITCH, MARGIN:-MARGIN] = tiles[1:-1, MARGIN:-MARGIN:PITCH] = FLOOR
    crossings = [
        Cell(1 + row * PITCH, MARGIN + col * PITCH) for row in range(down + 1) for col in range(across + 1)
    ]
    streets = _close_some(tiles, crossings, chance)
    start = Cell(1 + PITCH * int(chance.random() * (down + 1)), MARGIN)
    goal = Cell(1 + PITCH * int(chance.random() * down) + PITCH // 2, tiles.shape[1] - MARGIN)
    if number % 2 == 0:
        start, goal = (Cell(cell.row, tiles.shape[1] - 1 - cell.col) for cell in (start, goal))
    tiles[goal] = GOAL
    streets = _lay_gems(tiles, streets, crossings, chance)
    for bed in beds(streets, curve.sleepers(number), start, chance):
        tiles[bed] = CHASER
    lairs = [crossings[index] for index in (0, across, -1 - across, -1)] if curve.has_minotaur(number) else []
    return Maze(number, Level(tiles, start, lasso=thread, look="marble" if lairs else "neon"), streets, lairs)


def _close_some(tiles: Tiles, crossings: list[Cell], chance: Random) -> list[Street]:
    """Join some blocks, alike on the left and the right. Returns the streets that stay open."""
    rows, cols = tiles.shape
    streets = [
        [Cell(row + down * step, col + right * step) for step in range(1, PITCH)]
        for row, col in crossings
        for down, right in ((0, 1), (1, 0))
        if Cell(row + down * PITCH, col + right * PITCH) in crossings
    ]
    inner = [each for each in streets if 1 < each[1].row < rows - 2 and MARGIN < each[1].col <= cols // 2]
    for street in shuffled(inner, chance)[: round(CLOSED_SHARE * len(streets))]:
        both = [*street, *(Cell(row, cols - 1 - col) for row, col in street)]
        before = tiles.copy()
        tiles[tuple(np.transpose(both))] = WALL
        if any(sum(tiles.item(cell.step(way)) == FLOOR for way in FOUR_WAYS) < 3 for cell in _ends(street)):
            tiles[:] = before
    return [street for street in streets if tiles[street[1]] == FLOOR]


def _ends(street: Street) -> list[Cell]:
    first, middle, last = street
    return [Cell(2 * end.row - middle.row, 2 * end.col - middle.col) for end in (first, last)]


def _lay_gems(tiles: Tiles, streets: list[Street], crossings: list[Cell], chance: Random) -> list[Street]:
    """Along some streets, and inside some blocks, where only a loop can get them.

    Returns the other streets.
    """
    streets = shuffled(streets, chance)
    count = round(GEM_SHARE * len(streets))
    for street in streets[:count]:
        tiles[tuple(np.transpose(street))] = GEM
    middles = [
        Cell(row + PITCH // 2, col + PITCH // 2)
        for row, col in crossings
        if Cell(row + PITCH, col + PITCH) in crossings
    ]
    for middle in shuffled(middles, chance)[: round(VAULT_SHARE * len(middles))]:
        tiles[middle] = GEM
    return streets[count:]


def beds(streets: list[Street], count: int, player: Cell, chance: Random) -> list[Cell]:
    """That many, a street at a time, and none near the player."""
    far = (
        street
        for street in streets
        if abs(street[1].row - player.row) + abs(street[1].col - player.col) > CALM
    )
    return [cell for street in shuffled(far, chance) for cell in street][:count]
