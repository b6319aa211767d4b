"""Drives the real loop with the events that a keyboard and a mouse send."""

import argparse
import math
import time
from random import Random
from textwrap import dedent
from unittest.mock import patch

import pygame

from game.app import App
from game.cli import play
from game.screens.loading import Loading
from game.view import text

FRAME = 1 / 60
SLICES = 10  # Of a long job, between frames: about what the clock allows, but the same on every machine.
SCANCODES = {"[+]": pygame.KSCAN_KP_PLUS, "-": pygame.KSCAN_MINUS, "+": pygame.KSCAN_EQUALS}
MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI}
ARROWS = {"E": "right", "S": "down", "W": "left", "N": "up"}


def key_event(kind, chord):
    """A chord is a key's name after any modifiers, as in "h", "return" or "shift+left"."""
    *modifiers, name = chord.split("+") if chord != "+" else [chord]
    scancode = SCANCODES.get(name) or getattr(pygame, f"KSCAN_{name.upper()}", 0)
    mod = sum(MODIFIERS[modifier] for modifier in modifiers)
    return pygame.Event(kind, key=pygame.key.key_code(name), scancode=scancode, mod=mod, unicode="")


class Driver:
    """`first` makes the first screen from the context. Making a driver closes the last one's window."""

    _window = None

    def __init__(self, first):
        if Driver._window:
            Driver._window.destroy()

        def seeded(context):
            context.chance = Random(1)
            return first(context)

        self.app = App(seeded)
        Driver._window = self.app.window.native
        pygame.event.clear()
        self.send()

    @property
    def screen(self):
        return self.app.screen

    @property
    def title(self):
        return self.app.window.native.title

    @property
    def state(self):
        return self.title.rpartition(" — ")[2]

    def send(self, *events, seconds=FRAME):
        """One frame; and more, if it began to read a file or left something to be painted."""
        for event in events:
            pygame.event.post(event)
        self.app.frame(seconds)
        self.app.paint(math.inf)
        for _ in range(SLICES):
            self.app.work()
        while isinstance(self.screen, Loading):
            time.sleep(0.002)
            self.app.frame(0)
        while self.app.is_incomplete:
            self.app.paint(math.inf)
            self.app.frame(0)

    def wait(self, seconds, frame=1 / 20):
        for _ in range(round(seconds / frame)):
            self.send(seconds=frame)

    def until(self, condition, seconds=60):
        """Wait for a state of the window's title, or for a function to return true."""
        for _ in range(seconds * 10):
            if condition() if callable(condition) else self.state == condition:
                return
            self.send(seconds=0.1)
        raise AssertionError(f"waited in vain for {condition}; the title is {self.title!r}")

    def press(self, *chords):
        for chord in chords:
            self.send(key_event(pygame.KEYDOWN, chord))
            self.send(key_event(pygame.KEYUP, chord))

    def hold(self, chord, seconds):
        self.send(key_event(pygame.KEYDOWN, chord))
        self.wait(seconds)
        self.send(key_event(pygame.KEYUP, chord))

    def walk(self, ways):
        """Tap an arrow for each of E, S, W and N, and let the move finish."""
        for way in ways:
            self.press(ARROWS[way])
            self.wait(0.2, frame=0.1)

    def type(self, typed):
        self.send(pygame.Event(pygame.TEXTINPUT, text=typed))

    def _pixel(self, point):
        return round(point[0] * self.app.canvas.scale), round(point[1] * self.app.canvas.scale)

    def point(self, point):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self._pixel(point), rel=(0, 0), buttons=(0, 0, 0)))

    def drag(self, *points, button=1):
        """In points of the canvas. One point is a click."""
        self.point(points[0])
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self._pixel(points[0]), button=button))
        for point in points[1:]:
            self.point(point)
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=self._pixel(points[-1]), button=button))

    def hotspot(self, wanted):
        """The rect of the button with that label, or of the hotspot with that tag or type of tag."""
        return next(
            rect
            for rect, tag in self.app.canvas.hotspots
            if wanted in (tag, type(tag), getattr(tag, "label", None), getattr(tag, "words", None))
        )

    def click(self, wanted):
        self.drag(self.hotspot(wanted).center)

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def resize(self, width, height):
        self.app.window.native.size = (width, height)
        self.send()

    def words(self):
        """All the text that a fresh frame draws."""
        with (
            patch.dict("game.view.canvas._remembered", clear=True),
            patch.object(text, "line", wraps=text.line) as line,
            patch.object(text, "paragraph", wraps=text.paragraph) as paragraph,
        ):
            self.send(seconds=0)
        return "\n".join(call.args[0] for call in line.call_args_list + paragraph.call_args_list)

    def shot(self, path):
        pygame.image.save(self.app.window.native.get_surface(), path)


def launch(*words):
    """The window as `backtrack WORDS…` opens it."""
    parser = argparse.ArgumentParser()
    play.configure(parser)
    return Driver(play.first_screen(parser.parse_args(map(str, words))))


def level_file(folder, picture, name="maze.txt"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(dedent(picture).strip("\n") + "\n", encoding="utf-8")
    return folder / name
