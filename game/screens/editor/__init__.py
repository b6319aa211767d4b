"""The level editor. `editor.py` is its screen, and this is the way in."""

from pathlib import Path

from game.files.saved.drafts import Leftover, claim_leftover
from game.files.saving import Place, place_of
from game.maze.level import Level
from game.play.editor.draft import Draft, starter
from game.screens.dialog import Dialog
from game.screens.editor.editor import Editor
from game.screens.inputs import Input
from game.screens.loading import after
from game.screens.menu import Item
from game.screens.screen import Context, Screen

__all__ = ["edit_draft", "open_editor"]


def open_editor(
    context: Context, back: Screen, level: Level | None = None, path: Path | None = None
) -> Screen:
    """Edit a level that came from `path`; with no level, a draft that a crash left, or else an empty room."""
    if level is None:
        return _recovering(Editor(context, back, starter(), None), claim_leftover(context.notices))
    draft = Draft.of(level)
    if path is None:
        return edit_draft(context, back, draft, None)
    return after(
        context,
        back,
        "Opening the editor",
        lambda: place_of(draft, path),
        lambda place: edit_draft(context, back, draft, place),
    )


def edit_draft(context: Context, back: Screen, draft: Draft, place: Place | None) -> Screen:
    """`game.files.saving.open_draft` gives the draft and place, even for a level file that has faults."""
    editor = Editor(context, back, draft, place)
    return _recovering(editor, claim_leftover(context.notices, place.path) if place else None)


def _recovering(editor: Editor, leftover: Leftover | None) -> Screen:
    return Recovery(editor, leftover) if leftover else editor


class Recovery(Dialog):
    def __init__(self, editor: Editor, leftover: Leftover) -> None:
        draft, self._keeper = leftover.draft, leftover.keeper

        def throw_away() -> Screen:
            self._keeper.forget()
            return editor

        items = [
            Item("Recover it", lambda: Editor(editor.context, editor.back, *leftover)),
            Item("Keep it for later", lambda: editor),
            Item("Throw it away", throw_away),
        ]
        message = f"“{draft.name}” ({draft.cols}×{draft.rows}) was not saved when Backtrack last stopped."
        super().__init__(editor.context, editor, "Recover your draft?", message, items)

    def handle(self, event: Input) -> Screen:
        following = super().handle(event)
        if following is self.beneath:
            self._keeper.release()
        return following
