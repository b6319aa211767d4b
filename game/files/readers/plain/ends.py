"""Where a plain maze starts and ends."""

from typing import NamedTuple

from game.files.readers.border import gaps, is_enclosed
from game.files.readers.plain.clues import GIVE_ENDS, weigh_clues
from game.files.readers.sheet import Choices, Doubt, Sheet, named
from game.files.readers.symbols import Cast, lone_symbols, startness
from game.maze.faults import Fault
from game.maze.grid import Cell
from game.maze.masks import cells_of
from game.maze.tiles import Mask

MOST_GOALS = 10_000
NAMED = "named in the code"


class End(NamedTuple):
    cells: list[Cell]
    why: str = ""


def misplaced(sheet: Sheet, choices: Choices, walls: Mask) -> list[Fault]:
    """What is wrong with a start or goal that the user chose."""
    rows, cols = walls.shape
    faults = []
    for name, cell in (("start", choices.start), ("goal", choices.goal)):
        if cell and not (0 <= cell.row < rows and 0 <= cell.col < cols):
            advice = f"give --{name} a cell from 0,0 to {rows - 1},{cols - 1}"
            faults.append(sheet.fault(f"the {name} {cell} is outside the maze; {advice}"))
        elif cell and walls[cell]:
            advice = f"give --{name} a floor cell, or another --wall"
            faults.append(sheet.fault(f"the {name} {cell} is inside a wall; {advice}", cell))
    return faults


def find_ends(sheet: Sheet, cast: Cast, floor: Mask, choices: Choices) -> tuple[End, End]:
    start, goal = (End([cell], "chosen") if cell else None for cell in (choices.start, choices.goal))
    if not (start and goal):
        drawn = [End([cell]) for cell in sheet.ends] if sheet.ends else _marked(sheet, cast, choices)
        start, goal = start or drawn[0], goal or drawn[1]
    if start and goal:
        return start, goal
    ways_in = gaps(floor)
    ends = _in_gaps(sheet, ways_in, choices, start, goal)
    seen = ends or _first_and_last(floor, start, goal)
    if named_ends := weigh_clues(
        sheet, floor, [end.cells[0] for end in seen], bool(cast.starts + cast.goals)
    ):
        return start or End(named_ends[:1], NAMED), goal or End(named_ends[1:], NAMED)
    free = [gap[0] for gap in ways_in if not any(end and end.cells[0] in gap for end in (start, goal))]
    if not ends and free and (is_enclosed(~floor) or (len(ways_in) == 1 and not floor[0, 0])):
        places = " and ".join(map(str, free[:3]))
        raise sheet.doubt(f"the way in at {places} does not tell both ends; {GIVE_ENDS}", free[0])
    if not ends and sheet.has_stray_colour:
        raise sheet.doubt(f"a coloured mark could be the start or the goal; {GIVE_ENDS}")
    return seen


def _in_gaps(
    sheet: Sheet, ways_in: list[list[Cell]], choices: Choices, start: End | None, goal: End | None
) -> tuple[End, End] | None:
    known = start or goal
    taken = set(known.cells if known else ())
    # A marker may have been overruled, or stand in a gap or just inside one: the other end is elsewhere.
    free = [gap[0] for gap in ways_in if taken.isdisjoint(gap)]
    if len(free) == 2 and known:
        free = [gap for gap in free if all(abs(gap.row - row) + abs(gap.col - col) > 1 for row, col in taken)]
    if len(ways_in) > 2 or len(free) < 1 + (not known):
        return None
    if known and len(free) == 2 and not (choices.start or choices.goal):
        name = "goal" if start else "start"
        options = " or ".join(f"--{name} {gap}" for gap in free)
        raise sheet.doubt(f"the {name} could be either gap in the border; give {options}")
    return start or End(free[:1], "a gap"), goal or End(free[-1:], "a gap")


def _first_and_last(floor: Mask, start: End | None, goal: End | None) -> tuple[End, End]:
    (first,), (back,) = cells_of(floor, 1), cells_of(floor[::-1, ::-1], 1)
    last = Cell(floor.shape[0] - 1 - back.row, floor.shape[1] - 1 - back.col)
    if (start and last in start.cells) or (goal and first in goal.cells):
        first, last = last, first
    return start or End([first], "first floor cell"), goal or End([last], "last floor cell")


def _marked(sheet: Sheet, cast: Cast, choices: Choices) -> list[End | None]:
    """The ends that are drawn. A symbol that appears once can stand for a missing one."""
    starts, goals, spare = cast.starts, cast.goals, cast.others
    lone = lone_symbols(sheet, spare)
    if lone and len(lone) == (not starts) + (not goals):
        spare, pair = [symbol for symbol in spare if symbol not in lone], starts + lone + goals
        if len(sheet.find(pair, 3)) == 2:
            pair = _in_order(sheet, pair, choices)
        starts, goals = (pair[:-1], pair[-1:]) if starts else (pair[:1], pair[1:])
    refuse_strays(sheet, [] if choices.walls and starts and goals else spare, choices)
    start, goal = (
        End(sheet.find(each, MOST_GOALS), " and ".join(map(named, each))) if each else None
        for each in (starts, goals)
    )
    if start and len(start.cells) > 1 and not choices.start:
        if not (choices.walls and starts[0].isdigit()):  # Or else it is a path drawn in 2s.
            message = f"{start.why} marks more than one start; keep one, or give --start {start.cells[0]}"
            raise sheet.doubt(message, start.cells[1])
        start = None
    if len({symbol.lower() for symbol in goals}) > 1 and goal and not choices.goal:
        message = f"each of {goal.why} could mark the goal; say which, as in --goal {goal.cells[0]}"
        raise sheet.doubt(message, goal.cells[0])
    return [start, goal]


def _in_order(sheet: Sheet, pair: list[str], choices: Choices) -> list[str]:
    """Two markers, with the start first."""
    cells = [sheet.find([symbol])[0] for symbol in pair]
    first, second = (
        startness(symbol) + 3 * ((cell == choices.start) - (cell == choices.goal))
        for symbol, cell in zip(pair, cells, strict=True)
    )
    if first == second:
        options = " or ".join(f"--start {one} --goal {other}" for one, other in (cells, cells[::-1]))
        raise sheet.doubt(f"either {named(pair[0])} or {named(pair[1])} could be the start; give {options}")
    return pair if first > second else pair[::-1]


def refuse_strays(sheet: Sheet, symbols: list[str], choices: Choices) -> None:
    faults, chosen = [], (choices.start, choices.goal)
    for symbol in symbols:
        cell = sheet.find([symbol], 1)[0]
        if sheet.count(symbol) > 1 and not choices.walls:
            listed = ", ".join(map(named, sheet.commonest(8)))
            advice = f"replace it, or give --wall once for each of {listed} that is wall"
        elif sheet.count(symbol) > 1 or cell in chosen or all(chosen):
            continue
        else:
            advice = f"replace it, or give --start {cell} or --goal {cell} if it marks one"
        faults.append(sheet.fault(f"unknown symbol {named(symbol)}; {advice}", cell))
    if faults:
        raise Doubt(*sorted(faults, key=lambda fault: (fault.line, fault.column)), sheet=sheet)
