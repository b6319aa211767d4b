"""The one rule of a move, for the player, the searches and par alike.

It works on integers and flat arrays, so that it can be compiled. It knows no tile by name: it looks up what
the rules in `tiles.py` said of each. `Board` translates it to cells, routes and reasons.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Direction
from game.maze.tiles import Effect, Obstacle, Tile

STOP, SLIDE, JUMP, TAKE_A = map(int, (Effect.STOP, Effect.SLIDE, Effect.JUMP, Effect.TAKE_A))
BLOCKED = 15
CODES = 128  # Of tiles.
ROW = 2 * CODES  # In the table of effects: one for entering each tile, then one for leaving each.
DIRECTIONS = len(Direction)

MoveRule = Callable[[int, int, int], int]  # From a state, direction and stride to where the move ends.


class Terrain(NamedTuple):
    """A level ringed with wall, row after row. A *place* is an index into `tiles`.

    A state is a place and the keys held there: `keys * area + place`.
    """

    tiles: memoryview
    effects: bytes  # A row for each set of keys and direction.
    area: int
    twins: memoryview  # For each tile that jumps, the sum of its two places.
    slides: memoryview  # For each state on ice and direction, the cells of ice from there on; 0 if not known.
    ways: int  # How many directions `slides` has room for; 0 where the ice may change, and nothing is noted.
    bars_exits: bool  # Whether any tile ever keeps a move from leaving it.

    def move(self, state: int, way: int, stride: int) -> int:
        """The state in which one move ends; if it is blocked, where it began. One step covers `stride`."""
        tiles, effects, area, twins, slides, ways, bars_exits = self
        place, row = state, way * ROW
        if state >= area:
            place, row = state % area, row + state // area * DIRECTIONS * ROW
        if bars_exits and effects[row + CODES + tiles[place]] == BLOCKED:
            return state
        place += stride
        effect = effects[row + tiles[place]]
        if effect == SLIDE:
            state, place = state + stride, place + stride
            entry, effect = state * ways + way if ways else 0, effects[row + tiles[place]]
            if effect != SLIDE:  # The commonest slide is not worth a call.
                slides[entry] = 1
            else:
                cells = (ways and slides[entry]) or self.measure_slide(place - stride, stride, row, entry)
                slid = stride * (cells - 1)
                state, place = state + slid, place + slid
                effect = effects[row + tiles[place]]
        if effect == BLOCKED:
            return state
        if effect == STOP:
            return state + stride
        if effect == JUMP:
            return state + stride + twins[tiles[place]] - 2 * place
        return (state // area | 1 << (effect - TAKE_A)) * area + place

    def measure_slide(self, place: int, stride: int, row: int, entry: int) -> int:
        """The cells of ice from a place on. It is noted for each, so no stretch is ever walked twice."""
        tiles, effects, _, _, slides, ways, _ = self
        step, beyond, ahead, known = stride * ways, entry, place, 0
        while not known and effects[row + tiles[ahead]] == SLIDE:
            ahead += stride
            beyond += step
            known = slides[beyond] if ways else 0
        if ways:
            for cells, each in enumerate(range(beyond - step, entry - step, -step), known + 1):
                slides[each] = cells
        return (ahead - place) // stride + known

    def slides_over(self, state: int, way: int) -> bool:
        keys, place = divmod(state, self.area)
        return self.effects[(keys * DIRECTIONS + way) * ROW + self.tiles[place]] == SLIDE

    def is_hopeless(self, state: int) -> bool:
        """Only a puzzle's board can tell before it has tried."""
        return False


def step_effects(terrain: Terrain, states: NDArray[np.int32], way: int, stride: int) -> NDArray[np.uint8]:
    """What the tiles do to one step from each of many states."""
    tiles, effects = np.asarray(terrain.tiles), np.frombuffer(terrain.effects, np.uint8)
    keys, places = np.divmod(states, terrain.area)
    rows = (keys * DIRECTIONS + way) * ROW
    is_barred = effects[rows + CODES + tiles[places]] == BLOCKED
    return np.where(is_barred, np.uint8(BLOCKED), effects[rows + tiles[places + stride]])


class BareTerrain(NamedTuple):
    """What `Terrain` comes to where no tile but the wall has a rule. It compiles to a far tighter loop."""

    unused: int = 0  # numba cannot call a method of an empty tuple.

    def move(self, state: int, way: int, stride: int) -> int:
        return state + stride

    def is_hopeless(self, state: int) -> bool:
        return False


class Effects(NamedTuple):
    table: bytes
    ruled: frozenset[int]  # The tiles that have any rule.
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
        table.tobytes(),
        frozenset(ord(tile.symbol) for tile in tiles if tile.enter or tile.leave),
        sliding,
        jumping,
        frozenset(zip(codes.tolist(), map(Direction, ways.tolist()), strict=True)),
    )
