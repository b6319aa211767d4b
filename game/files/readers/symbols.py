"""What the symbols of a plain maze stand for, as far as their shapes and numbers tell."""

from typing import NamedTuple

from game.files.readers.sheet import BLANK, Sheet

# Each family is the markers of a start and of a goal. The first family that a maze uses is the one read.
MARKERS = (
    ({"s", "start", "起点", "入口"}, {"e", "f", "g", "end", "exit", "finish", "goal", "终点", "出口"}),
    ({"a"}, {"b"}),
    ({"2"}, {"3"}),
)
# These say which end they are even beside a marker of no family. A, B, E and 3 do not.
RUNNERS = frozenset([*"s2mpr@i🐭🐁🐀🙂😀🏃🤖🚶🟢🟩起入", "start", "green"])
PRIZES = frozenset([*"fg$🧀🏁🔴🟥终出", "end", "exit", "finish", "goal", "red"])
MOST_STRAYS = 6  # With more unexplained symbols than this, a file is prose or data.
MOST_OF_A_MARKER = 4  # In a maze of only two or three symbols, a commoner letter is wall or floor.

SURE, LIKELY = 2, 1
_WALLNESS = (
    dict.fromkeys([*"#█▓▒■▇▉◼◾⬛🧱墙牆", "wall"], SURE)
    | dict.fromkeys("xw*@%▪●×✖❌🌲🌳", LIKELY)
    | dict.fromkeys([*"_-░○", "open", "free"], -LIKELY)
    | dict.fromkeys([*".·□◻◽⬜路", "floor", "path", "empty"], -SURE)
    | {BLANK: -SURE - 1}
)
LINE_DRAWING = frozenset("+-|") | {chr(code) for code in range(0x2500, 0x2580)}


class Cast(NamedTuple):
    """A sheet's symbols by the part that they play. Each list has the commonest first."""

    ground: list[str]  # Wall and floor, in no known order.
    starts: list[str]
    goals: list[str]
    others: list[str]


def wallness(symbol: str) -> int:
    """Above zero for a familiar wall, and below for a familiar floor."""
    return _WALLNESS.get(symbol.lower(), 0)


def is_marker(symbol: str) -> bool:
    return any(symbol.lower() in starts | goals for starts, goals in MARKERS)


def lone_symbols(sheet: Sheet, symbols: list[str]) -> list[str]:
    """Those that appear once and so could be markers. An empty cell or a NaN is damage."""
    once = [symbol for symbol in symbols if sheet.count(symbol) == 1 and symbol != BLANK]
    return [symbol for symbol in once if len(symbol) == 1 or symbol.lstrip("-").isdigit() or sheet.colours]


def cast_of(sheet: Sheet, walls: list[str]) -> Cast:
    """`walls` are the symbols already known to be wall."""
    symbols = sorted(sheet.symbols, key=lambda s: (s not in walls, -sheet.count(s), -abs(wallness(s))))
    if not sheet.has_markers:
        return Cast(symbols, [], [], [])
    few = MOST_OF_A_MARKER if any(s.lower() == "s" and sheet.count(s) == 1 for s in symbols) else 1
    ground = [s for s in symbols if s in walls or not is_marker(s) or sheet.count(s) > few]
    ground = ground[: max(len(walls), 1) + 1]
    ground += [s for s in symbols if s not in ground and _is_more_ground(s, sheet, ground)]
    rest = [symbol for symbol in symbols if symbol not in ground]
    for start_markers, goal_markers in MARKERS:
        starts = [symbol for symbol in rest if symbol.lower() in start_markers]
        goals = [symbol for symbol in rest if symbol.lower() in goal_markers]
        if starts or goals:
            return Cast(ground, starts, goals, [s for s in rest if s not in starts + goals])
    return Cast(ground, [], [], rest)


def _is_more_ground(symbol: str, sheet: Sheet, ground: list[str]) -> bool:
    """Dots beside spaces are more floor, X beside x is more wall, and + - | together draw one wall."""
    if symbol in LINE_DRAWING:
        return not LINE_DRAWING.isdisjoint(ground) and max(map(wallness, ground)) <= 0
    if symbol.swapcase() in ground and sheet.count(symbol) > 1:
        return wallness(symbol) != 0
    has_sure_kin = any(abs(kin) >= SURE and kin * wallness(symbol) > 0 for kin in map(wallness, ground))
    return abs(wallness(symbol)) >= SURE and sheet.count(symbol) > 1 and has_sure_kin
