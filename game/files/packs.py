"""A folder or a zip file as a level pack."""

import re
from pathlib import Path

from game.files.folder_or_zip import NESTED, Contents, contents, file_size, has_zip_name, zip_of
from game.files.limits import MAX_BYTES, MAX_PACK_BYTES, MEGABYTE
from game.maze.faults import InputError
from game.maze.words import tr

# Files that sit beside mazes but are never mazes. Anything else is tried, and shown as broken if it is.
NOT_MAZES = frozenset(
    {".md", ".rst", ".py", ".pyc", ".stack", ".trace", ".log", ".bak", ".tmp", ".svg", ".html", ".pdf"}
    | {".toml", ".ini", ".cfg", ".db", ".zip", ".exe", ".class", ".o", ".sh", ".bat"}
)
NOTES = frozenset({"readme", "license", "licence", "makefile"})


def pack_files(folder: Path) -> list[Path]:
    """The maze files of a folder, in natural order: 2 comes before 10."""
    try:
        return _zipped_mazes(folder) if zip_of(folder) else maze_files(contents(folder))
    except OSError as error:
        message = tr("this folder cannot be read ({why}); check its name and permissions", why=error.strerror)
        raise InputError(message, source=str(folder)) from error


def required_pack_files(folder: Path, source: str) -> list[Path]:
    """For a command that has nothing to do without a maze."""
    if not (files := pack_files(folder)):
        raise InputError(tr("there are no maze files in this folder; put a .txt level in it"), source=source)
    return files


def maze_files(found: Contents) -> list[Path]:
    return sorted(filter(_may_be_maze, found.files), key=natural_order)


def pack_name(folder: Path) -> str:
    return folder.stem if zip_of(folder) == folder else folder.resolve().name


def _zipped_mazes(folder: Path) -> list[Path]:
    """Zipping a folder puts its mazes one level down, so a lone folder is looked into."""
    found, source = contents(folder), str(folder)
    while not maze_files(found) and len(found.folders) == 1:
        found = contents(found.folders[0])
    if not (mazes := maze_files(found)):
        raise InputError(_why_none(found), source=source)
    try:
        sizes = list(map(file_size, mazes))
    except InputError as error:  # A password is told once, and not for each file.
        error.source = source
        raise
    # A file over its own limit is never unpacked, and shows as broken.
    if sum(size for size in sizes if size <= MAX_BYTES) > MAX_PACK_BYTES:
        message = tr(
            "unpacked, the mazes in this zip are over the limit of {most} MB; split it up",
            most=MAX_PACK_BYTES // MEGABYTE,
        )
        raise InputError(message, source=source)
    return mazes


def _why_none(found: Contents) -> str:
    if found.folders:
        return tr(
            "this zip holds several folders; open one of them, as in {path}",
            path=min(found.folders, key=natural_order),
        )
    if any(map(has_zip_name, found.files)):
        return tr(NESTED)
    return tr("there are no maze files in this zip; make it again with some in it")


def _may_be_maze(path: Path) -> bool:
    hidden = path.name.startswith((".", "~$")) or path.name.endswith("~")
    return not (hidden or path.suffix.lower() in NOT_MAZES or path.stem.lower() in NOTES)


def natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
