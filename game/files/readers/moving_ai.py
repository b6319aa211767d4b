"""A Moving AI benchmark map: four lines of heading, then a character to a cell."""

import re
from dataclasses import replace

from game.files.readers.cells import Alphabet, assemble
from game.files.readers.framing import lines_of
from game.files.readers.sheet import Sheet, check_size
from game.files.readers.symbol_grid import Layout, row_of
from game.maze.faults import Fault, InputError

_HEADING = re.compile(
    r"^ *type +\w+\s+((?:(?:height|width) +\d{1,9}\s+){2})map *$", re.MULTILINE | re.IGNORECASE
)
FLOORS = (".", "G", "S")  # Ground, ground and swamp: here the letters are not markers.


def read_moving_ai(text: str) -> Sheet | None:
    heading = _HEADING.search(text[:1000])
    if not heading:
        return None
    size = {name.lower(): int(length) for name, length in re.findall(r"(\w+) +(\d+)", heading[1])}
    stated = size.get("height", 0), size.get("width", 0)
    check_size(*stated)
    last = text.count("\n", 0, heading.end()) + 1
    alphabet = Alphabet()
    rows = [
        row_of(line, Layout(), alphabet)
        for line in lines_of(text)
        if line.number > last and line.text.strip()
    ]
    sheet = assemble(rows, alphabet, "Moving AI map", blank_fills=False)
    if sheet.cells.shape != stated and not sheet.faults:
        message = "the map has {} rows of {} cells, but its heading says {} of {}; correct one or the other"
        raise InputError(Fault(message.format(*sheet.cells.shape, *stated), last))
    walls = [symbol for symbol in sheet.commonest(len(sheet.symbols)) if symbol not in FLOORS]
    return replace(sheet, walls=walls or ["@"], has_markers=False)
