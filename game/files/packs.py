"""A folder as a level pack."""

import re
from pathlib import Path

from game.maze.faults import InputError

# Files that sit beside mazes but are never mazes. Anything else is tried, and shown as broken if it is.
NOT_MAZES = frozenset(
    {".md", ".rst", ".py", ".pyc", ".stack", ".trace", ".log", ".bak", ".tmp", ".svg", ".html", ".pdf"}
    | {".toml", ".ini", ".cfg", ".db", ".zip", ".exe", ".class", ".o", ".sh", ".bat"}
)
NOTES = frozenset({"readme", "license", "licence", "makefile"})


def pack_files(folder: Path) -> list[Path]:
    """The maze files of a folder, in natural order: 2 comes before 10."""
    try:
        return sorted(filter(_may_be_maze, folder.iterdir()), key=natural_order)
    except OSError as error:
        raise InputError(
            f"this folder cannot be read ({error.strerror}); check its name and permissions",
            source=str(folder),
        ) from error


def _may_be_maze(path: Path) -> bool:
    hidden = path.name.startswith((".", "~$")) or path.name.endswith("~")
    return not (hidden or path.suffix.lower() in NOT_MAZES or path.stem.lower() in NOTES) and path.is_file()


def natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
