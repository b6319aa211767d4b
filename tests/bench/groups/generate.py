"""Each generator, and the default install beside mazelib."""

from functools import partial

from game.maze.generators import GENERATORS, generate
from tests.bench import peers
from tests.bench.installs import INSTALLS, has, using
from tests.bench.plan import Figure
from tests.bench.timing import cpu_ms


def measure(plan):
    for size in plan.sizes:
        for algorithm in GENERATORS:
            seed = plan.seed()
            for install in INSTALLS:
                time = _ours(plan, install, algorithm, size, seed)
                yield Figure(f"generate {algorithm}, {install}", size, time, "ms")
    if has("mazelib"):
        for algorithm in peers.MAZELIB:
            yield _beside_mazelib(plan, algorithm, *((61, None) if plan.quick else (301, 2)))
        if not plan.quick:
            yield _beside_mazelib(plan, "backtracker", 1001, 50)


def _ours(plan, install, algorithm, size, seed):
    with using(install):
        return cpu_ms(partial(generate, size, size, algorithm, seed), plan.runs)


def _beside_mazelib(plan, algorithm, size, ratio):
    seed = plan.seed()
    ours = _ours(plan, "default", algorithm, size, seed)
    what = f"generate {algorithm}, default, against mazelib"
    try:
        theirs = cpu_ms(peers.mazelib(algorithm, size, seed))
    except OverflowError as error:  # Its Eller numbers the sets in eight bits, which numpy 2 refuses.
        return Figure(what, size, ours, "ms", note=f"no ratio, as mazelib fails: {error}")
    return Figure(what, size, theirs / ours, "x", at_least=ratio, note=f"{ours:,.2f} ms to {theirs:,.0f} ms")
