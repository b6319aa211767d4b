"""How a run gets harder. `python -m tests.bench.arcade` shows what these numbers do to simulated players."""

import numpy as np

from game.play.glide import UNIT
from game.play.run import TICKS_PER_SECOND

THREAD = 18  # Cells: enough for one block, and no more.
MINOTAUR_EVERY = 5
SIZES = ((12, (9, 5)), (7, (8, 4)), (4, (7, 4)), (2, (6, 3)), (1, (5, 3)))  # Each from its maze on.

# Each is (maze, value), joined by lines.
ADDED_SECONDS = ((1, 22), (5, 20), (15, 11), (22, 4), (28, 0))
STALKING_SPEED = ((1, 2.6), (4, 4.1), (15, 5.6), (30, 6.6))  # Cells a second. The player runs at 8.6.
SLEEPERS = ((1, 12), (10, 30), (20, 44))


def has_minotaur(number: int) -> bool:
    return number > 0 and number % MINOTAUR_EVERY == 0


def blocks(number: int) -> tuple[int, int]:
    """Across and down. The largest fits the smallest window without scrolling."""
    return next(size for first, size in SIZES if number >= first)


def added_ticks(number: int) -> int:
    return round(TICKS_PER_SECOND * _along(ADDED_SECONDS, number) * (1.5 if has_minotaur(number) else 1))


def stalk(number: int) -> int:
    return round(UNIT * _along(STALKING_SPEED, number) / TICKS_PER_SECOND)


def sleepers(number: int) -> int:
    return round(_along(SLEEPERS, number) / (3 if has_minotaur(number) else 1))


def _along(curve: tuple[tuple[int, float], ...], number: int) -> float:
    numbers, values = zip(*curve, strict=True)
    return float(np.interp(number, numbers, values))
