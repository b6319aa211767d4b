"""All the ground that a player can get to, and a shortest path, worked out a slice at a time."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.maze import compiled
from game.maze.board import Board
from game.maze.boards import new_board
from game.maze.fixed_board import FixedBoard
from game.maze.level import Level
from game.maze.moves import States
from game.maze.search.base import STEPS_AT_A_TIME
from game.maze.search.frontiers import QueueSearch
from game.maze.search.kinds import begin_search
from game.maze.tiles import FLOOR, ICE, PORTALS, WALL, Mask

SLICE = 500  # Steps of a search. The work pauses after each, and after each pass over the grid.
CELLS_TO_A_STEP = 100  # How much quicker numpy is than a search, roughly.

Effort = Iterator[int]  # Yields what it has spent since it last did, in steps.


class Reach:
    """`explore` fills it in. A goal ends the level, so nothing beyond one is within reach."""

    def __init__(self) -> None:
        self.board: Board | None = None
        self.path: States = np.empty(0, np.int32)
        self.unreached: Mask | None = None
        self.gave_up = False

    def explore(self, level: Level, at_a_time: int = SLICE, is_compiled: bool = False) -> Effort:
        if level.is_puzzle:
            return self._explore_puzzle(level, at_a_time)
        return self._explore_all(level, at_a_time, is_compiled)

    def _explore_puzzle(self, level: Level, at_a_time: int) -> Effort:
        """There are too many states to try, so only what no thread could reach counts as unreached."""
        yield from self._explore_all(_loosened(level), at_a_time, is_compiled=False)
        self.path, board = self.path[:0], new_board(level)
        for name in ("stack", "astar"):  # Any path is far quicker to find, and is shown meanwhile.
            search = begin_search(name, board, board.start, level.order)
            while not search.done:
                search.advance(at_a_time)
                yield at_a_time
            self.gave_up = search.gave_up
            if not search.solved:
                return
            self.board, self.path = board, board.adopt(board.start, search.board, search.path())

    def _explore_all(self, level: Level, at_a_time: int, is_compiled: bool) -> Effort:
        self.board = board = FixedBoard(level)
        board.notes_slides = True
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


def _loosened(level: Level) -> Level:
    """With every move that the puzzle could allow. A thread can stop a slide anywhere."""
    tiles = np.where(level.tiles == ICE, np.uint8(FLOOR), level.tiles) if level.thread else level.tiles
    return replace(level, tiles=tiles, thread=None, keys=None)


def out_of_reach(level: Level) -> Mask:
    """All at once."""
    reach = Reach()
    for _ in reach.explore(_loosened(level), STEPS_AT_A_TIME, compiled.is_worthwhile(level.tiles.size)):
        pass
    assert reach.unreached is not None
    return reach.unreached
