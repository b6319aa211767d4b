"""Finding the maze itself among the lines that a solver printed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from game.maze.level import BAND_ROWS, Level
from game.maze.referee.printout import Drawing
from game.maze.tiles import FLOOR, ICE, WALL, Mask

Symbols = NDArray[np.integer]

MARGIN = 3  # Columns beside the maze: a border on each side, and a row's number.
LEAST_AGREEMENT = 0.8  # Of the cells, as to which are walls.
SAMPLED_SIDE = 48
FEW_WALLS = 4
LONGEST_TOKEN = 5
WIDEST_CELL = 32  # Characters, with all that comes between it and the next.
BLANKS = " .·□_01-"  # The first of them that lies on the floor is the floor's own symbol.
_TOKEN = re.compile(r"""[^\s,|\[\]'"]+|(?<=['"]) (?=['"])""")
_WORD = re.compile(r"(?![abcegovsx]{2})([a-z])(?!\1)[a-z]")  # Two letters that are not both likely symbols.


class _Placed(NamedTuple):
    agreement: float
    first_line: int
    symbols: Symbols
    has_border: bool
    is_transposed: bool


def _characters(every: int, first: int = 0) -> Callable[[str], Sequence[str]]:
    return lambda line: line[first::every]


def _tokens(line: str) -> Sequence[str]:
    tokens = _TOKEN.findall(line)
    return tokens if max(map(len, tokens), default=0) <= LONGEST_TOKEN else ()


SPLITTERS = (_characters(1), _characters(2), _tokens, _characters(2, 1), _characters(3, 1))


def find_drawing(lines: Sequence[str], first_line: int, level: Level) -> Drawing | None:
    """The last grid that has anything drawn in it, or else the last of all."""
    walls = level.tiles == WALL
    if min(walls.shape) == 1 or np.count_nonzero(walls) < FEW_WALLS:  # Any short words would be a grid.
        lines = [line if line.isprintable() and not _WORD.search(line) else "" for line in lines]
    placed: list[_Placed] = []
    for is_transposed, split in product((False, True), SPLITTERS):
        found = _placings(map(split, lines), first_line, walls.T if is_transposed else walls, is_transposed)
        for each in found:
            if all(each.agreement > other.agreement for other in placed if _overlap(each, other)):
                placed = [each, *(other for other in placed if not _overlap(each, other))]
        if any(each.agreement == 1 and _marks(each.symbols, level) for each in placed):
            break
    drawings = [_drawing(each, level) for each in sorted(placed, key=lambda each: -each.first_line)]
    return next((each for each in drawings if each.marks), drawings[0] if drawings else None)


def _overlap(one: _Placed, other: _Placed) -> bool:
    return abs(one.first_line - other.first_line) < len(one.symbols.T if one.is_transposed else one.symbols)


def _placings(
    rows: Iterator[Sequence[str]], line: int, walls: Mask, is_transposed: bool
) -> Iterator[_Placed]:
    height, width = walls.shape
    for length, group in groupby(rows, len):
        fits = width <= length <= width + MARGIN
        block = [_symbols(row if fits else "") for row in group]
        if fits and len(block) >= height:
            grid, spare = np.array(block), len(block) - height
            tops = {*range(min(spare, MARGIN) + 1), *range(max(spare - MARGIN, 0), spare + 1)}
            corners = product(sorted(tops, reverse=True), range(length - width + 1))
            scores = {(top, left): _agreement(grid, top, left, walls) for top, left in corners}
            for (top, left), score in sorted(scores.items(), key=lambda each: -each[1]):
                if score >= LEAST_AGREEMENT:
                    symbols = grid[top : top + height, left : left + width]
                    has_border = length - width >= 2 and left > 0
                    yield _Placed(
                        score, line + top, symbols.T if is_transposed else symbols, has_border, is_transposed
                    )
        line += len(block)


def _symbols(row: Sequence[str]) -> Symbols:
    """A token of several characters gets a number that no character has."""
    if isinstance(row, str) and row.isascii():
        return np.frombuffer(row.encode(), np.uint8)
    if isinstance(row, str):
        return np.frombuffer(row.encode("utf-32-le", "replace"), np.int32)
    return np.array(
        [ord(token) if len(token) == 1 else -1 - crc32(token.encode(errors="replace")) // 2 for token in row],
        np.int32,
    )


def _agreement(grid: Symbols, top: int, left: int, walls: Mask) -> float:
    height, width = walls.shape
    # An odd stride, since many mazes repeat every second cell.
    sample = np.s_[:: height // SAMPLED_SIDE | 1, :: width // SAMPLED_SIDE | 1]
    symbols, is_wall = grid[top : top + height, left : left + width][sample], walls[sample]
    if is_wall.any():
        agrees = (symbols == _commonest(symbols[is_wall])) == is_wall
        agreement = float(np.mean([agrees[part].mean() for part in (is_wall, ~is_wall) if part.any()]))
    else:
        agreement = float(np.mean(symbols != grid[0, 0])) if grid.shape[1] > width else 1
    # A grid of just the right size may show no walls at all, or draw them with lines.
    on_walls = set(symbols[is_wall].tolist())
    is_alone = grid.shape == walls.shape and (len(on_walls) == 1 or all(map(_is_line, on_walls)))
    return max(agreement, LEAST_AGREEMENT) if is_alone else agreement


def _is_line(symbol: int) -> bool:
    return symbol in b"+-|" if 0 <= symbol < 128 else 0x2500 <= symbol < 0x2580  # Box drawing.


def _commonest(symbols: Symbols) -> int:
    return _by_count(_counted(symbols))[0]


def _counted(symbols: Symbols) -> Counter[int]:
    values, counts = np.unique(symbols, return_counts=True)
    return Counter(dict(zip(values.tolist(), counts.tolist(), strict=True)))


def _by_count(counts: Counter[int]) -> list[int]:
    return sorted(counts, key=lambda symbol: (-counts[symbol], symbol))


def _on_ground_and_walls(symbols: Symbols, level: Level) -> tuple[list[int], list[int]]:
    """The commonest first. They are counted in bands, since a mask of the whole grid may be 64 MB."""
    on_ground, on_walls = Counter[int](), Counter[int]()
    for top in range(0, level.rows, BAND_ROWS):
        tiles, band = level.tiles[top : top + BAND_ROWS], symbols[top : top + BAND_ROWS]
        is_ground = (tiles == FLOOR) | (tiles == ICE) & (band != ICE)
        if top <= level.start.row < top + BAND_ROWS:
            is_ground[level.start.row - top, level.start.col] = False
        on_ground += _counted(band[is_ground])
        on_walls += _counted(band[tiles == WALL])
    return _by_count(on_ground), _by_count(on_walls)


def _marks(symbols: Symbols, level: Level) -> list[int]:
    on_ground, on_walls = _on_ground_and_walls(symbols, level)
    floor = next((ord(blank) for blank in BLANKS if ord(blank) in on_ground), None)
    lines = [each for each in on_walls if _is_line(each)]
    unmarked = {floor, *on_walls[:1], *(each for each in lines if each not in on_ground)}
    marks = [each for each in dict.fromkeys(on_ground + on_walls) if each not in unmarked]
    return sorted(marks, key=lambda each: each not in map(ord, "*2"))


def _drawing(placed: _Placed, level: Level) -> Drawing:
    symbols, marks = placed.symbols, _marks(placed.symbols, level)
    across = np.arange(level.cols) if placed.is_transposed else np.arange(level.rows)[:, np.newaxis]
    lines = np.broadcast_to(placed.first_line + across, symbols.shape)
    return Drawing(lines, symbols, marks, placed.has_border, placed.is_transposed)
