"""The ground that a generator works on: rooms at the odd rows and columns, with walls between."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from game.maze import compiled
from game.maze.generators.dice import Dice, Rolls
from game.maze.grid import Cell
from game.maze.tiles import WALL

Work = Iterator[float]  # It pauses now and then to say what share of it is done.
Shuffles = tuple[tuple[int, ...], ...]

OUTSIDE, FRESH, JOINED = range(3)  # What is known of a room.
SHUFFLES = 24  # The orders in which four neighbours can be tried.


class Site:
    """A room is one integer. Its neighbours are 1 and `width` away.

    Rooms are numbered so that `flat[a + b]` is the tile halfway between rooms a and b: the wall
    between two neighbours, or, for `flat[a + a]`, the room itself. The numbers that this leaves
    unused are OUTSIDE, and surround the rooms, so no generator needs to test for the edge.
    """

    def __init__(self, width: int, height: int, dice: Dice, loops: float) -> None:
        self.dice = dice
        self.loops = loops
        self.is_compiled = False
        self.width = width
        self.rows, self.cols = (height - 1) // 2, (width - 1) // 2
        self.count = self.rows * self.cols
        self.first = self.room(0, 0)
        self.last = self.room(self.rows - 1, self.cols - 1)
        self.strides = (1, width, -1, -width)
        self.shuffles: Shuffles = tuple(permutations(self.strides))

        padded = np.full(width - 1 + height * width, WALL, np.uint8)
        self.flat = padded.data
        self.tiles = padded[width - 1 :].reshape(height, width)
        # All but the outer wall; and the spare row or column of an even side, which waits till last.
        self.inside = self.tiles[1 : 2 * self.rows, 1 : 2 * self.cols]
        self.start, self.goal = Cell(1, 1), Cell(2 * self.rows - 1, 2 * self.cols - 1)
        self.stack = np.empty(0, np.int32)

    def runnable(self, function: compiled.Function) -> compiled.Function:
        return compiled.machine_code(function) if self.is_compiled else function

    def room(self, row: int, col: int) -> int:
        return (row + 1) * self.width + col

    def fresh_rooms(self) -> memoryview:
        rooms = np.full((self.rows + 2, self.width), OUTSIDE, np.uint8)
        rooms[1:-1, : self.cols] = FRESH
        return rooms.reshape(-1).data

    def bands(self) -> Iterator[tuple[int, int, Rolls]]:
        """Some rows of rooms at a time: the first, the one after the last, and a die for each room."""
        top = 0
        while top < self.rows:
            rows = min(max(1, self.dice.allowance // self.cols), self.rows - top)
            yield top, top + rows, self.dice.roll(rows * self.cols).reshape(rows, self.cols)
            top += rows


def share(work: Work, begin: float, end: float) -> Work:
    """The work as one part of a longer job."""
    return (begin + (end - begin) * done for done in work)
