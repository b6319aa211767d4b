"""The `key: value` lines above a grid, read and written."""

import re
from collections.abc import Sequence
from typing import Any

from game.maze.faults import Fault, InputError, Line
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, Cell, parse_cell, parse_order, spell_order
from game.maze.level import CELLS, LOOK_NAMES, SHORTEST_LASSO, Level
from game.maze.words import listed, tr, tr_later

ENDS = {"start": "start", "goal": "goal", "end": "goal"}  # Each key, and the end that it names.
LOOKS = (*LOOK_NAMES, CELLS)
PLAIN_KEYS = ("title", "author", "hint", "order", "dark", "par")
# People's notes begin with these words too, as in "Moves: 12". Alone, such a line needs a value like these.
RULE_KEYS = {
    "thread": r"\w+",
    "keys": r"st\w+",
    "moves": "[48]",
    "lasso": r"\w+",
    "look": "|".join(LOOKS),
}
KEYS = (*PLAIN_KEYS, *RULE_KEYS)
_ENTRY = re.compile(r'\s*"?([^\W\d_]{2,20})\s*[:：]\s*(.*)', re.DOTALL)
# Line breaks of every kind, the other control characters but tab, and what no encoding can hold.
UNWRITABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
USUAL_SIGHT = 4  # For "dark: yes".
_LEAST = {"thread": 1, "lasso": SHORTEST_LASSO}
_BAD_VALUES = {
    "thread": tr_later(
        "thread is {text!r}; write thread: solid, or the most cells that it covers, as in thread: 20"
    ),
    "keys": tr_later("keys is {text!r}; write keys: stack, or remove the line"),
    "moves": tr_later("moves is {text!r}; write moves: 8 for diagonal moves, or remove the line"),
    "lasso": tr_later(
        "lasso is {text!r}; give the length of the thread, from {least} cells up, as in lasso: 20"
    ),
    "look": tr_later("look is {text!r}; choose from {looks}"),
    "dark": tr_later(
        "dark is {text!r}; give how many cells the player can see as a whole number, as in dark: 4"
    ),
    "par": tr_later("par is {text!r}; give the moves to beat as a whole number, as in par: 4"),
}


def key_of(text: str) -> str | None:
    entry = _ENTRY.match(text)
    return entry[1].lower() if entry else None


def is_entry(text: str) -> bool:
    """A header line, or one with a slip in its key. "Part: 1" and "Start: top left" are only notes."""
    entry = _ENTRY.match(text)
    if entry is None or (key := entry[1].lower()) in ENDS:
        return bool(entry and parse_cell(entry[2].strip(',;"')))
    if key in RULE_KEYS:
        return bool(re.fullmatch(RULE_KEYS[key], entry[2].strip(' \t,;"').lower()))
    slips = (*PLAIN_KEYS, "thread") if entry[1][0].islower() else ("title", "author")
    return key in KEYS or meant_key(key) in slips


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
    has_eight = any(key_of(line.text) == "moves" and line.text.strip().endswith("8") for line in lines)
    for line in lines:
        entry = _ENTRY.match(line.text)
        assert entry is not None
        key, value = entry[1].lower(), entry[2].strip()
        if key in ENDS:
            continue
        if key not in KEYS:
            faults.append(line.fault(_unknown_key(entry[1]), entry.start(1)))
        elif key in fields:
            faults.append(
                line.fault(tr("{key} is given twice; remove one of the lines", key=key), entry.start(1))
            )
        elif value:
            try:
                fields[key] = (
                    parse_order(value, EIGHT_WAYS if has_eight else FOUR_WAYS)
                    if key == "order"
                    else _value(key, value)
                )
            except InputError as error:
                faults.append(line.fault(str(error), entry.start(2)))
    if fields.pop("moves", None) == len(EIGHT_WAYS):
        fields.setdefault("order", EIGHT_WAYS)
    return fields, faults


def _unknown_key(key: str) -> str:
    if meant := meant_key(key.lower()):
        return tr("unknown header key {key!r}; did you mean {meant}?", key=key, meant=meant)
    return tr("unknown header key {key!r}; use {keys}", key=key, keys=listed((*KEYS, "start", "goal")))


def header_ends(lines: Sequence[Line]) -> dict[str, Cell]:
    entries = filter(None, (_ENTRY.match(line.text) for line in lines))
    cells = {entry[1].lower(): parse_cell(entry[2].strip(',;"')) for entry in entries}
    return {ENDS[key]: cell for key, cell in cells.items() if cell and key in ENDS}


def _value(key: str, text: str) -> object:
    match key, text.lower():
        case "thread" | "keys" | "lasso", "no" | "false" | "off" | "none":
            return None
        case ("thread", "solid") | ("keys", "stack"):
            return text.lower()
        case "look", name if name in LOOKS:
            return name
        case "moves", "4" | "8":
            return int(text)
        case "thread" | "lasso", _ if re.fullmatch(r"\d{1,9}", text) and int(text) >= _LEAST[key]:
            return int(text)
        case "dark", "no" | "false" | "off" | "0":
            return None
        case "dark", "yes" | "true" | "on":
            return USUAL_SIGHT
        case "dark" | "par", _ if re.fullmatch(r"\d{1,9}", text):
            return int(text)
        case _ if key in _BAD_VALUES:
            raise InputError(tr(_BAD_VALUES[key], text=text, least=SHORTEST_LASSO, looks=listed(LOOKS)))
    return text


def one_line(text: str) -> str:
    return UNWRITABLE.sub(" ", text).strip()


def header_text(level: Level) -> str:
    optional = {
        "author": one_line(level.author),
        "hint": one_line(level.hint),
        "look": level.look,
        "thread": level.thread,
        "keys": level.keys,
        "lasso": level.lasso,
        "moves": None if level.ways == FOUR_WAYS else len(level.ways),
        "order": None if level.order == level.ways else spell_order(level.order),
        "dark": level.dark,
        "par": level.par,
    }
    lines = [f"title: {one_line(level.title)}".rstrip()]
    lines += [f"{key}: {value}" for key, value in optional.items() if value not in (None, "")]
    return "\n".join(lines) + "\n"
