"""Cells and directions."""

import re
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from game.maze.faults import InputError
from game.maze.words import tr, tr_later


class Direction(IntEnum):
    """The four straight ones come first. Each four go clockwise."""

    E = 0
    S = 1
    W = 2
    N = 3
    SE = 4
    SW = 5
    NW = 6
    NE = 7

    @property
    def opposite(self) -> "Direction":
        return Direction(self ^ 2)

    @property
    def offset(self) -> tuple[int, int]:
        """The rows and columns that one step covers."""
        return OFFSETS[self]

    @property
    def degrees(self) -> int:
        """Clockwise from east."""
        return self % 4 * 90 + self // 4 * 45

    @property
    def word(self) -> str:
        """Show it through `tr`."""
        return _WORDS[self]


_WORDS = (
    *(tr_later("east"), tr_later("south"), tr_later("west"), tr_later("north")),
    *(tr_later("south-east"), tr_later("south-west"), tr_later("north-west"), tr_later("north-east")),
)
OFFSETS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1))


class Cell(NamedTuple):
    row: int
    col: int

    def step(self, way: Direction) -> "Cell":
        rows, cols = way.offset
        return Cell(self.row + rows, self.col + cols)

    def __str__(self) -> str:
        return f"{self.row},{self.col}"


def parse_cell(text: str) -> Cell | None:
    found = re.fullmatch(r"[\s(\[（]*(\d{1,9})\s*[,，;\s]\s*(\d{1,9})[\s)\]）]*", text)
    return Cell(int(found[1]), int(found[2])) if found else None


Order = tuple[Direction, ...]
Region = tuple[slice, slice]  # Rows and columns.

# In their default orders.
FOUR_WAYS: Order = (Direction.E, Direction.S, Direction.W, Direction.N)
EIGHT_WAYS: Order = tuple(Direction[name] for name in ("N", "NE", "E", "SE", "S", "SW", "W", "NW"))


def parse_order(text: str, ways: Order = FOUR_WAYS) -> Order:
    """Each of the ways once. Four may be run together, as in ESWN."""
    names = re.findall("[^ ,;\t]" if ways == FOUR_WAYS else "[^ ,;\t]+", text.upper())
    if sorted(names) == sorted(way.name for way in ways):
        return tuple(Direction[name] for name in names)
    if ways == FOUR_WAYS:
        raise InputError(
            tr("{text!r} is not an order of directions; give E, S, W and N once each, as in ESWN", text=text)
        )
    raise InputError(
        tr(
            "{text!r} is not an order of eight directions; give each once, as in {order}",
            text=text,
            order=spell_order(ways),
        )
    )


def spell_order(order: Order) -> str:
    return ("" if len(order) == len(FOUR_WAYS) else ",").join(way.name for way in order)


def orders_like(order: Order) -> list[Order]:
    """Those to choose from: all of four directions; or of eight, this one and each way round the compass."""
    if len(order) == len(FOUR_WAYS):
        return list(permutations(FOUR_WAYS))
    rounds = [
        ring[first:] + ring[:first] for ring in (EIGHT_WAYS, EIGHT_WAYS[::-1]) for first in range(len(ring))
    ]
    return list(dict.fromkeys([*rounds, order]))


def parse_any_order(text: str) -> Order:
    """Of four directions or of eight, whichever it seems to be."""
    return parse_order(text, EIGHT_WAYS if len(re.findall("[a-zA-Z]+", text)) > len(FOUR_WAYS) else FOUR_WAYS)
