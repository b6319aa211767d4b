"""The editor's screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.draft_text import reread
from game.files.loading import read_text
from game.files.saved.drafts import Keeper, Leftover, claim_leftover
from game.files.saving import Opening, may_overwrite, open_draft
from game.maze.faults import InputError, attempt
from game.play.editor import flaws
from game.play.editor.draft import Draft, starter
from game.play.editor.tools import filled
from game.screens.editor import chrome, forms, palette
from game.screens.editor.commands import ACTIONS, Command, command_for
from game.screens.editor.easel import Easel
from game.screens.editor.feedback import Feedback
from game.screens.editor.filing import Filing
from game.screens.editor.keys_card import Keys
from game.screens.editor.recovery import Recovery
from game.screens.editor.shelf import shelf
from game.screens.editor.trying import Trying
from game.screens.inputs import WAYS, Action, Dropped, Gesture, Input, Key, Pasted, Pointer, Press
from game.screens.loading import after
from game.screens.problem import Problem
from game.screens.screen import Closed, Context, Screen
from game.view.canvas import Canvas

ZOOMS = (Action.ZOOM_IN, Action.ZOOM_OUT)


class Editor(Screen):
    takes_files = False  # A dropped or pasted maze opens here, to be edited.

    def __init__(
        self, context: Context, back: Screen, opening: Opening, keeper: Keeper | None = None
    ) -> None:
        super().__init__(context)
        self.back = back
        self.easel = Easel(opening.draft)
        self.feedback = Feedback(self.draft)
        self.filing = Filing(self, self.easel.history, opening, keeper)
        self._generating = forms.Generating()

    @property
    def draft(self) -> Draft:
        return self.easel.draft

    @property
    def caption(self) -> tuple[str, ...]:
        return self.draft.name, "Editor"

    def close(self) -> Screen:
        self.easel.finish()
        return self.filing.leave(lambda: Closed(self.context))

    def shortcut(self, key: Key) -> Screen | None:
        is_bound = self.context.controls.keyboard.action_of(key.name) in (*WAYS, *ACTIONS, *ZOOMS)
        if is_bound and not key.command and key.name != "backspace":
            return None  # The player's own keys win over the editor's.
        if command := command_for(key):
            return self._do(command)
        if key.name in ("backspace", "delete"):
            self.easel.erase_at_cursor()
        elif swatch := not key.command and palette.swatch_for(key.name, key.shift, self.easel.tile):
            self._pick(swatch)
        else:
            return None
        return self

    def handle(self, event: Input) -> Screen:
        match event:
            case Press(Action.BACK) if self.easel.stroke:
                self.easel.cancel()
            case Press(Action.BACK):
                return self.filing.leave(lambda: self.back)
            case Press(action) if action in ACTIONS:
                return self._do(ACTIONS[action])
            case Press(Action.SWITCH):
                self._pick(palette.following(self.easel.tile, palette.TILES))
            case Pointer(Gesture.DOWN, Command() as command, button=1):
                return self._do(command)
            case Pointer(Gesture.DOWN, palette.Swatch() as swatch, button=1):
                self._pick(swatch)
            case Dropped(path):
                return self._open_file(path)
            case Pasted(text) if not text.strip():
                self.context.notices.append("The clipboard holds no text. Copy a maze, then paste it here.")
            case Pasted(text):
                return self._open("the clipboard", partial(_read_pasted, text))
            case _:
                self.easel.handle(event)
        return self._fill()

    def _pick(self, swatch: palette.Swatch) -> None:
        self.context.speaker.play("menu-move")
        self.easel.pick(swatch.thing)

    def _fill(self) -> Screen:
        cell, self.easel.fill_at = self.easel.fill_at, None
        if cell is None:
            return self
        return after(
            self.context, self, "Filling", partial(filled, self.draft, cell, self.easel.tile), self._apply
        )

    def _do(self, command: Command) -> Screen:
        self.easel.finish()
        self.filing.keep_up()
        match command:
            case Command.UNDO:
                self.easel.history.undo()
            case Command.REDO:
                self.easel.history.redo()
            case Command.SAVE:
                return self.filing.save(lambda: self)
            case Command.COPY:
                return self.filing.copy()
            case Command.PLAY | Command.ROBOT:
                return self._try(command)
            case Command.DETAILS:
                return forms.ask_details(self, self.draft, self._apply)
            case Command.RESIZE:
                return forms.ask_size(self, self.draft, self._apply)
            case Command.GENERATE:
                return self._generating.ask(self, self.draft, self._apply)
            case Command.OPEN:
                return shelf(self, self._begin_again, self._open_file)
            case Command.FLAW:
                if cell := self.feedback.next_flaw(self.easel.cursor):
                    self.easel.go_to(cell)
            case Command.KEYS:
                return Keys(self.context, self)
        return self

    def _apply(self, draft: Draft) -> Screen:
        self.easel.history.record(draft)
        return self

    def _try(self, command: Command) -> Screen:
        if faults := flaws.faults(self.draft):
            self.context.speaker.play("wrong")
            self.context.notices[:] = [f"It cannot be played yet. {faults[0].in_editor}"]
            return self._do(Command.FLAW)
        trying = Trying(self, self.draft.level())
        return trying.robot_alone() if command is Command.ROBOT else trying

    def _open_file(self, path: Path) -> Screen:
        return self._open(path.name, partial(open_draft, path))

    def _open(self, name: str, read: Callable[[], Opening]) -> Screen:
        def show(outcome: Opening | InputError) -> Screen:
            if isinstance(outcome, InputError):
                return Problem(self.context, self, outcome)
            if outcome.place is None and outcome.summary:
                self.context.notices.append(f"Read as {outcome.summary}")
            return edit_draft(self.context, self.back, outcome)

        self.easel.finish()
        return self.filing.leave(
            lambda: after(self.context, self, f"Reading {name}", partial(attempt, read), show)
        )

    def _begin_again(self) -> Screen:
        return self.filing.leave(lambda: Editor(self.context, self.back, Opening(starter())))

    def update(self, seconds: float) -> Screen:
        is_writing = self.filing.keeper.is_busy  # Asked first, so that its outcome is seen before sleeping.
        self.filing.keep_up()
        self.feedback.update(self.draft, seconds, is_painting=self.easel.stroke is not None)
        self.is_still = self.feedback.survey.done and not (is_writing or self.filing.keeper.is_busy)
        return self

    def work(self) -> bool:
        return self.feedback.work()

    def draw(self, canvas: Canvas) -> None:
        self.easel.refresh()
        self.feedback.follow(self.draft)
        chrome.draw_editor(canvas, self, self.easel, self.feedback)


def edit_draft(context: Context, back: Screen, opening: Opening) -> Screen:
    leftover = claim_leftover(context.notices, opening.place.path) if opening.place else None
    return offer_recovery(Editor(context, back, opening), leftover)


def offer_recovery(editor: Editor, leftover: Leftover | None) -> Screen:
    if leftover is None:
        return editor

    def recover() -> Screen:
        draft, place, keeper = leftover
        # The draft may have been kept by a release that was less careful about what it wrote over.
        if place and not place.has_changed and place.path.exists() and not may_overwrite(place.path):
            return Editor(editor.context, editor.back, Opening(draft, original=place.path), keeper)
        return Editor(editor.context, editor.back, Opening(draft, place), keeper)

    return Recovery(editor, leftover, recover)


def _read_pasted(text: str) -> Opening:
    if draft := reread(text.encode(errors="replace")):
        return Opening(draft)
    reading = read_text(text, "Pasted maze")
    return Opening(Draft.of(reading.level), None, reading.summary)
