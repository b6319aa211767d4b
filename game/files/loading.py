"""A file to a level, in two steps: split it into a sheet of cells, then decide what its symbols mean."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.files.header import header_ends
from game.files.readers.cells import plain_spelling
from game.files.readers.level_format import is_level, read_level
from game.files.readers.plain import read_plain
from game.files.readers.sheet import Choices, Doubt, Reading, Sheet, SheetError
from game.files.readers.splitting import split_bytes, split_text
from game.files.readers.symbols import MOST_OF_A_MARKER
from game.maze.faults import InputError
from game.maze.flaws import rule_flaws
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS

__all__ = [
    "Choices",
    "Doubt",
    "Reading",
    "SheetError",
    "interpret",
    "read_bytes",
    "read_file",
    "read_text",
    "split_file",
]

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
    reading = _interpret(sheet, choices)
    if choices.moves not in (None, len(reading.level.ways)):
        ways = EIGHT_WAYS if choices.moves == len(EIGHT_WAYS) else FOUR_WAYS
        reading = replace(reading, level=replace(reading.level, order=ways))
    level = reading.level
    for flaw in rule_flaws(partial(level.find, most=1), max(level.rows, level.cols), vars(level)):
        raise InputError(reading.sheet.fault(flaw.in_file, next(iter(flaw.cells), None)), source=sheet.source)
    return reading


def _interpret(sheet: Sheet, choices: Choices) -> Reading:
    # Windows' command prompt passes on the quotes of --wall '#'.
    walls = tuple(map(plain_spelling, choices.walls))
    if sheet.literal and not set(walls) <= {*sheet.symbols, "space"}:
        literal = sheet.literal()
        sheet = replace(literal, source=sheet.source, title=sheet.title, header=sheet.header)
    choices = _with_header_ends(sheet, replace(choices, walls=walls))
    if is_level(sheet, walls):
        try:
            return read_level(sheet, choices)
        except SheetError:
            if not choices.is_complete:
                raise
    return read_plain(sheet, choices)


def _with_header_ends(sheet: Sheet, choices: Choices) -> Choices:
    given = {name: cell for name, cell in header_ends(sheet.header).items() if not getattr(choices, name)}
    for name, cell in given.items():
        drawn = sheet.find("Ss" if name == "start" else "GgEeFf") if sheet.has_markers else []
        if 0 < len(drawn) <= MOST_OF_A_MARKER and cell not in drawn:
            advice = f"make them agree, or give --{name} {cell} or --{name} {drawn[0]}"
            raise sheet.doubt(
                f"the header puts the {name} at {cell}, but it is drawn here; {advice}", drawn[0]
            )
    return Choices(choices.walls, choices.start or given.get("start"), choices.goal or given.get("goal"))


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
