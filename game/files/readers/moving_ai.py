"""A Moving AI benchmark map: four lines of heading, then a character to a cell."""

import re
from dataclasses import replace

from game.files.readers.cells import Alphabet, assemble
from game.files.readers.framing import lines_of
from game.files.readers.sheet import Sheet, check_size
from game.files.readers.symbol_grid import Layout, row_of
from game.maze.faults import Fault, InputError
from game.maze.words import tr, tr_later

_HEADING = re.compile(r"(?im)^ *type +\w+\s+((?:(?:height|width) +\d{1,9}\s+){2})map *$")
FLOORS = (".", "G", "S")  # Ground, ground and swamp: here the letters are not markers.
_WRONG_SIZE = tr_later("the heading says {height} rows of {width}, not {rows} of {cols}; make them agree")


def read_moving_ai(text: str) -> Sheet | None:
    if not (heading := _HEADING.search(text[:1000])):
        return None
    size = {name.lower(): int(length) for name, length in re.findall(r"(\w+) +(\d+)", heading[1])}
    check_size(height := size.get("height", 0), width := size.get("width", 0))
    last, alphabet = text.count("\n", 0, heading.end()) + 1, Alphabet()
    rows = [row_of(line, Layout(), alphabet) for line in lines_of(text)[last:] if line.text.strip()]
    sheet = assemble(rows, alphabet, tr("Moving AI map"), blank_fills=False)
    high, wide = sheet.cells.shape
    if (high, wide) != (height, width) and not sheet.faults:
        raise InputError(Fault(tr(_WRONG_SIZE, rows=high, cols=wide, height=height, width=width), last))
    walls = [symbol for symbol in sheet.commonest() if symbol not in FLOORS]
    return replace(sheet, walls=walls or ["@"], has_markers=False)
