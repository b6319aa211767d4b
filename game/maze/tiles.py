"""What a cell can hold. `TILES` defines each tile once, for the player, the searches and the editor alike.

In a grid, a tile is the ASCII code of its symbol.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import FOUR_WAYS, Direction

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

    clause: str  # For the robot to say of a direction, `{way}`.
    sentence: str  # For the marker to say of a step to `{cell}`.


Rule = Callable[[Direction, Keys], Effect | Obstacle]

A_WALL = Obstacle("{way} is a wall", "{cell} is a wall, so it cannot be pushed.")
A_DOOR = Obstacle(
    "{way} is a locked door", "{cell} is a locked door: its key has not been picked up on this path."
)
AN_ARROW = Obstacle("{way} is against an arrow", "The move to {cell} goes against an arrow.")
A_LOOP = Obstacle("{way} leads straight back", "{cell} is a portal that leads straight back.")
THE_THREAD = Obstacle("{way} is under the thread", "{cell} is under the thread, so it cannot be pushed.")
THE_SPOOL = Obstacle("{way} is too far for the thread", "The thread is too short to reach {cell}.")
A_SHUT_GOAL = Obstacle("{way} is a shut goal", "{cell} is a goal that stays shut until every peg is wound.")


@dataclass(frozen=True, eq=False)
class Tile:
    symbol: str
    name: str
    help: str
    enter: Rule | None = None  # With neither rule it is floor to a move, and the searches need not ask.
    leave: Rule | None = None  # Only an obstacle has any effect here.


def _key(bit: int) -> Tile:
    letter = chr(DOORS[bit])
    return Tile(
        letter.lower(),
        f"Key {letter}",
        f"It opens door {letter}.",
        lambda way, keys: Effect(Effect.TAKE_A + bit),
    )


def _door(bit: int) -> Tile:
    letter = chr(DOORS[bit])
    return Tile(
        letter,
        f"Door {letter}",
        f"Without key {letter} it is a wall.",
        lambda way, keys: Effect.STOP if keys >> bit & 1 else A_DOOR,
    )


def _arrow(heading: Direction) -> Tile:
    def rule(way: Direction, keys: Keys) -> Effect | Obstacle:
        return AN_ARROW if way is heading.opposite else Effect.STOP

    about = f"Nobody can enter or leave it going {heading.opposite.word}."
    return Tile(chr(ARROWS[heading]), heading.word.capitalize(), about, rule, rule)


TILES = {
    ord(tile.symbol): tile
    for tile in (
        Tile("#", "Wall", "Nothing gets through it.", lambda way, keys: A_WALL),
        Tile(".", "Floor", "Open ground."),
        Tile("G", "Goal", "Any goal ends the level."),
        Tile("$", "Gem", "Optional. Finding them all earns a medal."),
        Tile("o", "Peg", "The goal opens when the thread is round every peg."),
        *map(_key, range(len(KEYS))),
        Tile("~", "Ice", "You slide on until something stops you.", lambda way, keys: Effect.SLIDE),
        *(
            Tile(chr(each), "Portal", "It leads to its twin.", lambda way, keys: Effect.JUMP)
            for each in PORTALS
        ),
        *map(_door, range(len(DOORS))),
        Tile("-", "Patrol →", "It walks to and fro along its row."),
        Tile("|", "Patrol ↓", "It walks up and down its column."),
        *map(_arrow, FOUR_WAYS),
        Tile("M", "Chaser", "It hunts you, slowly."),
    )
}


def legend() -> str:
    others = " ".join(chr(tile) for tile in TILES if tile not in (WALL, FLOOR, GOAL, PEG, *PORTALS))
    return f"use # for wall, . for floor, S, G, or one of {others} 0-9"
