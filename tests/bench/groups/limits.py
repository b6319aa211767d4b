"""Levels full of one tile, beside the same level without it."""

from dataclasses import replace
from functools import partial

import numpy as np

from game import Cell, Level, solve
from game.files.writer import level_text
from game.maze.level import MAX_HAZARDS
from game.maze.tiles import CHASER, FLOOR, GEM, GOAL, ICE, ROW_PATROL, WALL
from tests.bench import mazes
from tests.bench.groups.window import time_frames
from tests.bench.installs import INSTALLS, using
from tests.bench.plan import Figure
from tests.bench.timing import cpu_ms
from tests.driver import launch


def measure(plan):
    for size in (801,) if plan.quick else (801, 2401):
        for install in INSTALLS:
            with using(install):
                icy, bare = (
                    cpu_ms(partial(_queue, _striped(size, tile)), plan.runs) for tile in (ICE, FLOOR)
                )
            yield Figure(
                f"the queue on ice, over none, {install}",
                size,
                icy / bare,
                "x",
                at_most=3,
                note=f"{icy:,.0f} ms",
            )
    for size in plan.sizes[2:]:
        bare = mazes.perfect(size, plan.seed())
        full = replace(bare, tiles=np.where(bare.tiles == FLOOR, np.uint8(GEM), bare.tiles))
        times = [_open_and_restart(mazes.saved(level, plan.folder), plan) for level in (full, bare)]
        for what, (gems, none) in zip(("open", "restart"), zip(*times, strict=True), strict=True):
            yield Figure(f"{what} with a gem on every cell, over none", size, gems / none, "x", at_most=2)
    for name, tile in (("chasers", CHASER), ("patrols", ROW_PATROL)):
        (plan.folder / "crowd.txt").write_text(level_text(_crowded(tile)))
        game = launch(plan.folder / "crowd.txt")
        game.press("right")
        yield time_frames(plan, game, f"playing with {MAX_HAZARDS} {name} in view")


def _queue(level):
    return solve(replace(level), "queue")


def _striped(size, tile):
    """Rows of floor, that tile and wall by turns, with a gap at alternate ends of each wall."""
    tiles = np.full((size, size), FLOOR, np.uint8)
    tiles[1::3], tiles[2::3] = tile, WALL
    tiles[2::6, -1] = tiles[5::6, 0] = FLOOR
    tiles[(size - 1) // 3 * 3, size // 2] = GOAL
    return Level(tiles, Cell(0, 0))


def _open_and_restart(path, plan):
    opening = cpu_ms(partial(launch, path), plan.runs)
    return opening, cpu_ms(partial(launch(path).press, "r"), plan.runs)


def _crowded(tile):
    tiles = np.full((24, 50), FLOOR, np.uint8)
    tiles[-12:, -25:].flat[:MAX_HAZARDS], tiles[0, -1] = tile, GOAL
    return Level(tiles, Cell(0, 0), "Crowd")
