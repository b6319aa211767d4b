"""What the referee needs of a solver's output. `files/traces/` finds these things in the text."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.maze.level import Level

PUT, TAKE, BACK_TO = range(3)  # The last is a take that names the cell to which it returns.
NO_NUMBER = -(1 << 30)

Numbers = NDArray[np.int32]


class CallBatch(NamedTuple):
    """Some steps, each with its two numbers as printed. Only a take may have NO_NUMBER."""

    lines: Numbers
    actions: NDArray[np.int8]
    firsts: Numbers
    seconds: Numbers


class Wording(Protocol):
    """One choice of which words are steps, and of which numbers are their cells."""

    names_queue: bool  # It says enqueue or dequeue.
    names_visits: bool  # It never says push or enqueue, but enter, visit or the like.
    has_takes: bool

    def batches(self, since: int) -> Iterator[CallBatch]:
        """From the step with that index."""


class Label(Enum):
    """What the words before a list of cells call it."""

    NONE = auto()
    PATH = auto()
    SHORTEST = auto()


class CellList(NamedTuple):
    label: Label
    lines: Numbers
    firsts: Numbers
    seconds: Numbers
    later_pairs: tuple[tuple[Numbers, Numbers], ...] = ()  # Where each cell has more numbers than two.
    may_follow_a_heading: bool = False  # Its first cell ends a line of words, such as "The goal is (8,8)".

    def readings(self) -> list["CellList"]:
        pairs = ((self.firsts, self.seconds), *self.later_pairs)
        parts = (slice(None), slice(1, None))[: 1 + self.may_follow_a_heading]
        return [
            CellList(self.label, self.lines[part], one[part], two[part])
            for part in parts
            for one, two in pairs
        ]


class Claim(NamedTuple):
    line: int
    has_path: bool


class LastWords(NamedTuple):
    claim: Claim | None  # The last one.
    lists: Sequence[CellList]


class Drawing(NamedTuple):
    """The maze as it was printed, with a number for each symbol."""

    lines: NDArray[np.integer]  # Of each cell.
    symbols: NDArray[np.integer]
    marks: Sequence[int]  # The symbols that the program has added, the likeliest to be the path first.
    has_border: bool
    is_transposed: bool


class Printout(Protocol):
    def wordings(self) -> Iterator[Wording]:
        """None if there are no steps. Reading on in one wording may bring others to light."""

    def has_few_steps(self) -> bool:
        """Whether all that looks like a step could be a remark, such as "Enter (1,1), exit (8,8)"."""

    def reports_path(self, first: int, last: int) -> bool:
        """Whether any of those lines shows a path, or says that there is one."""

    def reports_path_after(self, line: int) -> bool:
        """The same, soon after that line or at the end."""

    def words_after(self, line: int) -> LastWords: ...

    def drawing(self, level: Level) -> Drawing | None: ...
