"""A walkthrough under way: what is being watched, how far it has got, and what to say about it."""

from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from game.maze.grid import Cell, Direction, Order
from game.maze.history.base import History
from game.maze.history.walks import AllPathsHistory, StackHistory
from game.maze.moves import State
from game.maze.words import in_turn, tr, trn
from game.play.lesson.code import Part
from game.play.lesson.conclusions import conclusion
from game.play.lesson.jobs import Unbegun
from game.play.lesson.methods import Method, Pane, Tone
from game.play.lesson.narration import Remark, place
from game.play.lesson.playhead import SLOW_SPEED, USUAL_SPEED, WALKING_SPEED, Playhead
from game.play.lesson.programs import tabs_for
from game.play.lesson.quiz import Quiz
from game.play.lesson.stops import LessonStop
from game.play.lesson.study import Study, Tally
from game.play.rescue import Rescue
from game.play.run import Run

if TYPE_CHECKING:  # All that is about a student's trace is imported only when there is one.
    from game.maze.referee import Mistake, Verdict

FIRST_SLICE = 2400  # Steps: enough for the first frame to show the whole timeline of an ordinary level.
FIRST_SLICE_IF_HUGE = 200  # Beginning the search has already taken much of the frame.
LARGEST_SETTLED_AHEAD = 1_000_000  # Cells. Past this, only those who reach the ending pay for its memory.
LARGEST_QUICKLY_BEGUN = 2_000_000  # States.
LONGEST_SHOWN_TOTAL = 100_000


