"""Following a search that keeps its path on a stack, all but the cell that it is on."""

from game.maze.referee.attempts import BY_CHANCE
from game.maze.referee.conventions import Handling
from game.maze.referee.exits import STATUS, Exit
from game.maze.referee.numbering import NO_CELL, CallRun, Code
from game.maze.referee.printout import PUT
from game.maze.referee.walks import ON_STACK, WalkFollower
from game.maze.words import tr


class HandFollower(WalkFollower):
    """It holds the current cell in a variable, and pushes it on moving on. A dead end is never printed."""

    _returns = 0  # How often it has gone on from a cell that it had popped.
    _left_on = 0  # The line of the last step, if that was a push.

    def follow(self) -> None:
        is_primed = self.discipline.handling is Handling.POPPED_INTO_HAND
        if not self.prints_start or (is_primed and not self._pops_start()):
            raise self.stops_early()
        self.begin()
        self.index, self.off_stack = 1 if is_primed else 0, 1
        calls = self.steps(2 * is_primed)
        for self.index, self.line, action, code in calls:
            if action == PUT and self._left_on:
                self.off_stack = 0
                self.push(code)
                self.lines[-1], self.off_stack = self._left_on, 1
            elif action == PUT:
                self._leave(code)
            else:
                self._come_back(code, self._left_on)
            self._left_on = self.line if action == PUT else 0
        if self._left_on:
            self._end_beyond(self.index + 1, is_primed)
            raise self.stops_early()
        self.may_keep_start = True
        self.end()

    def put_all(self, run: CallRun) -> bool:
        if is_followed := super().put_all(run.a_line_behind()):
            self._left_on = int(run.lines[-1])
        return is_followed

    def take_all(self, run: CallRun, names_next_top: bool = True) -> bool:
        return super().take_all(run, names_next_top)

    def _pops_start(self) -> bool:
        second = next(self.calls.since(1), None)
        return second is not None and second[2] != PUT and second[3] in (NO_CELL, self.here_code)

    def _leave(self, code: Code) -> None:
        if code != self.here_code:
            slots = {"cell": self.shown(code), "here": self.shown(self.here_code)}
            raise self.misstep(
                tr("{cell} is pushed, but the cell that the search is leaving is {here}.", **slots), code
            )
        self._returns += 2 if self.index == 2 and len(self.trace) == 1 else self.index > 0

    def _come_back(self, code: Code, left_on: int) -> None:
        if left_on:
            self.check_top(code)
            if self.is_on_goal:
                return
            self._end_beyond(self.index, False)
            self._enter_dead_end(left_on)
        elif len(self.states) == 1:
            raise self.misstep(tr("The stack is already empty, so there is nothing to pop."))
        self.pop(NO_CELL)
        self.check_top(code)

    def _open_ways(self) -> list[Exit]:
        moves = [move for move in self.exits.of(self.here) if not self.tried >> move.way & 1]
        moves = [move for move in moves if self.marks[move.end] & STATUS < self.least_left_out]
        return sorted(moves, key=lambda move: self.order.index(move.way) if self.order else 0)

    def _end_beyond(self, since: int, is_expected: bool) -> None:
        """The cell in hand may be a goal, or be beside one."""
        if self.paths:
            return
        if goal := self.exits.to_goal(self.here):
            self.try_ending(since, [goal], 0)
        for move in self._open_ways():
            goal = self.exits.to_goal(move.end)
            if goal and (is_expected or self.printout.reports_path_after(self.lines[-1])):
                self.try_ending(since, [move, goal], 0)

    def _enter_dead_end(self, left_on: int) -> None:
        """Any will do, since each of them has to be entered before the search is done with this cell."""
        moves = self._open_ways()
        if not moves:
            why = tr(
                "The search moves on from {here}, but no way from it is open.",
                here=self.shown(self.here_code),
            )
            raise self.misstep(why, self.here_code)
        ranked = sorted(moves, key=self._unlikelihood)
        move = (
            next((each for each in moves if self._may_be_dead_end(each)), ranked[0])
            if self.order
            else ranked[0]
        )
        if self.exits.is_goal(move.end) and not self.printout.reports_path_after(self.lines[-1]):
            raise self.left_out(move)
        self.push(move.code)
        self.lines[-1] = left_on

    def _least_onward(self, move: Exit) -> int:
        """The least status of the states that the move's end leads to, goals aside."""
        exits = self.exits
        if exits.is_goal(move.end) or exits.is_doomed(move.end):
            return ON_STACK
        onward = (self.marks[each.end] & STATUS for each in exits.of(move.end) if not exits.is_goal(each.end))
        return min(onward, default=ON_STACK)

    def _may_be_dead_end(self, move: Exit) -> bool:
        return self._least_onward(move) > max(self.most_put_in, self.marks[move.end] & STATUS)

    def _unlikelihood(self, move: Exit) -> tuple[bool, bool, int]:
        is_near_goal = self.exits.is_goal(move.end) or self.exits.to_goal(move.end) is not None
        return not self._may_be_dead_end(move), is_near_goal, self.marks[move.end] & STATUS

    def handicap(self) -> float:
        return 0 if self._returns > 1 else BY_CHANCE
