"""Racing the robot."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.play.events import Event
from game.play.lesson.frames import is_dead_end
from game.play.race import Course, Outcome, Race, Speed
from game.screens.inputs import ARROWS, Action, Gesture, Input, Pointer, Press
from game.screens.menu import Item
from game.screens.race_result import RaceResult
from game.screens.running import NOTE_HEIGHT, Running
from game.screens.screen import Context, Screen
from game.screens.stage import Stage
from game.view import race_view, widgets
from game.view.canvas import Canvas
from game.view.hud import Gauge
from game.view.maze import search_view
from game.view.maze.camera import Position
from game.view.widgets import Hint

NO_HELP = "The robot gives no help in a race. You can watch its search afterwards."


def open_race(context: Context, stage: Stage, back: Screen) -> Screen:
    return Racing(context, replace(stage, home=back, label=f"Race: {stage.label}".strip()))


class Racing(Running):
    def __init__(self, context: Context, stage: Stage) -> None:
        self.race = Race(Course(stage.board), Speed.JOG)
        super().__init__(context, stage)

    @property
    def is_under_way(self) -> bool:
        return self.race.started

    def restart(self) -> Screen:
        return self.rematch(self.race.speed)

    def rematch(self, speed: Speed) -> Screen:
        self.race = Race(self.race.course, speed)
        self._join()
        return self

    def _join(self) -> None:
        super().restart()
        self.run = self.race.run
        self.context.controls.let_go()

    def respawn(self) -> Screen:
        return self  # The race does it, on a tick of its own.

    def handle(self, event: Input) -> Screen:
        match event:
            case Press(Action.RESTART):
                return self.restart()
            case Press(Action.CONFIRM | Action.SWITCH) if not self.race.started:
                self._choose(self.race.speed.next)
            case Pointer(Gesture.DOWN, Speed() as speed, button=1) if not self.race.started:
                self._choose(speed)
            case _:
                return super().handle(event)
        return self

    def _choose(self, speed: Speed) -> None:
        self.race.speed = speed
        self.context.speaker.play("menu-move")

    def walkthrough(self) -> Screen:
        self.nudge()
        return self

    def nudge(self) -> None:
        if NO_HELP not in self.context.notices:
            self.context.notices.append(NO_HELP)

    def tick(self) -> list[Event]:
        step = self.race.robot.step
        events = self.race.tick()
        if any(is_dead_end(self.race.search, taken + 1) for taken in range(step, self.race.robot.step)):
            self.context.speaker.play("dead-end")
        if self.race.run is not self.run:
            self._join()
        return events

    def update(self, seconds: float) -> Screen:
        following = super().update(seconds)
        return self.finish() if following is self and self.race.outcome else following

    def finish(self) -> Screen:
        if self.race.outcome is not Outcome.WON:
            self.context.speaker.play("game-over" if self.race.outcome is Outcome.LOST else "no-path")
        return RaceResult(self.context, self, self.race, self.rematch)

    def pause_items(self) -> list[Item]:
        return [Item("Restart the race", self.restart), Item("Leave the race", lambda: self.stage.home)]

    def gauges(self, canvas: Canvas) -> Sequence[Gauge]:
        race = self.race
        return [
            Gauge("robot", race.speed.label, canvas.palette.robot),
            Gauge("its steps", f"{race.robot.step - 1:,}", canvas.palette.robot),
            Gauge("your moves", f"{race.moves:,}", canvas.palette.thread),
            Gauge("time", widgets.clock_text(race.seconds)),
        ]

    def note(self) -> str:
        """A blank one keeps the room in which `draw` puts the speeds or the track."""
        is_blank = not self.race.started or self.race.robot_progress is not None
        return " " if is_blank else "Reach the goal before the robot does."

    def hints(self) -> list[Hint]:
        return [
            self.hint("move", *ARROWS),
            *([] if self.race.started else [self.hint("change speed", Action.CONFIRM)]),
            Hint(self.context.controls.dash_label, "run"),
            self.hint("step back", Action.UNDO),
            self.hint("restart", Action.RESTART),
            self.hint("menu", Action.BACK),
        ]

    def rival(self) -> Position:
        return search_view.whereabouts(self.race.search, self.race.robot)

    def draw_company(self, canvas: Canvas) -> None:
        race_view.draw_rival(canvas, self.maze, self.race)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = widgets.body(canvas)
        strip = FRect(area.x, area.bottom - NOTE_HEIGHT + 4, area.w, NOTE_HEIGHT)
        if not self.race.started:
            race_view.draw_speeds(canvas, self.race, strip)
        elif (progress := self.race.robot_progress) is not None:
            race_view.draw_track(canvas, progress, strip)
