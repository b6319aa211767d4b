"""Following a recursion that calls itself on a neighbour first, and then finds that it may not go there.

Such a call is *in vain*, and returns at once. A search that slips into a wall can look the same, but only
now and then: this one makes the call whenever it meets that kind of neighbour.
"""

import math
from contextlib import suppress
from enum import IntEnum, auto
from graphlib import CycleError, TopologicalSorter

from game.maze.grid import Direction, Order
from game.maze.moves import NOWHERE, State
from game.maze.referee.attempts import BY_CHANCE, Assumption, Finished, Misstep
from game.maze.referee.conventions import Discipline
from game.maze.referee.exits import STATUS, WALLED, Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.numbering import NO_CELL, CallRun, Calls, Code
from game.maze.referee.printout import Printout
from game.maze.referee.visit_walks import SilentFollower
from game.maze.referee.walks import WalkFollower
from game.maze.search.algorithms import ASK
from game.maze.words import tr

NO_STEP = None, 0


class Neighbour(IntEnum):
    """A solver may test for each of these before the call, or inside it."""

    NEW = auto()
    OUTSIDE = auto()
    BLOCKED = auto()
    CALLER = auto()
    MARKED = auto()


class LateTestFollower(WalkFollower):
    def __init__(
        self, exits: Exits, printout: Printout, calls: Calls, discipline: Discipline, order: Order | None
    ) -> None:
        super().__init__(exits, printout, calls, discipline, order)
        self._steps: dict[int, tuple[Direction | None, int]] = {
            by: (way, stride) for way, stride, by in exits.steps
        }
        self._called: set[Neighbour] = set()  # In vain.
        self._skipped: set[Neighbour] = set()
        self._sooner: set[tuple[Direction, Direction, Neighbour]] = set()  # A way, and one that was untried.
        self._vain_calls = 0
        self._first_vain: Misstep | None = None
        self._returning = NO_CELL  # The cell of the latest step, if that was a call in vain.

    def follow(self) -> None:
        with suppress(Finished):
            super().follow()
        if self._first_vain and self._vain_calls < BY_CHANCE and not self._keeps_an_order():
            raise self._first_vain

    def _keeps_an_order(self) -> bool:
        """Whether some order of directions explains why there were so few calls in vain."""
        ways: TopologicalSorter[Direction] = TopologicalSorter()
        for way, later, neighbour in self._sooner:
            if neighbour is Neighbour.NEW or neighbour in self._called:
                ways.add(later, way)
        try:
            ways.prepare()
        except CycleError:
            return False
        return True

    def push(self, code: Code) -> None:
        self._returning = NO_CELL
        if self.is_on_goal:
            self.pop(NO_CELL)
        self._call(code, *self._untried(code))

    def _call(self, code: Code, way: Direction | None, end: State) -> None:
        if way is None:
            super().push(code)
            return
        if self._vain_calls < BY_CHANCE:
            self._sooner |= {(way, *each) for each in self._neighbours(~self.tried & ~(1 << way))}
        if end and self.marks[end] & STATUS < self.least_left_out and self.try_move(code):
            self.enter(end, code)
        else:
            self._call_in_vain(code, way, self._neighbour(end, code >= 0))

    def _call_in_vain(self, code: Code, way: Direction, neighbour: Neighbour) -> None:
        if self.order:
            self.leave_out(self._earlier[way], code)
        if neighbour not in self._called:
            if neighbour in self._skipped:
                raise self.refusal(code)
            self._first_vain = self._first_vain or self.refusal(code)
            self._called.add(neighbour)
        self._vain_calls += 1
        self.tried |= 1 << way
        self._returning = code

    def _untried(self, code: Code) -> tuple[Direction | None, State]:
        """The way from the top to that cell, if it is untried, and where it leads unless it is blocked."""
        here = self.here
        way, stride = self._steps.get(
            (code if code >= 0 else self._code_beside(code)) - self.here_code, NO_STEP
        )
        if not here:
            return None, NOWHERE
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
        if end == self.states[-1]:
            return Neighbour.CALLER
        return Neighbour.MARKED if self.marks[end] & STATUS > self.most_put_in else Neighbour.NEW

    def _neighbours(self, ways: int) -> list[tuple[Direction, Neighbour]]:
        """What lies each of those ways from the top."""
        level, (row, col) = self.exits.level, self.board.cell(self.here)
        ends, found = {move.way: move.end for move in self.exits.of(self.here)}, []
        for way in level.order:
            if ways >> way & 1:
                is_inside = 0 <= row + way.offset[0] < level.rows and 0 <= col + way.offset[1] < level.cols
                found.append((way, self._neighbour(ends.get(way, NOWHERE), is_inside)))
        return found

    def pop(self, code: Code) -> None:
        has_returned, self._returning = code == self._returning != NO_CELL, NO_CELL
        if has_returned:
            return
        if self.here and code in (self.here_code, NO_CELL) and not self.is_on_goal:
            self.leave_out(self.all_ways)
        super().pop(code)

    def back_to(self, code: Code) -> None:
        has_returned, self._returning = self._returning != NO_CELL and code == self.here_code, NO_CELL
        if not has_returned:
            super().back_to(code)

    def take_all(self, run: CallRun, names_next_top: bool = False) -> bool:
        return False

    def leave_out(self, ways: int, instead: Code = NO_CELL) -> None:
        if not (skipped := ways & ~self.tried):
            return
        super().leave_out(ways, instead)
        for way, neighbour in self._neighbours(skipped):
            self._skipped.add(neighbour)
            # One that skips both of these tests first, and another reading follows that far more quickly.
            tests_first = not self._called and {Neighbour.BLOCKED, Neighbour.CALLER} <= self._skipped
            if neighbour in self._called or tests_first:
                slots = {"way": tr(way.word), "cell": self.shown(self.here_code)}
                raise self.misstep(tr("From {cell}, the search never tries the way {way}.", **slots))

    def doubts(self) -> list[Assumption]:
        """A call on a cell that has been left is in vain, unless the search unmarks."""
        return [Assumption.NO_REPEATS] if self.repeat_line else []

    def handicap(self) -> float:
        return super().handicap() if self._vain_calls >= BY_CHANCE else math.inf


class SilentLateTestFollower(LateTestFollower, SilentFollower):
    """It prints its calls, and returns in silence."""

    hurry = TraceFollower.hurry

    def _visit(self, code: Code) -> None:
        while self.is_on_goal or (self.tried == self.all_ways and len(self.states) > 1):
            self.pop(NO_CELL)
        while (untried := self._untried(code))[0] is None and len(self.states) > 1:
            self.pop(NO_CELL)
        self._call(code, *untried)
