"""Putting a level into My Levels."""

import re
from itertools import count
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.folders import my_levels
from game.files.packs import NOTES
from game.files.writer import level_text
from game.maze.level import Level

LONGEST_NAME = 48
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def unused_path(title: str) -> Path:
    """Named after the title with letters, digits and hyphens alone, so a title cannot steer where it goes."""
    name = "-".join(re.findall(r"[^\W_]+", title.casefold()))[:LONGEST_NAME] or "level"
    if WINDOWS_DEVICES.fullmatch(name) or name in NOTES:
        name += "-level"
    paths = (my_levels() / f"{name}{f'-{number}' if number > 1 else ''}.txt" for number in count(1))
    return next(path for path in paths if not path.exists())


def save_copy(level: Level) -> Path:
    """Save as a new file, never over another. Raises OSError."""
    my_levels().mkdir(parents=True, exist_ok=True)
    path = unused_path(level.title)
    write_atomically(path, level_text(level).encode())
    return path
