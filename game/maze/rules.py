"""The one rule of a move, for the player, the searches and par alike.

It works on integers and flat arrays so that it can be compiled. `Board` translates to cells and keys.
"""

from typing import NamedTuple

from game.maze.tiles import ARROWS, FLOOR, ICE, KEYS, PORTALS, WALL

FIRST_KEY, LAST_KEY = KEYS[0], KEYS[-1]
FIRST_PORTAL, LAST_PORTAL = PORTALS[0], PORTALS[-1]
OPPOSING_ARROWS = ARROWS[2:] + ARROWS[:2]
TRICKY_TILES = (ICE, *KEYS, *PORTALS, *ARROWS)  # The searches ask `move` about these alone.


class Terrain(NamedTuple):
    """One layer of the level for each set of keys, ringed with wall and laid end to end.

    A state, a cell with the keys held there, is an index into `tiles`. In each layer the doors
    are already floor or wall, and the keys that are held are gone.
    """

    tiles: memoryview
    strides: tuple[int, ...]  # How far one step in each direction goes.
    area: int  # The size of a layer.
    twins: tuple[int, ...]  # For each portal, the sum of its two places: take one away to get the other.


def move(terrain: Terrain, state: int, way: int) -> int:
    """The state in which one move ends. A blocked move ends where it began."""
    tiles, against = terrain.tiles, OPPOSING_ARROWS[way]
    if tiles[state] == against:
        return state
    while True:
        ahead = state + terrain.strides[way]
        tile = tiles[ahead]
        if tile == FLOOR:
            return ahead
        if tile in (WALL, against):
            return state
        if FIRST_KEY <= tile <= LAST_KEY:
            return ahead + (terrain.area << (tile - FIRST_KEY))
        if FIRST_PORTAL <= tile <= LAST_PORTAL:
            place = ahead % terrain.area
            return ahead - place + (terrain.twins[tile - FIRST_PORTAL] - place)
        if tile != ICE:
            return ahead
        state = ahead
