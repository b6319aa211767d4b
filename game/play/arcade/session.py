"""One arcade run, a tick at a time: the same seed and the same inputs always give the same run."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.maze.grid import Cell
from game.play.arcade import curve, mazes
from game.play.arcade.boons import Boon, Boons
from game.play.arcade.score import CATCH_POINTS, GEM_POINTS, MAZE_POINTS, MINOTAUR_POINTS, NUDGE_COST, Score
from game.play.events import Event, Happening
from game.play.lasso.lasso import Lasso
from game.play.lasso.minotaur import LOOPS_TO_BEAT, Minotaur
from game.play.run import TICKS_PER_SECOND, Run

LIVES = 3
FIRST_CLOCK = 16 * TICKS_PER_SECOND  # On top of what the first maze adds.
FULL_CLOCK = 60 * TICKS_PER_SECOND
LOW_CLOCK = 10 * TICKS_PER_SECOND
FRESH_CLOCK = 12 * TICKS_PER_SECOND  # The least that a new life has. Any maze can be crossed in it.
READY_TICKS = 3 * TICKS_PER_SECOND  # To look at a new maze before the clock runs.
PAUSE_TICKS = 54  # After a goal or a lost life.


class Topic(Enum):
    GEM = auto()
    CATCH = auto()
    LOOP = auto()  # All its catches are counted.
    MINOTAUR = auto()
    CLEARED = auto()
    NEW_MAZE = auto()
    PAID = auto()
    CAUGHT = auto()
    TIME_UP = auto()
    LOW_CLOCK = auto()  # Once a second.


class News(NamedTuple):
    topic: Topic
    cell: Cell
    points: int = 0
    ticks: int = 0


class Session:
    """`news` gathers what has happened to the score, the clock and the lives, for whoever shows it.

    The lesson comes before the run and leaves no trace in it, so a seed gives the same run with or without.
    """

    def __init__(self, seed: int, with_lesson: bool = False) -> None:
        self.seed = seed
        self.lives = LIVES
        self.clock = FIRST_CLOCK
        self.score, self.boons = Score(), Boons()
        self.ticks = 0  # Of play, from the first move.
        self.is_over = False
        self.offer: list[Boon] = []  # While there is one, the run waits for `choose`.
        self.news: list[News] = []
        self._begin_maze(0 if with_lesson else 1)

    def _begin_maze(self, number: int) -> None:
        self.maze = mazes.build(self.seed, number, self.boons.thread) if number else mazes.lesson()
        self.run = Run(self.maze.level, gear=self.boons.gear(number))
        self.is_helped = False  # The robot has shown the way through this maze.
        self._chance = Random(f"{self.seed} sleepers {number}")
        self._caught_before, self._loop_points = self.score.caught, 0
        self._pause, self.ready_ticks = 0, READY_TICKS
        if number:
            self.lasso.minotaur = Minotaur(self.maze.level, self.maze.lairs) if self.maze.lairs else None
            self._refill()
            added = min(curve.added_ticks(number) * self.boons.time // 10, FULL_CLOCK - self.clock)
            self.clock += added
            self._tell(Topic.NEW_MAZE, ticks=added)

    @property
    def lasso(self) -> Lasso:
        assert self.run.lasso
        return self.run.lasso

    @property
    def is_lesson(self) -> bool:
        return self.maze.number == 0

    @property
    def is_paused(self) -> bool:
        return self._pause > 0 or bool(self.offer)

    def choose(self, boon: Boon) -> None:
        self.boons[boon] += 1
        self.lives += boon is Boon.LIFE
        self.offer = []
        self._begin_maze(self.maze.number + 1)

    def pay_for_walkthrough(self) -> None:
        """Once for each maze, whose goal is then worth nothing."""
        if not self.is_helped:
            self.is_helped = True
            self._tell(Topic.PAID, points=-self.score.pay(self.score.help_cost))

    def pay_for_nudge(self) -> None:
        self._tell(Topic.PAID, points=-self.score.pay(NUDGE_COST))

    def tick(self) -> list[Event]:
        if self.is_over or self.offer:
            return []
        if self._pause:
            self._pause -= 1
            if not self._pause:
                self._resume()
            return []
        was_led, was_still = self.run.following, self.lasso.is_still
        events = self.run.tick()
        self.run.gems.keep_for_good()  # Or undo would sell a gem twice.
        if not was_led:
            self._reward(events, has_counted=was_still and not self.lasso.is_still)
        if self.run.started:
            self.ready_ticks = 0
        if not self.is_lesson and (self.ticks or self.run.started):
            self.ticks += 1
            self._run_clock(is_stopped=was_still)
        self._judge()
        return events

    def _reward(self, events: list[Event], has_counted: bool) -> None:
        score, snap = self.score, self.lasso.snap
        catches = [event for event in events if event.kind is Happening.CATCH]
        for event in events:
            if event.kind is Happening.GEM:
                self._tell(Topic.GEM, score.earn(GEM_POINTS))
            elif snap and event.kind is Happening.SNAP:
                self._loop_points = score.earn(GEM_POINTS * len(snap.gems))
            elif event.kind is Happening.HIT:
                self._hit_minotaur(event.cell)
        for number, event in enumerate(catches, (snap.counted if snap else 0) - len(catches) + 1):
            earned = score.earn(CATCH_POINTS * number * self.boons.bounty // 5)
            self._loop_points += earned
            self.news.append(News(Topic.CATCH, event.cell, earned))
        if snap and has_counted:
            score.end_loop(len(snap.caught))
            self._tell(Topic.LOOP, self._loop_points)
            self._refill()

    def _hit_minotaur(self, cell: Cell) -> None:
        minotaur = self.lasso.minotaur
        loops = LOOPS_TO_BEAT - (minotaur.loops_left if minotaur else 0)
        self.lives += minotaur is None
        self.news.append(News(Topic.MINOTAUR, cell, self.score.earn(MINOTAUR_POINTS * loops)))

    def _refill(self) -> None:
        """New sleepers lie down, so that there is always a reason to go round once more."""
        train = self.lasso.train
        wanted = (
            curve.sleepers(self.maze.number)
            + self.boons.sleepers
            - len(train.sleepers)
            - len(train.followers)
        )
        empty = [street for street in self.maze.streets if train.sleepers.keys().isdisjoint(street)]
        train.sleepers |= dict.fromkeys(
            mazes.beds(empty, max(0, wanted), self.lasso.thread[-1], self._chance)
        )

    def _run_clock(self, is_stopped: bool) -> None:
        if self.ready_ticks:
            self.ready_ticks -= 1
        elif not is_stopped:
            self.clock = max(0, self.clock - 1)
            if 0 < self.clock <= LOW_CLOCK and self.clock % TICKS_PER_SECOND == 0:
                self._tell(Topic.LOW_CLOCK)

    def _judge(self) -> None:
        if self.run.cleared:
            if self.score.caught == self._caught_before:
                self.score.cool()
            self._tell(
                Topic.CLEARED, 0 if self.is_helped else self.score.earn(MAZE_POINTS * self.maze.number)
            )
            self._pause = PAUSE_TICKS
        elif self.run.caught or self.clock <= 0:
            self._lose_life()

    def _lose_life(self) -> None:
        """The player carries on from where they stand."""
        self.lives -= not self.is_lesson
        self.score.break_combo()
        self._tell(Topic.CAUGHT if self.run.caught else Topic.TIME_UP)
        if self.lives:
            self.clock = max(self.clock, FRESH_CLOCK)
        if self.run.caught or not self.lives:
            self._pause = PAUSE_TICKS

    def _resume(self) -> None:
        if self.is_lesson:
            self.score = Score()
            self._begin_maze(int(self.run.cleared))
        elif self.run.cleared:
            self.offer = self.boons.offer(self.seed, self.maze.number)
        elif not self.lives:
            self.is_over = True
        else:
            self.run.revive()
            self._refill()

    def _tell(self, topic: Topic, points: int = 0, ticks: int = 0) -> None:
        self.news.append(News(topic, self.run.board.cell(self.run.state), points, ticks))
