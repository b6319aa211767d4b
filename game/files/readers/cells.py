"""Rows of text to a sheet of cells. Every text format ends up here."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, compress
from typing import NamedTuple

import numpy as np

from game.files.readers.sheet import BLANK, MOST_FAULTS, Sheet, check_size
from game.files.readers.symbols import is_marker
from game.maze.faults import Fault, InputError, Line
from game.maze.level import MAX_SIDE
from game.maze.words import tr, tr_later

MOST_SYMBOLS = 250
MOST_PADDING = 200
WIDEST_PACKED = 32  # Characters to a cell.
NO_MAZE = tr_later("this file is empty or has no grid; draw one with # for wall, S for start and G for goal")
SECOND_GRID = tr_later("a second grid begins here; keep one maze to a file")
_IF_A_MAZE = tr_later("{fault}; if it is one, give --wall, --start and --goal")
_SHORT = tr_later("this row is too short: it has {cells} cells and the others have {usual}; add {by}")
_LONG = tr_later("this row is too long: it has {cells} cells and the others have {usual}; remove {by}")
_OR_LEAVE_OUT = tr_later("{fault}, or give --wall, --start and --goal to leave the row out")
OR_FIRST = tr_later("{fault}, or give --wall, --start and --goal to read the first")
_HALF_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}  # ＃ is #.


class Row(NamedTuple):
    """A row's symbols as codes, and how to find the place in the file of the nth."""

    codes: bytes
    place: Callable[[int], tuple[Line, int]]


class Alphabet(dict[str | int, int]):
    """Gives each symbol a code, however it is spelled: 1, "1" and 1.0 are one symbol. Blank is 0."""

    def __init__(self) -> None:
        self.symbols = [BLANK]

    def __missing__(self, spelling: str | int) -> int:
        symbol = plain_spelling(chr(spelling) if isinstance(spelling, int) else spelling)
        if symbol not in self.symbols:
            if len(self.symbols) == MOST_SYMBOLS:
                message = tr("this does not look like a maze; it has over {n} symbols", n=MOST_SYMBOLS)
                raise InputError(message)
            self.symbols.append(symbol)
        self[spelling] = self.symbols.index(symbol)
        return self[spelling]

    def codes(self, cells: Sequence[str]) -> bytes:
        """`cells` is a list of spellings, or a string with a character to a cell."""
        if len(cells) > MAX_SIDE + MOST_PADDING:
            check_size(1, len(cells))
        if isinstance(cells, str):
            return cells.translate(self).encode("latin-1")
        return bytes(map(self.__getitem__, cells))


@lru_cache(4 * MOST_SYMBOLS)
def plain_spelling(spelling: str) -> str:
    symbol = re.sub(r"""^(["'])(.*)\1$|^\[(.)]$""", r"\2\3", spelling.strip().translate(_HALF_WIDTH)).strip()
    return re.sub(r"^(-?\d)(?:[.,]0*)?(?:[eE]\+?0+)?$", r"\1", symbol) or BLANK


def packed(text: str, separator: str) -> str | None:
    """A character for each cell, if the cells are spelled alike but for that one, as in "1", "0", "1".

    A string is far quicker to work on than a list of cells.
    """
    first = text.find(separator)
    pitch = text.find(separator, first + 1) - first
    if not first < pitch <= WIDEST_PACKED:
        return None
    text = " " * (pitch - 1 - first) + text + separator
    columns = [text[at::pitch] for at in range(pitch)]
    varied = [at for at, column in enumerate(columns) if column != column[:1] * len(columns[-1])]
    if len(varied) != 1 or not text.count(separator) == columns[-1].count(separator) == len(text) / pitch:
        return None
    before, cells, after = text[: varied[0]], columns[varied[0]], text[varied[0] + 1 : pitch - 1]
    is_plain = pitch == 2 or all(plain_spelling(before + char + after) == char for char in set(cells))
    return cells if is_plain else None


