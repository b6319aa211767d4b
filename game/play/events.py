"""What a tick of a run reports, for sounds and particles."""

from enum import Enum, auto
from typing import NamedTuple

from game.maze.grid import Cell, Direction


class Happening(Enum):
    # As a move begins; the cell is where it will end.
    STEP = auto()
    SLIDE = auto()
    UNDO = auto()
    DOOR = auto()  # Only the first time through, or when a key is spent on it.
    # Instead of a move; the cell is the player's, and the way points at what is in the way.
    BUMP = auto()
    LOCKED = auto()
    SHUT = auto()  # A goal, with pegs still to wind.
    TAUT = auto()  # The thread has run out.
    # Where the player has got to.
    GEM = auto()
    KEY = auto()
    PEG = auto()
    OPENED = auto()  # The last peg; the cell is a goal.
    PORTAL = auto()
    CAUGHT = auto()
    CLEARED = auto()
    # With a lasso; the cell is where it happens.
    WAKE = auto()
    SNAP = auto()
    CATCH = auto()
    DANGER = auto()
    SHIELDED = auto()
    ROAR = auto()
    HIT = auto()


class Event(NamedTuple):
    kind: Happening
    cell: Cell
    way: Direction | None = None
