"""A level as the text of a level file."""

import re

import numpy as np

from game.maze.grid import DEFAULT_ORDER, spell_order
from game.maze.level import Level

# Line breaks of every kind, the other control characters but tab, and what no encoding can hold.
UNWRITABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")


def level_text(level: Level) -> str:
    """The header, a blank line and the grid. `S` takes the place of whatever the start stands on."""
    return f"{header_text(level)}\n{_grid(level)}"


def one_line(text: str) -> str:
    return UNWRITABLE.sub(" ", text).strip()


def header_text(level: Level) -> str:
    optional = {
        "author": one_line(level.author),
        "hint": one_line(level.hint),
        "order": None if level.order == DEFAULT_ORDER else spell_order(level.order),
        "dark": level.dark,
        "par": level.par,
    }
    lines = [f"title: {one_line(level.title)}".rstrip()]
    lines += [f"{key}: {value}" for key, value in optional.items() if value not in (None, "")]
    return "\n".join(lines) + "\n"


def _grid(level: Level) -> str:
    symbols = np.full((level.rows, level.cols + 1), ord("\n"), np.uint8)
    symbols[:, :-1] = level.tiles
    symbols[level.start] = ord("S")
    return str(symbols.data, "ascii")
