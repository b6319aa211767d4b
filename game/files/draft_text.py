"""A draft as a level file, and back, even while it has faults that keep the game from playing it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.files.loading import AS_IT_LOOKS, Choices, interpret, split_file
from game.files.readers.header import read_header
from game.files.readers.level_format import TILE_OF, is_level
from game.files.readers.sheet import Sheet
from game.files.readers.splitting import split_bytes
from game.files.writer import header_text
from game.maze.faults import InputError
from game.maze.grid import Cell
from game.play.editor.draft import START, Details, Draft

DRAFT_TILE_OF = TILE_OF | {"S": START, "s": START}


class DraftReading(NamedTuple):
    draft: Draft
    is_rewritable: bool  # The file holds a level and nothing more, so writing over it loses nothing.
    summary: str


def draft_text(draft: Draft) -> str:
    header = header_text(draft.details.level(draft.tiles[:1, :1], Cell(0, 0)))
    return "\n".join((header, *draft.lines(), ""))


def read_draft(path: Path, choices: Choices = AS_IT_LOOKS) -> DraftReading:
    """Raises InputError, unless the file's only faults are ones that the editor can show on its cells."""
    sheet = split_file(path)
    try:
        reading = interpret(sheet, choices)
    except InputError:
        if choices != AS_IT_LOOKS or (draft := _draft_of(sheet)) is None:
            raise
        return DraftReading(draft, _is_bare(sheet), "a level with faults, which the editor marks")
    return DraftReading(Draft.of(reading.level), reading.is_level_file and _is_bare(sheet), reading.summary)


def reread(data: bytes) -> Draft | None:
    """What a level file with these bytes would open as."""
    try:
        return _draft_of(split_bytes(data))
    except InputError:
        return None


def _draft_of(sheet: Sheet) -> Draft | None:
    header, faults = read_header(sheet.header)
    if faults or sheet.faults or not (is_level(sheet, None) and DRAFT_TILE_OF.keys() >= set(sheet.symbols)):
        return None
    tiles = np.array([DRAFT_TILE_OF[symbol] for symbol in sheet.symbols], np.uint8)[sheet.cells]
    return Draft(tiles, Details(**{"title": sheet.title, **header}))


def _is_bare(sheet: Sheet) -> bool:
    return sheet.kind == "grid" and not sheet.skipped
