"""Following a search that puts in all of a cell's neighbours, from its visits alone."""

from collections.abc import Iterator

from game.maze.referee.exits import STATUS
from game.maze.referee.frontiers import EXPANDED, NO_ENTRY, WAITING, FrontierFollower
from game.maze.referee.numbering import NO_CELL, Call, CallRun, Code
from game.maze.referee.printout import PUT
from game.maze.search.algorithms import ASK, END


class TakesFollower(FrontierFollower):
    """It prints only the cell that it visits. The order in which they went in shows as they come out."""

    def follow(self) -> None:
        self._ways, strides = self.order or self.exits.level.order, dict(self.exits.strides)
        steps = [(int(way), strides[way], self.exits.codes.of(way.offset)) for way in self._ways]
        self._steps_past = [  # For each set of walls.
            [each for each in steps if not walls >> each[0] & 1] for walls in range(self.all_ways + 1)
        ]
        if not self.prints_start:
            self.open(self.remove(NO_CELL), 0)
        calls = self.steps(0)
        for self.index, self.line, action, code in calls:
            if action != PUT:
                raise self.stops_early(self.here_code)
            self._put_neighbours()
            if (due := self.next_in_turn()) != NO_ENTRY and self.codes[due] != code:
                self._bring_forward(due, code)
            self.open(self.remove(code), self.index + 1)
        self.end_here()
        self._put_neighbours()
        self.end()

    def hurry(self, calls: Iterator[Call]) -> Call | None:
        if self.entry == NO_ENTRY or self.goal != NO_ENTRY:
            return next(calls, None)
        exits, marks, is_stack, steps_past = self.exits, self.marks, self.is_stack, self._steps_past
        walled, end_of, events, lines = exits.walled, exits.end_of, self.events, self.lines
        states, codes, origins, waiting = self.states, self.codes, self.origins, self.waiting
        entry, here, here_code, head = self.entry, self.here, self.here_code, self.head
        entries, index, line, taken_on = len(states), self.index, self.line, lines[-1]
        try:
            for index, line, action, code in calls:
                for way, stride, by in steps_past[walled[here]]:
                    end = here + stride
                    if mark := marks[end]:
                        if mark < ASK:
                            continue
                        end = end_of(here, way, stride)
                        if (mark := marks[end]) & STATUS:
                            continue
                        if mark & END:
                            return index, line, action, code
                        by = end - here if exits.has_only_aims else exits.code_of(end) - here_code
                    marks[end] = mark | WAITING
                    states.append(end)
                    codes.append(here_code + by)
                    waiting.append(entries)
                    origins.append(entry)
                    events.append(entries)
                    lines.append(taken_on)
                    entries += 1
                if head == len(waiting):
                    return index, line, action, code
                due = waiting[-1 if is_stack else head]
                if codes[due] != code and not self._bring_forward(due, code):
                    return index, line, action, code
                here, here_code, taken_on = states[due], code, line
                if (mark := marks[here]) & END:
                    return index, line, action, code
                if is_stack:
                    waiting.pop()
                else:
                    head += 1
                marks[here] = mark ^ (WAITING ^ EXPANDED)
                events.append(~due)
                lines.append(line)
                entry = due
            return None
        finally:
            self.entry, self.here, self.here_code = entry, states[entry], codes[entry]
            self.advance_head(head)
            self.index, self.line = index, line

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
        line, self.line = self.line, self.lines[-1]
        for move in sorted(self.exits.of(self.here), key=lambda move: self._ways.index(move.way)):
            if not self.marks[move.end] & STATUS:
                self.add(move.end, move.code)
        self.line = line

    def _bring_forward(self, due: int, code: Code) -> bool:
        """Change the entry that is due for one that went in from the same cell, if any is the one named."""
        states, codes = self.states, self.codes
        for entry in range(due, -1, -1) if self.is_stack else range(due, len(states)):
            if self.order or self.origins[entry] != self.origins[due]:
                break
            if codes[entry] == code:
                states[entry], states[due] = states[due], states[entry]
                codes[entry], codes[due] = codes[due], codes[entry]
                return True
        return False
