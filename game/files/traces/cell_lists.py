"""Joining the cells that follow one another into lists. There may be millions, so they share arrays."""

from array import array
from collections.abc import Iterable
from typing import cast

import numpy as np

from game.files.traces.answer_words import Token
from game.files.traces.scanning import Finds, narrowed
from game.maze.referee.printout import NO_NUMBER, CellLists, Label, Numbers
from game.maze.referee.recordings import extend, viewed

MOST_SINGLE_CELLS = 8  # In a passage. One cell is a path only where the start is a goal.
LABEL_REACH = 2  # Lines.
_LABELS = np.full(len(Token), Label.NONE, np.int8)
_LABELS[[Token.PATH, Token.SHORTEST]] = Label.PATH, Label.SHORTEST


def cell_lists(passages: Iterable[Finds]) -> CellLists:
    gatherer = _Gatherer()
    for finds in passages:
        if len(finds.kinds):
            gatherer.add(finds)
    return gatherer.lists()


class _Gatherer:
    def __init__(self) -> None:
        self._lines, self._starts = array("i"), array("i")
        self._labels, self._has_heading = bytearray(), bytearray()
        self._numbers = _NumberTable()
        self._last_kind, self._last_line = int(Token.WORDS), 0
        self._is_last_kept = False

    def add(self, finds: Finds) -> None:
        kinds, lines, numbers = finds
        starts = np.flatnonzero(np.diff(kinds, prepend=np.int8(-1)))
        lengths = np.diff(starts, append=len(kinds))
        is_kept = kinds[starts] <= Token.BARE_CELL
        if np.count_nonzero(is_kept & (lengths == 1)) > MOST_SINGLE_CELLS:
            is_kept[1:-1] &= lengths[1:-1] > 1
        before = np.append(self._last_line, lines)[starts]
        is_near = lines[starts] - before <= LABEL_REACH
        labels = np.where(is_near, np.append(self._last_kind, kinds)[starts], Token.WORDS)
        is_kept &= labels != Token.NOT_THE_PATH
        begins = is_kept.copy()
        if kinds[0] == self._last_kind:  # It goes on from the last passage.
            is_kept[0], begins[0] = self._is_last_kept, False
        kept_lengths = lengths * is_kept
        extend(self._starts, (len(self._lines) + np.cumsum(kept_lengths) - kept_lengths)[begins])
        self._labels += _LABELS[labels[begins]].tobytes()
        self._has_heading += (before == lines[starts])[begins].tobytes()
        if (rows := is_kept.repeat(lengths)).any():
            extend(self._lines, lines[rows])
            self._numbers.add(numbers[rows])
        self._last_kind, self._last_line, self._is_last_kept = int(kinds[-1]), int(lines[-1]), is_kept[-1]

    def lists(self) -> CellLists:
        self._starts.append(len(self._lines))
        labels, has_heading = np.frombuffer(self._labels, np.int8), np.frombuffer(self._has_heading, np.bool_)
        bounds = viewed(self._starts)
        return CellLists(
            viewed(self._lines), self._numbers.rows(), bounds[:-1], bounds[1:], labels, has_heading
        )


class _NumberTable:
    """It grows in place, and has no more columns and no larger a type than its numbers need."""

    def __init__(self) -> None:
        self._data, self._width = bytearray(), 2
        self._type: np.dtype[np.integer] = np.dtype(np.int8)

    def rows(self) -> Numbers:
        return cast(Numbers, np.frombuffer(self._data, self._type).reshape(-1, self._width))

    def add(self, numbers: Numbers) -> None:
        while (numbers[:, -1] == NO_NUMBER).all():
            numbers = numbers[:, :-1]
        width = max(self._width, numbers.shape[1])
        numbers = narrowed(_widened(numbers, width))
        if width > self._width or numbers.itemsize > self._type.itemsize:
            earlier = narrowed(_widened(self.rows(), width))
            self._width, self._type = width, np.result_type(earlier, numbers)
            self._data = bytearray(earlier.astype(self._type).tobytes())
        self._data += numbers.astype(self._type).tobytes()


def _widened(numbers: Numbers, width: int) -> Numbers:
    if not (missing := width - numbers.shape[1]):
        return numbers
    return np.pad(numbers.astype(np.int32), ((0, 0), (0, missing)), constant_values=NO_NUMBER)
