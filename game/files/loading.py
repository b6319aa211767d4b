"""A file to a level, in two steps: split it into a sheet of cells, then decide what its symbols mean."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.files.readers.cells import plain_spelling
from game.files.readers.level_format import is_level, read_level
from game.files.readers.plain import read_plain
from game.files.readers.sheet import Choices, Doubt, Reading, Sheet
from game.files.readers.splitting import split_bytes, split_text
from game.maze.faults import InputError

__all__ = ["Choices", "Doubt", "Reading", "interpret", "read_bytes", "read_file", "read_text", "split_file"]

MAX_BYTES = 256 * 1024 * 1024
TOO_BIG = "this file is over the limit of 256 MB; crop the maze, or save it as a PNG with a pixel to a cell"
AS_IT_LOOKS = Choices()
STDIN = "<stdin>"  # As messages name it.


def read_file(path: Path | str, choices: Choices = AS_IT_LOOKS) -> Reading:
    return interpret(split_file(path), choices)


def split_file(path: Path | str) -> Sheet:
    source = str(path)
    try:
        if Path(path).is_dir():
            raise InputError("this is a folder; name one of the maze files in it", source=source)
        if Path(path).stat().st_size > MAX_BYTES:
            raise InputError(TOO_BIG, source=source)
        with Path(path).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError("there is no such file; check its name and folder", source=source) from error
    except OSError as error:
        message = f"this file cannot be read ({error.strerror}); check its name and permissions"
        raise InputError(message, source=source) from error
    return _sheet(lambda: split_bytes(data), len(data), source)


def read_bytes(data: bytes, source: str, choices: Choices = AS_IT_LOOKS) -> Reading:
    return interpret(_sheet(lambda: split_bytes(data), len(data), source), choices)


def read_text(text: str, source: str, choices: Choices = AS_IT_LOOKS) -> Reading:
    return interpret(_sheet(lambda: split_text(text), len(text), source), choices)


def interpret(sheet: Sheet, choices: Choices = AS_IT_LOOKS) -> Reading:
    if choices.wall is not None:  # Windows' command prompt passes on the quotes of --wall '#'.
        choices = replace(choices, wall=plain_spelling(choices.wall))
    if is_level(sheet, choices.wall):
        return read_level(sheet, choices)
    return read_plain(sheet, choices)


def _sheet(split: Callable[[], Sheet], size: int, source: str) -> Sheet:
    if size > MAX_BYTES:
        raise InputError(TOO_BIG, source=source)
    try:
        sheet = split()
    except InputError as error:
        error.source = source
        raise
    name = Path(source).stem.strip("<>").encode(errors="replace").decode()  # A name need not be valid text.
    return replace(sheet, source=source, title=sheet.title or name)
