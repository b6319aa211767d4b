"""A level played for its medals."""

from collections.abc import Sequence

from game.play.events import Event
from game.play.medals import Par
from game.play.run import Playback
from game.screens import pace
from game.screens.cleared import Cleared
from game.screens.doors import open_race
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item
from game.screens.reloading import Reloader
from game.screens.running import Running
from game.screens.screen import Context, Screen
from game.screens.stage import Stage
from game.view import fault_list, widgets
from game.view.canvas import Canvas
from game.view.hud import Gauge
from game.view.widgets import Hint


class Playing(Running):
    def __init__(self, context: Context, stage: Stage) -> None:
        super().__init__(context, stage)
        self.par = Par(stage.board)
        self.par.advance(pace.budget())
        self._reloader = Reloader(stage.path, stage.reload) if stage.path and stage.reload else None

    def restart(self) -> Screen:
        best = self.context.progress.record(self.stage.key).ghost
        self.ghost = Playback(self.stage.level, best, self.stage.board) if best else None
        return super().restart()

    def tick(self) -> list[Event]:
        events = super().tick()
        if self.ghost and self.run.started:
            self.ghost.tick()
        return events

    def handle(self, event: Input) -> Screen:
        match event:
            case Press(Action.RESTART):
                return self.restart()
            case Press(Action.EDIT) if self.stage.edit:
                return self._with_help(self.stage.edit(self))
            case Press(Action.IMPORT) if self.stage.reread:
                return self._reread()
        return super().handle(event)

    def _with_help(self, screen: Screen) -> Screen:
        """For any screen that shows a route, or lifts the dark."""
        self.run.assisted = True
        return screen

    def _reread(self) -> Screen:
        assert self.stage.reread
        importing = self.stage.reread(self)
        return self._with_help(importing) if self.run.sight else importing

    def work(self) -> bool:
        if super().work():  # The player is waiting for a nudge, so it comes first.
            return True
        self.par.advance(pace.budget())
        return not self.par.done

    def walkthrough(self) -> Screen:
        self.par.put_aside()
        return super().walkthrough()

    def has_news(self) -> bool:
        return self._reloader is not None and self._reloader.has_news()

    def keep_up(self, seconds: float) -> Screen | None:
        stage = self._reloader.update(seconds) if self._reloader else None
        return self._reloaded(stage) if stage else None

    def _reloaded(self, stage: Stage) -> Screen | None:
        """The run goes on if only words have changed."""
        if stage.key == self.stage.key and stage.level.order == self.stage.level.order:
            self.stage = stage
            return None
        playing = Playing(self.context, stage)
        playing.maze.camera.zoom = self.maze.camera.zoom
        return playing

    def finish(self) -> Screen:
        return Cleared(self.context, self, self.par)

    def pause_items(self) -> list[Item]:
        race = Item("Race the robot", lambda: self._with_help(open_race(self.context, self.stage, self)))
        return [
            Item("Restart", self.restart),
            Item("Watch the robot", self.walkthrough),
            *([] if self.stage.is_draft else [race]),
            *([Item("Change the reading", self._reread)] if self.stage.reread else []),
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

    def draw_company(self, canvas: Canvas) -> None:
        if self.ghost and self.run.started:
            self.view.draw_ghost(canvas, self.ghost.run, self.run)

    def draw_alert(self, canvas: Canvas) -> None:
        if self._reloader and self._reloader.fault:
            fault_list.draw_banner(canvas, widgets.body(canvas), self._reloader.fault)

    def note(self) -> str:
        if self.run.assisted and not (self.stage.is_draft or self.run.following):
            key = self.context.controls.label(Action.RESTART)
            return f"You have had help, so this run earns no medals. {key} starts afresh."
        return self.stage.summary if self.stage.reread else super().note()

    def hints(self) -> list[Hint]:
        *hints, menu = super().hints()
        if self.stage.reread:
            hints.insert(2, self.hint("change the reading", Action.IMPORT))
        if not self.maze.camera.shows_all:
            hints.insert(3, self.hint("zoom", Action.ZOOM_IN, Action.ZOOM_OUT))
        hints.append(self.hint("restart", Action.RESTART))
        if self.stage.edit:
            edit = self.hint("back to the editor" if self.stage.is_draft else "edit", Action.EDIT)
            hints.insert(1 if self.stage.is_draft else len(hints), edit)
        return [*hints, self.hint("help", Action.HELP), menu]
