"""The walkthrough's clock: a place in a trace that plays, steps and seeks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.maze.grid import Direction
from game.maze.history.base import History
from game.maze.history.walks import StackHistory
from game.maze.moves import MoveEvent
from game.play.lesson.frames import is_dead_end, is_pruning, link_of, refusals

SPEEDS = (1, 2, 4, 8, 16, 32, 64, 250, 1000, 4000, 16_000, 64_000, 250_000, 1_000_000, 4_000_000, 16_000_000)
USUAL_SPEED = 8
SLOW_SPEED = 2  # Up to this, the robot is seen to try each way.
WALKING_SPEED = 64  # Past this, steps are too quick to have a rhythm.
STEPPING_SPEED = 6
CATCHING_UP = 7  # Steps a second, for each step that the playhead is behind.
REFUSAL_SHARE = 0.22  # Of a slow step.
DEAD_END_BEATS = 3.5
PRUNING_BEATS = 7
PORTAL_BEATS = 3
SLIDE_BEATS = 0.4  # For each cell.


@dataclass(frozen=True)
class Moment:
    """The robot is either walking the last part of `step`, or trying ways before the next."""

    step: int
    travel: float = 1.0
    refused: tuple[Direction, ...] = ()
    lean: float = 0.0  # How far through trying the last of those it is.


class Playhead:
    """`position` counts steps. The first half of each is spent trying ways, and the second walking."""

    def __init__(self, histories: Sequence[History]) -> None:
        self.histories = histories
        self.position = 1.0
        self.speed = USUAL_SPEED
        self.playing = True
        self._target = 1.0  # Where it is heading while paused; infinite for the end of an unfinished search.

    @property
    def last(self) -> int:
        """The furthest step that can be shown so far."""
        unfinished = [history.steps for history in self.histories if not history.done]
        return min(unfinished) if unfinished else max(history.steps for history in self.histories)

    @property
    def is_complete(self) -> bool:
        return all(history.done for history in self.histories)

    @property
    def at_end(self) -> bool:
        return self.is_complete and self.position >= self.last

    @property
    def is_resting(self) -> bool:
        return self.at_end if self.playing else self.position == self._target

    @property
    def is_waiting(self) -> bool:
        """It has caught up with a search that is still running."""
        return not self.is_complete and not self.is_resting and self.position >= self.last

    @property
    def is_rushing(self) -> bool:
        """It was sent to the end, and keeps up with the search until there is one."""
        return self._target == math.inf and not self.playing

    @property
    def heading(self) -> int:
        return math.ceil(self.position if self.playing else min(self._target, self.last))

    def play(self) -> None:
        if self.at_end:
            self.position = 1
        self.playing = True

    def pause(self) -> None:
        self.glide_to(self.heading)

    def step(self, by: int) -> None:
        self.glide_to(self.heading + by)

    def glide_to(self, step: float) -> None:
        self.playing = False
        self._target = step if step == math.inf else min(max(step, 1), self.last)

    def seek(self, step: float) -> None:
        self.glide_to(step)
        self.position = min(self._target, self.last)

    def next_dead_end(self, history: StackHistory) -> None:
        passed = history.dead_ends_by(self.heading)
        ahead = history.dead_ends[passed : passed + 1]
        self.glide_to(int(ahead[0]) if len(ahead) else self.last)

    def change_speed(self, by: int) -> None:
        """The top speed is the first that would cross the whole maze in a second."""
        most = max(WALKING_SPEED, self.histories[0].board.level.tiles.size, self.last)
        speeds = SPEEDS[: 1 + sum(speed < most for speed in SPEEDS)]
        self.speed = speeds[min(max(SPEEDS.index(self.speed) + by, 0), len(speeds) - 1)]

    def update(self, seconds: float) -> None:
        if self.is_rushing:
            self.position = self.last
        if self.is_complete:
            self._target = min(self._target, self.last)
        goal = self.last if self.playing else min(self._target, self.last)
        gap = goal - self.position
        speed = self.speed if self.playing else self._stepping_speed(gap)
        if speed > WALKING_SPEED:
            self.position = (
                goal if speed * seconds >= abs(gap) else self.position + math.copysign(speed * seconds, gap)
            )
        else:
            self._walk_towards(goal, speed, seconds)

    def _stepping_speed(self, gap: float) -> float:
        unhurried = self.speed if self.speed <= SLOW_SPEED and 0 < gap <= 1 else STEPPING_SPEED
        return max(unhurried, CATCHING_UP * abs(gap) * (abs(gap) > 1))

    def _walk_towards(self, goal: float, speed: float, seconds: float) -> None:
        while seconds > 0 and self.position != goal:
            forwards = goal > self.position
            half = math.floor(2 * self.position) if forwards else math.ceil(2 * self.position) - 1
            trying, walking = self._beats(half // 2 + 1, speed)
            duration = (walking if half % 2 else trying * forwards) / speed
            edge = (half + forwards) / 2
            needed = 2 * abs(edge - self.position) * duration
            self.position = (
                edge - (edge - self.position) * (1 - seconds / needed) if needed > seconds else edge
            )
            seconds -= needed

    def _beats(self, step: int, speed: float) -> tuple[float, float]:
        """How long a step spends trying ways, and walking. An ordinary step takes one beat."""
        history = self.histories[0]
        if not isinstance(history, StackHistory) or step > history.steps:
            return 0, 1
        trying = REFUSAL_SHARE * len(refusals(history, step)) if speed <= SLOW_SPEED else 0
        if is_pruning(history, step):
            return PRUNING_BEATS, _walking_beats(history, step)
        if is_dead_end(history, step):
            return (1.5 * trying or DEAD_END_BEATS), max(0.6, _walking_beats(history, step))
        return trying, max(0.3, _walking_beats(history, step) - trying)

    def moment(self, history: History) -> Moment:
        done, part = divmod(min(self.position, history.steps), 1)
        step = int(done)
        if self.playing and self.speed > WALKING_SPEED:
            return Moment(step)
        if part >= 0.5:
            return Moment(step + 1, travel=2 * part - 1)
        if not part or not isinstance(history, StackHistory):
            return Moment(step)
        ways = refusals(history, step + 1)
        passed, lean = divmod(2 * part * len(ways), 1)
        return Moment(step, refused=tuple(ways[: int(passed) + 1]), lean=lean)


def _walking_beats(history: StackHistory, step: int) -> float:
    link = link_of(history, step)
    if link is None:
        return 1
    return max(1, SLIDE_BEATS * (link.move.route.length + 1)) + PORTAL_BEATS * (
        MoveEvent.JUMPED in link.move.events
    )
