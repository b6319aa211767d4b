"""The editor's commands and their keys."""

from enum import Enum

from game.screens.devices.controls import Controls
from game.screens.inputs import Action, Key


class Command(Enum):
    """Its key is a letter, Ctrl and a letter, or an action that the player may have bound anywhere."""

    PLAY = "Play", Action.EDIT, "Try the level. The same key brings you back."
    ROBOT = "Robot", Action.WALKTHROUGH, "Watch the robot search this level."
    COPY = "Copy", "ctrl+c", "Put the level on the clipboard as text, to send to a friend."
    SAVE = "Save", "ctrl+s", "Write the level to its file, or to a new one in My Levels."
    UNDO = "Undo", Action.UNDO, "Take back the last change."
    REDO = "Redo", "y", "Make the change again."
    DETAILS = "Details", "t", "Title, author, hint, order, darkness and par."
    RULES = "Rules", "u", "A solid thread, stacked keys, the lasso, diagonal moves and the look."
    RESIZE = "Size", "ctrl+r", "Change the width and height."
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
