"""The part of a screen in which the player runs a maze: steering, ticks, the nudge and the picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.maze.grid import FOUR_WAYS
from game.maze.moves import States
from game.maze.words import tr
from game.play.chords import Chords
from game.play.commands import AllKeysUp, KeyDown, KeyUp, RunCommand
from game.play.events import Event
from game.play.nudge import Nudge
from game.play.pointing import Pointing
from game.play.rescue import reeled_in
from game.play.run import TICKS_PER_SECOND, Run
from game.screens import pace
from game.screens.inputs import ALL_WAYS, Action, FocusLost, Gesture, Input, Pointer, Press, Release, Wheel
from game.screens.screen import Context
from game.screens.stage import Stage
from game.view import hud, theme, widgets
from game.view.canvas import Canvas
from game.view.maze.camera import Position
from game.view.maze.maze_view import MazeView
from game.view.maze.run_view import RunView
from game.view.widgets import Hint

TICK = 1 / TICKS_PER_SECOND
LONGEST_FOLLOWED_PATH = 600  # Auto-solve runs a longer one too fast for a camera to follow.
NOTE_HEIGHT = 30
SLOW_MOTION = 1 / 3
GAUGE_WIDTH = 50  # With the margin, it has room for the lasso's stack.
MAZE = "maze"  # The tag of its hotspot.


class Surroundings(NamedTuple):
    """What a mode shows in and around the maze."""

    heading: str
    note: str
    gauges: Sequence[hud.Gauge]
    hints: Sequence[Hint]
    draw_company: Callable[[Canvas], None] | None = None  # Whoever else is in the maze.
    rival: Position | None = None  # For the minimap.
    heading_end: float = 0  # If the mode draws its own figures, how far left they reach.


def asks_to_pause(event: Input, is_under_way: bool) -> bool:
    """Losing the focus pauses only if something would go on without the player."""
    is_back = isinstance(event, Press) and event.action is Action.BACK and not event.repeat
    return is_back or (isinstance(event, FocusLost) and is_under_way)


def maze_area(canvas: Canvas) -> FRect:
    area = widgets.body(canvas)
    area.h -= NOTE_HEIGHT  # Even with no note, so that the maze does not jump when one comes.
    return area


class Runner:
    def __init__(self, context: Context, stage: Stage, run: Run) -> None:
        self.context = context
        self.maze = MazeView(stage.level, stage.world)
        self.view = RunView(self.maze, context.speaker, context.chance, context.outfit)
        self._owed = 0.0  # Seconds that have passed but not yet been ticked.
        self.take_up(run)

    def take_up(self, run: Run) -> None:
        self.run = run
        self._before = run.position
        self._pointing = Pointing(run)
        self._chords = None if run.level.ways == FOUR_WAYS else Chords()
        self._nudge: Nudge | None = None
        self.maze.camera.prefers_all = False

    def let_go(self) -> None:
        self._chords = self._chords and Chords()
        self._obey([AllKeysUp()])

    def steer(self, event: Input) -> None:
        run, camera = self.run, self.maze.camera
        match event:
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                camera.zoom_by(1 if action is Action.ZOOM_IN else -1, self.position)
            case Wheel(notches):
                camera.zoom_by(notches, self.position)
            case Press(Action.CELLS):
                self.maze.in_cells = not self.maze.in_cells
            case Press(Action.UNDO, repeat=False):
                self._obey([KeyDown(None)])
            case Release(Action.UNDO):
                self._obey([KeyUp(None)])
            case Press(action, shift, repeat=False) if (
                way := ALL_WAYS.get(action)
            ) is not None and way in run.level.ways:
                self._obey(self._chords.press(way, shift) if self._chords else [KeyDown(way, shift)])
            case Release(action) if (way := ALL_WAYS.get(action)) is not None and way in run.level.ways:
                self._obey(self._chords.release(way) if self._chords else [KeyUp(way)])
            case Pointer(Gesture.DOWN, "maze", position, button=1):
                self._pointing.click(camera.cell_at(position))
            case Pointer(Gesture.DRAG, "maze", position, button=1):
                self._pointing.drag(camera.cell_at(position))
            case FocusLost():
                self.let_go()

    def _obey(self, commands: list[RunCommand]) -> None:
        for command in commands:
            self._pointing.cancel()
            self.run.obey(command)

    def nudge(self) -> None:
        self.run.assisted = True
        self._nudge = Nudge(self.run)
        self.context.speaker.play("nudge")

    def follow(self, path: States) -> None:
        self.run.follow(path)
        self.maze.camera.prefers_all = len(path) > LONGEST_FOLLOWED_PATH

    def update(self, seconds: float, tick: Callable[[], list[Event]]) -> None:
        """`tick` moves the mode's own game on, and the run with it. It stops at the goal."""
        seconds *= SLOW_MOTION if self.run.lasso and self.run.lasso.is_slow else 1
        self._obey(self._chords.update(seconds) if self._chords else [])
        self._owed += seconds
        while self._owed > TICK - 1e-9 and not self.run.cleared:
            self._owed -= TICK
            self._before = self.run.position
            self._pointing.tick()
            for event in tick():
                self.view.react(self.run, event)
        self.view.update(seconds)
        self._update_nudge(seconds)
        self.maze.camera.follow(self.position, seconds)
        if self.run.cleared:
            self._owed, self._before = 0, self.run.position

    def work(self) -> bool:
        nudge = self._nudge
        if nudge is None or nudge.moves is not None:
            return False
        nudge.advance(pace.SLICE)
        if nudge.moves and nudge.depth:
            self.context.notices.append(reeled_in(len(self.run.trail) - nudge.depth))
            self.run.rescue_to(nudge.depth)
        return True

    def _update_nudge(self, seconds: float) -> None:
        nudge = self._nudge
        if nudge is None or nudge.moves is None:
            return
        nudge.seconds_left -= seconds * (not self.run.is_busy)
        if nudge.gave_up:
            self.context.notices.append(tr("The robot gave up. There may still be a way from here."))
        elif not nudge.moves:
            undo = self.context.controls.label(Action.UNDO)
            self.context.notices.append(
                tr("There is no way to the goal from here. Press {key} to step back.", key=undo)
                if len(self.run.trail) > 1 and not self.run.level.is_puzzle
                else tr("There is no way to the goal from here.")
            )
        if not nudge.moves or nudge.seconds_left <= 0:
            self._nudge = None

    @property
    def position(self) -> Position:
        """Between the last two ticks, so that motion is even at any frame rate. A portal is a jump."""
        (row, col), (from_row, from_col) = self.run.position, self._before
        share = 1 if abs(row - from_row) + abs(col - from_col) > 1 else max(0, self._owed) / TICK
        return from_row + (row - from_row) * share, from_col + (col - from_col) * share

    def draw(self, canvas: Canvas, around: Surroundings) -> None:
        area, run = maze_area(canvas), self.run
        place = (area.centerx, area.bottom + NOTE_HEIGHT / 2 + 2)
        widgets.label(
            canvas, around.note, area.w, NOTE_HEIGHT + 6, theme.BODY + 1, canvas.palette.dim, center=place
        )
        inset = GAUGE_WIDTH * bool(run.lasso)
        self._draw_maze(canvas, FRect(area.x + inset, area.y, area.w - inset, area.h), around)
        self.view.draw_gauges(canvas, run, area)
        right = around.heading_end or hud.draw_hud(canvas, run, around.gauges)
        badge = tr("AUTO-SOLVE") if run.following else tr("ASSISTED") if run.assisted else ""
        widgets.header(canvas, around.heading, right, badge)
        widgets.hint_bar(canvas, around.hints)

    def draw_finished(self, canvas: Canvas, area: FRect, part: FRect) -> None:
        """The whole maze and its thread in a part of the area, with only scenery in the rest."""
        self.maze.camera.zoom, self.maze.camera.prefers_all = None, True
        with self.maze.showing(canvas, area, part):
            self.view.draw_level(canvas, self.run, self.position)
            self.view.draw_player(canvas, self.run, self.position)

    def _draw_maze(self, canvas: Canvas, area: FRect, around: Surroundings) -> None:
        position = self.position
        canvas.hotspot(area, MAZE)
        with self.maze.showing(canvas, area):
            self.view.draw_level(canvas, self.run, position)
            if self._nudge and self._nudge.moves:
                self.view.draw_nudge(canvas, self._nudge.moves)
            if around.draw_company:
                around.draw_company(canvas)
            self.view.draw_player(canvas, self.run, position)
            self.view.draw_minimap(canvas, self.run, area, position, around.rival)
