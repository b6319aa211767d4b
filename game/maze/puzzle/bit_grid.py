"""A puzzle's grid as sets of places, each set one integer with a bit for each place.

A step for a whole set at once is then four shifts, which makes a flood quick in plain Python.
"""

from collections.abc import Iterator

import numpy as np

from game.maze.tiles import DOORS, GOAL, ICE, KEYS, PEG, PORTALS, WALL, Mask, Tiles

Places = int


def places_in(places: Places) -> Iterator[int]:
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


class BitGrid:
    def __init__(self, ringed: Tiles) -> None:
        self.shape = ringed.shape
        self.width = ringed.shape[1]
        self.open = self._of(ringed != WALL)
        self.goals, self.pegs, self.ice = (self._of(ringed == tile) for tile in (GOAL, PEG, ICE))
        self.keys, self.doors = ([self._of(ringed == tile) for tile in tiles] for tiles in (KEYS, DOORS))
        self.pairs = [pair for portal in PORTALS if (pair := self._of(ringed == portal))]
        self.portals = sum(self.pairs)
        self.effort = 1 + ringed.size // 600  # Of one step of a flood, in plain steps of a search.

    @staticmethod
    def _of(mask: Mask) -> Places:
        return int.from_bytes(np.packbits(mask.reshape(-1), bitorder="little").tobytes(), "little")

    def mask(self, places: Places) -> Mask:
        """Without the ring of wall."""
        area = self.shape[0] * self.width
        packed = np.frombuffer(places.to_bytes(area // 8 + 1, "little"), np.uint8)
        return (
            np.unpackbits(packed, count=area, bitorder="little")
            .view(np.bool_)
            .reshape(self.shape)[1:-1, 1:-1]
        )

    def around(self, places: Places) -> Places:
        """The places next to any of these, and the twins of any portals among them."""
        beside: Places = places << 1 | places >> 1 | places << self.width | places >> self.width
        if places & self.portals:
            beside |= sum(pair for pair in self.pairs if pair & places)
        return beside

    def one_move_from(self, places: Places) -> Places:
        """Where a move could end if the player could stop anywhere on ice, and portals took no move."""
        ends = 0
        for shift in (1, self.width):
            onward, backward = places, places
            while onward or backward:
                onward, backward = onward << shift & self.open, backward >> shift & self.open
                ends |= onward | backward
                onward, backward = onward & self.ice, backward & self.ice
        return self.with_twins(ends)

    def with_twins(self, places: Places) -> Places:
        return places | sum(pair for pair in self.pairs if pair & places)
