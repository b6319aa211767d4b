"""A file split into cells, before anything is known of what its symbols mean."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.faults import Fault, InputError
from game.maze.grid import Cell
from game.maze.level import MAX_SIDE, Level
from game.maze.tiles import Mask

Codes = NDArray[np.uint8]

BLANK = " "  # The symbol of a space, and of an empty cell in a spreadsheet.
MOST_FAULTS = 50  # Of one kind. Past that a list is no more help, and could be millions long.


class Line(NamedTuple):
    number: int
    text: str

    @staticmethod
    def around(text: str, offset: int) -> tuple["Line", int]:
        """The line that an offset in a whole text falls in, and the offset within that line."""
        first, last = text.rfind("\n", 0, offset) + 1, text.find("\n", offset)
        return Line(text.count("\n", 0, first) + 1, text[first : last if last >= 0 else None]), offset - first

    def fault(self, message: str, offset: int = 0) -> Fault:
        return Fault(message, self.number, offset + 1, self.text)


def _nowhere(cell: Cell) -> tuple[Line, int]:
    return Line(1, ""), 0


@dataclass(frozen=True, eq=False)
class Sheet:
    """`cells` holds indices into `symbols`, in the level's own rows and columns."""

    symbols: list[str]
    cells: Codes
    kind: str  # As the summary names it.
    place: Callable[[Cell], tuple[Line, int]] = _nowhere  # Where in the file a cell was written.
    source: str = ""
    title: str = ""
    header: Sequence[Line] = ()
    skipped: Sequence[Line] = ()  # Lines around the grid that are neither header, title nor size.
    separated: bool = False
    faults: Sequence[Fault] = ()  # Rows of the wrong length, kept to be told along with any other faults.
    # What some kinds of file settle for themselves:
    walls: Sequence[str] = ()
    ends: tuple[Cell, Cell] | None = None
    named_ends: tuple[Cell, Cell] | None = None  # Numbers in the code beside an array, which may be x,y.
    has_markers: bool = True

    @cached_property
    def counts(self) -> list[int]:
        return [int(np.count_nonzero(self.cells == code)) for code in range(len(self.symbols))]

    def count(self, symbol: str) -> int:
        return self.counts[self.symbols.index(symbol)] if symbol in self.symbols else 0

    def commonest(self, how_many: int) -> list[str]:
        return sorted(self.symbols, key=self.count, reverse=True)[:how_many]

    def mask(self, symbols: Iterable[str]) -> Mask:
        found = np.zeros(self.cells.shape, np.bool_)
        for symbol in set(symbols).intersection(self.symbols):
            found |= self.cells == self.symbols.index(symbol)
        return found

    def find(self, symbols: Iterable[str], most: int = MOST_FAULTS) -> list[Cell]:
        return cells_of(self.mask(symbols), most)

    def fault(self, message: str, cell: Cell | None = None) -> Fault:
        line, offset = self.place(cell or Cell(0, 0))
        return line.fault(message, offset) if cell else Fault(message, line.number)


@dataclass(frozen=True)
class Choices:
    """What the user has said about a file, which overrules its looks."""

    wall: str | None = None
    start: Cell | None = None
    goal: Cell | None = None


@dataclass(frozen=True)
class Reading:
    level: Level
    summary: str
    sheet: Sheet = field(repr=False)
    is_level_file: bool
    wall: str


class Doubt(InputError):
    """Something that a choice of wall, start or goal would settle."""

    def __init__(self, *faults: Fault | str, sheet: Sheet) -> None:
        super().__init__(*faults, source=sheet.source)
        self.sheet = sheet


def cells_of(mask: Mask, most: int) -> list[Cell]:
    """The first few true cells, in reading order."""
    found: list[Cell] = []
    for row in np.flatnonzero(mask.any(axis=1))[:most].tolist():
        found += [Cell(row, col) for col in np.flatnonzero(mask[row])[: most - len(found)].tolist()]
    return found


def named(symbol: str) -> str:
    """A symbol as a message shows it."""
    return "space" if symbol == BLANK else repr(symbol if len(symbol) <= 20 else symbol[:20] + "...")


def check_size(rows: int, cols: int, line: int = 1) -> None:
    for length, what in ((cols, "columns"), (rows, "rows")):
        if length > MAX_SIDE:
            advice = f"the limit is {MAX_SIDE:,} cells a side, so crop it or split it up"
            raise InputError(Fault(f"this maze has {length:,} {what}; {advice}", line))
