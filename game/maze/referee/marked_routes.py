"""The shortest path that keeps to the marks of a drawing, on a board that never changes."""

from typing import NamedTuple

import numpy as np

from game.maze.grid import Cell
from game.maze.moves import State
from game.maze.referee.exits import Exits
from game.maze.referee.own_searches import by_queue
from game.maze.referee.packed_masks import Banded, bands
from game.maze.referee.recordings import Column
from game.maze.search.algorithms import MARKED, Space
from game.maze.tiles import ICE

BARRED, SLIPPERY = 4, 8  # Flags in the marks, for as long as the search lasts.


class _KeepingToMarks(NamedTuple):
    """The marks tell a search only of the cell where a slide ends."""

    exits: Exits

    def move(self, state: State, way: int, stride: int) -> State:
        marks, ahead = self.exits.marks, state + stride
        while marks[ahead] & (BARRED | SLIPPERY) == SLIPPERY:
            ahead += stride
        return state if marks[ahead] & BARRED else self.exits.end_of(state, way, stride)

    def is_hopeless(self, state: State) -> bool:
        return False


def shortest_within(exits: Exits, barred: Banded) -> tuple[Column, bool]:
    """To a goal, and True; or else as far as the marks lead."""
    board, level, marks = exits.board, exits.level, np.frombuffer(exits.marks, np.uint8)
    for rows in bands(level.rows):
        flags = barred(rows) * np.uint8(BARRED | MARKED) | (level.tiles[rows] == ICE) * np.uint8(SLIPPERY)
        for row, each in enumerate(flags, rows.start):
            for first in board.states_at(Cell(row, 0)):
                marks[first : first + level.cols] |= each
    return by_queue(exits, Space(_KeepingToMarks(exits), exits.strides, exits.marks))
