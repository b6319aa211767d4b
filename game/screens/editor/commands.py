"""The editor's commands, their keys, and the card that lists them."""

from enum import Enum

from game.screens.devices.controls import Controls
from game.screens.dialog import Overlay
from game.screens.inputs import ARROWS, Action, Input, Key, Press
from game.screens.screen import Screen
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint

KEY_PITCH = 34


class Command(Enum):
    """Its key is a letter, Ctrl and a letter, or an action that the player may have bound anywhere."""

    PLAY = "Play", Action.EDIT, "Try the level. The same key brings you back."
    ROBOT = "Robot", Action.WALKTHROUGH, "Watch the robot search this level."
    COPY = "Copy", "ctrl+c", "Put the level on the clipboard as text, to send to a friend."
    SAVE = "Save", "ctrl+s", "Write the level to its file, or to a new one in My Levels."
    UNDO = "Undo", Action.UNDO, "Take back the last change."
    REDO = "Redo", "y", "Make the change again."
    DETAILS = "Details", "t", "Title, author, hint, order, darkness and par."
    RESIZE = "Resize", "ctrl+r", "Change the width and height."
    GENERATE = "Generate", "g", "Start from a maze in one of ten styles."
    OPEN = "New or open", "ctrl+o", "Begin again, or edit one of My Levels."
    FLAW = "Next fault", "n", ""
    KEYS = "All keys", "f1", ""

    def __init__(self, label: str, key: Action | str, about: str) -> None:
        self.label, self.key, self.about = label, key, about

    def key_label(self, controls: Controls) -> str:
        if isinstance(self.key, Action):
            bound = controls.label(self.key)
            return controls.shortcut_label("z") if bound == "Backspace" else bound  # That erases, here.
        if self.key.startswith("ctrl+"):
            return controls.shortcut_label(self.key[-1])
        return "" if controls.is_pad_in_use else self.key.upper()


ACTIONS = {command.key: command for command in Command if isinstance(command.key, Action)}
CHORDS = {command.key: command for command in Command if isinstance(command.key, str)}
CHORDS |= {"ctrl+z": Command.UNDO, "ctrl+y": Command.REDO, "ctrl+n": Command.OPEN}


def command_for(key: Key) -> Command | None:
    command = CHORDS.get("ctrl+" * key.command + key.name)
    return Command.REDO if key.shift and command is Command.UNDO else command


class Keys(Overlay):
    def shortcut(self, key: Key) -> Screen | None:
        return self.beneath if command_for(key) is Command.KEYS else None

    def handle(self, event: Input) -> Screen:
        return self.beneath if event == Press(Action.CONFIRM) else super().handle(event)

    def _columns(self) -> dict[str, list[Hint]]:
        controls = self.context.controls
        commands = [Hint(command.key_label(controls), command.label.lower()) for command in Command]
        return {
            "With the mouse": [
                Hint("Drag", "paint"),
                Hint("Right drag", "erase"),
                Hint("Middle drag", "pan"),
                Hint("Wheel", "zoom"),
                Hint("Drop", "open a maze file"),
            ],
            "With the keyboard": [
                self.hint("move the cursor", *ARROWS),
                Hint(controls.dash_label, "move ten cells"),
                self.hint("paint; hold to drag", Action.PAUSE),
                Hint("Del", "erase"),
                Hint("1…0", "a tile; again for more"),
                self.hint("the next tile", Action.SWITCH),
                self.hint("zoom", Action.ZOOM_IN, Action.ZOOM_OUT),
                self.hint("see all, and back", Action.FIRST),
                Hint(controls.shortcut_label("v"), "paste a maze"),
            ],
            "The level": commands[:-1],
        }

    def draw(self, canvas: Canvas) -> None:
        columns = {title: [hint for hint in hints if hint.key] for title, hints in self._columns().items()}
        room = self.card(canvas, 840, 40 + KEY_PITCH * max(map(len, columns.values())))
        for column, (title, hints) in zip(widgets.columns(room, 3, 24), columns.items(), strict=True):
            canvas.text(title, theme.HEADING, canvas.palette.thread, topleft=column.topleft)
            indent = max(widgets.key_width(canvas, hint.key) for hint in hints) + theme.GAP
            for index, hint in enumerate(hints):
                cap = widgets.key_cap(canvas, hint.key, topleft=(column.x, column.y + 46 + index * KEY_PITCH))
                canvas.text(hint.text, midleft=(column.x + indent, cap.centery))
        widgets.hint_bar(canvas, [self.hint("back", Action.BACK)])
