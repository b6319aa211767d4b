"""A level or a result as a small picture, for a notebook."""

import base64
import io
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.files.worksheet.drawing import cell_size, extent, maze_drawing
from game.files.worksheet.lettering import Area, opening, text
from game.files.worksheet.marks import definitions
from game.maze.level import CELLS, Level
from game.maze.result import Result
from game.maze.search.kinds import SEARCHES
from game.maze.search.walks import AllPaths
from game.maze.tiles import WALL
from game.maze.words import tr, trn
from game.play.handout.figure import Figure, Solution
from game.play.handout.still import Still, pane_of, run_to

# In millimetres, as on a page.
WIDEST, TALLEST, NARROWEST = 170, 105, 85
PADDING, CAPTION = 3, 6
PIXELS = 3.6  # To one of those.

MOST_DRAWN_CELLS, LONGEST_DRAWN_SIDE, MOST_THINGS = 2600, 101, 500
LONGEST_IN_CELLS = 12  # So small a maze is most likely a textbook's array.
LONGEST_BITMAP = 400  # Pixels.
LONGEST_TITLE = 60  # Letters.
GREYS = 4
PATH_COLOUR, START_COLOUR, GOAL_COLOUR = "#e66e00", "#06c", "#084"


def level_svg(level: Level) -> str:
    figure = Figure(_styled(level))
    return _svg(figure, " · ".join([figure.title[:LONGEST_TITLE], figure.facts[-1]]))


def result_svg(result: Result) -> str:
    search, level = result.search, result.search.board.level
    still = None
    if _is_small(level) and not isinstance(search, AllPaths):
        pane = pane_of(next(name for name, kind in SEARCHES.items() if isinstance(search, kind)), search)
        run_to(pane.history, None)
        still = Still(pane, pane.history.steps)
    facts = [
        trn("{n:,} move", "{n:,} moves", result.moves) if result.solved else tr("no path"),
        trn("{n:,} step", "{n:,} steps", search.steps),
    ]
    if isinstance(search, AllPaths):
        facts.append(trn("{n:,} path", "{n:,} paths", result.paths))
    return _svg(Figure(_styled(level), Solution(search.board, result.states), still), " · ".join(facts))


def _styled(level: Level) -> Level:
    return replace(level, look=CELLS) if max(level.rows, level.cols) <= LONGEST_IN_CELLS else level


def _is_small(level: Level) -> bool:
    if level.tiles.size > MOST_DRAWN_CELLS or max(level.rows, level.cols) > LONGEST_DRAWN_SIDE:
        return False
    return sum(map(level.count, level.kinds)) <= MOST_THINGS


def _svg(figure: Figure, caption: str) -> str:
    level = figure.level
    if _is_small(level):
        width, height = extent(figure, min(cell_size(figure, WIDEST, TALLEST), 10))
        body = [definitions(level), *maze_drawing(figure, Area(PADDING, PADDING, width, height), PATH_COLOUR)]
    else:
        cell = min(WIDEST / level.cols, TALLEST / level.rows)
        width, height = max(1, cell * level.cols), max(1, cell * level.rows)
        body = list(_bitmap(figure, Area(PADDING, PADDING, width, height)))
    width, height = max(width, NARROWEST) + 2 * PADDING, height + 2 * PADDING + CAPTION
    return "".join(
        [
            opening(f'width="{width * PIXELS:.0f}" height="{height * PIXELS:.0f}"', width, height),
            *body,
            text(caption, PADDING, height - CAPTION / 2 - 1, width=width - 2 * PADDING),
            "</svg>",
        ]
    )


def _bitmap(figure: Figure, area: Area) -> Iterator[str]:
    """A pixel stands for a square of cells, and is as dark as their share of wall."""
    from PIL import Image  # Slow to import.

    level = figure.level
    span = -(-max(level.rows, level.cols) // LONGEST_BITMAP)
    walls = np.asarray(Image.fromarray(level.tiles == WALL).convert("L").reduce(span))
    shades = np.rint(walls * ((GREYS - 1) / 255)).astype(np.uint8)
    if path := figure.path_apart:
        shades[tuple((path.board.cells(path.states) // span).T)] = GREYS
    image, file = Image.fromarray(shades), io.BytesIO()
    greys = np.linspace(255, 70, GREYS).astype(np.uint8).repeat(3)
    image.putpalette(greys.tobytes() + bytes.fromhex(PATH_COLOUR[1:]))
    image.save(file, "PNG")
    yield (
        f'<image x="{area.left}" y="{area.top}" width="{area.width:g}" height="{area.height:g}" '
        'preserveAspectRatio="none" style="image-rendering:pixelated" '
        f'xlink:href="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"/>'
    )
    for (row, col), colour in (
        (level.start, START_COLOUR),
        *((goal, GOAL_COLOUR) for goal in level.shown_goals),
    ):
        x = area.left + (col + 0.5) / level.cols * area.width
        y = area.top + (row + 0.5) / level.rows * area.height
        yield f'<circle cx="{x:g}" cy="{y:g}" r="2" fill="{colour}" stroke="white" stroke-width=".6"/>'
