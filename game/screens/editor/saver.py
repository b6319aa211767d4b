"""Not losing work: saving, copying, the draft kept against a crash, and asking before anything is dropped."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from game.files.draft_text import draft_text, reread
from game.files.folders import my_levels
from game.files.saved.drafts import Autosaver
from game.files.saving import Opening, Place, new_place
from game.play.editor import flaws
from game.play.editor.draft import Draft
from game.play.editor.undo import UndoHistory
from game.screens.dialog import Dialog
from game.screens.editor.forms import ask_title
from game.screens.menu import Item
from game.screens.screen import Destination, Screen

Then = Callable[[], Destination]

MISREAD = "As text this grid would be read back as something else. Put a wall round it, and try again."


class Saver:
    """With no `place`, the first save makes a file in My Levels."""

    def __init__(
        self, editor: Screen, history: UndoHistory, opening: Opening, autosaver: Autosaver | None
    ) -> None:
        """An `autosaver` comes with a recovered draft, which is unsaved from the outset."""
        self.editor, self.context, self.history = editor, editor.context, history
        self.place, self._original = opening.place, opening.original
        self.autosaver = autosaver or Autosaver()
        if autosaver is None:
            history.mark_saved()
        self._kept: object = history.draft.version
        self._trouble = ""

    def keep_up(self) -> None:
        """Call after anything that may have been an edit."""
        draft = self.history.draft
        if draft.version is not self._kept:
            self._kept = draft.version
            if self.history.is_saved:
                self.autosaver.forget()
            else:
                self.autosaver.keep(draft, self.place)
        if self.autosaver.trouble != self._trouble:
            self._trouble = self.autosaver.trouble
            if self._trouble:
                self.context.notices.append(f"No copy can be kept against a crash: {self._trouble}.")

    def leave(self, then: Then) -> Destination:
        """Ask first, if there is unsaved work."""
        self.keep_up()
        if self.history.is_saved:
            return then()

        def discard() -> Destination:
            self.autosaver.forget()
            self._kept = None  # If the editor is shown again after all, keep it anew.
            return then()

        message = f"“{self.history.draft.name}” has changes that are not saved."
        return self._ask(
            "Save your level?", message, Item("Save", lambda: self.save(then)), Item("Don't save", discard)
        )

    def save(self, then: Then) -> Destination:
        if self.place is None and not self.history.draft.details.title:
            return ask_title(self.editor, self.history.draft, lambda named: self._save_named(named, then))
        if self.place and self.place.has_changed:
            return self._ask(
                "The file has changed",
                f"Something else has written {self.place.path.name} since it was opened here.",
                Item("Save a copy in My Levels", lambda: self._write(None, then)),
                Item("Overwrite it", lambda: self._write(self.place, then)),
            )
        return self._write(self.place, then)

    def copy(self) -> Destination:
        draft = self.history.draft
        text = draft_text(draft)
        if not _has_same_grid(reread(text.encode()), draft):
            return self._ask("Not copied", MISREAD)
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            return self._ask("Not copied", f"The clipboard refused it: {error}.")
        self._tell("Copied as text. Send it to a friend, who can paste it straight into Backtrack.", draft)
        return self.editor

    def _save_named(self, named: Draft, then: Then) -> Destination:
        self.history.record(named)
        self.keep_up()
        return self.save(then)

    def _write(self, place: Place | None, then: Then) -> Destination:
        draft = self.history.draft
        data = draft_text(draft).encode()
        again = reread(data)
        if again is None or not _has_same_grid(again, draft):
            return self._refuse(MISREAD)
        try:
            self.place = (place or new_place(draft.name)).write(data)
        except OSError as error:
            where = place.path if place else my_levels()
            elsewhere = [Item("Save a copy in My Levels", lambda: self._write(None, then))] if place else []
            reason = f"{where} cannot be written: {error.strerror or error}."
            return self._refuse(reason, *elsewhere, Item("Copy it as text", self.copy))
        self.history.mark_saved()
        self.autosaver.forget()
        path = self.place.path
        news = f"Saved in My Levels as {path.name}." if path.parent == my_levels() else f"Saved as {path}."
        if self._original:
            news = f"Saved a copy in My Levels as {path.name}. {self._original.name} is left as it was."
            self._original = None
        if again.details != replace(draft.details, title=draft.name):
            news += " Some characters of its title, author or hint will read differently."
        self._tell(news, draft)
        return then()

    def _refuse(self, reason: str, *items: Item) -> Destination:
        self.context.speaker.play("wrong")
        self.autosaver.settle()
        fate = (
            "Your draft is still open, so do not quit yet."
            if self.autosaver.trouble
            else "Your draft is kept."
        )
        return self._ask("Not saved", f"{reason} {fate}", *items)

    def _tell(self, news: str, draft: Draft) -> None:
        self.context.speaker.play("right")
        faults = flaws.faults(draft)
        self.context.notices.append(
            f"{news} It cannot be played yet. {faults[0].in_editor}" if faults else news
        )

    def _ask(self, title: str, message: str, *items: Item) -> Destination:
        return Dialog(
            self.context, self.editor, title, message, [*items, Item("Keep editing", lambda: self.editor)]
        )


def _has_same_grid(again: Draft | None, draft: Draft) -> bool:
    return again is not None and Draft(again.tiles, draft.details).matches(draft)
