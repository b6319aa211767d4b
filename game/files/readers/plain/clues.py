"""What the text round a grid says of its ends and its walls. None of it may be passed over in silence."""

import re
from itertools import chain, filterfalse, product, starmap

from game.files.header import is_entry
from game.files.readers.arrays import KIND as CODE
from game.files.readers.prose import NUMBERS, numbers_in
from game.files.readers.sheet import Sheet
from game.maze.grid import Cell
from game.maze.tiles import Mask
from game.maze.words import tr, tr_later

_UNEXPLAINED = tr_later("the numbers {numbers} beside the grid may say where it starts or ends")
GIVE_ENDS = tr_later("{fault}; give --start ROW,COL and --goal ROW,COL, counting from 0")
START = r"start|begin|entr|source|src|player|s[xy]\b|起点|入口"
GOAL = r"end|goal|exit|target|finish|dest|e[xy]\b|终点|出口"
WALL, FLOOR = r"wall|obstacle|block|墙|障碍", r"free|open|empty|floor|path|通|路"
_VALUE = (
    r"""[\w"']{0,12}(?:, ?\w+){0,3} *(?:[=:：](?!=)|at|is|(?<= )|(?=[(（]?\d+[,，]))"""
    r"(?P<before>[^\n\d;=]{0,24})(?P<numbers>\d{1,4}(?:(?:[^\w\n;]|[xy]|col\w*){1,8}\d{1,4}\b){0,3})"
    r"(?=(?P<after>.{0,30}))"
)
# Two pairs close together, as in solve(maze, 5, 3, 1, 5). An array has more, and directions have a minus.
_PAIR = r"(?<![\w.-])(\d{1,4})(?:, ?|\]\[|;?\s+\w+ ?= ?)(\d{1,4})\b"
_PAIRS = rf"(?i){_PAIR}(?:[a-z_]\d|[^\d-]){{1,24}}?{_PAIR}"
# Code that indexes by y and then x, or whose language counts from 1, as MATLAB, Julia and Lua do.
_OTHER_NUMBERING = r"y\]\[\w?x|\[\w?y, ?\w?x\]|\d +\d +\d|\d ?;\s*\d|\blocal "
_ARRAY = r"\d+(?:[^\w=;]+\d+){4,}"


def is_called(sheet: Sheet, symbol: str, words: str) -> bool:
    """Whether a legend gives it one of those meanings, as in 1 = wall."""
    legend = rf"""(?<![\w:=])(?<![:=] ){re.escape(symbol)}['"]? ?(?:[=:：是为-]|is|表示)? ?(?:the |an? )?"""
    return bool(sheet.clues and symbol.strip() and re.search(rf"{legend}(?i:{words})", sheet.clues))


def weigh_clues(sheet: Sheet, walls: Mask, seen: list[Cell], has_marker: bool) -> list[Cell] | None:
    """The ends that code names, if they overrule those `seen` in the grid. Raises Doubt if unsure."""
    if not (sheet.clues or sheet.skipped):
        return None  # The patterns are slow to compile.
    is_code, notes = sheet.kind == CODE, "\n".join(filterfalse(is_entry, sheet.clues.split("\n")))
    for names, (row, col) in zip((START, GOAL), () if has_marker else seen, strict=False):
        afar = ("bottom|", "top|")[2 * row >= len(walls)] + ("right", "left")[2 * col >= walls.shape[1]]
        if note := re.search(rf"(?i)\b(?:{names})\w* (?:is )?(?:at|on|in) the (?:\w+.)?(?:{afar})\b", notes):
            raise sheet.doubt(tr("a note says {note!r}", note=note[0]), GIVE_ENDS)
    code = re.sub(r"(?m)^[ \t]*(?:#|//).*|(?<=[\[{,])\s+(?=[\d\"])", "", sheet.clues * is_code)
    found = live if any(live := _mentions(code)) else _mentions(notes)
    start, goal = (numbers_in(*(each["numbers"] for each in mentions)) for mentions in found)
    given = start + goal if len(start + goal) > 1 else _unnamed(sheet, code, walls)
    for shift, way in product((0, 1), (1, -1)):  # Counted from 0 or 1, and as row,col or as x,y.
        first, last = ([number + shift for number in cell[::way]] for cell in seen)
        if len(given) < 2 or given in (first + last, last if goal else first):
            return None
    is_plain = all(at["before"].strip() in [*"([{"] and "x, y" not in at["after"] for at in chain(*found))
    is_plain &= not re.search(_OTHER_NUMBERING, code)
    if is_code and is_plain and len(start) == len(goal) == 2 and not has_marker and _are_floor(walls, given):
        return [Cell(*start), Cell(*goal)]
    raise sheet.doubt(tr(_UNEXPLAINED, numbers=" ".join(map(str, given[:8]))), GIVE_ENDS)


def _mentions(text: str) -> list[list[re.Match[str]]]:
    """Of the start and of the goal. Three numbers are a colour, and "start, end = ..." counts once."""
    found = (re.finditer(rf"(?i)(?<![a-z])(?:{names}){_VALUE}", text) for names in (START, GOAL))
    starts, goals = ([each for each in some if len(numbers_in(each["numbers"])) != 3] for some in found)
    return [starts, [each for each in goals if all(each.end() != other.end() for other in starts)]]


def _unnamed(sheet: Sheet, code: str, walls: Mask) -> list[int]:
    """Two cells of floor that the code gives, or else the lines of numbers that are not the size."""
    for pairs in starmap(numbers_in, re.findall(_PAIRS, re.sub(_ARRAY, "-", code))):
        if max(pairs) > 1 and (_are_floor(walls, pairs) or _are_floor(walls.T, pairs)):
            return pairs
    lines = numbers_in(*(line.text for line in sheet.skipped if NUMBERS.fullmatch(line.text)))
    lines = lines[2:] if sorted(lines[:2]) == sorted(walls.shape) and len(lines) % 4 else lines
    return [each for each in lines if each <= max(walls.shape)]


def _are_floor(walls: Mask, ends: list[int]) -> bool:
    return not any(walls[row : row + 1, col : col + 1].all() for row, col in (ends[:2], ends[2:]))
