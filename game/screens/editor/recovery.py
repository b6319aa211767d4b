"""The offer of a draft that a crash left behind."""

from collections.abc import Callable

from game.files.saved.drafts import Leftover
from game.maze.words import tr, tr_later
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
        Item(tr_later("Recover it"), recover),
        Item(tr_later("Keep it for later"), put_off),
        Item(tr_later("Throw it away"), throw_away),
    ]
    message = tr(
        "“{name}” ({width:,} wide, {height:,} high) was not saved when Backtrack last stopped.",
        name=draft.shown_name,
        width=draft.cols,
        height=draft.rows,
    )
    return Dialog(editor.context, editor, tr("Recover your draft?"), message, items, cancel=put_off)
