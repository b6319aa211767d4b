"""What goes with a moment of a search: its stack or queue, and the paths that it has found."""

from collections.abc import Iterator

from game.files.worksheet.lettering import TEXT_SIZE, Area, text
from game.files.worksheet.threads import path_outline
from game.files.worksheet.walls import square_shapes
from game.maze.history.frontiers import AStarHistory
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.maze.words import tr, trn
from game.play.handout.still import Still
from game.play.lesson.frames import frame

# In millimetres.
HOLDER_WIDTH, SHORTEST_HOLDER = 40, 90
ROW, SMALL = 6, 3
THUMBNAIL, THUMBNAIL_GAP, THUMBNAIL_CAPTION = 26, 4.8, 6
MOST_GALLERY_ROWS = 2
LONGEST_THUMBNAIL_SIDE = 41  # Cells.


def holder_drawing(still: Still, area: Area) -> Iterator[str]:
    """A column of boxes, with whatever is next in turn at the top."""
    left, top, width, height = area
    holder, size = still.pane.method.holder, still.history.sizes[still.step]
    room = int(height // ROW) - 2
    states = still.history.waiting(still.step, room if size <= room else room - 1)
    yield '<g id="holder">'
    yield text(tr(holder.title), left, top + ROW / 2, 4.2, bold=True, width=width)
    yield text(tr(holder.size, size=size), left, top + 1.35 * ROW, SMALL, width=width)
    for index, state in enumerate(states):
        y = top + (index + 2) * ROW
        yield (
            f'<rect x="{left:g}" y="{y:g}" width="{width:g}" height="{ROW}" fill="none" stroke="black" '
            f'stroke-width="{0.2 if index else 0.6}"/>'
        )
        yield text(still.label(state), left + 2, y + ROW / 2, width=width / 2)
        note = _note(still, state) or tr(holder.first) * (index == 0)
        yield text(note, left + width - 2, y + ROW / 2, SMALL, "end", width=width / 2 - 3)
    if not size:
        yield text(tr("empty"), left, top + 2.5 * ROW)
    if hidden := size - len(states):
        y = top + (len(states) + 2.5) * ROW
        yield text(tr("… and {count:,} more", count=hidden), left, y, SMALL, width=width)
    yield "</g>"


def _note(still: Still, state: State) -> str:
    history = still.history
    if isinstance(history, AStarHistory):
        cost, estimate = history.cost_and_estimate(state, still.step)
        return f"{cost}+{estimate} = {cost + estimate}"
    if isinstance(history, StackHistory) and history.shows_ways:
        way = frame(history, state, still.step).trying
        return "" if way is None else way.name
    return ""


def gallery_height(still: Still, width: float) -> float:
    rows = -(-len(still.paths(_most_thumbnails(still, width))) // _across(width))
    return rows * _gallery_pitch(still) + ROW if rows else 0


def gallery(still: Still, area: Area) -> Iterator[str]:
    """The first paths that were found, each in a small copy of the maze."""
    board, cell = still.history.board, _thumbnail_cell(still)
    paths = still.paths(_most_thumbnails(still, area.width))
    if not paths:
        return
    walls = "".join(square_shapes(board.level, is_ruled=False)).replace('id="walls"', "")
    yield f'<defs><g id="thumbnail" fill="none" stroke="black">{walls}</g></defs>'
    for index, path in enumerate(paths):
        row, col = divmod(index, _across(area.width))
        x = area.left + col * (THUMBNAIL + THUMBNAIL_GAP)
        y = area.top + row * _gallery_pitch(still) + THUMBNAIL_CAPTION
        caption = trn("{number}: {n:,} move", "{number}: {n:,} moves", len(path) - 1, number=index + 1)
        yield text(caption, x, y - SMALL, SMALL, width=THUMBNAIL)
        yield f'<g transform="translate({x + cell / 2:g} {y + cell / 2:g}) scale({cell:g})">'
        yield '<use xlink:href="#thumbnail"/>'
        yield (
            '<path fill="none" stroke="black" stroke-width=".3" stroke-linecap="round" '
            f'stroke-linejoin="round" d="{path_outline(board, path)}"/></g>'
        )
    if hidden := still.path_count - len(paths):
        yield text(
            tr("… and {count:,} more", count=hidden), area.left, area.top + area.height - TEXT_SIZE, SMALL
        )


def _across(width: float) -> int:
    return int((width + THUMBNAIL_GAP + 0.1) // (THUMBNAIL + THUMBNAIL_GAP))


def _most_thumbnails(still: Still, width: float) -> int:
    level = still.history.board.level
    is_legible = max(level.rows, level.cols) <= LONGEST_THUMBNAIL_SIDE
    return MOST_GALLERY_ROWS * _across(width) * is_legible


def _thumbnail_cell(still: Still) -> float:
    level = still.history.board.level
    return THUMBNAIL / max(level.rows, level.cols)


def _gallery_pitch(still: Still) -> float:
    return _thumbnail_cell(still) * still.history.board.level.rows + THUMBNAIL_CAPTION + 2
