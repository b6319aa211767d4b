"""Three more ways to print a search that puts in all of a cell's neighbours."""

import numpy as np

from game.maze.referee.attempts import BY_CHANCE, Misstep
from game.maze.referee.conventions import QUEUE_PUTS
from game.maze.referee.exits import STATUS
from game.maze.referee.frontiers import EXPANDED, NO_ENTRY, WAITING, FrontierFollower
from game.maze.referee.numbering import NO_CELL, CallRun, Code
from game.maze.referee.printout import PUT
from game.maze.referee.recordings import viewed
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


class TakesFollower(FrontierFollower):
    """It prints only the cell that it visits. The order in which they went in shows as they come out."""

    def follow(self) -> None:
        self._ways, strides = self.order or self.exits.level.order, dict(self.exits.strides)
        self._plain_steps = [(strides[way], self.exits.codes.of(way.offset)) for way in self._ways]
        if not self.prints_start:
            self.open(self.remove(NO_CELL), 0)
        calls = self.steps(0)
        for self.index, self.line, action, code in calls:
            if action != PUT:
                raise self.stops_early(self.here_code)
            self._put_neighbours()
            self._bring_forward(code)
            try:
                entry = self.remove(code)
            except Misstep:
                self.ruled_out = QUEUE_PUTS if self._stops_queue_puts(code) else None
                raise
            self.open(entry, self.index + 1)
        self.end_here()
        self._put_neighbours()
        if self.next_in_turn() != NO_ENTRY and self._stops_queue_puts(NO_CELL):
            self.ruled_out = QUEUE_PUTS
        self.end()

    def _stops_queue_puts(self, code: Code) -> bool:
        """Whether a queue that prints its puts must refuse this step too.

        Cells leave a queue in the order in which they went in, so it would be followed just as far. The two
        differ only beside a goal, and in that it may put a cell in again. NO_CELL stands for the end.
        """
        if self.is_stack or not self.exits.are_two_way or self.goal != NO_ENTRY or self.entry == NO_ENTRY:
            return False
        state = self.exits.state_on(code)
        if not state or self.marks[state] & STATUS != EXPANDED:
            return True
        # Once it has left out the way back to the start, it may repeat only a cell that is still waiting.
        # It would do so from a second neighbour, which is between its current entry and the cell's.
        current, entry = self.origins[self.entry], self.states.index(state)
        between = self.states[max(current, self.origins[entry] + 1) : entry]
        return current > 1 and not any(move.end in between for move in self.exits.of(state))

    def put_all(self, run: CallRun) -> bool:
        self._put_neighbours()  # The next step would begin with this.
        if not self.add_corridor(run.codes, run.lines[1:-1], WAITING):
            return False
        self.line = int(run.lines[-1])
        self.open(self.remove(NO_CELL), run.last_index + 1)
        return True

    def _put_neighbours(self) -> None:
        if self.entry == NO_ENTRY:
            return
        here, marks, line, self.line = self.here, self.marks, self.line, self.lines[-1]
        if self.exits.beside_rules[here]:
            for move in sorted(self.exits.of(here), key=lambda move: self._ways.index(move.way)):
                if not marks[move.end] & STATUS:
                    self.add(move.end, move.code)
        else:
            for stride, by in self._plain_steps:
                if not marks[here + stride]:
                    self.add(here + stride, self.here_code + by)
        self.line = line

    def _bring_forward(self, code: Code) -> None:
        due, states, codes = self.next_in_turn(), self.states, self.codes
        if due == NO_ENTRY or codes[due] == code or self.order:
            return
        for entry in range(due, -1, -1) if self.is_stack else range(due, len(states)):
            if self.origins[entry] != self.origins[due]:
                return
            if codes[entry] == code:
                states[entry], states[due] = states[due], states[entry]
                codes[entry], codes[due] = codes[due], codes[entry]
                return
