"""The end of a race: who won, and the three routes side by side."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.maze.moves import States
from game.maze.words import tr, tr_later, trn
from game.play.race.race import Outcome, Race
from game.play.race.speed import Speed
from game.play.run import TICKS_PER_SECOND, Run
from game.screens import pace
from game.screens.destinations import ToWalkthrough
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.runner import Runner
from game.screens.screen import Destination, Screen
from game.screens.stage import Stage
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.race.race_view import Routes

FINISH_SECONDS = 0.9  # To see who crossed the line.
HEADLINE_HEIGHT = 104
MENU_WIDTH = 760
HEADLINES = {
    Outcome.WON: tr_later("You win!"),
    Outcome.LOST: tr_later("The robot wins"),
    Outcome.NO_PATH: tr_later("Nobody can win"),
}


AGAIN = {
    Speed.STROLL: tr_later("Stroll again"),
    Speed.JOG: tr_later("Jog again"),
    Speed.SPRINT: tr_later("Sprint again"),
}


class RaceResult(Screen):
    def __init__(
        self,
        racing: Screen,
        stage: Stage,
        runner: Runner,
        race: Race,
        rematch: Callable[[Speed], Destination],
    ) -> None:
        super().__init__(context := racing.context)
        self.racing, self.race, self.stage = racing, race, stage
        self._runner, self._rematch = runner, rematch
        self.routes = Routes(race, self.stage.level, self.stage.world)
        self.age = 0.0
        self._best = context.progress.record(stage.key).races.get(race.speed.key)
        if race.outcome is Outcome.WON:
            context.progress.add_race(stage.key, race.speed.key, race.ticks)
        again = [
            Item(AGAIN[speed] if speed is race.speed else speed.label, partial(rematch, speed))
            for speed in Speed
        ]
        self.menu = Menu(context, [*again, Item(tr_later("Leave"), lambda: self.home)])
        self.menu.selected = list(Speed).index(race.speed)

    @property
    def home(self) -> Screen:
        return self.stage.home

    @property
    def tune(self) -> str:
        return self.stage.tune

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, tr("Cleared") if self.race.outcome is Outcome.WON else tr("Over")

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK):
                return go_back(self.context, self.home)
            case Press(Action.RESTART):
                return self._rematch(self.race.speed)
            case Press(Action.WALKTHROUGH):
                run = Run(self.stage.level, self.stage.board)
                return ToWalkthrough(self.stage, run, self, self._back_from_watching)
            case Press() if self.age < FINISH_SECONDS:
                self.age = FINISH_SECONDS if event.action is Action.CONFIRM else self.age
                return self  # The last steps of a race should not steer a menu that cannot be seen.
        return self.menu.handle(event) or self

    def _back_from_watching(self, path: States) -> Destination:
        """There is nobody to walk to the goal: the race is over."""
        return self

    def work(self) -> bool:
        study = self.race.course.study
        study.work([], pace.SLICE, and_ending=True)
        return not study.is_settled

    def update(self, seconds: float) -> Destination:
        self._runner.view.update(seconds)
        self.age += seconds
        self.is_still = self.race.course.study.is_settled and self.age >= FINISH_SECONDS
        return self

    def _verdict(self) -> str:
        race, study = self.race, self.race.course.study
        if race.outcome is Outcome.NO_PATH:
            return tr("The robot tried every cell within reach, and its stack is empty: there is no path.")
        if race.outcome is Outcome.LOST:
            return tr("It reached the goal in {time}.", time=widgets.clock_text(race.seconds))
        if not study.stack.done:
            return tr("The robot is still searching.")
        left = study.stack.steps - race.robot.step
        return trn("The robot had {n:,} step to go.", "The robot had {n:,} steps to go.", left)

    def _record(self) -> str:
        race, best = self.race, self._best
        if race.outcome is Outcome.WON and (best is None or race.ticks < best):
            return tr("A new record at this speed!")
        return (
            tr("Your record at this speed: {time}", time=widgets.clock_text(best / TICKS_PER_SECOND))
            if best
            else ""
        )

    def draw(self, canvas: Canvas) -> None:
        if self.age < FINISH_SECONDS:
            self.racing.draw(canvas)
            return
        assert self.race.outcome
        palette, area = canvas.palette, widgets.body(canvas)
        area = FRect(area.x, theme.GAP, area.w, area.bottom - theme.GAP)
        around = HEADLINE_HEIGHT + theme.PADDING + theme.BUTTON_HEIGHT
        height = min(self.routes.height(area.w), area.h - around)
        top = area.centery - (height + around) / 2
        colour = palette.goal if self.race.outcome is Outcome.WON else palette.dead_end
        headline = canvas.text(
            tr(HEADLINES[self.race.outcome]), theme.HUGE, colour, center=(area.centerx, top + 28)
        )
        canvas.text(
            self._verdict(), theme.BODY + 2, palette.dim, width=area.w, center=(area.centerx, top + 74)
        )
        beside = area.right - headline.right - theme.MARGIN
        widgets.label(
            canvas, self._record(), beside, 44, colour=palette.thread, midright=(area.right, top + 31)
        )
        self.routes.draw(canvas, FRect(area.x, top + HEADLINE_HEIGHT, area.w, height))
        row = FRect(0, 0, MENU_WIDTH, theme.BUTTON_HEIGHT)
        self.menu.draw_row(canvas, row.move_to(midbottom=(area.centerx, top + height + around)))
        hints = [
            *menu_hints(self, Action.LEFT, Action.RIGHT),
            self.hint(tr("watch its search"), Action.WALKTHROUGH),
            self.hint(tr("race again"), Action.RESTART),
            self.hint(tr("leave"), Action.BACK),
        ]
        widgets.hint_bar(canvas, hints)
