"""A draft as a level file, and back, even while it has faults that keep the game from playing it."""

import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

import numpy as np

from game.files.decoding import decode
from game.files.header import KEYS, header_text, key_of, one_line, read_header
from game.files.loading import AS_IT_LOOKS, Choices, interpret, split_file
from game.files.readers.level_format import is_level, tile_table
from game.files.readers.sheet import Sheet
from game.files.readers.splitting import split_bytes
from game.maze.faults import InputError
from game.maze.grid import Cell
from game.maze.tiles import PEG, START
from game.maze.words import tr
from game.play.editor.draft import Details, Draft

_AS_FLOOR = str.maketrans(" sg", ".SG")


def draft_text(draft: Draft) -> str:
    header = header_text(draft.details.level(draft.tiles[:1, :1], Cell(0, 0)))
    return "\n".join((header, *draft.lines(), ""))


def read_draft(path: Path, choices: Choices = AS_IT_LOOKS) -> tuple[Draft, str]:
    """The draft and how it was read. Raises InputError, unless the editor can mark the faults."""
    sheet = split_file(path)
    try:
        reading = interpret(sheet, choices)
    except InputError:
        if choices != AS_IT_LOOKS or (draft := _draft_of(sheet)) is None:
            raise
        return draft, tr("a level with faults, which the editor marks")
    return Draft.of(reading.level), reading.summary


def reread(data: bytes) -> Draft | None:
    """What a level file with these bytes would open as."""
    try:
        return _draft_of(split_bytes(data))
    except InputError:
        return None


def _draft_of(sheet: Sheet) -> Draft | None:
    header, faults = read_header(sheet.header)
    tile_of = tile_table(sheet.header) | {"S": START, "s": START}
    tile_of |= {chr(PEG): PEG} if sheet.header else {}
    if faults or sheet.faults or not (is_level(sheet) and tile_of.keys() >= set(sheet.symbols)):
        return None
    tiles = np.array([tile_of[symbol] for symbol in sheet.symbols], np.uint8)[sheet.cells]
    return Draft(tiles, Details(**{"title": sheet.title, **header}))


def holds_only_a_level(data: bytes) -> bool:
    """Whether every line of a file would come back if it were opened and saved.

    It compares the file with the draft, and takes no reader's word for what was skipped.
    """
    if not data.strip():
        return True
    if (draft := reread(data)) is None:
        return False
    text, _, is_sure = decode(data)
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", text)]
    header = list(takewhile(lambda line: not line or _is_kept(line, draft.details), lines))
    if not is_sure or "\ufffd" in text or len(set(filter(None, header))) < len(list(filter(None, header))):
        return False
    return _pictured(line.translate(_AS_FLOOR) for line in lines[len(header) :]) == _pictured(draft.lines())


def _is_kept(line: str, details: Details) -> bool:
    key, value = key_of(line), re.split("[:：]", line, maxsplit=1)[-1].strip()
    if key not in KEYS:
        return line.strip() == details.title
    return key not in ("title", "author", "hint") or value == one_line(getattr(details, key))


def _pictured(rows: Iterable[str]) -> list[str]:
    """Without the bare floor round them, which a file may spell with spaces or leave out."""
    return [tiles for row in rows if (tiles := row.strip("."))]
