"""Painting a large maze at 1280×720 with the live feedback on: update and draw, without the flip."""

import math
from statistics import median, quantiles

import pygame

from game.maze.generators import generate
from game.maze.level import MAX_SIDE
from tests.bench import mazes
from tests.bench.groups.window import MOST_MS, _ms
from tests.bench.installs import INSTALLS, using
from tests.bench.plan import Figure
from tests.editing import editing

SIZES = (501, MAX_SIDE)
STROKE_FRAMES = 30
VIEWS = {"close up": (), "smallest detailed cells": ("-",) * 4, "all in view": ("home",)}


def measure(plan):
    for size in SIZES[:1] if plan.quick else SIZES:
        path = mazes.saved(generate(size, size, seed=plan.seed()), plan.folder)
        with using(INSTALLS[0]):
            for view, keys in VIEWS.items():
                times = _painting(path, keys, 150 if plan.quick else 600)
                note = f"median {median(times):.1f} ms, worst {max(times):.1f} ms"
                slow = quantiles(times, n=100)[-1]
                yield Figure(f"painting, {view}", size, slow, "ms", at_most=MOST_MS, note=note)


def _painting(path, keys, frames):
    game = editing(path)
    game.press(*keys)
    game.wait(0.3)
    times = [_ms(game, *_scribble(frame)) for frame in range(frames)]
    game.screen.saver.autosaver.forget()
    return times


def _scribble(frame):
    """Strokes of wall and of floor by turns, so that nearly every frame changes the maze."""
    place = (460 + round(200 * math.sin(frame / 9)), 340 + round(200 * math.cos(frame / 13)))
    stroke, step = divmod(frame, STROKE_FRAMES)
    yield pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(0, 0), buttons=(0, 0, 0))
    if kind := {0: pygame.MOUSEBUTTONDOWN, STROKE_FRAMES - 1: pygame.MOUSEBUTTONUP}.get(step):
        yield pygame.Event(kind, pos=place, button=(1, 3)[stroke % 2])
