"""What a quick maze is made from, and the steps in which each part of that is changed."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from game.maze.generators import DEFAULT_ALGORITHM, GENERATORS, Carving, Style
from game.maze.generators.carving import MAX_SEED
from game.maze.words import sized

# Odd, so that a maze looks the same when it is finished as while it is carved.
SIZES = (
    ("Tiny", 11, 9),
    ("Small", 19, 13),
    ("Medium", 29, 19),
    ("Large", 41, 27),
    ("Very large", 61, 39),
    ("Huge", 101, 67),
    ("Giant", 201, 133),
    ("Vast", 501, 501),
    ("Colossal", 1001, 1001),
    ("Titanic", 2001, 2001),
    ("Absurd", 4001, 4001),
)
LOOPS = (0, 0.1, 0.25, 0.5, 0.75, 1)
RANDOM_SEEDS = 1_000_000  # Short enough to tell a friend.


class Dial(Enum):
    SIZE = "Size"
    STYLE = "Style"
    LOOPS = "Loops"
    SEED = "Seed"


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

    def reading(self, dial: Dial) -> str:
        name, _, _ = self.size
        return {
            Dial.SIZE: name,
            Dial.STYLE: self.style.label,
            Dial.LOOPS: f"{self.loops:.0%}" if self.loops else "None",
            Dial.SEED: str(self.seed),
        }[dial]

    def meaning(self, dial: Dial) -> str:
        _, width, height = self.size
        return {
            Dial.SIZE: f"{sized(height, width)}, walls included",
            Dial.STYLE: self.style.description,
            Dial.LOOPS: self._loops_meaning(),
            Dial.SEED: "The same seed makes the same maze",
        }[dial]

    def _loops_meaning(self) -> str:
        if not self.style.perfect:
            return "Extra tunnels between the halls" if self.loops else "Only the usual few tunnels"
        if self.loops == 1:
            return "No dead ends at all"
        return "That share of dead ends is opened up" if self.loops else "Just one way between any two places"


def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)
