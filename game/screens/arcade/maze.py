"""One maze of an arcade run."""

from collections.abc import Sequence

from game.maze.board import States
from game.play.arcade.score import NUDGE_COST
from game.play.events import Event
from game.screens.arcade.game_over import GameOver
from game.screens.arcade.visit import Visit, read_scores
from game.screens.inputs import ARROWS, Action
from game.screens.menu import Item
from game.screens.running import TICK, Running
from game.screens.screen import Context, Screen
from game.screens.stage import Stage
from game.view.canvas import Canvas
from game.view.hud import Gauge
from game.view.widgets import Hint


class ArcadeMaze(Running):
    takes_files = False  # A stray paste must not end a run.

    def __init__(self, context: Context, visit: Visit) -> None:
        self.visit, self.session = visit, visit.session
        self._maze = maze = visit.session.maze
        self._lull = 0.0  # Seconds at the goal that have yet to be ticked.
        super().__init__(context, Stage(maze.level, visit.lobby, str(maze.number), world=maze.number))
        self._tell_news()

    @property
    def caption(self) -> tuple[str, ...]:
        return self.visit.name, "Playing"

    def restart(self) -> Screen:
        """Take up the session's run."""
        super().restart()
        self.run = self.session.run
        return self

    def respawn(self) -> Screen:
        return self  # The session does it, on a tick of its own.

    def finish(self) -> Screen:
        return self if self.session.maze is self._maze else ArcadeMaze(self.context, self.visit)

    @property
    def is_under_way(self) -> bool:
        """The clock may run before the first move of a maze."""
        return self.session.ticks > 0 or super().is_under_way

    def walkthrough(self) -> Screen:
        if self.session.is_paused:
            return self
        self.session.pay_for_walkthrough()
        watching = super().walkthrough()
        watching.takes_files = self.takes_files
        return watching

    def nudge(self) -> None:
        if not (self.session.is_paused or self.run.following):
            self.session.pay_for_nudge()
            super().nudge()

    def auto_solve(self, path: States) -> Screen:
        if int(path[0]) != self.run.state:
            self.session.back_to_start()
        return super().auto_solve(path)

    def tick(self) -> list[Event]:
        events = self.session.tick()
        self._tell_news()
        if self.session.run is not self.run and self.session.maze is self._maze:
            self.context.controls.let_go()
            self.restart()
        return events

    def _tell_news(self) -> None:
        while self.session.news:
            self.visit.view.react(self.session.news.pop(0))

    def update(self, seconds: float) -> Screen:
        self.visit.view.update(seconds)
        self._lull += seconds * self.run.cleared
        while self._lull >= TICK and self.session.maze is self._maze:
            self._lull -= TICK
            self.tick()
        following = super().update(seconds)
        return self._end() if self.session.is_over else following

    def _end(self) -> Screen:
        self.context.speaker.play("game-over")
        return GameOver(self.context, self.visit)

    def close(self) -> Screen:
        self.visit.save(self.context, read_scores(self.context))
        return super().close()

    def pause_items(self) -> list[Item]:
        return [
            Item(f"Watch the robot{self._price}", self.walkthrough),
            Item("End the run", lambda: self._end() if self.session.score.points else self.visit.lobby),
        ]

    @property
    def _price(self) -> str:
        return "" if self.session.is_helped else f" (−{self.session.score.help_cost:,})"

    def gauges(self, canvas: Canvas) -> Sequence[Gauge]:
        return ()

    def hints(self) -> list[Hint]:
        return [
            self.hint("move", *ARROWS),
            Hint(self.context.controls.dash_label, "run"),
            self.hint("step back", Action.UNDO),
            self.hint(f"robot{self._price}", Action.WALKTHROUGH),
            self.hint(f"nudge (−{NUDGE_COST})", Action.NUDGE),
            self.hint("menu", Action.BACK),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.visit.view.draw(canvas, self.maze.camera, self.position)
