"""The shortest path that keeps to the marks of a drawing, on a board that never changes."""

import numpy as np

from game.maze.grid import Cell
from game.maze.moves import State
from game.maze.referee.exits import STATUS, Exits
from game.maze.referee.packed_masks import Banded, bands
from game.maze.referee.packed_paths import PackedPath
from game.maze.referee.rings import queue_path
from game.maze.rules import Terrain
from game.maze.search.algorithms import ASK

BARRED = 2  # A status, for as long as the search lasts.


def shortest_within(exits: Exits, barred: Banded) -> PackedPath:
    """To a goal, or else as far as the marks lead."""
    board, level, marks = exits.board, exits.level, exits.marks
    terrain = exits.rules if isinstance(exits.rules, Terrain) else None
    view = np.frombuffer(marks, np.uint8)
    for rows in bands(level.rows):
        for row, each in enumerate(barred(rows) * np.uint8(BARRED), rows.start):
            for first in board.states_at(Cell(row, 0)):
                view[first : first + level.cols] |= each

    def move(state: State, way: int, stride: int) -> State:
        """The marks tell a search only of the cell where a slide ends."""
        ahead = state + stride
        while terrain and marks[ahead] & (ASK | BARRED) == ASK and terrain.slides_over(ahead, way):
            ahead += stride
        return state if marks[ahead] & STATUS == BARRED else exits.end_of(state, way, stride)

    return queue_path(exits, exits.strides, move)
