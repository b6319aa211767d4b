"""The pause menu of any mode in which the player runs a maze."""

from collections.abc import Callable

from game.maze.words import tr, tr_later
from game.screens.destinations import ToSettings
from game.screens.dialog import Overlay, draw_dialog
from game.screens.help import Help
from game.screens.inputs import Input
from game.screens.menu import Item, Menu
from game.screens.screen import Destination, Screen
from game.view.canvas import Canvas


class Paused(Overlay):
    def __init__(
        self, beneath: Screen, items: list[Item], alert: Callable[[Canvas], None] | None = None
    ) -> None:
        """The last item is the way out. `alert` draws what must be seen over the menu too."""
        super().__init__(beneath.context, beneath)
        *own, leave = items
        shared = [
            Item(tr_later("Settings"), lambda: ToSettings(self)),
            Item(tr_later("Help"), lambda: Help(self.context, self)),
        ]
        self.menu = Menu(self.context, [Item(tr_later("Resume"), lambda: beneath), *own, *shared, leave])
        self._alert = alert

    @property
    def caption(self) -> tuple[str, ...]:
        return self.beneath.caption[0], tr("Paused")

    def handle(self, event: Input) -> Destination:
        return self.menu.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self, tr("Paused"), "", self.menu)
        if self._alert:
            self._alert(canvas)
