"""One maze of an arcade run."""

from functools import partial

from game.maze.moves import States
from game.maze.words import tr, tr_later
from game.play.arcade.score import NUDGE_COST
from game.play.arcade.session import Topic
from game.play.events import Event
from game.play.run import Run
from game.screens.arcade.boon_choice import BoonChoice
from game.screens.arcade.game_over import GameOver
from game.screens.arcade.visit import Visit, read_scores
from game.screens.destinations import ToWalkthrough
from game.screens.inputs import ARROWS, Action, Input, Press
from game.screens.menu import Item
from game.screens.paused import Paused
from game.screens.runner import TICK, Runner, Surroundings, asks_to_pause
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage
from game.view.arcade.arcade_view import FIGURES_WIDTH
from game.view.canvas import Canvas

LOUDEST_TRAIN = 12  # The music has all its layers with a train this long.


class ArcadeMaze(Screen):
    takes_files = False  # A stray paste must not end a run.

    def __init__(self, context: Context, visit: Visit) -> None:
        super().__init__(context)
        self.visit, self.session = visit, visit.session
        self._maze = maze = visit.session.maze
        self._lull = 0.0  # Seconds at the goal that have yet to be ticked.
        self.stage = Stage(maze.level, visit.lobby, title=self._title)
        self.runner = Runner(context, self.stage, self.session.run)
        self._tell_news()

    def _title(self) -> str:
        visit, maze = self.visit, self._maze_name()
        return tr("Daily run {day} · {maze}", day=visit.day, maze=maze) if visit.is_daily else maze

    def _maze_name(self) -> str:
        number = self._maze.number
        if self._maze.lairs:
            return tr("Maze {number}: the Minotaur", number=number)
        return tr("Maze {number}", number=number) if number else tr("The lasso")

    def _note(self) -> str:
        session = self.session
        if session.is_lesson:
            return (
                tr("Wake the sleepers, run round the block, and touch your own thread.")
                if not session.score.caught
                else tr("Gems lengthen the thread, so you can make a bigger loop.")
            )
        if session.lasso.minotaur:
            return tr("Loop the Minotaur three times. Step aside when he charges: the wall will daze him.")
        return (
            tr("Reach the goal whenever you like, for more time. Catch five in one loop to raise the combo.")
            if self._maze.number == 1
            else ""
        )

    @property
    def run(self) -> Run:
        return self.runner.run

    @property
    def home(self) -> Screen:
        return self.visit.lobby

    @property
    def caption(self) -> tuple[str, ...]:
        return self.visit.name, tr("Playing")

    @property
    def tune(self) -> str:
        return "arcade"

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
                watch = Item(self._watch_label, self._walkthrough)
                return Paused(
                    self,
                    [
                        watch,
                        Item(
                            tr_later("End the run"),
                            lambda: (
                                self._end()
                                if self.session.score.points and not self.session.is_lesson
                                else self.home
                            ),
                        ),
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
        return ToWalkthrough(self.stage, self.run, self, self._auto_solve, self.runner.maze)

    def _auto_solve(self, path: States) -> Screen:
        self.runner.follow(path)
        return self

    def _tick(self) -> list[Event]:
        if self.session.maze is not self._maze:
            return []
        events = self.session.tick()
        self._tell_news()
        return events

    def _tell_news(self) -> None:
        while self.session.news:
            news, snap = self.session.news.pop(0), self.session.lasso.snap
            is_in_loop = snap is not None and news.topic in (Topic.CATCH, Topic.MINOTAUR)
            self.visit.view.react(
                news, self.runner.view.place_of_catch(snap, news.cell) if snap and is_in_loop else news.cell
            )
            if news.topic is Topic.CLEARED and self.session.is_lesson:
                self.visit.finish_lesson(self.context)

    def update(self, seconds: float) -> Destination:
        self.visit.view.update(seconds)
        lasso = self.session.lasso
        self.context.speaker.set_intensity(
            1 if lasso.minotaur else min(1, len(lasso.train.followers) / LOUDEST_TRAIN)
        )
        self._lull += seconds * self.run.cleared
        while self._lull >= TICK and self.session.maze is self._maze and not self.session.offer:
            self._lull -= TICK
            self._tick()
        self.runner.update(seconds, self._tick)
        if self.session.offer:
            return BoonChoice(self, self.session, partial(ArcadeMaze, self.context, self.visit), self._end)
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

    def _watch_label(self) -> str:
        cost = self.session.score.help_cost
        return (
            tr("Watch the robot") if self.session.is_helped else tr("Watch the robot (−{cost:,})", cost=cost)
        )

    def draw(self, canvas: Canvas) -> None:
        cost = self.session.score.help_cost
        watch = (
            tr("watch the robot") if self.session.is_helped else tr("watch the robot (−{cost:,})", cost=cost)
        )
        hints = [
            self.hint(tr("move"), *ARROWS),
            self.hint(watch, Action.WALKTHROUGH),
            self.hint(tr("nudge (−{cost:,})", cost=NUDGE_COST), Action.NUDGE),
            self.hint(tr("menu"), Action.BACK),
        ]
        self.runner.draw(
            canvas,
            Surroundings(
                self.stage.heading, self._note(), (), hints, heading_end=canvas.rect.w - FIGURES_WIDTH
            ),
        )
        self.visit.view.draw(canvas, self.runner.maze.camera, self.runner.position)
