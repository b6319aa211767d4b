"""Not losing work: saving, copying, the draft kept against a crash, and asking before anything is dropped."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from game.files.draft_text import draft_text, reread
from game.files.folders import my_levels
from game.files.saved.drafts import Autosaver
from game.files.saving import Opening, Place, new_place
from game.maze.words import in_turn, tr, tr_later
from game.play.editor import flaws
from game.play.editor.draft import Draft
from game.play.editor.undo import UndoHistory
from game.screens.dialog import Dialog
from game.screens.editor.forms import ask_title
from game.screens.menu import Item
from game.screens.screen import Destination, Screen

Then = Callable[[], Destination]

MISREAD = tr_later(
    "As text, this grid would be read as a different maze. Put a wall round it, and try again."
)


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
                self.context.notices.append(tr("Your draft cannot be backed up: {why}.", why=self._trouble))

    def leave(self, then: Then) -> Destination:
        """Ask first, if there is unsaved work."""
        self.keep_up()
        if self.history.is_saved:
            return then()

        def discard() -> Destination:
            self.autosaver.forget()
            self._kept = None  # If the editor is shown again after all, keep it anew.
            return then()

        message = tr("“{name}” has changes that are not saved.", name=self.history.draft.shown_name)
        return self._ask(
            tr("Save your level?"),
            message,
            Item(tr_later("Save"), lambda: self.save(then)),
            Item(tr_later("Don't save"), discard),
        )

    def save(self, then: Then) -> Destination:
        if self.place is None and not self.history.draft.details.title:
            return ask_title(self.editor, self.history.draft, lambda named: self._save_named(named, then))
        if self.place and self.place.has_changed:
            return self._ask(
                tr("The file has changed"),
                tr("Another program has changed {name} since you opened it here.", name=self.place.path.name),
                Item(tr_later("Save a copy in My Levels"), lambda: self._write(None, then)),
                Item(tr_later("Overwrite it"), lambda: self._write(self.place, then)),
            )
        return self._write(self.place, then)

    def copy(self) -> Destination:
        draft = self.history.draft
        text = draft_text(draft)
        if not _has_same_grid(reread(text.encode()), draft):
            return self._ask(tr("Not copied"), tr(MISREAD))
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            return self._ask(tr("Not copied"), tr("The clipboard refused it: {why}.", why=error))
        self._tell(
            tr("Copied as text. Send it to a friend, who can paste it straight into Backtrack."), draft
        )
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
            return self._refuse(tr(MISREAD))
        try:
            self.place = (place or new_place(draft.name)).write(data)
        except OSError as error:
            where = place.path if place else my_levels()
            elsewhere = (
                [Item(tr_later("Save a copy in My Levels"), lambda: self._write(None, then))] if place else []
            )
            reason = tr("{path} cannot be written: {why}.", path=where, why=error.strerror or error)
            return self._refuse(reason, *elsewhere, Item(tr_later("Copy it as text"), self.copy))
        self.history.mark_saved()
        self.autosaver.forget()
        path = self.place.path
        news = (
            tr("Saved in My Levels as {name}.", name=path.name)
            if path.parent == my_levels()
            else tr("Saved as {path}.", path=path)
        )
        if self._original:
            news = tr(
                "Saved a copy in My Levels as {name}. {original} is left as it was.",
                name=path.name,
                original=self._original.name,
            )
            self._original = None
        if again.details != replace(draft.details, title=draft.name):
            news = in_turn(news, tr("Some characters of its title, author or hint will read differently."))
        self._tell(news, draft)
        return then()

    def _refuse(self, reason: str, *items: Item) -> Destination:
        self.context.speaker.play("wrong")
        self.autosaver.settle()
        fate = (
            tr("Your draft has no backup, so do not quit yet.")
            if self.autosaver.trouble
            else tr("Your draft is kept.")
        )
        return self._ask(tr("Not saved"), in_turn(reason, fate), *items)

    def _tell(self, news: str, draft: Draft) -> None:
        self.context.speaker.play("right")
        if faults := flaws.faults(draft):
            news = in_turn(news, tr("It cannot be played yet. {fault}", fault=faults[0].in_editor))
        self.context.notices.append(news)

    def _ask(self, title: str, message: str, *items: Item) -> Destination:
        return Dialog(
            self.context,
            self.editor,
            title,
            message,
            [*items, Item(tr_later("Keep editing"), lambda: self.editor)],
        )


def _has_same_grid(again: Draft | None, draft: Draft) -> bool:
    return again is not None and Draft(again.tiles, draft.details).matches(draft)
