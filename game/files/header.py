"""The `key: value` lines above a grid, read and written."""

import re
from collections.abc import Sequence
from typing import Any

from game.maze.faults import Fault, InputError, Line
from game.maze.grid import FOUR_WAYS, Cell, parse_cell, parse_order, spell_order
from game.maze.level import Level

ENDS = ("start", "goal")
KEYS = ("title", "author", "hint", "order", "dark", "par")
_ENTRY = re.compile(r'\s*"?([^\W\d_]{2,20})\s*[:：]\s*(.*)', re.DOTALL)
# Line breaks of every kind, the other control characters but tab, and what no encoding can hold.
UNWRITABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
USUAL_SIGHT = 4  # For "dark: yes".


def key_of(text: str) -> str | None:
    entry = _ENTRY.match(text)
    return entry[1].lower() if entry else None


def is_entry(text: str) -> bool:
    """A header line, or one with a slip in its key. "Part: 1" and "Start: top left" are only notes."""
    entry = _ENTRY.match(text)
    if entry is None or (key := entry[1].lower()) in ENDS:
        return bool(entry and parse_cell(entry[2].strip(',;"')))
    return key in KEYS or meant_key(key) in (KEYS if entry[1][0].islower() else ("title", "author"))


def meant_key(key: str) -> str | None:
    """The key itself, or the one that it is a slip for."""
    if key in KEYS:
        return key
    from difflib import get_close_matches

    return next(iter(get_close_matches(key, KEYS, n=1, cutoff=0.72)), None)


def read_header(lines: Sequence[Line]) -> tuple[dict[str, Any], list[Fault]]:
    """The header as keywords for a Level, and whatever is wrong with it."""
    fields: dict[str, Any] = {}
    faults = []
    for line in lines:
        entry = _ENTRY.match(line.text)
        assert entry is not None
        key, value = entry[1].lower(), entry[2].strip()
        if key in ENDS:
            continue
        if key not in KEYS:
            advice = f"did you mean {meant}?" if (meant := meant_key(key)) else f"use {', '.join(KEYS)}"
            faults.append(line.fault(f"unknown header key {entry[1]!r}; {advice}", entry.start(1)))
        elif key in fields:
            faults.append(line.fault(f"{key} is given twice; remove one of the lines", entry.start(1)))
        elif value:
            try:
                fields[key] = _value(key, value)
            except InputError as error:
                faults.append(line.fault(str(error), entry.start(2)))
    return fields, faults


def header_ends(lines: Sequence[Line]) -> dict[str, Cell]:
    entries = filter(None, (_ENTRY.match(line.text) for line in lines))
    cells = {entry[1].lower(): parse_cell(entry[2].strip(',;"')) for entry in entries}
    return {key: cell for key, cell in cells.items() if cell and key in ENDS}


def _value(key: str, text: str) -> object:
    match key, text.lower():
        case "order", _:
            return parse_order(text)
        case "dark", "no" | "false" | "off" | "0":
            return None
        case "dark", "yes" | "true" | "on":
            return USUAL_SIGHT
        case "dark" | "par", _ if not re.fullmatch(r"\d{1,9}", text):
            meaning = "how many cells the player can see" if key == "dark" else "the moves to beat"
            raise InputError(f"{key} is {text!r}; give {meaning} as a whole number, as in {key}: 4")
        case "dark" | "par", _:
            return int(text)
    return text


def one_line(text: str) -> str:
    return UNWRITABLE.sub(" ", text).strip()


def header_text(level: Level) -> str:
    optional = {
        "author": one_line(level.author),
        "hint": one_line(level.hint),
        "order": None if level.order == FOUR_WAYS else spell_order(level.order),
        "dark": level.dark,
        "par": level.par,
    }
    lines = [f"title: {one_line(level.title)}".rstrip()]
    lines += [f"{key}: {value}" for key, value in optional.items() if value not in (None, "")]
    return "\n".join(lines) + "\n"
