"""Which symbol is wall, decided from a maze's looks and never from whether it can be solved."""

import numpy as np

from game.files.readers.border import OPEN_FIELD, border_of, openings
from game.files.readers.sheet import BLANK, Doubt, Sheet, named
from game.files.readers.symbols import LINE_DRAWING, wallness

SHORTEST_TELLING_SIDE = 7  # A shorter side can be all floor by chance.
NEARLY_CLOSED = 1 / 16  # Of a border. Mazes with no outer wall have more wall than this on theirs.


def chosen_wall(sheet: Sheet, choice: str) -> str:
    for spelling in (choice, choice.swapcase(), BLANK if choice == "space" else choice):
        if spelling in sheet.symbols:
            return spelling
    if len(sheet.symbols) == 1:
        return choice  # A maze may have no walls.
    symbols = ", ".join(map(named, sheet.commonest(8)))
    raise Doubt(
        sheet.fault(f"there is no {named(choice)} in this maze; give --wall one of {symbols}"), sheet=sheet
    )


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
    return _by_layout(sheet, ground[0], ground[1])


def _by_layout(sheet: Sheet, first: str, second: str) -> tuple[list[str], str]:
    other = {first: second, second: first}
    border, is_whole = _border_symbol(sheet, first, second)
    is_field = border is not None and sheet.mask([border])[1:-1, 1:-1].mean() > OPEN_FIELD
    if border and is_whole and is_field:
        return [other[border]], "an open field"
    if border and is_whole and not _has_corner_marker(sheet, first, second, border):
        return [border], "it makes the border"
    corner = sheet.symbols[sheet.cells[0, 0]]
    # Corners that say floor, in a border that so nearly says wall, are no answer.
    if corner in other and sheet.cells[0, 0] == sheet.cells[-1, -1] and (corner != border or is_field):
        return [other[corner]], "the corners are floor"
    options = " or ".join(f"--wall {name if name.isalnum() else named(name)}" for name in sorted(other))
    message = f"either {named(first)} or {named(second)} could be the wall here; say which with {options}"
    raise Doubt(sheet.fault(message), sheet=sheet)


def _border_symbol(sheet: Sheet, first: str, second: str) -> tuple[str | None, bool]:
    """The symbol that makes nearly all the border, if either does; and whether it is all but two openings."""
    if min(sheet.cells.shape) < 3:
        return None, False
    ring = border_of(sheet.cells.shape)
    for symbol, other in ((first, second), (second, first)):
        is_open = sheet.cells[ring.rows, ring.cols] != sheet.symbols.index(symbol)
        widths = [int(np.count_nonzero(~ring.is_corner[run])) for run in openings(is_open)]
        if 2 * np.count_nonzero(is_open) >= len(is_open):
            continue
        if len(widths) <= 2 and (max(widths, default=0) <= 1 or _are_doors(sheet, other, widths)):
            return symbol, True
        if len(widths) <= 4 and sum(widths) <= len(is_open) * NEARLY_CLOSED * (2 if len(widths) <= 2 else 1):
            return symbol, False
        if _lacks_one_side(sheet, symbol):
            return symbol, False
    return None, False


def _lacks_one_side(sheet: Sheet, symbol: str) -> bool:
    """Three sides are of the symbol but for two openings, as when a row or column was lost in copying."""
    cells, code = sheet.cells, sheet.symbols.index(symbol)
    opened = sorted(np.count_nonzero(side != code) for side in (*cells[[0, -1]], *cells.T[[0, -1]]))
    return bool(min(cells.shape) >= SHORTEST_TELLING_SIDE and sum(opened[:3]) <= 2)


def _are_doors(sheet: Sheet, floor: str, widths: list[int]) -> bool:
    """Wide openings are alike, narrow beside the maze, and lead inward all the way across."""
    mask = sheet.mask([floor])
    ring = border_of(mask.shape)
    opened = mask[ring.rows, ring.cols]
    alike = len(widths) == 2 and widths[0] == widths[1] <= min(mask.shape) // 4
    return alike and bool(mask[ring.inner_rows, ring.inner_cols][opened].all())


def _has_corner_marker(sheet: Sheet, first: str, second: str, border: str) -> bool:
    """Nobody draws a start or goal into the corner of a wall, where no step could reach it."""
    for rows, cols in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner, beside, below, _ = (sheet.symbols[code] for code in sheet.cells[::rows, ::cols][:2, :2].flat)
        if corner not in (first, second) and beside == below == border:
            return True
    return False
