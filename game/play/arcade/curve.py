"""How a run gets harder. `python -m tests.bench.arcade` shows what these numbers do to simulated players."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.play.arcade.plot import shuffled
from game.play.run import TICKS_PER_SECOND

WIDEST, TALLEST = 41, 23  # The most that the smallest window shows without scrolling.
WINDING = ("backtracker", "hunt-and-kill", "wilson")
BRANCHING = ("wilson", "kruskal", "eller", "prim")  # Side openings are many: nooks, and places for keys.

# The time that a maze adds, as a multiple of a brisk player's time for it: (maze, multiple), joined by lines.
ALLOWANCES = ((1, 1.6), (5, 1.3), (10, 1.2), (20, 1.15), (30, 0.0))
GEM_SECONDS = ((20, 1.0), (30, 0.2))


@dataclass(frozen=True)
class Design:
    title: str
    advice: str = ""
    doors: int = 0
    ice: int = 0
    patrols: int = 0
    arrows: int = 0
    portals: int = 0
    chasers: int = 0
    dark: int | None = None

    @property
    def algorithms(self) -> tuple[str, ...]:
        return BRANCHING if self.doors or self.patrols else WINDING


LESSONS = (
    Design("Warm-up", "Reach the goal before the clock runs out. Gems add time."),
    Design("Combo", "Take each gem soon after the last, and the multiplier climbs."),
    Design("Locked", "The key lies down a side branch. Fetch it first.", doors=1),
    Design("Ice", "On ice you slide until something stops you.", ice=5),
    Design("Patrols", "Duck into a side passage and let a patrol go by.", patrols=2),
    Design("One way", "Arrows are shortcuts, but only one way.", arrows=4),
    Design("Portals", "A portal leads to its twin, nearer the goal.", portals=1, ice=2),
    Design("Hunted", "The chaser is slower than you. Keep moving, and use the loops.", chasers=1),
    Design("Two locks", "Two doors, and a key before each.", doors=2, ice=3, arrows=2),
    Design("Rush hour", "Watch a patrol's beat before you step in.", patrols=3, portals=1),
    Design("Lights out", "Your thread shows where you have been.", dark=5, arrows=2),
)
MIXES = (
    Design("The vault", doors=3, ice=3, arrows=3),
    Design("Guarded", doors=1, patrols=3, arrows=2),
    Design("The hunt", chasers=2, ice=3),
    Design("Glacier", ice=10, portals=1, arrows=3),
    Design("Crossfire", patrols=4, portals=2),
    Design("Cellar", dark=5, doors=1, ice=3),
    Design("Night hunt", dark=5, chasers=1),
)


def design(seed: int, number: int) -> Design:
    """Mazes count from 1. After the lessons, every mix comes once in each round, in the seed's order."""
    if number <= len(LESSONS):
        return LESSONS[number - 1]
    round_number, place = divmod(number - len(LESSONS) - 1, len(MIXES))
    mix = shuffled(MIXES, Random(f"{seed} round {round_number}"))[place]
    return replace(mix, dark=4) if mix.dark and round_number else mix


def size(number: int) -> tuple[int, int]:
    """Columns and rows."""
    return min(15 + 2 * number, WIDEST), min(9 + 2 * ((number + 1) // 2), TALLEST)


def gem_count(number: int) -> int:
    return min(4 + number, 12)


def allowance(number: int, brisk_ticks: int) -> int:
    return round(brisk_ticks * _along(ALLOWANCES, number))


def gem_ticks(number: int) -> int:
    return round(TICKS_PER_SECOND * _along(GEM_SECONDS, number))


def _along(curve: tuple[tuple[int, float], ...], number: int) -> float:
    numbers, values = zip(*curve, strict=True)
    return float(np.interp(number, numbers, values))
