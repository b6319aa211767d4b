"""Where a plain maze starts and ends."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game.files.readers.border import gaps, is_enclosed, runs_corner_to_corner
from game.files.readers.plain.clues import GIVE_ENDS, GOAL, START, is_called, weigh_clues
from game.files.readers.sheet import Choices, Doubt, Sheet, named
from game.files.readers.symbols import PRIZES, RUNNERS, Cast, lone_symbols
from game.maze.grid import Cell
from game.maze.tiles import Mask
from game.maze.words import all_of, any_of, tr, tr_later

MOST_GOALS = 10_000
_START_GAP = tr_later("the start could be either gap in the border")
_GOAL_GAP = tr_later("the goal could be either gap in the border")
_EITHER_MARK = tr_later("either {first} or {second} could be the start")
_GIVE = tr_later("{fault}; give {options}")
_KEEP_ONE = tr_later("{fault}; keep one, or give --start {cell}")
_WHICH_GOAL = tr_later("{fault}; say which, as in --goal {cell}")
_IF_WALL = tr_later("{fault}; replace it, or name the wall with --wall, among {all}")
_IF_AN_END = tr_later("{fault}; replace it, or give --start {cell} or --goal {cell} if it marks one")


class End(NamedTuple):
    cells: list[Cell]
    why: str = ""


def find_ends(sheet: Sheet, cast: Cast, walls: Mask, choices: Choices) -> list[End]:
    start, goal = (End([cell], tr("chosen")) if cell else None for cell in (choices.start, choices.goal))
    if not (start and goal):
        drawn = [End([cell]) for cell in sheet.ends] if sheet.ends else _marked(sheet, cast, choices)
        start, goal = start or drawn[0], goal or drawn[1]
    if start and goal:
        return [start, goal]
    ways_in = [] if runs_corner_to_corner(walls) else gaps(walls)
    ends = _in_gaps(sheet, ways_in, choices, start, goal)
    seen = ends or _first_and_last(walls, start, goal)
    if given := weigh_clues(sheet, walls, [end.cells[0] for end in seen], bool(cast.starts + cast.goals)):
        why = tr("named in the code")
        return [start or End(given[:1], why), goal or End(given[1:], why)]
    free = [gap[0] for gap in ways_in if not any(end and end.cells[0] in gap for end in (start, goal))]
    if not ends and free and (is_enclosed(walls) or (len(ways_in) == 1 and walls[0, 0])):
        doubt = tr("the way in at {cells} does not tell both ends", cells=all_of(free[:3]))
        raise sheet.doubt(doubt, GIVE_ENDS, free[0])
    if not ends and sheet.has_stray_mark:
        raise sheet.doubt(tr("a mark in the picture could be the start or the goal"), GIVE_ENDS)
    return seen


def _in_gaps(
    sheet: Sheet, ways_in: list[list[Cell]], choices: Choices, start: End | None, goal: End | None
) -> list[End]:
    taken = set(known.cells if (known := start or goal) else ())
    # A marker may have been overruled, or stand in a gap or just inside one: the other end is elsewhere.
    free = [gap[0] for gap in ways_in if taken.isdisjoint(gap)]
    if len(free) == 2 and known:
        free = [gap for gap in free if all(abs(gap.row - row) + abs(gap.col - col) > 1 for row, col in taken)]
    if len(ways_in) > 2 or len(free) < 1 + (not known):
        return []
    if known and len(free) == 2 and not (choices.start or choices.goal):
        option, cause = ("--goal", _GOAL_GAP) if start else ("--start", _START_GAP)
        raise sheet.doubt(tr(cause), _GIVE, options=any_of(f"{option} {gap}" for gap in free))
    return [start or End(free[:1], tr("a gap")), goal or End(free[-1:], tr("a gap"))]


def _first_and_last(walls: Mask, start: End | None, goal: End | None) -> list[End]:
    rows = np.flatnonzero(~walls.all(axis=1))
    first, last = (Cell(int(rows[end]), int(np.flatnonzero(~walls[rows[end]])[end])) for end in (0, -1))
    if (start and last in start.cells) or (goal and first in goal.cells):
        first, last = last, first
    return [start or End([first], tr("first floor cell")), goal or End([last], tr("last floor cell"))]


def _marked(sheet: Sheet, cast: Cast, choices: Choices) -> list[End | None]:
    """The ends that are drawn. A symbol that appears once can stand for a missing one."""
    starts, goals, spare = cast.starts, cast.goals, cast.others
    lone = lone_symbols(sheet, spare)
    is_denied = any(is_called(sheet, *each) for each in (*product(starts, [GOAL]), *product(goals, [START])))
    if len(lone) == (not starts) + (not goals) and (lone or is_denied):
        spare, pair = [symbol for symbol in spare if symbol not in lone], starts + lone + goals
        if len(sheet.find(pair, 3)) == 2:
            pair = _in_order(sheet, pair, choices)
            starts, goals = pair[:1], pair[1:]
        elif lone:
            starts, goals = (pair[:-1], pair[-1:]) if starts else (pair[:1], pair[1:])
    refuse_strays(sheet, [] if choices.walls and starts and goals else spare, choices)
    found = (End(sheet.find(each, MOST_GOALS), all_of(map(named, each))) for each in (starts, goals))
    start, goal = (end if end.cells else None for end in found)
    if start and len(start.cells) > 1 and not choices.start:
        if not (choices.walls and starts[0].isdigit()):  # Or else it is a path drawn in 2s.
            cause = tr("{symbols} marks more than one start", symbols=start.why)
            raise sheet.doubt(cause, _KEEP_ONE, start.cells[1], cell=start.cells[0])
        start = None
    if len({symbol.lower() for symbol in goals}) > 1 and goal and not choices.goal:
        cause = tr("each of {symbols} could mark the goal", symbols=goal.why)
        raise sheet.doubt(cause, _WHICH_GOAL, goal.cells[0], cell=goal.cells[0])
    return [start, goal]


def _in_order(sheet: Sheet, pair: list[str], choices: Choices) -> list[str]:
    """Two markers, with the start first."""
    cells = [sheet.find([symbol])[0] for symbol in pair]
    chosen = [(cell == choices.start) - (cell == choices.goal) for cell in cells]
    called = [is_called(sheet, symbol, START) - is_called(sheet, symbol, GOAL) for symbol in pair]
    looks = [(symbol.lower() in RUNNERS) - (symbol.lower() in PRIZES) for symbol in pair]
    # Green is as often a goal as a start, unless the other spot is red.
    is_unsettled = set(pair) == {"1", "2"} or (sheet.colours and not all(looks))
    first, second = zip(chosen, called, (0, 0) if is_unsettled else looks, strict=True)
    if first == second:
        options = any_of(f"--start {one} --goal {other}" for one, other in (cells, cells[::-1]))
        one, other = map(named, pair)
        raise sheet.doubt(tr(_EITHER_MARK, first=one, second=other), _GIVE, options=options)
    return pair if first > second else pair[::-1]


def refuse_strays(sheet: Sheet, symbols: list[str], choices: Choices) -> None:
    faults, chosen = [], (choices.start, choices.goal)
    for symbol in symbols:
        cell, is_lone = sheet.find([symbol], 1)[0], sheet.count(symbol) == 1
        if not ((cell in chosen or all(chosen)) if is_lone else choices.walls):
            fault = sheet.fault(tr("unknown symbol {symbol}", symbol=named(symbol)), cell)
            remedy = _IF_AN_END if is_lone else _IF_WALL
            faults.append(fault.with_remedy(remedy, cell=cell, all=sheet.main_symbols))
    if faults:
        raise Doubt(*sorted(faults, key=lambda fault: (fault.line, fault.column)), sheet=sheet)
