"""The places in which a maze can stand: a file for each, imported when it is first shown."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.maze.level import CELLS, LOOK_NAMES, Level

if TYPE_CHECKING:
    from game.view.places.place import PlaceStyle

ARCADE_WORLD = len(LOOK_NAMES)


def look_name(level: Level, world: int) -> str | None:
    """The level's own look, or else its world's. None is plain neon, with no backdrop."""
    if level.look or world <= 0:
        return None if level.look == CELLS else level.look
    return LOOK_NAMES[min(world, ARCADE_WORLD) - 1]


def world_of(look: str | None) -> int:
    """The world that has this look, for `theme.in_world`."""
    return LOOK_NAMES.index(look) + 1 if look else 0


def load_place(look: str) -> "PlaceStyle":
    place: PlaceStyle = import_module(f"{__name__}.{look}").PLACE
    return place
