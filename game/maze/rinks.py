"""The rule of a move on a huge sheet of ice, where notes of each slide's length would take 8 bytes a cell."""

from array import array
from collections.abc import Sequence

import numpy as np

from game.maze.rules import BLOCKED, CODES, ROW, MoveRule, Terrain
from game.maze.tiles import ICE, WALL, Mask, Tiles

LINES_AT_A_TIME = 32  # One column alone would miss the processor's cache at every cell.
BLOCK = 32  # Cells of a line.

# The positions in a row or column that are not ice, and for each block how many of them come before it.
Stops = tuple[Sequence[int], Sequence[int]]


class RinkTerrain(Terrain):
    """For four ways and no keys. It looks up the last cell of a slide, and asks the usual rule from there."""

    @classmethod
    def of(cls, terrain: Terrain, width: int) -> "RinkTerrain":
        rink = cls(*terrain)
        vars(rink)["move"] = _move_by_lookup(terrain, width)
        return rink


def _move_by_lookup(terrain: Terrain, width: int) -> MoveRule:
    """A closure, since reading attributes would take much of its time."""
    tiles, effects, bars_exits, usual = terrain.tiles, terrain.effects, terrain.bars_exits, terrain.move
    grid = np.asarray(tiles).reshape(-1, width)
    rows: list[Stops | None] = [None] * len(grid)
    cols: list[Stops | None] = [None] * width

    def move(state: int, way: int, stride: int) -> int:
        if bars_exits and effects[way * ROW + CODES + tiles[state]] == BLOCKED:
            return state
        if stride * stride == 1:
            at, line = state % width, state // width
            stops, counts = rows[line] or _fill(rows, line, grid)
        else:
            at, line = state // width, state % width
            stops, counts = cols[line] or _fill(cols, line, grid.T)
        ahead, passed = counts[at // BLOCK], at if stride > 0 else at - 1
        while stops[ahead] <= passed:  # `bisect` takes twice as long.
            ahead += 1
        last = state + (stops[ahead] - at - 1 if stride > 0 else passed - stops[ahead - 1]) * stride
        return last if tiles[last + stride] == WALL else usual(last, way, stride)

    return move


def _fill(lines: list[Stops | None], wanted: int, grid: Tiles) -> Stops:
    """Find the stops of that line, and of those near it."""
    first = wanted - wanted % LINES_AT_A_TIME
    found = list(map(_stops, np.ascontiguousarray(grid[first:][:LINES_AT_A_TIME] != ICE)))
    lines[first : first + len(found)] = found
    return found[wanted - first]


def _stops(is_stop: Mask) -> Stops:
    stops = np.flatnonzero(is_stop)
    counts = stops.searchsorted(np.arange(0, len(is_stop), BLOCK))
    return array("H", stops.astype(np.uint16).tobytes()), array("H", counts.astype(np.uint16).tobytes())
