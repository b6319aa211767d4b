"""The board of a level that never changes. A state is worked out from its cell and keys, and never stored."""

from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Board
from game.maze.grid import EIGHT_WAYS, Cell, Direction, Region
from game.maze.level import Level
from game.maze.moves import NOWHERE, State, States
from game.maze.rinks import RinkTerrain
from game.maze.rules import BareTerrain, Terrain
from game.maze.search.algorithms import ASK, END, MARKED, Estimator, Space
from game.maze.search.estimate import DiagonalCompass, PortalCompass, compass_to, goal_corners
from game.maze.search.first_slides import FirstSlides
from game.maze.tiles import DOORS, GOAL, ICE, KEYS, WALL, Keys, Mask

BARE = BareTerrain()


@lru_cache(maxsize=16)
def _ways(order: tuple[Direction, ...], strides: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    return tuple((int(way), strides[way]) for way in order)


class FixedBoard(Board):
    notes_slides = False  # Whether the queue makes every slide, as `slid_over` needs.

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.size = self.key_sets * self._area
        underfoot = level.tile(level.start)
        self.start = self._place(level.start) + (
            self._area << KEYS.index(underfoot) if underfoot in KEYS else 0
        )

    @cached_property
    def _ground(self) -> Terrain:
        ways = len(self.level.ways) if self._effects.sliding else 0
        return self._terrain(
            self._ringed.reshape(-1).data, np.zeros(max(self.size * ways, 1), np.uint16), ways
        )

    def share_tiles(self) -> None:
        """For a huge level: its grid becomes a view of this board's copy, so that it is held only once."""
        if not self._effects.ruled <= {WALL}:
            object.__setattr__(self.level, "tiles", self._ringed[1:-1, 1:-1])

    def drop_slide_notes(self) -> None:
        """For a board so large that they would take too much memory. `slid_over` then cannot be asked."""
        self._ground = self._without_notes()
        is_rink = 2 * self.level.count(ICE) > self._area  # Elsewhere slides are short enough to walk.
        if is_rink and self.key_sets == 1 and self.level.ways != EIGHT_WAYS:
            self._ground = RinkTerrain.of(self._ground, self._width)

    def _without_notes(self) -> Terrain:
        return self._terrain(self._ringed.reshape(-1).data, np.zeros(1, np.uint16), 0)

    def _place_of(self, state: State) -> int:
        return state % self._area

    def _places(self, states: States) -> NDArray[np.int32]:
        return states if self.key_sets == 1 else states % self._area

    def _view_from(self, state: State, way: Direction) -> Terrain:
        return self._ground

    def end_of(self, state: State, way: Direction) -> State | None:
        end = self._ground.move(state, way, self._strides[way])
        return None if end == state else end

    def keys(self, state: State) -> Keys:
        return state // self._area

    def keys_along(self, states: States) -> NDArray[np.int32]:
        return states // self._area

    def carried(self, state: State) -> tuple[int, ...]:
        keys = self.keys(state)
        return tuple(key for bit, key in enumerate(KEYS) if keys >> bit & 1) if keys else ()

    def is_goal(self, state: State) -> bool:
        return self._ground.tiles[state % self._area] == GOAL

    def is_used(self, state: State, cell: Cell) -> bool:
        tile = self.level.tile(cell)
        return (KEYS[DOORS.index(tile)] if tile in DOORS else tile) in self.carried(state)

    def states_at(self, cell: Cell) -> list[State]:
        return list(range(self._place(cell), self.size, self._area))

    def select(self, region: Region) -> "LayerSelection":
        return LayerSelection((self.key_sets, *self._ringed.shape), region)

    def space(self, order: tuple[Direction, ...]) -> Space:
        packed = bytearray(self.size)  # Plain Python indexes a bytearray faster than any other array.
        rows, cols = self.level.tiles.shape
        marks = np.ndarray((rows + 2, cols + 2), np.uint8, packed)  # Those with no keys.
        marks[:: rows + 1] = marks[:, :: cols + 1] = MARKED
        np.equal(self.level.tiles, WALL, out=marks.view(np.bool_)[1:-1, 1:-1])  # True is MARKED.
        for code, (down, right), flag in self._flags():
            for top, mask in self.level.where(code):
                row, col = 1 + top + down, 1 + right
                band = marks[row : row + len(mask), col : col + cols]
                band |= mask.view(np.uint8) * flag
        if self.key_sets > 1:
            np.frombuffer(packed, np.uint8).reshape(-1, *marks.shape)[1:] = marks
        packed[NOWHERE] |= END
        rules = BARE if self._effects.ruled <= {WALL} else self._ground
        return Space(rules, _ways(order, self._strides), packed)

    def with_first_slides(self, space: Space) -> Space:
        if self.notes_slides or not self._effects.sliding or self.level.ways == EIGHT_WAYS:
            return space
        return space._replace(rules=FirstSlides(self._without_notes(), space.marks))

    def _flags(self) -> list[tuple[int, tuple[int, int], int]]:
        """Tiles, each with a mark and where it goes: on the tile, or beyond a side that it bars."""
        entered = [(code, (0, 0), ASK) for code in self.level.kinds if self._kinds[code].enter]
        beyond = [(code, way.offset, ASK) for code, way in self._effects.barred_exits]
        return [(GOAL, (0, 0), ASK | END), *entered, *beyond]

    def estimator(self) -> Estimator:
        towards = partial(
            compass_to, level=self.level, key_sets=self.key_sets, has_slides=bool(self._effects.sliding)
        )
        goals = towards(goal_corners(self.level))
        portals = [cell for tile in self._effects.jumping for cell in self.level.find(tile)]
        if not portals:
            return DiagonalCompass(goals) if self.level.ways == EIGHT_WAYS else goals
        return PortalCompass(
            goals, towards(portals), min(goals.estimate(self._place(cell)) for cell in portals)
        )

    def slid_over(self) -> Mask:
        """The cells that any move asked of this board has slid across."""
        if not self._effects.sliding:
            return np.zeros(self.level.tiles.shape, np.bool_)
        # Four directions are read as one number, because numpy is slow to reduce a short axis.
        notes = (
            np.asarray(self._ground.slides).view(np.uint64).reshape(self.key_sets, *self._ringed.shape, -1)
        )
        crossed: Mask = notes.max(axis=(0, 3))[1:-1, 1:-1] > 0
        return crossed


class LayerSelection(NamedTuple):
    """Its arrays go by keys, row and column."""

    shape: tuple[int, ...]
    region: Region

    def read(self, values: NDArray[np.int32]) -> NDArray[np.int32]:
        # Copied, because scattered cells are slow to read again.
        return values.reshape(self.shape)[:, 1:-1, 1:-1][:, self.region[0], self.region[1]].copy()

    def cells(self, picked: Mask) -> Mask:
        cells: Mask = picked[0] if len(picked) == 1 else np.logical_or.reduce(picked)
        return cells

    def states(self, picked: Mask) -> States:
        layers, *places = np.nonzero(picked)
        rows, cols = (
            1 + (span.start or 0) + at * (span.step or 1)
            for span, at in zip(self.region, places, strict=True)
        )
        return np.ravel_multi_index((layers, rows, cols), self.shape).astype(np.int32)

    def with_keys(self, keys: Keys) -> Mask:
        layers: Mask = np.arange(self.shape[0]).reshape(-1, 1, 1) == keys
        return layers
