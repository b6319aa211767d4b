"""Whole commands, from launch to exit, beside `python -c "import numpy"`."""

from game.maze.generators import generate
from tests.bench import mazes
from tests.bench.installs import INSTALLS, backtrack, using
from tests.bench.plan import LARGEST_QUICK, Figure
from tests.bench.timing import process
from tests.mazes import SHARED_MAZES


def measure(plan):
    with using(INSTALLS[-1]):  # Fills numba's cache, as the first big maze after installing does.
        small = mazes.saved(generate(10, 10, seed=plan.seed()), plan.folder)
    picture = next(SHARED_MAZES.glob("public/*2001.png"), None)
    picture = picture or mazes.saved(mazes.perfect(2001, plan.seed()), plan.folder, "png")
    for install in INSTALLS:
        yield _beside_numpy(plan, install, small, 10, 2.5)
        yield _beside_numpy(plan, install, picture, 2001, 15)
    for size in plan.sizes:
        for what, words in _commands(plan, size).items():
            for install in INSTALLS if size > LARGEST_QUICK else INSTALLS[-1:]:
                used = process(backtrack(install, *words))
                note = f"{used.wall_ms:,.0f} ms by the clock; peak {used.peak_mb:.0f} MB"
                yield Figure(f"backtrack {what}, {install}", size, used.cpu_ms, "ms", note=note)


def _beside_numpy(plan, install, path, size, ratio):
    """By the clock as well, because importing numpy starts threads that spend CPU time for nothing."""
    bare, ours = (
        process(["-c", "import numpy"], plan.runs),
        process(backtrack(install, "solve", path), plan.runs),
    )
    cpu, wall = ours.cpu_ms / bare.cpu_ms, ours.wall_ms / bare.wall_ms
    note = f"CPU {ours.cpu_ms:.0f} to {bare.cpu_ms:.0f} ms; clock {ours.wall_ms:.0f} to {bare.wall_ms:.0f} ms"
    what = f"backtrack solve {path.name}, {install}, over numpy"
    return Figure(what, size, max(cpu, wall), "x", at_most=ratio, note=note)


def _commands(plan, size):
    path = mazes.saved(mazes.perfect(size, plan.seed()), plan.folder)
    commands = {
        f"solve --format {form}": ("solve", path, "--format", form) for form in ("grid", "json", "trace")
    }
    commands["check"] = ("check", path)
    commands["generate"] = ("generate", "--width", size, "--height", size, "--seed", plan.seed())
    for suffix in ("png", "svg") if plan.quick else ("png", "svg", "gif"):
        commands[f"render {suffix}"] = ("render", path, "-o", plan.folder / f"out.{suffix}", "--force")
    return commands
