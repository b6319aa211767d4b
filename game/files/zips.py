"""Reading a zip file where it lies. Nothing is unpacked to disk.

A file in a zip has a path as if the zip were a folder: `pack.zip/week 1/maze.txt`.
"""

import io
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.files.zip_names import Parts, member_names
from game.maze.faults import InputError
from game.maze.words import tr, tr_later

MOST_MEMBERS = 10_000
LONGEST_INDEX = 4_000_000  # Bytes. Listing a million names only to refuse them would take seconds.
ENCRYPTED = 0x41  # Flags.

TOO_MANY = tr_later("this zip holds more than the limit of {most:,} files; make a zip of the mazes alone")
DAMAGED = tr_later("this zip is damaged, cut short or no zip at all; fetch it again, or make it again")
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, struct.error, zlib.error)


class _Reopening(io.RawIOBase):
    """A file that is open only during each read, because Windows cannot replace one that is kept open."""

    def __init__(self, path: Path, size: int) -> None:
        self._path, self._size, self._position = path, size, 0
        self.is_listing = True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def read(self, size: int = -1, /) -> bytes:
        left = max(0, self._size - self._position)
        size = left if size < 0 else min(size, left)
        if self.is_listing and size > LONGEST_INDEX:
            raise InputError(tr(TOO_MANY, most=MOST_MEMBERS))
        with self._path.open("rb") as file:
            file.seek(min(self._position, self._size))
            data = file.read(size)
        self._position += len(data)
        return data


class Archive:
    def __init__(self, path: Path, size: int) -> None:
        stream = _Reopening(path, size)
        self._zip = ZipFile(stream)
        stream.is_listing = False
        members = self._zip.infolist()
        if len(members) > MOST_MEMBERS:
            raise InputError(tr(TOO_MANY, most=MOST_MEMBERS))
        if sum(member.compress_size for member in members) > size:  # They overlap, or run off its end.
            raise InputError(tr(DAMAGED))
        self.files: dict[Parts, ZipInfo] = member_names([each for each in members if not _is_link(each)])
        self.folders = {parts[:depth] for parts in self.files for depth in range(len(parts))} | {()}

    def check(self, parts: Parts) -> None:
        """Refuse a file that cannot be unpacked."""
        member = self.files[parts]
        if member.flag_bits & ENCRYPTED:
            raise InputError(tr("this zip has a password; unpack it, or make it again without one"))
        # With the other methods, zipfile puts no bound on what a few bytes may unpack to.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError(
                tr("this zip is compressed in an unusual way; unpack it, or make it again with Deflate")
            )

    def read(self, parts: Parts) -> bytes:
        """No more than the size that the zip declares, whatever it really holds."""
        self.check(parts)
        member = self.files[parts]
        with _damage_explained(), self._zip.open(member) as file:
            return file.read(member.file_size + 1)


def open_archive(path: Path) -> Archive:
    """Raises InputError, with no source, or OSError."""
    status = path.stat()
    return _archive(path.absolute(), status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=4)
def _archive(path: Path, size: int, saved_at: int) -> Archive:
    path.open("rb").close()  # zipfile would report a lack of permission as damage.
    with _damage_explained():
        return Archive(path, size)


def _is_link(member: ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(tr(DAMAGED)) from error
