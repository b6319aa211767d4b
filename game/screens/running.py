"""What every screen on which the player runs a maze has in common."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.maze.board import State, States
from game.play.events import Event
from game.play.nudge import Nudge
from game.play.run import TICKS_PER_SECOND, Run
from game.screens import pace
from game.screens.dialog import Dialog
from game.screens.doors import open_settings
from game.screens.help import Help
from game.screens.inputs import ARROWS, WAYS, Action, FocusLost, Input, Press, Release, Wheel
from game.screens.menu import Item
from game.screens.screen import Context, Screen
from game.screens.stage import Stage
from game.view import hud, theme, widgets
from game.view.canvas import Canvas
from game.view.maze.camera import Position
from game.view.maze.maze_view import MazeView
from game.view.maze.run_view import RunView
from game.view.widgets import Hint

if TYPE_CHECKING:
    from game.maze.referee import Verdict

TICK = 1 / TICKS_PER_SECOND
RESPAWN_SECONDS = 0.6
LONGEST_FOLLOWED_PATH = 600  # Auto-solve runs a longer one too fast for a camera to follow.
NOTE_HEIGHT = 30


class Paused(Dialog):
    def __init__(self, running: "Running") -> None:
        context, self.running = running.context, running
        *items, leave = running.pause_items()
        items += (
            Item("Settings", lambda: open_settings(context, self)),
            Item("Help", lambda: Help(context, self)),
        )
        super().__init__(context, running, "Paused", "", [Item("Resume", lambda: running), *items, leave])

    @property
    def caption(self) -> tuple[str, ...]:
        return self.beneath.caption[0], "Paused"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.running.draw_alert(canvas)


class Running(Screen):
    def __init__(self, context: Context, stage: Stage) -> None:
        super().__init__(context)
        self.stage = stage
        self.maze = MazeView(stage.level, stage.world)
        self.view = RunView(self.maze, context.speaker, context.chance)
        self._owed = 0.0  # Seconds that have passed but not yet been ticked.
        self.restart()
        pace.prepare_for(stage.board)

    @abstractmethod
    def finish(self) -> Screen:
        """The goal has been reached."""

    @abstractmethod
    def pause_items(self) -> list[Item]:
        """The mode's own part of the pause menu. The last is the way out."""

    @abstractmethod
    def gauges(self, canvas: Canvas) -> Sequence[hud.Gauge]: ...

    @property
    def home(self) -> Screen:
        return self.stage.home

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, "Playing"

    @property
    def is_under_way(self) -> bool:
        """Whether anything would go on without the player, so that losing focus has to pause."""
        return self.run.started

    def restart(self) -> Screen:
        self.run = Run(self.stage.level, self.stage.board)
        self._before = self.run.position
        self._nudge: Nudge | None = None
        self._down_for = 0.0
        self.maze.camera.prefers_all = False
        return self

    def respawn(self) -> Screen:
        """The player was caught a moment ago."""
        self.context.controls.let_go()
        return self.restart()

    def enter(self) -> None:
        self.run.release_all()

    def handle(self, event: Input) -> Screen:
        match event:
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                self.maze.camera.zoom_by(1 if action is Action.ZOOM_IN else -1, self.position)
            case Wheel(notches):
                self.maze.camera.zoom_by(notches, self.position)
            case Press(repeat=True):
                pass
            case Press(action, shift) if action in WAYS:
                self.run.press(WAYS[action], dash=shift)
            case Release(action) if action in WAYS:
                self.run.release(WAYS[action])
            case Press(Action.UNDO):
                self.run.press_undo()
            case Release(Action.UNDO):
                self.run.release_undo()
            case Press(Action.WALKTHROUGH) if not self.run.caught:
                return self.walkthrough()
            case Press(Action.NUDGE) if not self.run.caught:
                self.nudge()
            case Press(Action.BACK):
                return self.pause()
            case FocusLost() if self.is_under_way:
                return self.pause()
            case FocusLost():
                self.run.release_all()
        return self

    def pause(self) -> Screen:
        return Paused(self)

    def walkthrough(self) -> Screen:
        self.run.assisted = True
        return self.watch(back=self)

    def watch(self, back: Screen, verdict: "Verdict | None" = None) -> Screen:
        from game.screens.walkthrough import Walkthrough  # Not before the first frame: see `doors.unlock`.

        zoom = self.maze.camera.zoom
        return Walkthrough(self.context, self.stage, self.run, back, self.auto_solve, zoom, verdict)

    def nudge(self) -> None:
        self.run.assisted = True
        self._nudge = Nudge(self.stage.board, self.run.state)
        self.context.speaker.play("nudge")

    def auto_solve(self, path: States) -> Screen:
        start: State = int(path[0])
        if start != self.run.state or self.run.cleared:
            self.restart()
        self.run.follow(path)
        self.maze.camera.prefers_all = len(path) > LONGEST_FOLLOWED_PATH
        return self

    def tick(self) -> list[Event]:
        """One tick of the game. A mode with more that moves adds to it."""
        return self.run.tick()

    def update(self, seconds: float) -> Screen:
        self._owed += seconds
        while self._owed > TICK - 1e-9 and not self.run.cleared:
            self._owed -= TICK
            self._before = self.run.position
            for event in self.tick():
                self.view.react(self.run, event)
        self.view.update(seconds)
        self._update_nudge(seconds)
        self.maze.camera.follow(self.position, seconds)
        self._down_for += seconds * self.run.caught
        if self.run.cleared:
            self._owed, self._before = 0, self.run.position
            return self.finish()
        return self.respawn() if self._down_for >= RESPAWN_SECONDS else self

    def work(self) -> bool:
        if self._nudge is None or self._nudge.path is not None:
            return False
        self._nudge.advance(pace.budget())
        return True

    def _update_nudge(self, seconds: float) -> None:
        if self._nudge is None or self._nudge.path is None:
            return
        self._nudge.seconds_left -= seconds
        if not len(self._nudge.path):
            undo = self.context.controls.label(Action.UNDO)
            advice = f" {undo} takes back a move." if len(self.run.trail) > 1 else ""
            self.context.notices.append(f"There is no way to the goal from here.{advice}")
            self._nudge = None
        elif self._nudge.seconds_left <= 0:
            self._nudge = None

    @property
    def position(self) -> Position:
        """Between the last two ticks, so that motion is even at any frame rate. A portal is no journey."""
        (row, col), (from_row, from_col) = self.run.position, self._before
        share = 1 if abs(row - from_row) + abs(col - from_col) > 1 else max(0, self._owed) / TICK
        return from_row + (row - from_row) * share, from_col + (col - from_col) * share

    def note(self) -> str:
        """The line under the maze."""
        return self.stage.level.hint

    def hints(self) -> list[Hint]:
        return [
            self.hint("move", *ARROWS),
            self.hint("watch the robot", Action.WALKTHROUGH),
            self.hint("step back", Action.UNDO),
            Hint(self.context.controls.dash_label, "run"),
            self.hint("nudge", Action.NUDGE),
            self.hint("menu", Action.BACK),
        ]

    def rival(self) -> Position | None:
        """Where somebody else is who belongs on the minimap."""
        return None

    def draw_company(self, canvas: Canvas) -> None:
        """Whoever else is in the maze."""

    def draw_alert(self, canvas: Canvas) -> None:
        """Whatever must be seen over the pause menu too."""

    def draw(self, canvas: Canvas) -> None:
        area = widgets.body(canvas)
        area.h -= NOTE_HEIGHT  # Even with no note, so that the maze does not jump when one comes.
        place = (area.centerx, area.bottom + NOTE_HEIGHT / 2 + 2)
        canvas.text(self.note(), theme.BODY + 1, canvas.palette.dim, width=area.w, center=place)
        self._draw_maze(canvas, area)
        right = hud.draw_hud(canvas, self.run, self.gauges(canvas))
        badge = "AUTO-SOLVE" if self.run.following else "ASSISTED" if self.run.assisted else ""
        widgets.header(canvas, self.stage.heading, right, badge)
        widgets.hint_bar(canvas, self.hints())
        self.draw_alert(canvas)

    def _draw_maze(self, canvas: Canvas, area: FRect) -> None:
        position = self.position
        with self.maze.showing(canvas, area):
            self.view.draw_level(canvas, self.run, position)
            if self._nudge and self._nudge.path is not None:
                self.view.draw_nudge(canvas, self.run, self._nudge.path)
            self.draw_company(canvas)
            self.view.draw_player(canvas, self.run, position)
            self.view.draw_minimap(canvas, self.run, area, position, self.rival())
