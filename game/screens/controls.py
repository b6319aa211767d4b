"""Turns pygame's events into a screen's inputs."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from pygame.event import Event

from game.screens import keyboard
from game.screens.inputs import (
    WAYS,
    Action,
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
REPEATING = {*WAYS, Action.ZOOM_IN, Action.ZOOM_OUT}
MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Controls:
    dash_label = "Shift+→"
    pop_label = "Backspace"

    def __init__(self) -> None:
        self.mouse = (-1.0, -1.0)
        self._held: dict[object, Press] = {}
        self._until_repeat = REPEAT_DELAY
        self._grip: Pointer | None = None

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def label(self, *actions: Action) -> str:
        """The keys to show in a hint."""
        return " ".join(map(keyboard.label, actions))

    def let_go(self) -> None:
        """Ignore whatever is held until it is pressed again."""
        self._held.clear()
        self._grip = None

    def repeats(self, seconds: float) -> Iterator[Input]:
        newest = next(reversed(self._held.values()), None)
        self._until_repeat -= seconds
        if newest and newest.action in REPEATING and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            yield replace(newest, repeat=True)

    def translate(self, event: Event, canvas: Canvas, density: float) -> Iterator[Input]:
        """`density` is pixels to each of the units in which the system reports the mouse."""
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key_down(event)
            case pygame.KEYUP:
                yield from self._release(event.scancode or event.key)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.mouse = (event.pos[0] * density / canvas.scale, event.pos[1] * density / canvas.scale)
                yield from self._point(event, canvas.tag_at(self.mouse))
            case pygame.MOUSEWHEEL:
                yield Wheel(event.y, self.mouse)
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.DROPFILE:
                yield Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self.let_go()
                yield FocusLost()

    def _key_down(self, event: Event) -> Iterator[Input]:
        name = keyboard.key_name(event.key, event.scancode)
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        if command and name == "v":
            yield Pasted(pygame.scrap.get_text())
            return
        yield Key(name, command, shift)
        if not command and (action := keyboard.action_of(name, event.scancode)):
            action = Action.NUDGE if shift and action is Action.WALKTHROUGH else action
            yield self._hold(event.scancode or event.key, Press(action, shift))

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
