"""How each tile looks, but for wall and floor."""

from collections.abc import Callable
from typing import NamedTuple

from game.maze import tiles
from game.view.theme import Colour, Palette, mix

VOID = ord(" ")  # Floor that is sealed off, as round the outside of a level.


class Look(NamedTuple):
    sprite: str
    colour: Callable[[Palette], Colour]  # Of its glow, and of its dot from afar.
    size: float = 1  # In cells.
    turn: int = 0
    is_ground: bool = False  # It never changes, so it is drawn once, with the walls.


def _key_colour(bit: int) -> Callable[[Palette], Colour]:
    return lambda palette: palette.keys[bit]


_PATROL = Look("patrol", lambda palette: palette.danger)
_UNKNOWN = Look("warning", lambda palette: palette.dim, 0.8)

LOOKS = {
    tiles.GOAL: Look("goal", lambda palette: palette.goal),
    tiles.GEM: Look("gem", lambda palette: palette.gem, 0.85),
    tiles.PEG: Look("peg", lambda palette: palette.text, 0.95),
    tiles.ICE: Look("ice", lambda palette: mix(palette.background, palette.robot, 0.4), is_ground=True),
    tiles.ROW_PATROL: _PATROL,
    tiles.COLUMN_PATROL: _PATROL,
    tiles.CHASER: Look("chaser-e", lambda palette: palette.danger, 1.1),
    **{key: Look(f"key-{chr(key)}", _key_colour(bit), 1.1) for bit, key in enumerate(tiles.KEYS)},
    **{
        door: Look(f"door-{chr(door).lower()}", _key_colour(bit), 1.3) for bit, door in enumerate(tiles.DOORS)
    },
    **{portal: Look(f"portal-{chr(portal)}", lambda palette: palette.queue, 1.2) for portal in tiles.PORTALS},
    **{
        arrow: Look("arrow", lambda palette: palette.dim, turn=90 * way, is_ground=True)
        for way, arrow in enumerate(tiles.ARROWS)
    },
}


def look_of(tile: int) -> Look:
    """A tile with no picture of its own is still seen."""
    return LOOKS.get(tile, _UNKNOWN)
