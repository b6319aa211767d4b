"""Which symbol is wall, decided from a maze's looks and never from whether it can be solved."""

import numpy as np

from game.files.border import border_of, openings
from game.files.sheet import BLANK, Doubt, Sheet, named
from game.files.symbols import LINE_DRAWING, wallness

OPEN_FIELD = 0.7  # A border symbol that fills more of the inside than this is the floor of a field.
NEARLY_CLOSED = 1 / 16  # Of a border. Mazes with no outer wall have more wall than this on theirs.


def chosen_wall(sheet: Sheet, choice: str) -> str:
    spellings = [choice, choice.strip() or BLANK, choice.swapcase(), BLANK if choice == "space" else choice]
    for spelling in spellings:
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
    if len(ground) > 2 or wallness(ground[0]) != wallness(ground[1]):
        floor = min(map(wallness, ground))
        walls = [symbol for symbol in ground if wallness(symbol) > 0 and wallness(symbol) > floor]
        return walls or [max(ground, key=wallness)], ""
    return _by_layout(sheet, ground[0], ground[1])


def _by_layout(sheet: Sheet, first: str, second: str) -> tuple[list[str], str]:
    doubtful = False
    for symbol, other in ((first, second), (second, first)):
        mask = sheet.mask([symbol])
        if min(mask.shape) < 3:
            break
        ring = border_of(mask.shape)
        held = mask[ring.rows, ring.cols]
        widths = [int(np.count_nonzero(~ring.is_corner[run])) for run in openings(~held)]
        if 2 * np.count_nonzero(held) <= len(held) or len(widths) > 4:
            continue
        walled = len(widths) <= 2 and (max(widths, default=0) <= 1 or _are_doors(sheet, other, widths))
        if mask[1:-1, 1:-1].mean() > OPEN_FIELD:
            if walled:
                return [other], "an open field"
        elif walled and not _has_corner_marker(sheet, first, second, symbol):
            return [symbol], "it makes the border"
        else:
            doubtful |= walled or sum(widths) <= len(held) * NEARLY_CLOSED * (2 if len(widths) <= 2 else 1)
            if doubtful and sheet.symbols[sheet.cells[0, 0]] == sheet.symbols[sheet.cells[-1, -1]] == other:
                doubtful = False
    corners = {sheet.symbols[sheet.cells[0, 0]], sheet.symbols[sheet.cells[-1, -1]]}
    if not doubtful and corners in ({first}, {second}):
        return [second if first in corners else first], "the corners are floor"
    options = " or ".join(
        f"--wall {symbol if symbol.isalnum() else named(symbol)}" for symbol in sorted((first, second))
    )
    message = f"either {named(first)} or {named(second)} could be the wall here; say which with {options}"
    raise Doubt(sheet.fault(message), sheet=sheet)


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
