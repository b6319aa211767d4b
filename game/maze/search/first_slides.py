"""A short cut on ice, for a search that wants each state only once."""

from typing import NamedTuple

from game.maze.rules import Terrain
from game.maze.search.algorithms import SLID


class FirstSlides(NamedTuple):
    """Every slide along a stretch of ice in one direction ends alike, so only the first finds anything.

    The later ones are skipped. The marks tell which they are, because the search has just read those:
    on a large maze, looking anywhere else would miss the processor's cache.
    """

    terrain: Terrain
    marks: bytearray

    def move(self, state: int, way: int, stride: int) -> int:
        terrain, marks = self
        ahead = state + stride
        if marks[ahead] & SLID << way:
            return state
        end = terrain.move(state, way, stride)
        if end != ahead and end != state and end != ahead + stride:  # A short slide is not worth marking.
            for along in (stride, -stride):
                each = ahead
                while terrain.slides_over(each, way):
                    marks[each] |= SLID << way
                    each += along
        return end

    def is_hopeless(self, state: int) -> bool:
        return False
