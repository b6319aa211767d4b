"""The title screen."""

from importlib import import_module
from typing import TYPE_CHECKING

from pygame import FRect

from game.maze.words import tr, tr_later
from game.screens import destinations as to
from game.screens.inputs import ARROWS, Action, Input, Press
from game.screens.menu import Item, Menu, menu_hints
from game.screens.preloading import FOR_A_SEARCH, import_in_steps
from game.screens.screen import Context, Destination, Screen
from game.view import shapes, theme, widgets
from game.view.backlog import LONG, MIDDLING, Job
from game.view.canvas import Canvas
from game.view.text import Face

if TYPE_CHECKING:
    from game.play.attract import Attract

COLUMN = 372
LOGO_HEIGHT = 204
MENU_HEIGHT = 292


class Title(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.attract: Attract | None = None
        self.menu = Menu(
            context,
            [
                Item(tr_later("Play"), lambda: to.ToWorldMap(self, plays_on=True)),
                Item(tr_later("Levels"), lambda: to.ToWorldMap(self)),
                Item(tr_later("Arcade"), lambda: to.ToArcade(self)),
                Item(tr_later("Daily puzzle"), lambda: to.ToDailyPuzzle(self)),
                Item(tr_later("Lessons"), lambda: to.ToLessons(self)),
                Item(tr_later("Quick Maze"), lambda: to.ToQuickMaze(self)),
                Item(tr_later("Editor"), lambda: to.ToEditor(self)),
                Item(tr_later("Open a maze"), lambda: to.ToBrowser(self)),
                Item(tr_later("Settings"), lambda: to.ToSettings(self)),
                Item(tr_later("Quit"), self.close),
            ],
            per_row=2,
        )

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action is Action.BACK:
            self.menu.selected = len(self.menu.items) - 1
        return self.menu.handle(event) or self

    def update(self, seconds: float) -> Destination:
        if self.attract:
            self.is_still = self.context.settings.value.reduced_motion
            self.attract.update(seconds, self.is_still)
        return self

    def _prepare(self) -> Job[None]:
        """The menu comes up ahead of its maze, which needs some slow imports."""
        yield LONG
        import_module("numpy.random")
        yield from import_in_steps(
            *FOR_A_SEARCH, "game.view.places.painter", "game.play.attract", "game.view.attract_view"
        )
        from game.play.attract import Attract

        yield MIDDLING
        self.attract = Attract(self.context.chance)

    def draw(self, canvas: Canvas) -> None:
        room = FRect(
            0, 0, min(canvas.rect.w - 4 * theme.MARGIN, 1180), canvas.rect.h - theme.FOOTER_HEIGHT - 40
        )
        room.midtop = (canvas.rect.centerx, 32)
        height = min(room.h, LOGO_HEIGHT + MENU_HEIGHT)
        column = FRect(room.x, room.centery - height / 2, COLUMN, height)
        if self.attract:
            from game.view.attract_view import draw_attract

            draw_attract(
                canvas, self.attract, FRect(column.right + 44, room.y, room.right - column.right - 44, room.h)
            )
        elif canvas.backlog:
            canvas.backlog.add((self, "attract"), self._prepare())
        self._draw_logo(canvas, column)
        self.menu.draw_grid(canvas, FRect(column.x, column.y + LOGO_HEIGHT, column.w, column.h - LOGO_HEIGHT))
        hints = [
            *menu_hints(self, *ARROWS),
            self.paste_hint(),
            self.hint(tr("mute"), Action.MUTE),
            self.hint(tr("full screen"), Action.FULL_SCREEN),
            self.hint(tr("help"), Action.HELP),
        ]
        widgets.hint_bar(canvas, hints)

    def _draw_logo(self, canvas: Canvas, column: FRect) -> None:
        palette = canvas.palette
        name = canvas.text("Backtrack", 80, face=Face.BLACK, midtop=(column.centerx, column.y - 8))
        y = name.bottom + 4
        canvas.box(FRect(column.x + 12, y - 2.5, column.w - 96, 5), palette.thread)
        canvas.sprite("start", 26, center=(column.x + 12, y))
        for step in (44, 14):
            canvas.place(shapes.cross(canvas.pixels(40), palette.dead_end), center=(column.right - step, y))
        canvas.sprite("robot-w", 38, center=(column.right - 84, y - 2))
        key = self.context.controls.label(Action.WALKTHROUGH)
        lines = (
            tr("Lay a thread through the maze. Lost?"),
            tr("Press {key}, and watch a stack find the way.", key=key),
        )
        size = min(widgets.fitted_size(canvas, line, theme.HEADING - 1, column.w) for line in lines)
        for line, down in zip(lines, (22, 48), strict=True):
            canvas.text(line, size, palette.dim, midtop=(column.centerx, y + down))
