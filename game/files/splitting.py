"""Which kind of file this is, and so which reader splits it into cells."""

from dataclasses import replace

from game.files.header import key_of
from game.files.sheet import Line, Sheet
from game.files.symbol_grid import find_layout, read_grid
from game.maze.faults import InputError


def split_bytes(data: bytes) -> Sheet:
    return split_text(data.decode(errors="replace"))


def split_text(text: str) -> Sheet:
    lines = [Line(n, t) for n, t in enumerate(text.splitlines(), 1) if t.strip()]
    header = [line for line in lines if key_of(line.text)]
    lines = lines[len(header) :]
    if not lines:
        raise InputError("this file is empty")
    return replace(read_grid(lines, find_layout([line.text for line in lines[:50]])), header=header)
