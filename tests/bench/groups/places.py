"""Each look at 1280×720, from a level's first frame with nothing yet drawn, and through changes of zoom."""

import gc
import sys
from dataclasses import replace
from statistics import median, quantiles

import pygame

from game.files.campaign import campaign
from game.files.writer import level_text
from game.maze.generators import generate
from game.maze.level import LOOK_NAMES
from game.screens.destinations import ToFile
from game.screens.loading import Loading
from game.screens.router import preload, route
from game.screens.title import Title
from game.view.places import load_place
from tests.bench.groups.window import MOST_MS, _ms, _running
from tests.bench.plan import Figure
from tests.driver import Driver, key_event

SLOWEST_MS = 16
ZOOMS = "+" * 5 + "-" * 9


def measure(plan):
    preload()
    # Plain neon goes first, as the yardstick. It also bears what the first walkthrough of all has to load.
    arcade = generate(35, 19, seed=plan.seed(), loops=1)
    yield from _one_look(plan, arcade)
    levels = [world.entries[-1].reading.level for world in campaign()]
    for look, level in zip(LOOK_NAMES, [*levels, arcade], strict=True):
        yield from _one_look(plan, replace(level, look=look))


def _played(plan, level, frames):
    """The time of each frame of play, and of the walkthrough."""
    game, running = _opened(plan, level), _running(plan)
    playing = [_ms(game, *running(frame)) for frame in range(frames)]
    game.press("r")
    return playing, [_ms(game, key_event(pygame.KEYDOWN, "h")), *(_ms(game) for _ in range(frames))]


def _one_look(plan, level):
    name, frames, running = level.look or "plain", 200 if plan.quick else 500, _running(plan)
    runs = _played(plan, level, frames)
    plain = _played(plan, replace(level, look=None), frames)
    for what, times, plain_times in zip(("playing", "walkthrough"), runs, plain, strict=True):
        yield from _figures(f"{name}: {what}", times)
        if level.look:
            added = median(times) - median(plain_times)
            note = f"plain's 99th percentile {quantiles(plain_times, n=100)[-1]:.1f} ms"
            yield Figure(f"{name}: {what}, median over plain", 0, added, "ms", note=note)
    game = _opened(plan, level)
    game.wait(0.5)
    yield Figure(f"{name}: zooming, slowest", 0, max(_zooming(game)), "ms", at_most=SLOWEST_MS)
    game = _opened(plan, level)
    game.app.context.change_settings(reduced_motion=True)
    yield Figure(f"{name}: reduced motion, first frame", 0, _ms(game), "ms", at_most=SLOWEST_MS)
    game.app.context.change_settings(reduced_motion=False)
    game = _opened(plan, replace(generate(201, 201, seed=plan.seed(), loops=1), look=level.look))
    yield from _figures(f"{name}: scrolling", [_ms(game, *running(frame)) for frame in range(frames)], 201)


def _zooming(game):
    for key in ZOOMS:
        yield _ms(game, key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
        yield _ms(game)


def _opened(plan, level):
    """The level, reached from the title screen, just before its first frame."""
    path = plan.folder / "look.txt"
    path.write_text(level_text(level), "utf-8")
    game = Driver(Title)
    game.wait(0.2)
    if level.look:
        load_place(level.look)  # Its level card has done so.
    screen = route(game.app.context, ToFile(path, game.screen))
    while isinstance(screen, Loading):
        screen = route(game.app.context, screen.update(0))
    game.app._show(screen)
    game.app.frame(0)  # The frame that makes a screen does not draw it.
    _forget_pictures()
    gc.collect()
    gc.freeze()  # As the game's own loop does.
    return game


def _forget_pictures():
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.view.places", "game.view.maze", "game.view.shapes")):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


def _figures(what, times, size=0):
    usual = f"median {median(times):.1f} ms"
    yield Figure(
        f"{what}, 99th percentile", size, quantiles(times, n=100)[-1], "ms", at_most=MOST_MS, note=usual
    )
    slowest = max(times)
    note = f"frame {times.index(slowest) + 1}"
    yield Figure(f"{what}, slowest", size, slowest, "ms", at_most=SLOWEST_MS, note=note)
