"""Paths that may lead into a zip file, which then stands for a folder."""

# ruff: noqa: PTH112, PTH113 (Path's own tests raise for a name that is too long, or a folder that is shut)

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.maze.faults import InputError
from game.maze.words import tr, tr_later

if TYPE_CHECKING:
    from game.files.zips import Archive

NESTED = tr_later("a zip inside a zip cannot be opened; unpack the outer one first")


class Contents(NamedTuple):
    folders: list[Path]
    files: list[Path]


def has_zip_name(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def zip_of(path: Path) -> Path | None:
    """The zip file that the path names, or leads into."""
    if ".zip" not in str(path).lower():
        return None
    return next((each for each in (path, *path.parents) if has_zip_name(each) and os.path.isfile(each)), None)


def is_folder(path: Path) -> bool:
    """A zip is one even if it is damaged, so that listing it tells why."""
    if (outer := zip_of(path)) is None:
        return os.path.isdir(path)
    try:
        with _inside(outer, path) as (archive, parts):
            return parts in archive.folders and parts not in archive.files
    except (InputError, OSError):
        return outer == path


def is_file(path: Path) -> bool:
    try:
        return file_size(path) >= 0 if zip_of(path) else os.path.isfile(path)
    except (InputError, OSError):
        return False


def contents(folder: Path) -> Contents:
    """In no order. This and those below raise InputError or OSError."""
    if (outer := zip_of(folder)) is None:
        paths = list(folder.iterdir())
        return Contents(list(filter(os.path.isdir, paths)), list(filter(os.path.isfile, paths)))
    with _inside(outer, folder) as (archive, parts):
        folders, files = (
            [folder / each[-1] for each in names if each and each[:-1] == parts]
            for names in (archive.folders, archive.files)
        )
        return Contents(folders, files)


def file_size(path: Path) -> int:
    """Unpacked. A file that cannot be unpacked is refused."""
    if (outer := zip_of(path)) is None:
        return path.stat().st_size
    with _inside(outer, path) as (archive, parts):
        archive.check(_existing(archive, parts))
        return archive.files[parts].file_size


def file_bytes(path: Path, most: int) -> bytes | None:
    """None if there are more than that."""
    if file_size(path) > most:
        return None
    if outer := zip_of(path):
        with _inside(outer, path) as (archive, parts):
            return archive.read(_existing(archive, parts))
    with path.open("rb") as stream:
        data = stream.read(most + 1)  # A pipe has no size.
    return None if len(data) > most else data


def saved_at(path: Path) -> int:
    return (zip_of(path) or path).stat().st_mtime_ns


@contextmanager
def _inside(outer: Path, path: Path) -> Iterator[tuple["Archive", tuple[str, ...]]]:
    from game.files.zips import open_archive  # Most launches never need zipfile.

    try:
        yield open_archive(outer), path.parts[len(outer.parts) :]
    except InputError as error:
        error.source = str(path)
        raise


def _existing(archive: "Archive", parts: tuple[str, ...]) -> tuple[str, ...]:
    for depth, part in enumerate(parts, 1):
        if part.lower().endswith(".zip") and parts[:depth] in archive.files:
            raise InputError(tr(NESTED))
    if parts not in archive.files:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    return parts
