"""The things that a form asks for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.maze.faults import InputError
from game.maze.words import tr
from game.view.canvas import Canvas
from game.view.editor import form_view


class Field(ABC):
    def __init__(self, label: str, about: str) -> None:
        self.label, self.about = label, about
        self.composing = ""  # What an input method holds.

    def focus(self) -> None:  # noqa: B027
        """It has just been given the keyboard."""

    def type(self, typed: str) -> None:  # noqa: B027
        """Text was typed or pasted."""

    def edit(self, key: str) -> None:  # noqa: B027
        """Backspace, delete, home or end."""

    def check(self) -> None:  # noqa: B027
        """Raises InputError if what it holds will not do."""

    @abstractmethod
    def step(self, by: int) -> None:
        """Left or right."""

    @abstractmethod
    def draw(self, canvas: Canvas, box: FRect, is_focused: bool) -> None: ...


class Words(Field):
    """It is all selected when it gets the keyboard, so typing replaces it and an arrow keeps it."""

    def __init__(self, label: str, text: str, about: str = "", longest: int = 80, blank: str = "") -> None:
        super().__init__(label, about)
        self.text, self.longest, self.blank = text, longest, blank
        self.focus()

    def focus(self) -> None:
        self._caret, self._is_selected = len(self.text), True

    def type(self, typed: str) -> None:
        typed = "".join(letter if letter.isprintable() else " " for letter in typed[: self.longest])
        kept = 0 if self._is_selected else len(self.text)
        self._replace(self._caret, self._caret, typed[: max(0, self.longest - kept)])

    def edit(self, key: str) -> None:
        if key in ("home", "end"):
            self._caret, self._is_selected = 0 if key == "home" else len(self.text), False
        else:
            first = self._caret - (key == "backspace")
            self._replace(max(first, 0), first + 1, "")

    def step(self, by: int) -> None:
        moved = min(max(self._caret + by, 0), len(self.text))
        self._caret, self._is_selected = 0 if self._is_selected and by < 0 else moved, False

    def _replace(self, first: int, last: int, words: str) -> None:
        if self._is_selected:
            first, last = 0, len(self.text)
        self.text = self.text[:first] + words + self.text[last:]
        self._caret, self._is_selected = first + len(words), False

    def draw(self, canvas: Canvas, box: FRect, is_focused: bool) -> None:
        if self.composing and is_focused:
            before, after = (
                ("", "") if self._is_selected else (self.text[: self._caret], self.text[self._caret :])
            )
            form_view.draw_words(
                canvas, box, before + self.composing + after, "", len(before + self.composing), False
            )
            return
        caret = self._caret if is_focused else None
        form_view.draw_words(canvas, box, self.text, self.blank, caret, is_focused and self._is_selected)


class Number(Words):
    """It may be left empty only if `blank` says what that means."""

    def __init__(
        self, label: str, value: int | None, least: int, most: int, about: str = "", blank: str = ""
    ) -> None:
        super().__init__(label, "" if value is None else str(value), about, len(str(most)) + 1, blank)
        self.least, self.most = least, most

    @property
    def value(self) -> int:
        return int(self.text or 0)

    def type(self, typed: str) -> None:
        if digits := "".join(filter(str.isdecimal, typed)):
            super().type(digits)

    def step(self, by: int) -> None:
        value = min(self.value + by, self.most)
        self.text = "" if value < self.least and self.blank and by < 0 else str(max(value, self.least))
        self.focus()

    def check(self) -> None:
        if not ((self.blank and not self.value) or (self.text and self.least <= self.value <= self.most)):
            raise InputError(
                tr("Enter a number from {least:,} to {most:,}.", least=self.least, most=self.most)
            )

    def draw(self, canvas: Canvas, box: FRect, is_focused: bool) -> None:
        super().draw(canvas, box, is_focused)
        form_view.draw_steppers(canvas, box, (self, -1), (self, 1))


class Choice(Field):
    def __init__(self, label: str, options: Sequence[str], index: int = 0, about: str = "") -> None:
        super().__init__(label, about)
        self.options, self.index = options, index

    def step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.options)

    def draw(self, canvas: Canvas, box: FRect, is_focused: bool) -> None:
        room = FRect(box.x, box.y, box.w - 2 * form_view.STEPPER, box.h)
        form_view.draw_option(canvas, room, self.options[self.index])
        form_view.draw_steppers(canvas, box, (self, -1), (self, 1))
