"""The `key: value` lines above a grid."""

import re
from collections.abc import Sequence
from typing import Any

from game.files.readers.sheet import Line
from game.maze.faults import Fault, InputError
from game.maze.grid import parse_order

KEYS = ("title", "author", "hint", "order", "dark", "par")
_ENTRY = re.compile(r'\s*"?([^\W\d_]{2,20})\s*[:：]\s*(.*?)\s*', re.DOTALL)
LONGEST_ENTRY = 2000
USUAL_SIGHT = 4  # For "dark: yes".


def key_of(text: str) -> str | None:
    entry = _ENTRY.fullmatch(text) if len(text) < LONGEST_ENTRY else None
    return entry[1].lower() if entry else None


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
        entry = _ENTRY.fullmatch(line.text)
        assert entry is not None
        key, value = entry[1].lower(), entry[2]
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
