"""What the referee needs of a solver's output. `files/traces/` finds these things in the text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Cells
from game.maze.grid import Direction
from game.maze.level import Level
from game.maze.referee.packed_masks import PackedMask
from game.maze.tiles import Mask

PUT, TAKE, BACK_TO = range(3)  # The last is a take that names the cell to which it returns.
NO_NUMBER = np.int32(-(1 << 30))  # numpy 2.0 crashes if an int is too large for the array that it meets.
UNREAD = np.int32(1 << 30)  # Added to a line that comes after a part that was left out.

Numbers = NDArray[np.int32]
Moves = list[tuple[int, Direction]]  # Each with its line.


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
    is_guess: bool  # Its words are not known, so it counts only if it makes a right search.

    def batches(self, since: int) -> Iterator[CallBatch]:
        """From the step with that index."""


class Label(IntEnum):
    """What the words before a list of cells, or before a length, call it."""

    NONE = 0
    PATH = 1
    SHORTEST = 2


class CellList(NamedTuple):
    label: Label
    lines: Numbers
    firsts: Numbers
    seconds: Numbers
    later_pairs: tuple[tuple[Numbers, Numbers], ...] = ()  # Where each cell has more numbers than two.
    heading_cells: int = 0  # So many of its first cells end a line of words, such as "The goal is (8,8)".

    def part(self, part: slice) -> "CellList":
        return CellList(self.label, self.lines[part], self.firsts[part], self.seconds[part])

    def readings(self) -> list["CellList"]:
        pairs = ((self.firsts, self.seconds), *self.later_pairs)
        parts = [slice(first, None) for first in sorted({0, self.heading_cells})]
        return [
            CellList(self.label, self.lines, *pair).part(part).joined() for part in parts for pair in pairs
        ]

    def joined(self) -> "CellList":
        """If it is a list of moves, each from where the last one ended, the cells between them come once."""
        columns = self.lines, self.firsts, self.seconds
        if len(self.lines) % 2 or not all(np.array_equal(each[1:-1:2], each[2::2]) for each in columns[1:]):
            return self
        lines, firsts, seconds = (np.append(each[0], each[1::2]) for each in columns)
        return CellList(self.label, lines, firsts, seconds)


@dataclass(frozen=True)
class CellLists:
    """`lines` and `numbers` have a row for each cell. The rest have one for each list."""

    lines: Numbers
    numbers: Numbers  # Filled up with NO_NUMBER.
    starts: Numbers
    ends: Numbers
    labels: NDArray[np.int8]
    has_heading: Mask  # Its first cell is on a line with the words before it.

    def __len__(self) -> int:
        return len(self.starts)

    def __iter__(self) -> Iterator[CellList]:
        return map(self.__getitem__, range(len(self)))

    @property
    def lengths(self) -> Numbers:
        return self.ends - self.starts

    @property
    def first_lines(self) -> Numbers:
        return self.lines[self.starts]

    @property
    def last_lines(self) -> Numbers:
        return self.lines[self.ends - 1]

    def only(self, chosen: Mask) -> "CellLists":
        if chosen.all():
            return self
        starts, ends, labels = self.starts[chosen], self.ends[chosen], self.labels[chosen]
        return replace(self, starts=starts, ends=ends, labels=labels, has_heading=self.has_heading[chosen])

    def __getitem__(self, index: int) -> CellList:
        part = slice(self.starts[index], self.ends[index])
        lines, (firsts, seconds, *more) = self.lines[part], self.numbers[part].T
        later = tuple(
            (np.where(second == NO_NUMBER, firsts, first), np.where(second == NO_NUMBER, seconds, second))
            for first, second in pairwise([seconds, *(each for each in more if (each != NO_NUMBER).any())])
        )
        heading_cells = int(np.count_nonzero(lines[:3] == lines[0])) if self.has_heading[index] else 0
        # A heading names the start and the goal at most.
        heading_cells *= heading_cells <= min(2, len(lines) - 2)
        return CellList(Label(self.labels[index]), lines, firsts, seconds, later, heading_cells)


class Claim(NamedTuple):
    line: int
    has_path: bool
    is_sure: bool  # Only then is it held against the solver.


class Length(NamedTuple):
    """What a line says that the length of the path is."""

    line: int
    number: int
    label: Label  # With none, it may count the steps of the search.


class LastWords(NamedTuple):
    claim: Claim | None  # The last one.
    lengths: list[Length]  # The last with each label.
    lists: CellLists


class Abridged(NamedTuple):
    """A long output, with its middle left out."""

    lists: CellLists
    has_every_list: bool  # One list runs right through the middle.
    is_faithful: Callable[[], bool]  # Whether the middle is only more of the same. It takes a while to tell.


class Drawing(NamedTuple):
    """The maze as it was printed. A *mark* is a symbol that the program has added."""

    lines: range
    likeliest: Sequence[PackedMask]  # The cells of each of the few marks that are likeliest to be the path.
    marked: PackedMask  # Those of any mark.
    has_border: bool
    is_transposed: bool
    is_picture: bool  # For certain. A table of numbers may also fit the maze.
    is_called_path: bool = False
    # The last of a series that changes a cell at a time, so it may show all the visits.
    is_frame: bool = False

    def lines_of(self, cells: Cells) -> Numbers:
        return self.lines.start + cells[:, int(self.is_transposed)] * self.lines.step


class Printout(Protocol):
    def wordings(self) -> Iterator[Wording]:
        """None if there are no steps. Reading on in one wording may bring others to light."""

    def guessed_wordings(self, needs_takes: bool) -> Iterator[Wording]:
        """Ways to take lines in unknown words as steps. Nearly all of them are false."""

    def has_few_steps(self) -> bool:
        """Whether all that looks like a step could be a remark, such as "Enter (1,1), exit (8,8)"."""

    def reports_path(self, first: int, last: int) -> bool:
        """Whether any of those lines shows a path, or says that there is one."""

    def reports_path_after(self, line: int) -> bool:
        """The same, soon after that line or at the end."""

    def words_after(self, line: int) -> LastWords: ...

    def abridged(self) -> Abridged | None:
        """None if it is short, has steps, or says that there is no path."""

    def moves(self, after: int = 0) -> list[Moves]:
        """The paths that are given as directions."""

    def loose_cells(self) -> Iterator[CellList]:
        """Ways to read all its cells as one list. NO_NUMBER stands for an end that is only named."""

    def gives_whole_path(self, line: int) -> bool:
        """Whether that line offers its cells as the whole path, however few they are."""

    def calls_shortest(self, line: int) -> bool:
        """Whether that line, or a heading above it, plainly calls its path the shortest."""

    def leaves_out_cells(self, line: int) -> bool:
        """Whether a list is shortened with "..." at that line."""

    def drawing(self, level: Level, after: int = 0) -> Drawing | None: ...