class Lesson:
    def __init__(self, run: Run, verdict: "Verdict | None" = None, is_compiled: bool = False) -> None:
        """It searches from where the player stands; once they are through, from the start."""
        board = run.board
        start = board.start if run.cleared else run.state
        self.run = run
        self.study = Study(
            board, start, verdict.recording.order if verdict else board.level.order, verdict, is_compiled
        )
        self.panes = [self.study.robot]  # One, or two side by side.
        self.playhead = Playhead(self.histories)
        self.quiz: Quiz | None = None
        self.starts_paused = False
        self.tab: Method | None = None  # The code that was last asked for.
        self.reeled_in = 0  # The player's moves that it took back, to get to a place that can win.
        self._rescue = (
            Rescue(board, run.trail) if run.level.is_puzzle and not (run.cleared or verdict) else None
        )
        self._work_first_slice()

    @property
    def histories(self) -> list[History]:
        return [pane.history for pane in self.panes]

    @property
    def methods(self) -> list[Method]:
        return [pane.method for pane in self.panes]

    @property
    def tabs(self) -> list[Method]:
        return tabs_for(self.methods[0], self.study.board.level)

    @property
    def lead(self) -> Pane:
        """The first pane, in the words of the chosen tab."""
        return Pane(self.tab, self.histories[0]) if self.tab and self.tab in self.tabs else self.panes[0]

    @property
    def is_side_by_side(self) -> bool:
        return len(self.panes) > 1

    @property
    def shows_robot_alone(self) -> bool:
        return self.panes == [self.study.robot]

    @property
    def has_dead_ends(self) -> bool:
        """Whether the first pane backs out of dead ends."""
        verdict = self.study.verdict
        is_answer = verdict is not None and verdict.convention.is_answer and self.panes[0] is self.study.robot
        return isinstance(self.histories[0], StackHistory) and not is_answer

    @property
    def finds_every_path(self) -> bool:
        """Whether the first pane carries on after it has reached the goal."""
        verdict = self.study.verdict
        if verdict and self.panes[0] is self.study.robot:
            from game.maze.referee.conventions import Habit

            return Habit.FINDS_ALL in verdict.convention.habits
        return isinstance(self.histories[0], AllPathsHistory)

    @property
    def next_in_turn(self) -> list[Method]:
        """Each search for one path alone, and then the first two side by side."""
        methods = self.study.methods
        views = [*([method] for method in methods[:-1]), methods[:2]]
        return views[(views.index(self.methods) + 1) % len(views) if self.methods in views else 0]

    @property
    def mistake(self) -> "Mistake | None":
        return self.study.verdict.mistake if self.study.verdict and self.study.robot in self.panes else None

    def at(self, position: float) -> "Lesson":
        """The same lesson at another moment, only to be read."""
        other = copy(self)
        other.playhead = copy(self.playhead)
        other.playhead.position = position
        return other

    def work(self, budget: int) -> bool:
        """Search on, and say whether there may be more to do."""
        if self.study.is_hopeless and self._rescue and not self._rescue.done:
            self._rescue.advance(budget)
            if self._rescue.done and self._rescue.depth:
                self.reeled_in = len(self.run.trail) - self._rescue.depth
                self.run.rewind_to(self._rescue.depth)
                self.search_again(self.run.state, self.study.order)
            return True
        return self.study.work(self.panes, budget, self._wants_ending)

    def _work_first_slice(self) -> None:
        self.work(FIRST_SLICE_IF_HUGE if self._is_huge else FIRST_SLICE)

    @property
    def _is_huge(self) -> bool:
        """A puzzle's states are numbered only as they are met, so its search is quickly begun."""
        board = self.study.board
        return board.size > LARGEST_QUICKLY_BEGUN and not board.level.is_puzzle

    @property
    def _wants_ending(self) -> bool:
        is_ending = self.playhead.at_end or self.playhead.is_rushing
        return is_ending or self.study.board.level.tiles.size <= LARGEST_SETTLED_AHEAD

    @property
    def is_next_slice_long(self) -> bool:
        """It begins a search of a huge maze."""
        if not self._is_huge:
            return False
        return any(isinstance(job, Unbegun) for job in self.study.next_jobs(self.panes, self._wants_ending))

    def watch(self, methods: list[Method]) -> None:
        """From their beginning."""
        self.panes, self.quiz = self.study.watch(methods), None
        speed, self.playhead = self.playhead.speed, Playhead(self.histories)
        self.playhead.speed, self.playhead.playing = speed, not self.starts_paused
        self._work_first_slice()

    def slow_down(self, is_slow: bool = True) -> None:
        """For a class or a question: each search waits to be stepped, and shows each way that it tries."""
        self.starts_paused = is_slow
        self.playhead.speed = SLOW_SPEED if is_slow else USUAL_SPEED
        if is_slow:
            self.playhead.pause()

    def open_at(self, stop: LessonStop) -> None:
        named = {method.name: method for method in self.study.methods}
        self.watch([named[name] for name in stop.searches])
        self.tab = stop.tab
        if stop.searches != ("stack",):  # These are asked about as wholes.
            self.playhead.speed = USUAL_SPEED
        if stop.predicts:
            self.toggle_quiz()

    def search_again(self, start: State, order: Order) -> None:
        quiz = self.quiz
        self.study = Study(self.study.board, start, order)
        self.watch(self.methods)
        if quiz:
            self.toggle_quiz()

    def toggle_quiz(self) -> None:
        if self.quiz:
            self.quiz = None
            self.playhead.playing = not self.starts_paused
            return
        if not self.shows_robot_alone or self.playhead.at_end:
            self.watch([self.study.robot.method])
        self.playhead.pause()
        self.quiz = Quiz()

    def call(self, way: Direction | None) -> bool | None:
        """Predict the next step. None if there is none to predict."""
        step = self.playhead.heading
        if self.quiz is None or step >= self.playhead.last:
            return None
        is_right = self.quiz.call(self.study.stack, step, way)
        self.playhead.step(is_right)
        return is_right

    def mistake_in(self, history: History) -> "Mistake | None":
        return self.mistake if history is self.study.robot.history else None

    def blamed_cell(self, history: History) -> Cell | None:
        mistake = self.mistake_in(history)
        return mistake.cell if mistake and self.playhead.at_end else None

    def remark(self) -> Remark:
        playhead, history = self.playhead, self.histories[0]
        moment = playhead.moment(history)
        if playhead.at_end:
            return Remark(self.lead.remark(moment).part, conclusion(self.study, self.panes[0]))
        if self.quiz and playhead.is_resting:
            top = place(history.board, history.focus(moment.step))
            return Remark(
                Part.TEST,
                self.quiz.correction or tr("The top is {cell}. Which way next, or a pop?", cell=top),
            )
        if self.is_side_by_side:
            return Remark(Part.PUT, self._commentary())
        if playhead.playing and playhead.speed > WALKING_SPEED:
            return Remark(
                Part.LOOP, tr("The loop is going round too fast for words. Pause it to read a step.")
            )
        return self.lead.remark(moment)

    def _commentary(self) -> str:
        for method, history in self.panes:
            if history.done and self.playhead.position >= history.steps:
                return trn(
                    "{search} has finished first, in {n:,} step. The other goes on.",
                    "{search} has finished first, in {n:,} steps. The other goes on.",
                    history.steps,
                    search=tr(method.title),
                )
        return in_turn(tr("One maze, one clock."), *(tr(method.habit) for method in self.methods))

    def status(self) -> tuple[str, str]:
        """Two short lines: the step, and the pace."""
        playhead = self.playhead
        step = max(playhead.moment(history).step for history in self.histories)
        if self.study.verdict and self.shows_robot_alone:
            line = self.study.verdict.recording.lines[step - 1]
            where = tr("line {line:,} · step {step:,}", line=line, step=step)
        elif self.quiz or not playhead.is_complete or playhead.last >= LONGEST_SHOWN_TOTAL:
            where = tr("step {step:,}", step=step)
        else:
            where = tr("step {step:,} of {total:,}", step=step, total=playhead.last)
        if playhead.is_waiting:
            return where, tr("searching…")
        if self.quiz:
            return where, tr("your call")
        if playhead.playing:
            return where, trn("{n:,} step/s", "{n:,} steps/s", playhead.speed)
        return where, trn("{n:,} step/s · paused", "{n:,} steps/s · paused", playhead.speed)

    def tallies(self) -> list[Tally]:
        """The searches as they stand, and the player's own route if there is one."""
        if self.is_side_by_side:
            rows = [self.study.tally(pane, self.playhead.moment(pane.history).step) for pane in self.panes]
        else:
            rows = self.study.final_tallies()
        return [*rows, self._own_tally] if self.run.started else rows

    @cached_property
    def _own_tally(self) -> Tally:
        visited = len(np.unique(np.frombuffer(self.run.walked, np.int32)))
        return Tally(
            tr("You") if self.run.cleared else tr("You so far"), Tone.PLAIN, visited, None, self.run.moves
        )
