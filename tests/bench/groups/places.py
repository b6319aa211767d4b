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
from game.screens.router import route
from game.screens.title import Title
from game.view.caching import Cache
from game.view.places import load_place
from tests.bench.groups.window import MOST_MS, SLOWEST_MS, _frame, _running, preload, time_to_show
from tests.bench.plan import Figure
from tests.driver import Driver, key_event

ZOOMS = "+" * 5 + "-" * 9


def measure(plan):
    # Plain neon goes first, as the yardstick. It also bears what the first walkthrough of all has to load.
    arcade = generate(35, 19, seed=plan.seed(), loops=1)
    yield from _one_look(plan, arcade)
    levels = [world.entries[-1].reading.level for world in campaign()]
    for look, level in zip(LOOK_NAMES, [*levels, arcade], strict=True):
        yield from _one_look(plan, replace(level, look=look))


def _played(plan, level, frames):
    """The times of each frame of play, and of the walkthrough: alone, and with the work after it."""
    game, running = _opened(plan, level), _running(plan)
    playing = [_frame(game, *running(frame)) for frame in range(frames)]
    game.press("r")
    return playing, [_frame(game, key_event(pygame.KEYDOWN, "h")), *(_frame(game) for _ in range(frames))]


def _one_look(plan, level):
    name, frames, running = level.look or "plain", 200 if plan.quick else 500, _running(plan)
    runs = _played(plan, level, frames)
    plain = _played(plan, replace(level, look=None), frames)
    for what, times, plain_times in zip(("playing", "walkthrough"), runs, plain, strict=True):
        yield from _figures(f"{name}: {what}", times)
        if level.look:
            own, bare = ([alone for alone, _ in each] for each in (times, plain_times))
            added, note = (
                median(own) - median(bare),
                f"plain's 99th percentile {quantiles(bare, n=100)[-1]:.1f} ms",
            )
            yield Figure(f"{name}: {what}, median over plain", 0, added, "ms", note=note)
    game = _opened(plan, level)
    game.wait(0.5)
    yield _slowest(f"{name}: zooming", list(_zooming(game)))
    yield Figure(f"{name}: until its first picture", 0, time_to_show(_opened(plan, level)), "ms")
    game = _opened(plan, level)
    game.app.context.change_settings(reduced_motion=True)
    yield _slowest(f"{name}: reduced motion", [_frame(game) for _ in range(20)])
    game.app.context.change_settings(reduced_motion=False)
    game = _opened(plan, replace(generate(201, 201, seed=plan.seed(), loops=1), look=level.look))
    yield from _figures(f"{name}: scrolling", [_frame(game, *running(frame)) for frame in range(frames)], 201)


def _zooming(game):
    for key in ZOOMS:
        yield _frame(game, key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
        yield _frame(game)


def _opened(plan, level):
    """The level, reached from the title screen, just before the frame that opens it."""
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
    _forget_pictures()
    gc.collect()
    preload(game)
    return game


def _forget_pictures():
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.view.places", "game.view.maze", "game.view.shapes")):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()
                elif isinstance(each, Cache):
                    each.clear()


def _figures(what, frames, size=0):
    times = [alone for alone, _ in frames]
    usual = f"median {median(times):.1f} ms"
    yield Figure(
        f"{what}, 99th percentile", size, quantiles(times, n=100)[-1], "ms", at_most=MOST_MS, note=usual
    )
    yield _slowest(what, frames, size)


def _slowest(what, frames, size=0):
    times, whole = zip(*frames, strict=True)
    note = f"frame {whole.index(max(whole)) + 1}; the slowest alone {max(times):.1f} ms"
    return Figure(f"{what}, slowest with its work", size, max(whole), "ms", at_most=SLOWEST_MS, note=note)
