"""A file to a level, in two steps: split it into a sheet of cells, then decide what its symbols mean."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.files.allocator import give_back_freed_memory
from game.files.decoding import as_typed
from game.files.folder_or_zip import file_bytes, is_folder, zip_of
from game.files.folders import is_bundled_level
from game.files.header import header_ends
from game.files.limits import MAX_BYTES
from game.files.packs import pack_files
from game.files.readers.cells import plain_spelling
from game.files.readers.level_format import is_level, read_level
from game.files.readers.sheet import Choices, Doubt, Reading, Sheet, SheetError
from game.files.readers.splitting import reader_of, split_bytes
from game.files.readers.symbols import MOST_OF_A_MARKER
from game.maze.faults import Fault, InputError, attempt
from game.maze.flaws import rule_flaws
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS
from game.maze.words import sized, tr, tr_later

__all__ = [
    "MAX_BYTES",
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

TOO_BIG = tr_later(
    "this file is over the limit of 256 MB; crop the maze, or save it as a PNG with a pixel to a cell"
)
DISAGREEMENTS = {
    "start": tr_later("the header puts the start at {cell}, but it is drawn here"),
    "goal": tr_later("the header puts the goal at {cell}, but it is drawn here"),
}
AGREE = tr_later("{fault}; make them agree, or give {option} {cell} or {option} {drawn}")
IF_FLOOR = tr_later("{fault}; remove it if it is not, or give --wall, --start and --goal if it is")
IF_MISPLACED = tr_later(
    "the grid found is {size}; if that is wrong, crop the picture to the maze, with nothing over it"
)
MANY_CELLS = 1 << 24  # Reading more leaves enough freed memory to be worth giving back.
AS_IT_LOOKS = Choices()
STDIN = "<stdin>"  # As messages name it.


def read_file(path: Path | str, choices: Choices = AS_IT_LOOKS) -> Reading:
    return interpret(split_file(path), choices)


def split_file(path: Path | str) -> Sheet:
    return _sheet(lambda: split_bytes(_bytes_of(Path(path))), str(path))


def _bytes_of(path: Path) -> bytes:
    try:
        if is_folder(path):
            raise InputError(_name_one_maze(path))
        data = file_bytes(path, MAX_BYTES)
    except FileNotFoundError as error:
        raise InputError(tr("there is no such file; check its name and folder")) from error
    except OSError as error:
        message = tr("this file cannot be read ({why}); check its name and permissions", why=error.strerror)
        raise InputError(message) from error
    if data is None:
        raise InputError(tr(TOO_BIG))
    return data


def _name_one_maze(folder: Path) -> str:
    if zip_of(folder):
        return tr("this is a pack; name one of the mazes in it, as in {path}", path=pack_files(folder)[0])
    return tr("this is a folder; name one of the maze files in it")


def read_bytes(data: bytes, source: str, choices: Choices = AS_IT_LOOKS) -> Reading:
    return interpret(_sheet(lambda: split_bytes(data), source, len(data)), choices)


def read_text(text: str, source: str, choices: Choices = AS_IT_LOOKS) -> Reading:
    return interpret(_sheet(lambda: reader_of(text)(), source, len(text)), choices)


def interpret(sheet: Sheet, choices: Choices = AS_IT_LOOKS) -> Reading:
    try:
        reading = _interpret(sheet, choices)
    except Doubt as doubt:
        if sheet.colours:  # No option mends a grid that was found in the wrong part of a picture.
            doubt.faults += (Fault(tr(IF_MISPLACED, size=sized(*sheet.cells.shape))),)
        raise
    if choices.moves not in (None, len(reading.level.ways)):
        ways = EIGHT_WAYS if choices.moves == len(EIGHT_WAYS) else FOUR_WAYS
        reading = replace(reading, level=replace(reading.level, order=ways))
    if is_bundled_level(Path(sheet.source)):
        reading = replace(reading, level=replace(reading.level, is_bundled=True))
    level = reading.level
    for flaw in rule_flaws(partial(level.find, most=1), max(level.rows, level.cols), vars(level)):
        raise InputError(reading.sheet.fault(flaw.in_file, next(iter(flaw.cells), None)), source=sheet.source)
    return reading


def _interpret(sheet: Sheet, choices: Choices) -> Reading:
    # Windows' command prompt passes on the quotes of --wall '#'.
    walls = tuple(plain_spelling(as_typed(wall) or wall) for wall in choices.walls)
    for wall in () if sheet.separated else set(walls) - {*sheet.symbols, "space"}:
        # A wall that the file has, but not as a cell, says how its cells are to be split.
        other = attempt(partial(sheet.by_width, len(wall))) if sheet.by_width and wall else None
        if isinstance(other, Sheet) and wall in other.symbols:
            sheet = replace(other, source=sheet.source, title=sheet.title, header=sheet.header)
            break
    choices = _with_header_ends(sheet, replace(choices, walls=walls))
    if sheet.has_blank_edge and not choices.is_complete:
        raise sheet.doubt(tr("the blank edge of this maze could be floor"), IF_FLOOR)
    if is_level(sheet, walls):
        try:
            return read_level(sheet, choices)
        except SheetError:
            if not choices.is_complete:
                raise
    from game.files.readers.plain import read_plain  # A level opens sooner without it.

    return read_plain(sheet, choices)


def _with_header_ends(sheet: Sheet, choices: Choices) -> Choices:
    given = {name: cell for name, cell in header_ends(sheet.header).items() if not getattr(choices, name)}
    for name, cell in given.items():
        drawn = sheet.find("Ss" if name == "start" else "GgEeFf") if sheet.has_markers else []
        if 0 < len(drawn) <= MOST_OF_A_MARKER and cell not in drawn:
            cause = tr(DISAGREEMENTS[name], cell=cell)
            raise sheet.doubt(cause, AGREE, drawn[0], option=f"--{name}", cell=cell, drawn=drawn[0])
    return Choices(choices.walls, choices.start or given.get("start"), choices.goal or given.get("goal"))


def _sheet(split: Callable[[], Sheet], source: str, size: int = 0) -> Sheet:
    if size > MAX_BYTES:
        raise InputError(tr(TOO_BIG), source=source)
    try:
        sheet = split()
    except InputError as error:
        error.source = source
        raise
    if sheet.cells.size > MANY_CELLS:
        give_back_freed_memory()  # Each row was held apart for a while.
    name = Path(source).stem.strip("<>").encode(errors="replace").decode()  # A name need not be valid text.
    return replace(sheet, source=source, title=sheet.title or name)
