"""A level being made. Unlike a Level, it may lack a start or a goal, or have a portal with no twin."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import DEFAULT_ORDER, Cell, Order
from game.maze.level import Level
from game.maze.tiles import FLOOR, GOAL, START, WALL, Tiles

UNTITLED = "Untitled"
STARTER_SIZE = (13, 19)
MOST_FOUND = 50  # Cells of one tile.

Cells = NDArray[np.intp]  # A row and a column for each.


@dataclass(frozen=True)
class Details:
    """The header of a level."""

    title: str = ""
    author: str = ""
    hint: str = ""
    order: Order = DEFAULT_ORDER
    dark: int | None = None
    par: int | None = None

    def level(self, tiles: Tiles, start: Cell) -> Level:
        return Level(tiles, start, **{**vars(self), "title": self.title or UNTITLED})


@dataclass(frozen=True, eq=False)
class Draft:
    """An edit makes a new draft, so `is` tells whether anything has changed."""

    tiles: Tiles
    details: Details = field(default_factory=Details)
    _found: dict[int, list[Cell]] = field(default_factory=dict, init=False, repr=False)

    @staticmethod
    def of(level: Level) -> "Draft":
        tiles = level.tiles.copy()
        tiles[level.start] = START
        return Draft(tiles, Details(**{each.name: getattr(level, each.name) for each in fields(Details)}))

    @property
    def rows(self) -> int:
        return int(self.tiles.shape[0])

    @property
    def cols(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def name(self) -> str:
        return self.details.title or UNTITLED

    @cached_property
    def _packed(self) -> bytes:
        return self.tiles.tobytes()

    def find(self, tile: int) -> list[Cell]:
        """The first few cells that hold the tile, in reading order."""
        if tile not in self._found:
            cells = self._found[tile] = []
            index = -1
            while len(cells) < MOST_FOUND and (index := self._packed.find(tile, index + 1)) >= 0:
                cells.append(Cell(*divmod(index, self.cols)))
        return self._found[tile]

    def tiles_at(self, cells: Cells) -> Tiles:
        return self.tiles[cells[:, 0], cells[:, 1]]

    def overwritten(self, cells: Cells, tiles: Tiles) -> "Draft":
        """It takes over this draft's grid, which spoils this draft: a copy of a big one would cost frames."""
        touched = {*self.tiles_at(cells).tobytes(), *tiles.tobytes()}
        self.tiles[cells[:, 0], cells[:, 1]] = tiles
        draft = replace(self)
        draft._found.update({tile: found for tile, found in self._found.items() if tile not in touched})
        return draft

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def nearest(self, cell: Cell, margin: int = 0) -> Cell:
        """The cell itself, or the closest one that is that far inside the grid."""
        return Cell(
            max(min(cell.row, self.rows - 1 - margin), margin),
            max(min(cell.col, self.cols - 1 - margin), margin),
        )

    def level(self) -> Level:
        """It must have a start."""
        start, tiles = self.find(START)[0], self.tiles.copy()
        tiles[tiles == START] = FLOOR
        return self.details.level(tiles, start)

    def lines(self) -> list[str]:
        return [str(row.tobytes(), "ascii") for row in self.tiles]

    def matches(self, other: "Draft") -> bool:
        return self is other or (self.details == other.details and np.array_equal(self.tiles, other.tiles))

    @property
    def is_walled(self) -> bool:
        sides = (self.tiles[0], self.tiles[-1], self.tiles[:, 0], self.tiles[:, -1])
        return all((side == WALL).all() for side in sides)

    def resized(self, rows: int, cols: int) -> "Draft":
        """From the top left. An outer wall moves with the edge, and a start or last goal is brought along."""
        margin = int(self.is_walled and min(rows, cols) > 2)
        tiles = np.full((rows, cols), FLOOR, np.uint8)
        kept = np.s_[: min(rows, self.rows) - margin, : min(cols, self.cols) - margin]
        tiles[kept] = self.tiles[kept]
        if margin:
            tiles[[0, -1]] = tiles[:, [0, -1]] = WALL
        for tile in (START, GOAL):
            if (lost := self.find(tile)) and not (tiles == tile).any():
                place = Draft(tiles).nearest(lost[0], margin)
                if tiles[place] not in (START, GOAL):
                    tiles[place] = tile
        return replace(self, tiles=tiles)


def starter() -> Draft:
    """An empty room, which can be played as it is."""
    tiles = np.pad(np.full(np.subtract(STARTER_SIZE, 2), FLOOR, np.uint8), 1, constant_values=WALL)
    tiles[1, 1], tiles[-2, -2] = START, GOAL
    return Draft(tiles)
