"""Three initials, entered by typing, with the arrows or with the mouse."""

from string import ascii_uppercase, digits
from typing import NamedTuple

from pygame import FRect

from game.files.saved.scores import INITIALS
from game.maze.grid import Direction
from game.maze.words import tr, tr_later
from game.screens.inputs import Action, Gesture, Input, Pointer, Press, Typed, Wheel
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.sound import Speaker
from game.view.text import Face

ALPHABET = ascii_uppercase + digits + " "
SAVE = tr_later("Save")
SLOT = (60, 72)


class SlotTag(NamedTuple):
    """A part of a slot to click, and how many letters it turns the slot by."""

    slot: int
    by: int


class Initials:
    """The cursor is on a letter, or past the last one on the Save button."""

    def __init__(self, letters: str, speaker: Speaker) -> None:
        self.letters = list(letters.ljust(INITIALS))
        self.cursor = 0
        self._speaker = speaker
        self._is_typed = False

    @property
    def text(self) -> str:
        return "".join(self.letters).strip()

    @property
    def is_ready(self) -> bool:
        """Whether confirming would save them, rather than move to the next."""
        return self._is_typed or self.cursor == INITIALS

    def handle(self, event: Input) -> bool:
        """Whether the player has finished."""
        match event:
            case Typed(text):
                for letter in filter(str.isalnum, text.upper()):
                    self._type(letter)
            case Press(Action.CONFIRM) if self.is_ready:
                return True
            case Pointer(Gesture.DOWN, tag, button=1) if tag == SAVE:
                return True
            case Press(Action.RIGHT | Action.CONFIRM):
                self._move_to(self.cursor + 1)
            case Press(Action.LEFT | Action.BACK):
                self._move_to(self.cursor - 1)
            case Press(Action.UP | Action.DOWN as action):
                self._turn(1 if action is Action.UP else -1)
            case Wheel(notches) if notches:
                self._turn(1 if notches > 0 else -1)
            case Pointer(Gesture.DOWN, SlotTag(slot, by), button=1):
                self._move_to(slot)
                self._turn(by)
        return False

    def rub_out(self) -> None:
        self._move_to(self.cursor - 1)
        self.letters[self.cursor :] = " " * (INITIALS - self.cursor)

    def _type(self, letter: str) -> None:
        if self.cursor < INITIALS:
            if self.cursor == 0:
                self.letters = [" "] * INITIALS
            self.letters[self.cursor] = letter
            self._move_to(self.cursor + 1)
            self._is_typed = True

    def _move_to(self, slot: int) -> None:
        self.cursor, self._is_typed = min(max(slot, 0), INITIALS), False
        self._speaker.play("menu-move")

    def _turn(self, by: int) -> None:
        if by and self.cursor < INITIALS:
            place = ALPHABET.find(self.letters[self.cursor])
            self.letters[self.cursor] = ALPHABET[(place + by) % len(ALPHABET)]
            self._move_to(self.cursor)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        palette, pitch = canvas.palette, SLOT[0] + theme.GAP
        left = rect.centerx - (INITIALS * pitch + 120) / 2
        for slot, letter in enumerate(self.letters):
            box = FRect((0, 0), SLOT).move_to(midleft=(left + slot * pitch, rect.centery))
            colour = palette.thread if slot == self.cursor else palette.dim
            canvas.box(box, palette.background, 10, colour if slot == self.cursor else palette.raised)
            ink = colour if slot == self.cursor else palette.text
            canvas.text(letter, theme.HUGE, ink, Face.BLACK, center=box.center)
            canvas.hotspot(box, SlotTag(slot, 0))
            for by, way, y in ((1, Direction.N, box.top - 15), (-1, Direction.S, box.bottom + 15)):
                chevron = widgets.chevron(canvas, way, 30, colour, center=(box.centerx, y))
                canvas.hotspot(chevron.inflate(30, 0), SlotTag(slot, by))
        button = FRect(0, 0, 112, theme.BUTTON_HEIGHT).move_to(
            midleft=(left + INITIALS * pitch + 8, rect.centery)
        )
        widgets.button(canvas, button, tr(SAVE), SAVE, self.is_ready)
