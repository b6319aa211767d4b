"""A level as the rules see it. Whoever holds a state asks its board what it means."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import OFFSETS, Cell, Direction, Order, Region
from game.maze.level import Level
from game.maze.moves import Blocked, Hopeless, Moved, MoveEvent, Route, State, States
from game.maze.rules import CODES, DIRECTIONS, JUMP, ROW, SLIDE, Terrain, effects_of
from game.maze.search.algorithms import Estimator, Space
from game.maze.tiles import A_LOOP, DOORS, KEYS, TILES, WALL, Keys, Mask, Obstacle, Tile, Tiles

Cells = NDArray[np.int32]  # A row and a column for each.

CELLS_AT_A_TIME = 1 << 16


@lru_cache(maxsize=16)
def _strides(width: int) -> tuple[int, ...]:
    """How far a step in each direction goes through a grid that is kept row after row."""
    return tuple(down * width + right for down, right in OFFSETS)


@lru_cache(maxsize=16)
def _key_sets(kinds: frozenset[int]) -> int:
    return 1 << max((bit for bit, key in enumerate(KEYS, 1) if key in kinds), default=0)


def _cells_between(origins: Cells, lasts: Cells) -> Iterator[Cells]:
    """Each pair lies on a straight line."""
    steps = np.sign(lasts - origins)
    while len(origins):
        origins = origins + steps
        goes_on = (origins != lasts).any(axis=1)
        origins, lasts, steps = origins[goes_on], lasts[goes_on], steps[goes_on]
        yield origins


class Selection(Protocol):
    """The states on the cells of a region."""

    def read(self, values: NDArray[np.int32]) -> NDArray[np.int32]:
        """Theirs, from an array with a value for every state. A mask of the result picks some of them."""

    def cells(self, picked: Mask) -> Mask:
        """A mask of the region."""

    def states(self, picked: Mask) -> States: ...

    def with_keys(self, keys: Keys) -> Mask: ...


class Board(ABC):
    start: State
    size: int  # Every state that a search can meet is less than this.
    key_sets: int  # How many sets of keys there are.
    prunes = True  # Whether a search may skip the states that it can tell are hopeless,
    remembers = True  # and those that it has searched once already, without winning.

    def __init__(self, level: Level, extra_tiles: tuple[Tile, ...] = ()) -> None:
        self.level = level
        self._width = level.cols + 2
        self._area = (level.rows + 2) * self._width
        self._strides = _strides(self._width)
        self.key_sets = _key_sets(level.kinds)
        self._kinds = {code: TILES[code] for code in (WALL, *level.kinds)}
        for tile in extra_tiles:
            self._kinds[ord(tile.symbol)] = tile
        self._effects = effects_of(tuple(self._kinds.values()), self.key_sets)
        self._twins = np.zeros(CODES, np.int32)
        for code in self._effects.jumping:
            self._twins[code] = sum(map(self._place, level.find(code, 2)))

    @cached_property
    def _ringed(self) -> Tiles:
        """The grid with wall all round it. A search of a plain maze needs only its marks."""
        ringed = np.empty((self.level.rows + 2, self._width), np.uint8)
        ringed[:: self.level.rows + 1] = ringed[:, :: self.level.cols + 1] = WALL
        ringed[1:-1, 1:-1] = self.level.tiles
        return ringed

    def _place(self, cell: Cell) -> int:
        return (cell.row + 1) * self._width + cell.col + 1

    def _cell_at(self, place: int) -> Cell:
        row, col = divmod(place, self._width)
        return Cell(row - 1, col - 1)

    @abstractmethod
    def _place_of(self, state: State) -> int: ...

    @abstractmethod
    def _places(self, states: States) -> NDArray[np.int32]: ...

    @abstractmethod
    def _view_from(self, state: State, way: Direction) -> Terrain:
        """The ground as it is for that move."""

    @abstractmethod
    def end_of(self, state: State, way: Direction) -> State | None:
        """Where a move ends, or None if it is blocked. It is `move` without the details, and far quicker."""

    @abstractmethod
    def keys(self, state: State) -> Keys:
        """Those that would open a door now."""

    @abstractmethod
    def keys_along(self, states: States) -> NDArray[np.int32]: ...

    @abstractmethod
    def carried(self, state: State) -> tuple[int, ...]:
        """The tiles of the keys that are held. On a stack, the top one is last."""

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    @abstractmethod
    def is_used(self, state: State, cell: Cell) -> bool:
        """Whether the key on the cell is taken, the door on it open, or the peg on it wound."""

    @abstractmethod
    def states_at(self, cell: Cell) -> list[State]: ...

    @abstractmethod
    def select(self, region: Region) -> Selection: ...

    @abstractmethod
    def space(self, order: tuple[Direction, ...]) -> Space:
        """What a search needs, with nothing marked yet."""

    def with_first_slides(self, space: Space) -> Space:
        """The same, for a search that puts each state in once and so need not repeat a slide."""
        return space

    @abstractmethod
    def estimator(self) -> Estimator: ...

    def pegs_left(self, state: State) -> int:
        return 0

    def thread_left(self, state: State) -> int | None:
        """How many more cells the thread can cover, if there is a limit."""
        return None

    def why_hopeless(self, state: State) -> Hopeless | None:
        """If it is plain, without a search, that no goal can be reached."""
        return None

    def ration(self, budget: int) -> Iterable[int]:
        """Numbers of steps for a search to take, until it has done the work of that many plain ones."""
        return [budget]

    @property
    def is_exhausted(self) -> bool:
        """Whether a search has done all the work that is allowed."""
        return False

    def for_search(self, start: State) -> tuple["Board", State]:
        """A board that a search may fill with states, and the same start on it."""
        return self, start

    def adopt(self, start: State, other: "Board", path: States) -> States:
        """A path that a search found on its own board, from that start on this one."""
        return path

    def cell(self, state: State) -> Cell:
        return self._cell_at(self._place_of(state))

    def cells(self, states: States) -> Cells:
        places, cells = self._places(states), np.empty((2, len(states)), np.int32)
        rows, cols = cells.view(np.uint32)  # Dividing is twice as quick with no sign.
        np.floor_divide(places.view(np.uint32), self._width, out=rows)
        np.subtract(places.view(np.uint32), rows * self._width, out=cols)
        cells -= 1
        return cells.T

    def in_rows(self, states: States, top: int, bottom: int) -> Mask:
        """Which are in those rows or next to them."""
        places = self._places(states)
        return (places >= top * self._width) & (places < (bottom + 2) * self._width)

    def move(self, state: State, way: Direction) -> Moved | Blocked:
        end = self.end_of(state, way)
        tiles, stride = self._view_from(state, way).tiles, self._strides[way]
        origin, keys = self._place_of(state), self.keys(state)
        if end is None:
            return Blocked(self._obstacle(tiles[origin], tiles[origin + stride], way, keys))
        landing, row = self._place_of(end), (keys * DIRECTIONS + way) * ROW
        underfoot = self._ringed.item(landing)
        has_jumped = self._effects.table[row + underfoot] == JUMP
        last = int(self._twins[underfoot]) - landing if has_jumped else landing
        events = self._events(state, end) | (MoveEvent.JUMPED if has_jumped else MoveEvent.NONE)
        if self._effects.table[row + tiles[origin + stride]] == SLIDE:
            events |= MoveEvent.SLID
        if underfoot in DOORS:
            events |= MoveEvent.PASSED_DOOR
        return Moved(end, Route(self._cell_at(origin), way, (last - origin) // stride), events)

    def _events(self, state: State, end: State) -> MoveEvent:
        return MoveEvent.TOOK_KEY if len(self.carried(end)) > len(self.carried(state)) else MoveEvent.NONE

    def _obstacle(self, here: int, ahead: int, way: Direction, keys: Keys) -> Obstacle:
        under, before = self._kinds.get(here), self._kinds.get(ahead)
        answers = (rule(way, keys) for rule in (before and before.enter, under and under.leave) if rule)
        return next((answer for answer in answers if isinstance(answer, Obstacle)), A_LOOP)

    def move_between(self, state: State, end: State, order: Order = ()) -> Moved:
        """There must be such a move. Where there are two, it is the first in the order."""
        move = self.move(
            state, next(way for way in order or self.level.ways if self.end_of(state, way) == end)
        )
        assert isinstance(move, Moved)
        return move

    def moves_along(self, path: States) -> list[Moved]:
        return [self.move_between(state, end) for state, end in pairwise(path.tolist())]

    def ways_between(
        self, origins: States, ends: States, order: Order = ()
    ) -> tuple[NDArray[np.uint8], dict[int, Route]]:
        """The direction of each move; and by its index, the route of each that is more than a step."""
        landings = self._places(ends)
        strides, ways = landings - self._places(origins), np.full(len(ends), DIRECTIONS, np.uint8)
        for way in self.level.ways:
            ways[strides == self._strides[way]] = way
        is_long = ways == DIRECTIONS
        if self._twins.any():
            is_long |= self._twins[self._ringed.reshape(-1)[landings]] > 0
        long = np.flatnonzero(is_long)
        pairs = zip(long.tolist(), origins[long].tolist(), ends[long].tolist(), strict=True)
        routes = {index: self.move_between(origin, end, order).route for index, origin, end in pairs}
        ways[long] = [route.way for route in routes.values()]
        return ways, routes

    def crossed(self, path: States) -> Mask:
        """The cells that a path touches: where its moves end, and all that they pass over."""
        mask = np.zeros(self.level.tiles.shape, np.bool_)
        for cells in self.cells_along(path):
            mask[tuple(cells.T)] = True
        return mask

    def cells_along(self, path: States) -> Iterator[Cells]:
        """The same cells, many at a time and in no order."""
        for first in range(0, len(path), CELLS_AT_A_TIME):
            part = path[first : first + CELLS_AT_A_TIME + 1]
            cells = self.cells(part)
            yield cells
            origins, lasts = cells[:-1], cells[1:].copy()
            if self._twins.any():
                landings = self._places(part[1:])
                twins = self._twins[self._ringed.reshape(-1)[landings]]
                lasts[twins > 0] = np.column_stack(np.divmod((twins - landings)[twins > 0], self._width)) - 1
                yield lasts
            yield from _cells_between(origins, lasts)

    def _terrain(self, tiles: Any, slides: NDArray[np.uint16], ways: int) -> Terrain:
        return Terrain(
            tiles,
            self._effects.table,
            self._area,
            self._twins.data,
            slides.data,
            ways,
            bool(self._effects.barred_exits),
        )
