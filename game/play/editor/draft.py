"""A level being made. Unlike a Level, it may lack a start or a goal, or have a portal with no twin."""

from dataclasses import dataclass, field, fields, replace
from threading import Lock
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import FOUR_WAYS, Cell, Order
from game.maze.level import Level
from game.maze.tiles import FLOOR, GOAL, START, WALL, Tiles
from game.maze.words import tr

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
    order: Order = FOUR_WAYS
    dark: int | None = None
    par: int | None = None
    thread: Literal["solid"] | int | None = None
    keys: Literal["stack"] | None = None
    lasso: int | None = None
    look: str | None = None

    def level(self, tiles: Tiles, start: Cell) -> Level:
        return Level(tiles, start, **{**vars(self), "title": self.title or UNTITLED})


@dataclass(eq=False)
class Draft:
    """`paint` changes the grid in place, because copying a big one would cost frames.

    Compare `version` to tell whether anything has changed. Another thread may call only `snapshot`.
    """

    tiles: Tiles
    details: Details = field(default_factory=Details)

    def __post_init__(self) -> None:
        self.version = object()
        self._found: dict[int, list[Cell]] = {}
        self._packed = b""
        self._lock = Lock()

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

    @property
    def shown_name(self) -> str:
        return self.details.title or tr("Untitled")

    def find(self, tile: int) -> list[Cell]:
        """The first few cells that hold the tile, in reading order."""
        if tile not in self._found:
            cells = self._found[tile] = []
            index, self._packed = -1, self._packed or self.tiles.tobytes()
            while len(cells) < MOST_FOUND and (index := self._packed.find(tile, index + 1)) >= 0:
                cells.append(Cell(*divmod(index, self.cols)))
        return self._found[tile]

    def count(self, tile: int) -> int:
        return int(np.count_nonzero(self.tiles == tile))

    def tiles_at(self, cells: Cells) -> Tiles:
        return self.tiles[cells[:, 0], cells[:, 1]]

    def paint(self, cells: Cells, tiles: Tiles) -> None:
        for tile in {*self.tiles_at(cells).tobytes(), *tiles.tobytes()}:
            self._found.pop(tile, None)
        with self._lock:
            self.tiles[cells[:, 0], cells[:, 1]] = tiles
        self.version, self._packed = object(), b""

    def snapshot(self) -> "Draft":
        with self._lock:
            return Draft(self.tiles.copy(), self.details)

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
