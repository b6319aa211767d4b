"""All the cells of a text in order, whatever words come between them."""

import re
from collections.abc import Iterator

import numpy as np

from game.files.traces.scanning import MOST_DIGITS, MOST_NUMBERS
from game.maze.referee.printout import NO_NUMBER, CellList, Label

_NUMBER = re.compile(rf"\d{{1,{MOST_DIGITS}}}")
_END = r"(?:[sg]|start|goal|entrance|exit|end|[起终終][点點]|[入出]口)"
# The name of an end may stand for its cell, as in "S -> (0,1)".
_CELL = re.compile(
    rf"({_NUMBER.pattern})(?:, ?| |]\[)({_NUMBER.pattern})"
    rf"|\b{_END} ?(?=->|→)|(?<=[>→]) ?{_END}\b(?!\W{{0,3}}\d)"
)


def loose_cells(text: str) -> Iterator[CellList]:
    """First the pairs that look like cells. Then pairs of any numbers at even intervals, as in a table."""
    lines = list(enumerate(text.lower().split("\n"), 1))
    cells = [
        (at, *(int(each or NO_NUMBER) for each in pair)) for at, line in lines for pair in _CELL.findall(line)
    ]
    yield CellList(Label.NONE, *np.array(cells, np.int32).reshape(-1, 3).T)
    numbers = [(at, int(each)) for at, line in lines for each in _NUMBER.findall(line)]
    places, values = np.array(numbers, np.int32).reshape(-1, 2).T
    pairs = CellList(Label.NONE, places[:-1], values[:-1], values[1:])
    for every in range(2, MOST_NUMBERS + 1):
        yield from (pairs.part(slice(first, None, every)) for first in range(every))
