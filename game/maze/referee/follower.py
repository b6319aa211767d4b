"""What following any search has in common: which neighbours it may, and must, go on to.

Solvers differ in which of the states that they have met they will put in again. A follower does not guess.
It gives each state a status, and notes the greatest status that was put in and the least that was left out.
The trace is consistent for as long as the first is below the second.
"""

import math
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain

from game.maze.grid import Cell, Order, spell_order
from game.maze.moves import NOWHERE, State, States
from game.maze.referee.attempts import Assumption, Attempt, Extent, Finished, Misstep
from game.maze.referee.conventions import Convention, Discipline, Habit, Keeps, Prints
from game.maze.referee.corridors import BulkMarks
from game.maze.referee.exits import NEW, STATUS, Exit, Exits
from game.maze.referee.numbering import NO_CELL, Call, CallRun, Calls, Code
from game.maze.referee.printout import PUT, TAKE, Printout
from game.maze.referee.reasons import why_not_ground, why_out_of_reach
from game.maze.referee.recordings import FrontierRecording, WalkRecording
from game.maze.referee.sure_moves import NEVER_SURE, earlier_ways, sure_moves
from game.maze.referee.verdict import Mistake, Verdict
from game.maze.search.algorithms import ASK
from game.maze.tiles import A_WALL
from game.maze.words import in_turn, tr, tr_later

MOST_UNSHOWN = 1 << 16  # Steps that are recorded in full, although nobody will watch them.
NOT_ENQUEUED = tr_later("{cell} is a wall, so it cannot be enqueued.")
NOT_VISITED = tr_later("{cell} is a wall, so it cannot be visited.")
OUT_OF_ORDER = tr_later(
    "From {here} it goes {taken}, but {way}, to {cell}, comes first in the order {order}."
)
OUT_OF_EITHER_ORDER = tr_later(
    "From {here} it pushes {taken} before {way}, to {cell}. "
    "Keep to the order {order} at every cell, or else to {reverse}."
)


