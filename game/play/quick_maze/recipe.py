"""What a quick maze is made from, and the steps in which each part of that is changed."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from game.maze.generators import DEFAULT_ALGORITHM, GENERATORS, Carving, Style
from game.maze.generators.carving import MAX_SEED
from game.maze.words import tr, tr_later

# Odd, so that a maze looks the same when it is finished as while it is carved.
SIZES = (
    (tr_later("Tiny"), 11, 9),
    (tr_later("Small"), 19, 13),
    (tr_later("Medium"), 29, 19),
    (tr_later("Large"), 41, 27),
    (tr_later("Very large"), 61, 39),
    (tr_later("Huge"), 101, 67),
    (tr_later("Giant"), 201, 133),
    (tr_later("Vast"), 501, 501),
    (tr_later("Colossal"), 1001, 1001),
    (tr_later("Titanic"), 2001, 2001),
    (tr_later("Absurd"), 4001, 4001),
)
LOOPS = (0, 0.1, 0.25, 0.5, 0.75, 1)
RANDOM_SEEDS = 1_000_000  # Short enough to tell a friend.


class Dial(Enum):
    SIZE = tr_later("Size")
    STYLE = tr_later("Style")
    LOOPS = tr_later("Loops")
    SEED = tr_later("Seed")


@dataclass(frozen=True)
class Recipe:
    size: tuple[str, int, int] = SIZES[2]
    algorithm: str = DEFAULT_ALGORITHM
    loops: float = 0
    seed: int = 0

    @property
    def style(self) -> Style:
        return GENERATORS[self.algorithm]

    def carving(self) -> Carving:
        _, width, height = self.size
        return Carving(width, height, self.algorithm, self.seed, self.loops)

    def turned(self, dial: Dial, by: int) -> "Recipe":
        """The styles go round in a ring. The other dials stop at their ends."""
        match dial:
            case Dial.SIZE:
                return replace(self, size=SIZES[_within(SIZES.index(self.size) + by, len(SIZES) - 1)])
            case Dial.STYLE:
                names = list(GENERATORS)
                return replace(self, algorithm=names[(names.index(self.algorithm) + by) % len(names)])
            case Dial.LOOPS:
                return replace(self, loops=LOOPS[_within(LOOPS.index(self.loops) + by, len(LOOPS) - 1)])
            case Dial.SEED:
                return replace(self, seed=_within(self.seed + by, MAX_SEED))

    def rolled(self, chance: Random) -> "Recipe":
        """With a random seed that is never the same one again."""
        return replace(self, seed=(self.seed + chance.randrange(1, RANDOM_SEEDS)) % RANDOM_SEEDS)

    def title(self) -> str:
        """For the window. The level's own title goes into files, so it stays in English."""
        _, width, height = self.size
        return tr(
            "{style} {width}×{height}, seed {seed}",
            style=tr(self.style.label),
            width=width,
            height=height,
            seed=self.seed,
        )

    def reading(self, dial: Dial) -> str:
        name, _, _ = self.size
        return {
            Dial.SIZE: tr(name),
            Dial.STYLE: tr(self.style.label),
            Dial.LOOPS: f"{self.loops:.0%}" if self.loops else tr("None"),
            Dial.SEED: str(self.seed),
        }[dial]

    def meaning(self, dial: Dial) -> str:
        _, width, height = self.size
        return {
            Dial.SIZE: tr("{width:,} wide, {height:,} high, walls included", width=width, height=height),
            Dial.STYLE: tr(self.style.description),
            Dial.LOOPS: self._loops_meaning(),
            Dial.SEED: tr("The same seed makes the same maze"),
        }[dial]

    def _loops_meaning(self) -> str:
        if not self.style.perfect:
            return tr("Extra tunnels between the halls") if self.loops else tr("Only the usual few tunnels")
        if self.loops == 1:
            return tr("No dead ends at all")
        return (
            tr("That share of dead ends is opened up")
            if self.loops
            else tr("Just one way between any two places")
        )


def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)
