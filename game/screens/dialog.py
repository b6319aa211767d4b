"""A card over a dimmed screen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect

from game.maze.words import catalogue_in_use, tr
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.screen import Context, Destination, Screen, Subscreen
from game.view import theme, widgets
from game.view.caching import Cache
from game.view.canvas import Canvas

INSET, TIGHT_INSET = 28, 14


class Overlay(Subscreen):
    """Esc returns to the screen beneath."""

    is_still = True

    def __init__(self, context: Context, beneath: Screen) -> None:
        super().__init__(context, beneath)
        self._backdrop = Cache[pygame.Surface](1)

    @property
    def caption(self) -> tuple[str, ...]:
        return self.beneath.caption

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action is Action.BACK:
            return go_back(self.context, self.beneath)
        return self

    def redraw_backdrop(self) -> None:
        """The screen beneath has changed."""
        self._backdrop.clear()

    def card(self, canvas: Canvas, width: float, height: float) -> FRect:
        """Draw the backdrop and an empty card with that much room inside, and return the room."""
        self.draw_backdrop(canvas)
        return empty_card(canvas, width, height)

    @contextmanager
    def presentable_card(self, canvas: Canvas, width: float, height: float) -> Iterator[tuple[Canvas, FRect]]:
        """As `card`, with the canvas to draw in it: while presenting, one in large type."""
        if not self.context.is_presenting:
            yield canvas, self.card(canvas, width, height)
            return
        self.draw_backdrop(canvas)
        with canvas.projected() as large:
            above_hints = large.rect.h - theme.FOOTER_HEIGHT * canvas.scale / large.scale
            space = FRect(0, theme.GAP / 2, large.rect.w, above_hints).inflate(-theme.GAP, -theme.GAP / 2)
            card = FRect(0, 0, width + 2 * TIGHT_INSET, height + 2 * TIGHT_INSET).move_to(center=space.center)
            yield large, draw_card(large, card.clip(space), TIGHT_INSET)

    def draw_backdrop(self, canvas: Canvas) -> None:
        look = (canvas.surface.get_size(), canvas.palette, catalogue_in_use(), self.caption)
        canvas.surface.blit(self._backdrop.made(look, lambda: self._dimmed(canvas)))
        if canvas.backlog and canvas.backlog.is_incomplete:
            self.redraw_backdrop()

    def _dimmed(self, canvas: Canvas) -> pygame.Surface:
        """The screen beneath, without its hints."""
        self.beneath.draw(canvas)
        canvas.veil(0.72)
        canvas.fill(FRect(0, widgets.body(canvas).bottom, *canvas.rect.size), canvas.palette.background)
        return canvas.surface.copy()

    def draw_menu_hints(self, canvas: Canvas, *arrows: Action) -> None:
        widgets.hint_bar(canvas, [*menu_hints(self, *arrows), self.hint(tr("back"), Action.BACK)])


class Dialog(Overlay):
    """A title, perhaps a message, and a column of buttons."""

    def __init__(
        self,
        context: Context,
        beneath: Screen,
        title: str,
        message: str,
        items: Sequence[Item],
        cancel: Callable[[], Destination] | None = None,
    ) -> None:
        super().__init__(context, beneath)
        self._cancel = cancel
        self.title = title
        self.message = message
        self.menu = Menu(context, items)

    def handle(self, event: Input) -> Destination:
        following = self.menu.handle(event) or super().handle(event)
        is_cancelled = isinstance(event, Press) and event.action is Action.BACK
        return self._cancel() if is_cancelled and self._cancel else following

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self, self.title, self.message, self.menu)


def empty_card(canvas: Canvas, width: float, height: float) -> FRect:
    room = FRect(0, 0, width, min(height, canvas.rect.h - theme.FOOTER_HEIGHT - 2 * INSET - theme.GAP))
    room.center = (canvas.rect.centerx, (canvas.rect.h - theme.FOOTER_HEIGHT + theme.GAP) / 2)
    return draw_card(canvas, room.inflate(2 * INSET, 2 * INSET))


def draw_card(canvas: Canvas, card: FRect, inset: float = INSET) -> FRect:
    """Returns the room inside."""
    canvas.box(card, canvas.palette.panel, 20, canvas.palette.raised)
    return card.inflate(-2 * inset, -2 * inset)


def draw_dialog(canvas: Canvas, overlay: Overlay, title: str, message: str, menu: Menu) -> None:
    width = 420 if message else 300
    top = 54 + (canvas.paragraph_height(message, width) + theme.PADDING if message else 0)
    room = overlay.card(canvas, width, top + menu.column_height)
    if message:  # Its lines begin at the left, so the title does too.
        canvas.text(title, theme.TITLE, width=width, topleft=room.topleft)
        canvas.paragraph(message, width, colour=canvas.palette.dim, topleft=(room.x, room.y + 50))
    else:
        canvas.text(title, theme.TITLE, width=width, midtop=room.midtop)
    menu.draw_column(canvas, FRect(room.x, room.y + top, room.w, room.h - top))
    overlay.draw_menu_hints(canvas, Action.UP, Action.DOWN)
