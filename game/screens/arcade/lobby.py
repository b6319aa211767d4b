"""Where a run begins: the rules in brief, and the scores to beat."""

from collections.abc import Callable

from pygame import FRect

from game.files.today import today
from game.maze.words import tr, tr_later
from game.play.arcade.session import Session
from game.play.quick_maze.recipe import RANDOM_SEEDS
from game.screens.arcade.maze import ArcadeMaze
from game.screens.arcade.visit import Visit, read_scores
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.arcade import score_table
from game.view.arcade.arcade_view import ArcadeView
from game.view.canvas import Canvas
from game.view.text import Face

ROOM = (1120, 500)
COLUMN = 330
RULES = (
    ("chaser-asleep", tr_later("Sleepers wake as you pass, and chase you in a train.")),
    ("peg-wound", tr_later("Run round a block and touch your own thread to catch them all.")),
    ("gem", tr_later("Gems lengthen the thread. A longer train needs a bigger loop.")),
    ("heart", tr_later("You lose a life if they touch you, or if the time runs out.")),
)


class Lobby(Screen):
    is_still = True

    def __init__(self, context: Context, back: Screen) -> None:
        super().__init__(context)
        self.back = back
        self.scores = read_scores(context)
        items = [
            Item(tr_later("New run"), self.start),
            Item(tr_later("Today's run"), self.start_daily),
            *(
                [Item(tr_later("Scores from the old arcade"), self._turn_table)]
                if self.scores.old_table
                else []
            ),
            Item(tr_later("Back"), lambda: back),
        ]
        self.menu = Menu(context, items)
        self._shows_old = False

    def _turn_table(self) -> Destination:
        self._shows_old = not self._shows_old
        return self

    @property
    def tune(self) -> str:
        """Loading it silences the effects for a moment, which is better here than in the first maze."""
        return "arcade"

    def enter(self) -> None:
        self.context.speaker.set_intensity(0)
        self.scores = read_scores(self.context)

    def start(self, seed: int | None = None) -> Destination:
        """With no seed, each run has a new one."""
        chosen = self.context.chance.randrange(RANDOM_SEEDS) if seed is None else seed
        return self._begin(chosen, False, lambda: self.start(seed))

    def start_daily(self) -> Destination:
        return self._begin(int(f"{today():%Y%m%d}"), True, self.start_daily)

    def _begin(self, seed: int, is_daily: bool, again: Callable[[], Destination]) -> Destination:
        session = Session(seed, with_lesson=not (is_daily or read_scores(self.context).has_learnt))
        view = ArcadeView(session, self.context.speaker)
        return ArcadeMaze(self.context, Visit(session, view, today(), is_daily, self, again))

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action is Action.BACK:
            return go_back(self.context, self.back)
        return self.menu.handle(event) or self

    def draw(self, canvas: Canvas) -> None:
        body = widgets.body(canvas)
        room = FRect(0, 0, min(ROOM[0], body.w), ROOM[1]).move_to(center=(body.centerx, body.centery - 20))
        canvas.text(tr("Arcade"), 64, face=Face.BLACK, width=COLUMN, topleft=(room.x, room.y - 16))
        for line, (sprite, rule) in enumerate(RULES):
            y = room.y + 96 + 58 * line
            canvas.sprite(sprite, 34, midleft=(room.x, y))
            canvas.paragraph(
                tr(rule), COLUMN - 48, colour=canvas.palette.dim, height=50, midleft=(room.x + 48, y)
            )
        height = self.menu.column_height
        self.menu.draw_column(canvas, FRect(room.x, room.bottom - height, COLUMN, height))
        left = room.x + COLUMN + theme.MARGIN
        top, daily = widgets.columns(FRect(left, room.y, room.right - left, room.h), 2)
        score_table.draw_table(canvas, top, tr("Top ten"), self.scores.table())
        if self._shows_old:
            score_table.draw_table(canvas, daily, tr("The old arcade"), self.scores.old_table)
        else:
            score_table.draw_table(canvas, daily, tr("Today's run"), self.scores.table(today()), str(today()))
        hints = [*menu_hints(self, Action.UP, Action.DOWN), self.hint(tr("back"), Action.BACK)]
        widgets.hint_bar(canvas, hints)
