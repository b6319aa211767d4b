"""The offer of a draft that a crash left behind."""

from collections.abc import Callable

from game.files.saved.drafts import Leftover
from game.maze.words import sized
from game.screens.dialog import Dialog
from game.screens.menu import Item
from game.screens.screen import Destination, Screen


def recovery_dialog(editor: Screen, leftover: Leftover, recover: Callable[[], Destination]) -> Dialog:
    draft, _, autosaver = leftover

    def put_off() -> Screen:
        autosaver.release()
        return editor

    def throw_away() -> Screen:
        autosaver.forget()
        return editor

    items = [
        Item("Recover it", recover),
        Item("Keep it for later", put_off),
        Item("Throw it away", throw_away),
    ]
    message = f"“{draft.name}” ({sized(draft.rows, draft.cols)}) was not saved when Backtrack last stopped."
    return Dialog(editor.context, editor, "Recover your draft?", message, items, cancel=put_off)
