"""Searches that are right, but are not written down the way that the game reads them.

Each test here demands a whole, faultless search, so that a wrong one is never excused.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.maze.board import Board
from game.maze.grid import Cell
from game.maze.moves import State
from game.maze.referee.calls import PUSH, Call, after_start, exits

FROM_ONE = "counts from 1 (count rows and columns from 0)"
COLUMN_FIRST = "prints x,y (print the row first, then the column)"
ALL_AT_ONCE = "pushes all neighbours at once (push one, and go on from it, so that the stack is the path)"
QUEUE = "uses a queue, taking the oldest cell first (use a stack, and take the newest)"
NO_POPS = "prints no pops (print `pop ROW COL` each time that it backs up)"
POPS_TO_LOOK = "pops the top and pushes it back before each move (look at the top without popping it)"


class Numbering(NamedTuple):
    origin: int
    column_first: bool

    @property
    def differences(self) -> list[str]:
        return [FROM_ONE] * self.origin + [COLUMN_FIRST] * self.column_first

    def translate(self, calls: Iterable[Call]) -> Iterator[Call]:
        for call in calls:
            if call.cell is None:
                yield call
            else:
                row, col = call.cell[::-1] if self.column_first else call.cell
                yield Call(call.line, call.action, Cell(row - self.origin, col - self.origin))


OURS = Numbering(0, False)
OTHER_NUMBERINGS = (Numbering(1, False), Numbering(0, True), Numbering(1, True))


class _Skips(Enum):
    """The neighbours that a search leaves out when it puts in all the rest."""

    PUT = auto()
    EXPANDED = auto()
    NONE = auto()  # It drops the repeats as they come out.


def other_method(board: Board, calls: list[Call], numbering: Numbering) -> str | None:
    """How the search differs from ours, if it is a right one of another kind."""

    def steps() -> Iterator[Call]:
        return after_start(board, numbering.translate(calls))

    if any(_Frontier(board, steps(), skips).takes_then_expands(oldest=False) for skips in _Skips):
        return ALL_AT_ONCE
    if any(_Frontier(board, steps(), skips).expands_in_place() for skips in (_Skips.PUT, _Skips.EXPANDED)):
        return ALL_AT_ONCE
    if any(_Frontier(board, steps(), skips).takes_then_expands(oldest=True) for skips in _Skips):
        return QUEUE
    if _Frontier(board, steps(), _Skips.PUT).pops_in_silence():
        return NO_POPS
    return POPS_TO_LOOK if _Frontier(board, steps(), _Skips.PUT).pops_to_look() else None


class _Frontier:
    """Follows a search of one kind, once. Each public method says whether the calls are such a search."""

    def __init__(self, board: Board, calls: Iterator[Call], skips: _Skips) -> None:
        self._board = board
        self._calls = calls
        self._call = next(calls, None)
        self._waiting = deque([board.start])
        self._put = {board.start}
        self._expanded: set[State] = set()
        self._skipped = {_Skips.PUT: self._put, _Skips.EXPANDED: self._expanded, _Skips.NONE: set()}[skips]
        self._found = board.is_goal(board.start)

    def takes_then_expands(self, oldest: bool) -> bool:
        while self._waiting and (state := self._take(oldest)):
            if self._board.is_goal(state):
                break
            # A repeat may be dropped or expanded again.
            again = self._call is not None and self._call.action == PUSH
            if (state not in self._expanded or again) and not self._expand(state):
                return self._found and self._ended(oldest)
        return self._ended(oldest)

    def expands_in_place(self) -> bool:
        while self._waiting and not self._board.is_goal(top := self._waiting[-1]):
            if not (self._take() if top in self._expanded else self._expand(top)):
                break
        return self._ended()

    def pops_to_look(self) -> bool:
        while self._waiting and (state := self._take()) and not self._found:
            if (fresh := self._fresh(state)) and not (self._add({state}) and self._add(fresh)):
                return False
        return self._ended() and len(self._put) > 1

    def pops_in_silence(self) -> bool:
        while self._waiting and not self._found:
            if not (fresh := self._fresh(self._waiting[-1])):
                self._waiting.pop()
            elif not self._add(fresh):
                return False
        return self._call is None

    def _ended(self, oldest: bool = False) -> bool:
        while self._found and self._waiting and self._take(oldest):
            pass  # It may empty its stack once the goal has been seen.
        return self._call is None and (self._found or not self._waiting)

    def _fresh(self, state: State) -> set[State]:
        return {end for end in exits(self._board, state).values() if end not in self._skipped}

    def _expand(self, state: State) -> bool:
        self._expanded.add(state)
        fresh = self._fresh(state)
        while fresh and (added := self._add(fresh)):
            fresh.remove(added)
        return not fresh

    def _add(self, allowed: set[State]) -> State | None:
        """Follow the next call if it pushes one of these."""
        for state in allowed:
            if self._call and self._call.pushes(self._board.cell(state)):
                self._waiting.append(state)
                self._put.add(state)
                self._found |= self._board.is_goal(state)
                self._call = next(self._calls, None)
                return state
        return None

    def _take(self, oldest: bool = False) -> State | None:
        """Follow the next call if it pops the state whose turn it is."""
        if not (self._call and self._call.pops(self._board.cell(self._waiting[0 if oldest else -1]))):
            return None
        self._call = next(self._calls, None)
        return self._waiting.popleft() if oldest else self._waiting.pop()
