"""Keeping a long text out of memory while it is marked."""

import weakref
from contextlib import suppress
from tempfile import TemporaryFile

MOST_IN_MEMORY = 1 << 22  # Bytes.


class StoredText:
    """A copy is made even of a file, since the program that wrote it may still be changing it."""

    def __init__(self, data: bytes | bytearray) -> None:
        self._data: bytes | bytearray | None = data
        if len(data) > MOST_IN_MEMORY:
            with suppress(OSError):  # With no room on the disk, it stays in memory.
                self._file = TemporaryFile(buffering=0)  # noqa: SIM115
                weakref.finalize(self, self._file.close)
                if self._file.write(data) == len(data):
                    self._data = None

    def between(self, start: int, end: int) -> bytes | bytearray:
        if self._data is not None:
            return self._data[start:end]
        self._file.seek(start)
        return self._file.read(end - start)
