"""A level: its grid of tiles, its start and its header."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.maze.grid import DEFAULT_ORDER, Cell, Order
from game.maze.tiles import ALL_TILES, FLOOR, GOAL, WALL, Tiles

MAX_SIDE = 8192
MAX_SIDE_WITH_KEYS_OR_HAZARDS = 1024
BAND_ROWS = 128  # Few enough to stay in the processor's cache while they are looked through.


@dataclass(frozen=True, eq=False, repr=False)
class Level:
    """Goals are tiles. The start is not, so it may share a cell with a goal."""

    tiles: Tiles
    start: Cell
    title: str = ""
    author: str = ""
    hint: str = ""
    order: Order = DEFAULT_ORDER
    dark: int | None = None
    par: int | None = None

    @property
    def rows(self) -> int:
        return int(self.tiles.shape[0])

    @property
    def cols(self) -> int:
        return int(self.tiles.shape[1])

    @cached_property
    def goals(self) -> list[Cell]:
        return self.find(GOAL)

    @cached_property
    def kinds(self) -> frozenset[int]:
        """The tiles that appear in the grid, other than wall and floor."""
        bands = (self.tiles[top : top + BAND_ROWS] for top in range(0, self.rows, BAND_ROWS))
        special = b"".join(band[(band != WALL) & (band != FLOOR)].tobytes() for band in bands)
        return frozenset(tile for tile in ALL_TILES if tile in special)

    def find(self, tile: int) -> list[Cell]:
        """Every cell that holds the tile, in reading order."""
        if tile not in self.kinds and tile not in (WALL, FLOOR):
            return []
        return [Cell(*divmod(index, self.cols)) for index in np.flatnonzero(self.tiles == tile).tolist()]

    def tile(self, cell: Cell) -> int:
        inside = 0 <= cell.row < self.rows and 0 <= cell.col < self.cols
        return int(self.tiles[cell]) if inside else WALL

    def __repr__(self) -> str:
        return f"<Level {self.title!r}, rows={self.rows}, cols={self.cols}>"
