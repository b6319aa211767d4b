"""The offer of a draft that a crash left behind."""

from collections.abc import Callable

from game.files.saved.drafts import Leftover
from game.maze.words import sized
from game.screens.dialog import Dialog
from game.screens.inputs import Input
from game.screens.menu import Item
from game.screens.screen import Screen


class Recovery(Dialog):
    def __init__(self, editor: Screen, leftover: Leftover, recover: Callable[[], Screen]) -> None:
        draft, self._keeper = leftover.draft, leftover.keeper

        def throw_away() -> Screen:
            self._keeper.forget()
            return editor

        items = [
            Item("Recover it", recover),
            Item("Keep it for later", lambda: editor),
            Item("Throw it away", throw_away),
        ]
        message = (
            f"“{draft.name}” ({sized(draft.rows, draft.cols)}) was not saved when Backtrack last stopped."
        )
        super().__init__(editor.context, editor, "Recover your draft?", message, items)

    def handle(self, event: Input) -> Screen:
        following = super().handle(event)
        if following is self.beneath:
            self._keeper.release()
        return following
