"""A race against the robot's depth-first search, a tick at a time."""

from enum import Enum, auto

from game.maze.board import Board
from game.play.events import Event
from game.play.lesson.playhead import USUAL_SPEED, Moment, Playhead
from game.play.lesson.study import Study
from game.play.pacing import brisk_ticks
from game.play.race.speed import Speed
from game.play.run import TICKS_PER_SECOND, Run

FIRST_SLICE = 12_000  # Steps. A maze that takes more is raced at the usual pace.
PUZZLE_EFFORT = 600_000  # A step of a puzzle is the work of a hundred plain ones.
THINKING = 6  # How many times as long a puzzle takes as walking its answer does.
SLICE = 500
REHEARSED_STEPS = 800
JOG_TIME = 1.7  # How much longer than a brisk player a jogging robot takes.
SLOWEST_JOG, FASTEST_JOG = 3.3, 40.0  # Steps a second, at which it still looks as if it walks.
RESPAWN_TICKS = 36


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    NO_PATH = auto()


class Course:
    """A maze to race in, and the robot's pace there.

    One maze costs the search fifteen times the shortest way and another costs it nothing extra, so no one
    pace would make a race of both. The robot is paced to take a set multiple of a brisk player's time.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.study = study = Study(board, board.start, board.level.order)
        effort = PUZZLE_EFFORT if board.level.is_puzzle else FIRST_SLICE
        study.stack.advance(effort)
        if study.stack.done:
            study.work([], 2 * effort, and_ending=True)
        self.is_measured = study.is_settled and len(study.shortest) > 1
        self._jog = self._fair_jog() if self.is_measured else USUAL_SPEED

    def pace(self, speed: Speed) -> float:
        """In steps a second."""
        return self._jog * speed.value

    def _fair_jog(self) -> float:
        path = self.study.shortest
        dodging = max(1, (self.board.level.par or 0) / (len(path) - 1))  # A par above the fewest moves.
        seconds = JOG_TIME * dodging * brisk_ticks(self.board, path) / TICKS_PER_SECOND
        thinking = THINKING if self.board.level.is_puzzle else 1
        return min(max(self._beats() / seconds, SLOWEST_JOG) / thinking, FASTEST_JOG)

    def _beats(self) -> float:
        """The length of the whole search in plain steps: slides and dead ends take longer than one."""
        rehearsal, beats = Playhead([self.study.stack]), 0
        while not rehearsal.at_end and rehearsal.position < REHEARSED_STEPS:
            rehearsal.update(1 / rehearsal.speed)
            beats += 1
        return beats * self.study.stack.steps / rehearsal.position


class Race:
    """A player who is caught starts again, and the robot does not wait. A dead heat goes to the player."""

    def __init__(self, course: Course, speed: Speed) -> None:
        self.course, self.speed = course, speed
        self.pane, self.search = course.study.robot, course.study.stack
        self.attempts = [Run(course.board.level, course.board)]
        self.ticks = 0
        self.outcome: Outcome | None = None
        self._playhead = Playhead([self.search])
        self._down_for = 0

    @property
    def run(self) -> Run:
        return self.attempts[-1]

    @property
    def started(self) -> bool:
        return self.attempts[0].started

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def moves(self) -> int:
        return sum(attempt.moves for attempt in self.attempts)

    @property
    def robot(self) -> Moment:
        return self._playhead.moment(self.search)

    @property
    def robot_progress(self) -> float | None:
        """The share of its search that the robot has walked, where that is known from the start."""
        return (self._playhead.position - 1) / (self.search.steps - 1) if self.course.is_measured else None

    def tick(self) -> list[Event]:
        if self.outcome:
            return []
        events = self.run.tick()
        if self.started:
            self.ticks += 1
            self._walk_robot()
        self._judge()
        return events

    def _walk_robot(self) -> None:
        if not self.search.done and self.search.steps < self._playhead.position + SLICE:
            self.search.advance(SLICE)
        # The playhead keeps its usual rhythm, and time passes faster or slower for it.
        self._playhead.update(self.course.pace(self.speed) / self._playhead.speed / TICKS_PER_SECOND)

    def _judge(self) -> None:
        is_walled_in = self.search.done and not self.search.search.solved and self.search.peak == 1
        self._down_for += self.run.caught
        if self.run.cleared:
            self.outcome = Outcome.WON
        elif self._playhead.at_end or is_walled_in:
            self.outcome = Outcome.LOST if self.search.search.solved else Outcome.NO_PATH
        elif self._down_for == RESPAWN_TICKS:
            self._down_for = 0
            self.attempts.append(Run(self.run.level, self.run.board))
