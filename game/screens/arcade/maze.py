"""One maze of an arcade run."""

from game.maze.moves import States
from game.play.arcade.score import NUDGE_COST
from game.play.events import Event
from game.play.run import Run
from game.screens.arcade.game_over import GameOver
from game.screens.arcade.visit import Visit, read_scores
from game.screens.destinations import ToWalkthrough
from game.screens.inputs import ARROWS, Action, Input, Press
from game.screens.menu import Item
from game.screens.paused import Paused
from game.screens.runner import TICK, Runner, Surroundings, asks_to_pause
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage
from game.view.canvas import Canvas
from game.view.widgets import Hint


class ArcadeMaze(Screen):
    takes_files = False  # A stray paste must not end a run.

    def __init__(self, context: Context, visit: Visit) -> None:
        super().__init__(context)
        self.visit, self.session = visit, visit.session
        self._maze = maze = visit.session.maze
        self._lull = 0.0  # Seconds at the goal that have yet to be ticked.
        self.stage = Stage(maze.level, visit.lobby, str(maze.number), world=maze.number)
        self.runner = Runner(context, self.stage, self.session.run)
        self._tell_news()

    @property
    def run(self) -> Run:
        return self.runner.run

    @property
    def home(self) -> Screen:
        return self.visit.lobby

    @property
    def caption(self) -> tuple[str, ...]:
        return self.visit.name, "Playing"

    def enter(self) -> None:
        self.runner.let_go()

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.WALKTHROUGH):
                return self._walkthrough()
            case Press(Action.NUDGE) if not (self.session.is_paused or self.run.following):
                self.session.pay_for_nudge()
                self.runner.nudge()
            case _ if asks_to_pause(event, self.session.ticks > 0):
                watch = Item(f"Watch the robot{self._price}", self._walkthrough)
                return Paused(
                    self,
                    [
                        watch,
                        Item("End the run", lambda: self._end() if self.session.score.points else self.home),
                    ],
                )
            case _:
                self.runner.steer(event)
        return self

    def _walkthrough(self) -> Destination:
        if self.session.is_paused:
            return self
        self.session.pay_for_walkthrough()
        self.run.assisted = True
        return ToWalkthrough(self.stage, self.run, self, self._auto_solve, self.runner.maze.camera.zoom)

    def _auto_solve(self, path: States) -> Screen:
        if int(path[0]) != self.run.state:
            self.session.back_to_start()
            self.runner.take_up(self.session.run)
        self.runner.follow(path)
        return self

    def _tick(self) -> list[Event]:
        events = self.session.tick()
        self._tell_news()
        if self.session.run is not self.run and self.session.maze is self._maze:
            self.context.controls.let_go()
            self.runner.take_up(self.session.run)
        return events

    def _tell_news(self) -> None:
        while self.session.news:
            self.visit.view.react(self.session.news.pop(0))

    def update(self, seconds: float) -> Destination:
        self.visit.view.update(seconds)
        self._lull += seconds * self.run.cleared
        while self._lull >= TICK and self.session.maze is self._maze:
            self._lull -= TICK
            self._tick()
        self.runner.update(seconds, self._tick)
        if self.session.is_over:
            return self._end()
        return self if self.session.maze is self._maze else ArcadeMaze(self.context, self.visit)

    def work(self) -> bool:
        return self.runner.work()

    def _end(self) -> Screen:
        self.context.speaker.play("game-over")
        return GameOver(self.context, self.visit)

    def close(self) -> Destination:
        self.visit.save(self.context, read_scores(self.context))
        return super().close()

    @property
    def _price(self) -> str:
        return "" if self.session.is_helped else f" (−{self.session.score.help_cost:,})"

    def draw(self, canvas: Canvas) -> None:
        hints = [
            self.hint("move", *ARROWS),
            Hint(self.context.controls.dash_label, "run"),
            self.hint("step back", Action.UNDO),
            self.hint(f"robot{self._price}", Action.WALKTHROUGH),
            self.hint(f"nudge (−{NUDGE_COST})", Action.NUDGE),
            self.hint("menu", Action.BACK),
        ]
        self.runner.draw(canvas, Surroundings(self.stage.heading, self.stage.level.hint, (), hints))
        self.visit.view.draw(canvas, self.runner.maze.camera, self.runner.position)
