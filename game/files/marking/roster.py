"""The mazes that were set, and the work that was handed in."""

import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game.files.folder_or_zip import is_folder
from game.files.loading import Choices, read_file
from game.files.packs import natural_order, required_pack_files
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.words import tr

# Where several files have a maze's stem, the likeliest to be output is taken. A .txt may be the maze itself.
OUTPUT_SUFFIXES = (".out", ".log", ".trace", ".output", "", ".txt")
NOT_WORK = frozenset({"__macosx", "__pycache__", "thumbs.db", "desktop.ini"})


class SetMaze(NamedTuple):
    name: str
    path: Path
    level: Level
    guesses: str  # How it was read, unless it is drawn in the game's own symbols.


class Student(NamedTuple):
    name: str
    path: Path


def set_mazes(path: Path, choices: Choices) -> list[SetMaze]:
    files = required_pack_files(path, str(path)) if is_folder(path) else [path]
    for stem, count in Counter(_key(file.stem) for file in files).items():
        if count > 1:
            raise InputError(
                tr("two mazes here are named {name}; rename or remove one", name=stem), source=str(path)
            )
    return [_set_maze(file, choices) for file in files]


def _set_maze(file: Path, choices: Choices) -> SetMaze:
    reading = read_file(file, choices)
    is_plain = reading.is_level_file or {*reading.sheet.symbols} - {"."} == {"S", "G"}
    return SetMaze(file.stem, file, reading.level, "" if is_plain else reading.summary)


def students_in(folder: Path, has_programs: bool) -> list[Student]:
    """Each is a folder; or, where programs are to be run, a file too."""
    try:
        entries = [each for each in _entries(folder) if each.is_dir() or (has_programs and each.is_file())]
    except OSError as error:
        message = tr(
            "this folder cannot be read ({why}); name the one that holds the students' work",
            why=error.strerror,
        )
        raise InputError(message, source=str(folder)) from error
    if not entries:
        message = tr("there is nobody's work here; give each student a folder, or use --run for programs")
        raise InputError(message, source=str(folder))
    names = [each.name if each.is_dir() else each.stem for each in entries]
    counts = Counter(names)
    return [
        Student(each.name if counts[name] > 1 else name, each)
        for name, each in zip(names, entries, strict=True)
    ]


def outputs_of(student: Student) -> dict[str, Path]:
    """Raises OSError. Look a maze up with `output_for`."""
    files = sorted(
        (each for each in _entries(student.path) if each.is_file()), key=_unlikelihood, reverse=True
    )
    return {_key(file.stem): file for file in files}


def output_for(outputs: dict[str, Path], maze: SetMaze) -> Path | None:
    """`1.txt.out` will do for the maze `1.txt`, as well as `1.out`."""
    return outputs.get(_key(maze.path.name)) or outputs.get(_key(maze.name))


def _entries(folder: Path) -> list[Path]:
    entries = (each for each in folder.iterdir() if not each.name.startswith("."))
    return sorted((each for each in entries if each.name.lower() not in NOT_WORK), key=natural_order)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _unlikelihood(file: Path) -> int:
    suffix = file.suffix.lower()
    return OUTPUT_SUFFIXES.index(suffix) if suffix in OUTPUT_SUFFIXES else len(OUTPUT_SUFFIXES)
