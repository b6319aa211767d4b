"""Which symbol is wall, decided from a maze's looks and never from whether it can be solved."""

import numpy as np

from game.files.readers.border import OPEN_FIELD, gaps, is_enclosed, openings, ring_of, sides_of
from game.files.readers.plain.clues import FLOOR, WALL, is_called
from game.files.readers.sheet import BLANK, Sheet, named, wall_option
from game.files.readers.symbols import LINE_DRAWING, wallness
from game.maze.grid import Cell
from game.maze.tiles import Mask
from game.maze.words import any_of, tr, tr_later

SHORTEST_TELLING_SIDE = 7  # A shorter side can be all floor by chance.
CELLS_TO_A_PASSAGE = 12  # At the least, on average.
USUAL_FLOORS = ("0", "false")
_LINE_IT_UP = tr_later("{fault}; line it up with the others, or give --wall, --start and --goal to keep it")


def chosen_wall(sheet: Sheet, choice: str) -> str:
    spellings = choice, choice.swapcase(), BLANK if choice == "space" else choice
    if (found := [each for each in spellings if each in sheet.symbols]) or len(sheet.symbols) == 1:
        return found[0] if found else choice  # A maze may have no walls.
    cause = tr("there is no {symbol} in this maze", symbol=named(choice))
    raise sheet.doubt(cause, tr_later("{fault}; give --wall one of {all}"), all=sheet.main_symbols)


def find_walls(sheet: Sheet, ground: list[str]) -> tuple[list[str], str]:
    """The wall symbols among the ground's, and why."""
    if len(ground) < 2:
        return [symbol for symbol in ground if wallness(symbol) > 0], ""
    if len(lines := [symbol for symbol in ground if symbol in LINE_DRAWING]) > 1 and len(lines) < len(ground):
        return lines, ""
    is_black_and_white = {symbol.upper() for symbol in ground} == {"B", "W"}  # Here W is not for wall.
    if len(ground) > 2 or (wallness(ground[0]) != wallness(ground[1]) and not is_black_and_white):
        floor = min(map(wallness, ground))
        walls = [symbol for symbol in ground if wallness(symbol) > 0 and wallness(symbol) > floor]
        return walls or [max(ground, key=wallness)], ""
    # A picture that leaves its wall open has already been judged by its layout.
    found = not sheet.colours and (_by_layout(sheet, *ground) or _by_layout(sheet, *ground[::-1]))
    if found and not any(is_called(sheet, each, FLOOR if each == found[0] else WALL) for each in ground):
        return [found[0]], found[1]
    cause = tr("either {one} or {other} could be the wall here", one=named(ground[0]), other=named(ground[1]))
    options = any_of(map(wall_option, sorted(ground)))
    raise sheet.doubt(cause, tr_later("{fault}; say which with {options}"), options=options)


def _by_layout(sheet: Sheet, edge: str, other: str) -> tuple[str, str] | None:
    """The wall and why, if `edge` is at the edge of the grid in a way that has only one reading."""
    mask, is_usual_floor = sheet.mask([edge]), edge.lower() in USUAL_FLOORS
    is_marked_elsewhere = edge == "1" and len(sheet.symbols) > 3 and mask.mean() < OPEN_FIELD
    has_corners = mask[0, 0] and mask[-1, -1] and not is_marked_elsewhere
    if min(mask.shape) < 3:
        return (other, tr("the corners are floor")) if has_corners else None
    ring, inside, widths = mask[*ring_of(mask).T], mask[1:-1, 1:-1].mean(), list(map(len, openings(mask)))
    has_two_ways_in, is_most = len(gaps(mask)) == 2, ring.mean() > 0.5
    has_doors = has_two_ways_in and is_enclosed(mask) and widths[0] == widths[1] <= min(mask.shape) // 4
    if is_most and len(widths) <= 2 and (max(widths, default=0) <= 1 or has_doors):
        if inside > OPEN_FIELD:
            return None if has_two_ways_in else (other, tr("an open field"))
        # Floor all round the edge looks like an outer wall, until gaps, markers or size tell them apart.
        is_maze_like = min(mask.shape) > 4 and sum(mask.shape) >= 2 * SHORTEST_TELLING_SIDE and inside < 0.5
        is_borne_out = not is_usual_floor or has_two_ways_in or is_maze_like or len(sheet.symbols) > 2
        is_borne_out &= not (
            _has_corner_marker(sheet, edge, other) or (is_usual_floor and _is_scattered(~mask))
        )
        return (edge, tr("it makes the border")) if is_borne_out else None
    opened = sorted(np.count_nonzero(~side) for side in sides_of(mask))
    lacks_one_side = min(mask.shape) >= SHORTEST_TELLING_SIDE and sum(opened[:3]) <= 2
    is_nearly_whole = len(widths) <= 4 and sum(widths) <= len(ring) / (16 if len(widths) > 2 else 8)
    has_more_gaps = not is_usual_floor and len(widths) <= 4 and is_enclosed(mask)
    may_be_wall = is_most and inside <= OPEN_FIELD and (lacks_one_side or is_nearly_whole or has_more_gaps)
    return (other, tr("the corners are floor")) if has_corners and not may_be_wall else None


def _is_scattered(cells: Mask) -> bool:
    """Obstacles lie in many small pieces, and passages in a few long ones. Euler's formula counts them."""
    down, across = cells[1:] & cells[:-1], cells[:, 1:] & cells[:, :-1]
    count, *joins, squares = map(np.count_nonzero, (cells, down, across, across[1:] & across[:-1]))
    return bool(count - sum(joins) + squares > 1 + count / CELLS_TO_A_PASSAGE)


def _has_corner_marker(sheet: Sheet, edge: str, other: str) -> bool:
    """Nobody draws a start or goal into the corner of a wall, where no step could reach it."""
    flips = (sheet.cells[::rows, ::cols][:2, :2].flat for rows in (1, -1) for cols in (1, -1))
    corners = ([sheet.symbols[code] for code in codes] for codes in flips)
    return any(at not in (edge, other) and beside == below == edge for at, beside, below, _ in corners)


def refuse_overhang(sheet: Sheet, walls: Mask) -> None:
    """Where floor is blank, a row that is too long looks like a strip of floor outside the wall."""
    rows, cols = walls.shape
    for outer, inner in ((cols - 1, cols - 2), (0, 1)) if cols > 2 else ():
        long = np.flatnonzero(walls[:, outer]).tolist()
        is_blank = BLANK in (sheet.symbols[code] for code in sheet.cells[[0, -1], outer])
        is_walled = min(walls[:, inner].mean(), *walls[[0, -1]].mean(axis=1)) > 0.55
        if is_blank and is_walled and 0 < len(long) <= min(2, rows // 3):
            cause = tr("this row sticks out past the outer wall")
            raise sheet.doubt(cause, _LINE_IT_UP, Cell(long[0], outer))
