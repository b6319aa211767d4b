"""Backtrack's own format: whether a sheet is in it, and the level that it makes."""

import numpy as np

from game.files.readers.header import read_header
from game.files.readers.plain.ends import misplaced
from game.files.readers.sheet import BLANK, Choices, Reading, Sheet, named
from game.files.readers.summary import summarise
from game.maze.faults import Fault, InputError
from game.maze.grid import Cell
from game.maze.level import MAX_SIDE_WITH_KEYS_OR_HAZARDS, Level
from game.maze.tiles import ALL_TILES, FLOOR, GOAL, HAZARDS, KEYS, LEGEND, PORTALS, WALL

TILE_OF = {chr(tile): tile for tile in ALL_TILES} | {BLANK: FLOOR, "S": FLOOR, "s": FLOOR, "g": GOAL}
GAME_TILES = {symbol for symbol, tile in TILE_OF.items() if tile not in (WALL, FLOOR, GOAL)}


def is_level(sheet: Sheet, chosen_wall: str | None) -> bool:
    if sheet.walls or chosen_wall not in (None, "#"):
        return False
    symbols = {symbol for symbol in sheet.symbols if sheet.count(symbol)}
    has_start, has_goal = not symbols.isdisjoint("Ss"), not symbols.isdisjoint("Gg")
    is_in_tiles = symbols <= TILE_OF.keys() and not _is_drawn_in_digits(sheet)
    if "#" in symbols and has_start and has_goal:
        return is_in_tiles or chosen_wall is None  # Naming the wall says that strange symbols are floor.
    has_game_tiles = not symbols.isdisjoint(GAME_TILES)
    return is_in_tiles and (bool(sheet.header) or ((has_start or has_goal) and has_game_tiles))


def _is_drawn_in_digits(sheet: Sheet) -> bool:
    """A portal's digit comes twice. In a 0/1 maze the digits are the walls and floor."""
    if sheet.count("#") and (sheet.count(".") or sheet.count(BLANK)):
        return False
    digits = [sheet.count(symbol) for symbol in sheet.symbols if symbol.isdigit()]
    return any(count > 2 for count in digits) and 4 * sum(digits) > sheet.cells.size


def read_level(sheet: Sheet, choices: Choices) -> Reading:
    fields, faults = read_header(sheet.header)
    starts = [choices.start] if choices.start else sheet.find("Ss")
    tiles = np.array([TILE_OF.get(symbol, FLOOR) for symbol in sheet.symbols], np.uint8)[sheet.cells]
    faults += [*sheet.faults, *_unknown_symbols(sheet), *_unpaired_portals(sheet), *_too_big(sheet)]
    faults += _missing_ends(sheet, starts, choices) + misplaced(sheet, choices, tiles == WALL)
    if not faults and choices.goal and tiles[choices.goal] in PORTALS:
        faults.append(sheet.fault("the goal cannot be on a portal; give another --goal", choices.goal))
    if faults:
        raise InputError(*sorted(faults, key=lambda fault: (fault.line, fault.column)), source=sheet.source)
    if choices.goal:
        tiles[tiles == GOAL] = FLOOR
        tiles[choices.goal] = GOAL
    level = Level(tiles, starts[0], **{"title": sheet.title, **fields})
    return Reading(
        level, summarise(sheet, level, "level", "'#' is wall"), sheet, is_level_file=True, wall="#"
    )


def _unknown_symbols(sheet: Sheet) -> list[Fault]:
    return [
        sheet.fault(f"unknown symbol {named(sheet.symbols[sheet.cells[cell]])}; {LEGEND}", cell)
        for cell in sheet.find(set(sheet.symbols) - TILE_OF.keys())
    ]


def _missing_ends(sheet: Sheet, starts: list[Cell], choices: Choices) -> list[Fault]:
    faults = [
        sheet.fault(f"a second start (the first is at {starts[0]}); keep only one S", extra)
        for extra in starts[1:]
    ]
    if not starts:
        faults.append(sheet.fault("there is no start; put an S on a floor cell"))
    if not (choices.goal or sheet.count("G") or sheet.count("g")):
        faults.append(sheet.fault("there is no goal; put a G on a floor cell"))
    return faults


def _unpaired_portals(sheet: Sheet) -> list[Fault]:
    faults = []
    for digit in map(chr, PORTALS):
        if (count := sheet.count(digit)) not in (0, 2):
            problem = (
                f"has no twin; add a second {digit} or remove this one"
                if count == 1
                else f"appears {count} times; portals come in pairs, so keep two"
            )
            faults.append(sheet.fault(f"portal {digit} {problem}", sheet.find(digit, 3)[-1]))
    return faults


def _too_big(sheet: Sheet) -> list[Fault]:
    if max(sheet.cells.shape) <= MAX_SIDE_WITH_KEYS_OR_HAZARDS:
        return []
    message = (
        f"with keys, patrols or chasers the limit is {MAX_SIDE_WITH_KEYS_OR_HAZARDS:,} cells a side, "
        f"and this level has {max(sheet.cells.shape):,}; take them out or make it smaller"
    )
    return [sheet.fault(message, cell) for cell in sheet.find(map(chr, KEYS + HAZARDS), 1)]
