"""The tiles and tools on offer, with their names, keys and a word on each."""

from typing import NamedTuple

from game.maze import tiles
from game.maze.tiles import START
from game.maze.words import tr_later
from game.play.editor.tools import PORTAL, Tool


class Swatch(NamedTuple):
    label: str
    key: str  # Swatches that share a key take turns.
    thing: Tool | int
    about: str


TOOLS = [
    Swatch(tool.value, key, tool, about)
    for tool, key, about in (
        (Tool.PENCIL, "P", tr_later("Drag to paint. The right button erases.")),
        (Tool.LINE, "L", tr_later("Drag from one end to the other.")),
        (Tool.RECTANGLE, "B", tr_later("Drag from corner to corner.")),
        (Tool.FILL, "F", tr_later("Click to paint a whole area.")),
        (Tool.ERASE, "X", tr_later("Drag to turn cells back into floor.")),
        (Tool.PAN, "V", tr_later("Drag to move the view. The wheel zooms.")),
    )
]

# The key that picks each tile, in the order in which they are offered.
_KEYS = {
    **dict(zip((tiles.WALL, tiles.FLOOR, START, tiles.GOAL, tiles.GEM), "12345", strict=True)),
    tiles.PEG: "5",
    **dict.fromkeys(tiles.KEYS, "6"),
    **dict.fromkeys(tiles.DOORS, "7"),
    **dict.fromkeys((tiles.ICE, PORTAL), "8"),
    **dict.fromkeys(tiles.ARROWS, "9"),
    **dict.fromkeys((tiles.ROW_PATROL, tiles.COLUMN_PATROL, tiles.CHASER), "0"),
}
_ADVICE = {
    tiles.WALL: tr_later("Drag to paint walls. The right button erases."),
    tiles.GOAL: tr_later("Click to add a goal. Any goal ends the level."),
    tiles.PEG: tr_later("Wind every peg to open the goal. Pegs go with the solid thread, in Rules."),
    tiles.CHASER: tr_later("It hunts you, slowly. With a lasso, it sleeps until you pass."),
    PORTAL: tr_later("Place two, and each leads to the other."),
}


def _swatch(code: int) -> Swatch:
    if code == START:
        return Swatch(tr_later("Start"), _KEYS[START], START, tr_later("Click to move the start."))
    tile = tiles.TILES[code]
    return Swatch(tile.name, _KEYS.get(code, ""), code, _ADVICE.get(code, tile.help))


TILES = [
    _swatch(code)
    for code in dict.fromkeys([*_KEYS, *tiles.TILES])
    if code == PORTAL or code not in tiles.PORTALS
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
