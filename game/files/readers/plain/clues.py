"""Numbers round a grid, which may say where its ends are. None may be passed over in silence."""

import re
from itertools import chain

from game.files.header import is_entry
from game.files.readers.arrays import KIND as CODE
from game.files.readers.prose import NUMBERS, numbers_in
from game.files.readers.sheet import Sheet
from game.maze.grid import Cell
from game.maze.tiles import Mask
from game.maze.words import tr, tr_later

_UNEXPLAINED = tr_later("the numbers {numbers} beside the grid may say where it starts or ends")
GIVE_ENDS = tr_later("{fault}; give --start ROW,COL and --goal ROW,COL, counting from 0")
_NAMES = (
    r"start|begin|entr|source|src|s[xy]\b|起点|入口",
    r"end|goal|exit|target|finish|dest|e[xy]\b|终点|出口",
)
_VALUE = (
    r"""[\w"']{0,12}(?:, ?\w+){0,3} *(?:[=:：](?!=)|at|is|(?<= )|(?=[(（]?\d+[,，]))"""
    r"(?P<before>[^\n\d;=]{0,24})(?P<numbers>\d{1,4}(?:[^\w\n;]{1,6}\d{1,4}\b){0,3})"
)


def weigh_clues(sheet: Sheet, walls: Mask, seen: list[Cell], has_marker: bool) -> list[Cell] | None:
    """The ends that code names, if they overrule those `seen` in the grid. Raises Doubt if unsure."""
    is_code = sheet.kind == CODE
    text = "\n".join(line for line in sheet.clues.split("\n") if not is_entry(line) or is_code)
    found = [list(re.finditer(rf"(?<![a-z])(?:{names}){_VALUE}", text, re.IGNORECASE)) for names in _NAMES]
    shared = {each.end() for each in found[0]}  # As in "start, end = ...".
    found[1] = [each for each in found[1] if each.end() not in shared]
    start, goal = (numbers_in(*(each["numbers"] for each in mentions)) for mentions in found)
    lines = numbers_in(*(line.text for line in sheet.skipped if NUMBERS.fullmatch(line.text)))
    lines = lines[2:] if sorted(lines[:2]) == sorted(walls.shape) and len(lines) % 4 else lines
    given = start + goal if len(start + goal) > 1 else [each for each in lines if each <= max(walls.shape)]
    for shift in (0, 1):
        for way in (1, -1):  # As row,col or as x,y.
            first, last = ([number + shift for number in cell[::way]] for cell in seen)
            if len(given) < 2 or given in (first + last, last if goal else first):
                return None
    is_plain = is_code and all(each["before"].strip() in ("(", "[", "{") for each in chain(*found))
    if is_plain and len(start) == len(goal) == 2 and not has_marker:
        ends = [Cell(*start), Cell(*goal)]
        if all(row < len(walls) and col < walls.shape[1] and not walls[row, col] for row, col in ends):
            return ends
    raise sheet.doubt(tr(_UNEXPLAINED, numbers=" ".join(map(str, given[:8]))), GIVE_ENDS)
