"""One arcade run, a tick at a time: the same seed and the same inputs always give the same run."""

from enum import Enum, auto
from typing import NamedTuple

from game.maze.grid import Cell
from game.play.arcade import curve
from game.play.arcade.mazes import Building
from game.play.arcade.score import NUDGE_COST, Score
from game.play.events import Event, Happening
from game.play.run import TICKS_PER_SECOND, Run

LIVES = 3
FIRST_CLOCK = 15 * TICKS_PER_SECOND  # On top of the first maze's allowance.
FULL_CLOCK = 60 * TICKS_PER_SECOND  # Or the maze's allowance, if that is more.
LOW_CLOCK = 10 * TICKS_PER_SECOND
FRESH_LIFE = 1.2  # A new life has at least this multiple of a brisk player's time for the maze, and
FRESH_SPARE = 6 * TICKS_PER_SECOND
READY_TICKS = 3 * TICKS_PER_SECOND  # To look at a new maze before the clock runs.
PAUSE_TICKS = 54  # After a goal or a lost life.


class Topic(Enum):
    GEM = auto()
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
    """`news` gathers what has happened to the score, the clock and the lives, for whoever shows it."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.lives = LIVES
        self.clock = FIRST_CLOCK
        self.score = Score()
        self.ticks = 0  # Of play, from the first move.
        self.is_over = False
        self.news: list[News] = []
        self._next = Building(seed, 1)
        self._begin_maze()

    def _begin_maze(self) -> None:
        self.maze = self._next.finish()
        self._next = Building(self.seed, self.maze.number + 1)
        self.run = Run(self.maze.level, self.maze.board)
        self.is_helped = False  # The robot has shown the way through this maze.
        self._keys = 0  # Those found in this maze, even if since given up.
        self._pause, self.ready_ticks = 0, READY_TICKS
        self._tell(Topic.NEW_MAZE, ticks=self._wind(self.maze.allowance))

    @property
    def full_clock(self) -> int:
        return max(FULL_CLOCK, self.maze.allowance, self.fresh_clock)

    @property
    def fresh_clock(self) -> int:
        return round(FRESH_LIFE * self.maze.brisk_ticks) + FRESH_SPARE

    @property
    def is_paused(self) -> bool:
        return self._pause > 0

    def back_to_start(self) -> None:
        """Gems that were taken stay taken."""
        before, self.run = self.run, Run(self.maze.level, self.maze.board)
        self.run.gems, self.run.sight, self.run.assisted = before.gems, before.sight, before.assisted
        self.ready_ticks = READY_TICKS

    def pay_for_walkthrough(self) -> None:
        """Once for each maze, whose goal is then worth nothing."""
        if not self.is_helped:
            self.is_helped = True
            self._tell(Topic.PAID, points=-self.score.pay(self.score.help_cost))

    def pay_for_nudge(self) -> None:
        self._tell(Topic.PAID, points=-self.score.pay(NUDGE_COST))

    def tick(self) -> list[Event]:
        if self.is_over:
            return []
        self._next.advance()
        if self._pause:
            self._pause -= 1
            if not self._pause:
                self._resume()
            return []
        was_led = self.run.following
        events = self.run.tick()
        if self.run.started:
            self.ready_ticks = 0
        if self.ticks or self.run.started:
            self.ticks += 1
            self._count(events, was_led)
        return events

    def _count(self, events: list[Event], was_led: bool) -> None:
        if self.ready_ticks:
            self.ready_ticks -= 1
            return
        self.clock = max(0, self.clock - 1)
        self.score.tick()
        self.run.gems.keep_for_good()  # Or undo would sell a gem twice.
        for event in events:
            if event.kind is Happening.GEM and not was_led:
                ticks = self._wind(curve.gem_ticks(self.maze.number))
                self._tell(Topic.GEM, self.score.take_gem(), ticks)
        if (keys := self.run.board.keys(self.run.shown)) & ~self._keys:
            self._keys |= keys
            self.score.keep_combo()
        if self.run.cleared:
            self._tell(
                Topic.CLEARED, 0 if self.is_helped else self.score.clear_maze(self.maze.number, self.clock)
            )
            self._pause = PAUSE_TICKS
        elif self.run.caught or self.clock <= 0:
            self._lose_life()
        elif self.clock <= LOW_CLOCK and self.clock % TICKS_PER_SECOND == 0:
            self._tell(Topic.LOW_CLOCK)

    def _lose_life(self) -> None:
        """Whoever ran out of time carries on from where they stand."""
        self.lives -= 1
        self.score.break_combo()
        self._tell(Topic.CAUGHT if self.run.caught else Topic.TIME_UP)
        if self.lives:
            self.clock = max(self.clock, self.fresh_clock)
        if self.run.caught or not self.lives:
            self._pause = PAUSE_TICKS

    def _resume(self) -> None:
        if self.run.cleared:
            self._begin_maze()
        elif not self.lives:
            self.is_over = True
        else:
            self.back_to_start()

    def _wind(self, ticks: int) -> int:
        """Returns how much of it the clock had room for."""
        added = max(0, min(ticks, self.full_clock - self.clock))
        self.clock += added
        return added

    def _tell(self, topic: Topic, points: int = 0, ticks: int = 0) -> None:
        self.news.append(News(topic, self.run.board.cell(self.run.state), points, ticks))
