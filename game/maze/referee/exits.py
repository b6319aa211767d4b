"""The moves of one level, asked of its board and kept for all the readings of a trace."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from game.maze.boards import new_board
from game.maze.faults import InputError
from game.maze.grid import Direction
from game.maze.level import Level
from game.maze.moves import NOWHERE, State
from game.maze.referee.numbering import CellCodes, Code
from game.maze.search.algorithms import ASK, MARKED
from game.maze.tiles import GEM, GOAL, PEG, WALL
from game.maze.words import tr

NEW, WALLED = 0, 3  # The least and the greatest status of a state. A follower has two of its own between.
STATUS = 3  # The bits that hold it. The rest of the byte is ASK.

MOST_REMEMBERED = 30_000
MOST_SEARCHED = 100_000  # States, to confirm all the pruning in one trace.
_BLANK = bytes(ASK if mark & ASK else WALLED if mark & MARKED else NEW for mark in range(256))


class Exit(NamedTuple):
    way: Direction
    end: State
    code: Code


class TooManyStates(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr("this trace goes through more of the puzzle's states than can be checked; use a smaller level")
        )


def has_only_steps(level: Level) -> bool:
    """Whether no tile bars a move, lengthens it, or gives a key."""
    return level.kinds <= {GOAL, GEM, PEG}


@cache
def strides_for(strides: tuple[tuple[int, int], ...]) -> list[tuple[int, ...]]:
    """For each set of directions, as bits, how far a plain step in each of them goes."""
    return [tuple(by for way, by in strides if ways >> way & 1) for ways in range(1 << len(strides))]


def _beside_rules(marks: bytearray, strides: tuple[tuple[int, int], ...]) -> memoryview:
    asks = np.frombuffer(marks, np.uint8) >= ASK
    beside = np.zeros(len(marks), np.uint8)  # The pages that are never written take no memory.
    for _, by in strides:
        here, there = (slice(max(each, 0), len(marks) + min(each, 0)) for each in (-by, by))
        np.copyto(beside[here], 1, where=asks[there])
    return beside.data


class Exits:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.board = new_board(level)
        self.codes = CellCodes(level)
        self.start = self.codes.of(level.start)
        self.prunes = level.thread is not None  # A solver may then leave out whatever cannot win.
        self.are_two_way = has_only_steps(level) and not level.is_puzzle  # And each cell has one state.
        self.lost: set[State] = set()
        self._winning: set[State] = set()
        self._known: dict[State, list[Exit]] = {}
        self._searched = 0
        self._most_states = self.board.size // 4 if level.is_puzzle else self.board.size
        _, self.strides, marks = self.board.space(level.order)
        self._steps = [(Direction(way), by, self.codes.of(Direction(way).offset)) for way, by in self.strides]
        # 1 for each state that is not plain.
        self.beside_rules = _beside_rules(self._blank if level.is_puzzle else marks, self.strides)

    @cached_property
    def _blank(self) -> bytearray:
        """A drawn path, whose maze may be the largest, has no need of it."""
        if self.level.is_puzzle:  # Its marks grow as its states are met, and all of them say ASK.
            return bytearray([ASK]) * self.board.size
        return self.board.space(self.level.order).marks.translate(_BLANK)

    def blank_marks(self) -> bytearray:
        """A status for each state, with ASK where a step to it may not be a plain one."""
        return self._blank.copy()

    def of(self, state: State) -> list[Exit]:
        """In the level's order."""
        if (exits := self._known.get(state)) is None:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            exits = self._known[state] = self._exits_from(state)
        return exits

    def _exits_from(self, state: State) -> list[Exit]:
        board, exits = self.board, []
        code = self.codes.of(board.cell(state))
        for way, stride, by in self._steps:
            if (mark := self._blank[state + stride]) == NEW:
                exits.append(Exit(way, state + stride, code + by))
            elif mark >= ASK and (end := board.end_of(state, way)):
                if end >= self._most_states:
                    raise TooManyStates
                exits.append(Exit(way, end, self.codes.of(board.cell(end))))
        return exits

    def to(self, state: State, code: Code) -> Exit | None:
        for each in self.of(state):
            if each.code == code:
                return each
        return None

    def state_on(self, code: Code) -> State:
        """The one with no keys. NOWHERE for a wall, or a cell outside the maze."""
        if code < 0 or self.level.tile(cell := self.codes.cell(code)) == WALL:
            return NOWHERE
        return self.board.states_at(cell)[0]

    def is_plain(self, state: State) -> bool:
        """Whether every move from it is one step, and none to a goal."""
        return not self.beside_rules[state]

    def to_goal(self, state: State) -> Exit | None:
        if self.is_plain(state):
            return None
        return next((each for each in self.of(state) if self.board.is_goal(each.end)), None)

    def is_doomed(self, state: State) -> bool:
        """Whether it is plain, without a search, that the thread cannot win from here."""
        return self.prunes and (state in self.lost or self.board.why_hopeless(state) is not None)

    def is_lost(self, first: State) -> bool:
        """The same for certain. A thread only grows, so this search can never go round in a circle."""
        stack = [(first, iter([first]))] if self.prunes else []
        while stack:
            state = next(stack[-1][1], None)
            if state is None:
                self.lost.add(stack.pop()[0])
            elif state in self._winning or self.board.is_goal(state):
                self._winning.update(frame for frame, _ in stack)
                return False
            elif not self.is_doomed(state):
                self._searched += 1
                if self._searched > MOST_SEARCHED:
                    raise TooManyStates
                stack.append((state, iter([each.end for each in self.of(state)])))
        return self.prunes
