"""Anybody else's maze: a sheet read as walls, floor, a start and a goal."""

import numpy as np

from game.files.readers.cells import NOT_A_MAZE
from game.files.readers.header import key_of, meant_key, read_header
from game.files.readers.plain.ends import find_ends, misplaced, refuse_strays
from game.files.readers.plain.walls import chosen_wall, find_walls
from game.files.readers.sheet import Choices, Doubt, Reading, Sheet, named
from game.files.readers.summary import summarise
from game.files.readers.symbols import cast_of, lone_symbols
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.tiles import FLOOR, GOAL, WALL

MOST_STRAYS = 6  # With more unexplained symbols than this, a file is prose or data.


def read_plain(sheet: Sheet, choices: Choices) -> Reading:
    walls, why = list(sheet.walls), ""
    if choices.wall is not None and not sheet.faults:
        chosen = chosen_wall(sheet, choices.wall)
        walls, why = walls if chosen in walls else [chosen], "chosen"
    cast = cast_of(sheet, walls)
    if len(cast.others) > MOST_STRAYS and not walls:
        raise InputError(sheet.fault(NOT_A_MAZE), source=sheet.source)
    fields, faults = read_header([line for line in sheet.header if meant_key(key_of(line.text) or "")])
    if faults or sheet.faults:
        raise InputError(*faults, *sheet.faults, source=sheet.source)
    if not walls:
        # A damaged cell can hide which symbol is wall, and is then the thing to tell.
        lone = lone_symbols(sheet, cast.others)
        refuse_strays(sheet, [each for each in cast.others if each not in lone or len(lone) > 2], choices)
        walls, why = find_walls(sheet, cast.ground)
    is_wall = sheet.mask(walls)
    if is_wall.all():
        raise Doubt(sheet.fault("this maze is all wall; give it some floor, or change --wall"), sheet=sheet)
    if faults := misplaced(sheet, choices, is_wall):
        raise Doubt(*faults, sheet=sheet)
    if sheet.ends:
        choices = Choices(choices.wall, choices.start or sheet.ends[0], choices.goal or sheet.ends[1])
    start, goal = find_ends(sheet, cast, ~is_wall, choices)
    tiles = np.where(is_wall, np.uint8(WALL), np.uint8(FLOOR))
    tiles[tuple(np.transpose(goal.cells))] = GOAL
    level = Level(tiles, start.cells[0], **{"title": sheet.title, **fields})
    reasons = ("", "") if sheet.ends else (start.why, goal.why)
    summary = summarise(sheet, level, sheet.kind, _wall_words(walls, why), reasons)
    return Reading(level, summary, sheet, is_level_file=False, wall=walls[0] if walls else "")


def _wall_words(walls: list[str], why: str) -> str:
    if not walls:
        return "no walls"
    names = " ".join(map(named, walls[:4])) + " ..." * (len(walls) > 4)
    return f"{names} {'is' if len(walls) == 1 else 'are'} wall" + (f" ({why})" if why else "")
