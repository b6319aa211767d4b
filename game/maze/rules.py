"""The one rule of a move, for the player, the searches and par alike.

It works on integers and flat arrays, so that it can be compiled. It knows no tile by name: it looks up what
the rules in `tiles.py` said of each. `Board` translates it to cells, routes and reasons.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.maze.grid import Direction
from game.maze.tiles import Effect, Obstacle, Tile

STOP, SLIDE, JUMP, TAKE_A = map(int, (Effect.STOP, Effect.SLIDE, Effect.JUMP, Effect.TAKE_A))
BLOCKED = 15
CODES = 128  # Of tiles.
ROW = 2 * CODES  # In the table of effects: one for entering each tile, then one for leaving each.
DIRECTIONS = len(Direction)


class Terrain(NamedTuple):
    """A level ringed with wall, row after row. A *place* is an index into `tiles`.

    A state is a place and the keys held there: `keys * area + place`.
    """

    tiles: memoryview
    effects: memoryview  # A row for each set of keys and direction.
    strides: memoryview  # How far one step in each direction goes.
    area: int
    twins: memoryview  # For each tile that jumps, the sum of its two places.
    slides: memoryview  # For each direction and state on ice, the cells of ice from there on; 0 if not known.
    states: int  # How many states `slides` has room for; 0 where the ice may change.

    def move(self, state: int, way: int) -> int:
        """The state in which one move ends. A blocked move ends where it began."""
        tiles, effects, strides, area, twins, slides, states = self
        place, stride, row = state, strides[way], way * ROW
        if state >= area:
            place, row = state % area, row + state // area * DIRECTIONS * ROW
        if effects[row + CODES + tiles[place]] == BLOCKED:
            return state
        effect = effects[row + tiles[place + stride]]
        if effect == SLIDE:
            state, place = state + stride, place + stride
            entry, effect = (way * states + state) if states else 0, effects[row + tiles[place + stride]]
            if effect != SLIDE:
                slides[entry] = 1
            else:
                slid = stride * (
                    ((states and slides[entry]) or self.measure_slide(place - stride, stride, row, entry)) - 1
                )
                state, place = state + slid, place + slid
                effect = effects[row + tiles[place + stride]]
        if effect == BLOCKED:
            return state
        if effect == STOP:
            return state + stride
        place += stride
        if effect == JUMP:
            return state + stride + twins[tiles[place]] - 2 * place
        return (state // area | 1 << (effect - TAKE_A)) * area + place

    def measure_slide(self, place: int, stride: int, row: int, entry: int) -> int:
        """The cells of ice ahead. It is noted for each of them, so no stretch is ever walked twice."""
        tiles, effects, _, _, _, slides, states = self
        walked = known = 0
        while not known and effects[row + tiles[place + (walked + 1) * stride]] == SLIDE:
            known = slides[entry + walked * stride] if states else 0
            walked += 0 if known else 1
        for step in range(walked if states else 0):
            slides[entry + step * stride] = walked + known - step
        return walked + known

    def is_hopeless(self, state: int) -> bool:
        """Only a puzzle's board can tell before it has tried."""
        return False


class BareTerrain(NamedTuple):
    """What `Terrain` comes to where no tile but the wall has a rule. It compiles to a far tighter loop."""

    strides: memoryview

    def move(self, state: int, way: int) -> int:
        return state + self.strides[way]

    def is_hopeless(self, state: int) -> bool:
        return False


class Effects(NamedTuple):
    table: memoryview
    sliding: frozenset[int]  # The tiles that ever slide.
    jumping: frozenset[int]
    barred_exits: frozenset[tuple[int, Direction]]


@lru_cache(maxsize=64)
def effects_of(tiles: tuple[Tile, ...], key_sets: int) -> Effects:
    """All that the tiles' rules can answer."""
    table = np.zeros((key_sets, DIRECTIONS, 2, CODES), np.uint8)
    for keys, way, tile in product(range(key_sets), Direction, tiles):
        answers = (rule(way, keys) if rule else Effect.STOP for rule in (tile.enter, tile.leave))
        table[keys, way, :, ord(tile.symbol)] = [
            BLOCKED if isinstance(each, Obstacle) else each for each in answers
        ]
    sliding, jumping = (frozenset(np.nonzero(table[:, :, 0] == each)[-1].tolist()) for each in (SLIDE, JUMP))
    _, ways, codes = np.nonzero(table[:, :, 1] == BLOCKED)
    return Effects(
        table.reshape(-1).data,
        sliding,
        jumping,
        frozenset(zip(codes.tolist(), map(Direction, ways.tolist()), strict=True)),
    )
