"""A world is finished; or the last one is, and with it the game."""

from collections.abc import Callable

from pygame import FRect

from game.files.campaign import World, is_finished
from game.files.worlds import LAST_WORLD
from game.maze.words import tr, tr_later
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.campaign.celebration_view import CelebrationView, Totals
from game.view.canvas import Canvas


class Celebration(Screen):
    def __init__(
        self, context: Context, world: World, worlds: list[World], onward: Callable[[], Destination]
    ) -> None:
        super().__init__(context)
        self.world, self.is_finale = world, world.number == LAST_WORLD
        counted = [each for each in worlds if each.number] if self.is_finale else [world]
        records = [context.progress.record(entry.key) for each in counted for entry in each.entries]
        is_all = all(is_finished(each, context.progress) for each in counted)
        self.view = CelebrationView(
            world, Totals(records, is_all), context.speaker, context.chance, context.outfit
        )
        self.menu = Menu(context, [Item(tr_later("To the map"), onward)])

    @property
    def caption(self) -> tuple[str, ...]:
        return self.world.title, tr("Finished")

    def enter(self) -> None:
        self.context.speaker.play("finale" if self.is_finale else "world")

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action is Action.BACK:
            return go_back(self.context, self.menu.items[0].choose())
        return self.menu.handle(event) or self

    def update(self, seconds: float) -> Destination:
        is_calm = self.context.settings.value.reduced_motion
        self.view.update(seconds, is_calm)
        self.is_still = is_calm
        return self

    def draw(self, canvas: Canvas) -> None:
        body = widgets.body(canvas)
        self.view.draw(
            canvas, FRect(body.x, theme.GAP, body.w, body.bottom - theme.BUTTON_HEIGHT - 2 * theme.GAP)
        )
        self.menu.draw_row(canvas, FRect(0, 0, 260, theme.BUTTON_HEIGHT).move_to(midbottom=body.midbottom))
        widgets.hint_bar(canvas, [self.hint(tr("select"), Action.CONFIRM)])
