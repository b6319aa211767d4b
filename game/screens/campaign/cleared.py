"""The goal is reached: a celebration, then the time, the moves and the medals."""

from collections.abc import Callable

from pygame import FRect

from game.play.campaign.medals import Medal, Par, medals
from game.play.run import TICKS_PER_SECOND
from game.screens import pace
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.runner import Runner
from game.screens.screen import Destination, Screen
from game.screens.stage import Stage
from game.view import theme, widgets
from game.view.campaign import medal_row
from game.view.canvas import Canvas

CELEBRATION_SECONDS = 0.75
MEDAL_SECONDS = 0.22  # Each one's entrance.


class Cleared(Overlay):
    def __init__(
        self,
        playing: Screen,
        stage: Stage,
        runner: Runner,
        par: Par,
        restart: Callable[[], Destination],
        watch: Callable[[Screen], Destination],
    ) -> None:
        super().__init__(context := playing.context, playing)
        self.stage, self.runner, self.run, self.par = stage, runner, runner.run, par
        self._restart, self._watch = restart, watch
        self.before = context.progress.record(self.stage.key)
        self.age = 0.0
        self._save()
        onward = [Item("Next level", self.stage.onward)] if self.stage.onward else []
        self.menu = Menu(
            context, [*onward, Item("Play again", restart), Item("Leave", lambda: self.stage.home)]
        )

    def _save(self) -> None:
        self.medals = medals(self.run, self.par.moves)
        if not self.stage.is_draft:
            self.context.progress.add(self.stage.key, self.run, self.medals)

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, "Cleared"

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK):
                return go_back(self.context, self.stage.home)
            case Press(Action.RESTART):
                return self._restart()
            case Press(Action.EDIT) if self.stage.edit:
                return self.stage.edit(self.stage.home)
            case Press(Action.WALKTHROUGH):
                return self._watch(self)
            case Press(action) if self.age < CELEBRATION_SECONDS and action is not Action.CONFIRM:
                return self  # The last steps of a run should not steer a menu that cannot be seen.
        return self.menu.handle(event) or self

    def work(self) -> bool:
        if not self.par.done:
            self.par.advance(pace.SLICE)
            if self.par.done:
                self._save()
        return not self.par.done

    def update(self, seconds: float) -> Destination:
        self.runner.view.update(seconds)
        hidden = [medal for medal in self.medals if self._entrance(medal) <= 0]
        self.age += seconds
        if self.age >= CELEBRATION_SECONDS:
            self.runner.view.sparks.clear()
        if any(self._entrance(medal) > 0 for medal in hidden):
            self.context.speaker.play("medal")
        self.is_still = self.par.done and self._entrance(Medal.PAR) > 2
        return self

    def _entrance(self, medal: Medal) -> float:
        return (self.age - CELEBRATION_SECONDS) / MEDAL_SECONDS - list(Medal).index(medal)

    def draw(self, canvas: Canvas) -> None:
        if self.age < CELEBRATION_SECONDS:
            self.beneath.draw(canvas)
            return
        palette, room = canvas.palette, self.card(canvas, 500, 392)
        canvas.text("Cleared!", theme.HUGE, palette.goal, center=(room.centerx, room.y + 18))
        canvas.text(self._verdict(), colour=palette.dim, width=room.w, center=(room.centerx, room.y + 60))
        medal_row.draw_awards(canvas, FRect(room.x, room.y + 88, room.w, 130), list(map(self._award, Medal)))
        strip = FRect(room.x, room.y + 236, room.w, 84)
        canvas.box(strip, palette.background)
        best = self.context.progress.record(self.stage.key).best_ticks
        figures = [
            (widgets.clock_text(self.run.seconds), "time", palette.text),
            ("–" if best is None else widgets.clock_text(best / TICKS_PER_SECOND), "best time", palette.text),
            (f"{self.run.moves:,}", "moves", palette.thread),
            ("…" if self.par.moves is None else f"{self.par.moves:,}", "par", palette.text),
        ]
        widgets.figures(canvas, strip, figures, 28)
        self.menu.draw_row(
            canvas, FRect(room.x, room.bottom - theme.BUTTON_HEIGHT, room.w, theme.BUTTON_HEIGHT)
        )
        hints = [
            *menu_hints(self, Action.LEFT, Action.RIGHT),
            self.hint("compare with the robot", Action.WALKTHROUGH),
            self.hint("play again", Action.RESTART),
            self.hint("leave", Action.BACK),
        ]
        widgets.hint_bar(canvas, hints)

    def _verdict(self) -> str:
        if self.run.assisted:
            return "Finished with help. Medals and times are for solo runs."
        if self.stage.world and not self.stage.onward and not self.before.finished:
            return "That was the last level! Every medal next, or the arcade?"
        best = self.before.best_ticks
        if best is not None and self.run.ticks < best:
            return f"A new best time, by {(best - self.run.ticks) / TICKS_PER_SECOND:.2f} seconds!"
        return self.stage.heading

    def _award(self, medal: Medal) -> medal_row.Award:
        is_earned, was_held = medal in self.medals, medal in self.before.medals
        return medal_row.Award(medal, is_earned, was_held, self._entrance(medal), self._shortfall(medal))

    def _shortfall(self, medal: Medal) -> str:
        if medal is Medal.GEMS and self.run.gems:
            return f"{len(self.run.gems):,} left behind"
        if medal is Medal.PAR and self.par.moves is not None and self.run.moves > self.par.moves:
            return f"{self.run.moves - self.par.moves:,} over"
        return "needs a solo run" if self.run.assisted else "counting…"
