"""A walkthrough under way: what is being watched, how far it has got, and what to say about it."""

from functools import cached_property

import numpy as np

from game.maze.grid import Cell, Direction, Order
from game.maze.history.base import History
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.maze.referee import Mistake, Verdict
from game.maze.words import counted
from game.play.lesson.code import Part
from game.play.lesson.methods import Method, Tone
from game.play.lesson.narration import Remark, place
from game.play.lesson.playhead import WALKING_SPEED, Playhead
from game.play.lesson.quiz import Quiz
from game.play.lesson.study import Study, Tally
from game.play.rescue import Rescue
from game.play.run import Run

FIRST_SLICE = 2400  # Steps: enough for the first frame to show the whole timeline of an ordinary level.
LARGEST_SETTLED_AHEAD = 1_000_000  # Cells. Past this, only those who reach the ending pay for its memory.


class Lesson:
    def __init__(self, run: Run, verdict: Verdict | None = None, is_compiled: bool = False) -> None:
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
        self.reeled_in = 0  # The player's moves that it took back, to get to a place that can win.
        self._rescue = (
            Rescue(board, run.trail) if run.level.is_puzzle and not (run.cleared or verdict) else None
        )
        self.work(FIRST_SLICE)

    @property
    def histories(self) -> list[History]:
        return [pane.history for pane in self.panes]

    @property
    def methods(self) -> list[Method]:
        return [pane.method for pane in self.panes]

    @property
    def is_side_by_side(self) -> bool:
        return len(self.panes) > 1

    @property
    def shows_robot_alone(self) -> bool:
        return self.panes == [self.study.robot]

    @property
    def has_dead_ends(self) -> bool:
        """Whether the robot is in view, and backs out of dead ends."""
        verdict, robot = self.study.verdict, self.study.robot
        is_answer = verdict is not None and verdict.convention.is_answer
        return robot in self.panes and isinstance(robot.history, StackHistory) and not is_answer

    @property
    def next_in_turn(self) -> list[Method]:
        """Each search alone, and then the first two side by side."""
        methods = self.study.methods
        views = [*([method] for method in methods), methods[:2]]
        return views[0] if self.is_side_by_side else views[views.index(self.methods) + 1]

    @property
    def mistake(self) -> Mistake | None:
        return self.study.verdict.mistake if self.study.verdict and self.study.robot in self.panes else None

    def work(self, budget: int) -> bool:
        """Search on, and say whether there may be more to do."""
        if self.study.is_hopeless and self._rescue and not self._rescue.done:
            self._rescue.advance(budget)
            if self._rescue.done and self._rescue.depth:
                self.reeled_in = len(self.run.trail) - self._rescue.depth
                self.run.rewind_to(self._rescue.depth)
                self.search_again(self.run.state, self.study.order)
            return True
        and_ending = self.playhead.at_end or self.study.board.level.tiles.size <= LARGEST_SETTLED_AHEAD
        return self.study.work(self.panes, budget, and_ending)

    def watch(self, methods: list[Method]) -> None:
        """From their beginning."""
        self.panes, self.quiz = list(map(self.study.pane, methods)), None
        speed, self.playhead = self.playhead.speed, Playhead(self.histories)
        self.playhead.speed = speed
        self.work(FIRST_SLICE)

    def search_again(self, start: State, order: Order) -> None:
        quiz = self.quiz
        self.study = Study(self.study.board, start, order)
        self.watch(self.methods)
        if quiz:
            self.toggle_quiz()

    def toggle_quiz(self) -> None:
        if self.quiz:
            self.quiz = None
            self.playhead.playing = True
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

    def blamed_cell(self, history: History) -> Cell | None:
        return (
            self.mistake.cell
            if self.mistake and history is self.study.robot.history and self.playhead.at_end
            else None
        )

    def remark(self) -> Remark:
        playhead, history = self.playhead, self.histories[0]
        moment = playhead.moment(history)
        said = self.panes[0].remark(moment)
        if playhead.at_end:
            return Remark(said.part, self.study.conclusion(self.panes[0]))
        if self.quiz and playhead.is_resting:
            question = (
                f"The top is {place(history.board, history.focus(moment.step))}. Which way next, or a pop?"
            )
            return Remark(Part.TEST, self.quiz.correction or question)
        if self.is_side_by_side:
            return Remark(Part.PUT, self._commentary())
        if playhead.playing and playhead.speed > WALKING_SPEED:
            return Remark(Part.LOOP, "The loop is going round too fast for words. Pause it to read a step.")
        return said

    def _commentary(self) -> str:
        for method, history in self.panes:
            if history.done and self.playhead.position >= history.steps:
                return (
                    f"{method.title} has finished first, in {counted(history.steps, 'step')}. "
                    "The other goes on."
                )
        return " ".join(["One maze, one clock.", *(method.habit for method in self.methods)])

    def status(self) -> tuple[str, str]:
        """Two short lines: the step, and the pace."""
        playhead = self.playhead
        step = max(playhead.moment(history).step for history in self.histories)
        total = "" if self.quiz or not playhead.is_complete else f" of {playhead.last:,}"
        where = f"step {step:,}{total if playhead.last < 100_000 else ''}"
        if playhead.is_waiting:
            return where, "searching…"
        if self.quiz:
            return where, "your call"
        if self.study.verdict and self.shows_robot_alone:
            where = f"line {self.study.verdict.recording.lines[step - 1]:,} · step {step:,}"
        return where, f"{counted(playhead.speed, 'step')}/s{'' if playhead.playing else ' · paused'}"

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
        return Tally("You" if self.run.cleared else "You so far", Tone.PLAIN, visited, None, self.run.moves)
