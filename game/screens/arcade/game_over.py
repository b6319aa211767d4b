"""The end of a run: its figures, its place in the table, and the player's initials."""

from pygame import FRect

from game.files.saved.scores import place_in, with_entry
from game.maze.words import tr, tr_later, trn
from game.play.run import TICKS_PER_SECOND
from game.screens.arcade.initials import Initials
from game.screens.arcade.visit import NOBODY, Visit, read_scores
from game.screens.inputs import Action, Input, Key, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.arcade import score_table
from game.view.canvas import Canvas
from game.view.text import Face
from game.view.widgets import Hint

DEAF_SECONDS = 0.7  # The last moves of a run must not spell the player's name.
ROOM = (900, 500)
TABLE_WIDTH = 380


class GameOver(Screen):
    """However it is left, a score that has earned a place is saved."""

    takes_files = False

    def __init__(self, context: Context, visit: Visit) -> None:
        super().__init__(context)
        self.visit, self.session = visit, visit.session
        self.scores = read_scores(context)
        self.before = self.scores.table(visit.day if visit.is_daily else None)
        points = self.session.score.points
        self.place = place_in(self.before, points)
        self.is_typing = self.place is not None or place_in(self.scores.table(), points) is not None
        self.initials = Initials(self.scores.initials or NOBODY, context.speaker)
        self.menu = Menu(
            context, [Item(tr_later("Play again"), visit.again), Item(tr_later("Leave"), lambda: visit.lobby)]
        )
        self.age = 0.0

    @property
    def caption(self) -> tuple[str, ...]:
        return self.visit.name, tr("Over")

    def shortcut(self, key: Key) -> Destination | None:
        """A letter is a letter here, even one that usually steers."""
        if self.is_typing and key.name == "backspace":
            self.initials.rub_out()
        return self if self.is_typing and (len(key.name) == 1 or key.name == "backspace") else None

    def handle(self, event: Input) -> Destination:
        if self.age < DEAF_SECONDS:
            return self
        match event:
            case Press(Action.BACK) if not (self.is_typing and self.initials.cursor):
                self._save()
                return go_back(self.context, self.visit.lobby)
            case Press(Action.RESTART) if not self.is_typing:
                return self.visit.again()
        if not self.is_typing:
            return self.menu.handle(event) or self
        if self.initials.handle(event):
            self._save()
            self.context.speaker.play("medal")
        return self

    def _save(self) -> None:
        if self.is_typing:
            self.is_typing = False
            self.initials.letters = list(self.initials.text or self.scores.initials or NOBODY)
            self.visit.save(self.context, self.scores, self.initials.text)

    def close(self) -> Destination:
        self._save()
        return super().close()

    def update(self, seconds: float) -> Destination:
        self.age += seconds
        self.is_still = self.age >= DEAF_SECONDS
        return self

    def _verdict(self) -> str:
        if self.place is None:
            short = self.before[-1].points - self.session.score.points + 1 if self.session.score.points else 0
            if not short:
                return tr("No points this time.")
            return trn(
                "You missed the top ten by {n:,} point.", "You missed the top ten by {n:,} points.", short
            )
        best = tr("Today's best!") if self.visit.is_daily else tr("A new high score!")
        return best if self.place == 0 else tr("You are number {place} in the table!", place=self.place + 1)

    def draw(self, canvas: Canvas) -> None:
        body, visit = widgets.body(canvas), self.visit
        room = FRect((0, 0), ROOM).move_to(center=(body.centerx, body.centery - 20))
        self._draw_summary(canvas, FRect(room.x, room.y, room.w - TABLE_WIDTH - theme.GAP, room.h))
        score_table.draw_table(
            canvas,
            FRect(room.right - TABLE_WIDTH, room.y, TABLE_WIDTH, room.h),
            tr("Daily run") if visit.is_daily else tr("Top ten"),
            with_entry(self.before, visit.entry(self.initials.text)),
            str(visit.day) if visit.is_daily else "",
            self.place,
        )
        widgets.hint_bar(canvas, self._hints())

    def _draw_summary(self, canvas: Canvas, rect: FRect) -> None:
        palette, session, score, x = canvas.palette, self.session, self.session.score, rect.centerx
        canvas.box(rect, palette.panel)
        inside = rect.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
        counted = 1 if canvas.calm else min(1, self.age / DEAF_SECONDS)
        canvas.text(tr("Game over"), theme.TITLE, palette.dead_end, center=(x, rect.y + 38))
        canvas.text(
            f"{round(score.points * counted):,}", 72, palette.thread, Face.BLACK, center=(x, rect.y + 98)
        )
        colour = palette.dim if self.place is None else palette.goal
        canvas.text(self._verdict(), theme.HEADING, colour, width=inside.w, center=(x, rect.y + 156))
        strip = FRect(inside.x, rect.y + 186, inside.w, 80)
        canvas.box(strip, palette.background)
        figures = [
            (str(session.maze.number), tr("last maze"), palette.text),
            (str(score.best_loop), tr("biggest catch"), palette.thread),
            (f"×{score.best_combo}", tr("best combo"), palette.text),
            (widgets.clock_text(session.ticks / TICKS_PER_SECOND), tr("time"), palette.text),
        ]
        widgets.figures(canvas, strip, figures, 28)
        if self.is_typing:
            canvas.text(tr("Enter your initials"), theme.BODY + 1, center=(x, rect.y + 298))
            self.initials.draw(canvas, FRect(inside.x, rect.y + 320, inside.w, 130))
        else:
            self.menu.draw_column(canvas, FRect(x - 150, rect.y + 320, 300, self.menu.column_height))
        seed = tr("Run these mazes again: backtrack arcade --seed {seed}", seed=session.seed)
        canvas.text(seed, theme.SMALL, palette.dim, width=inside.w, center=(x, rect.bottom - 24))

    def _hints(self) -> list[Hint]:
        if not self.is_typing:
            return [*menu_hints(self, Action.UP, Action.DOWN), self.hint(tr("leave"), Action.BACK)]
        return [
            self.hint(tr("change the letter"), Action.UP, Action.DOWN),
            self.hint(tr("move"), Action.LEFT, Action.RIGHT),
            self.hint(tr("save") if self.initials.is_ready else tr("next letter"), Action.CONFIRM),
            self.hint(tr("back") if self.initials.cursor else tr("save and leave"), Action.BACK),
        ]
