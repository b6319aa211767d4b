"""Random input through the real loop. For a long run: python -m tests.monkey EVENTS SEED"""

import argparse
import gc
import os
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import wait
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.files.languages import languages
from game.screens.browse import Browse
from game.screens.loading import Loading
from game.screens.screen import Closed
from tests import pad, scenes
from tests.driver import key_event

KEYS = [
    *["left", "right", "up", "down"] * 8,
    *["return", "space", "tab", "h"] * 3,
    *"abcdefgijklmnopqrstuvwxyz0123456789+-=[]#$.",
    *[
        "escape",
        "backspace",
        "delete",
        "home",
        "end",
        "page up",
        "page down",
        "left shift",
        "f1",
        "f2",
        "f5",
        "f11",
    ],
]
FOREIGN_KEYS = [("z", pygame.KSCAN_W), ("q", pygame.KSCAN_A), ("é", pygame.KSCAN_2), ("р", pygame.KSCAN_H)]
SIZES = [(800, 500), (800, 500), (801, 503), (1280, 720), (800, 1100), (1700, 500)]
TEXTS = ["", " ", "a", "7", "Zoë", "迷路", "🙂", "../up", "CON", "a:b|c?", "<b>&", "\t\n\x1b[2J", "W" * 700]
TEXTS += ["❤️", "\ufe0f", "\u0301", "第2关 DFS (栈)"]
FRAME_SECONDS = [0, 1 / 60, 1 / 60, 1 / 30, 0.1, 0.1, 3600]
EVENTS_PER_SCENE = 2000


@contextmanager
def confined(folder):
    """The monkey sees and writes only this folder, and touches neither clipboard nor browser."""
    folder = folder.resolve()
    (folder / "mazes").mkdir()
    (folder / "mazes" / "noise.png").write_bytes(Random(0).randbytes(300))
    languages()  # A checkout compiles its catalogues at their first use, outside this folder.
    go, replace = Browse._go, Path.replace

    def go_inside(browse, place):
        return go(browse, place if place.resolve().is_relative_to(folder) else folder)

    def replace_inside(draft, target):
        assert Path(target).resolve().is_relative_to(folder), f"the game tried to write {target}"
        return replace(draft, target)

    with (
        chdir(folder / "mazes"),
        patch.dict(os.environ, BACKTRACK_HOME=str(folder / "home")),
        patch.object(Browse, "_go", go_inside),
        patch.object(Path, "replace", replace_inside),
        patch("game.screens.my_levels.show_folder", lambda folder: None),
        patch("pygame.scrap.put_text", lambda text: None),
    ):
        yield


