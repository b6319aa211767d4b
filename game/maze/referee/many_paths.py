"""Counting the legal paths among very many. Whatever is not counted here is left to `paths.py`.

So many paths must share their moves, so the rules are asked once about each distinct move.
"""

from functools import cache

import numpy as np

from game.maze.referee.corridors import Integers
from game.maze.referee.exits import Exits
from game.maze.referee.numbering import NUMBERINGS, Code, Codes, Numbering, slices
from game.maze.referee.printout import CellLists, Numbers
from game.maze.tiles import GOAL, Mask

MANY_PATHS = 100
BLOCK = 1 << 17  # Cells.
LEAST_SHARING = 4  # Uses of each move, on average. With fewer, walking each path is as quick.
ILLEGAL, ONWARD, TO_GOAL = range(3)


def may_be_whole(exits: Exits, lists: CellLists) -> Mask:
    """A list on one line is no path unless, in some numbering, its ends are the start and a goal."""
    if len(lists) < MANY_PATHS or lists.numbers.shape[1] > 2:
        return np.ones(len(lists), np.bool_)
    goals = [exits.codes.of(cell) for cell in exits.level.find(GOAL)]
    found: Mask = lists.first_lines != lists.last_lines
    for part in slices(len(lists)):
        ends = lists.numbers[np.stack((lists.starts[part], lists.ends[part] - 1))]
        for numbering in NUMBERINGS:
            codes = exits.codes.column(numbering, ends[..., 0], ends[..., 1])
            found[part] |= ((codes == exits.start) & np.isin(codes[::-1], goals)).any(axis=0)
    return found


class PathCounter:
    def __init__(self, exits: Exits, numbering: Numbering) -> None:
        self._exits, self._numbering = exits, numbering
        board = exits.board
        # With keys or a thread, whether a move is legal depends on those before it.
        self._applies = not (exits.level.is_puzzle or board.key_sets > 1 or board.is_goal(board.start))
        self._kind_of = cache(self._ask)

    def are_paths(self, lists: CellLists) -> Mask:
        """Which of them are each one legal path, in either direction."""
        found, first = np.zeros(len(lists), np.bool_), 0
        while self._applies and first < len(lists):
            last = int(lists.ends.searchsorted(lists.starts[first] + BLOCK))
            if last > first:
                starts, lengths = lists.starts[first:last], lists.ends[first:last] - lists.starts[first:last]
                heads = np.cumsum(lengths) - lengths
                numbers = lists.numbers[(starts - heads).repeat(lengths) + np.arange(lengths.sum())]
                codes = self._exits.codes.column(self._numbering, numbers[:, 0], numbers[:, 1])
                backwards = self._are_legal(codes[::-1], lengths[::-1])[::-1]
                found[first:last] = self._are_legal(codes, lengths) | backwards
            first = max(last, first + 1)
        return found

    def leading(self, firsts: Numbers, seconds: Numbers) -> tuple[int, int]:
        """How many legal paths these cells begin with, short of the last, and how many cells they take."""
        paths = at = 0
        while self._applies:
            codes = self._exits.codes.column(
                self._numbering, firsts[at : at + BLOCK], seconds[at : at + BLOCK]
            )
            heads = np.flatnonzero(codes == self._exits.start)
            if len(heads) < 2 or heads[0]:
                break
            legal = int(np.append(self._are_legal(codes[: heads[-1]], np.diff(heads)), False).argmin())
            paths, at = paths + legal, at + int(heads[legal])
            if legal < len(heads) - 1:
                break
        return paths, at

    def _are_legal(self, codes: Codes, lengths: Integers) -> Mask:
        """The cells are those of several paths, of those lengths."""
        ends = np.cumsum(lengths)
        heads, cells = ends - lengths, codes.clip(min=-1) + 1  # 0 is anywhere outside.
        legal: Mask = (codes[heads] == self._exits.start) & (lengths > 1)
        if not legal.any():
            return legal
        moves, which = np.unique(np.roll(cells, 1) << 32 | cells, return_inverse=True)
        if len(moves) * LEAST_SHARING > len(cells):
            return np.zeros_like(legal)
        kinds = np.array(
            [self._kind_of((move >> 32) - 1, (move & 0xFFFFFFFF) - 1) for move in moves.tolist()]
        )
        due = np.full(len(cells), ONWARD)
        due[ends - 1] = TO_GOAL
        is_wrong = kinds[which] != due
        is_wrong[heads] = False
        visits = np.sort(np.arange(len(lengths)).repeat(lengths) << 32 | cells)
        is_wrong[1:] |= visits[1:] == visits[:-1]
        legal &= ~np.logical_or.reduceat(is_wrong, heads)
        return legal

    def _ask(self, here: Code, code: Code) -> int:
        exits = self._exits
        move = min(here, code) >= 0 and exits.to(exits.board.states_at(exits.codes.cell(here))[0], code)
        return ILLEGAL if not move else TO_GOAL if exits.board.is_goal(move.end) else ONWARD
