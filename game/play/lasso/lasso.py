"""The thread of a lasso level, and all that it does in a run."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import CHASER
from game.play.events import Event, Happening
from game.play.gems import Gems
from game.play.glide import UNIT, Spot, nearest_cell
from game.play.hazards import HIT_RANGE
from game.play.lasso.loop import held_by
from game.play.lasso.minotaur import Minotaur
from game.play.lasso.train import DAZED_TICKS, Manner, Train

BEAT_TICKS = 16  # Of stillness, before the catches are counted off.
COUNTING_TICKS = 72  # The most that counting takes.
CATCH_TICKS = 5
ALARM_RANGE = UNIT * 3 // 2
SLOW_TICKS, SLOW_REST = 18, 100


class Gear(NamedTuple):
    """What the arcade's boons change."""

    cells_a_gem: int = 1
    shields: int = 0  # Touches that are forgiven.
    manner: Manner = Manner()


@dataclass
class Snap:
    """A loop that is pulling tight. Nothing else moves until it is `done`."""

    loop: list[Cell]
    depth: int  # How many cells of thread are left under it.
    caught: list[Spot]
    gems: list[Cell]
    minotaur: Spot | None
    age: int = 0
    counted: int = 0

    @property
    def length(self) -> int:
        """In ticks. An empty loop stops nothing."""
        has_prize = bool(self.caught or self.minotaur)
        return has_prize * (2 * BEAT_TICKS + min(CATCH_TICKS * len(self.caught), COUNTING_TICKS))

    @property
    def done(self) -> bool:
        return self.age >= self.length


class Lasso:
    def __init__(self, level: Level, gems: Gems, gear: Gear | None = None) -> None:
        assert level.lasso
        self.gear = gear or Gear()
        self._base, self._gems, self.shields = level.lasso, gems, self.gear.shields
        self.thread = [level.start]  # From its tail.
        self.train = Train(level.start, level.find(CHASER), self.gear.manner)
        self.minotaur: Minotaur | None = None
        self.snap: Snap | None = None  # The latest.
        self.has_touched = False
        self._alarm = 0

    @property
    def length(self) -> int:
        """The longest loop that it can close."""
        return self._base + self.gear.cells_a_gem * (self._gems.total - len(self._gems))

    @property
    def is_still(self) -> bool:
        return self.snap is not None and not self.snap.done

    @property
    def is_slow(self) -> bool:
        """Something is about to touch the player, who is given a moment."""
        return self._alarm > SLOW_REST and not self.is_still

    def enter(self, cell: Cell, has_jumped: bool = False) -> list[Event]:
        """The player has reached the middle of the cell."""
        events = [Event(Happening.WAKE, bed) for bed in self.train.pass_by(cell)]
        # The robot lays no thread as it leads the player, and a thread with a gap could not make a loop.
        if has_jumped or math.dist(cell, self.thread[-1]) != 1:
            self.thread = [cell]
        elif self.thread[-2:-1] == [cell]:
            self.thread.pop()
        elif cell in self.thread:
            self._close(self.thread.index(cell))
            events.append(Event(Happening.SNAP, cell))
        else:
            self.thread = [*self.thread, cell][-self.length :]
        return events

    def _close(self, index: int) -> None:
        loop, self.thread = self.thread[index:], self.thread[: index + 1]
        held = held_by(loop)
        gems = sorted(cell for cell in held if self._gems.take(cell, 0))
        self._gems.keep_for_good()
        self.snap = Snap(loop, len(self.thread), self.train.catch(held, len(loop)), gems, None)
        if (minotaur := self.minotaur) and nearest_cell(minotaur.spot) in held:
            self.snap.minotaur, minotaur.loops_left = minotaur.spot, minotaur.loops_left - 1
            minotaur.go_home(loop[0])
            self.minotaur = minotaur if minotaur.loops_left else None

    def count_off(self) -> list[Event]:
        """A tick of the stillness."""
        snap = self.snap
        assert snap
        snap.age += 1
        counting = max(1, snap.length - 2 * BEAT_TICKS)
        due = min(len(snap.caught), -(-max(0, snap.age - BEAT_TICKS) * len(snap.caught) // counting))
        events = [Event(Happening.CATCH, nearest_cell(spot)) for spot in snap.caught[snap.counted : due]]
        snap.counted = due
        if snap.minotaur and snap.age == BEAT_TICKS:
            events.append(Event(Happening.HIT, nearest_cell(snap.minotaur)))
        return events

    def tick(self, player: Spot, past_the_cell: int) -> list[Event]:
        here, events = nearest_cell(player), []
        if self.is_still:
            return []
        self.train.tick(past_the_cell)
        if self.minotaur and self.minotaur.tick(here):
            events.append(Event(Happening.ROAR, self.minotaur.cell))
        gaps = self.train.gap(player), self.minotaur.gap(player) if self.minotaur else None
        gap = min((each for each in gaps if each is not None), default=ALARM_RANGE**2)
        self._alarm = max(0, self._alarm - 1)
        if gap < HIT_RANGE**2 and self.shields:
            self.shields, self.train.dazed = self.shields - 1, 2 * DAZED_TICKS
            self._send_minotaur_home(here)
            events.append(Event(Happening.SHIELDED, here))
        elif gap < HIT_RANGE**2:
            self.has_touched = True
        elif gap < ALARM_RANGE**2 and not self._alarm:
            self._alarm = SLOW_TICKS + SLOW_REST
            events.append(Event(Happening.DANGER, here))
        return events

    def scatter(self, player: Cell) -> None:
        """After a lost life: the train is gone, and so is the thread that it followed."""
        self.train.followers, self.thread, self.has_touched, self._alarm = [], self.thread[-1:], False, 0
        self._send_minotaur_home(player)

    def _send_minotaur_home(self, player: Cell) -> None:
        if self.minotaur:
            self.minotaur.go_home(player)
