"""Making a puzzle: change a board a little at a time, and keep each change that makes it better.

It draws only on `Random.random`, which Python keeps the same between versions, and it counts its work in
states and not in seconds. So a seed gives the same puzzle on every computer.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.masks import flood
from game.maze.puzzle.measure import Measures, TooManyStatesError
from game.maze.tiles import FLOOR, GOAL, ICE, PEG, WALL

Thing = TypeVar("Thing")
Judge = Callable[[Measures], float]

WORST = -1e9
PATIENCE = 150  # Changes in a row that bring nothing, after which it begins afresh.


class Grade(NamedTuple):
    rows: int  # Inside the outer wall.
    cols: int
    pegs: int
    ice: int
    bits: int  # What it aims for; see `Measures.bits`.


GRADES = (
    Grade(5, 5, 3, 0, 3),
    Grade(5, 6, 4, 0, 4),
    Grade(5, 7, 4, 0, 5),
    Grade(6, 6, 3, 16, 7),
    Grade(6, 7, 5, 0, 7),
    Grade(6, 7, 4, 18, 10),
    Grade(6, 8, 6, 0, 9),
)
MOST_STATES = 500
TRIES_TO_A_BIT = 200  # It asks for less as it goes on, so that nobody waits long.


def pick(things: Sequence[Thing], chance: Random) -> Thing:
    return things[int(chance.random() * len(things))]


def scattered(rows: int, cols: int, things: bytes, chance: Random) -> Level:
    """A walled room with those tiles, a start and a goal strewn about it."""
    cells = sorted(
        (Cell(row + 1, col + 1) for row in range(rows) for col in range(cols)), key=lambda _: chance.random()
    )
    tiles = np.pad(np.full((rows, cols), FLOOR, np.uint8), 1, constant_values=WALL)
    for cell, tile in zip(cells[1:], (GOAL, *things), strict=False):
        tiles[cell] = tile
    return Level(tiles, cells[0], thread="solid")


def changed(level: Level, chance: Random) -> Level:
    """With two cells swapped, or a wall built or knocked down."""
    inside = [Cell(row, col) for row in range(1, level.rows - 1) for col in range(1, level.cols - 1)]
    tiles, one = level.tiles.copy(), pick(inside, chance)
    if one != level.start and tiles[one] in (WALL, FLOOR) and chance.random() < 0.5:
        tiles[one] = WALL + FLOOR - tiles[one]
        return replace(level, tiles=tiles)
    other = pick([cell for cell in inside if tiles[cell] != tiles[one] or cell == level.start], chance)
    tiles[one], tiles[other] = tiles[other], tiles[one]
    return replace(level, tiles=tiles, start={one: other, other: one}.get(level.start, level.start))


def climb(
    begin: Callable[[], Level], judge: Judge, chance: Random, most_states: int, patience: int = PATIENCE
) -> Iterator[tuple[float, Level]]:
    """For ever: the best board since it last began afresh, with its score, after each board that it tries."""
    while True:
        best, level, waited = WORST, begin(), 0
        while waited < patience:
            tried = begin() if best == WORST else changed(level, chance)
            score = score_of(tried, judge, most_states)
            waited = 0 if score > best else waited + 1
            if score >= best:
                best, level = score, tried
            yield best, level


def score_of(level: Level, judge: Judge, most_states: int) -> float:
    try:
        measures = Measures(level, most_states)
    except TooManyStatesError:
        return WORST
    return judge(measures) if measures.wins else WORST


def make_puzzle(seed: int, difficulty: int) -> Level:
    """`difficulty` is from 1 to 7. It can be won, but not by always heading for the nearest peg."""
    grade, chance = GRADES[difficulty - 1], Random(f"puzzle {seed} {difficulty}")
    walls = (grade.rows * grade.cols - grade.ice) * 3 // 10
    things = bytes([PEG] * grade.pegs + [ICE] * grade.ice + [WALL] * walls)

    def judge(measures: Measures) -> float:
        return measures.bits - 2 * measures.greedy_wins - max(0, len(measures.wins) - 6) / 20

    def is_good_enough(score: float, level: Level, tries: int) -> bool:
        least = max(grade.bits - tries / TRIES_TO_A_BIT, GRADES[0].bits)
        return score >= least and not Measures(level, MOST_STATES).greedy_wins

    boards = climb(lambda: scattered(grade.rows, grade.cols, things, chance), judge, chance, MOST_STATES)
    level = next(level for tries, (score, level) in enumerate(boards) if is_good_enough(score, level, tries))
    return replace(
        _without_sealed_cells(level),
        title=f"Puzzle {seed}, difficulty {difficulty}",
        look="aurora" if grade.ice else "wool",
    )


def _without_sealed_cells(level: Level) -> Level:
    return replace(
        level, tiles=np.where(flood(level.tiles != WALL, [level.start]), level.tiles, np.uint8(WALL))
    )
