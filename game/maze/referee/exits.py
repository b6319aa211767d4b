"""The moves of one level, asked of its board and kept for all the readings of a trace."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.maze.boards import new_board
from game.maze.faults import InputError
from game.maze.fixed_board import FixedBoard
from game.maze.grid import FOUR_WAYS, Direction
from game.maze.level import Level
from game.maze.moves import NOWHERE, State, States
from game.maze.referee.numbering import CellCodes, Code, slices
from game.maze.search.algorithms import ASK, END, MARKED
from game.maze.tiles import ARROWS, GEM, GOAL, ICE, PEG
from game.maze.words import tr

NEW, WALLED = 0, 3  # The least and the greatest status of a state. A follower has two of its own between.
STATUS, FLAGS = 3, ASK | END  # The bits that hold it, and the others in its byte.

MOST_REMEMBERED = 30_000
MOST_SEARCHED = 100_000  # States, to confirm all the pruning in one trace.
MOST_NOTED = 1 << 21  # Cells of a board on which the length of each slide is noted, in 8 bytes a state.
MOST_TABULATED = 1 << 24  # States.
BLOCK = 1 << 20  # States.
_STATUSES = bytes(WALLED if mark & MARKED else mark & FLAGS for mark in range(256))
_CLEARED = bytes(WALLED if mark & STATUS == WALLED else mark & FLAGS for mark in range(256))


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


def has_equal_moves(level: Level) -> bool:
    """Whether every move is as long as any other, so that a path can be measured in only one way."""
    return has_only_steps(level) and level.ways == FOUR_WAYS


def _translated(marks: bytearray, table: bytes) -> bytearray:
    """In place, since they may be 64 MB."""
    for first in range(0, len(marks), BLOCK):
        marks[first : first + BLOCK] = marks[first : first + BLOCK].translate(table)
    return marks


class Exits:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.board = new_board(level)
        if isinstance(self.board, FixedBoard) and level.tiles.size > MOST_NOTED:
            self.board.share_tiles()
            if ICE in level.kinds:
                self.board.drop_slide_notes()
        self.codes = CellCodes(level)
        self.start = self.codes.of(level.start)
        self.prunes = level.thread is not None  # A solver may then leave out whatever cannot win.
        self.longest_move = max(level.rows, level.cols) if ICE in level.kinds else 1  # In cells.
        # Whether every move is in a straight line, picks up no key, and changes the code as no other does.
        simple = {GOAL, GEM, PEG, *ARROWS, *([ICE] if level.ways == FOUR_WAYS else [])}
        self.has_only_aims = not level.is_puzzle and level.kinds <= simple
        self.lost: set[State] = set()
        self._winning: set[State] = set()
        self._known: dict[State, list[Exit]] = {}
        self._searched = 0
        self.rules, self.strides, marks = self.board.space(level.order)
        self.steps = tuple(
            (Direction(way), by, self.codes.of(Direction(way).offset)) for way, by in self.strides
        )
        # Where a move ends, or where it began if it is blocked.
        self.end_of = self._end_in_puzzle if level.is_puzzle else self.rules.move
        # A status for each state, and flags. Whoever sets a status must `clear` it for the next reading.
        self.marks = bytearray([ASK]) * self.board.size if level.is_puzzle else _translated(marks, _STATUSES)
        self.marks[self.board.start] |= END * (level.is_puzzle and self.board.is_goal(self.board.start))
        self._view = np.frombuffer(self.marks, np.uint8)

    @cached_property
    def walled(self) -> bytes:
        """For each state, the bits of the ways into a wall. It only saves time, so it may be left 0."""
        if self.level.is_puzzle or self.board.size > MOST_TABULATED:
            return bytes(self.board.size)  # Zeros take no memory.
        is_wall, bits = self._view == WALLED, np.zeros(self.board.size, np.uint8)
        for way, by in self.strides:
            here, there = (slice(max(each, 0), len(bits) + min(each, 0)) for each in (-by, by))
            bits[here] |= is_wall[there] * np.uint8(1 << way)
        return bits.tobytes()

    def clear(self, states: States) -> None:
        """Any that are NOWHERE or negative are passed over."""
        for part in slices(len(states)):
            self._view[states[part][states[part] > NOWHERE]] &= FLAGS

    def clear_all(self) -> None:
        _translated(self.marks, _CLEARED)

    def _end_in_puzzle(self, state: State, way: int, stride: int) -> State:
        end = self.board.end_of(state, Direction(way)) or state
        if end >= self.board.size // 4:
            raise TooManyStates
        self.marks[end] |= END * self.board.is_goal(end)
        return end

    def is_goal(self, state: State) -> bool:
        return bool(self.marks[state] & END)

    def of(self, state: State) -> list[Exit]:
        """In the level's order."""
        if (exits := self._known.get(state)) is None:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            exits = self._known[state] = self._exits_from(state)
        return exits

    def _exits_from(self, state: State) -> list[Exit]:
        code, exits = self.code_of(state), []
        for way, stride, by in self.steps:
            if (mark := self.marks[state + stride]) < WALLED:
                exits.append(Exit(way, state + stride, code + by))
            elif mark >= ASK and (end := self.end_of(state, way, stride)) != state:
                exits.append(Exit(way, end, self.code_of(end)))
        return exits

    def code_of(self, state: State) -> Code:
        return self.codes.of(self.board.cell(state))

    def to(self, state: State, code: Code) -> Exit | None:
        for each in self.of(state):
            if each.code == code:
                return each
        return None

    def is_plain(self, state: State) -> bool:
        """Whether every move from it is one step, and none to a goal."""
        marks = self.marks
        for _, stride in self.strides:  # noqa: SIM110  `all` takes three times as long.
            if marks[state + stride] >= ASK:
                return False
        return True

    def to_goal(self, state: State) -> Exit | None:
        if self.is_plain(state):
            return None
        return next((each for each in self.of(state) if self.is_goal(each.end)), None)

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
            elif state in self._winning or self.is_goal(state):
                self._winning.update(frame for frame, _ in stack)
                return False
            elif not self.is_doomed(state):
                self._searched += 1
                if self._searched > MOST_SEARCHED:
                    raise TooManyStates
                stack.append((state, iter([each.end for each in self.of(state)])))
        return self.prunes
