"""The shortest path that keeps to the marks of a drawing, on a board that never changes."""

import numpy as np

from game.maze.grid import Cell
from game.maze.moves import State
from game.maze.referee.exits import STATUS, Exits
from game.maze.referee.packed_masks import Banded, bands
from game.maze.referee.packed_paths import PackedPath
from game.maze.referee.rings import queue_path
from game.maze.rules import Terrain
from game.maze.tiles import ICE

BARRED = 2  # A status, for as long as the search lasts.


def shortest_within(exits: Exits, barred: Banded) -> PackedPath:
    """To a goal, or else as far as the marks lead."""
    board, level, marks = exits.board, exits.level, exits.marks
    view = np.frombuffer(marks, np.uint8)
    for rows in bands(level.rows):
        for row, each in enumerate(barred(rows) * np.uint8(BARRED), rows.start):
            for first in board.states_at(Cell(row, 0)):
                view[first : first + level.cols] |= each

    if not isinstance(exits.rules, Terrain):
        return queue_path(exits, exits.strides, exits.end_of)
    tiles, area, end_of = exits.rules.tiles, exits.rules.area, exits.end_of

    def move(state: State, way: int, stride: int) -> State:
        """The marks tell a search only of the cell where a slide ends."""
        end, ahead = end_of(state, way, stride), state + stride
        if marks[end] & STATUS:
            return end  # The search will pass it over, however it is reached.
        while marks[ahead] & STATUS != BARRED:
            if tiles[ahead % area] != ICE:  # `slides_over` would cost a call for each cell.
                return end
            ahead += stride
        return state

    return queue_path(exits, exits.strides, move)