class TraceFollower(ABC):
    """Follows one reading of a trace, once."""

    least_left_out: int  # At first, the least status that can never be put in.
    too_far: str  # A sentence, with `{cell}` and `{here}`.

    def __init__(
        self, exits: Exits, printout: Printout, calls: Calls, discipline: Discipline, order: Order | None
    ) -> None:
        self.exits, self.board, self.printout = exits, exits.board, printout
        self.calls, self.discipline, self.order = calls, discipline, order
        self.marks = exits.marks
        self.most_put_in = NEW
        self.here, self.here_code, self.tried = exits.board.start, exits.start, 0
        assert calls.first
        self.index, self.line, action, code = calls.first
        self.prints_start = action == PUT and code == exits.start
        self.lines = array("I", [self.line])
        self.habits: set[Habit] = set()
        self.assumed: Assumption | None = None
        self._extent = Extent(is_shown=True)
        self.unassumed: set[Assumption] = set()
        self.path: Sequence[State] = ()
        self.paths = self.goal_line = self.repeat_line = 0
        self._start_repeated: int | None = None  # The index of that step.
        self.is_start_unmarked = False
        self.rival: Misstep | None = None  # How far the trace got as a search that had ended.
        self.all_ways = (1 << len(exits.level.ways)) - 1
        self._earlier = earlier_ways(order)
        self.aims, self.may_go, self.may_leave_out = sure_moves(exits, order)
        self.bulk = BulkMarks(exits, order)

    @abstractmethod
    def follow(self) -> None:
        """Raises Misstep, unless the trace is right."""

    @abstractmethod
    def recording(self, path: Sequence[State]) -> WalkRecording | FrontierRecording: ...

    @abstractmethod
    def marked(self) -> States:
        """All that it has given a status. Other numbers among them must not be positive."""

    @abstractmethod
    def line_of(self, state: State) -> int:
        """On which it was last put in."""

    @abstractmethod
    def why_unfinished(self, left: Exit) -> str: ...

    def steps(self, since: int) -> Iterator[Call]:
        """Those that are left to follow singly. On a puzzle's board no step is plain, so that is all."""
        hurry = None if self.discipline.prints is Prints.BOTH else self.hurry
        helps = (None, None) if self.exits.level.is_puzzle else (self._skim, hurry)
        return chain.from_iterable(map(self._before_slice, self.calls.in_slices(since, *helps)))

    def _before_slice(self, calls: Iterator[Call]) -> Iterator[Call]:
        if self.index > self._extent.most_steps:
            raise Finished
        if not self._extent.is_shown and len(self.lines) > MOST_UNSHOWN:
            self.forget_steps()
        return calls

    def forget_steps(self) -> None:
        """Let go of what only a picture of the search would need."""
        return

    def hurry(self, calls: Iterator[Call]) -> Call | None:
        """Follow puts in one tight loop. Return the first that is wrong, meets a goal or shows a habit.

        Output with one kind of step needs it: each line stands for two steps, and two readings may fit it.
        """
        return next(calls, None)

    def _skim(self, run: CallRun) -> bool:
        is_followed = self.put_all(run) if run.action == PUT else run.action == TAKE and self.take_all(run)
        if is_followed:
            self.index, self.line = run.last_index, int(run.lines[-1])
        return is_followed

    def put_all(self, run: CallRun) -> bool:
        """Follow the run at once if it is plainly right. Otherwise change nothing, and return False."""
        return False

    def take_all(self, run: CallRun) -> bool:
        return False

    def handicap(self) -> float:
        """Steps that a rare discipline may gain by chance, until the trace has shown its own sign."""
        return math.inf if self.discipline.prints is not Prints.BOTH and self.calls.wording.has_takes else 0

    def passes_goal(self, goal: Exit) -> bool:
        """Whether the search may be taken to have seen a goal that it leaves out."""
        return False

    def blamed(self, misstep: Misstep) -> Misstep:
        return self.rival if self.rival and self.rival.index >= misstep.index else misstep

    def doubts(self) -> list[Assumption]:
        """Those that would have changed how it read a step."""
        may_confuse = self.repeat_line and (self.board.key_sets > 1 or self.exits.prunes)
        return [*self.unassumed, *([Assumption.NO_REPEATS] if may_confuse else [])]

    def attempt(self, assumed: Assumption | None, extent: Extent) -> Attempt:
        self.assumed, self._extent = assumed, extent
        if assumed is Assumption.NO_REPEATS:
            self.least_left_out = NEW + 1
        try:
            self.follow()
        except Finished:
            pass
        except Misstep as raised:
            raised.__cause__ = raised.__context__ = None  # Their tracebacks would keep this follower alive.
            misstep = self.blamed(raised.with_traceback(None))
            return Attempt(self._verdict(misstep.mistake), misstep.index - self.handicap())
        finally:
            self.exits.clear(self.marked())
        return Attempt(self._verdict(None), self.index, self.line, self.goal_line)

    def _verdict(self, mistake: Mistake | None) -> Verdict:
        wording = self.calls.wording
        is_called = wording.names_visits and (self.discipline.tests_late or not wording.is_guess)
        is_recursive = is_called and self.discipline.keeps is Keeps.PATH
        convention = Convention(self.discipline, self.calls.numbering, frozenset(self.habits), is_recursive)
        recording = self.recording(() if mistake else self.path)
        return Verdict(convention, recording, mistake, self.paths, self.rival is not None)

    def try_move(self, code: Code) -> State:
        """The state that a put of the cell puts in, or NOWHERE if the search may not go there from here."""
        here, exits = self.here, self.exits
        if aim := self.aims.get(code - self.here_code):
            _, bit, earlier, stride, reach = aim
            is_new = reach == stride and not self.marks[here + stride]
            if not self.tried & bit and (is_new or self.may_go(here, aim, self.most_put_in)):
                if earlier:
                    self.leave_out(earlier, code)
                self.tried |= bit
                return here + reach
            if self.marks[here + reach] & STATUS < self.least_left_out and (
                reach == stride or self.marks[here + stride] >= ASK
            ):
                return self._try_by_the_rules(code)
        is_refused = exits.has_only_aims or (self.aims and exits.is_plain(here))
        return NOWHERE if is_refused else self._try_by_the_rules(code)

    def _try_by_the_rules(self, code: Code) -> State:
        move = self.exits.to(self.here, code)
        if not move or self.tried >> move.way & 1 or self.marks[move.end] & STATUS >= self.least_left_out:
            return NOWHERE
        if (status := self.marks[move.end] & STATUS) > self.most_put_in:
            self.most_put_in, self.repeat_line = status, self.line
            self._start_repeated = self.index if move.end == self.board.start else None
            self.habits.add(Habit.UNMARKS if self.discipline.keeps is Keeps.PATH else Habit.MARKS_LATE)
        if self.order:
            self.leave_out(self._earlier[move.way], code)
        self.tried |= 1 << move.way
        return move.end

    def leave_out(self, ways: int, instead: Code = NO_CELL) -> None:
        """Check that the search need not have gone any of those ways from here."""
        if not self.may_leave_out(self.here, ways & ~self.tried, self.least_left_out):
            self._leave_out_by_the_rules(ways, instead)
        self.tried |= ways

    def _leave_out_by_the_rules(self, ways: int, instead: Code) -> None:
        exits = self.exits
        if exits.prunes and exits.is_doomed(self.here):
            # Listing the moves of all that it prunes would use up the states that the board has room for.
            self.may_leave_out = NEVER_SURE.may_leave_out
            self.habits.add(Habit.PRUNES)
            return
        moves = exits.of(self.here)
        # A search that has seen a goal need try nothing else, so that is considered first.
        for move in (
            (goal, *(each for each in moves if each is not goal))
            if (goal := exits.to_goal(self.here))
            else moves
        ):
            status = self.marks[move.end] & STATUS
            if not (ways & ~self.tried) >> move.way & 1 or status >= self.least_left_out:
                continue
            if move.end in exits.lost or (status <= self.most_put_in and exits.is_lost(move.end)):
                self.habits.add(Habit.PRUNES)
            elif status > self.most_put_in:
                self.least_left_out = status
            elif not (exits.is_goal(move.end) and self.passes_goal(move)):
                raise self.left_out(move, instead)

    def left_out(self, move: Exit, instead: Code = NO_CELL) -> Misstep:
        cell = self.board.cell(move.end)
        if self.order and (taken := self.exits.to(self.here, instead)):
            why = tr(
                OUT_OF_EITHER_ORDER if self.discipline.keeps is Keeps.STACK else OUT_OF_ORDER,
                here=self.shown(self.here_code),
                taken=tr(taken.way.word),
                way=tr(move.way.word),
                cell=self.shown(move.code),
                order=spell_order(self.order),
                reverse=spell_order(self.order[::-1]),
            )
        else:
            why = self.why_unfinished(move)
        if self.marks[move.end] & STATUS and self.repeat_line:
            more = tr("That cell was met before, but so was the one on line {line}.", line=self.repeat_line)
        elif self.board.keys(move.end) and any(self.marks[at] & STATUS for at in self.board.states_at(cell)):
            more = tr("A cell counts as new when it is reached with other keys.")
        else:
            more = ""
        mistake = Mistake(self.line, in_turn(why, more), cell, names_order=bool(self.order and taken))
        if self.marks[move.end] & STATUS:
            self.suspect_the_start()
        return Misstep(self.index, mistake)

    def suspect_the_start(self) -> None:
        """A slip soon after the start went in again is blamed on the start, which was never marked."""
        index, steps_of_two_cells = self._start_repeated, 2 * (len(self.exits.level.ways) + 1)
        self.is_start_unmarked = index is not None and self.index - index <= steps_of_two_cells

    def refusal(self, code: Code) -> Misstep:
        """Why `try_move` refused."""
        move, slots = self.exits.to(self.here, code), {"cell": self.shown(code)}
        if self.index == 0 and not move:
            why = tr(
                "The search begins at {cell}, but the start is {start}.",
                start=self.shown(self.exits.start),
                **slots,
            )
        elif move and not self.marks[move.end] & STATUS:
            why = tr("{cell} comes too late: its turn in the order of directions has passed.", **slots)
        elif move or code == self.here_code:
            line = self.line_of(move.end if move else self.here)
            why = tr(
                "{cell} was already visited, on line {line}. Going there again could go on for ever.",
                line=line,
                **slots,
            )
        else:
            why = self.why_not_ground(code) or why_out_of_reach(
                self.board, self.calls.numbering, self.here, self.exits.codes.cell(code), self.too_far
            )
        return self.misstep(why, code)

    def why_not_ground(self, code: Code) -> str:
        wording = self.calls.wording
        if_wall = (
            NOT_VISITED if wording.names_visits else NOT_ENQUEUED if wording.names_queue else A_WALL.sentence
        )
        return why_not_ground(self.board, self.calls.numbering, self.exits.codes.cell(code), if_wall)

    def shown(self, code: Code) -> Cell:
        return self.calls.numbering.printed(self.exits.codes.cell(code))

    def misstep(self, message: str, code: Code = NO_CELL) -> Misstep:
        return Misstep(
            self.index, Mistake(self.line, message, self.exits.codes.cell(code) if code >= 0 else None)
        )

    def note_rival(self, misstep: Misstep) -> None:
        if self.rival is None or misstep.index > self.rival.index:
            self.rival = misstep
