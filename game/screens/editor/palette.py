"""The tiles and tools on offer, with their names, keys and a word on each."""

from typing import NamedTuple

from game.maze import tiles
from game.maze.grid import Direction
from game.maze.tiles import START
from game.play.editor.tools import PORTAL, Tool


class Swatch(NamedTuple):
    label: str
    key: str  # Swatches that share a key take turns.
    thing: Tool | int
    about: str


TOOLS = [
    Swatch(tool.value, key, tool, about)
    for tool, key, about in (
        (Tool.PENCIL, "P", "Drag to paint. The right button erases."),
        (Tool.LINE, "L", "Drag from one end to the other."),
        (Tool.RECTANGLE, "B", "Drag from corner to corner."),
        (Tool.FILL, "F", "Click to paint a whole area."),
        (Tool.ERASE, "X", "Drag to turn cells back into floor."),
        (Tool.PAN, "V", "Drag to move the view. The wheel zooms."),
    )
]

_KEYS = [
    Swatch(f"Key {chr(door)}", "6", key, f"It opens every door {chr(door)}, and is kept.")
    for key, door in zip(tiles.KEYS, tiles.DOORS, strict=True)
]
_DOORS = [Swatch(f"Door {chr(door)}", "7", door, f"A wall, without key {chr(door)}.") for door in tiles.DOORS]
_ARROWS = [
    Swatch(
        way.word.capitalize(),
        "9",
        tiles.ARROWS[way],
        f"One way: nobody crosses it going {way.opposite.word}.",
    )
    for way in Direction
]

TILES = [
    Swatch("Wall", "1", tiles.WALL, "Drag to paint walls. The right button erases."),
    Swatch("Floor", "2", tiles.FLOOR, "Open ground."),
    Swatch("Start", "3", START, "Click to move the start."),
    Swatch("Goal", "4", tiles.GOAL, "Click to add a goal. Any goal ends the level."),
    Swatch("Gem", "5", tiles.GEM, "Optional. Finding them all earns a medal."),
    *_KEYS,
    Swatch("Ice", "8", tiles.ICE, "The player slides on until something stops them."),
    Swatch("Portal", "8", PORTAL, "Place two, and each leads to the other."),
    *_DOORS,
    Swatch("Patrol →", "0", tiles.ROW_PATROL, "It walks to and fro along its row."),
    Swatch("Patrol ↓", "0", tiles.COLUMN_PATROL, "It walks up and down its column."),
    *_ARROWS,
    Swatch("Chaser", "0", tiles.CHASER, "It hunts the player, slowly."),
]


def swatch_of(thing: Tool | int) -> Swatch:
    return next(swatch for swatch in TOOLS + TILES if swatch.thing == thing)


def swatch_for(key: str, shift: bool, tile: int) -> Swatch | None:
    """What a key picks, given the tile in hand."""
    if key == "tab":
        return following(tile, TILES[::-1] if shift else TILES)
    offered = [each for each in TOOLS + TILES if each.key.lower() == key]
    return following(tile, offered) if offered else None


def following(tile: int, offered: list[Swatch]) -> Swatch:
    current = swatch_of(tile)
    return offered[(offered.index(current) + 1) % len(offered) if current in offered else 0]
