"""Racing the robot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.maze.boards import new_board
from game.maze.grid import FOUR_WAYS
from game.maze.words import tr, tr_later
from game.play.events import Event
from game.play.lesson.frames import is_dead_end
from game.play.race.race import Course, Outcome, Race
from game.play.race.speed import Speed
from game.screens.inputs import ARROWS, Action, Gesture, Input, Pointer, Press
from game.screens.loading import after
from game.screens.menu import Item
from game.screens.paused import Paused
from game.screens.race.result import RaceResult
from game.screens.runner import NOTE_HEIGHT, Runner, Surroundings, asks_to_pause
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage
from game.view import widgets
from game.view.canvas import Canvas
from game.view.hud import Gauge
from game.view.maze import search_view
from game.view.race import race_view
from game.view.widgets import Hint

NO_HELP = tr_later("The robot gives no help in a race. You can watch its search afterwards.")


def open_race(context: Context, stage: Stage, back: Screen) -> Destination:
    """The robot's pace comes from a whole search, which in a puzzle may take a moment."""
    # A puzzle's is not for sharing between threads.
    board = new_board(stage.level) if stage.level.is_puzzle else stage.board
    return after(
        context,
        back,
        tr("The robot is warming up"),
        partial(Course, board),
        partial(Racing, context, stage, back),
    )


class Racing(Screen):
    def __init__(self, context: Context, stage: Stage, back: Screen, course: Course) -> None:
        super().__init__(context)
        self.stage = replace(stage, home=back)
        self.race = Race(course, Speed.JOG)
        self.takes_diagonals = stage.level.ways != FOUR_WAYS
        self.runner = Runner(context, stage, self.race.run)

    @property
    def home(self) -> Screen:
        return self.stage.home

    @property
    def tune(self) -> str:
        return self.stage.tune

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, tr("Playing")

    def enter(self) -> None:
        self.runner.let_go()

    def rematch(self, speed: Speed) -> Screen:
        self.race = Race(self.race.course, speed)
        self._join()
        return self

    def _join(self) -> None:
        self.runner.take_up(self.race.run)
        self.context.controls.let_go()

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.RESTART):
                return self.rematch(self.race.speed)
            case Press(Action.CONFIRM | Action.SWITCH) if not self.race.started:
                self._choose(self.race.speed.next)
            case Pointer(Gesture.DOWN, Speed() as speed, button=1) if not self.race.started:
                self._choose(speed)
            case Press(Action.WALKTHROUGH | Action.NUDGE) if tr(NO_HELP) not in self.context.notices:
                self.context.notices.append(tr(NO_HELP))
            case _ if asks_to_pause(event, self.race.started):
                restart = Item(tr_later("Restart the race"), lambda: self.rematch(self.race.speed))
                return Paused(self, [restart, Item(tr_later("Leave the race"), lambda: self.home)])
            case _:
                self.runner.steer(event)
        return self

    def _choose(self, speed: Speed) -> None:
        self.race.speed = speed
        self.context.speaker.play("menu-move")

    def _tick(self) -> list[Event]:
        step = self.race.robot.step
        events = self.race.tick()
        if any(is_dead_end(self.race.search, taken + 1) for taken in range(step, self.race.robot.step)):
            self.context.speaker.play("dead-end")
        if self.race.run is not self.runner.run:
            self._join()
        return events

    def update(self, seconds: float) -> Destination:
        self.runner.update(seconds, self._tick)
        if not self.race.outcome:
            return self
        if self.race.outcome is not Outcome.WON:
            self.context.speaker.play("game-over" if self.race.outcome is Outcome.LOST else "no-path")
        return RaceResult(self, self.stage, self.runner, self.race, self.rematch)

    def _gauges(self, canvas: Canvas) -> Sequence[Gauge]:
        race = self.race
        return [
            Gauge(tr("robot"), tr(race.speed.label), canvas.palette.robot),
            Gauge(tr("its steps"), f"{race.robot.step - 1:,}", canvas.palette.robot),
            Gauge(tr("your moves"), f"{race.moves:,}", canvas.palette.thread),
            Gauge(tr("time"), widgets.clock_text(race.seconds)),
        ]

    def _note(self) -> str:
        """A blank one keeps the room in which `draw` puts the speeds or the track."""
        is_blank = not self.race.started or self.race.robot_progress is not None
        return " " if is_blank else tr("Reach the goal before the robot does.")

    def _hints(self) -> list[Hint]:
        return [
            self.hint(tr("move"), *ARROWS),
            *([] if self.race.started else [self.hint(tr("change speed"), Action.CONFIRM)]),
            Hint(self.context.controls.dash_label, tr("run")),
            self.hint(tr("step back"), Action.UNDO),
            self.hint(tr("restart"), Action.RESTART),
            self.hint(tr("menu"), Action.BACK),
        ]

    def draw(self, canvas: Canvas) -> None:
        rival = search_view.whereabouts(self.race.search, self.race.robot)
        company = partial(race_view.draw_rival, maze=self.runner.maze, race=self.race)
        self.runner.draw(
            canvas,
            Surroundings(
                tr("Race: {level}", level=self.stage.heading),
                self._note(),
                self._gauges(canvas),
                self._hints(),
                company,
                rival,
            ),
        )
        area = widgets.body(canvas)
        strip = FRect(area.x, area.bottom - NOTE_HEIGHT + 4, area.w, NOTE_HEIGHT)
        if not self.race.started:
            race_view.draw_speeds(canvas, self.race, strip)
        elif (progress := self.race.robot_progress) is not None:
            race_view.draw_track(canvas, progress, strip)
