"""Marking a class, and the largest traces: whole commands in the default install."""

import random

from game import load, parse, solve
from game.cli.formats import FORMATS
from game.files.writer import level_text
from game.maze.generators import generate
from tests.bench import mazes
from tests.bench.installs import backtrack, program
from tests.bench.plan import Figure
from tests.bench.timing import process
from tests.students import GRID_BUGS, SOLVERS, Grid, any_style, around, printed

STUDENTS, MAZES, SIDE = 30, 10, 21
LIMIT = 64 * 1024 * 1024
EXPECTING = "from game.cli import main; sys.exit(main() != {status})"


def measure(plan):
    used = process(backtrack("default", "mark", *_class(plan)), plan.runs)
    note = f"{used.wall_ms:,.0f} ms by the clock; peak {used.peak_mb:.0f} MB"
    yield Figure(
        f"mark {STUDENTS} students by {MAZES} mazes", SIDE, used.cpu_ms / 1000, "s", at_most=2, note=note
    )
    size = LIMIT // 16 if plan.quick else LIMIT
    for what, maze, text, status in _large_traces(plan, size):
        trace = plan.folder / "trace.txt"
        trace.write_bytes(text)
        used = process(
            [*program("default", EXPECTING.format(status=status)), "check", maze, "--trace", trace]
        )
        what = f"{what}, {len(text) / 2**20:.0f} MB"
        yield Figure(what, 0, used.cpu_ms / 1000, "s", at_most=1 if "line 3" in what else 15)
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
    maze, text = _whole_search(plan, size, "queue", 18.3)
    yield "a right queue trace", maze, text, 0
    yield "the same, wrong on its last line", maze, text[: text.rindex(b" ")] + b" 0\n", 1
    maze, text = _whole_search(plan, size, "stack", 13.7)
    yield "a right stack trace", maze, text, 0
    yield "the same, wrong on its last line", maze, text[: text.rindex(b" ")] + b" 0\n", 1
    yield "the same, wrong on line 3", maze, b"push 1 1\npop 1 1\npush 0 1\n" + text[: size - 100], 1
    maze, text = _whole_search(plan, size, "stack", 18.2)
    chinese = text.replace(b"push ", "入栈：".encode()).replace(b"pop ", "出栈：".encode())
    yield "a right stack trace in Chinese", maze, chinese, 0
    yield "all paths of a 7x7 room, cut off", *_all_paths(plan, size), 1
    yield "only a path, on one line", *_long_path(plan, size), 0


def _whole_search(plan, size, search, bytes_a_cell):
    """With no path, the search covers the maze, so the maze's size sets the trace's."""
    return _solved(
        plan, mazes.unsolvable(int((size / bytes_a_cell) ** 0.5) - 1 | 1, plan.seed()), search, "trace"
    )


def _long_path(plan, size):
    side = int((size / 6.9) ** 0.5) // 4 * 4 - 1
    rows = ["." * side, "#" * (side - 1) + ".", "." * side, "." + "#" * (side - 1)] * (side // 4 + 1)
    text = "S" + "\n".join(rows[:side])[1:]
    return _solved(plan, parse(f"title: Snake\n{text[:-side]}G{text[1 - side :]}"), "stack", "path")


def _solved(plan, level, search, form):
    maze = plan.folder / "maze.txt"
    maze.write_text(level_text(level), "utf-8")
    return maze, "".join(FORMATS[form](None, solve(level, search))).encode()


def _all_paths(plan, size):
    """The shortest lines, and so the most steps, that a trace is likely to have."""
    maze = plan.folder / "maze.txt"
    maze.write_text("title: Room\n" + "\n".join(["S......", *["......."] * 5, "......G"]), "utf-8")
    grid, text, path = Grid(load(maze)), bytearray(), set()

    def visit(cell):
        text.extend(b"push %d %d\n" % cell)
        path.add(cell)
        for end in () if grid.is_goal(cell) else around(grid, cell):
            if end not in path and len(text) < size:
                visit(end)
        path.remove(cell)
        text.extend(b"pop %d %d\n" % cell)

    visit(grid.start)
    return maze, bytes(text[: text.rindex(b"\n", 0, size - 1000)])
