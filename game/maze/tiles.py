"""What a cell can hold. `TILES` defines each tile once, for the player, the searches and the editor alike.

In a grid, a tile is the ASCII code of its symbol.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import FOUR_WAYS, Direction
from game.maze.words import tr_later

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Keys = int  # A bit for each of the keys a, b and c.

WALL = ord("#")
FLOOR = ord(".")
START = ord("S")  # Only in files and drafts. In a level, the start stands on floor.
GOAL = ord("G")
GEM = ord("$")
PEG = ord("o")
ICE = ord("~")
KEYS = tuple(b"abc")
DOORS = tuple(b"ABC")
ARROWS = tuple(b">v<^")  # Indexed by Direction.
PORTALS = tuple(b"0123456789")
ROW_PATROL = ord("-")
COLUMN_PATROL = ord("|")
CHASER = ord("M")
HAZARDS = (ROW_PATROL, COLUMN_PATROL, CHASER)


class Effect(IntEnum):
    """What a tile does to a move that enters it."""

    STOP = 0
    SLIDE = 1
    JUMP = 2  # To the other cell with the same symbol.
    TAKE_A = 3
    TAKE_B = 4
    TAKE_C = 5


@dataclass(frozen=True)
class Obstacle:
    """Why a move cannot be made."""

    remark: str  # For the robot to say of a direction, `{way}`. Its first letter is made a capital.
    sentence: str  # For the marker to say of a step to `{cell}`.


Rule = Callable[[Direction, Keys], Effect | Obstacle]

A_WALL = Obstacle(tr_later("{way} is a wall."), tr_later("{cell} is a wall, so it cannot be pushed."))
A_DOOR = Obstacle(
    tr_later("{way} is a locked door."),
    tr_later("{cell} is a locked door: its key has not been picked up on this path."),
)
AN_ARROW = Obstacle(
    tr_later("{way} is against an arrow."), tr_later("The move to {cell} goes against an arrow.")
)
A_LOOP = Obstacle(
    tr_later("{way} leads straight back."), tr_later("{cell} is a portal that leads straight back.")
)
THE_THREAD = Obstacle(
    tr_later("{way} is under the thread."), tr_later("{cell} is under the thread, so it cannot be pushed.")
)
THE_SPOOL = Obstacle(
    tr_later("{way} is too far for the thread."), tr_later("The thread is too short to reach {cell}.")
)
A_SHUT_GOAL = Obstacle(
    tr_later("{way} is a shut goal."), tr_later("{cell} is a goal that stays shut until every peg is wound.")
)


@dataclass(frozen=True, eq=False)
class Tile:
    symbol: str
    name: str  # Show this and `help` through `tr`.
    help: str
    enter: Rule | None = None  # With neither rule it is floor to a move, and the searches need not ask.
    leave: Rule | None = None  # Only an obstacle has any effect here.


_KEY_WORDS = (
    (tr_later("Key A"), tr_later("It opens door A.")),
    (tr_later("Key B"), tr_later("It opens door B.")),
    (tr_later("Key C"), tr_later("It opens door C.")),
)
_DOOR_WORDS = (
    (tr_later("Door A"), tr_later("Without key A it is a wall.")),
    (tr_later("Door B"), tr_later("Without key B it is a wall.")),
    (tr_later("Door C"), tr_later("Without key C it is a wall.")),
)
_ARROW_WORDS = (
    (tr_later("East"), tr_later("Nobody can enter or leave it going west.")),
    (tr_later("South"), tr_later("Nobody can enter or leave it going north.")),
    (tr_later("West"), tr_later("Nobody can enter or leave it going east.")),
    (tr_later("North"), tr_later("Nobody can enter or leave it going south.")),
)


def _key(bit: int) -> Tile:
    return Tile(chr(KEYS[bit]), *_KEY_WORDS[bit], lambda way, keys: Effect(Effect.TAKE_A + bit))


def _door(bit: int) -> Tile:
    return Tile(
        chr(DOORS[bit]), *_DOOR_WORDS[bit], lambda way, keys: Effect.STOP if keys >> bit & 1 else A_DOOR
    )


def _arrow(heading: Direction) -> Tile:
    def rule(way: Direction, keys: Keys) -> Effect | Obstacle:
        return AN_ARROW if way is heading.opposite else Effect.STOP

    return Tile(chr(ARROWS[heading]), *_ARROW_WORDS[heading], rule, rule)


TILES = {
    ord(tile.symbol): tile
    for tile in (
        Tile("#", tr_later("Wall"), tr_later("Nothing gets through it."), lambda way, keys: A_WALL),
        Tile(".", tr_later("Floor"), tr_later("Open ground.")),
        Tile("G", tr_later("Goal"), tr_later("Any goal ends the level.")),
        Tile("$", tr_later("Gem"), tr_later("Optional. Finding them all earns a medal.")),
        Tile("o", tr_later("Peg"), tr_later("The goal opens when the thread is round every peg.")),
        *map(_key, range(len(KEYS))),
        Tile(
            "~",
            tr_later("Ice"),
            tr_later("You slide on until something stops you."),
            lambda way, keys: Effect.SLIDE,
        ),
        *(
            Tile(
                chr(each),
                tr_later("Portal"),
                tr_later("It leads to its twin."),
                lambda way, keys: Effect.JUMP,
            )
            for each in PORTALS
        ),
        *map(_door, range(len(DOORS))),
        Tile("-", tr_later("Patrol →"), tr_later("It walks to and fro along its row.")),
        Tile("|", tr_later("Patrol ↓"), tr_later("It walks up and down its column.")),
        *map(_arrow, FOUR_WAYS),
        Tile("M", tr_later("Chaser"), tr_later("It hunts you, slowly.")),
    )
}


def other_symbols() -> str:
    """Those that any level may hold besides wall, floor, start and goal."""
    return " ".join(chr(tile) for tile in TILES if tile not in (WALL, FLOOR, GOAL, PEG, *PORTALS)) + " 0-9"
