"""Following a search that puts in all of a cell's neighbours, on a stack or in a queue."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from game.maze.grid import Order
from game.maze.moves import State, States
from game.maze.referee.attempts import Assumption, Finished, Misstep
from game.maze.referee.conventions import Discipline, Habit, Handling, Keeps, Prints
from game.maze.referee.epilogue import Epilogue, not_on_top
from game.maze.referee.exits import FLAGS, STATUS, WALLED, Exit, Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.numbering import NO_CELL, Call, Calls, Code, Codes
from game.maze.referee.printout import PUT, Numbers, Printout
from game.maze.referee.recordings import FrontierRecording, extend, viewed
from game.maze.search.algorithms import END
from game.maze.words import tr, tr_later

WAITING, EXPANDED = 1, 2  # Statuses.
NO_ENTRY = -1
MOST_LEFT_IN_PLACE = 1 << 16  # Entries that have left the queue, before their memory is given back.


class FrontierFollower(TraceFollower):
    """It takes a cell out, and then puts its neighbours in. An *entry* is one put, counted from 0."""

    too_far = tr_later("{cell} is not adjacent to {here}, the cell whose neighbours are being put in.")

    def __init__(
        self, exits: Exits, printout: Printout, calls: Calls, discipline: Discipline, order: Order | None
    ) -> None:
        super().__init__(exits, printout, calls, discipline, order)
        self.least_left_out = WALLED
        self.is_stack = discipline.keeps is Keeps.STACK
        self.marks[self.here] |= WAITING
        self.states, self.codes = array("I", [self.here]), array("I", [self.here_code])
        self.origins, self.events = array("i", [NO_ENTRY]), array("i", [0])
        self.waiting, self.head = array("I", [0]), 0  # Those before the head have left the queue.
        self.entry = NO_ENTRY  # The one whose neighbours are being put in.
        self.is_repeat = False  # Its state has been expanded before.
        self.goal = 0 if exits.is_goal(self.here) else NO_ENTRY  # A goal that it has just put in.
        self._put_lines, self._forgotten = array("i", [self.line]), 0  # See `forget_steps`.

    def follow(self) -> None:
        self.begin()
        calls = self.steps(self.prints_start)
        for self.index, self.line, action, code in calls:
            if action == PUT:
                self.put(code)
            else:
                self.take(code)
        self.end()

    def begin(self) -> None:
        if self.goal != NO_ENTRY:
            self.try_ending(self.prints_start, self.goal)

    def next_in_turn(self) -> int:
        if self.head == len(self.waiting):
            return NO_ENTRY
        return self.waiting[-1 if self.is_stack else self.head]

    def put(self, code: Code) -> None:
        if self.entry == NO_ENTRY:
            if self.prints_start:
                why = tr("{cell} is put in before any cell has been taken out.", cell=self.shown(code))
                raise self.misstep(why, code)
            self.take(NO_CELL)
        if not (end := self.try_move(code)):
            raise self.refusal(code)
        self.add(end, code)

    def add(self, end: State, code: Code) -> None:
        if self.is_repeat:
            if self.most_put_in == EXPANDED:
                why = tr(
                    "The neighbours of {here} are put in a second time. That could go on for ever.",
                    here=self.shown(self.here_code),
                )
                raise self.misstep(why, self.here_code)
            self.is_repeat = False
        entry, mark = len(self.states), self.marks[end]
        self.states.append(end)
        self.codes.append(code)
        self.origins.append(self.entry)
        self.waiting.append(entry)
        self.events.append(entry)
        self.lines.append(self.line)
        if not mark & STATUS:
            self.marks[end] = mark | WAITING
        if mark & END:
            self.goal = entry
        if self.goal != NO_ENTRY and self.discipline.prints is not Prints.TAKES:
            self.try_ending(self.index + 1, self.goal)

    def add_corridor(self, codes: Codes, lines: Numbers, least_left_out: int) -> bool:
        """The cells are this one, the one that it has just put in, and those that are put in on the lines."""
        last = len(self.states) - 1
        if (
            self.is_repeat
            or self.goal != NO_ENTRY
            or self.next_in_turn() != last
            or self.origins[last] != self.entry
        ):
            return False
        if not (corridor := self.bulk.corridor(self.here, codes, 2)):
            return False
        states, bits, earlier = corridor
        if not (
            states[1] == self.states[last]
            and self.marks[self.states[last]] == WAITING
            and self.bulk.may_leave_out(states, ~bits, EXPANDED, least_left_out)
        ):
            return False
        entries = last + 1 + np.arange(len(lines))
        extend(self.states, states[2:])
        extend(self.codes, codes[2:])
        extend(self.origins, entries - 1)
        if self.discipline.handling is Handling.LEFT_IN:
            extend(self.waiting, entries)
            extend(self.events, entries)
            extend(self.lines, lines)
        else:
            self.waiting[-1] = entries[-1]
            extend(self.events, np.column_stack((~(entries - 1), entries)))
            extend(self.lines, lines.repeat(2))
        self.bulk.marks[states[1:-1]], self.marks[states[-1]] = EXPANDED, WAITING
        self.entry, self.here, self.here_code = len(self.states) - 2, self.states[-2], self.codes[-2]
        self.tried = int(bits[-1] | earlier[-1])
        return True

    def close(self) -> None:
        """All the neighbours that the search puts in from here are in."""
        if self.entry != NO_ENTRY and not self.is_repeat:
            self.leave_out(self.all_ways)
        self.goal = NO_ENTRY

    def take(self, code: Code) -> None:
        self.close()
        self.open(self.remove(code), self.index + 1)

    def remove(self, code: Code) -> int:
        waiting = self.waiting
        while self.head < len(waiting):
            entry = waiting[-1 if self.is_stack else self.head]
            is_named = code == self.codes[entry] or code == NO_CELL
            if is_named and self.most_put_in and self.is_dropped(entry):
                self.unassumed.add(Assumption.QUIET_REPEATS)
                is_named = self.assumed is not Assumption.QUIET_REPEATS
            if not is_named and not self.is_dropped(entry):
                if code == self.exits.start:
                    self.suspect_the_start()
                raise self.misstep(self._out_of_turn(code, self.codes[entry]), self.codes[entry])
            if self.is_stack:
                waiting.pop()
            else:
                self.advance_head(self.head + 1)
            self.events.append(~entry)
            self.lines.append(self.line)
            if is_named:
                return entry
        raise self.misstep(tr("Nothing is waiting, so there is nothing to take out."))

    def advance_head(self, head: int) -> None:
        if head >= MOST_LEFT_IN_PLACE:
            del self.waiting[:head]
            head = 0
        self.head = head

    def is_dropped(self, entry: int) -> bool:
        """Whether it is a repeat, which a solver may take out in silence."""
        is_done = self.marks[self.states[entry]] & STATUS == EXPANDED
        return is_done and self.most_put_in >= WAITING

    def _out_of_turn(self, code: Code, due: Code) -> str:
        if self.is_stack:
            return not_on_top(self, code, due)
        return tr(
            "{cell} cannot leave the queue: {front} is at the front.",
            cell=self.shown(code),
            front=self.shown(due),
        )

    def open(self, entry: int, since: int) -> None:
        self.entry, self.here, self.here_code, self.tried = entry, self.states[entry], self.codes[entry], 0
        mark = self.marks[self.here]
        self.is_repeat = mark & STATUS == EXPANDED
        self.marks[self.here] = mark & FLAGS | EXPANDED
        if mark & END:
            self.try_ending(since, entry)
            assert self.rival
            raise self.rival

    def passes_goal(self, goal: Exit) -> bool:
        if self.printout.reports_path_after(self.lines[-1]):
            self.try_ending(self.index, self.entry, goal)
        return False

    def try_ending(self, since: int, entry: int, unprinted: Exit | None = None) -> None:
        """Raises Finished if the search may have ended at this entry, or a move beyond it."""
        entries = array("i")
        while entry != NO_ENTRY:
            entries.append(entry)
            entry = self.origins[entry]
        way = viewed(entries)[::-1]
        cells, path = (array("i", viewed(each)[way].tobytes()) for each in (self.codes, self.states))
        if unprinted:
            cells.append(unprinted.code)
            path.append(unprinted.end)
        epilogue = Epilogue(self, cells, 0)
        rest = self._after_draining(self.calls.since(since, epilogue.skim), epilogue, entries[0])
        if misstep := epilogue.failure(rest):
            if not unprinted:
                self.note_rival(misstep)
            return
        self.path, self.paths, self.goal_line = path, 1, self.lines[-1]
        self.index, self.line = epilogue.index, epilogue.line
        self.habits |= {Habit.STOPS_BESIDE} if unprinted else set()
        self.habits |= {Habit.SECOND_STACK} if epilogue.copied > 1 else set()
        self._record_takes(since, entries[0])
        raise Finished

    def _in_turn(self) -> Iterator[int]:
        return reversed(self.waiting) if self.is_stack else iter(self.waiting[self.head :])

    def _after_draining(self, calls: Iterator[Call], epilogue: Epilogue, last: int) -> Iterator[Call]:
        """The calls after those that take out what is waiting: all of it, or as far as the last entry."""
        held, waiting, has_passed = None, self._in_turn(), False
        for call in calls:
            entry = next(waiting, NO_ENTRY) if call[2] != PUT else NO_ENTRY
            if entry == NO_ENTRY or call[3] not in (NO_CELL, self.codes[entry]):
                return chain([held or call], calls)
            epilogue.index, epilogue.line = call[:2]
            has_passed = has_passed or entry in (last, self.entry)
            held = None if has_passed or last == self.entry else call
        return iter([held] if held and next(waiting, NO_ENTRY) != NO_ENTRY else [])

    def _record_takes(self, since: int, goal: int) -> None:
        """Those up to the goal's are still a part of the search."""
        if goal == self.entry:
            return
        for (_, line, action, _), entry in zip(self.calls.since(since), self._in_turn(), strict=False):
            if action == PUT:
                break
            self.events.append(~entry)
            self.lines.append(line)
            if entry == goal:
                break

    def end(self) -> None:
        self.end_here()
        try:
            self.close()
        except Misstep as misstep:
            if self.next_in_turn() == NO_ENTRY:
                raise  # The solver's loop has run out, so the fault is in the way that it left out.
            raise self.stops_early(self.here_code) from misstep
        for entry in self._in_turn():
            state = self.states[entry]
            if self.exits.is_goal(state):  # It tests a cell before it prints that it takes it.
                self.try_ending(self.index + 1, entry)
            if self.discipline.handling is Handling.LEFT_IN and (goal := self.exits.to_goal(state)):
                self.try_ending(self.index + 1, entry, goal)
            if not self.is_dropped(entry):
                raise self.stops_early(self.codes[entry])
        while self.next_in_turn() != NO_ENTRY:
            self.assumed = None
            self.remove(NO_CELL)

    def end_here(self) -> None:
        goal = self.entry != NO_ENTRY and self.exits.to_goal(self.here)
        if goal and not self.marks[goal.end] & STATUS:
            self.try_ending(self.index + 1, self.entry, goal)

    def stops_early(self, code: Code) -> Misstep:
        why = tr(
            "The trace stops early, at {cell}. Go on until a goal is reached or nothing is waiting.",
            cell=self.shown(code),
        )
        return self.misstep(why, code)

    def why_unfinished(self, left: Exit) -> str:
        slots = {"here": self.shown(self.here_code), "way": tr(left.way.word), "cell": self.shown(left.code)}
        return tr(
            "The search is done with {here} too soon: the way {way}, to {cell}, is still untried.", **slots
        )

    def forget_steps(self) -> None:
        """Of all but the first and the last, it keeps only their count and the line of each put."""
        extend(self._put_lines, viewed(self.lines)[1:-1][viewed(self.events)[1:-1] >= 0])
        self._forgotten += len(self.lines) - 2
        del self.events[1:-1], self.lines[1:-1]

    def marked(self) -> States:
        return viewed(self.states)

    def line_of(self, state: State) -> int:
        entry = int(np.flatnonzero(viewed(self.states) == state)[-1])
        if entry < len(self._put_lines):
            return self._put_lines[entry]
        return self.lines[int(np.flatnonzero(viewed(self.events) == entry)[0])]

    def recording(self, path: Sequence[State]) -> FrontierRecording:
        recording = FrontierRecording(
            self.board, (self.states, self.origins), self.events, self.lines, path, self.is_stack
        )
        recording.steps += self._forgotten
        return recording
