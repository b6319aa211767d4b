"""Finding a path that is printed after a record of the search, such as a table or the order of its visits."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.maze.referee.printout import CellLists, Numbers

FEWEST_CELLS = 3  # Two cells may be only the start and the goal, named.


def conclusions(lists: CellLists) -> Iterator[CellLists]:
    """The last list, and its last line alone; but not the last of a series of paths."""
    if not (lists := lists.only(lists.lengths >= FEWEST_CELLS)):
        return
    last = lists.only(np.arange(len(lists)) == len(lists) - 1)
    first, end = int(last.starts[0]), int(last.ends[0])
    last_line = max(first, int(lists.lines[:end].searchsorted(lists.lines[end - 1])))
    for start in dict.fromkeys((first, last_line)):
        if start > 0 and end - start >= FEWEST_CELLS and not _ends_a_series(lists.numbers[:end], start):
            yield replace(last, starts=np.array([start], np.int32))


def _ends_a_series(cells: Numbers, start: int) -> bool:
    """Between two paths, the last cell of one is followed by the first of the next."""
    is_first, is_last = ((cells[:, 0] == row) & (cells[:, 1] == col) for row, col in cells[[start, -1], :2])
    return bool(np.count_nonzero(is_last[:-1] & is_first[1:]) > 1)


def is_recorded(last: CellLists) -> bool:
    """Whether each cell between its ends was printed before it."""
    start, end = last.starts[0], last.ends[0]
    return bool(np.isin(_codes(last.numbers[start + 1 : end - 1]), _codes(last.numbers[:start])).all())


def _codes(cells: Numbers) -> NDArray[np.int64]:
    return (cells[:, 0].astype(np.int64) << 32) + cells[:, 1]
