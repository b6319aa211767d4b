"""Choosing which key does what."""

from game.maze.faults import InputError
from game.maze.words import in_turn, tr, tr_later
from game.screens.devices.keyboard import FIXED, KEYPAD, MODIFIERS, key_label
from game.screens.dialog import Overlay
from game.screens.inputs import ARROWS, WAYS, Action, FocusLost, Gesture, Input, Key, Pointer, Press
from game.screens.screen import Context, Destination, Screen
from game.view import settings_view, widgets
from game.view.canvas import Canvas
from game.view.widgets import RowTag

JOBS = {
    Action.UP: tr_later("Up"),
    Action.LEFT: tr_later("Left"),
    Action.DOWN: tr_later("Down"),
    Action.RIGHT: tr_later("Right"),
    Action.UNDO: tr_later("Step back"),
    Action.WALKTHROUGH: tr_later("Watch the robot"),
    Action.RESTART: tr_later("Restart"),
    Action.EDIT: tr_later("Edit this level"),
    Action.IMPORT: tr_later("Change how it is read"),
    Action.MUTE: tr_later("Mute"),
    Action.ZOOM_IN: tr_later("Zoom in"),
    Action.ZOOM_OUT: tr_later("Zoom out"),
    Action.PAUSE: tr_later("Pause the robot"),
    Action.FIRST: tr_later("First step"),
    Action.LAST: tr_later("Last step"),
    Action.DEAD_END: tr_later("Next dead end"),
    Action.SWITCH: tr_later("Next search"),
    Action.ORDER: tr_later("Order of directions"),
    Action.PREDICT: tr_later("Predict each step"),
    Action.OPTIONS: tr_later("What to show"),
    Action.CELLS: tr_later("Square cells"),
    Action.PRESENT: tr_later("Presentation mode"),
}
ROWS = (*JOBS, None)  # The last resets them all.
PER_COLUMN = 12
ADVICE = tr_later("The arrows, Enter, Esc, Backspace, F1, F2, F5 and F11 always keep their jobs.")


class KeySettings(Overlay):
    def __init__(self, context: Context, beneath: Screen) -> None:
        super().__init__(context, beneath)
        self.takes_files = False
        self.selected = 0
        self.awaited: Action | None = None  # The action whose new key is the next to be pressed.
        self.remark = ""  # In place of the advice.

    def shortcut(self, key: Key) -> Destination | None:
        if self.awaited is None or key.name in FIXED[Action.BACK]:
            return None
        if key.name and key.name not in MODIFIERS and not key.command:
            self._bind(self.awaited, key.name)
        return self

    def _bind(self, action: Action, name: str) -> None:
        controls = self.context.controls
        holder = (
            None
            if name in KEYPAD and name not in controls.keyboard.bindings.values()
            else controls.keyboard.action_of(name)
        )
        try:
            self.context.change_settings(keys=controls.keyboard.rebound(action, name))
        except InputError as refusal:
            self.remark = str(refusal)
            self.context.speaker.play("wrong")
            return
        self.awaited, self.remark = (
            None,
            tr("“{job}” is now {key}.", job=tr(JOBS[action]), key=key_label(name)),
        )
        if holder and holder is not action:
            swapped = key_label(controls.keyboard.key_of(holder) or FIXED[holder][0])
            swap = tr(
                "“{job}” had that key, and is now {key}.",
                job=tr(JOBS.get(holder, key_label(name))),
                key=swapped,
            )
            self.remark = in_turn(self.remark, swap)
        self.context.speaker.play("right")

    def handle(self, event: Input) -> Destination:
        match event:
            case Press() | Pointer(Gesture.DOWN) | FocusLost() if self.awaited:
                self.awaited, self.remark = None, ""
                return self
            case Press(action) if action in WAYS:
                down, right = WAYS[action].offset
                self._select(self.selected + down + right * PER_COLUMN)
            case Press(Action.CONFIRM):
                self._choose()
            case Pointer(Gesture.MOVE, RowTag(index)) if not self.awaited:
                self._select(index)
            case Pointer(Gesture.DOWN, RowTag(index), button=1):
                self.selected = index
                self._choose()
        return super().handle(event)

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index % len(ROWS)
            self.context.speaker.play("menu-move")

    def _choose(self) -> None:
        self.context.speaker.play("menu-select")
        self.awaited = ROWS[self.selected]
        if self.awaited:
            self.remark = tr("Press the new key for “{job}”.", job=tr(JOBS[self.awaited]))
        else:
            self.context.change_settings(keys={})
            self.remark = tr("Every key is back to its usual job.")

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, 760, settings_view.height_for(PER_COLUMN, 36))
        colour = canvas.palette.thread if self.remark else None
        places = settings_view.draw_frame(
            canvas, room, tr("Keyboard"), self.remark or tr(ADVICE), PER_COLUMN, 2, colour
        )
        for index, (action, place) in enumerate(zip(ROWS, places, strict=False)):
            if action is None:
                widgets.button(canvas, place, tr("Reset all keys"), RowTag(index), index == self.selected)
                continue
            inside = settings_view.draw_row(canvas, place, tr(JOBS[action]), index, index == self.selected)
            own = key_label(self.context.controls.keyboard.key_of(action)) or tr("no key")
            spare = key_label(FIXED[action][0]) if action in FIXED else ""
            settings_view.draw_keys(
                canvas, inside, tr("press a key") if action is self.awaited else own, spare
            )
        if self.awaited:
            widgets.hint_bar(canvas, [self.hint(tr("cancel"), Action.BACK)])
        else:
            self.draw_menu_hints(canvas, *ARROWS)
