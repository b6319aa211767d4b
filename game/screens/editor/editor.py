"""The editor's screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.draft_text import reread
from game.files.loading import read_text
from game.files.saved.drafts import Autosaver, Leftover, claim_leftover
from game.files.saving import Opening, may_overwrite, open_draft
from game.maze.faults import InputError, attempt
from game.maze.words import tr
from game.play.editor import flaws
from game.play.editor.draft import Draft, starter
from game.play.editor.tools import filled
from game.screens.campaign.playing import Playing
from game.screens.editor import forms, layout, palette
from game.screens.editor.commands import ACTIONS, Command, command_for
from game.screens.editor.feedback import Feedback
from game.screens.editor.keys_card import KeysCard
from game.screens.editor.open_dialog import open_dialog
from game.screens.editor.painter import Painter
from game.screens.editor.recovery import recovery_dialog
from game.screens.editor.saver import Saver
from game.screens.inputs import WAYS, Action, Dropped, Gesture, Input, Key, Pasted, Pointer, Press
from game.screens.loading import after
from game.screens.problem import Problem
from game.screens.screen import Closed, Context, Destination, Screen
from game.screens.stage import Stage
from game.view.canvas import Canvas

ZOOMS = (Action.ZOOM_IN, Action.ZOOM_OUT)


class Editor(Screen):
    takes_files = False  # A dropped or pasted maze opens here, to be edited.

    def __init__(
        self, context: Context, back: Screen, opening: Opening, autosaver: Autosaver | None = None
    ) -> None:
        super().__init__(context)
        self.back = back
        self.painter = Painter(opening.draft)
        self.feedback = Feedback(self.draft)
        self.saver = Saver(self, self.painter.history, opening, autosaver)
        self._generating = forms.Generating()

    @property
    def draft(self) -> Draft:
        return self.painter.draft

    @property
    def caption(self) -> tuple[str, ...]:
        return self.draft.shown_name, tr("Editor")

    def close(self) -> Destination:
        self.painter.finish()
        return self.saver.leave(lambda: Closed(self.context))

    def shortcut(self, key: Key) -> Destination | None:
        is_bound = self.context.controls.keyboard.action_of(key.name) in (*WAYS, *ACTIONS, *ZOOMS)
        if is_bound and not key.command and key.name != "backspace":
            return None  # The player's own keys win over the editor's.
        if command := command_for(key):
            return self._do(command)
        if key.name in ("backspace", "delete"):
            self.painter.erase_at_cursor()
        elif swatch := not key.command and palette.swatch_for(key.name, key.shift, self.painter.tile):
            self._pick(swatch)
        else:
            return None
        return self

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK) if self.painter.stroke:
                self.painter.cancel()
            case Press(Action.BACK):
                return self.saver.leave(lambda: self.back)
            case Press(action) if action in ACTIONS:
                return self._do(ACTIONS[action])
            case Press(Action.SWITCH):
                self._pick(palette.following(self.painter.tile, palette.TILES))
            case Pointer(Gesture.DOWN, Command() as command, button=1):
                return self._do(command)
            case Pointer(Gesture.DOWN, palette.Swatch() as swatch, button=1):
                self._pick(swatch)
            case Dropped(path):
                return self._open_file(path)
            case Pasted(text) if not text.strip():
                self.context.notices.append(
                    tr("The clipboard holds no text. Copy a maze, then paste it here.")
                )
            case Pasted(text):
                return self._open(tr("Reading the clipboard"), partial(_read_pasted, text))
            case _:
                self.painter.handle(event)
        return self._fill()

    def _pick(self, swatch: palette.Swatch) -> None:
        self.context.speaker.play("menu-move")
        self.painter.pick(swatch.thing)

    def _fill(self) -> Destination:
        cell, self.painter.fill_at = self.painter.fill_at, None
        if cell is None:
            return self
        return after(
            self.context,
            self,
            tr("Filling"),
            partial(filled, self.draft, cell, self.painter.tile),
            self._apply,
        )

    def _do(self, command: Command) -> Destination:
        self.painter.finish()
        self.saver.keep_up()
        match command:
            case Command.UNDO:
                self.painter.history.undo()
            case Command.REDO:
                self.painter.history.redo()
            case Command.SAVE:
                return self.saver.save(lambda: self)
            case Command.COPY:
                return self.saver.copy()
            case Command.PLAY | Command.ROBOT:
                return self._try(command)
            case Command.DETAILS:
                return forms.ask_details(self, self.draft, self._apply)
            case Command.RULES:
                return forms.ask_rules(self, self.draft, self._apply)
            case Command.RESIZE:
                return forms.ask_size(self, self.draft, self._apply)
            case Command.GENERATE:
                return self._generating.ask(self, self.draft, self._apply)
            case Command.OPEN:
                return open_dialog(self, self._begin_again, self._open_file)
            case Command.FLAW:
                if cell := self.feedback.next_flaw(self.painter.cursor):
                    self.painter.go_to(cell)
            case Command.KEYS:
                return KeysCard(self.context, self)
        return self

    def _apply(self, draft: Draft) -> Destination:
        self.painter.history.record(draft)
        return self

    def _try(self, command: Command) -> Destination:
        if faults := flaws.faults(self.draft):
            self.context.speaker.play("wrong")
            self.context.notices[:] = [tr("It cannot be played yet. {fault}", fault=faults[0].in_editor)]
            return self._do(Command.FLAW)
        stage = Stage(
            self.draft.level(), self, edit=lambda _: self, title=lambda: self.draft.shown_name, is_draft=True
        )
        playing = Playing(self.context, stage)
        return playing.walkthrough(back=self) if command is Command.ROBOT else playing

    def _open_file(self, path: Path) -> Destination:
        return self._open(tr("Reading {name}", name=path.name), partial(open_draft, path))

    def _open(self, doing: str, read: Callable[[], Opening]) -> Destination:
        def show(outcome: Opening | InputError) -> Destination:
            if isinstance(outcome, InputError):
                return Problem(self.context, self, outcome)
            if outcome.place is None and outcome.summary:
                self.context.notices.append(tr("Read as {summary}", summary=outcome.summary))
            return edit_draft(self.context, self.back, outcome)

        self.painter.finish()
        return self.saver.leave(lambda: after(self.context, self, doing, partial(attempt, read), show))

    def _begin_again(self) -> Destination:
        return self.saver.leave(lambda: Editor(self.context, self.back, Opening(starter())))

    def update(self, seconds: float) -> Destination:
        is_writing = self.saver.autosaver.is_busy  # Asked first, so that its outcome is seen before sleeping.
        self.saver.keep_up()
        self.feedback.update(self.draft, seconds, is_painting=self.painter.stroke is not None)
        self.is_still = self.feedback.survey.done and not (is_writing or self.saver.autosaver.is_busy)
        return self

    def work(self) -> bool:
        return self.feedback.work()

    def draw(self, canvas: Canvas) -> None:
        self.painter.refresh()
        self.feedback.follow(self.draft)
        layout.draw_editor(canvas, self, self.painter, self.feedback)


def edit_draft(context: Context, back: Screen, opening: Opening) -> Destination:
    leftover = claim_leftover(context.notices, opening.place.path) if opening.place else None
    return offer_recovery(Editor(context, back, opening), leftover)


def offer_recovery(editor: Editor, leftover: Leftover | None) -> Destination:
    if leftover is None:
        return editor

    def recover() -> Destination:
        draft, place, autosaver = leftover
        # The draft may have been kept by a release that was less careful about what it wrote over.
        if place and not place.has_changed and place.path.exists() and not may_overwrite(place.path):
            return Editor(editor.context, editor.back, Opening(draft, original=place.path), autosaver)
        return Editor(editor.context, editor.back, Opening(draft, place), autosaver)

    return recovery_dialog(editor, leftover, recover)


def _read_pasted(text: str) -> Opening:
    if draft := reread(text.encode(errors="replace")):
        return Opening(draft)
    reading = read_text(text, tr("Pasted maze"))
    return Opening(Draft.of(reading.level), None, reading.summary)
