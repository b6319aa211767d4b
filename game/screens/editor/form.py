"""A card of fields. Enter accepts them all, and Esc none."""

from collections.abc import Sequence

from pygame import FRect

from game.maze.faults import InputError
from game.maze.words import tr, tr_later
from game.screens.devices.controls import REPEAT_DELAY, REPEAT_INTERVAL
from game.screens.dialog import Overlay
from game.screens.editor.fields import Field
from game.screens.inputs import (
    WAYS,
    Action,
    Composing,
    FocusLost,
    Gesture,
    Input,
    Key,
    Pasted,
    Pointer,
    Press,
    Release,
    Typed,
)
from game.screens.menu import Item
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.editor import form_view

WIDTH = 620
TOP = 54
PITCH = form_view.ROW_HEIGHT + 8
# These go on to their usual actions. Any other key is for typing, and must not steer or mute.
COMMAND_KEYS = ("left", "right", "up", "down", "return", "enter", "escape", "backspace", "f11")


class Form(Overlay):
    is_typing = True

    def __init__(
        self, context: Context, beneath: Screen, title: str, fields: Sequence[Field], accept: Item
    ) -> None:
        super().__init__(context, beneath)
        self.title, self.fields, self.accept = title, list(fields), accept
        self.field = fields[0]
        self.complaint = ""
        self._cancel = Item(tr_later("Cancel"), lambda: beneath)
        self._until_erasing: float | None = None  # Counts down while Backspace is held.

    def shortcut(self, key: Key) -> Destination | None:
        if key.name == "tab":
            self._move(-1 if key.shift else 1)
        elif key.name in ("delete", "home", "end"):
            self.field.edit(key.name)
        elif key.command and key.name == "a":
            self.field.focus()
        return None if key.name in COMMAND_KEYS else self

    def handle(self, event: Input) -> Destination:
        match event:
            case Typed(text) | Pasted(text):
                self.field.type(text)
                self.field.composing = ""
            case Composing(text):
                self.field.composing = text
            case Press(Action.UP | Action.DOWN as action):
                self._move(WAYS[action].offset[0])
            case Press(Action.LEFT | Action.RIGHT as action):
                self.field.step(WAYS[action].offset[1])
            case Press(Action.UNDO):
                self.field.edit("backspace")
                self._until_erasing = REPEAT_DELAY
            case Release(Action.UNDO) | FocusLost():
                self._until_erasing = None
            case Press(Action.CONFIRM):
                return self._choose(self.accept)
            case Pointer(Gesture.DOWN, Item() as item, button=1):
                return self._choose(item)
            case Pointer(Gesture.DOWN, Field() as field):
                self._focus(field)
            case Pointer(Gesture.DOWN, (Field() as field, int(by))):
                self._focus(field)
                field.step(by)
        return super().handle(event)

    def update(self, seconds: float) -> Destination:
        if self._until_erasing is not None:
            self._until_erasing -= seconds
            if self._until_erasing <= 0:
                self.field.edit("backspace")
                self._until_erasing = REPEAT_INTERVAL / 2
        return self

    def _move(self, by: int) -> None:
        self._focus(self.fields[(self.fields.index(self.field) + by) % len(self.fields)])

    def _focus(self, field: Field) -> None:
        self.field, self.complaint = field, ""
        field.focus()

    def _choose(self, item: Item) -> Destination:
        for field in self.fields if item is self.accept else ():
            try:
                field.check()
            except InputError as error:
                self._focus(field)
                self.complaint = str(error)
                self.context.speaker.play("wrong")
                return self
        self.context.speaker.play("menu-select")
        return item.choose()

    def draw(self, canvas: Canvas) -> None:
        palette, bottom = canvas.palette, TOP + len(self.fields) * PITCH
        room = self.card(canvas, WIDTH, bottom + 38 + theme.BUTTON_HEIGHT)
        canvas.text(self.title, theme.TITLE, topleft=room.topleft)
        for index, field in enumerate(self.fields):
            row = FRect(room.x, room.y + TOP + index * PITCH, room.w, form_view.ROW_HEIGHT)
            is_focused = field is self.field
            field.draw(canvas, form_view.draw_box(canvas, row, field.label, field, is_focused), is_focused)
        colour = palette.dead_end if self.complaint else palette.dim
        place = (room.x + form_view.LABEL_WIDTH, room.y + bottom)
        canvas.paragraph(
            self.complaint or self.field.about, room.right - place[0], theme.SMALL, colour, 36, topleft=place
        )
        foot = FRect(0, 0, 320, theme.BUTTON_HEIGHT).move_to(bottomright=room.bottomright)
        for item, rect in zip((self._cancel, self.accept), widgets.columns(foot, 2), strict=True):
            widgets.button(canvas, rect, item.words, item, item is self.accept)
        moving = [
            self.hint(tr("choose"), Action.UP, Action.DOWN),
            self.hint(tr("change"), Action.LEFT, Action.RIGHT),
        ]
        ending = [self.hint(tr("confirm"), Action.CONFIRM), self.hint(tr("cancel"), Action.BACK)]
        widgets.hint_bar(canvas, moving * (len(self.fields) > 1) + ending)
