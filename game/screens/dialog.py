"""A card over a dimmed screen."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.screen import Context, Guest, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.kept import Kept

INSET = 28


class Overlay(Guest):
    """Esc returns to the screen beneath."""

    is_still = True

    def __init__(self, context: Context, beneath: Screen) -> None:
        super().__init__(context, beneath)
        self._backdrop = Kept[pygame.Surface]()

    @property
    def caption(self) -> tuple[str, ...]:
        return self.beneath.caption

    def handle(self, event: Input) -> Screen:
        if isinstance(event, Press) and event.action is Action.BACK:
            return go_back(self.context, self.beneath)
        return self

    def card(self, canvas: Canvas, width: float, height: float) -> FRect:
        """Draw the backdrop and an empty card with that much room inside, and return the room."""
        look = (canvas.surface.get_size(), canvas.palette, self.caption)
        canvas.surface.blit(self._backdrop.get(look, lambda: self._dimmed(canvas)))
        room = FRect(0, 0, width, min(height, canvas.rect.h - theme.FOOTER_HEIGHT - 2 * INSET - theme.GAP))
        room.center = (canvas.rect.centerx, (canvas.rect.h - theme.FOOTER_HEIGHT + theme.GAP) / 2)
        canvas.box(room.inflate(2 * INSET, 2 * INSET), canvas.palette.panel, 20, canvas.palette.raised)
        return room

    def _dimmed(self, canvas: Canvas) -> pygame.Surface:
        """The screen beneath, without its hints."""
        self.beneath.draw(canvas)
        canvas.veil(0.72)
        canvas.fill(FRect(0, widgets.body(canvas).bottom, *canvas.rect.size), canvas.palette.background)
        return canvas.surface.copy()

    def draw_menu_hints(self, canvas: Canvas, *arrows: Action) -> None:
        widgets.hint_bar(canvas, [*menu_hints(self, *arrows), self.hint("back", Action.BACK)])


class Dialog(Overlay):
    """A title, perhaps a message, and a column of buttons."""

    def __init__(
        self, context: Context, beneath: Screen, title: str, message: str, items: Sequence[Item]
    ) -> None:
        super().__init__(context, beneath)
        self.title = title
        self.message = message
        self.menu = Menu(context, items)

    def handle(self, event: Input) -> Screen:
        return self.menu.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        width = 420 if self.message else 300
        top = 54 + (canvas.paragraph_height(self.message, width) + theme.PADDING if self.message else 0)
        room = self.card(canvas, width, top + self.menu.column_height)
        if self.message:  # Its lines begin at the left, so the title does too.
            canvas.text(self.title, theme.TITLE, width=width, topleft=room.topleft)
            canvas.paragraph(self.message, width, colour=canvas.palette.dim, topleft=(room.x, room.y + 50))
        else:
            canvas.text(self.title, theme.TITLE, width=width, midtop=room.midtop)
        self.menu.draw_column(canvas, FRect(room.x, room.y + top, room.w, room.h - top))
        self.draw_menu_hints(canvas, Action.UP, Action.DOWN)
