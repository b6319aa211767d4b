"""A figure as a black-on-white SVG page, to print and solve with a pencil."""

from collections.abc import Iterator
from html import escape

from game.files.header import one_line
from game.files.worksheet import panels
from game.files.worksheet.drawing import cell_size, extent, maze_drawing
from game.files.worksheet.lettering import TEXT_SIZE, Area, opening, text, wrapped
from game.files.worksheet.marks import definitions, legend
from game.files.worksheet.search_marks import MOST_MEANINGS, search_legend
from game.files.worksheet.table import MAZE_GAP, fitting_shape, table_drawing
from game.maze.rulebook import rule_sentences
from game.maze.words import in_turn, tr, trn
from game.play.handout.figure import Figure
from game.play.handout.legibility import Legibility
from game.play.handout.step_table import StepTable
from game.play.handout.still import Still

# In millimetres. The page is as wide as A4 and as tall as US Letter, so it fits either.
PAGE, MARGIN = (210, 279), 15
TITLE_SIZE, CAPTION_SIZE, LINE = 8.0, 4.8, 5.2
LEGEND_MARK, LEGEND_COLUMN, LEGEND_ROW = 6, 45, 8
NAME_WIDTH, GAP = 62, 8

LIMITS = Legibility(cells=45, table=(45, 31), search=101)


def worksheet_svg(figure: Figure) -> str:
    level = figure.level
    width, height = PAGE[::-1] if level.cols > 1.25 * level.rows and not figure.table else PAGE
    heading, top = _heading(figure, width - 2 * MARGIN)
    meanings = legend(level) | search_legend(figure)
    # A blank table is laid out as its key is, and one step as the next.
    places = max(len(meanings), len(legend(level)) + MOST_MEANINGS * bool(figure.table or figure.still))
    key, bottom = _legend(meanings, places, width - 2 * MARGIN, height - MARGIN)
    area = Area(MARGIN, top, width - 2 * MARGIN, bottom - top)
    if figure.table:
        body = _with_table(figure, figure.table, area)
    else:
        body = _with_panels(figure, figure.still, area) if figure.still else maze_drawing(figure, area)
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            opening(f'width="{width}mm" height="{height}mm"', width, height),
            f"<title>{escape(one_line(figure.title))}</title>",
            definitions(level),
            *filter(None, (*heading, *body)),
            *key,
            "</svg>\n",
        ]
    )


def _heading(figure: Figure, width: float) -> tuple[list[str], float]:
    """The title and the lines under it, and how far down the page they reach."""
    level, table, y = figure.level, figure.table, MARGIN + TITLE_SIZE / 2
    has_name = table is not None and not table.is_key
    room = width - (NAME_WIDTH + GAP) * bool(table)
    lines = [text(one_line(figure.title) or tr("Maze"), MARGIN, y, TITLE_SIZE, bold=True, width=room)]
    if has_name:
        left = MARGIN + width - NAME_WIDTH
        lines.append(text(tr("Name:"), left, y + 1))
        lines.append(f'<path stroke="black" stroke-width=".2" d="M{left + 12} {y + 3}h{NAME_WIDTH - 12}"/>')
    y += 3
    hint = level.shown(level.hint) * (not (table or figure.still))  # It may speak of another search.
    for paragraph in (" · ".join(_facts(figure)), in_turn(*rule_sentences(level)), hint):
        for line in wrapped(paragraph, width, 2 if table else 4):
            y += LINE
            lines.append(text(line, MARGIN, y))
    if topic := table or figure.still:
        y += LINE + 3
        lines.append(text(topic.caption, MARGIN, y, CAPTION_SIZE, bold=True, width=width))
        words = in_turn(*topic.task) if isinstance(topic, StepTable) else topic.sentence
        # A still's sentence has two lines' room, so that the maze stays in place from step to step.
        for line in [*(said := wrapped(words, width, 8)), ""][: max(2, len(said))]:
            y += LINE
            lines.append(text(line, MARGIN, y + 1))
    return lines, y + GAP


def _facts(figure: Figure) -> Iterator[str]:
    yield from figure.facts
    solution = figure.solution
    if solution and solution.is_found:
        yield trn("Solution: {n:,} move", "Solution: {n:,} moves", solution.moves)
    elif solution:
        yield tr("No path leads to a goal")


def _legend(entries: dict[str, str], places: int, width: float, bottom: float) -> tuple[list[str], float]:
    """What each mark means, along the foot of the page, and how far up it reaches."""
    columns = int(width // LEGEND_COLUMN)
    top = bottom - LEGEND_ROW * -(-places // columns)
    lines = []
    for place, (meaning, drawing) in enumerate(entries.items()):
        row, col = divmod(place, columns)
        x, y = MARGIN + col * LEGEND_COLUMN + LEGEND_MARK / 2, top + (row + 0.5) * LEGEND_ROW
        lines.append(f'<g transform="translate({x:g} {y:g}) scale({LEGEND_MARK})">{drawing}</g>')
        lines.append(text(meaning, x + LEGEND_MARK * 0.8, y, width=LEGEND_COLUMN - LEGEND_MARK))
    return lines, top - TEXT_SIZE


def _with_table(figure: Figure, table: StepTable, area: Area) -> Iterator[str]:
    shape = fitting_shape(figure, table, area)
    room = area.height - MAZE_GAP - shape.height(table.steps)
    height = extent(figure, cell_size(figure, area.width, room))[1]
    yield from maze_drawing(figure, area._replace(height=height))
    yield from table_drawing(table, shape, area._replace(top=area.top + height + MAZE_GAP))


def _with_panels(figure: Figure, still: Still, area: Area) -> Iterator[str]:
    gallery = panels.gallery_height(still, area.width)
    width, room = area.width - panels.HOLDER_WIDTH - GAP, area.height - gallery
    height = extent(figure, cell_size(figure, width, room))[1]
    yield from maze_drawing(figure, Area(area.left, area.top, width, height))
    room = min(room, max(height, panels.SHORTEST_HOLDER)) if gallery else room
    yield from panels.holder_drawing(
        still, Area(area.left + width + GAP, area.top, panels.HOLDER_WIDTH, room)
    )
    yield from panels.gallery(still, Area(area.left, area.top + room + 2, area.width, gallery))
