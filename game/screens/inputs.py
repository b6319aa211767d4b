"""What a screen is told: the player's input, whatever device it came from.

Screens only match them, and making the methods that compare, print and freeze them would slow the launch.
"""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from game.maze.grid import Direction


class Action(Enum):
    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    UP = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    WALKTHROUGH = auto()
    NUDGE = auto()
    UNDO = auto()
    RESTART = auto()
    EDIT = auto()
    IMPORT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    PAUSE = auto()
    FIRST = auto()
    LAST = auto()
    DEAD_END = auto()
    SWITCH = auto()
    ORDER = auto()
    PREDICT = auto()
    OPTIONS = auto()
    CELLS = auto()
    PRESENT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    HELP = auto()


WAYS = {Action.RIGHT: Direction.E, Action.DOWN: Direction.S, Action.LEFT: Direction.W, Action.UP: Direction.N}
ALL_WAYS = WAYS | {
    Action.UP_LEFT: Direction.NW,
    Action.UP_RIGHT: Direction.NE,
    Action.DOWN_LEFT: Direction.SW,
    Action.DOWN_RIGHT: Direction.SE,
}
ARROWS = Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT  # As hints show them.


@dataclass(eq=False, repr=False)
class Press:
    """A key or button went down, or a hint or button tagged with the action was clicked."""

    action: Action
    shift: bool = False
    repeat: bool = False


@dataclass(eq=False, repr=False)
class Release:
    action: Action


class Gesture(Enum):
    MOVE = auto()
    DOWN = auto()
    DRAG = auto()
    UP = auto()


@dataclass(eq=False, repr=False)
class Pointer:
    """The mouse, in points. The tag is of the hotspot beneath it; in a drag, of where the drag began."""

    gesture: Gesture
    tag: object
    position: tuple[float, float]
    button: int = 1


@dataclass(eq=False, repr=False)
class Wheel:
    notches: float
    position: tuple[float, float]


@dataclass(eq=False, repr=False)
class Key:
    """A key by name, such as "z" or "return", for a screen with shortcuts or text fields of its own."""

    name: str
    command: bool = False  # Ctrl, or Cmd on macOS.
    shift: bool = False


@dataclass(eq=False, repr=False)
class Typed:
    text: str


@dataclass(eq=False, repr=False)
class Composing:
    """What an input method holds so far. It is typed only when a word is chosen."""

    text: str


@dataclass(eq=False, repr=False)
class Dropped:
    path: Path


@dataclass(eq=False, repr=False)
class Pasted:
    text: str


@dataclass(eq=False, repr=False)
class FocusLost:
    """The player can no longer steer: the window lost the keyboard, or a gamepad was pulled out."""


Input = Press | Release | Pointer | Wheel | Key | Typed | Composing | Dropped | Pasted | FocusLost
