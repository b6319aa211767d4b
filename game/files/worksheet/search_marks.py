"""A moment of a search in black and white. Drawn in cells, with the middle of each at its column and row."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.files.worksheet.lettering import text
from game.files.worksheet.threads import links_outline, path_outline
from game.files.worksheet.walls import squares
from game.maze.history.frontiers import AStarHistory
from game.maze.history.walks import StackHistory
from game.maze.moves import NOWHERE, States
from game.maze.tiles import FLOOR
from game.maze.words import tr
from game.play.handout.figure import Figure
from game.play.handout.still import Still

MOST_MEANINGS = 5  # That a search adds to the legend.
FINISHED = "#e2e2e2"
PATH_INK = "#777"
THREAD = 'fill="none" stroke-width=".14"'
SOLUTION = 'fill="none" stroke-width=".18"'
FORECAST = 'fill="none" stroke="black" stroke-width=".07" stroke-dasharray=".01 .17"'
TREE = 'fill="none" stroke="#777" stroke-width=".05"'

# Each is the outline of a mark round the pen's place, and how it is drawn.
CROSS = "m-.16-.16l.32.32m0-.32l-.32.32", 'fill="none" stroke="black" stroke-width=".05"'
RING = "m-.17 0a.17.17 0 1 0 .34 0a.17.17 0 1 0-.34 0", 'fill="white" stroke="black" stroke-width=".06"'
FOCUS = "m-.47-.47h.94v.94h-.94z", 'fill="none" stroke="black" stroke-width=".08"'
BLAME = "m-.6 0a.6.6 0 1 0 1.2 0a.6.6 0 1 0-1.2 0", 'fill="none" stroke="black" stroke-width=".11"'


def shading(still: Still) -> Iterator[str]:
    """It lies under the walls."""
    yield f'<g id="finished" stroke="none" fill="{FINISHED}">'
    yield from squares(still.finished_cells)
    yield "</g>"


def search_marks(figure: Figure, ink: str) -> Iterator[str]:
    still, path = figure.still, figure.path_apart
    yield f'<g stroke="{ink}">'
    if still:
        yield from _marks(still)
    if path:
        look = FORECAST if still and not still.is_last else SOLUTION
        yield f'<path id="solution" {look} d="{path_outline(*path)}"/>'
    yield "</g>"


def costs(still: Still) -> Iterator[str]:
    """A*'s cost and estimate, at the foot of each cell of plain floor that it has reached."""
    history, level = still.history, still.history.board.level
    if not isinstance(history, AStarHistory):
        return
    selection, waiting, finished = still.snapshot
    latest = {history.board.cell(state): state for state in selection.states(waiting | finished).tolist()}
    for cell, state in latest.items():
        if cell != level.start and level.tile(cell) == FLOOR:
            cost, estimate = history.cost_and_estimate(state, still.step)
            yield f'<path fill="white" d="M{cell.col} {cell.row}m-.33 .21h.66v.22h-.66z"/>'
            yield text(f"{cost}+{estimate}", cell.col, cell.row + 0.32, 0.23, "middle")


def search_legend(figure: Figure) -> dict[str, str]:
    """The meaning and the drawing of each kind of mark."""
    still = figure.still
    entries: dict[str, str] = {}
    if not still:
        return {}
    shade = f'<path fill="{FINISHED}" d="M-.45-.45h.9v.9h-.9z"/>'
    if isinstance(still.history, StackHistory):
        if still.history.sizes[still.step]:
            entries |= {tr("On the stack"): _sample(THREAD), tr("Top of the stack"): _stamp(FOCUS, [(0, 0)])}
        if not still.history.unmarks:
            entries[tr("Popped")] = shade + _stamp(CROSS, [(0, 0)])
    else:
        entries[tr("Waiting its turn")], entries[tr("Finished with")] = _stamp(RING, [(0, 0)]), shade
        entries[tr("Working from here")] = _stamp(FOCUS, [(0, 0)])
    if figure.path_apart:
        is_last = still.is_last
        entries[tr("Path") if is_last else tr("The path to come")] = _sample(
            SOLUTION if is_last else FORECAST
        )
    if still.blamed_cell:
        entries[tr("The mistake")] = f'<g transform="scale(.7)">{_stamp(BLAME, [(0, 0)])}</g>'
    return entries


def _marks(still: Still) -> Iterator[str]:
    history, step, board = still.history, still.step, still.history.board
    selection, waiting, finished = still.snapshot
    if isinstance(history, StackHistory):
        frames: States = np.array(history.waiting(step, history.sizes[step])[::-1], np.int32)
        yield _stamp(CROSS, np.argwhere(still.finished_cells).tolist())
        yield f'<path id="stack" {THREAD} d="{path_outline(board, frames)}"/>'
    else:
        states = selection.states(waiting | finished)
        parents = history.parents(states, step)
        is_linked = parents != NOWHERE
        yield f'<path id="tree" {TREE} d="{links_outline(board, parents[is_linked], states[is_linked])}"/>'
        yield _stamp(RING, np.argwhere(still.waiting_cells).tolist())
    if focus := history.focus(step):
        yield _stamp(FOCUS, [board.cell(focus)])
    if still.blamed_cell:
        yield _stamp(BLAME, [still.blamed_cell])


def _stamp(mark: tuple[str, str], cells: Sequence[Sequence[int]]) -> str:
    outline, look = mark
    return f'<path {look} d="{"".join(f"M{col} {row}{outline}" for row, col in cells)}"/>' if cells else ""


def _sample(look: str) -> str:
    return f'<g stroke="{PATH_INK}"><path {look} stroke-linecap="round" d="M-.4 0h.8"/></g>'
