"""A level laid out for the rules, and the translation between states and cells."""

import numpy as np
from numpy.typing import NDArray

from game.maze import rules
from game.maze.grid import DEFAULT_ORDER, Cell, Direction, Order
from game.maze.level import Level
from game.maze.tiles import DOORS, FLOOR, GOAL, KEYS, PORTALS, WALL, Tiles

State = int
States = NDArray[np.int32]
Region = tuple[slice, slice]  # Rows and columns.
Keys = int  # A bit for each of the keys a, b and c.

NOWHERE: State = 0  # A corner of the ring of wall, so never a real state.


class Board:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.layers = _layers(level)
        self.width = level.cols + 2
        self.area = (level.rows + 2) * self.width
        self.terrain = rules.Terrain(
            tiles=self.layers.reshape(-1).data,
            strides=(1, self.width, -1, -self.width),
            area=self.area,
            twins=tuple(sum(self.state(cell) for cell in level.find(portal)) for portal in PORTALS),
        )
        underfoot = level.tile(level.start)
        self.start = self.state(level.start, 1 << KEYS.index(underfoot) if underfoot in KEYS else 0)

    def state(self, cell: Cell, keys: Keys = 0) -> State:
        return keys * self.area + (cell.row + 1) * self.width + cell.col + 1

    def cell(self, state: State) -> Cell:
        row, col = divmod(state % self.area, self.width)
        return Cell(row - 1, col - 1)

    def cells(self, states: States) -> NDArray[np.int32]:
        """A row and a column for each state."""
        rows, cols = np.divmod(states % self.area, self.width)
        return np.stack((rows - 1, cols - 1), axis=-1)

    def by_cell(self, values: NDArray[np.int32], region: Region) -> NDArray[np.int32]:
        """A value for each state, by keys, row and column. Copied, as scattered cells are slow to reread."""
        return values.reshape(self.layers.shape)[:, 1:-1, 1:-1][:, region[0], region[1]].copy()

    def keys(self, state: State) -> Keys:
        return state // self.area

    def is_goal(self, state: State) -> bool:
        return self.terrain.tiles[state] == GOAL

    def move(self, state: State, way: Direction) -> State | None:
        """Where one move ends, or None if it is blocked."""
        end = rules.move(self.terrain, state, way)
        return None if end == state else end

    def way_between(self, state: State, end: State, order: Order = DEFAULT_ORDER) -> Direction:
        return next(way for way in order if rules.move(self.terrain, state, way) == end)

    def route(self, state: State, way: Direction) -> list[Cell]:
        """The straight line of cells that a move covers, from where it begins up to any portal."""
        end = rules.move(self.terrain, state, way)
        cells = [self.cell(state)]
        while cells[-1] != self.cell(end):
            cells.append(cells[-1].step(way))
            if self.level.tile(cells[-1]) in PORTALS:
                break
        return cells


def _layers(level: Level) -> Tiles:
    ringed = np.full((level.rows + 2, level.cols + 2), WALL, np.uint8)
    ringed[1:-1, 1:-1] = level.tiles
    if level.kinds.isdisjoint(KEYS + DOORS):
        return ringed[np.newaxis]
    key_bits = max((bit + 1 for bit, key in enumerate(KEYS) if key in level.kinds), default=0)
    layers = np.repeat(ringed[np.newaxis], 1 << key_bits, axis=0)
    for bit, (key, door) in enumerate(zip(KEYS, DOORS, strict=True)):
        doors, keys = np.flatnonzero(ringed == door), np.flatnonzero(ringed == key)
        for held, layer in enumerate(layers):
            has_key = held >> bit & 1
            layer.flat[doors] = FLOOR if has_key else WALL
            layer.flat[keys] = FLOOR if has_key else key
    return layers
