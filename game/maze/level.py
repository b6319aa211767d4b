"""A level: its grid of tiles, its start and its header."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, Cell, Order
from game.maze.notebooks import notebook_picture
from game.maze.tiles import FLOOR, GOAL, WALL, Mask, Tiles
from game.maze.words import tr

MAX_SIDE = 8192
MAX_SIDE_WITH_KEYS_OR_HAZARDS = 1024
MAX_PUZZLE_SIDE = 64
MAX_HAZARDS = 300
BAND_ROWS = 128  # Few enough to stay in the processor's cache while they are looked through.
FEW_CELLS = 4096  # Looking at each is then quicker than calling numpy.
MOST_SHOWN_GOALS = 64
SHORTEST_LASSO = 4
CELLS = "cells"  # A look too: numbered squares, like a textbook's figure.
LOOK_NAMES = (
    "hedge",
    "castle",
    "glacier",
    "space",
    "circuit",
    "cave",
    "wool",
    "aurora",
    "clockwork",
    "paper",
    "marble",
    "neon",
)


@dataclass(frozen=True, eq=False, repr=False)
class Level:
    """Goals are tiles. The start is not, so it may share a cell with a goal."""

    tiles: Tiles
    start: Cell
    title: str = ""
    author: str = ""
    hint: str = ""
    order: Order = FOUR_WAYS  # Every direction in which a move may go, in the order that the robot tries.
    dark: int | None = None
    par: int | None = None
    thread: Literal["solid"] | int | None = None  # A number is solid too, and covers at most that many cells.
    keys: Literal["stack"] | None = None
    lasso: int | None = None  # The length of a thread that catches what it loops round.
    look: str | None = None  # One of LOOK_NAMES, or CELLS.
    is_bundled: bool = False  # It came with the game, so its text has translations.

    @property
    def texts(self) -> tuple[str, ...]:
        """All in its header that is for people to read."""
        return self.title, self.hint

    def shown(self, text: str) -> str:
        """One of its texts, for the screen. The fields stay as typed, so no file gets a translation."""
        return tr(text) if self.is_bundled else text

    @property
    def rows(self) -> int:
        return int(self.tiles.shape[0])

    @property
    def cols(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def ways(self) -> Order:
        """The directions in which a move may go, in their default order."""
        return FOUR_WAYS if len(self.order) == len(FOUR_WAYS) else EIGHT_WAYS

    @property
    def is_puzzle(self) -> bool:
        """Whether moves change the board, by laying a solid thread or by spending keys."""
        return self.thread is not None or self.keys is not None

    @property
    def prefers_cells(self) -> bool:
        """Whether it is drawn as numbered squares, unless somebody asks otherwise."""
        return self.look == CELLS or (self.look is None and self.ways != FOUR_WAYS)

    @cached_property
    def goals(self) -> list[Cell]:
        return self.find(GOAL)

    @cached_property
    def shown_goals(self) -> list[Cell]:
        """The first few, for whatever marks each one."""
        return self.find(GOAL, MOST_SHOWN_GOALS)

    @cached_property
    def kinds(self) -> frozenset[int]:
        """The tiles that appear in the grid, other than wall and floor."""
        return frozenset(self._bands)

    @cached_property
    def _bands(self) -> dict[int, list[slice]]:
        """For each of the kinds, some short runs of rows that hold all of it."""
        if self.tiles.size <= FEW_CELLS:
            kinds = self.tiles.tobytes().translate(None, bytes((WALL, FLOOR)))
            return {tile: [slice(0, self.rows)] for tile in set(kinds)}
        bands: dict[int, list[slice]] = {}
        for top in range(0, self.rows, BAND_ROWS):
            band = self.tiles[top : top + BAND_ROWS]
            unseen = band != WALL
            unseen &= band != FLOOR
            if not unseen.item(first := int(unseen.argmax())):
                continue
            rows = slice(top + first // self.cols, top + unseen.tobytes().rfind(1) // self.cols + 1)
            band, unseen = self.tiles[rows], unseen[rows.start - top : rows.stop - top]
            while unseen.item(at := int(unseen.argmax())):
                bands.setdefault(band.item(at), []).append(rows)
                unseen &= band != band.item(at)
        return bands

    def where(self, tile: int) -> Iterator[tuple[int, Mask]]:
        """A top row and a mask for each band of rows that holds the tile, which is not wall or floor."""
        return ((rows.start, self.tiles[rows] == tile) for rows in self._bands.get(tile, ()))

    def count(self, tile: int) -> int:
        if tile not in self._counts:
            self._counts[tile] = sum(int(np.count_nonzero(mask)) for _, mask in self.where(tile))
        return self._counts[tile]

    @cached_property
    def _counts(self) -> dict[int, int]:
        return {}

    def find(self, tile: int, most: int | None = None) -> list[Cell]:
        """The cells that hold the tile, in reading order."""
        found: list[Cell] = []
        for top, mask in [(0, self.tiles == tile)] if tile in (WALL, FLOOR) else self.where(tile):
            places = np.flatnonzero(mask)[: most and most - len(found)] + top * self.cols
            found += [Cell(*divmod(place, self.cols)) for place in places.tolist()]
            if len(found) == most:
                break
        return found

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def tile(self, cell: Cell) -> int:
        return int(self.tiles[cell]) if self.holds(cell) else WALL

    def __repr__(self) -> str:
        return f"<Level {self.title!r}, rows={self.rows}, cols={self.cols}>"

    def _repr_svg_(self) -> str | None:
        return notebook_picture(self)
