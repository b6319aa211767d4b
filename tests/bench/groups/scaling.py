"""How many times as long ten times the cells take."""

from dataclasses import replace
from functools import partial

from game import load, solve
from game.maze.generators import GENERATORS, generate
from tests.bench import mazes
from tests.bench.installs import INSTALLS, using
from tests.bench.plan import Figure
from tests.bench.timing import cpu_ms

SIDES, QUICK_SIDES = (1265, 4001), (317, 1001)
TARGET = 12


def measure(plan):
    sides = QUICK_SIDES if plan.quick else SIDES
    # With no path the search covers every cell, so its work does not depend on luck.
    levels = [mazes.unsolvable(side, plan.seed()) for side in sides]
    for suffix in mazes.FILES:
        jobs = [partial(load, mazes.saved(level, plan.folder, suffix)) for level in levels]
        yield _growth(plan, f"load {suffix}", "default", sides, jobs)
    for install in INSTALLS:
        for search in ("stack", "queue"):
            jobs = [partial(_solve, level, search) for level in levels]
            yield _growth(plan, f"solve with the {search}", install, sides, jobs)
        for algorithm in GENERATORS:
            jobs = [partial(generate, side, side, algorithm, plan.seed()) for side in sides]
            yield _growth(plan, f"generate {algorithm}", install, sides, jobs)


def _solve(level, search):
    return solve(replace(level), search)


def _growth(plan, what, install, sides, jobs):
    with using(install):
        small, big = (cpu_ms(job, plan.runs) for job in jobs)
    note = f"{small:,.1f} ms at {sides[0]}, then {big:,.1f} ms"
    return Figure(f"{what}, {install}", sides[1], big / small, "x", at_most=TARGET, note=note)
