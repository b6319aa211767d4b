"""A maze being made, a little at a time or all at once."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import NDArray

from game.maze import compiled
from game.maze.faults import InputError
from game.maze.generators.dice import MOST_AT_ONCE, Dice
from game.maze.generators.finishing import open_dead_ends, stretch
from game.maze.generators.site import Site, Work, share
from game.maze.generators.styles import DEFAULT_ALGORITHM, GENERATORS
from game.maze.level import MAX_SIDE, Level
from game.maze.tiles import GOAL
from game.maze.words import listed, tr, tr_later

MIN_SIDE = 5
MAX_SEED = 10**38 - 1
SHARE_OF_LOOPS = 0.15


class Carving:
    """How the work is cut into budgets makes no difference to the maze.

    `tiles` is the whole grid as it stands, changed in place; `progress` runs from 0 to 1.
    """

    def __init__(
        self, width: int, height: int, algorithm: str = DEFAULT_ALGORITHM, seed: int = 0, loops: float = 0.0
    ) -> None:
        _check(width, height, algorithm, seed, loops)
        self._style = GENERATORS[algorithm]
        self._site = Site(int(width), int(height), Dice(int(seed)), loops)
        self._work = self._stages()
        # It goes into the level file, so it is never translated.
        self.title = f"{self._style.label} {width}x{height}, seed {seed}"
        self.title += f", loops {loops:g}" if loops else ""
        self.tiles = self._site.tiles
        self.progress = 0.0
        self.done = False

    @property
    def stack(self) -> NDArray[np.int32]:
        """A row and a column for each room on the backtracker's stack, from the bottom up."""
        rows, cols = np.divmod(self._site.stack, self._site.width)
        return np.stack((2 * rows - 1, 2 * cols + 1), axis=-1)

    def advance(self, budget: int) -> None:
        """Work for about that many steps. A maze takes from one to ten of them for every four cells."""
        dice = self._site.dice
        dice.budget += int(budget)
        while dice.budget > 0 and not self.done:
            self.progress = next(self._work)

    def slices(self) -> Work:
        """Work to the end as fast as may be, pausing now and then to give the progress."""
        self._site.is_compiled = compiled.is_worthwhile(self.tiles.size * self._style.effort)
        while not self.done:
            self.advance(MOST_AT_ONCE)
            yield self.progress

    def level(self) -> Level:
        """The finished maze. Any work that is left is done first."""
        if not self.done:
            for _ in self.slices():
                pass
        return Level(self.tiles, self._site.start, title=self.title)

    def _stages(self) -> Work:
        site, perfect = self._site, self._style.perfect
        carved = 1 - SHARE_OF_LOOPS if perfect and site.loops else 1
        yield from share(self._style.carve(site), 0, carved)
        if perfect:
            yield from share(open_dead_ends(site), carved, 1)
        stretch(site, notched=perfect)
        site.tiles[site.goal] = GOAL
        self.done = True
        yield 1.0


def generate(
    width: int, height: int, algorithm: str = DEFAULT_ALGORITHM, seed: int = 0, loops: float = 0.0
) -> Level:
    """A maze of exactly that many cells, walls included, from its top left to its bottom right.

    `loops` is the share of dead ends that are opened up: 0 for a perfect maze, 1 for no dead ends.
    """
    return Carving(width, height, algorithm, seed, loops).level()


def seed_faults(seed: object) -> list[str]:
    is_good = isinstance(seed, Integral) and 0 <= int(seed) <= MAX_SEED
    return [] if is_good else [tr("the seed must be a whole number, 0 or more, of at most 38 digits")]


def _check(width: object, height: object, algorithm: str, seed: object, loops: object) -> None:
    faults = [
        tr(message, value=value, least=MIN_SIDE, most=MAX_SIDE)
        for message, value in (
            (tr_later("the width cannot be {value!r}; give a whole number from {least} to {most:,}"), width),
            (
                tr_later("the height cannot be {value!r}; give a whole number from {least} to {most:,}"),
                height,
            ),
        )
        if not (isinstance(value, Integral) and MIN_SIDE <= int(value) <= MAX_SIDE)
    ]
    if algorithm not in GENERATORS:
        faults.append(
            tr(
                "there is no {name!r} generator; choose from {names}",
                name=algorithm,
                names=listed(GENERATORS),
            )
        )
    faults += seed_faults(seed)
    if not (isinstance(loops, Real) and 0 <= float(loops) <= 1):
        faults.append(
            tr("loops cannot be {value!r}; give a number from 0 (none) to 1 (no dead ends)", value=loops)
        )
    if faults:
        raise InputError(*faults)
