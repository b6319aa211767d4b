"""Following a search that keeps its path on a stack, and pops the top to turn it."""

from game.maze.referee.attempts import BY_CHANCE, Misstep
from game.maze.referee.numbering import NO_CELL, CallRun, Code
from game.maze.referee.printout import PUT
from game.maze.referee.walks import WalkFollower
from game.maze.words import tr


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
