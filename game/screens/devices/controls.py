"""Turns pygame's events into a screen's inputs."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from pygame.event import Event

from game.files.saved.settings import SettingsStore
from game.screens.devices import gamepad, keyboard
from game.screens.devices.gamepad import Gamepads
from game.screens.devices.keyboard import Keyboard
from game.screens.inputs import (
    WAYS,
    Action,
    Composing,
    Dropped,
    FocusLost,
    Gesture,
    Input,
    Key,
    Pasted,
    Pointer,
    Press,
    Release,
    Typed,
    Wheel,
)
from game.view.canvas import Canvas

REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.07
REPEATING = {*WAYS, Action.ZOOM_IN, Action.ZOOM_OUT, Action.NEXT, Action.PREVIOUS}
MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Controls:
    def __init__(self, settings: SettingsStore) -> None:
        self.mouse = (-1.0, -1.0)
        self.gamepads = Gamepads()
        self.is_pad_in_use = False
        self.is_typing = False
        self.takes_diagonals = False
        self._composition = ""  # What an input method holds, until a word is chosen.
        self._was_composing = False
        self._settings = settings
        self._layout = keyboard.system_layout()
        self._keyboard: Keyboard | None = None
        self._held: dict[object, Press] = {}
        self._until_repeat = REPEAT_DELAY
        self._grip: Pointer | None = None

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    @property
    def keyboard(self) -> Keyboard:
        bindings = self._settings.value.keys
        if self._keyboard is None or self._keyboard.bindings != bindings:
            self._keyboard = Keyboard(self._layout, bindings)
        return self._keyboard

    def label(self, *actions: Action) -> str:
        """The keys or buttons to show in a hint: "" if the device in use has none."""
        if self.is_pad_in_use:
            return gamepad.label(*actions)
        return " ".join(filter(None, map(self.keyboard.label, actions)))

    @property
    def dash_label(self) -> str:
        return f"{gamepad.SHIFT if self.is_pad_in_use else 'Shift'}+{self.label(Action.RIGHT)}"

    @property
    def pop_label(self) -> str:
        return self.label(Action.UNDO) if self.is_pad_in_use else "Backspace"

    @property
    def cross_label(self) -> str:
        """What moves besides the arrows: "WASD", or "ZQSD" on AZERTY."""
        keys = (keyboard.key_label(self.keyboard.key_of(action)) for action in keyboard.MOVEMENT)
        return "".join(keys)

    def shortcut_label(self, letter: str) -> str:
        if self.is_pad_in_use:
            return gamepad.SHORTCUTS.get(letter, "")
        return f"{'Cmd' if keyboard.is_mac() else 'Ctrl'}+{letter.upper()}"

    def let_go(self) -> None:
        """Ignore whatever is held until it is pressed again."""
        self._held.clear()
        self._grip = None

    def end_frame(self) -> None:
        """On macOS the Enter that confirms a word also arrives as a key, in the same frame."""
        self._was_composing = self.is_typing and bool(self._composition)

    def repeats(self, seconds: float) -> Iterator[Input]:
        newest = next(reversed(self._held.values()), None)
        self._until_repeat -= seconds
        if newest and newest.action in REPEATING and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            yield replace(newest, repeat=True)

    def translate(self, event: Event, canvas: Canvas, density: tuple[float, float]) -> Iterator[Input]:
        """`density` is pixels to each of the units in which the system reports the mouse."""
        match event.type:
            case pygame.KEYDOWN if not (self.is_typing and self._was_composing):
                yield from self._key_down(event)
            case pygame.KEYUP:
                yield from self._release(event.scancode or event.key)
            case pygame.KEYMAPCHANGED:
                self._layout, self._keyboard = keyboard.system_layout(), None
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERAXISMOTION:
                yield from self._follow_pad(event)
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.open_all()
            case pygame.CONTROLLERDEVICEREMOVED:
                yield from self._pull_out(event.instance_id)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.mouse = (
                    event.pos[0] * density[0] / canvas.scale,
                    event.pos[1] * density[1] / canvas.scale,
                )
                yield from self._point(event, canvas.tag_at(self.mouse))
            case pygame.MOUSEWHEEL:
                yield Wheel(event.y, self.mouse)
            case pygame.TEXTINPUT:
                self._composition = ""
                yield Typed(event.text)
            case pygame.TEXTEDITING:
                self._composition = event.text
                self._was_composing |= bool(event.text)
                yield Composing(event.text)
            case pygame.DROPFILE:
                yield Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self.let_go()
                yield FocusLost()

    def _key_down(self, event: Event) -> Iterator[Input]:
        name = keyboard.key_name(event.key, event.scancode)
        self.is_pad_in_use = False
        if event.scancode in keyboard.MOVEMENT.values() and self._layout[event.scancode] != name:
            # Not every system announces a change of layout.
            self._layout, self._keyboard = self._layout | {event.scancode: name}, None
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        if (event.mod & pygame.KMOD_LALT and name == "return") or (
            command and name == "f" and keyboard.is_mac()
        ):
            yield Press(Action.FULL_SCREEN)
            return
        if not (command or self.is_typing):
            name = keyboard.sign_of(name, shift, self._layout) or name
        if command and name == "v":
            yield Pasted(_clipboard())
            return
        yield Key(name, command, shift)
        if not (command or (self.is_typing and name in keyboard.KEYPAD)) and (
            action := self.keyboard.action_of(name)
        ):
            action = Action.NUDGE if shift and action is Action.WALKTHROUGH else action
            yield self._hold(event.scancode or event.key, Press(action, shift))

    def _follow_pad(self, event: Event) -> Iterator[Input]:
        pad = self.gamepads.pads[event.instance_id]
        before = pad.held
        pad.follow(event, self.takes_diagonals)
        for button in sorted(before - pad.held):
            yield from self._release((event.instance_id, button))
        for button in sorted(pad.held - before):
            yield from self._button_down(event.instance_id, button, gamepad.SHIFT in pad.held)

    def _button_down(self, pad: int, button: str, shift: bool) -> Iterator[Input]:
        self.is_pad_in_use = True
        chord = f"{gamepad.SHIFT}+{button}" if shift else button
        yield from (Key(letter, command=True) for letter, each in gamepad.SHORTCUTS.items() if each == chord)
        if action := gamepad.ACTIONS.get(chord) or gamepad.ACTIONS.get(button):
            yield self._hold((pad, button), Press(action, shift))

    def _pull_out(self, pad: int) -> Iterator[Input]:
        self.is_pad_in_use = False
        for button in sorted(self.gamepads.pull_out(pad)):
            yield from self._release((pad, button))
        yield FocusLost()

    def _hold(self, source: object, press: Press) -> Press:
        self._held[source] = press
        self._until_repeat = REPEAT_DELAY
        return press

    def _release(self, source: object) -> Iterator[Input]:
        press = self._held.pop(source, None)
        if press and all(other.action is not press.action for other in self._held.values()):
            yield Release(press.action)

    def _point(self, event: Event, tag: object) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            moved = Pointer(Gesture.MOVE, tag, self.mouse)
            yield replace(self._grip, gesture=Gesture.DRAG, position=self.mouse) if self._grip else moved
        elif event.type == pygame.MOUSEBUTTONUP:
            if self._grip and self._grip.button == event.button:
                grip, self._grip = self._grip, None
                yield replace(grip, gesture=Gesture.UP, position=self.mouse)
        elif isinstance(tag, Action) and event.button == pygame.BUTTON_LEFT:
            yield Press(tag)
            yield Release(tag)
        elif event.button in MOUSE_BUTTONS and not self._grip:
            self._grip = Pointer(Gesture.DOWN, tag, self.mouse, event.button)
            yield self._grip


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):  # The program that owns it gave nothing, or no text.
        return ""
