"""Backtrack's own format: whether a sheet is in it, and the level that it makes."""

from collections.abc import Sequence
from typing import Any

from game.files.header import ENDS, key_of, read_header
from game.files.readers.sheet import BLANK, Choices, Reading, Sheet, SheetError, misplaced, named, wall_option
from game.files.readers.symbols import MOST_STRAYS
from game.files.summary import summarise
from game.maze.faults import Fault, Line
from game.maze.flaws import find_flaws
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import FLOOR, GOAL, PEG, PORTALS, START, TILES, WALL, other_symbols
from game.maze.words import tr, tr_later

OTHER_SPELLINGS = {BLANK: FLOOR, "S": FLOOR, "s": FLOOR, "g": GOAL}
_SAY_WHICH = tr_later("{fault}; give {options} if it is wall, or --wall '#' if it is a game tile")
_UNKNOWN = tr_later("unknown symbol {symbol}; use # for wall, . for floor, S, G, or one of {rest}")
_OR_FLOOR = tr_later("{fault}, or give --wall '#' to read it as floor")


def tile_table(header: Sequence[Line] = ()) -> dict[str, int]:
    """By symbol. Other people's mazes often have `o` for floor, so it is a peg only under its header."""
    has_thread = any(key_of(line.text) == "thread" for line in header)
    return {chr(tile): tile for tile in TILES if tile != PEG or has_thread} | OTHER_SPELLINGS


def is_level(sheet: Sheet, chosen_walls: Sequence[str] = ()) -> bool:
    if sheet.walls or sheet.colours or set(chosen_walls) - {"#"}:
        return False
    symbols, tile_of = set(sheet.symbols), tile_table(sheet.header)
    has_start, has_goal = not symbols.isdisjoint("Ss"), not symbols.isdisjoint("Gg")
    is_in_tiles = symbols <= tile_of.keys() and not _is_drawn_in_digits(sheet)
    if "#" in symbols and has_start and has_goal:
        # Naming the wall says that strange symbols are floor.
        return is_in_tiles or not (chosen_walls or len(symbols - tile_of.keys()) > MOST_STRAYS)
    has_game_tiles = any(tile_of.get(symbol, FLOOR) not in (WALL, FLOOR, GOAL) for symbol in symbols)
    return is_in_tiles and (_has_header(sheet) or ((has_start or has_goal) and has_game_tiles))


def _has_header(sheet: Sheet) -> bool:
    return any(key_of(line.text) not in ENDS for line in sheet.header)


def _is_drawn_in_digits(sheet: Sheet) -> bool:
    """A portal's digit comes twice. In a 0/1 maze the digits are the walls and floor."""
    has_own_ground = sheet.count("#") and (sheet.count(".") or sheet.count(BLANK))
    digits = [sheet.count(symbol) for symbol in sheet.symbols if symbol.isdigit()]
    return not has_own_ground and max(digits, default=0) > 2 and 4 * sum(digits) > sheet.cells.size


def read_level(sheet: Sheet, choices: Choices) -> Reading:
    twofold = [symbol for symbol in sheet.symbols if symbol in "-|" or symbol.isdigit()]
    if twofold and not (sheet.count("#") or choices.walls or _has_header(sheet)):
        cause = tr("{symbol} could be a wall or a game tile", symbol=named(twofold[0]))
        options = " ".join(map(wall_option, twofold))
        raise sheet.doubt(cause, _SAY_WHICH, sheet.find(twofold)[0], options=options)
    fields, faults = read_header(sheet.header)
    faults += [*sheet.faults, *_unknown_symbols(sheet), *_flaws(sheet, choices, fields)]
    faults += misplaced(sheet, choices, ["#"])
    tile_of = tile_table(sheet.header) | dict.fromkeys("Gg", FLOOR if choices.goal else GOAL)
    if not faults and choices.goal and tile_of.get(sheet.symbol_at(choices.goal)) in PORTALS:
        fault = sheet.fault(tr("the goal cannot be on a portal"), choices.goal)
        faults.append(fault.with_remedy(tr_later("{fault}; give another --goal")))
    if faults:
        raise SheetError(*sorted(faults, key=lambda fault: (fault.line, fault.column)), sheet=sheet)
    start = choices.start or sheet.find("Ss", 1)[0]
    tiles = sheet.recoded(tile_of.get(symbol, FLOOR) for symbol in sheet.symbols)
    if choices.goal:
        tiles[choices.goal] = GOAL
    level = Level(tiles, start, **{"title": sheet.title, **fields})
    return Reading(level, summarise(sheet, level, tr("level"), "#"), sheet, True, "#")


def _unknown_symbols(sheet: Sheet) -> list[Fault]:
    unknown = set(sheet.symbols) - {chr(PEG), *tile_table(sheet.header)}
    messages = {symbol: tr(_UNKNOWN, symbol=named(symbol), rest=other_symbols()) for symbol in unknown}
    faults = [sheet.fault(messages[symbol], cell) for symbol in unknown for cell in sheet.find([symbol], 3)]
    return faults if sheet.header else [fault.with_remedy(_OR_FLOOR) for fault in faults]


def _flaws(sheet: Sheet, choices: Choices, header: dict[str, Any]) -> list[Fault]:
    def find(tile: int) -> list[Cell]:
        chosen = {START: choices.start, GOAL: choices.goal}.get(tile)
        symbols = chr(tile) + chr(tile).lower() * (tile in (START, GOAL))
        return [chosen] if chosen else sheet.find(symbols)

    flaws = find_flaws(find, lambda tile: sheet.count(chr(tile)), max(sheet.cells.shape), header)
    return [sheet.fault(flaw.in_file, flaw.cells[:3][-1] if flaw.cells else None) for flaw in flaws]
