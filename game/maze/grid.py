"""Cells and directions."""

import re
from enum import IntEnum
from typing import NamedTuple

from game.maze.faults import InputError


class Direction(IntEnum):
    """Clockwise, so that opposites are two apart."""

    E = 0
    S = 1
    W = 2
    N = 3

    @property
    def opposite(self) -> "Direction":
        return Direction((self + 2) % 4)

    @property
    def offset(self) -> tuple[int, int]:
        """The rows and columns that one step covers."""
        return ((0, 1), (1, 0), (0, -1), (-1, 0))[self]

    @property
    def word(self) -> str:
        return ("east", "south", "west", "north")[self]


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
DEFAULT_ORDER: Order = tuple(Direction)


def parse_order(text: str) -> Order:
    letters = [letter for letter in text.upper() if letter not in " ,;\t"]
    if sorted(letters) != sorted(way.name for way in Direction):
        raise InputError(f"{text!r} is not an order of directions; give E, S, W and N once each, as in ESWN")
    return tuple(Direction[letter] for letter in letters)


def spell_order(order: Order) -> str:
    return "".join(way.name for way in order)
