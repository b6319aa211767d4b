"""Finding the maze itself among the lines that a solver printed."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice, product
from typing import NamedTuple

import numpy as np

from game.files.traces.symbol_rows import SymbolRows, Symbols
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.referee.packed_masks import PackedMask, bands
from game.maze.referee.printout import Drawing
from game.maze.tiles import FLOOR, ICE, WALL, Mask, Tiles

MARGIN = 3  # Columns beside the maze: a border on each side, and a row's number.
WIDEST_WITH_ROOM_FOR_SEPARATORS = 8  # In that margin, where they would pass for cells.
LARGEST_RULED = 100  # Cells a side.
LEAST_AGREEMENT = 0.8  # Of the cells, as to which are walls.
SAMPLED_SIDE = 48
FEW_WALLS = 4
FEW_SYMBOLS = 8
MOST_MARKS_ALONE = 4
LONGEST_TOKEN = 5
FIRST_WORD_WITHIN = 400  # Characters, in a line of prose.
WIDEST_CELL = 32  # Characters, with all that comes between it and the next.
BLANKS = " .·□_01-"  # The first of them that lies on the floor is the floor's own symbol.
_RULE = re.compile(r"[+├][-─]{1,3}[+┼]")
_MINUS_ONE = re.compile(r"-1\b")  # Among numbers, it is the blank.
_TOKEN = re.compile(r"""[^\s,|\[\]'"]+|(?<=['"]) (?=['"])""")
# Two letters that are not both likely symbols.
_WORD = re.compile(
    r"(?![abcegovsx]{2}|(?-i:[EGPSW]{2})|[墙路起终]{2})([^\W\d_])(?!\1)[^\W\d_]", re.IGNORECASE
)


class Fit(NamedTuple):
    """The better of two is the greater."""

    is_alone: bool  # The rows are just the size of the maze, so they are unlikely to agree by chance.
    agreement: float


class _Placed(NamedTuple):
    """Where the maze lies among some rows."""

    fit: Fit
    lines: range
    rows: SymbolRows
    corner: Cell
    tiles: Tiles  # Turned as they were printed.
    is_transposed: bool

    def symbols(self, band: slice) -> Symbols:
        top, left = self.corner
        return self.rows.part(
            slice(top + band.start, top + band.stop), slice(left, left + self.tiles.shape[1])
        )


def _characters(every: int, first: int = 0) -> Callable[[str], Sequence[str]]:
    return lambda line: line[first::every]


def _tokens(line: str) -> Sequence[str]:
    tokens = _TOKEN.findall(_MINUS_ONE.sub("-", line))
    return tokens if max(map(len, tokens), default=0) <= LONGEST_TOKEN else ()


def _wide_characters(line: str) -> Sequence[str]:
    """Beside emoji, and beside blocks on a Chinese console, a blank cell takes two spaces."""
    return line.replace("  ", " ")


class _Layout(NamedTuple):
    split: Callable[[str], Sequence[str]]
    every: int = 1  # Lines to a row. A table may have a rule between its rows.
    first: int = 0


_BOXED = (_characters(2, 1), _characters(3, 1), _characters(4, 2))
LAYOUTS = list(map(_Layout, (_characters(1), _characters(2), _tokens, *_BOXED, _wide_characters)))
RULED_LAYOUTS = [_Layout(split, 2, first) for split in _BOXED for first in (0, 1)]


def find_drawing(lines: Callable[[], Iterator[str]], first_line: int, level: Level) -> Drawing | None:
    """The last grid that has anything drawn in it, or else the last of all. The lines may be read again."""
    side = min(level.tiles.shape)
    if not any(islice((line for line in lines() if len(line) >= side), side - 1, None)):
        return None  # Too few lines are long enough, in any layout.
    walls = sum(np.count_nonzero(level.tiles[band] == WALL) for band in bands(level.rows))
    takes_words = side == 1 or walls < FEW_WALLS  # Any short words would be a grid.
    found: list[tuple[Fit, Drawing]] = []
    is_narrow = side <= WIDEST_WITH_ROOM_FOR_SEPARATORS
    layouts = sorted(LAYOUTS, key=lambda each: not (is_narrow and each.split is _tokens))
    if max(level.tiles.shape) <= LARGEST_RULED and any(map(_RULE.match, lines())):
        layouts += RULED_LAYOUTS
    for is_transposed, (split, every, first) in product((False, True), layouts):
        chosen = islice(lines(), first, None, every)
        rows = map(split, map(_unless_words, chosen) if takes_words else chosen)
        tiles = level.tiles.T if is_transposed else level.tiles
        for each in _placings(rows, range(first_line + first, sys.maxsize, every), tiles, is_transposed):
            if all(each.fit > fit for fit, other in found if _overlap(each, other)):
                apart = [(fit, other) for fit, other in found if not _overlap(each, other)]
                found = [(each.fit, _drawing(each, level)), *apart]
        if any(fit.agreement == 1 and each.likeliest for fit, each in found):
            break
    drawings = sorted((each for _, each in found), key=lambda each: -each.lines.start)
    if not (marked := [each for each in drawings if each.likeliest]):
        return drawings[0] if drawings else None
    is_frame = len(marked) > 2 and _changes(marked[0], marked[1], level) <= 1
    return marked[0]._replace(is_picture=marked[0].is_picture and not takes_words, is_frame=is_frame)


def _changes(one: Drawing, other: Drawing, level: Level) -> int:
    return sum(
        int(np.count_nonzero(one.marked.band(rows) ^ other.marked.band(rows))) for rows in bands(level.rows)
    )


def _unless_words(line: str) -> str:
    return line if line.expandtabs().isprintable() and not _WORD.search(line, 0, FIRST_WORD_WITHIN) else ""


def _overlap(one: _Placed, other: Drawing) -> bool:
    return one.lines.start <= other.lines[-1] and other.lines.start <= one.lines[-1]


def _placings(
    rows: Iterator[Sequence[str]], lines: range, tiles: Tiles, is_transposed: bool
) -> Iterator[_Placed]:
    height, width = tiles.shape
    for length, group in groupby(rows, len):
        if not width <= length <= width + MARGIN:
            lines = lines[sum(1 for _ in group) :]
            continue
        block = SymbolRows(group, length)
        if (spare := len(block) - height) >= 0:
            tops = {*range(min(spare, MARGIN) + 1), *range(max(spare - MARGIN, 0), spare + 1)}
            corners = product(sorted(tops, reverse=True), range(length - width + 1))
            fits = {Cell(top, left): _fit(block, top, left, tiles) for top, left in corners}
            for corner, fit in sorted(fits.items(), key=lambda each: -each[1].agreement):
                if fit.is_alone or fit.agreement >= LEAST_AGREEMENT:
                    yield _Placed(fit, lines[corner.row :][:height], block, corner, tiles, is_transposed)
        lines = lines[len(block) :]


def _fit(block: SymbolRows, top: int, left: int, tiles: Tiles) -> Fit:
    height, width = tiles.shape
    # An odd stride, since many mazes repeat every second cell.
    down, across = height // SAMPLED_SIDE | 1, width // SAMPLED_SIDE | 1
    symbols = block.part(slice(top, top + height, down), slice(left, left + width, across))
    is_wall = tiles[::down, ::across] == WALL
    if is_wall.any():
        agrees = (symbols == _commonest(symbols[is_wall])) == is_wall
        agreement = float(np.mean([agrees[part].mean() for part in (is_wall, ~is_wall) if part.any()]))
    else:
        agreement = float(np.mean(symbols != block.part(slice(1), slice(1)))) if block.length > width else 1
    # A grid of just the right size may show no walls at all, or draw them with lines.
    on_walls = set(symbols[is_wall].tolist())
    is_alone = (len(block), block.length) == tiles.shape and (
        len(on_walls) == 1 or all(map(_is_line, on_walls))
    )
    return Fit(is_alone, agreement)


def _is_line(symbol: int) -> bool:
    return symbol in b"+-|" if 0 <= symbol < 128 else 0x2500 <= symbol < 0x2580  # Box drawing.


def _commonest(symbols: Symbols) -> int:
    return _by_count(_counted(symbols, np.ones(symbols.shape, np.bool_)))[0]


def _counted(symbols: Symbols, where: Mask) -> Counter[int]:
    """Most grids have few symbols, and it is far quicker to count each than to sort them all."""
    counted = Counter[int]()
    while len(counted) < FEW_SYMBOLS and where.any():
        symbol = int(symbols.flat[where.argmax()])
        is_same = where & (symbols == symbol)
        counted[symbol], where = int(np.count_nonzero(is_same)), where ^ is_same
    values, counts = np.unique(symbols[where], return_counts=True)
    return counted + Counter(dict(zip(values.tolist(), counts.tolist(), strict=True)))


def _by_count(counts: Counter[int]) -> list[int]:
    return sorted(counts, key=lambda symbol: (-counts[symbol], symbol))


def _on_ground_and_walls(placed: _Placed, level: Level) -> tuple[list[int], list[int]]:
    """The commonest first."""
    on_ground, on_walls = Counter[int](), Counter[int]()
    row, col = level.start[::-1] if placed.is_transposed else level.start
    for band in bands(len(placed.tiles)):
        tiles, symbols = placed.tiles[band], placed.symbols(band)
        is_ground = (tiles == FLOOR) | (tiles == ICE) & (symbols != ICE)
        if band.start <= row < band.stop:
            is_ground[row - band.start, col] = False
        on_ground.update(_counted(symbols, is_ground))
        on_walls.update(_counted(symbols, tiles == WALL))
    return _by_count(on_ground), _by_count(on_walls)


def _marks(on_ground: list[int], on_walls: list[int]) -> list[int]:
    """The symbols that the program has added, the likeliest to be the path first."""
    blanks = "01" + BLANKS if on_walls[:1] in ([ord("0")], [ord("1")], []) else BLANKS
    floor = next((each for each in map(ord, blanks) if each in on_ground), None)
    lines = [each for each in on_walls if _is_line(each)]
    unmarked = {floor, *on_walls[:1], *(each for each in lines if each not in on_ground)}
    marks = [each for each in dict.fromkeys(on_ground + on_walls) if each not in unmarked]
    return sorted(marks, key=lambda each: each not in map(ord, "*2"))


def _are_few_and_plain(marks: list[int]) -> bool:
    """Several numbers, or the separators between them, are those of a table."""
    is_numbered = len(marks) > 1 and any(each < 0 or chr(each).isdigit() for each in marks)
    return len(marks) <= MOST_MARKS_ALONE and set(b",\t").isdisjoint(marks) and not is_numbered


def _drawing(placed: _Placed, level: Level) -> Drawing:
    on_ground, on_walls = _on_ground_and_walls(placed, level)
    marks = _marks(on_ground, on_walls)
    # One symbol on all the floor may be only the maze, or a path that covers it.
    is_even = len(on_ground) == 1 and on_ground != [ord("*")]
    any_mark = on_ground if (on_ground, on_walls) == ([ord("1")], [ord("0")]) else marks
    marks = [] if is_even and marks == on_ground else marks
    groups = [[mark] for mark in marks[:MOST_MARKS_ALONE]] + [any_mark] * (len(marks) != 1)
    masks = [PackedMask(level.rows, level.cols) for _ in groups]
    for band in bands(len(placed.tiles)) if any_mark else ():
        symbols = placed.symbols(band).T if placed.is_transposed else placed.symbols(band)
        corner = Cell(0, band.start) if placed.is_transposed else Cell(band.start, 0)
        for mask, group in zip(masks, groups, strict=True):
            mask.write(corner, symbols == group[0] if len(group) == 1 else np.isin(symbols, group))
    has_border = placed.rows.length - placed.tiles.shape[1] >= 2 and placed.corner.col > 0
    is_picture = _are_few_and_plain(marks) and set(on_walls[:1]).isdisjoint(on_ground)
    likeliest = masks[: min(len(marks), MOST_MARKS_ALONE)]
    return Drawing(placed.lines, likeliest, masks[-1], has_border, placed.is_transposed, is_picture)
