"""Printed rows of one length, with a number for each symbol. Long ones are compressed: they may be 64 MB."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.files.traces.scanning import narrowed

Symbols = NDArray[np.integer]

LONGEST_AS_IT_IS = 1024  # Bytes.
QUICKEST = 1


class SymbolRows:
    def __init__(self, rows: Iterable[Sequence[str]], length: int) -> None:
        self.length = length
        self._rows = [(row.dtype, _stored(row)) for row in map(_symbols, rows)]

    def __len__(self) -> int:
        return len(self._rows)

    def part(self, rows: slice, cols: slice) -> Symbols:
        return np.array([self._row(*each)[cols] for each in self._rows[rows]])

    def _row(self, kind: np.dtype[np.integer], data: bytes) -> Symbols:
        is_compressed = self.length * kind.itemsize > LONGEST_AS_IT_IS
        return np.frombuffer(zlib.decompress(data) if is_compressed else data, kind)


def _stored(row: Symbols) -> bytes:
    return zlib.compress(row.data, QUICKEST) if row.nbytes > LONGEST_AS_IT_IS else row.tobytes()


def _symbols(row: Sequence[str]) -> Symbols:
    if isinstance(row, str) and row.isascii():
        return np.frombuffer(row.encode(), np.int8)
    if isinstance(row, str):
        return narrowed(np.frombuffer(row.encode("utf-32-le", "replace"), np.int32))
    return narrowed(np.fromiter(map(_number_of, row), np.int32, len(row)))


@lru_cache(maxsize=1024)
def _number_of(token: str) -> int:
    """A token of several characters gets a number that no character has."""
    return ord(token) if len(token) == 1 else -1 - zlib.crc32(token.encode(errors="replace")) // 2
