"""The editor's live feedback: a search of the whole draft, a slice at a time."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.maze.board import Board, States
from game.maze.level import MAX_SIDE_WITH_KEYS_OR_HAZARDS, Level
from game.maze.rules import OPPOSING_ARROWS
from game.maze.solver import QueueSearch
from game.maze.tiles import FLOOR, GOAL, ICE, KEYS, PORTALS, WALL, Mask
from game.play.editor import flaws
from game.play.editor.draft import START, Draft

SLICE = 500  # Steps of a search. The work pauses after each, and after each pass over the grid.
CELLS_TO_A_STEP = 100  # How much quicker numpy is than a search, roughly.

Work = Iterator[int]  # Yields what it has spent since it last did, in steps.


class Survey:
    """`faults` is known at once, and the rest when it is `done`."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.faults = flaws.faults(draft)
        self.slips: list[flaws.Flaw] = []
        self.board: Board | None = None
        self.path: States = np.empty(0, np.int32)  # A shortest one.
        self.unreached: Mask | None = None
        self.done = not draft.find(START)
        self._work = self._stages()

    @property
    def fewest_moves(self) -> int | None:
        return len(self.path) - 1 if len(self.path) else None

    def advance(self, budget: int) -> None:
        while budget > 0 and not self.done:
            budget -= next(self._work)

    def _stages(self) -> Work:
        self.board = board = Board(_searchable(self.draft))
        yield (whole := board.layers.size // CELLS_TO_A_STEP)
        search = QueueSearch(board, board.start, board.level.order)
        reached = np.zeros(board.layers.size, np.bool_)
        yield whole
        yield from self._search(search, reached)
        if ICE in board.level.kinds:
            yield from _add_slides(board, reached)
        visited = np.logical_or.reduce(reached.reshape(board.layers.shape))[1:-1, 1:-1]
        for twins in filter(None, map(board.level.find, PORTALS)):
            visited[twins[0]] = visited[twins[1]] = visited[twins[0]] or visited[twins[1]]
        self.unreached = ~visited & (self.draft.tiles != WALL)
        yield whole
        self.slips = flaws.slips(self.draft, self.unreached, self.fewest_moves)
        self.done = True
        yield whole

    def _search(self, search: QueueSearch, reached: Mask) -> Work:
        """A search stops at a goal without going past it. Urged on, it finds all within reach."""
        while not search.done or search.takes < search.puts:
            before = search.takes
            (search.spread if search.done else search.advance)(SLICE)
            reached[search.queue[before : search.takes]] = True
            yield SLICE
        self.path = search.path()


def _searchable(draft: Draft) -> Level:
    """With floor in place of whatever the rules cannot take."""
    level = draft.level()
    unfit = [portal for portal in PORTALS if len(draft.find(portal)) not in (0, 2)]
    unfit += KEYS if max(draft.rows, draft.cols) > MAX_SIDE_WITH_KEYS_OR_HAZARDS else ()
    if unfit := [tile for tile in unfit if draft.find(tile)]:
        return replace(level, tiles=np.where(np.isin(level.tiles, unfit), np.uint8(FLOOR), level.tiles))
    return level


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
