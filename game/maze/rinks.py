"""The rule of a move on a huge sheet of ice, where notes of each slide's length would take 8 bytes a cell."""

from array import array
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from game.maze.rules import Terrain
from game.maze.tiles import ICE, Tiles

Stops = Callable[[int], Sequence[int]]  # For each line, the positions along it that are not ice.


class RinkTerrain(Terrain):
    """It looks up the next cell that is not ice, however far off that is."""

    _width: int
    _stops: dict[int, Stops]  # By the stride along the lines, forwards.

    @classmethod
    def of(cls, terrain: Terrain, width: int) -> "RinkTerrain":
        rink, tiles = cls(*terrain), np.asarray(terrain.tiles)
        rink._width = width
        rink._stops = {
            by: cache(partial(_stops, tiles, width, by)) for by in (1, width - 1, width, width + 1)
        }
        return rink

    def measure_slide(self, place: int, stride: int, row: int, entry: int) -> int:
        if (by := abs(stride)) == 1:
            line, position = divmod(place, self._width)
        else:
            position, line = divmod(place, by)
        stops = self._stops[by](line)
        after = bisect(stops, position)
        return stops[after] - position if stride > 0 else position - stops[after - 1]


def _stops(tiles: Tiles, width: int, stride: int, line: int) -> Sequence[int]:
    cells = tiles[line * width :][:width] if stride == 1 else tiles[line::stride]
    return array("H", np.flatnonzero(cells != ICE).astype(np.uint16).tobytes())
