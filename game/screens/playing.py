"""A level played for its medals."""

from collections.abc import Sequence

from game.play.medals import Par
from game.screens import pace
from game.screens.cleared import Cleared
from game.screens.help import Help
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item
from game.screens.running import Running
from game.screens.screen import Context, Screen
from game.screens.stage import Stage
from game.view import widgets
from game.view.canvas import Canvas
from game.view.hud import Gauge
from game.view.widgets import Hint


class Playing(Running):
    def __init__(self, context: Context, stage: Stage) -> None:
        super().__init__(context, stage)
        self.par = Par(stage.board)
        self.par.advance(pace.budget())

    def handle(self, event: Input) -> Screen:
        match event:
            case Press(Action.RESTART):
                return self.restart()
            case Press(Action.EDIT) if self.stage.edit:
                return self.stage.edit(self)
            case Press(Action.IMPORT) if self.stage.reread:
                return self.stage.reread(self)
        return super().handle(event)

    def update(self, seconds: float) -> Screen:
        self.par.advance(pace.budget())
        return super().update(seconds)

    def finish(self) -> Screen:
        return Cleared(self.context, self, self.par)

    def pause_items(self) -> list[Item]:
        reread = self.stage.reread
        return [
            Item("Restart", self.restart),
            Item("Watch the robot", self.walkthrough),
            *([Item("Change the reading", lambda: reread(self))] if reread else []),
            Item("Help", lambda: Help(self.context, self)),
            Item("Leave the level", lambda: self.stage.home),
        ]

    def gauges(self, canvas: Canvas) -> Sequence[Gauge]:
        par = self.par.moves
        shown = f"{par:,}" if par is not None else "none" if self.par.done else "…"
        is_over = par is not None and self.run.moves > par
        return [
            Gauge("moves", f"{self.run.moves:,}", canvas.palette.dim if is_over else canvas.palette.thread),
            Gauge("par", shown),
            Gauge("time", widgets.clock_text(self.run.seconds)),
        ]

    def note(self) -> str:
        reading = self.stage.reading
        return reading.summary if reading and self.stage.reread else super().note()

    def hints(self) -> list[Hint]:
        *hints, menu = super().hints()
        if self.stage.reread:
            hints.insert(2, self.hint("change the reading", Action.IMPORT))
        if not self.maze.camera.shows_all:
            hints.insert(3, self.hint("zoom", Action.ZOOM_IN, Action.ZOOM_OUT))
        return [*hints, self.hint("restart", Action.RESTART), self.hint("help", Action.HELP), menu]
