"""All the ground that a player can get to, and a shortest path, worked out a slice at a time."""

from collections.abc import Iterator

import numpy as np

from game.maze import compiled
from game.maze.board import Board, States
from game.maze.level import Level
from game.maze.rules import OPPOSING_ARROWS
from game.maze.solver import STEPS_AT_A_TIME, QueueSearch
from game.maze.tiles import GOAL, ICE, PORTALS, WALL, Mask

SLICE = 500  # Steps of a search. The work pauses after each, and after each pass over the grid.
CELLS_TO_A_STEP = 100  # How much quicker numpy is than a search, roughly.

Work = Iterator[int]  # Yields what it has spent since it last did, in steps.


class Reach:
    """`explore` fills it in. A goal ends the level, so nothing beyond one is within reach."""

    def __init__(self) -> None:
        self.board: Board | None = None
        self.path: States = np.empty(0, np.int32)
        self.unreached: Mask | None = None

    def explore(self, level: Level, at_a_time: int = SLICE) -> Work:
        self.board = board = Board(level)
        yield (whole := board.layers.size // CELLS_TO_A_STEP)
        search = QueueSearch(board, board.start, level.order)
        reached = np.zeros(board.layers.size, np.bool_)
        yield whole
        yield from self._search(search, reached, at_a_time)
        if ICE in level.kinds:
            yield from _add_slides(board, reached)
        visited = np.logical_or.reduce(reached.reshape(board.layers.shape))[1:-1, 1:-1]
        for twins in filter(None, map(level.find, PORTALS)):
            visited[twins[0]] = visited[twins[1]] = visited[twins[0]] or visited[twins[1]]
        self.unreached = ~visited & (level.tiles != WALL)
        yield whole

    def _search(self, search: QueueSearch, reached: Mask, at_a_time: int) -> Work:
        """A search stops at a goal without going past it. Urged on, it finds all within reach."""
        while not search.done or search.takes < search.puts:
            before = search.takes
            (search.spread if search.done else search.advance)(at_a_time)
            reached[search.queue[before : search.takes]] = True
            yield at_a_time
        self.path = search.path()


def out_of_reach(level: Level) -> Mask:
    """All at once."""
    reach = Reach()
    with compiled.loading(compiled.repays(level.tiles.size)):
        for _ in reach.explore(level, STEPS_AT_A_TIME):
            pass
    assert reach.unreached is not None
    return reach.unreached


def _add_slides(board: Board, reached: Mask) -> Work:
    """No move ends on most ice, but the player does pass over it."""
    tiles, stops = board.layers.reshape(-1), np.flatnonzero(reached)
    for against, stride in zip(OPPOSING_ARROWS, board.terrain.strides, strict=True):
        uncrossed = tiles == ICE
        sliders = stops[(tiles[stops] != against) & (tiles[stops] != GOAL)] + stride
        while len(sliders := sliders[uncrossed[sliders]]):
            reached[sliders], uncrossed[sliders] = True, False
            sliders += stride
            yield 20 + len(sliders) // 10
        yield tiles.size // CELLS_TO_A_STEP
