"""Following a search whose stack is its path, or a recursion, which comes to the same."""

from array import array
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from game.maze.grid import Order
from game.maze.moves import NOWHERE, State, States
from game.maze.referee.attempts import Finished, Misstep
from game.maze.referee.conventions import Discipline, Habit
from game.maze.referee.corridors import are_named, last_of
from game.maze.referee.epilogue import Epilogue, not_on_top
from game.maze.referee.exits import FLAGS, Exit, Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.numbering import NO_CELL, CallRun, Calls, Code
from game.maze.referee.printout import PUT, TAKE, Printout
from game.maze.referee.recordings import WalkRecording, extend, viewed
from game.maze.search.algorithms import END
from game.maze.words import tr, tr_later

POPPED, ON_STACK = 1, 2  # Statuses.


class WalkFollower(TraceFollower):
    too_far = tr_later("{cell} is not adjacent to {here}, the top of the stack: no one move leads there.")

    def __init__(
        self, exits: Exits, printout: Printout, calls: Calls, discipline: Discipline, order: Order | None
    ) -> None:
        super().__init__(exits, printout, calls, discipline, order)
        self.least_left_out = ON_STACK
        self.marks[self.here] |= ON_STACK
        # The frames under the top. The lowest stands for the empty stack.
        self.states, self.codes, self.tries = array("i", [NOWHERE]), array("i", [NO_CELL]), bytearray(1)
        self.trace = array("i", [self.here])
        self.turns = array("i")
        self.is_on_goal = False
        self.may_keep_start = not self.prints_start
        self.off_stack = 0  # How many frames at the top the solver holds somewhere else.
        self._poured = 0
        self._passed: Misstep | None = None  # The first time that it left out a goal.
        self._is_passing_reported = False

    def follow(self) -> None:
        self.begin()
        calls = self.steps(self.prints_start)
        for self.index, self.line, action, code in calls:
            if action == PUT:
                self.push(code)
            elif action == TAKE:
                self.pop(code)
            else:
                self.back_to(code)
        self.end()

    def begin(self) -> None:
        if self.exits.is_goal(self.here):
            self.arrive(self.prints_start)

    def push(self, code: Code) -> None:
        if self.is_on_goal:
            self.pop(NO_CELL)  # A recursion may return from the goal in silence.
        if not self.here:
            # Another convention would allow an empty stack, but none allows a cell that is not ground.
            why = self.why_not_ground(code) or tr(
                "{cell} comes after the stack emptied. An empty stack ends the search.", cell=self.shown(code)
            )
            raise self.misstep(why, code)
        end = self.try_move(code)
        if not end:
            raise self.refusal(code)
        self.enter(end, code)

    def enter(self, end: State, code: Code) -> None:
        self.states.append(self.here)
        self.codes.append(self.here_code)
        self.tries.append(self.tried)
        self.here, self.here_code, self.tried = end, code, 0
        self.trace.append(end)
        self.lines.append(self.line)
        self.marks[end] = mark = self.marks[end] & FLAGS | ON_STACK
        if mark & END:
            self.arrive(self.index + 1)

    def pop(self, code: Code) -> None:
        here = self.here
        if (code != self.here_code and code != NO_CELL) or not here:
            self.check_top(code)
            here = self.here
        if self.is_on_goal:
            self.is_on_goal = False
        else:
            if not self.may_leave_out(here, self.all_ways ^ self.tried, self.least_left_out):
                self.leave_out(self.all_ways)
            if self.exits.prunes and not self.paths:
                self.exits.lost.add(here)
        self.marks[here] ^= ON_STACK ^ POPPED
        self.here = here = self.states.pop()
        self.here_code, self.tried = self.codes.pop(), self.tries.pop()
        self.trace.append(-here)
        self.lines.append(self.line)

    def put_all(self, run: CallRun) -> bool:
        if self.is_on_goal or run.codes[0] != self.here_code:
            return False
        if not (corridor := self.bulk.corridor(self.here, run.codes, 1)):
            return False
        states, bits, earlier = corridor
        if self.tried & bits[0]:
            return False
        bits[0] |= self.tried
        if self.order and not self.bulk.may_leave_out(states, earlier, ON_STACK, self.least_left_out):
            return False
        extend(self.states, states[:-1])
        extend(self.codes, run.codes[:-1])
        self.tries += (bits | earlier).astype(np.uint8).tobytes()
        self.here, self.here_code = int(states[-1]), int(run.codes[-1])
        extend(self.trace, states[1:])
        extend(self.lines, run.lines[1:])
        self.bulk.marks[states[1:]] = ON_STACK
        return True

    def take_all(self, run: CallRun, names_next_top: bool = False) -> bool:
        count = len(run.codes) - 1
        if self.is_on_goal or len(self.states) <= count:
            return False
        states, codes = last_of(self.states, self.here, count), last_of(self.codes, self.here_code, count)
        tries = last_of(self.tries, self.tried, count)
        if not (
            are_named(run.codes[1:], codes[1:] if names_next_top else codes[:-1])
            and self.bulk.may_leave_out(states[:-1], ~tries[:-1], POPPED, self.least_left_out)
        ):
            return False
        self.bulk.marks[states[:-1]] ^= ON_STACK ^ POPPED
        self.here, self.here_code, self.tried = int(states[-1]), int(codes[-1]), int(tries[-1])
        del self.states[-count:], self.codes[-count:], self.tries[-count:]
        extend(self.trace, -states[1:])
        extend(self.lines, run.lines[1:])
        return True

    def check_top(self, code: Code) -> None:
        if self.is_on_goal and code == self.codes[-1] != NO_CELL:
            self.pop(NO_CELL)
        if not self.here:
            raise self.misstep(tr("The stack is already empty, so there is nothing to pop."))
        if code not in (NO_CELL, self.here_code):
            raise self.misstep(not_on_top(self, code, self.here_code), self.here_code)

    def back_to(self, code: Code) -> None:
        self.may_keep_start = True
        if len(self.codes) > 1 and code not in reversed(self.codes):
            why = tr("The search cannot go back to {cell}, which is not on its path.", cell=self.shown(code))
            raise self.misstep(why, code)
        self.pop(NO_CELL)
        while self.here and self.here_code != code:
            self.pop(NO_CELL)

    def arrive(self, since: int) -> None:
        """A goal is on top. Either the search ends here, or it goes on to find every path."""
        if self._passed:
            raise self._passed
        self.is_on_goal = True
        if not self.paths and (misstep := self.try_ending(since, [], self.off_stack)):
            self.note_rival(misstep)
        self._go_on([])

    def try_ending(self, since: int, unprinted: Sequence[Exit], off_stack: int) -> Misstep | None:
        """Raises Finished if the search may have ended here, after those moves."""
        cells = self.codes[1:] + array("i", [self.here_code, *(move.code for move in unprinted)])
        depth = len(self.codes) - off_stack
        epilogue = Epilogue(self, cells, depth)
        if misstep := epilogue.failure(self.calls.since(since, epilogue.skim)):
            return misstep
        has_steps, reverses = epilogue.index >= since, epilogue.copied > 1
        # With nothing to say that it saw the goal, this is a search that has missed it.
        if unprinted and has_steps and not (reverses or self.printout.reports_path_after(self.lines[-1])):
            return None
        self._note_path(unprinted)
        self.goal_line, self.index, self.line = self.lines[-1], epilogue.index, epilogue.line
        if reverses:
            self.habits.add(Habit.SECOND_STACK)
            self._pour(since)
        raise Finished

    def _pour(self, since: int) -> None:
        self._poured = len(self.states)
        extend(self.trace, -viewed(self.states)[::-1])
        for batch in self.calls.wording.batches(since):
            extend(self.lines, batch.lines[batch.actions != PUT][: len(self.trace) - len(self.lines)])
        extend(self.lines, np.full(len(self.trace) - len(self.lines), self.line))

    def _note_path(self, unprinted: Sequence[Exit]) -> None:
        self.paths += 1
        if unprinted:
            self.habits.add(Habit.STOPS_BESIDE)
        if not self.path or len(self.states) + len(unprinted) < len(self.path):
            self.path = self.states[1:] + array("i", [self.here, *(move.end for move in unprinted)])

    def _go_on(self, unprinted: Sequence[Exit]) -> None:
        if self.least_left_out == POPPED:  # It keeps its marks, so it cannot be looking for every path.
            raise self.rival or self.left_out(unprinted[0])
        self._note_path(unprinted)
        self.most_put_in = POPPED
        self.habits |= {Habit.FINDS_ALL, Habit.UNMARKS}

    def passes_goal(self, goal: Exit) -> bool:
        if not self.paths:
            misstep = self.try_ending(self.index, [goal], self.off_stack)
            self._is_passing_reported = self.printout.reports_path(self.line_of(self.here), self.line)
            if not (self._is_passing_reported or self.printout.reports_path_after(self.line)):
                return False
            self._passed = self.left_out(goal)
            if misstep and self._is_passing_reported:
                self.note_rival(misstep)
        if self._passed:
            self._go_on([goal])
        return self._passed is not None

    def blamed(self, misstep: Misstep) -> Misstep:
        if self._passed and not self._is_passing_reported:
            misstep = self._passed
        if (blamed := super().blamed(misstep)) is self.rival or blamed is self._passed:
            self.habits -= {Habit.FINDS_ALL, Habit.STOPS_BESIDE} | (
                set() if self.repeat_line else {Habit.UNMARKS}
            )
        return blamed

    def end(self) -> None:
        if not self.here:
            return
        if not self.paths and (goal := self.exits.to_goal(self.here)):
            self.try_ending(self.index + 1, [goal], 0)
        if len(self.states) == 1 and (self.may_keep_start or self.printout.words_after(self.line).claim):
            with suppress(Misstep):
                self.pop(NO_CELL)
                return
        raise self.stops_early()

    def stops_early(self) -> Misstep:
        top = self.shown(self.here_code)
        if self.paths:
            why = tr(
                "The trace stops early, at {top}. A search that goes on from a goal must find every path.",
                top=top,
            )
        else:
            why = tr(
                "The trace stops early, with {top} on top of the stack. Go on to a goal, or empty it.",
                top=top,
            )
        return self.misstep(why, self.here_code)

    def why_unfinished(self, left: Exit) -> str:
        slots = {"top": self.shown(self.here_code), "way": tr(left.way.word), "cell": self.shown(left.code)}
        if self.calls.wording.names_visits or self.off_stack:
            return tr(
                "The search backs out of {top} too soon: the way {way}, to {cell}, is still untried.", **slots
            )
        return tr("{top} is popped too soon: the way {way}, to {cell}, is still untried.", **slots)

    def marked(self) -> States:
        return viewed(self.trace)

    def line_of(self, state: State) -> int:
        return self.lines[int(np.flatnonzero(viewed(self.trace) == state)[-1])]

    def recording(self, path: Sequence[State]) -> WalkRecording:
        recording = WalkRecording(self.board, self.trace, self.lines, path, self.turns)
        recording.poured = self._poured
        return recording
