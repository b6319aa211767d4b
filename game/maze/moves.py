"""What the rules answer when they are asked for a move."""

from enum import Enum, Flag, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell, Direction
from game.maze.tiles import Mask, Obstacle

State = int  # Only its own board knows what it means.
States = NDArray[np.int32]

NOWHERE: State = 0  # Never a real state.


class Route(NamedTuple):
    """The straight line that a move covers, up to any portal."""

    origin: Cell
    way: Direction
    length: int

    @property
    def last(self) -> Cell:
        return self.cell(self.length)

    @property
    def cells(self) -> list[Cell]:
        """From the origin."""
        return [self.cell(step) for step in range(self.length + 1)]

    def cell(self, step: int) -> Cell:
        down, right = self.way.offset
        return Cell(self.origin.row + down * step, self.origin.col + right * step)


class MoveEvent(Flag):
    NONE = 0
    SLID = auto()
    JUMPED = auto()
    TOOK_KEY = auto()
    PASSED_DOOR = auto()
    SPENT_KEY = auto()
    WOUND_PEG = auto()
    OPENED_GOAL = auto()


class Moved(NamedTuple):
    state: State
    route: Route
    events: MoveEvent


class Blocked(NamedTuple):
    reason: Obstacle


class Cause(Enum):
    CUT_OFF = auto()  # The thread or a locked door lies between.
    DEAD_END = auto()  # The thread could go in, but never come out again.
    TOO_FAR = auto()  # For what is left on the spool.


class Hopeless(NamedTuple):
    """Why a state cannot win."""

    cause: Cause
    victim: Cell  # A peg or a goal.
    lost: Mask  # The ground that is of no more use.
