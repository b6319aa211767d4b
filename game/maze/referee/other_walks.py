"""Two more ways to print a search whose stack is its path. Each turns its steps into plain ones."""

from itertools import chain

from game.maze.moves import State
from game.maze.referee.attempts import BY_CHANCE, Assumption, Misstep
from game.maze.referee.conventions import STACK_TAKES
from game.maze.referee.exits import STATUS
from game.maze.referee.numbering import NO_CELL, CallRun, Code
from game.maze.referee.printout import PUT
from game.maze.referee.walks import WalkFollower
from game.maze.words import tr


class SilentFollower(WalkFollower):
    """It prints where it goes, and backs up in silence."""

    def follow(self) -> None:
        self.begin()
        calls = self.steps(self.prints_start)
        for self.index, self.line, action, code in calls:
            if action != PUT:
                if not self.paths and self.here and (goal := self.exits.to_goal(self.here)):
                    self.try_ending(self.index, [goal], 0)
                raise self.stops_early()
            try:
                self._visit(code)
            except Misstep:
                self.ruled_out = STACK_TAKES if self._stops_stack_takes(code) else None
                raise
        self.end()

    def _stops_stack_takes(self, code: Code) -> bool:
        """Whether a stack of all neighbours that prints its takes must refuse this step too.

        In a maze with no loops it visits cells in the same order, so it would be followed just as far.
        NO_CELL stands for the end of the trace.
        """
        exits = self.exits
        if not exits.are_two_way or self.paths or self.rival or self._passed:
            return False
        if code == NO_CELL:  # A cell is still waiting, and only a goal could excuse that.
            return all(map(exits.is_plain, chain(self.states[1:], [self.here])))
        state = exits.state_on(code)
        if not state or self.marks[state] & STATUS or not (origins := self._visited_beside(state)):
            return True  # It takes a cell only once, and only after visiting a neighbour.
        # A cell that only the top can have put in lies above all that earlier cells put in.
        return self.here not in origins and any(
            not self.marks[move.end] & STATUS and self._visited_beside(move.end) == [self.here]
            for move in exits.of(self.here)
        )

    def _visited_beside(self, state: State) -> list[State]:
        return [move.end for move in self.exits.of(state) if self.marks[move.end] & STATUS]

    def _visit(self, code: Code) -> None:
        top = self.here, self.here_code
        while self.is_on_goal or not (end := self.try_move(code)):
            if len(self.states) == 1:
                self.here, self.here_code = top
                raise self.refusal(code)
            try:
                self.pop(NO_CELL)
            except Misstep:
                if self._is_further_down(code):
                    raise
                raise self.refusal(code) from None
            if code == self.here_code and self.calls.wording.names_visits:
                if self.assumed is Assumption.NAMES_RETURNS:
                    return
                self.unassumed.add(Assumption.NAMES_RETURNS)
        self.enter(end, code)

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
            self.ruled_out = STACK_TAKES if self._stops_stack_takes(NO_CELL) else None
            raise self.stops_early() from None


class PushBackFollower(WalkFollower):
    """To change the top's direction, it pops the top and pushes it back."""

    _only_bounced = False  # Its only turns are an endless run of them, on one cell past the start.
    _lifted: tuple[int, int] | None = None  # A pop is known to be final only at the next step.

    def follow(self) -> None:
        self.begin()
        turns, must_turn = 0, False
        for index, line, action, code in self.steps(self.prints_start):
            lifted, self._lifted = self._lifted, None
            if lifted and action == PUT and code == self.here_code:
                self.index, self.line, turns = index, line, turns + 1
                self._turn(lifted[1], turns)
                must_turn = False
                continue
            if lifted:
                self._drop(lifted, index, line)
                turns, must_turn = 0, True
            self.index, self.line = index, line
            if action != PUT:
                self.check_top(code)
                self._lifted = index, line
            elif must_turn and self.here:
                raise self._unturned(code)
            else:
                self.push(code)
                turns = 0
        if self._lifted:
            if self.turns and not self.paths and (goal := self.exits.to_goal(self.here)):
                self.try_ending(self.index + 1, [goal], 1)
            self.pop(NO_CELL)
        self.end()

    def take_all(self, run: CallRun, names_next_top: bool = True) -> bool:
        if is_followed := super().take_all(run.a_line_behind(), names_next_top):
            self._lifted = run.last_index, int(run.lines[-1])
        return is_followed

    def _turn(self, popped_on: int, turns: int) -> None:
        if turns > len(self.exits.level.ways) + 1:
            self._only_bounced = len(self.turns) < turns and len(self.states) > 1
            why = tr(
                "{top} is pushed back more often than it has directions to try.",
                top=self.shown(self.here_code),
            )
            raise self.misstep(why, self.here_code)
        self.turns.append(len(self.trace))
        self.trace.extend((-self.states[-1], self.here))
        self.lines.extend((popped_on, self.line))
        # Moving the top to a second stack looks just like a turn.
        if not self.paths and self.exits.to_goal(self.here):
            self._try_second_stack()

    def _try_second_stack(self) -> None:
        goal = self.exits.to_goal(self.here)
        following = next(self.calls.since(self.index + 1), None)
        if goal and following and following[2] != PUT and following[3] == self.codes[-1]:
            self.try_ending(self.index - 1, [goal], 0)

    def _drop(self, lifted: tuple[int, int], index: int, line: int) -> None:
        self.index, self.line = lifted
        try:
            self.pop(NO_CELL)
        except Misstep as misstep:
            # The pop would have been legal if the top had been pushed back, so the fault is in what follows.
            _, _, action, code = next(self.calls.since(index))
            if (
                action == PUT
                and misstep.index == lifted[0]
                and not self.exits.to(self.states[-1] or self.here, code)
            ):
                self.index, self.line = index, line
                raise self._not_pushed_back(code) from None
            raise

    def _not_pushed_back(self, code: Code) -> Misstep:
        if not self.exits.to(self.here, code):
            return self.refusal(code)
        slots = {"top": self.shown(self.here_code), "cell": self.shown(code)}
        return self.misstep(
            tr("{cell} is pushed, but {top} was popped and has not been pushed back.", **slots), code
        )

    def _unturned(self, code: Code) -> Misstep:
        if not self.try_move(code):
            return self.refusal(code)
        slots = {"top": self.shown(self.here_code), "cell": self.shown(code)}
        return self.misstep(
            tr("{cell} is pushed before {top} has been turned to its next direction.", **slots), code
        )

    def handicap(self) -> float:
        """One turn may be a dead end that was entered twice, unless the search then goes on from it."""
        if self._only_bounced:  # Far likelier is a solver with no marks, which enters one dead end for ever.
            return 2 * len(self.turns) + BY_CHANCE
        goes_on = self.turns and max(self.trace[self.turns[0] + 2 : self.turns[0] + 3], default=0) > 0
        return 0 if goes_on or len(self.turns) > 1 or 1 in self.turns else BY_CHANCE
