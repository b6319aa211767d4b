"""What is shared by searches that put a neighbour in first, and only then find that they may not go there.

Such a put is *in vain*. A search that slips into a wall can look the same, but only now and then: these
make the put whenever they meet that kind of neighbour.
"""

from abc import abstractmethod
from enum import IntEnum, auto

from game.maze.grid import Direction, Order
from game.maze.moves import NOWHERE, State
from game.maze.referee.attempts import Misstep
from game.maze.referee.conventions import Discipline
from game.maze.referee.exits import STATUS, WALLED, Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.numbering import NO_CELL, Calls, Code
from game.maze.referee.printout import Printout
from game.maze.search.algorithms import ASK
from game.maze.words import tr

NO_STEP = None, 0
LATEST_SIGN = 1000  # Steps by which it must have put something in vain.


class Neighbour(IntEnum):
    """A solver may test for each of these before the put, or after it."""

    NEW = auto()
    OUTSIDE = auto()
    BLOCKED = auto()
    CALLER = auto()
    MARKED = auto()


class LateTester(TraceFollower):
    first_tests: frozenset[Neighbour]  # If it skips all of these, it tests before it puts.

    def __init__(
        self, exits: Exits, printout: Printout, calls: Calls, discipline: Discipline, order: Order | None
    ) -> None:
        super().__init__(exits, printout, calls, discipline, order)
        self._steps: dict[int, tuple[Direction | None, int]] = {
            by: (way, stride) for way, stride, by in exits.steps
        }
        self.in_vain: set[Neighbour] = set()
        self.skipped: set[Neighbour] = set()
        self.vain_puts = 0
        self.first_vain: Misstep | None = None  # As a search that tests first would be blamed.

    @abstractmethod
    def caller(self) -> State:
        """The state from which the search came here, if a solver could skip that one alone."""

    @property
    def tests_first(self) -> bool:
        """Then another reading follows it, and far more quickly."""
        return not self.in_vain and (self.index > LATEST_SIGN or self.first_tests <= self.skipped)

    def put_in_vain(self, code: Code, way: Direction, end: State) -> None:
        if self.order:
            self.leave_out(self._earlier[way], code)
        if (neighbour := self._neighbour(end, code >= 0)) not in self.in_vain:
            if neighbour in self.skipped:
                raise self.refusal(code)
            self.first_vain = self.first_vain or self.refusal(code)
            self.in_vain.add(neighbour)
        self.vain_puts += 1
        self.tried |= 1 << way

    def untried(self, code: Code) -> tuple[Direction | None, State]:
        """The way from here to that cell, if it is untried, and where it leads unless it is blocked."""
        if not (here := self.here):
            return None, NOWHERE
        by = (code if code >= 0 else self._code_beside(code)) - self.here_code
        way, stride = self._steps.get(by, NO_STEP)
        if way is not None and (mark := self.marks[here + stride]) < ASK:
            end = NOWHERE if mark == WALLED else here + stride
        elif move := self.exits.to(here, code):
            way, end = move.way, move.end
        else:
            way, end = None if any(each.way == way for each in self.exits.of(here)) else way, NOWHERE
        return (None, NOWHERE) if way is None or self.tried >> way & 1 else (way, end)

    def _code_beside(self, code: Code) -> Code:
        """For a cell just outside the maze, the code that a step would lead to."""
        cell = self.exits.codes.cell(code)
        return self.exits.codes.of(cell) if -1 <= cell.col <= self.exits.level.cols else code

    def _neighbour(self, end: State, is_inside: bool) -> Neighbour:
        if not end:
            return Neighbour.BLOCKED if is_inside else Neighbour.OUTSIDE
        if end == self.caller():
            return Neighbour.CALLER
        return Neighbour.MARKED if self.marks[end] & STATUS > self.most_put_in else Neighbour.NEW

    def neighbours(self, ways: int) -> list[tuple[Direction, Neighbour]]:
        """What lies each of those ways from here."""
        level, (row, col) = self.exits.level, self.board.cell(self.here)
        ends, found = {move.way: move.end for move in self.exits.of(self.here)}, []
        for way in level.order:
            if ways >> way & 1:
                is_inside = 0 <= row + way.offset[0] < level.rows and 0 <= col + way.offset[1] < level.cols
                found.append((way, self._neighbour(ends.get(way, NOWHERE), is_inside)))
        return found

    def leave_out(self, ways: int, instead: Code = NO_CELL) -> None:
        if not (skipped := ways & ~self.tried):
            return
        super().leave_out(ways, instead)
        for way, neighbour in self.neighbours(skipped):
            self.skipped.add(neighbour)
            if neighbour in self.in_vain or self.tests_first:
                slots = {"way": tr(way.word), "cell": self.shown(self.here_code)}
                raise self.misstep(tr("From {cell}, the search never tries the way {way}.", **slots))
