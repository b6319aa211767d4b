"""Choosing the order in which the robot tries directions."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.maze.grid import FOUR_WAYS, Order, orders_like, spell_order
from game.maze.words import tr
from game.screens.dialog import Overlay
from game.screens.inputs import ARROWS, Action, Input, Press
from game.screens.menu import Item, Menu
from game.screens.screen import Context, Destination, Screen
from game.view import theme
from game.view.canvas import Canvas

TOP = 84
PER_ROW = 6  # A row for each first direction.


class OrderPicker(Overlay):
    """It opens on an order that begins another way, so that two presses show a different search."""

    def __init__(
        self, context: Context, beneath: Screen, current: Order, choose: Callable[[Order], Destination]
    ) -> None:
        super().__init__(context, beneath)
        self.current, self.orders = current, orders_like(current)
        self.menu = Menu(
            context,
            [Item(spell_order(order), partial(choose, order)) for order in self.orders],
            PER_ROW if len(current) == len(FOUR_WAYS) else 3,
        )
        self.menu.selected = (
            self.orders.index(turned) if (turned := (*current[1:], current[0])) in self.orders else 0
        )

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action is Action.ORDER:
            event = Press(Action.CONFIRM)
        return self.menu.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        width = 580 if len(self.current) == len(FOUR_WAYS) else 860
        line = tr(
            "It is {order} now. Choose another, and the robot searches again.",
            order=spell_order(self.current),
        )
        with self.presentable_card(canvas, width, TOP + self.menu.column_height) as (card, room):
            card.text(tr("Order of directions"), theme.TITLE, midtop=room.midtop)
            card.text(line, colour=canvas.palette.dim, width=room.w, midtop=(room.centerx, room.y + 42))
            self.menu.draw_grid(card, FRect(room.x, room.y + TOP, room.w, room.h - TOP))
        self.draw_menu_hints(canvas, *ARROWS)
