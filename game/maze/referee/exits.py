"""The moves of one level, asked of its board and kept for all the readings of a trace."""

from functools import cache
from typing import NamedTuple

from game.maze.boards import new_board
from game.maze.faults import InputError
from game.maze.grid import Direction
from game.maze.level import Level
from game.maze.moves import State
from game.maze.referee.numbering import CellCodes, Code
from game.maze.search.algorithms import ASK, MARKED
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


@cache
def strides_for(strides: tuple[tuple[int, int], ...]) -> list[tuple[int, ...]]:
    """For each set of directions, as bits, how far a plain step in each of them goes."""
    return [tuple(by for way, by in strides if ways >> way & 1) for ways in range(1 << len(strides))]


class Exits:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.board = new_board(level)
        self.codes = CellCodes(level)
        self.start = self.codes.of(level.start)
        self.prunes = level.thread is not None  # A solver may then leave out whatever cannot win.
        self.lost: set[State] = set()
        self._winning: set[State] = set()
        self._known: dict[State, list[Exit]] = {}
        self._searched = 0
        self._most_states = self.board.size // 4 if level.is_puzzle else self.board.size
        _, self.strides, marks = self.board.space(level.order)
        # A puzzle's marks grow as its states are met, and all of them say ASK.
        self._blank = bytearray([ASK]) * self.board.size if level.is_puzzle else marks.translate(_BLANK)

    def blank_marks(self) -> bytearray:
        """A status for each state, with ASK where a step to it may not be a plain one."""
        return self._blank.copy()

    def of(self, state: State) -> list[Exit]:
        """In the level's order."""
        if (exits := self._known.get(state)) is None:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            board, code = self.board, self.codes.of
            ends = ((way, board.end_of(state, way)) for way in self.level.order)
            exits = self._known[state] = [Exit(way, end, code(board.cell(end))) for way, end in ends if end]
            if any(each.end >= self._most_states for each in exits):
                raise TooManyStates
        return exits

    def to(self, state: State, code: Code) -> Exit | None:
        for each in self.of(state):
            if each.code == code:
                return each
        return None

    def is_plain(self, state: State) -> bool:
        """Whether every move from it is one step, and none to a goal."""
        for _, stride in self.strides:  # noqa: SIM110 (`all` takes twice as long)
            if self._blank[state + stride] >= ASK:
                return False
        return True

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
