"""Marking a class, and the largest traces: whole commands in the default install."""

import random

from game.files.writer import level_text
from game.maze.generators import generate
from tests.bench.installs import backtrack, program
from tests.bench.plan import Figure
from tests.bench.timing import process
from tests.bench.traces import SHAPES, spoilt
from tests.students import GRID_BUGS, SOLVERS, Grid, any_style, printed

STUDENTS, MAZES, SIDE = 30, 10, 21
LIMIT = 64 * 1024 * 1024
EXPECTING = "from game.cli import main; sys.exit(main() != {status})"
# The usual shapes, and then the slowest and the largest that `tests/bench/traces.py` has found.
TIMED = (
    *("stack", "queue", "GBK", "UTF-16", "all neighbours, peeking, on ice", "stack, in a corridor"),
    *(
        "second stack, beside",
        "only visits, on ice",
        "only dequeues, with keys",
        "all on one line, with commas",
    ),
    *(
        "late tests",
        "late tests, only visits",
        "chatter",
        "short paths",
        "a path with spaces only",
        "a drawn path",
        "a drawn path, on ice",
        "the longest drawn path",
        "the longest drawn path, on ice",
        "stack, on a rink",
        "only visits, on a rink",
        "only dequeues, on a rink",
    ),
)
# These are timed only as they stand, each with its status.
TIMED_UNSPOILT = {
    "a drawing that fills a wide corridor": 0,
    "only visits, with a false claim": 1,
    "only dequeues, in the largest maze": 1,
    "stack, on the largest rink": 1,
    "all paths, as steps with bare pops": 1,
    "all paths, with stacked keys": 1,
    "all paths, as visits with a thread": 2,
}
WRONG_EARLY_TOO = (
    "stack",
    "GBK",
    "UTF-16",
    "only dequeues, in the largest maze",
    "short paths",
    "a path with spaces only",
    "a drawn path",
)
REQUIRED_TOO = {
    "a drawn path": ("--order=ESWN", "--search=queue"),
    "the longest drawn path": ("--order=ESWN", "--search=queue"),
    "the longest drawn path, on ice": ("--order=ESWN",),
}


def measure(plan):
    used = process(backtrack("default", "mark", *_class(plan)), plan.runs)
    note = f"{used.wall_ms:,.0f} ms by the clock; peak {used.peak_mb:.0f} MB"
    yield Figure(
        f"mark {STUDENTS} students by {MAZES} mazes", SIDE, used.cpu_ms / 1000, "s", at_most=2, note=note
    )
    size = LIMIT // 16 if plan.quick else LIMIT
    for what, maze, text, status, *options in _large_traces(plan, size):
        trace = plan.folder / "trace.txt"
        trace.write_bytes(text)
        used = process(
            [*program("default", EXPECTING.format(status=status)), "check", maze, "--trace", trace, *options]
        )
        what = f"{what}, {len(text) / 2**20:.0f} MB"
        yield Figure(what, 0, used.cpu_ms / 1000, "s", at_most=1 if "early" in what else 15)
        yield Figure(f"{what}, peak", 0, used.peak_mb, "MB", at_most=300)


def _class(plan):
    """Each student has a solver and a style, and one in three has a bug."""
    folders = plan.folder / "mazes", plan.folder / "class"
    folders[0].mkdir()
    levels = [generate(SIDE, SIDE, seed=plan.seed(), loops=0.1 * (n % 2)) for n in range(MAZES)]
    for number, level in enumerate(levels):
        (folders[0] / f"{number}.txt").write_text(level_text(level), "utf-8")
    names = [name for name in SOLVERS if "all paths" not in name and "unmarking" not in name]
    for student in range(STUDENTS):
        rng, folder = random.Random(plan.seed()), folders[1] / f"student{student}"
        folder.mkdir(parents=True)
        name, bug = rng.choice(names), None if student % 3 else rng.choice(GRID_BUGS)
        style = any_style(name, rng)
        for number, level in enumerate(levels):
            (folder / f"{number}.txt").write_text("\n".join(printed(name, Grid(level, bug), style)), "utf-8")
    return folders


def _large_traces(plan, size):
    maze = plan.folder / "maze.txt"
    for name in (*TIMED, *TIMED_UNSPOILT):
        level, text = SHAPES[name].make(size - 100, plan.seed())
        maze.write_text(level_text(level), "utf-8")
        yield name, maze, text, TIMED_UNSPOILT.get(name, 0)
        if name in TIMED:
            yield "the same, wrong late", maze, spoilt(text), 1
        if name in WRONG_EARLY_TOO:
            yield "the same, wrong early", maze, spoilt(text, 40 / len(text)), 1
        for option in REQUIRED_TOO.get(name, ()):
            yield f"the same, with {option}", maze, text, 0, option
