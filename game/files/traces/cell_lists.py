"""Joining the cells that follow one another into lists."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from game.files.traces.answer_words import Token
from game.files.traces.scanning import MOST_NUMBERS, Finds
from game.maze.referee.printout import NO_NUMBER, CellList, Label, Numbers
from game.maze.referee.recordings import viewed

MOST_SINGLE_CELLS = 8  # In a passage. One cell is a path only where the start is a goal.
LABEL_REACH = 2  # Lines.
_LABELS: dict[int, Label] = {Token.PATH: Label.PATH, Token.SHORTEST: Label.SHORTEST}


class _Gathered:
    """One list, which may run through many passages."""

    def __init__(self, kind: int, label: int, label_line: int) -> None:
        self.kind, self.label, self._label_line = kind, label, label_line
        self._columns = [array("i") for _ in range(1 + MOST_NUMBERS)]  # The lines, and then the numbers.

    def add(self, lines: Numbers, numbers: Numbers) -> None:
        width = int(np.count_nonzero((numbers != NO_NUMBER).any(axis=0)))
        del self._columns[1 + width :]
        for column, values in zip(self._columns, (lines, *numbers.T), strict=False):
            column.frombytes(values.tobytes())

    def lists(self) -> Iterator[CellList]:
        if self.label == Token.NOT_THE_PATH:
            return
        lines, firsts, seconds, *more = map(viewed, self._columns)
        later = tuple(
            (np.where(second == NO_NUMBER, firsts, first), np.where(second == NO_NUMBER, seconds, second))
            for first, second in pairwise([seconds, *more])
        )
        ends_words = len(lines) > 2 and self._label_line == lines[0] != lines[1]
        yield CellList(_LABELS.get(self.label, Label.NONE), lines, firsts, seconds, later, bool(ends_words))


def cell_lists(passages: Iterable[Finds]) -> Iterator[CellList]:
    open_list: _Gathered | None = None
    label, label_line = int(Token.WORDS), 0
    for kinds, lines, numbers in passages:
        if not len(kinds):
            continue
        starts = np.flatnonzero(np.diff(kinds, prepend=np.int8(-1)))
        ends = np.append(starts[1:], len(kinds))
        is_list = kinds[starts] <= Token.BARE_CELL
        if np.count_nonzero(is_list & (ends - starts == 1)) > MOST_SINGLE_CELLS:
            is_list &= (ends - starts > 1) | (starts == 0) | (ends == len(kinds))
        if open_list and open_list.kind != kinds[0]:
            yield from open_list.lists()
            open_list = None
        for start, end in zip(starts[is_list].tolist(), ends[is_list].tolist(), strict=True):
            if start:
                label, label_line = int(kinds[start - 1]), int(lines[start - 1])
            is_near = lines[start] - label_line <= LABEL_REACH
            open_list = open_list or _Gathered(
                int(kinds[start]), label if is_near else Token.WORDS, label_line
            )
            open_list.add(lines[start:end], numbers[start:end])
            if end < len(kinds):
                yield from open_list.lists()
                open_list = None
        label, label_line = int(kinds[-1]), int(lines[-1])
    if open_list:
        yield from open_list.lists()
