"""All the ground that a player can get to, and a shortest path, worked out a slice at a time."""

from collections.abc import Iterator

import numpy as np

from game.maze import compiled
from game.maze.board import Board
from game.maze.fixed_board import FixedBoard
from game.maze.level import Level
from game.maze.moves import States
from game.maze.search.base import STEPS_AT_A_TIME
from game.maze.search.frontiers import QueueSearch
from game.maze.tiles import PORTALS, WALL, Mask

SLICE = 500  # Steps of a search. The work pauses after each, and after each pass over the grid.
CELLS_TO_A_STEP = 100  # How much quicker numpy is than a search, roughly.

Effort = Iterator[int]  # Yields what it has spent since it last did, in steps.


class Reach:
    """`explore` fills it in. A goal ends the level, so nothing beyond one is within reach."""

    def __init__(self) -> None:
        self.board: Board | None = None
        self.path: States = np.empty(0, np.int32)
        self.unreached: Mask | None = None

    def explore(self, level: Level, at_a_time: int = SLICE, is_compiled: bool = False) -> Effort:
        self.board = board = FixedBoard(level)
        yield (whole := board.size // CELLS_TO_A_STEP)
        search = QueueSearch(board, board.start, level.order, is_compiled)
        reached = np.zeros(level.tiles.shape, np.bool_)
        yield whole
        # The search stops at the first goal. It is then made to spread on, until nothing is left.
        while not search.done or search.takes < search.puts:
            before = search.takes
            (search.spread if search.done else search.advance)(at_a_time)
            reached[tuple(board.cells(search.entries[before : search.takes]).T)] = True
            yield at_a_time
        self.path = search.path()
        reached |= board.slid_over()
        for twins in filter(None, map(level.find, PORTALS)):
            reached[twins[0]] = reached[twins[1]] = reached[twins[0]] or reached[twins[1]]
        self.unreached = ~reached & (level.tiles != WALL)
        yield whole


def out_of_reach(level: Level) -> Mask:
    """All at once."""
    reach = Reach()
    for _ in reach.explore(level, STEPS_AT_A_TIME, compiled.is_worthwhile(level.tiles.size)):
        pass
    assert reach.unreached is not None
    return reach.unreached
