"""What a group is given, and what it gives back."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

SIZES = (21, 201, 1001, 4001)
LARGEST_QUICK = 1001


@dataclass(frozen=True)
class Plan:
    quick: bool
    random: Random
    folder: Path  # For scratch files.

    @property
    def sizes(self):
        return [size for size in SIZES if size <= LARGEST_QUICK or not self.quick]

    @property
    def runs(self):
        return 3 if self.quick else 5

    def seed(self):
        return self.random.randrange(2**32)


@dataclass(frozen=True)
class Figure:
    """`size` is the maze's side, or 0 where there is no maze."""

    what: str
    size: int
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""

    @property
    def has_target(self):
        return self.at_least is not None or self.at_most is not None

    @property
    def met(self):
        if not self.has_target:
            return None
        return bool(self.value >= self.at_least if self.at_most is None else self.value <= self.at_most)

    def __str__(self):
        target = ""
        if self.has_target:
            bound = f">= {self.at_least:g}" if self.at_most is None else f"<= {self.at_most:g}"
            target = f"{bound:7}{'met' if self.met else 'MISSED'}"
        value = f"{self.value:,.{0 if self.value >= 100 else 1 if self.value >= 10 else 2}f}"
        return f"  {self.what:52}{self.size or '':>5}{value:>9} {self.unit:3}{target:14}{self.note}".rstrip()
