"""A figure's maze, as large as fits in an area of the page."""

from collections.abc import Iterator

from game.files.worksheet.lettering import Area, text
from game.files.worksheet.marks import marked_tiles
from game.files.worksheet.search_marks import PATH_INK, costs, search_marks, shading
from game.files.worksheet.walls import is_enclosed, square_shapes, wall_shapes
from game.maze.level import Level
from game.maze.tiles import START, WALL
from game.play.handout.figure import Figure

# In millimetres.
LARGEST_CELL = 14
SMALLEST_NUMBERED_CELL = 7.5  # It holds its own row and column.
SMALLEST_RULED_CELL = 3  # Its row and column are numbered at the edge of the maze.
SMALLEST_MARK = 3  # A start or a goal smaller than this gets a ring around it.
RULER, RULER_TEXT = 5, 3

MARK_IN_A_SQUARE = 0.62  # Of a cell, so that it leaves the cell's number clear.


def cell_size(figure: Figure, width: float, height: float) -> float:
    ring, ruler = _ring(figure), _ruler(figure)
    level = figure.level
    return min((width - ruler) / (level.cols + ring), (height - ruler) / (level.rows + ring), LARGEST_CELL)


def extent(figure: Figure, cell: float) -> tuple[float, float]:
    """The width and the height that it takes."""
    ring, ruler = _ring(figure), _ruler(figure)
    return (figure.level.cols + ring) * cell + ruler, (figure.level.rows + ring) * cell + ruler


def maze_drawing(figure: Figure, area: Area, path_ink: str = PATH_INK) -> Iterator[str]:
    """Drawn in cells, with the middle of each cell at its column and row."""
    level, cell, ruler = figure.level, cell_size(figure, area.width, area.height), _ruler(figure)
    x = area.left + (area.width + ruler - cell * (level.cols - 1)) / 2
    y = area.top + (area.height + ruler - cell * (level.rows - 1)) / 2
    is_numbered = figure.level.prefers_cells and cell >= SMALLEST_NUMBERED_CELL
    yield f'<g transform="translate({x:g} {y:g}) scale({cell:g})">'
    yield '<g fill="none" stroke="black" stroke-linecap="round" stroke-linejoin="round">'
    if figure.still:
        yield from shading(figure.still)
    yield from (
        square_shapes(level, cell >= SMALLEST_RULED_CELL)
        if figure.level.prefers_cells
        else wall_shapes(level)
    )
    yield from search_marks(figure, path_ink)
    if cell < SMALLEST_MARK:
        halo = f'r="{SMALLEST_MARK / cell:g}" stroke-width="{0.4 / cell:g}"'
        yield from (
            f'<circle cx="{col}" cy="{row}" {halo}/>' for row, col in (level.start, *level.shown_goals)
        )
    yield "</g>"
    yield from _things(level, is_numbered)
    if is_numbered:
        yield from _numbers(level)
    if figure.still and cell >= SMALLEST_NUMBERED_CELL:
        yield from costs(figure.still)
    if ruler and cell >= SMALLEST_RULED_CELL:
        yield from _rulers(level, cell, _ring(figure))
    yield "</g>"


def _ring(figure: Figure) -> int:
    """The rows that are added to draw a wall round an open maze."""
    return 0 if figure.level.prefers_cells or is_enclosed(figure.level) else 2


def _ruler(figure: Figure) -> float:
    return RULER * bool(figure.level.prefers_cells or figure.still or figure.table)


def _things(level: Level, is_numbered: bool) -> Iterator[str]:
    for tile in reversed(marked_tiles(level)):
        for row, col in [level.start] if tile == START else level.find(tile):
            if is_numbered:
                place = f'transform="translate({col} {row + 0.1:g}) scale({MARK_IN_A_SQUARE})"'
            else:
                place = f'x="{col}" y="{row}"'
            yield f'<use xlink:href="#t{tile}" {place}/>'


def _numbers(level: Level) -> Iterator[str]:
    yield '<g id="numbers">'
    for row, tiles in enumerate(level.tiles.tolist()):
        yield from (
            text(f"{row},{col}", col - 0.42, row - 0.32, 0.23)
            for col, tile in enumerate(tiles)
            if tile != WALL
        )
    yield "</g>"


def _rulers(level: Level, cell: float, ring: int) -> Iterator[str]:
    size, edge = min(RULER_TEXT / cell, 0.68), -0.5 - ring / 2 - RULER / 2 / cell
    yield '<g id="rulers">'
    yield from (text(str(col), col, edge, size, "middle") for col in range(level.cols))
    yield from (text(str(row), edge, row, size, "middle") for row in range(level.rows))
    yield "</g>"