def assemble(rows: Sequence[Row], alphabet: Alphabet, kind: str, blank_fills: bool = True) -> Sheet:
    """Square the rows off, drop the padding around them, and note any that are too short or too long."""
    if not (filled := [index for index, row in enumerate(rows) if row.codes.strip(b"\0")]):
        raise InputError(tr(NO_MAZE))
    rows = rows[filled[0] : filled[-1] + 1] if blank_fills else rows
    lines = [row.codes.rstrip(b"\0") if blank_fills else row.codes for row in rows]
    indent = min(len(line) - len(line.lstrip(b"\0")) for line in lines if line) * blank_fills
    lines = _without_side_notes([line[indent:] for line in lines], alphabet)
    check_size(len(lines), max(map(len, lines)), rows[0].place(0)[0].number)
    faults: list[Fault] = []
    if not (blank_fills and _blank_is_floor(lines, alphabet)):
        faults, kept = _uneven_rows(rows, lines, indent)
        rows, lines = rows[kept], lines[kept]
    cells = np.array(lines).view(np.uint8).reshape(len(lines), -1)  # Short rows are filled with zeros.
    places = [row.place for row in rows]
    sheet = Sheet(alphabet.symbols, cells, kind, lambda at: places[at.row](at.col + indent), faults=faults)
    return without_unused(sheet)


def _without_side_notes(lines: list[bytes], alphabet: Alphabet) -> list[bytes]:
    """In a spreadsheet, words past an empty column to the right of a grid are a note or a legend."""
    width = max((line + b"\0").index(0) for line in lines)
    grid, beside = [line[:width] for line in lines], b"".join(line[width:] for line in lines)
    if width < 2 or not beside or any(line[width : width + 1].strip(b"\0") for line in lines):
        return lines
    words = [alphabet.symbols[code] for code in set(beside) - set(b"".join(grid))]
    is_full = all(len(line.replace(b"\0", b"")) in (0, width) for line in grid)
    return grid if any(len(word) > 2 and (is_full or not is_marker(word)) for word in words) else lines


def not_a_maze(sheet: Sheet) -> Fault:
    return sheet.fault(tr("this does not look like a maze")).with_remedy(_IF_A_MAZE)


def without_unused(sheet: Sheet) -> Sheet:
    if all(sheet.counts):
        return sheet
    cells = sheet.recoded(accumulate(map(bool, sheet.counts), initial=0), in_place=True)
    return replace(sheet, symbols=list(compress(sheet.symbols, sheet.counts)), cells=cells)


def _blank_is_floor(lines: Sequence[bytes], alphabet: Alphabet) -> bool:
    """Editors strip trailing spaces, so only then is a short row no mistake."""
    has_blanks = any(0 in line.lstrip(b"\0") for line in lines) or sum(at[:1] == b"\0" for at in lines) > 1
    ground = [symbol for symbol in alphabet.symbols[1:] if not is_marker(symbol)]
    return has_blanks or (len(ground) < 2 and "." not in ground)


def _uneven_rows(rows: Sequence[Row], lines: Sequence[bytes], indent: int) -> tuple[list[Fault], slice]:
    """Their faults, and the rows that are kept. One at the top or bottom may be no part of the maze."""
    usual = Counter(map(len, filter(None, lines))).most_common(1)[0][0]
    even = [index for index, codes in enumerate(lines) if len(codes) == usual]
    # Where more rows differ, the maze is not a rectangle.
    kept = range(even[0], even[-1] + 1) if 3 * len(even) > 2 * len(lines) else range(len(lines))
    faults: list[Fault] = []
    for index, (row, codes) in enumerate(zip(rows, lines, strict=True)):
        if len(codes) not in (0, usual) and len(faults) < MOST_FAULTS:
            (line, offset), extra = row.place(indent + min(len(codes), usual)), len(codes) - usual
            message = tr(_LONG if extra > 0 else _SHORT, cells=len(codes), usual=usual, by=abs(extra))
            fault = line.fault(message, offset)
            faults.append(fault if index in kept else fault.with_remedy(_OR_LEAVE_OUT))
    return faults, slice(kept.start, kept.stop)
