"""Opening the editor on a level, or on nothing."""

from functools import partial
from pathlib import Path

from game.files.loading import AS_IT_LOOKS, Choices
from game.files.saved.drafts import claim_leftover
from game.files.saving import Opening, reopen
from game.maze.level import Level
from game.maze.words import tr
from game.play.editor.draft import Draft, starter
from game.screens.editor.editor import Editor, edit_draft, offer_recovery
from game.screens.loading import after
from game.screens.screen import Context, Destination, Screen


def open_editor(
    context: Context,
    back: Screen,
    level: Level | None = None,
    path: Path | None = None,
    choices: Choices | None = None,
) -> Destination:
    """Edit a level that came from `path`; with no level, a draft that a crash left, or else an empty room."""
    if level is None:
        return offer_recovery(Editor(context, back, Opening(starter())), claim_leftover(context.notices))
    draft = Draft.of(level)
    if path is None:
        return edit_draft(context, back, Opening(draft))
    return after(
        context,
        back,
        tr("Opening the editor"),
        partial(reopen, draft, path, choices or AS_IT_LOOKS),
        partial(edit_draft, context, back),
    )
