"""Anybody else's maze: a sheet read as walls, floor, a start and a goal.

A reading is either well supported or it is a `Doubt`, whose message names the options that settle it.
"""

import numpy as np

from game.files.header import key_of, meant_key, read_header
from game.files.readers.cells import not_a_maze
from game.files.readers.plain.ends import find_ends, refuse_strays
from game.files.readers.plain.walls import chosen_wall, find_walls, refuse_overhang
from game.files.readers.prose import is_cell
from game.files.readers.sheet import BLANK, Choices, Doubt, Reading, Sheet, SheetError, misplaced
from game.files.readers.symbols import MOST_STRAYS, Cast, cast_of, lone_symbols
from game.files.summary import summarise
from game.maze.level import Level
from game.maze.tiles import FLOOR, GOAL, WALL
from game.maze.words import tr, tr_later


def read_plain(sheet: Sheet, choices: Choices) -> Reading:
    walls, why = list(sheet.walls), ""
    if chosen := [chosen_wall(sheet, choice) for choice in choices.walls]:
        walls, why = walls if set(chosen) <= set(walls) else chosen, tr("chosen")
    cast = cast_of(sheet, walls)
    fields, faults = read_header([line for line in sheet.header if meant_key(key_of(line.text) or "")])
    if not choices.is_complete:
        if not (walls or sheet.colours) and _is_no_maze(sheet, cast):
            raise SheetError(not_a_maze(sheet), sheet=sheet)
        if faults or sheet.faults:
            raise SheetError(*faults, *sheet.faults, sheet=sheet)
    if not walls:
        # A damaged cell can hide which symbol is wall, and is then the thing to tell.
        lone = lone_symbols(sheet, cast.others)
        refuse_strays(sheet, [each for each in cast.others if each not in lone or len(lone) > 2], choices)
        walls, why = find_walls(sheet, cast.ground)
    # Where a row is short, what is missing opens no way round the maze.
    is_short = sheet.faults and sheet.count(BLANK) and BLANK not in cast.ground
    solid = [*walls, BLANK] if is_short else walls
    if (is_wall := sheet.mask(solid)).all():
        raise sheet.doubt(tr("this maze is all wall"), tr_later("{fault}; give it floor, or change --wall"))
    if faults := misplaced(sheet, choices, solid):
        raise Doubt(*faults, sheet=sheet)
    if not choices.is_complete:
        refuse_overhang(sheet, is_wall)
    try:
        start, goal = find_ends(sheet, cast, is_wall, choices)
    except Doubt as doubt:
        doubt.walls = walls
        raise
    del is_wall  # It is as large as the tiles.
    tiles = sheet.recoded(WALL if symbol in solid else FLOOR for symbol in sheet.symbols)
    tiles[tuple(np.transpose(goal.cells))] = GOAL
    level = Level(tiles, start.cells[0], **{"title": sheet.title, **fields})
    summary = summarise(sheet, level, sheet.kind, walls, (why, start.why, goal.why))
    return Reading(level, summary, sheet, False, walls)


def _is_no_maze(sheet: Sheet, cast: Cast) -> bool:
    """Prose, code or data: too many symbols, too many uneven rows, or a scrap of a long file."""
    words = sum(len(symbol) > 1 and not is_cell(symbol) for symbol in cast.others)
    is_ragged = len(sheet.faults) > max(MOST_STRAYS, len(sheet.cells) // 2)
    is_scrap = min(sheet.cells.shape) < 4 and len(sheet.clues) > 30 * sheet.cells.size + 200
    return len(cast.others) > MOST_STRAYS or words > 2 or is_ragged or is_scrap
