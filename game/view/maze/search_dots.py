"""A search from afar, when a cell is only a dot."""

from dataclasses import dataclass

import numpy as np

from game.maze.history.base import History
from game.maze.history.frontiers import FrontierHistory
from game.maze.history.walks import StackHistory
from game.maze.tiles import Mask
from game.play.lesson.caching import cached_per_history
from game.play.lesson.methods import Pane
from game.view.lesson.tones import colour_of
from game.view.maze import dots
from game.view.maze.camera import Patch
from game.view.theme import Palette, mix

READS_TO_A_STEP = 4  # Finding the cell of a step costs as much as reading that many states.


@dataclass
class CellMarks:
    """Which cells of a patch are waiting at a step, and which are finished with."""

    waiting: Mask
    finished: Mask
    step: int = 0


def _no_marks(history: History, patch: Patch) -> CellMarks:
    return CellMarks(*np.zeros((2, *patch.shape), np.bool_))


_latest_marks = cached_per_history(_no_marks, most=2)  # Its maze's and its minimap's.


def layers(palette: Palette, pane: Pane, step: int, patch: Patch) -> list[dots.Layer]:
    marks, colour = _marks_at(pane.history, step, patch), colour_of(palette, pane.method.tone)
    spent, live = (
        (palette.dead_end, colour) if isinstance(pane.history, StackHistory) else (colour, palette.text)
    )
    return [(marks.finished, mix(palette.background, spent, 0.55)), (marks.waiting, live)]


def _marks_at(history: History, step: int, patch: Patch) -> CellMarks:
    """Dots lie far apart in memory, so only those near the steps since the last picture are read again."""
    marks = _latest_marks(history, patch)
    if part := _changed(history, min(marks.step, step), max(marks.step, step), patch):
        selection, waiting, finished = history.snapshot(step, part.slices)
        row, col = (part.top - patch.top) // patch.stride, (part.left - patch.left) // patch.stride
        inside = np.s_[row : row + part.shape[0], col : col + part.shape[1]]
        marks.waiting[inside], marks.finished[inside] = selection.cells(waiting), selection.cells(finished)
    marks.step = step
    return marks


def _changed(history: History, first: int, last: int, patch: Patch) -> Patch | None:
    """The part of the patch that those steps touch."""
    (height, width), stride = patch.shape, patch.stride
    if first == last:
        return None
    # A student's frontier may be finished with a state at a step that is about another.
    if not isinstance(history, StackHistory | FrontierHistory) or (
        (last - first) * READS_TO_A_STEP > height * width * history.board.key_sets
    ):
        return patch
    cells = history.board.cells(history.search.between(first, last)[1])
    spans = []
    for places, start, end in (
        (cells[:, 0], patch.top, patch.bottom),
        (cells[:, 1], patch.left, patch.right),
    ):
        least = max(start, int(places.min()))
        spans.append((least + (start - least) % stride, min(end, int(places.max()) + 1)))
    (top, bottom), (left, right) = spans
    return Patch(top, left, bottom, right, stride) if top < bottom and left < right else None
