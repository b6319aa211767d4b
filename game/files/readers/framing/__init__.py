"""Finding the grid among the lines of a file: below any header, title and size line, and above any notes."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

import numpy as np

from game.files.header import is_entry, key_of
from game.files.readers.border import WALLED, is_enclosed
from game.files.readers.cells import MOST_PADDING, NO_MAZE, OR_FIRST, SECOND_GRID, not_a_maze
from game.files.readers.doubled import halved
from game.files.readers.framing.body import MOST_NOTES, RULE, SAMPLED_CELLS, Body
from game.files.readers.prose import is_prose, numbers_in
from game.files.readers.sheet import BLANK, Sheet, check_size
from game.files.readers.symbol_grid import Layout, read_grid
from game.files.readers.symbols import LIKELY, is_marker, wallness
from game.files.readers.thin_walls import read_thin_walls
from game.files.readers.wrappers import unwrapped
from game.maze.faults import InputError, Line, attempt
from game.maze.level import MAX_SIDE
from game.maze.words import tr, tr_later

MOST_LINES, LONGEST_LINE = 4 * MAX_SIDE, 32 * MAX_SIDE  # No maze within the limits needs more.
_RUN_ON = tr_later("all {cells} cells are on one line; give each row a line of its own")
_OR_CELLS = tr_later("{fault}. If each character is a cell, give --wall for each wall, --start and --goal")
_TITLE = re.compile(r"(?!sep=|\s*[a-z]\s*$).*[^\W\d_]")  # Not Excel's separator line, nor a v for an arrow.


def lines_of(text: str) -> list[Line]:
    """A grid far past the limits is refused from one line, before memory is spent on the rest."""
    _check_width(Line.around(text, len(text) // 2)[0])
    lines = [Line(number, row) for number, row in enumerate(text.split("\n", MOST_LINES), 1)]
    check_size(text.count("\n") if len(lines) > MOST_LINES else 1, 1)
    _check_width(max(lines, key=lambda line: len(line.text)))
    return lines


def _check_width(line: Line) -> None:
    row = line.text.rstrip(",;\t ")
    if (cells := max(map(row.count, ",;\t")) + 1) > MAX_SIDE + MOST_PADDING:
        check_size(1, cells, line.number)
    if len(row) > LONGEST_LINE:
        check_size(1, len(row), line.number)


def read_page(page: Sequence[Line]) -> Sheet:
    entries = [line for line in {*page[:MOST_NOTES], *page[-MOST_NOTES:]} if is_entry(line.text)]
    lines = unwrapped([line for line in page if line not in entries], has_header=bool(entries))
    if not (written := [line for line in lines if line.text.strip(" \t,;")]):
        raise InputError(tr(NO_MAZE))
    body = Body(written, entries)
    above = body.notes(written[:-1][:MOST_NOTES], above=True)
    below = body.notes(written[len(above) + 1 :][::-1][:MOST_NOTES], above=False)[::-1]
    first, last = written[len(above)], written[-1 - len(below)]
    grid, second = _rows([line for line in lines if first.number <= line.number <= last.number], body)
    if second:
        sheet = read_page([line for line in page if line.number < second.number])
        return replace(sheet, faults=[second.fault(tr(SECOND_GRID)).with_remedy(OR_FIRST)])
    sides, cells = numbers_in(above[-1].text) if above else [], body.width_of(first.text)
    if len(grid) == 1 and len(sides) == 2 and min(sides) > 1 and sides[0] * sides[1] == cells:
        raise first.error(tr(_RUN_ON, cells=cells))
    outer = {first.number - 1, last.number + 1} - {entry.number + 1 for entry in entries}
    sheet = _sheet(grid, body, [line for line in lines if line.number in outer])
    if not entries and body.layout == Layout() and not (sheet.walls or sheet.faults):
        sheet = halved(sheet)
    is_words = not entries and body.layout == Layout() and all(is_prose(text) for _, text in grid)
    if is_words and not any(wallness(char) > LIKELY for _, text in grid for char in text[:SAMPLED_CELLS]):
        sheet = replace(sheet, faults=[not_a_maze(sheet)])
    if entries:
        entries += [line for line in above if key_of(line.text) and line.number > min(entries).number - 2]
    notes = [line for line in above if line not in entries and not body.is_size(line.text, len(grid))]
    titles = [line for line in notes if _TITLE.match(line.text)][:1]
    indent = len(first.text) - len(first.text.lstrip())
    return replace(
        sheet,
        header=sorted(Line(number, _out_of_cells(text, body.layout)) for number, text in entries),
        title=_out_of_cells(titles[0].text, body.layout).strip("#/=*-; \t") if titles else "",
        by_width=lambda width: read_grid(grid, Layout("", width, indent % width, is_wide=True)),
        skipped=[line for line in notes + below if line not in titles and not RULE.fullmatch(line.text)],
    )


def _sheet(grid: list[Line], body: Body, outer: list[Line]) -> Sheet:
    """`outer` holds the lines just above and below the grid."""
    if isinstance(drawn := attempt(partial(read_thin_walls, grid)), Sheet):
        return drawn
    sheet = read_grid(grid, body.layout)
    if drawn:
        return replace(sheet, faults=[fault.with_remedy(_OR_CELLS) for fault in drawn.faults])
    if not body.floor_is_blank or sheet.faults:
        return sheet
    walls = sheet.mask(symbol for symbol in sheet.symbols if symbol != BLANK and not is_marker(symbol))
    blanks = [line.number for line in outer if body.is_blank_row(line.text, grid) and not is_enclosed(walls)]
    top, bottom = grid[0].number - 1 in blanks, grid[-1].number + 1 in blanks
    left, right = (walls[:, end].mean() < WALLED and body.has_blank_column(grid, end) for end in (0, -1))
    if not (top or bottom or left or right):
        return sheet
    symbols, widths = list(dict.fromkeys([*sheet.symbols, BLANK])), [(top, bottom), (left, right)]
    cells = np.pad(sheet.cells, np.array(widths, int), constant_values=symbols.index(BLANK))
    return Sheet(symbols, cells, sheet.kind, lambda _: (grid[0], 0), has_blank_edge=True)


def _out_of_cells(text: str, layout: Layout) -> str:
    """A spreadsheet pads a line of text with empty cells, and may quote it."""
    if not layout.separator.strip(" "):
        return text
    cells = next(csv.reader([text.strip()[: csv.field_size_limit()]], delimiter=layout.separator))
    text = layout.separator.join(cells).strip(f"{layout.separator} ")
    return re.sub(rf"^(\w+:) *{layout.separator}", r"\1 ", text)  # A key may have a cell to itself.


def _rows(lines: list[Line], body: Body) -> tuple[list[Line], Line | None]:
    """And where any second grid begins. A blank line is a row if floor is blank, unless all are spaced."""
    rows = [line for line in lines if not body.is_filler(line.text)]
    blocks = [list(run) for is_gap, run in groupby(lines, body.is_gap) if not is_gap]
    if len(blocks) > 1 and _are_islands(blocks, body):
        return lines, None
    second = next((lower[0] for upper, lower in pairwise(blocks) if _are_two_mazes(upper, lower, body)), None)
    is_double_spaced = len(blocks) == len(rows) > 2
    return lines if body.floor_is_blank and not (body.layout.separator or is_double_spaced) else rows, second


def _are_islands(blocks: list[list[Line]], body: Body) -> bool:
    """Parts of one level, each walled off from the next. Two levels would have a start each."""
    shores = [line.text for upper, lower in pairwise(blocks) for line in (upper[-1], lower[0])]
    starts = sum(any("S" in line.text.upper() for line in block) for block in blocks)
    is_walled = not any(text.strip("# ") for text in shores)
    return body.has_header and not body.layout.separator and is_walled and starts < 2


def _are_two_mazes(upper: list[Line], lower: list[Line], body: Body) -> bool:
    if min(len(upper), len(lower)) < 3:
        return False
    edges = [Counter(body.cells(line.text)) for line in (upper[0], upper[-1], lower[0], lower[-1])]
    least = max(min(body.width, SAMPLED_CELLS) - 1, 3)
    walled = any(all(edge[symbol] >= least for edge in edges) for symbol in edges[0])
    widths = [{body.width_of(line.text) for line in block} for block in (upper, lower)]
    differ = len(widths[0]) == len(widths[1]) == 1 and widths[0] != widths[1]
    return walled or (differ and body.layout != Layout())
