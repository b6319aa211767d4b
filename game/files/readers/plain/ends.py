"""Where a plain maze starts and ends."""

from typing import NamedTuple

from game.files.readers.border import gaps
from game.files.readers.sheet import Choices, Doubt, Sheet, cells_of, named
from game.files.readers.symbols import Cast, lone_symbols
from game.maze.faults import Fault
from game.maze.grid import Cell
from game.maze.tiles import Mask

MOST_GOALS = 10_000
# Of two unlisted markers, one of these is the start.
RUNNERS = frozenset([*"mpr@i🐭🐁🐀🙂😀🏃🤖🚶🟢🟩起入", "green"])


class End(NamedTuple):
    cells: list[Cell]
    why: str


def misplaced(sheet: Sheet, choices: Choices, walls: Mask) -> list[Fault]:
    """What is wrong with a start or goal that the user chose."""
    rows, cols = walls.shape
    faults = []
    for name, cell in (("start", choices.start), ("goal", choices.goal)):
        if cell and not (0 <= cell.row < rows and 0 <= cell.col < cols):
            advice = f"give --{name} a cell from 0,0 to {rows - 1},{cols - 1}"
            faults.append(sheet.fault(f"the {name} {cell} is outside the maze; {advice}"))
        elif cell and walls[cell]:
            faults.append(
                sheet.fault(f"the {name} {cell} is inside a wall; give --{name} a floor cell", cell)
            )
    return faults


def find_ends(sheet: Sheet, cast: Cast, floor: Mask, choices: Choices) -> tuple[End, End]:
    start, goal = _marked(sheet, cast, choices)
    if start and goal:
        return start, goal
    by_looks = _by_looks(sheet, floor, choices, start, goal)
    if sheet.named_ends is None or cast.starts or cast.goals:
        return by_looks
    named_start, named_goal = _named(sheet, floor, by_looks)
    return start or named_start, goal or named_goal


def _named(sheet: Sheet, floor: Mask, by_looks: tuple[End, End]) -> tuple[End, End]:
    """The ends that the code gives: as row and column, unless they are the maze's own ends in other terms."""
    assert sheet.named_ends
    given, seen = list(sheet.named_ends), [end.cells[0] for end in by_looks]
    for shift in (0, 1):
        shifted = [(row - shift, col - shift) for row, col in given]
        if seen in (shifted, [cell[::-1] for cell in shifted]):
            return by_looks
    if not all(cell.row < len(floor) and cell.col < floor.shape[1] and floor[cell] for cell in given):
        message = f"the code's start {given[0]} and goal {given[1]} are not both floor as row,col"
        raise Doubt(sheet.fault(f"{message}; give --start and --goal"), sheet=sheet)
    return End(given[:1], "named in the code"), End(given[1:], "named in the code")


def _by_looks(
    sheet: Sheet, floor: Mask, choices: Choices, start: End | None, goal: End | None
) -> tuple[End, End]:
    known = start or goal
    taken = set(known.cells if known else ())
    ways_in = gaps(floor)
    # A marker may have been overruled, or stand in a gap or just inside one: the other end is elsewhere.
    free = [gap[0] for gap in ways_in if taken.isdisjoint(gap)]
    if len(free) == 2 and known:
        free = [gap for gap in free if all(abs(gap.row - row) + abs(gap.col - col) > 1 for row, col in taken)]
    if not known and len(free) == 2:
        return End(free[:1], "a gap"), End(free[1:], "a gap")
    if known and len(free) == 1 and len(ways_in) <= 2:
        return start or End(free, "a gap"), goal or End(free, "a gap")
    if known and len(ways_in) == 2:
        if choices.start or choices.goal:
            return start or End(ways_in[0][:1], "a gap"), goal or End(ways_in[1][:1], "a gap")
        name = "goal" if start else "start"
        options = " or ".join(f"--{name} {gap[0]}" for gap in ways_in)
        raise Doubt(sheet.fault(f"the {name} could be either gap in the border; give {options}"), sheet=sheet)
    first, last = _first_and_last(floor)
    if known and (last if start else first) in taken:
        first, last = last, first
    return start or End([first], "first floor cell"), goal or End([last], "last floor cell")


def _first_and_last(floor: Mask) -> tuple[Cell, Cell]:
    (first,), (back,) = cells_of(floor, 1), cells_of(floor[::-1, ::-1], 1)
    return first, Cell(floor.shape[0] - 1 - back.row, floor.shape[1] - 1 - back.col)


def _marked(sheet: Sheet, cast: Cast, choices: Choices) -> tuple[End | None, End | None]:
    """The ends that are chosen or drawn. A symbol that appears once can stand for a missing one."""
    start, goal = _drawn(sheet, cast.starts), _drawn(sheet, cast.goals)
    spare = sorted(cast.others, key=lambda symbol: (symbol.lower() not in RUNNERS, sheet.find([symbol], 1)))
    lone = lone_symbols(sheet, spare)
    if len(lone) == (start is None) + (goal is None):
        spare = [symbol for symbol in spare if symbol not in lone]
        if sheet.find(lone[:1]) == [choices.goal] or sheet.find(lone[-1:]) == [choices.start]:
            lone.reverse()
        start, goal = start or _drawn(sheet, lone[:1]), goal or _drawn(sheet, lone[-1:])
    if choices.wall is None:
        refuse_strays(sheet, spare, choices)
    if start and len(start.cells) > 1 and not choices.start:
        if choices.wall is not None and sheet.symbols[sheet.cells[start.cells[0]]].isdigit():
            start = None  # A path drawn in 2s.
        else:
            message = f"{start.why} marks more than one start; keep one, or give --start {start.cells[0]}"
            raise Doubt(sheet.fault(message, start.cells[1]), sheet=sheet)
    if len({symbol.lower() for symbol in cast.goals}) > 1 and goal and not choices.goal:
        message = f"each of {goal.why} could mark the goal; say which, as in --goal {goal.cells[0]}"
        raise Doubt(sheet.fault(message, goal.cells[0]), sheet=sheet)
    return (
        End([choices.start], "chosen") if choices.start else start,
        End([choices.goal], "chosen") if choices.goal else goal,
    )


def _drawn(sheet: Sheet, symbols: list[str]) -> End | None:
    return End(sheet.find(symbols, MOST_GOALS), " and ".join(map(named, symbols))) if symbols else None


def refuse_strays(sheet: Sheet, symbols: list[str], choices: Choices) -> None:
    faults = []
    for symbol in symbols:
        cell = sheet.find([symbol], 1)[0]
        if sheet.count(symbol) > 1:
            advice = "replace it, or name the wall with --wall and all else is floor"
        elif cell in (choices.start, choices.goal) or (choices.start and choices.goal):
            continue
        else:
            advice = f"replace it, or give --start {cell} or --goal {cell} if it marks one"
        faults.append(sheet.fault(f"unknown symbol {named(symbol)}; {advice}", cell))
    if faults:
        raise Doubt(*sorted(faults, key=lambda fault: (fault.line, fault.column)), sheet=sheet)
