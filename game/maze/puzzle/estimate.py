"""A*'s estimate in a puzzle: the fewest moves round the pegs and on to a goal, if thread could be crossed."""

from itertools import count, islice

from game.maze.puzzle.bit_grid import BitGrid, Places, places_in

MOST_PEGS = 8  # Each one doubles the work. Leaving the rest out only makes the estimate lower.
FAR = 10_000


class Tour:
    def __init__(self, ground: BitGrid) -> None:
        self._ground = ground
        self._pegs = list(islice(places_in(ground.pegs), MOST_PEGS))
        self._tracked = sum(1 << peg for peg in self._pegs)
        self._distances: dict[Places, dict[int, int]] = {}
        self._known: dict[tuple[int, Places], int] = {}
        self.work = 0

    def fewest(self, place: int, thread: Places) -> int:
        return self._from(place, self._tracked & ~thread)

    def _from(self, place: int, pegs: Places) -> int:
        if (place, pegs) not in self._known:
            self.work += 4 * pegs.bit_count()
            self._known[place, pegs] = min(
                (self._moves(place, 1 << peg) + self._from(peg, pegs ^ 1 << peg) for peg in places_in(pegs)),
                default=self._moves(place, self._ground.goals),
            )
        return self._known[place, pegs]

    def _moves(self, place: int, targets: Places) -> int:
        if targets not in self._distances:
            distances = self._distances[targets] = {}
            seen = ring = targets
            for moves in count():
                distances.update(dict.fromkeys(places_in(ring), moves))
                if not (ring := self._ground.one_move_from(ring) & ~seen):
                    break
                seen |= ring
            self.work += len(distances) * self._ground.effort
        return self._distances[targets].get(place, FAR)
