"""How the following of one reading ends."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.maze.referee.verdict import Mistake, Verdict

BY_CHANCE = 3  # Steps that a wrong reading may get through.


class Misstep(Exception):
    """`index` is that of the step that is blamed."""

    def __init__(self, index: int, mistake: Mistake) -> None:
        self.index, self.mistake = index, mistake


class Finished(Exception):
    """All the steps have been followed."""


class Assumption(Enum):
    """Now and then one step has two meanings. A follower takes the usual one, unless it assumes the other."""

    NO_REPEATS = auto()  # With keys, what looks like a repeat of one state may be another on the same cell.
    QUIET_REPEATS = auto()  # A repeat is always taken out in silence, so a take is never of one.
    NAMES_RETURNS = auto()  # A search that prints only its visits prints those on the way back, too.


class Extent(NamedTuple):
    """How much is asked of a reading."""

    is_shown: bool  # So all its steps are recorded.
    most_steps: float = math.inf  # If it is right for so many, it is taken to be right.
    reads_last_words: bool = True


class Attempt(NamedTuple):
    verdict: Verdict
    progress: float  # The index of the step at which it went wrong.
    last_line: int = 0  # Of a search that was followed to its end.
    goal_line: int = 0  # On which it reached its only goal.