class Monkey:
    def __init__(self, seed, language=""):
        """Each scene opens in that language. With none, in any."""
        self.chance = Random(seed)
        self.language = language
        self.sent = 0
        self.frames = Counter()  # By the kind of screen.
        self.longest_frame = 0.0
        self._releases = []
        self._habits = {
            self.key: 45,
            self.foreign_key: 1,
            self.mouse: 25,
            self.wheel: 3,
            self.gamepad: 14,
            self.stick: 4,
            self.text: 3,
            self.plug: 0.3,
            self.focus: 0.5,
            self.resize: 0.1,
            self.drop: 0.15,
            self.paste: 0.15,
            self.change_language: 0.2,
            self.quit: 0.03,
        }

    def play(self, scene, events):
        """Open the scene and send that many events. If the window is closed, open the scene again."""
        end = self.sent + events
        with patch("pygame.scrap.get_text", lambda: self.chance.choice([*TEXTS, *scenes.MAZES.values()])):
            while self.sent < end:
                self.app = scenes.open_scene(
                    scene, self.language or self.chance.choice(list(languages()))
                ).app
                self.app.window.native.size = SIZES[0]
                self._frame([])
                while self.sent < end and not isinstance(self.app.screen, Closed):
                    self._frame([event for _ in range(self.chance.randrange(8)) for event in self._act()])

    def _frame(self, events):
        for event in events:
            pygame.event.post(event)
        self.sent += len(events)
        self.frames[type(self.app.screen)] += 1
        began = time.perf_counter()
        self.app.frame(self.chance.choice(FRAME_SECONDS))
        self.app.work()
        self.longest_frame = max(self.longest_frame, time.perf_counter() - began)
        if isinstance(self.app.screen, Loading):
            wait([self.app.screen.future], 0.01)

    def _act(self):
        if self.chance.random() < len(self._releases) / 4:
            return [self._releases.pop(self.chance.randrange(len(self._releases)))]
        return self.chance.choices(list(self._habits), self._habits.values())[0]()

    def _hold(self, down, up):
        self._releases.append(up)
        return [down]

    def key(self):
        name = self.chance.choice(KEYS)
        chord = self.chance.choice([""] * 8 + ["shift+", "ctrl+", "ctrl+shift+"]) * (name != "+") + name
        return self._hold(key_event(pygame.KEYDOWN, chord), key_event(pygame.KEYUP, chord))

    def foreign_key(self):
        letter, place = self.chance.choice(FOREIGN_KEYS)
        kinds = (pygame.KEYDOWN, pygame.KEYUP)
        return self._hold(*(pygame.Event(kind, key=ord(letter), scancode=place, mod=0) for kind in kinds))

    def _spot(self):
        """Usually on something that takes clicks, and sometimes outside the window."""
        canvas = self.app.canvas
        rects = [rect for rect, _ in canvas.hotspots]
        rect = (
            self.chance.choice(rects) if rects and self.chance.random() < 0.7 else canvas.rect.inflate(99, 99)
        )
        x, y = self.chance.uniform(rect.left, rect.right), self.chance.uniform(rect.top, rect.bottom)
        return round(x * canvas.scale), round(y * canvas.scale)

    def mouse(self):
        """The button comes up later, so whatever moves the mouse meanwhile is a drag."""
        spot, button = self._spot(), self.chance.choice([1, 1, 1, 1, 2, 3, 6])
        move = pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
        if self.chance.random() < 0.6:
            return [move]
        up = pygame.Event(pygame.MOUSEBUTTONUP, pos=self._spot(), button=button)
        return [move, *self._hold(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=button), up)]

    def wheel(self):
        return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.chance.choice([-40, -1, -1, 0, 1, 1, 40]))]

    def gamepad(self):
        name, number = self.chance.choice([*pad.BUTTONS, *pad.AXES]), self.chance.randrange(2)
        return self._hold(pad.pad_event(name, True, number), pad.pad_event(name, False, number))

    def stick(self):
        return [
            pad.axis_event(self.chance.randrange(2), self.chance.uniform(-1, 1), self.chance.randrange(2))
        ]

    def plug(self):
        gone = pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.chance.randrange(3))
        return self._hold(gone, pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=9))

    def text(self):
        top = self.chance.choice([0x400, 0xD800, 0x110000])
        codes = [self.chance.randrange(1, top) for _ in range(3)]
        typed = self.chance.choice([*TEXTS, *(chr(code) for code in codes if not 0xD800 <= code < 0xE000)])
        return [pygame.Event(self.chance.choice([pygame.TEXTINPUT] * 9 + [pygame.TEXTEDITING]), text=typed)]

    def focus(self):
        return self._hold(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED))

    def resize(self):
        odd = [self.chance.choice([1, 10, 20, self.chance.randint(1, 2000)]) for _ in range(2)]
        self.app.window.native.minimum_size = (1, 1)  # As a tiling window manager ignores it.
        self.app.window.native.size = self.chance.choice([*SIZES, odd, odd])
        return [pygame.Event(pygame.WINDOWEXPOSED)]

    def drop(self):
        name = self.chance.choice([*scenes.MAZES, "noise.png", "missing.txt", ".", "../home"])
        return [pygame.Event(pygame.DROPFILE, file=str(Path(name).resolve()))]

    def paste(self):
        return [key_event(pygame.KEYDOWN, "ctrl+v")]

    def change_language(self):
        """On any screen, although a player can do it only in Settings."""
        self.app.context.change_settings(language=self.chance.choice(["", *languages()]))
        return [pygame.Event(pygame.WINDOWEXPOSED)]

    def quit(self):
        return [pygame.Event(pygame.QUIT)]


def memory():
    gc.collect()
    pages = Path("/proc/self/statm")
    resident = (
        f"{int(pages.read_text().split()[1]) * os.sysconf('SC_PAGESIZE') >> 20} MB, "
        if pages.exists()
        else ""
    )
    return f"{resident}{sys.getallocatedblocks():,} Python blocks"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("seed", type=int)
    parser.add_argument("--language", choices=languages(), default="", help="in which every scene opens")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    monkey = Monkey(args.seed, args.language)
    with tempfile.TemporaryDirectory() as folder, confined(Path(folder)):
        for tenth in range(1, 11):
            while (left := args.events * tenth // 10 - monkey.sent) > 0:
                monkey.play(monkey.chance.choice(list(scenes.SCENES)), min(left, EVENTS_PER_SCENE))
            print(
                f"{monkey.sent:,} events: {memory()}, longest frame {monkey.longest_frame:.2f} s", flush=True
            )
    print("Frames:", ", ".join(f"{kind.__name__} {count:,}" for kind, count in monkey.frames.most_common()))


if __name__ == "__main__":
    main()
