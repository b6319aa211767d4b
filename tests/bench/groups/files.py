"""Loading a maze from each kind of file, and writing one."""

from functools import partial

from game import load
from game.files.worksheet import worksheet_svg
from game.files.writer import level_text
from game.play.handout import figure
from tests.bench import mazes
from tests.bench.installs import using
from tests.bench.plan import Figure
from tests.bench.timing import cpu_ms


def measure(plan):
    for size in plan.sizes:
        level = mazes.perfect(size, plan.seed())
        paths = {suffix: mazes.saved(level, plan.folder, suffix) for suffix in mazes.FILES}
        jobs = {f"load {suffix}": partial(load, path) for suffix, path in paths.items()}
        jobs["write txt"] = partial(level_text, level)
        jobs["write svg"] = partial(worksheet_svg, figure.Figure(level))
        for what, job in jobs.items():
            with using("default"):
                time = cpu_ms(job, plan.runs)
            yield Figure(what, size, time, "ms")
