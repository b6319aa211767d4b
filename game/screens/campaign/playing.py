"""A level played for its medals, or tried from the editor."""

from typing import TYPE_CHECKING

from game.maze.grid import FOUR_WAYS
from game.maze.moves import States
from game.maze.words import catalogue_in_use, tr, tr_later
from game.play.campaign.medals import Par
from game.play.events import Event
from game.play.playback import Playback
from game.play.run import Run
from game.screens import pace
from game.screens.destinations import ToRace, ToWalkthrough
from game.screens.inputs import ARROWS, Action, Input, Press
from game.screens.menu import Item
from game.screens.paused import Paused
from game.screens.reloading import Reloader
from game.screens.runner import Runner, Surroundings, asks_to_pause
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage
from game.view import fault_list, widgets
from game.view.canvas import Canvas
from game.view.hud import Gauge
from game.view.widgets import Hint

if TYPE_CHECKING:
    from game.maze.referee import Verdict

RESPAWN_SECONDS = 0.6


class Playing(Screen):
    def __init__(self, context: Context, stage: Stage) -> None:
        super().__init__(context)
        self.stage = stage
        self.takes_files = not stage.is_draft  # Every way out of a draft leads through the editor.
        self.takes_diagonals = stage.level.ways != FOUR_WAYS
        self.runner = Runner(context, stage, Run(stage.level, stage.board))
        self.ghost = _ghost(context, stage)
        self.par = Par(stage.board)
        self.par.advance(pace.SLICE)
        self._reloader = Reloader(stage.path, stage.reload) if stage.path and stage.reload else None
        self._down_for = 0.0

    @property
    def run(self) -> Run:
        return self.runner.run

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

    def close(self) -> Destination:
        return self.home.close() if self.stage.is_draft else super().close()

    def restart(self) -> Screen:
        self.runner.take_up(Run(self.stage.level, self.stage.board))
        self.ghost, self._down_for = _ghost(self.context, self.stage), 0
        return self

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.RESTART):
                return self.restart()
            case Press(Action.EDIT) if self.stage.edit:
                return self._with_help(self.stage.edit(self))
            case Press(Action.IMPORT) if self.stage.reread:
                return self._reread()
            case Press(Action.WALKTHROUGH) if not self.run.caught:
                return self.walkthrough(self)
            case Press(Action.NUDGE) if not self.run.caught:
                self.runner.nudge()
            case _ if asks_to_pause(event, self.run.started):
                return Paused(self, self._pause_items(), self._draw_alert)
            case _:
                self.runner.steer(event)
        return self

    def _with_help(self, destination: Destination) -> Destination:
        """For any screen that shows a route, or lifts the dark."""
        self.run.assisted = True
        return destination

    def _reread(self) -> Destination:
        assert self.stage.reread
        importing = self.stage.reread(self)
        return self._with_help(importing) if self.run.sight else importing

    def walkthrough(self, back: Screen, verdict: "Verdict | None" = None) -> Destination:
        if not self.run.cleared:
            self.run.assisted = True
            self.par.put_aside()
        return ToWalkthrough(self.stage, self.run, back, self._auto_solve, self.runner.maze, verdict)

    def _auto_solve(self, path: States) -> Screen:
        if int(path[0]) != self.run.state or self.run.cleared:
            self.restart()
        self.runner.follow(path)
        return self

    def _tick(self) -> list[Event]:
        events = self.run.tick()
        if self.ghost and self.run.started:
            self.ghost.tick()
        return events

    def update(self, seconds: float) -> Destination:
        self.runner.update(seconds, self._tick)
        if self.run.cleared:
            from game.screens.campaign.cleared import Cleared  # A level opens sooner without it.

            return Cleared(self, self.stage, self.runner, self.par, self.restart, self.walkthrough)
        self._down_for += seconds * self.run.caught
        if self._down_for >= RESPAWN_SECONDS:
            self.context.controls.let_go()
            self.restart()
        return self

    def work(self) -> bool:
        if self.runner.work():  # The player is waiting for a nudge, so it comes first.
            return True
        self.par.advance(pace.SLICE)
        return not self.par.done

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
        playing.runner.maze.camera.zoom = self.runner.maze.camera.zoom
        return playing

    def _pause_items(self) -> list[Item]:
        race = Item(tr_later("Race the robot"), lambda: self._with_help(ToRace(self.stage, self)))
        return [
            Item(tr_later("Restart"), self.restart),
            Item(tr_later("Watch the robot"), lambda: self.walkthrough(self)),
            *([] if self.stage.is_draft else [race]),
            *([Item(tr_later("Change how it is read"), self._reread)] if self.stage.reread else []),
            Item(
                tr_later("Back to the editor") if self.stage.is_draft else tr_later("Leave the level"),
                lambda: self.stage.home,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        around = Surroundings(
            self.stage.heading, self._note(), self._gauges(canvas), self._hints(), self._draw_ghost
        )
        self.runner.draw(canvas, around)
        self._draw_alert(canvas)

    def _gauges(self, canvas: Canvas) -> list[Gauge]:
        par, with_gems = self.par.moves, self.par.with_gems
        shown = (
            f"{par:,}"
            if par is not None
            else "?"
            if self.par.gave_up
            else tr("none")
            if self.par.done
            else "…"
        )
        is_over = par is not None and self.run.moves > max(par, with_gems or 0)
        return [
            Gauge(
                tr("moves"), f"{self.run.moves:,}", canvas.palette.dim if is_over else canvas.palette.thread
            ),
            Gauge(tr("par"), shown),
            *([Gauge(tr("with gems"), f"{with_gems:,}")] if with_gems and with_gems != par else []),
            Gauge(tr("time"), widgets.clock_text(self.run.seconds)),
        ]

    def _draw_ghost(self, canvas: Canvas) -> None:
        if self.ghost and self.run.started:
            self.runner.view.draw_ghost(canvas, self.ghost.run, self.run)

    def _draw_alert(self, canvas: Canvas) -> None:
        if self._reloader and self._reloader.fault:
            fault_list.draw_banner(canvas, widgets.body(canvas), self._reloader.fault)

    def _note(self) -> str:
        if self.par.needs_diagonals:
            return tr(
                "This maze can be solved only with diagonal moves. Add the line “moves: 8” to its header."
            )
        if self.run.assisted and not (self.stage.is_draft or self.run.following):
            key = self.context.controls.label(Action.RESTART)
            return tr("You have had help, so this run earns no medals. Press {key} to start again.", key=key)
        if day := self.stage.day:
            return tr(
                "Wind every peg, then reach the goal. Your thread is a wall. "
                "Difficulty: {grade} of 7. Your streak: {streak}.",
                grade=day.isoweekday(),
                streak=self.context.progress.streak(day),
            )
        level = self.stage.level
        return self._reading_note() or level.shown(level.hint) or self._rule_note()

    def _reading_note(self) -> str:
        """For a maze that is not in our own format. Its summary is in the language that it was read in."""
        reading = self.stage.reading
        if not (reading and self.stage.reread):
            return ""
        if reading.catalogue is catalogue_in_use():
            return reading.summary
        key = self.context.controls.label(Action.IMPORT)
        return tr("Press {key} to see how this file was read, or to change it.", key=key)

    def _rule_note(self) -> str:
        """For the rules that no campaign level teaches."""
        if self.stage.level.lasso:
            return tr("Run round a block and touch your own thread to catch them all.")
        return tr("To move diagonally, press two directions together.") if self.takes_diagonals else ""

    def _hints(self) -> list[Hint]:
        stage, hint, controls = self.stage, self.hint, self.context.controls
        hints = [
            hint(tr("move"), *ARROWS),
            hint(tr("back to the editor"), Action.EDIT) if stage.is_draft else None,
            hint(tr("watch the robot"), Action.WALKTHROUGH),
            hint(tr("change how it is read"), Action.IMPORT) if stage.reread else None,
            hint(tr("step back"), Action.UNDO),
            None if self.runner.maze.camera.shows_all else hint(tr("zoom"), Action.ZOOM_IN, Action.ZOOM_OUT),
            None if stage.level.thread else Hint(controls.dash_label, tr("run")),
            Hint(tr("Mouse"), tr("drag the thread"))
            if stage.level.thread and not controls.is_pad_in_use
            else None,
            hint(tr("nudge"), Action.NUDGE),
            hint(tr("restart"), Action.RESTART),
            hint(tr("edit"), Action.EDIT) if stage.edit and not stage.is_draft else None,
            hint(tr("help"), Action.HELP),
            hint(tr("menu"), Action.BACK),
        ]
        return [each for each in hints if each]


def watching(opened: Destination) -> Destination:
    """The walkthrough of a level that has just been opened; or whatever opened in its place."""
    return opened.walkthrough(opened) if isinstance(opened, Playing) else opened


def _ghost(context: Context, stage: Stage) -> Playback | None:
    best = context.progress.record(stage.key).ghost
    return Playback(stage.level, best, stage.board) if best else None
