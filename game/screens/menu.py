"""A row or column of buttons, for keys and mouse alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.maze.words import tr
from game.screens.inputs import WAYS, Action, Gesture, Input, Pointer, Press
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint

SPACING = 8


@dataclass(frozen=True, eq=False)
class Item:
    """A menu may outlive a change of language, so a label is a `tr_later` message, or a function."""

    label: str | Callable[[], str]
    choose: Callable[[], Destination]

    @property
    def words(self) -> str:
        return tr(self.label) if isinstance(self.label, str) else self.label()


def go_back(context: Context, to: Destination) -> Destination:
    """Esc sounds the same on every screen that it leaves."""
    context.speaker.play("menu-back")
    return to


def menu_hints(screen: Screen, *arrows: Action) -> list[Hint]:
    return [screen.hint(tr("choose"), *arrows), screen.hint(tr("select"), Action.CONFIRM)]


class Menu:
    def __init__(self, context: Context, items: Sequence[Item], per_row: int = 1) -> None:
        self.context = context
        self.per_row = per_row
        self.items = list(items)
        self.selected = 0

    def handle(self, event: Input) -> Destination | None:
        """The screen that was chosen, if one was."""
        match event:
            case Press(action) if action in WAYS:
                down, right = WAYS[action].offset
                self._select(self.selected + down * self.per_row + right)
            case Pointer(Gesture.MOVE, Item() as item) if item in self.items:
                self._select(self.items.index(item))
            case Pointer(Gesture.DOWN, Item() as item, button=1) if item in self.items:
                self.selected = self.items.index(item)
                return self._choose()
            case Press(Action.CONFIRM | Action.PAUSE):
                return self._choose()
        return None

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index % len(self.items)
            self.context.speaker.play("menu-move")

    def _choose(self) -> Destination:
        self.context.speaker.play("menu-select")
        return self.items[self.selected].choose()

    @property
    def _rows(self) -> int:
        return -(-len(self.items) // self.per_row)

    @property
    def column_height(self) -> float:
        return self._rows * (theme.BUTTON_HEIGHT + SPACING) - SPACING

    def draw_grid(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_at(canvas, widgets.grid(rect, self._rows, self.per_row, SPACING))

    def draw_column(self, canvas: Canvas, rect: FRect) -> None:
        self.draw_grid(canvas, FRect(rect.topleft, (rect.w, min(rect.h, self.column_height))))

    def draw_row(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_at(canvas, widgets.columns(rect, len(self.items), SPACING))

    def _draw_at(self, canvas: Canvas, places: Sequence[FRect]) -> None:
        for index, (item, place) in enumerate(zip(self.items, places, strict=False)):
            widgets.button(canvas, place, item.words, item, index == self.selected)
