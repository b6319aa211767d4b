"""Two more ways to print a search that puts in all of a cell's neighbours."""

from collections.abc import Iterator

import numpy as np

from game.maze.referee.attempts import BY_CHANCE, Misstep
from game.maze.referee.exits import NEW, STATUS
from game.maze.referee.frontiers import EXPANDED, NO_ENTRY, WAITING, FrontierFollower
from game.maze.referee.numbering import NO_CELL, Call, CallRun, Code
from game.maze.referee.recordings import viewed
from game.maze.search.algorithms import END
from game.maze.words import tr


class RunningFollower(FrontierFollower):
    """It may put in cell after cell, each beside the last, with no take between."""

    def put_all(self, run: CallRun) -> bool:
        return self.add_corridor(np.append(self.here_code, run.codes), run.lines[1:], self.least_left_out)


class PeekingFollower(RunningFollower):
    """It puts in a cell's neighbours while the cell is still there, and takes it out afterwards."""

    def put(self, code: Code) -> None:
        if self.entry == NO_ENTRY or not (end := self.try_move(code)):
            entry = self.next_in_turn()
            if entry == NO_ENTRY:
                why = tr(
                    "{cell} is put in when nothing is waiting. That ends the search.", cell=self.shown(code)
                )
                raise self.misstep(why, code)
            if entry != self.entry:
                self.close()
                self.open(entry, self.index)
            if not (end := self.try_move(code)):
                raise self.refusal(code)
        self.add(end, code)

    def take(self, code: Code) -> None:
        self.close()
        entry = self.next_in_turn()
        if entry not in (NO_ENTRY, self.entry) and code in (NO_CELL, self.codes[entry]):
            self.open(entry, self.index)
            self.close()
        self.remove(code)
        self.entry = NO_ENTRY

    def is_dropped(self, entry: int) -> bool:
        return False

    def handicap(self) -> float:
        """Until it has put in two neighbours of one cell, it looks like a stack that is the path."""
        origins = viewed(self.origins)
        has_forked = (origins[1:] == origins[:-1]).any()
        return 0 if has_forked or self.calls.wording.names_queue else BY_CHANCE


class PutsFollower(RunningFollower):
    """It prints what goes in, and takes cells out in silence."""

    def hurry(self, calls: Iterator[Call]) -> Call | None:
        if self.entry == NO_ENTRY or self.goal != NO_ENTRY or self.most_put_in != NEW:
            return next(calls, None)
        marks, aims, may_go, may_leave_out = self.marks, self.aims, self.may_go, self.may_leave_out
        states, codes, waiting, is_stack = self.states, self.codes, self.waiting, self.is_stack
        here, here_code, tried, head = self.here, self.here_code, self.tried, self.head
        least, all_ways, index, line = self.least_left_out, self.all_ways, self.index, self.line
        origins, events, lines = self.origins, self.events, self.lines
        entry, entries = self.entry, len(states)
        try:
            for index, line, action, code in calls:
                while True:
                    if aim := aims.get(code - here_code):
                        _, bit, earlier, stride, reach = aim
                        end = here + reach
                        if (not marks[end] and reach == stride) or may_go(here, aim, NEW):
                            break
                    if head == len(waiting) or not may_leave_out(here, all_ways ^ tried, least):
                        return index, line, action, code
                    due = waiting[-1 if is_stack else head]
                    if (mark := marks[states[due]]) & END:
                        return index, line, action, code
                    if is_stack:
                        waiting.pop()
                    else:
                        head += 1
                    here, here_code, tried = states[due], codes[due], 0
                    marks[here] = mark ^ (WAITING ^ EXPANDED)
                    events.append(~due)
                    lines.append(line)
                    entry = due
                if tried & bit or (earlier and not may_leave_out(here, earlier & ~tried, least)):
                    return index, line, action, code
                tried |= bit | earlier
                marks[end] |= WAITING
                states.append(end)
                codes.append(code)
                waiting.append(entries)
                origins.append(entry)
                events.append(entries)
                lines.append(line)
                entries += 1
            return None
        finally:
            self.entry, self.here, self.here_code = entry, states[entry], codes[entry]
            self.advance_head(head)
            self.tried, self.index, self.line = tried, index, line

    def put(self, code: Code) -> None:
        while self.entry == NO_ENTRY or not (end := self.try_move(code)):
            try:
                self.close()
            except Misstep:
                if self._is_further_on(code):
                    raise
                raise self.refusal(code) from None
            if self.next_in_turn() == NO_ENTRY:
                raise self.refusal(code)
            self.open(self.remove(NO_CELL), self.index)
        self.add(end, code)

    def _is_further_on(self, code: Code) -> bool:
        """Whether the cell is new, and beside one of the last few to be put in."""
        moves = (self.exits.to(state, code) for state in self.states[-1000:])
        return any(move and not self.marks[move.end] & STATUS for move in moves)

    def take(self, code: Code) -> None:
        raise self.stops_early(self.here_code)

    def handicap(self) -> float:
        return super().handicap() + (0 if self.calls.wording.names_queue else BY_CHANCE)

    def end(self) -> None:
        while True:
            self.end_here()
            try:
                self.close()
            except Misstep as misstep:
                raise self.stops_early(self.here_code) from misstep
            if self.next_in_turn() == NO_ENTRY:
                return
            self.open(self.remove(NO_CELL), self.index + 1)
