"""A walkthrough under way: what is being watched, how far it has got, and what to say about it."""

from functools import cached_property

import numpy as np

from game.maze.board import State
from game.maze.grid import Cell, Direction, Order
from game.maze.history import History
from game.maze.referee import Mistake, Verdict
from game.maze.words import counted
from game.play.lesson.narration import Part, Remark, place, remark
from game.play.lesson.playhead import WALKING_SPEED, Playhead
from game.play.lesson.quiz import Quiz
from game.play.lesson.study import Mode, Study, Tally
from game.play.run import Run

FIRST_SLICE = 2400  # Steps: enough for the first frame to show the whole timeline of an ordinary level.
LARGEST_SETTLED_AHEAD = 1_000_000  # States. Past this, only those who reach the ending pay for its memory.


class Lesson:
    def __init__(self, run: Run, verdict: Verdict | None = None) -> None:
        """It searches from where the player stands; once they are through, from the start."""
        board = run.board
        start = board.start if run.cleared else run.state
        self.run = run
        self.study = Study(board, start, verdict.recording.order if verdict else board.level.order, verdict)
        self.mode = Mode.STACK
        self.playhead = Playhead(self.histories)
        self.quiz: Quiz | None = None
        self.work(FIRST_SLICE)

    @property
    def histories(self) -> list[History]:
        return self.study.histories(self.mode)

    @property
    def mistake(self) -> Mistake | None:
        return self.study.verdict.mistake if self.study.verdict and self.mode is not Mode.QUEUE else None

    def work(self, budget: int) -> bool:
        """Search on, and say whether there is more to do."""
        and_ending = self.playhead.at_end or self.study.board.layers.size <= LARGEST_SETTLED_AHEAD
        self.study.work(self.mode, budget, and_ending)
        return not self.playhead.is_complete or (and_ending and not self.study.is_settled)

    def switch(self, mode: Mode) -> None:
        """Watch another search, from its beginning."""
        self.mode, self.quiz = mode, None
        speed, self.playhead = self.playhead.speed, Playhead(self.histories)
        self.playhead.speed = speed
        self.work(FIRST_SLICE)

    def search_again(self, start: State, order: Order) -> None:
        quiz = self.quiz
        self.study = Study(self.study.board, start, order)
        self.switch(self.mode)
        if quiz:
            self.toggle_quiz()

    def toggle_quiz(self) -> None:
        if self.quiz:
            self.quiz = None
            self.playhead.playing = True
            return
        if self.mode is not Mode.STACK or self.playhead.at_end:
            self.switch(Mode.STACK)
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
            if self.mistake and history is self.study.stack and self.playhead.at_end
            else None
        )

    def remark(self) -> Remark:
        playhead, history = self.playhead, self.histories[0]
        moment = playhead.moment(history)
        said = remark(history, moment)
        if playhead.at_end:
            return Remark(said.part, self.study.conclusion(self.mode))
        if self.quiz and playhead.is_resting:
            question = (
                f"The top is {place(history.board, history.focus(moment.step))}. Which way next, or a pop?"
            )
            return Remark(Part.TEST, self.quiz.correction or question)
        if self.mode is Mode.BOTH:
            return Remark(Part.PUT, self._commentary())
        if playhead.playing and playhead.speed > WALKING_SPEED:
            return Remark(Part.LOOP, "The loop is going round too fast for words. Pause it to read a step.")
        return said

    def _commentary(self) -> str:
        for history, name in zip(self.histories, ("stack", "queue"), strict=True):
            if history.done and self.playhead.position >= history.steps:
                return (
                    f"The {name} has finished first, in {counted(history.steps, 'step')}. The other goes on."
                )
        return (
            "One maze, one clock. The stack dives down a single path; the queue spreads out on all of them."
        )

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
        if self.study.verdict and self.mode is Mode.STACK:
            where = f"line {self.study.verdict.lines[step - 1]:,} · step {step:,}"
        return where, f"{counted(playhead.speed, 'step')}/s{'' if playhead.playing else ' · paused'}"

    def tallies(self) -> list[Tally]:
        """Both searches as they stand, and the player's own route if there is one."""
        if self.mode is Mode.BOTH:
            rows = [self.study.tally(each, self.playhead.moment(each).step) for each in self.histories]
        else:
            rows = self.study.final_tallies()
        return [*rows, self._own_tally] if self.run.started else rows

    @cached_property
    def _own_tally(self) -> Tally:
        visited = len(np.unique(np.frombuffer(self.run.walked, np.int32)))
        return Tally("You" if self.run.cleared else "You so far", visited, None, self.run.moves)
