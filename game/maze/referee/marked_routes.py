"""The shortest path that keeps to the marks of a drawing, on a board that never changes."""

from array import array
from typing import NamedTuple

import numpy as np

from game.maze.arrays import empty_record
from game.maze.grid import Cell
from game.maze.moves import State
from game.maze.referee.exits import Exits
from game.maze.referee.packed_masks import Banded, bands
from game.maze.referee.recordings import Column
from game.maze.search.algorithms import MARKED, Space, breadth_first, retrace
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
    marks[board.start] |= MARKED
    queue, came_from = (empty_record(board.size).data for _ in range(2))
    queue[0], came_from[0] = board.start, -1
    space = Space(_KeepingToMarks(exits), exits.strides, exits.marks)
    taken, _, is_whole = breadth_first(space, queue, came_from, 0, 1, 2 * board.size)
    exits.clear_all()
    # The path is written over the queue. It is filled from the end, so never over an entry still to be read.
    _, length = retrace(queue, came_from, queue[:0], taken - 1, queue[:taken])
    del came_from
    path = array("i")
    path.frombytes(queue[taken - length : taken].cast("B"))
    return path, is_whole
