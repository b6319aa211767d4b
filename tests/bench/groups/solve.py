"""`solve(level).cells` on each kind of maze, beside the peers on the same mazes."""

from dataclasses import replace
from functools import partial
from statistics import median

from game import solve
from tests.bench import mazes, peers
from tests.bench.installs import INSTALLS, has, using
from tests.bench.plan import LARGEST_QUICK, Figure
from tests.bench.timing import cpu_ms

# For each peer: the install that is set against it, the ratio to reach, and the sizes at which to.
TARGETS = {
    "pyastar2d": ("fast", 3, (1001, 4001)),
    "pathfinding": ("default", 20, (1001,)),
    "networkx": ("default", 10, (1001,)),
}


def measure(plan):
    for size in plan.sizes:
        for kind, make in mazes.kinds(size).items():
            # How far a search strays varies greatly from one maze to the next.
            count = plan.runs if kind == "perfect" else 1 if plan.quick or size > LARGEST_QUICK else 3
            seeds = [plan.seed() for _ in range(count)]
            levels = [make(size, seed) for seed in seeds]
            ours = {
                install: _times(levels, install, lambda level: _solve(level).cells) for install in INSTALLS
            }
            for install, times in ours.items():
                queue = median(_times(levels[:1], install, partial(_solve, search="queue")))
                listed = median(_times(levels, install, lambda level: _solve(level).path))
                note = f"with .path listed {listed:,.2f} ms; the queue {queue:,.2f} ms"
                yield Figure(f"solve {kind}, {install}", size, median(times), "ms", note=note)
            if kind != "keys and ice":  # No peer knows those rules.
                yield from _beside_peers(plan, kind, levels, ours)
                # A* is quick to time there, and the median of a few mazes varies by a fifth.
                more = range(1, 5) if kind == "perfect" and size <= LARGEST_QUICK else ()
                yield from _a_star(kind, levels + [make(size, seed + n) for seed in seeds for n in more])


def _a_star(kind, levels):
    """The same answer on both sides: a shortest path, as an array."""
    if has("pyastar2d") and "fast" in INSTALLS:
        size, ours = levels[0].cols, _times(levels, "fast", lambda level: _solve(level, "astar").cells)
        ratios = [cpu_ms(peers.pyastar2d(level)) / our for level, our in zip(levels, ours, strict=True)]
        target = 3 if size >= 1001 and kind != "unsolvable" else None
        note = f"{median(ours):,.2f} ms; ratios {min(ratios):.1f} to {max(ratios):.1f}"
        yield Figure(f"astar {kind}, fast, against pyastar2d", size, median(ratios), "x", target, note=note)


def _solve(level, search="stack"):
    return solve(replace(level), search)  # A new Level has nothing cached.


def _times(levels, install, job):
    with using(install):
        return [cpu_ms(partial(job, level)) for level in levels]


def _beside_peers(plan, kind, levels, ours):
    size = levels[0].cols
    for peer, (install, ratio, sizes) in TARGETS.items():
        # The two in plain Python need gigabytes at 4001, and seconds at 1001.
        too_slow = install == "default" and (size > 1001 or (plan.quick and size > 201 and kind != "perfect"))
        if has(peer) and install in ours and not too_slow:
            theirs = [cpu_ms(peers.SOLVERS[peer](level)) for level in levels]
            ratios = [their / our for their, our in zip(theirs, ours[install], strict=True)]
            note = f"{peer} {median(theirs):,.2f} ms; ratios {min(ratios):.1f} to {max(ratios):.1f}"
            what = f"solve {kind}, {install}, against {peer}"
            yield Figure(
                what, size, median(ratios), "x", at_least=ratio if size in sizes else None, note=note
            )
