"""The table of steps, in as many blocks side by side as it takes to fit under the maze."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from game.files.worksheet.drawing import SMALLEST_RULED_CELL, cell_size, extent
from game.files.worksheet.lettering import Area, text
from game.play.handout.figure import Figure
from game.play.handout.legibility import too_many_steps
from game.play.handout.step_table import Detail, StepTable

# In millimetres.
BLOCK_GAP, MAZE_GAP = 3, 6
HEADING_SIZE, ANSWER_SIZE = 2.9, 3.3
COMFORTABLE_CELL, SMALLEST_CELL = 8.5, 4

SHORTEST_TABLE = 45
LISTED_CELL = 11  # The room that it takes to write one.

FIRST_COLUMNS = (9, 18, 15)  # Their widths, before a list.
SHARES = {Detail.FIGURE: (0.18, 0.32, 0.29, 0.21), Detail.NOTHING: (0.22, 0.41, 0.37)}  # Of a block's width.


class TableShape(NamedTuple):
    blocks: int
    row: float  # Its height, which has to take handwriting.
    detail: Detail

    def rows(self, steps: int) -> int:
        return -(-steps // self.blocks)

    def widths(self, width: float) -> list[float]:
        """Of the columns of one block, in a table that wide."""
        block = (width + BLOCK_GAP) / self.blocks - BLOCK_GAP
        if self.detail is Detail.CONTENTS:
            return [*FIRST_COLUMNS, block - sum(FIRST_COLUMNS)]
        return [share * block for share in SHARES[self.detail]]

    def height(self, steps: int) -> float:
        return (self.rows(steps) + 1) * self.row


SHAPES = (  # The roomiest first.
    TableShape(1, 8, Detail.CONTENTS),
    TableShape(1, 6.2, Detail.CONTENTS),
    TableShape(2, 7, Detail.CONTENTS),
    TableShape(2, 7.5, Detail.FIGURE),
    TableShape(3, 7, Detail.FIGURE),
    TableShape(4, 6.2, Detail.FIGURE),
    TableShape(5, 5.5, Detail.NOTHING),
)


def fitting_shape(figure: Figure, table: StepTable, area: Area) -> TableShape:
    """The maze shrinks only when the table can do so no more."""
    widest = cell_size(figure, area.width, area.height)
    longest = LISTED_CELL * table.longest_list
    smallest = min(SMALLEST_CELL, cell_size(figure, area.width, area.height - SHORTEST_TABLE))
    for cell, shapes in ((COMFORTABLE_CELL, SHAPES[:-1]), (smallest, SHAPES[-2:])):
        room = area.height - MAZE_GAP - extent(figure, max(SMALLEST_RULED_CELL, min(cell, widest)))[1]
        for shape in shapes:
            is_wide_enough = shape.detail is not Detail.CONTENTS or longest <= shape.widths(area.width)[-1]
            if is_wide_enough and shape.height(table.steps) <= room:
                return shape
    raise too_many_steps(SHAPES[-1].blocks * (int(room // SHAPES[-1].row) - 1))


def table_drawing(table: StepTable, shape: TableShape, area: Area) -> Iterator[str]:
    rows, widths = shape.rows(table.steps), shape.widths(area.width)
    yield '<g id="table">'
    for block, first in enumerate(range(1, table.steps + 1, rows)):
        steps = range(first, min(first + rows, table.steps + 1))
        yield from _block(
            table, shape, steps, area.left + block * (sum(widths) + BLOCK_GAP), area.top, widths
        )
    yield "</g>"


def _block(
    table: StepTable, shape: TableShape, steps: range, left: float, top: float, widths: list[float]
) -> Iterator[str]:
    width = sum(widths)
    lefts, height = list(accumulate(widths[:-1], initial=left)), (len(steps) + 1) * shape.row
    rules = [f"M{x:g} {top:g}v{height:g}" for x in lefts[1:]]
    rules += [f"M{left:g} {top + row * shape.row:g}h{width:g}" for row in range(1, len(steps) + 1)]
    place = f'x="{left:g}" y="{top:g}" width="{width:g}"'
    yield f'<rect {place} height="{shape.row}" fill="#e8e8e8"/>'
    yield f'<path stroke="#666" stroke-width=".15" d="{"".join(rules)}"/>'
    yield f'<rect {place} height="{height:g}" fill="none" stroke="black" stroke-width=".3"/>'
    lines = [table.headings(shape.detail), *(table.row(step, shape.detail) for step in steps)]
    for row, line in enumerate(lines):
        y, size = top + (row + 0.5) * shape.row, ANSWER_SIZE if row else HEADING_SIZE
        for column, (words, x, room) in enumerate(zip(line, lefts, widths, strict=True)):
            is_list = shape.detail is Detail.CONTENTS and column == len(widths) - 1
            x, anchor = (x + 2, "start") if is_list else (x + room / 2, "middle")
            yield text(words, x, y, size, anchor, bold=not row, width=room - 0.8 - 2 * is_list)
