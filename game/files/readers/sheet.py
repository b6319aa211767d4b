"""A file split into cells, before anything is known of what its symbols mean."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.maze.faults import Fault, InputError, Line
from game.maze.grid import Cell
from game.maze.level import MAX_SIDE, Level
from game.maze.masks import bands_of, cells_in
from game.maze.tiles import Mask
from game.maze.words import catalogue_in_use, listed, tr, tr_later

Codes = NDArray[np.uint8]

BLANK = " "  # The symbol of a space, and of an empty cell in a spreadsheet.
MOST_FAULTS = 50  # Of one kind. Past that a list is no more help, and could be millions long.
_OUTSIDE = tr_later("the start {cell} is outside the maze"), tr_later("the goal {cell} is outside the maze")
_IN_A_WALL = tr_later("the start {cell} is inside a wall"), tr_later("the goal {cell} is inside a wall")
_INSIDE = tr_later("{fault}; give {option} a cell from 0,0 to {last}")
_GIVE_FLOOR = tr_later("{fault}; give {option} a floor cell, or another --wall")
_ROWS, _COLUMNS = tr_later("this maze has {n:,} rows"), tr_later("this maze has {n:,} columns")
_TOO_BIG = tr_later("{fault}; the limit is {most:,} cells a side, so crop it or split it up")


@dataclass(frozen=True, eq=False)
class Sheet:
    """`cells` holds indices into `symbols`, in the level's own rows and columns."""

    symbols: list[str]
    cells: Codes
    kind: str  # As the summary names it.
    place: Callable[[Cell], tuple[Line, int]] = lambda _: (Line(1, ""), 0)  # Where a cell was written.
    source: str = ""
    title: str = ""
    header: Sequence[Line] = ()
    skipped: Sequence[Line] = ()  # Lines around the grid that are neither header, title nor size.
    faults: Sequence[Fault] = ()  # Damage. Naming the wall, the start and the goal overrules it.
    separated: bool = False
    clues: str = ""  # The text round the grid, which may say where the ends are.
    is_garbled: bool = False  # Its words were dropped, because their encoding is unclear.
    has_blank_edge: bool = False  # It may be floor, or no part of the maze.
    # What only some kinds of file have:
    walls: Sequence[str] = ()
    ends: tuple[Cell, Cell] | None = None
    has_markers: bool = True
    has_stray_mark: bool = False
    pixels: int = 0  # The side of a picture's cell; 0 if its walls are thin.
    colours: dict[str, tuple[int, ...]] = field(default_factory=dict)
    by_width: Callable[[int], "Sheet"] | None = None  # The same text, that many characters to a cell.

    @cached_property
    def counts(self) -> list[int]:
        codes, bands = range(len(self.symbols)), bands_of(self.cells)
        return [sum(int(np.count_nonzero(band == code)) for band in bands) for code in codes]

    def count(self, symbol: str) -> int:
        return self.counts[self.symbols.index(symbol)] if symbol in self.symbols else 0

    def commonest(self, how_many: int | None = None) -> list[str]:
        return sorted(self.symbols, key=self.count, reverse=True)[:how_many]

    @property
    def main_symbols(self) -> str:
        return listed(map(named, self.commonest(8)))

    def symbol_at(self, cell: Cell) -> str:
        return self.symbols[int(self.cells[cell])]

    def mask(self, symbols: Iterable[str]) -> Mask:
        return self.recoded(map(set(symbols).__contains__, self.symbols)).view(np.bool_)

    def recoded(self, table: Iterable[int], in_place: bool = False) -> Codes:
        """The cells with a new code for each symbol. This is several times as quick as indexing."""
        cells, codes = self.cells if in_place else self.cells.copy(), bytes(table).ljust(256)
        for band in bands_of(cells):
            band[:] = np.frombuffer(band.tobytes().translate(codes), np.uint8).reshape(band.shape)
        return cells

    def find(self, symbols: Collection[str], most: int = MOST_FAULTS) -> list[Cell]:
        codes = np.array([self.symbols.index(each) for each in symbols if self.count(each)], np.uint8)
        masks = (np.isin(band, codes, kind="sort") for band in bands_of(self.cells))  # Quick with few codes.
        return cells_in(masks, most) if codes.size else []

    def fault(self, message: str, cell: Cell | None = None) -> Fault:
        line, offset = self.place(cell or Cell(0, 0))
        return line.fault(message, offset) if cell else Fault(message, line.number)

    def doubt(self, cause: str, remedy: str, at: Cell | None = None, **slots: object) -> "Doubt":
        return Doubt(self.fault(cause, at).with_remedy(remedy, **slots), sheet=self)


@dataclass(frozen=True)
class Choices:
    """What the user has said about a file, which overrules its looks."""

    walls: tuple[str, ...] = ()
    start: Cell | None = None
    goal: Cell | None = None
    moves: int | None = None

    @property
    def is_complete(self) -> bool:
        return bool(self.walls and self.start and self.goal)


@dataclass(frozen=True)
class Reading:
    level: Level
    summary: str
    sheet: Sheet = field(repr=False)
    is_level_file: bool
    walls: Sequence[str]
    catalogue: object = field(default_factory=catalogue_in_use, repr=False, compare=False)  # Of the summary.


class SheetError(InputError):
    """Faults in a grid, which can still be read if the user names its wall, start and goal."""

    walls: Sequence[str] = ()  # If they are not what is in doubt.

    def __init__(self, *faults: Fault | str, sheet: Sheet) -> None:
        super().__init__(*faults, source=sheet.source)
        self.sheet = sheet


class Doubt(SheetError):
    """The file may be sound, but it has more than one reading."""


def misplaced(sheet: Sheet, choices: Choices, walls: Sequence[str]) -> list[Fault]:
    """What is wrong with a start or goal that the user chose."""
    faults, last = [], Cell(*(side - 1 for side in sheet.cells.shape))
    ends = {"--start": choices.start, "--goal": choices.goal}
    for (option, cell), outside, in_a_wall in zip(ends.items(), _OUTSIDE, _IN_A_WALL, strict=True):
        if cell and not (0 <= cell.row <= last.row and 0 <= cell.col <= last.col):
            faults.append(sheet.fault(tr(outside, cell=cell)).with_remedy(_INSIDE, option=option, last=last))
        elif cell and sheet.symbol_at(cell) in walls:
            faults.append(sheet.fault(tr(in_a_wall, cell=cell), cell).with_remedy(_GIVE_FLOOR, option=option))
    return faults


def named(symbol: str) -> str:
    """A symbol as a message shows it."""
    return tr("space") if symbol == BLANK else repr(symbol if len(symbol) <= 20 else symbol[:20] + "...")


def check_size(rows: int, cols: int, line: int = 1) -> None:
    if cols > MAX_SIDE or rows > MAX_SIDE:
        size = tr(_COLUMNS, n=cols) if cols > MAX_SIDE else tr(_ROWS, n=rows)
        raise InputError(Fault(tr(_TOO_BIG, fault=size, most=MAX_SIDE), line))


def wall_option(symbol: str) -> str:
    """As it is typed in a shell."""
    value = "space" if symbol == BLANK else symbol if symbol.isalnum() else named(symbol)
    return f"--wall {value}".replace(" '-", "='-")
