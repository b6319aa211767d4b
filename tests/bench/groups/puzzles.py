"""Thread puzzles: deciding random boards, giving up, and making the daily one. In the default install."""

from datetime import date, timedelta
from functools import partial
from statistics import median

from game import parse, solve
from game.maze.faults import attempt
from game.play.campaign.daily import daily_puzzle
from tests.bench.installs import program
from tests.bench.plan import Figure
from tests.bench.timing import cpu_ms, process

SIDE, PEGS, WALLS = 10, 8, 10


def measure(plan):
    levels = [parse(_board(plan.random, SIDE, PEGS, WALLS)) for _ in range(21 if plan.quick else 101)]
    times = [cpu_ms(partial(attempt, partial(solve, level))) for level in levels]
    solved = sum(bool(getattr(attempt(partial(solve, level)), "solved", False)) for level in levels)
    slow = sum(each > 100 for each in times)
    note = f"of {len(times)}, {solved} solved and {slow} over 100 ms; slowest {max(times):,.0f}"
    yield Figure(f"a random board with {PEGS} pegs", SIDE, median(times), "ms", at_most=100, note=note)
    for side, pegs in ((20, 40), (64, 200)):
        (plan.folder / "hard.txt").write_text(_board(plan.random, side, pegs, 0))
        for search in ("stack", "queue", "astar", "all"):
            words = ("solve", plan.folder / "hard.txt", "--search", search)
            used = process([*program("default", "from game.cli import main; main()"), *words])
            yield Figure(f"{search} ends on {pegs} pegs", side, used.cpu_ms / 1000, "s", at_most=10)
            yield Figure(f"{search} ends on {pegs} pegs, peak", side, used.peak_mb, "MB", at_most=500)
    first = date(2027, 1, 1) + timedelta(plan.random.randrange(3650))
    days = [cpu_ms(partial(daily_puzzle, first + timedelta(day))) for day in range(7 if plan.quick else 28)]
    yield Figure("making a daily puzzle", 0, median(days), "ms", note=f"slowest {max(days):,.0f} ms")


def _board(random, side, pegs, walls):
    signs = list(("SG" + "o" * pegs + "#" * walls).ljust(side * side, "."))
    random.shuffle(signs)
    return "thread: solid\n" + "\n".join(
        "".join(signs[top : top + side]) for top in range(0, len(signs), side)
    )
