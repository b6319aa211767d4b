"""Following a recursion, or a stack that is the path, which enters a cell and then tests it."""

import math
from contextlib import suppress

from game.maze.grid import Direction, Order
from game.maze.moves import State
from game.maze.referee.attempts import BY_CHANCE, Assumption, Finished
from game.maze.referee.conventions import Discipline
from game.maze.referee.exits import STATUS, Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.late_tests import LateTester, Neighbour
from game.maze.referee.numbering import NO_CELL, CallRun, Calls, Code
from game.maze.referee.printout import Printout
from game.maze.referee.recordings import order_with
from game.maze.referee.visit_walks import SilentFollower
from game.maze.referee.walks import WalkFollower


class LateTestFollower(LateTester, WalkFollower):
    first_tests = frozenset({Neighbour.BLOCKED, Neighbour.CALLER})

    def __init__(
        self, exits: Exits, printout: Printout, calls: Calls, discipline: Discipline, order: Order | None
    ) -> None:
        super().__init__(exits, printout, calls, discipline, order)
        self._sooner: set[tuple[Direction, Direction, Neighbour]] = set()  # A way, and one that was untried.
        self._returning = NO_CELL  # The cell of the latest step, if that was a call in vain.

    def caller(self) -> State:
        return self.states[-1]

    def follow(self) -> None:
        with suppress(Finished):
            super().follow()
        if self.first_vain and self.vain_puts < BY_CHANCE and not self._keeps_an_order():
            raise self.first_vain

    def _keeps_an_order(self) -> bool:
        """Whether some order of directions explains why there were so few calls in vain."""
        entered = {Neighbour.NEW, *self.in_vain}
        pairs = {(way, later) for way, later, neighbour in self._sooner if neighbour in entered}
        return order_with(pairs, self.exits.level.order) is not None

    def push(self, code: Code) -> None:
        self._has_returned(False)
        if self.is_on_goal:
            self.pop(NO_CELL)
        self._call(code, *self.untried(code))

    def _call(self, code: Code, way: Direction | None, end: State) -> None:
        if way is None:
            super().push(code)
            return
        if self.vain_puts < BY_CHANCE:
            if self.tests_first:
                raise self.refusal(code)
            self._sooner |= {(way, *each) for each in self.neighbours(~self.tried & ~(1 << way))}
        if end and self.marks[end] & STATUS < self.least_left_out and self.try_move(code):
            self.enter(end, code)
        else:
            self.put_in_vain(code, way, end)
            self._returning = code

    def pop(self, code: Code) -> None:
        if self._has_returned(code == self._returning):
            return
        if self.here and code in (self.here_code, NO_CELL) and not self.is_on_goal:
            self.leave_out(self.all_ways)
        super().pop(code)

    def back_to(self, code: Code) -> None:
        if not self._has_returned(code == self.here_code):
            super().back_to(code)

    def _has_returned(self, says_so: bool) -> bool:
        """Whether this step ends a call in vain. A call may end in silence, but a push has to be popped."""
        was_called, self._returning = self._returning != NO_CELL, NO_CELL
        if self.first_vain and was_called and not (says_so or self.calls.wording.names_visits):
            raise self.first_vain
        return was_called and says_so

    def take_all(self, run: CallRun, names_next_top: bool = False) -> bool:
        return False

    def doubts(self) -> list[Assumption]:
        """A call on a cell that has been left is in vain, unless the search unmarks."""
        return [Assumption.NO_REPEATS] if self.repeat_line else []

    def handicap(self) -> float:
        """Of a wrong search that says push, the likelier fault is the first wall that it pushed."""
        has_shown_it = self.vain_puts >= BY_CHANCE and self.calls.wording.names_visits
        return super().handicap() if has_shown_it else math.inf


class SilentLateTestFollower(LateTestFollower, SilentFollower):
    """It prints its calls, and returns in silence."""

    hurry = TraceFollower.hurry

    def _visit(self, code: Code) -> None:
        while self.is_on_goal or (self.tried == self.all_ways and len(self.states) > 1):
            self.pop(NO_CELL)
        while (untried := self.untried(code))[0] is None and len(self.states) > 1:
            self.pop(NO_CELL)
        self._call(code, *untried)
