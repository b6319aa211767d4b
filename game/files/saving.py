"""Saving a level: as a new file in My Levels, or over the file that it came from."""

import errno
import hashlib
import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.files.atomic import write_atomically
from game.files.draft_text import holds_only_a_level, read_draft
from game.files.folders import BUNDLED_LEVELS, my_levels
from game.files.loading import AS_IT_LOOKS, MAX_BYTES, Choices
from game.files.packs import NOT_MAZES, NOTES
from game.files.writer import level_text
from game.maze.faults import InputError, attempt
from game.maze.level import Level
from game.maze.words import tr
from game.play.editor.draft import Draft

LONGEST_NAME = 48
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
OTHER_KINDS = NOT_MAZES | {
    *(".png", ".gif", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".pbm", ".pgm", ".ppm"),
    *(
        ".csv",
        ".tsv",
        ".json",
        ".xls",
        ".xlsx",
        ".ods",
        ".doc",
        ".docx",
        ".rtf",
        ".c",
        ".cpp",
        ".java",
        ".js",
    ),
}
NO_FILE = ""
UNKNOWN = "?"


class Place(NamedTuple):
    """A file that the editor may write, with a digest of what was in it when last read or written."""

    path: Path
    stamp: str = NO_FILE

    @property
    def has_changed(self) -> bool:
        """Whether saving would destroy what somebody else wrote."""
        return stamp_of(self.path) not in (self.stamp, NO_FILE)

    def write(self, data: bytes) -> "Place":
        """Raises OSError, and then the file is as it was."""
        if self.path.exists() and not os.access(self.path, os.W_OK):  # Renaming over it would not notice.
            raise PermissionError(errno.EACCES, tr("The file is read-only"))
        write_atomically(self.path, data)
        return Place(self.path, hashlib.sha256(data).hexdigest())


class Opening(NamedTuple):
    draft: Draft
    place: Place | None = None  # None if it is to be saved as a new file in My Levels.
    summary: str = ""
    original: Path | None = None  # The file that it came from, if that must not be written over.


def stamp_of(path: Path) -> str:
    try:
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            return UNKNOWN if path.exists() else NO_FILE
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return UNKNOWN


def open_draft(path: Path, choices: Choices = AS_IT_LOOKS) -> Opening:
    """Raises InputError."""
    place = Place(path.absolute(), stamp_of(path))  # First, so that a change during the reading is noticed.
    draft, summary = read_draft(path, choices)
    return Opening(draft, place, summary) if may_overwrite(path) else Opening(draft, None, summary, path)


def may_overwrite(path: Path) -> bool:
    """Only a level file of the user's own, with nothing in it that saving would lose."""
    try:
        is_bundled = path.resolve().is_relative_to(BUNDLED_LEVELS.resolve())
        is_own = path.is_file() and path.suffix.lower() not in NOT_MAZES and not is_bundled
        return is_own and path.stat().st_size <= MAX_BYTES and holds_only_a_level(path.read_bytes())
    except OSError:
        return False


def reopen(draft: Draft, path: Path, choices: Choices) -> Opening:
    """For a level that was read from the path a while ago."""
    opening = attempt(lambda: open_draft(path, choices)) if path.is_file() else None
    if not isinstance(opening, Opening):
        return Opening(draft, original=path)
    has_changed = opening.place and not opening.draft.matches(draft)
    return opening._replace(
        draft=draft, place=Place(path.absolute(), UNKNOWN) if has_changed else opening.place
    )


def refuse_other_kind(path: Path) -> None:
    """For the name of a new level file."""
    if path.suffix.lower() in OTHER_KINDS:
        message = tr(
            "a level is plain text, and not {suffix}; end the name in .txt; backtrack render makes pictures",
            suffix=path.suffix,
        )
        raise InputError(message, source=str(path))


def unused_path(title: str) -> Path:
    """Named after the title with letters, digits and hyphens alone, so a title cannot steer where it goes."""
    name = "-".join(re.findall(r"[^\W_]+", title.casefold()))[:LONGEST_NAME] or "level"
    if WINDOWS_DEVICES.fullmatch(name) or name in NOTES:
        name += "-level"
    paths = (my_levels() / f"{name}{f'-{number}' if number > 1 else ''}.txt" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def new_place(title: str) -> Place:
    """In My Levels, where no file is yet. Raises OSError."""
    my_levels().mkdir(parents=True, exist_ok=True)
    return Place(unused_path(title))


def save_copy(level: Level) -> Path:
    """Save as a new file, never over another. Raises OSError."""
    return new_place(level.title).write(level_text(level).encode()).path
