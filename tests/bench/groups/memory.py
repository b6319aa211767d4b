"""The peak memory of a whole process that loads a maze and solves it."""

from tests.bench import mazes
from tests.bench.installs import INSTALLS, has, program, using
from tests.bench.plan import Figure
from tests.bench.timing import process

LOAD = "import game; level = game.load(sys.argv[1])\n"
TARGET_SIZE, TARGET_MB = 4001, 280


def measure(plan):
    size = plan.sizes[-1]
    target = TARGET_MB if size == TARGET_SIZE else None
    for kind, make in mazes.kinds(size).items():
        with using(INSTALLS[-1]):
            path = mazes.saved(make(size, plan.seed()), plan.folder)
        for install in INSTALLS:
            peak = process([*program(install, LOAD + "game.solve(level)"), path]).peak_mb
            yield Figure(f"load and solve {kind}, {install}", size, peak, "MB", at_most=target)
        if has("pyastar2d") and kind == "perfect":
            code = LOAD + "from tests.bench.peers import pyastar2d; pyastar2d(level)()"
            peak = process([*program("default", code), path]).peak_mb
            yield Figure(f"load and solve {kind}, pyastar2d", size, peak, "MB")
