"""The editor's commands and their keys."""

from enum import Enum

from game.maze.words import tr_later
from game.screens.devices.controls import Controls
from game.screens.inputs import Action, Key


class Command(Enum):
    """Its key is a letter, Ctrl and a letter, or an action that the player may have bound anywhere."""

    PLAY = tr_later("Try it"), Action.EDIT, tr_later("Try the level. The same key brings you back.")
    ROBOT = tr_later("Robot"), Action.WALKTHROUGH, tr_later("Watch the robot search this level.")
    COPY = (
        tr_later("Copy"),
        "ctrl+c",
        tr_later("Put the level on the clipboard as text, to send to a friend."),
    )
    SAVE = tr_later("Save"), "ctrl+s", tr_later("Write the level to its file, or to a new one in My Levels.")
    UNDO = tr_later("Undo"), Action.UNDO, tr_later("Take back the last change.")
    REDO = tr_later("Redo"), "y", tr_later("Make the change again.")
    DETAILS = tr_later("Details"), "t", tr_later("Title, author, hint, order, darkness and par.")
    RULES = (
        tr_later("Rules"),
        "u",
        tr_later("A solid thread, stacked keys, the lasso, diagonal moves and the look."),
    )
    RESIZE = tr_later("Size"), "ctrl+r", tr_later("Change the width and height.")
    GENERATE = tr_later("Generate"), "g", tr_later("Start from a maze in one of ten styles.")
    OPEN = tr_later("New or open"), "ctrl+o", tr_later("Begin again, or edit one of My Levels.")
    FLAW = tr_later("Next fault"), "n", ""
    KEYS = tr_later("All keys"), "f1", ""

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
