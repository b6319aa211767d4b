"""Reading millions of lines with patterns that are slow.

A program prints the same few lines again and again, with other numbers. So every number is replaced by 0,
which leaves a line's *shape*, and the patterns run once on each shape. numpy reads the numbers.
"""

import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.maze.referee.printout import NO_NUMBER, Numbers

MOST_DIGITS = 9
MOST_NUMBERS = 4  # Of one find.
_NUMBER = re.compile("0")

# A part of a long line, between the parts on each side of it. The places in its finds count all three.
Excerpt = tuple[bytes, bytes, bytes]
Piece = TypeVar("Piece", bound=bytes | Excerpt)


class Find(NamedTuple):
    """Something in a shape. Each of its numbers is a place among the shape's, from 1, negated by a minus."""

    kind: int
    numbers: tuple[int, ...] = ()


class Finds(NamedTuple):
    kinds: NDArray[np.int8]
    lines: Numbers
    numbers: Numbers  # A row for each, filled up with NO_NUMBER.


def numbered(shape: str) -> str:
    """With each number's place for its value, so that a pattern can say which ones it has found."""
    places = count(1)
    return _NUMBER.sub(lambda _: str(next(places)), shape)


def narrowed(numbers: Numbers) -> Numbers:
    """In the smallest type, for keeping: the shorter the numbers, the more of them a trace can have."""
    return numbers.astype(np.min_scalar_type(-1 - int(np.abs(numbers).max(initial=0))))


class KeptFinds:
    """In about half the room of their text. Each has the gap from the last in place of its line."""

    def __init__(self, finds: Finds, first_line: int) -> None:
        self._kinds, self._first_line = finds.kinds, first_line
        self._gaps = narrowed(np.diff(finds.lines, prepend=first_line))
        is_absent = finds.numbers == NO_NUMBER
        self._numbers = narrowed(np.where(is_absent, 0, finds.numbers))
        self._absent = np.iinfo(self._numbers.dtype).min  # `narrowed` leaves it free.
        self._numbers[is_absent] = self._absent

    def finds(self) -> Finds:
        numbers = np.where(self._numbers == self._absent, NO_NUMBER, self._numbers)
        return Finds(self._kinds, self._first_line + self._gaps.cumsum(dtype=np.int32), numbers)


def scan(
    text: str,
    first_line: int,
    split: Callable[[bytes], Sequence[Piece]],
    read: Callable[[Piece], Sequence[Find]],
) -> Finds:
    """`split` cuts the shape of the text into pieces, and must leave each newline at the start of one."""
    shape, values = _shape_and_numbers(text.encode(errors="replace"))
    pieces = split(shape)
    distinct = dict(zip(dict.fromkeys(pieces), count()))
    which = np.fromiter(map(distinct.__getitem__, pieces), np.intp, len(pieces))
    found = list(map(read, distinct))
    table = np.array(
        [(len(finds), *_counts(piece)) for piece, finds in zip(distinct, found, strict=True)], np.intp
    )
    finds, numbers, borrowed, newlines = table[which].T
    rows = [(kind, *places, *(0,) * (MOST_NUMBERS - len(places))) for each in found for kind, places in each]
    described = np.array(rows, np.int32).reshape(-1, 1 + MOST_NUMBERS)
    piece_of = np.repeat(np.arange(len(pieces)), finds)
    first_row = (np.cumsum(table[:, 0]) - table[:, 0])[which] - (np.cumsum(finds) - finds)
    width = max(2, int(np.count_nonzero(described[:, 1:].any(axis=0))))
    described = described[:, : 1 + width][first_row[piece_of] + np.arange(len(piece_of))]
    places = described[:, 1:]
    read_off = values[(np.cumsum(numbers) - numbers - borrowed)[piece_of, np.newaxis] + np.abs(places)]
    return Finds(
        described[:, 0].astype(np.int8),
        (first_line + np.cumsum(newlines)[piece_of]).astype(np.int32),
        np.where(places == 0, NO_NUMBER, read_off * np.sign(places)),
    )


def _counts(piece: bytes | Excerpt) -> tuple[int, int, bool]:
    """Its own numbers, those that it shows before them, and whether it begins a line."""
    before, own = (b"", piece) if isinstance(piece, bytes) else piece[:2]
    return own.count(b"0"), before.count(b"0"), own.startswith(b"\n")


def _shape_and_numbers(data: bytes) -> tuple[bytes, Numbers]:
    """The numbers are indexed from 1. One that is too long is read as the largest there can be."""
    chars = np.frombuffer(b" " + data + b" " * MOST_DIGITS, np.uint8)
    digits = chars - np.uint8(ord("0"))
    is_digit = digits < 10
    edges = np.flatnonzero(is_digit[1:] != is_digit[:-1]) + 1
    starts, lengths = edges[::2], edges[1::2] - edges[::2]
    values = np.zeros(1 + len(starts), np.int32)
    for place in range(min(lengths.max(initial=0), MOST_DIGITS)):
        np.copyto(values[1:], values[1:] * 10 + digits[starts + place], where=lengths > place)
    values[1:][lengths > MOST_DIGITS] = 10**MOST_DIGITS - 1
    shape = chars * ~is_digit
    shape[starts] = ord("0")
    return shape[1:-MOST_DIGITS].tobytes().replace(b"\0", b"").lower(), values
