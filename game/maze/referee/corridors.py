"""Long runs of one action, checked all at once.

Down a corridor or across a room, a search may put in millions of cells in a row, and many readings then stay
alike. A run in which nothing is in doubt is taken whole. Any other is followed step by step, so whatever
is wrong, or shows a habit, is still found by the followers' own rules.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Order
from game.maze.moves import State
from game.maze.referee.exits import NEW, Exits
from game.maze.referee.numbering import NO_CELL, Codes
from game.maze.referee.recordings import Column
from game.maze.referee.sure_moves import plain_aims
from game.maze.search.algorithms import ASK

Integers = NDArray[np.integer]


class Corridor(NamedTuple):
    """Each state is a plain step from the one before. The rest is of the steps between them."""

    states: Integers
    bits: Integers
    earlier: Integers


def last_of(column: Column | bytearray, top: int, count: int) -> Integers:
    """The top, and then so many of what lies under it, downwards."""
    return np.append(top, np.asarray(column[-count:])[::-1])


def are_named(codes: Codes, due: Integers) -> bool:
    """Whether each take names the cell that is due, or none."""
    return bool(((codes == due) | (codes == NO_CELL)).all())


class BulkMarks:
    """A follower's marks, for many states at a time."""

    def __init__(self, exits: Exits, order: Order | None) -> None:
        self.marks = np.frombuffer(exits.marks, np.uint8)
        self._steps = {
            by: (bit, stride, earlier) for by, (_, bit, earlier, stride, _) in plain_aims(exits.steps, order)
        }

    def corridor(self, first: State, codes: Codes, met: int) -> Corridor | None:
        """Through those cells, if all but the first `met` are new."""
        differences = np.diff(codes)
        table = np.zeros((3, len(differences)), np.int64)
        for difference, step in self._steps.items():
            table[:, differences == difference] = np.array(step)[:, np.newaxis]
        bits, strides, earlier = table
        if not bits.all():
            return None
        states = first + np.append(0, np.cumsum(strides))
        if (self.marks[states[met:]] != NEW).any() or not np.diff(np.sort(states)).all():
            return None
        return Corridor(states, bits, earlier)

    def may_leave_out(self, states: Integers, ways: Integers, status: int, least: int) -> bool:
        """Whether those ways from each state lead to at least that status. Each gets `status` in its turn."""
        order = np.argsort(states)
        for bit, stride, _ in self._steps.values():
            turns = np.flatnonzero(ways & bit)
            ends = states[turns] + stride
            met = order[states.searchsorted(ends, sorter=order).clip(max=len(order) - 1)]
            marks = np.where((states[met] == ends) & (met < turns), status, self.marks[ends])
            if ((marks < least) | (marks >= ASK)).any():
                return False
        return True
