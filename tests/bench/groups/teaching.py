"""The teacher's views at 1280×720, on a small and a large maze: the 99th percentile of a run of frames."""

from dataclasses import replace

from game.maze.grid import EIGHT_WAYS
from tests.bench import mazes
from tests.bench.groups.window import FRAME_MS, _seeks, alone, time_frames, to_the_ending
from tests.bench.installs import using
from tests.bench.plan import Figure
from tests.driver import launch

ALL_PATHS = ("v", "left", "return")
VIEWS = {
    "C beside the robot": ("v", "down", "down", "right", "right", "return"),
    "the call stack": ("v", "down", "down", "left", "return"),
    "square cells": ("c",),
    "presenting": ("f", "space"),
    "presenting in square cells": ("c", "f", "space"),
    "all paths": ALL_PATHS,
    "all paths at 1,000 steps a second": (*ALL_PATHS, *["up"] * 5),
}


def measure(plan):
    for size in (21, 1001):
        level = mazes.with_loops(size, plan.seed())
        with using("default"):
            path = mazes.saved(level, plan.folder)
            for what, keys in VIEWS.items():
                yield time_frames(plan, _watching(path, keys), what, size)
            yield from _to_the_end(plan, _watching(path, ALL_PATHS), size)
            path = mazes.saved(replace(level, order=EIGHT_WAYS), plan.folder)
            yield time_frames(plan, _watching(path, ()), "eight directions", size)


def _watching(path, keys):
    game = launch(path)
    game.press("h", *keys)
    game.wait(0.2)
    return alone(game)


def _to_the_end(plan, game, size):
    yield from to_the_ending(game, "all paths", size)
    yield Figure("all paths, the slowest of 100 seeks", size, _seeks(plan, game), "ms", at_most=int(FRAME_MS))
