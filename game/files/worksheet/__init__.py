"""A level as a black-on-white SVG page, to print and solve with a pencil."""

import textwrap
import unicodedata
from collections.abc import Iterator
from html import escape

import numpy as np
from numpy.typing import NDArray

from game.files.header import one_line
from game.files.worksheet.marks import MARKS, legend, mark_of
from game.files.worksheet.walls import is_enclosed, wall_shapes
from game.maze.board import Board
from game.maze.level import Level
from game.maze.moves import States
from game.maze.result import solve_shortest
from game.maze.rulebook import rule_sentences
from game.maze.tiles import START
from game.maze.words import counted, sized

# In millimetres. The page is as wide as A4 and as tall as US Letter, so it fits either.
PAGE, MARGIN = (210, 279), 15
LARGEST_CELL = 14
TITLE_SIZE, TEXT_SIZE, LEGEND_MARK, LEGEND_COLUMN, LEGEND_ROW = 8.0, 3.6, 6, 45, 8
LETTER_WIDTH = 0.62  # Of a font's size: enough for bold letters, on average.
SMALLEST_MARK = 3  # A start or a goal smaller than this gets a ring around it.
THREAD_WIDTH = 0.2  # Of a cell.

Box = tuple[float, float, float, float]


def worksheet_svg(level: Level, solution: bool) -> str:
    """With `solution`, a shortest path is drawn in."""
    width, height = PAGE[::-1] if level.cols > 1.25 * level.rows else PAGE
    thread, verdict = _solution(level) if solution else ("", "")
    heading, top = _heading(level, verdict, width - 2 * MARGIN)
    key, bottom = _legend(level, width - 2 * MARGIN, height - MARGIN)
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" '
            'font-family="Source Sans Pro, Helvetica, Arial, sans-serif">',
            f"<title>{escape(_title(level))}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            "<defs>",
            *(f'<g id="t{tile}">{mark_of(tile).drawing}</g>' for tile in _marked(level)),
            "</defs>",
            heading,
            *_maze(level, thread, (MARGIN, top, width - 2 * MARGIN, bottom - top)),
            key,
            "</svg>\n",
        ]
    )


def _title(level: Level) -> str:
    return one_line(level.title) or "Maze"


def _marked(level: Level) -> list[int]:
    return [
        *(tile for tile in MARKS if tile == START or tile in level.kinds),
        *sorted(level.kinds - MARKS.keys()),
    ]


def _heading(level: Level, verdict: str, width: float) -> tuple[str, float]:
    """The title and the lines under it, and how far down the page they reach."""
    title = _title(level)
    letters = sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in title)
    size = min(TITLE_SIZE, width / (LETTER_WIDTH * letters))
    y = MARGIN + TITLE_SIZE * 0.75
    lines = [f'<text x="{MARGIN}" y="{y:g}" font-size="{size:.3g}" font-weight="bold">{escape(title)}</text>']
    author = one_line(level.author)
    facts = filter(None, (author and f"By {author}", sized(level.rows, level.cols), verdict))
    for paragraph in (" · ".join(facts), " ".join(rule_sentences(level)), one_line(level.hint)):
        for line in textwrap.wrap(paragraph, int(width / (LETTER_WIDTH * TEXT_SIZE)), max_lines=4):
            y += TEXT_SIZE * 1.6
            lines.append(f'<text x="{MARGIN}" y="{y:g}" font-size="{TEXT_SIZE}">{escape(line)}</text>')
    return "\n".join(lines), y + 2 * TEXT_SIZE


def _legend(level: Level, width: float, bottom: float) -> tuple[str, float]:
    """What each mark means, along the foot of the page, and how far up it reaches."""
    entries, columns = legend(_marked(level)), int(width // LEGEND_COLUMN)
    top = bottom - LEGEND_ROW * -(-len(entries) // columns)
    lines = []
    for place, (meaning, tile) in enumerate(entries.items()):
        row, col = divmod(place, columns)
        x, y = MARGIN + col * LEGEND_COLUMN + LEGEND_MARK / 2, top + (row + 0.5) * LEGEND_ROW
        lines.append(f'<use xlink:href="#t{tile}" transform="translate({x:g} {y:g}) scale({LEGEND_MARK})"/>')
        x, y = x + LEGEND_MARK * 0.8, y + TEXT_SIZE / 3
        lines.append(f'<text x="{x:g}" y="{y:g}" font-size="{TEXT_SIZE}">{meaning}</text>')
    return "\n".join(lines), top - TEXT_SIZE


def _maze(level: Level, thread: str, box: Box) -> Iterator[str]:
    """Drawn in cells, with the middle of each cell at its column and row."""
    left, top, width, height = box
    ring = 0 if is_enclosed(level) else 2
    cell = min(width / (level.cols + ring), height / (level.rows + ring), LARGEST_CELL)
    x, y = left + (width - cell * (level.cols - 1)) / 2, top + (height - cell * (level.rows - 1)) / 2
    yield f'<g transform="translate({x:g} {y:g}) scale({cell:g})">'
    yield '<g fill="none" stroke="black" stroke-linecap="round" stroke-linejoin="round">'
    yield from wall_shapes(level)
    if thread:
        yield f'<path id="solution" stroke="#777" stroke-width="{THREAD_WIDTH}" d="{thread}"/>'
    if cell < SMALLEST_MARK:
        halo = f'r="{SMALLEST_MARK / cell:g}" stroke-width="{0.4 / cell:g}"'
        yield from (
            f'<circle cx="{col}" cy="{row}" {halo}/>' for row, col in (level.start, *level.shown_goals)
        )
    yield "</g>"
    for tile in reversed(_marked(level)):
        for row, col in [level.start] if tile == START else level.find(tile):
            yield f'<use xlink:href="#t{tile}" x="{col}" y="{row}"/>'
    yield "</g>"


def _solution(level: Level) -> tuple[str, str]:
    """The thread along a shortest path, and some words about it."""
    result = solve_shortest(level)
    if not result.solved:
        return "", "No path leads to a goal"
    thread = "".join(map(_polyline, _legs(result.search.board, result.states)))
    return thread, f"Solution: {counted(result.moves, 'move')}"


def _legs(board: Board, states: States) -> Iterator[NDArray[np.int32]]:
    """The cells of the path, in a separate piece after each portal."""
    cells = board.cells(states)
    first = 0
    for index, route in board.ways_between(states[:-1], states[1:])[1].items():
        if route.last != tuple(cells[index + 1]):
            yield np.vstack((cells[first : index + 1], route.last))
            first = index + 1
    yield cells[first:]


def _polyline(cells: NDArray[np.int32]) -> str:
    headings = np.sign(np.diff(cells, axis=0))
    is_corner = np.ones(len(cells), np.bool_)
    is_corner[1:-1] = (headings[1:] != headings[:-1]).any(axis=1)
    steps = np.diff(cells[is_corner], axis=0).tolist()
    lines = (
        f"l{cols} {rows}" if rows and cols else f"v{rows}" if rows else f"h{cols}" for rows, cols in steps
    )
    return f"M{cells[0, 1]} {cells[0, 0]}" + "".join(lines)
