"""Following a search whose stack is its path, from its visits alone."""

from collections.abc import Iterator

from game.maze.grid import Direction
from game.maze.moves import NOWHERE
from game.maze.referee.attempts import Assumption, Misstep
from game.maze.referee.exits import FLAGS, STATUS
from game.maze.referee.numbering import NO_CELL, Call, Code
from game.maze.referee.printout import PUT
from game.maze.referee.walks import ON_STACK, POPPED, WalkFollower
from game.maze.search.algorithms import ASK

_BACK_BITS = tuple(1 << way.opposite for way in Direction)


class SilentFollower(WalkFollower):
    """It prints where it goes, and backs up in silence."""

    _visited = NOWHERE  # The top before this step, if `hurry` has backed up from it.

    def follow(self) -> None:
        self.begin()
        calls = self.steps(self.prints_start)
        for self.index, self.line, action, code in calls:
            if action != PUT:
                if not self.paths and self.here and (goal := self.exits.to_goal(self.here)):
                    self.try_ending(self.index, [goal], 0)
                raise self.stops_early()
            self._visit(code)
        self.end()

    def hurry(self, calls: Iterator[Call]) -> Call | None:
        self._visited = visited = NOWHERE
        if self.is_on_goal:
            return next(calls, None)
        marks, walled, aims = self.marks, self.exits.walled, self.aims
        may_go, may_leave_out = self.may_go, self.may_leave_out
        states, codes, tries, trace, lines = self.states, self.codes, self.tries, self.trace, self.lines
        here, here_code, tried, index, line = self.here, self.here_code, self.tried, self.index, self.line
        most, least, all_ways, backs = self.most_put_in, self.least_left_out, self.all_ways, _BACK_BITS
        names_returns = self.assumed is Assumption.NAMES_RETURNS
        try:
            for index, line, action, code in calls:
                visited = here
                while True:
                    if tried != all_ways:
                        if aim := aims.get(code - here_code):
                            way, bit, earlier, stride, reach = aim
                            end = here + reach
                            is_plain = marks[here + stride] <= most and reach == stride
                            if not tried & bit and (is_plain or may_go(here, aim, most)):
                                if names_returns and here != visited:
                                    return index, line, action, code
                                if earlier and not may_leave_out(here, earlier & ~tried, least):
                                    return index, line, action, code
                                states.append(here)
                                codes.append(here_code)
                                tries.append(tried | bit | earlier)
                                if is_plain and marks[here] < ASK:  # The way back need never be looked at.
                                    tried, marks[end] = walled[end] | backs[way], ON_STACK
                                else:
                                    tried, marks[end] = walled[end], marks[end] & FLAGS | ON_STACK
                                here, here_code = end, code
                                trace.append(here)
                                lines.append(line)
                                break
                        if not may_leave_out(here, all_ways ^ tried, least):
                            return index, line, action, code
                    if not states[-1]:
                        return index, line, action, code
                    marks[here] ^= ON_STACK ^ POPPED
                    here, here_code, tried = states.pop(), codes.pop(), tries.pop()
                    trace.append(-here)
                    lines.append(line)
                    if code == here_code and self._is_return_named():
                        break
            visited = NOWHERE
            return None
        finally:
            self.here, self.here_code, self.tried, self.index, self.line = here, here_code, tried, index, line
            self._visited = visited

    def _visit(self, code: Code) -> None:
        top = self._visited or self.here
        while self.is_on_goal or not (end := self.try_move(code)):
            if len(self.states) == 1:
                self.here, self.here_code = top, self.exits.code_of(top)
                raise self.refusal(code)
            try:
                self.pop(NO_CELL)
            except Misstep:
                if self._is_further_down(code):
                    raise
                raise self.refusal(code) from None
            if code == self.here_code and self._is_return_named():
                return
        if self.assumed is Assumption.NAMES_RETURNS and self.here != top and not self.paths:
            self.here, self.here_code = top, self.exits.code_of(top)
            raise self.refusal(code)  # It would have named this return too.
        self.enter(end, code)

    def _is_return_named(self) -> bool:
        """Whether a step that names the cell to which the search has backed up says only that."""
        if self.calls.wording.names_visits and self.assumed is not Assumption.NAMES_RETURNS:
            self.unassumed.add(Assumption.NAMES_RETURNS)
        return self.assumed is Assumption.NAMES_RETURNS

    def _is_further_down(self, code: Code) -> bool:
        """Whether the cell is new, and beside one of the last few on the path."""
        moves = (self.exits.to(state, code) for state in self.states[1:][-1000:])
        return any(move and not self.marks[move.end] & STATUS for move in moves)

    def end(self) -> None:
        self.index += 1  # There are no more steps for an ending to read.
        try:
            while self.here:
                if not self.paths and (goal := self.exits.to_goal(self.here)):
                    self.try_ending(self.index + 1, [goal], 0)
                self.pop(NO_CELL)
        except Misstep:
            self.index -= 1
            raise self.stops_early() from None
