"""Telling that a thread can no longer win, without trying.

It ignores ice and arrows, which only ever take moves away. So it may miss that a thread is hopeless, but it
never says so of one that can win.
"""

from typing import NamedTuple

from game.maze.moves import Cause
from game.maze.puzzle.bit_grid import BitGrid, Places
from game.maze.tiles import Keys


class Doom(NamedTuple):
    cause: Cause
    victim: int  # The place of a peg or a goal.
    lost: Places  # The ground that is of no more use.


class Pruner:
    def __init__(self, ground: BitGrid) -> None:
        self._ground = ground
        self.work = 0
        self._has_doors = any(ground.doors)

    def doom(self, head: int, thread: Places, held: Keys, opened: Places, spare: int | None) -> Doom | None:
        """`spare` is how many more cells the thread can cover."""
        ground, here = self._ground, 1 << head
        free, pegs = ground.open & ~thread & ~ground.goals, ground.pegs & ~thread
        rings = self._flood(here, free, held, opened)
        region = sum(rings) & ~here
        goals = ground.around(region | here) & ground.goals
        if stranded := pegs & ~region or (0 if goals else ground.goals):
            return Doom(Cause.CUT_OFF, _first(stranded), (free | ground.goals) & ~region & ~goals)
        if spare is not None and (far := self._too_far(rings, goals, pegs, region, spare)):
            return Doom(
                Cause.TOO_FAR, _first(far), (region | goals) & ~ground.around(sum(rings[:spare])) | far
            )
        if pegs and pegs & ~(useful := self._on_the_way(head, region, goals)):
            return Doom(Cause.DEAD_END, _first(pegs & ~useful), region & ~useful)
        return None

    def _flood(self, start: Places, free: Places, held: Keys = ~0, opened: Places = 0) -> list[Places]:
        """The places at each distance. A door opens once its key has been met, wherever that lies."""
        ground, rings, seen = self._ground, [start], start
        while True:
            allowed = free & ~seen
            if self._has_doors and held != ~0:
                for bit, (keys, doors) in enumerate(zip(ground.keys, ground.doors, strict=True)):
                    allowed &= ~0 if held >> bit & 1 or keys & seen & free else ~doors | opened
            if not (ring := ground.around(seen) & allowed):
                self.work += 2 * len(rings) * ground.effort
                return rings
            rings.append(ring)
            seen |= ring

    def _too_far(
        self, rings: list[Places], goals: Places, pegs: Places, region: Places, spare: int
    ) -> Places:
        """The goals, if the thread is too short for them; or the pegs that it cannot pass on the way."""
        if not self._ground.around(sum(rings[:spare])) & goals:
            return goals
        homeward, near = self._flood(goals, region), 0
        for out, ring in enumerate(rings[:spare]):
            near |= ring & pegs and ring & sum(homeward[: spare - out + 1])
        return pegs & ~near

    def _on_the_way(self, head: int, region: Places, goals: Places) -> Places:
        """The region without its pockets: each part with only one cell by which to enter and leave.

        They are found as Hopcroft and Tarjan find cut vertices, with the goals joined back to the head.
        """
        ground = self._ground
        exits, width, portals = ground.around(goals), ground.width, ground.portals
        numbers, unseen, useful = {head: 1}, region, region
        path: list[tuple[int, int, Places]] = []
        count = lowest = 1
        self.work += 5 * region.bit_count() * ground.effort
        allowed = region | 1 << head
        place, before = head, 0
        while True:
            beside = [place + 1, place + width, place - 1, place - width]
            if portals >> place & 1:
                beside.append(_first(ground.with_twins(1 << place) ^ 1 << place))
            for ahead in beside:
                if unseen >> ahead & 1:
                    path.append((place, lowest, before))
                    count += 1
                    numbers[ahead], lowest = count, 0 if exits >> ahead & 1 else count
                    place, before = ahead, unseen
                    unseen ^= 1 << ahead
                    break
            else:
                for ahead in beside:
                    if allowed >> ahead & 1 and numbers[ahead] < lowest:
                        lowest = numbers[ahead]
                if not path:
                    return useful
                below, visited = lowest, before & ~unseen
                place, lowest, before = path.pop()
                if below >= numbers[place]:
                    useful &= ~visited
                lowest = min(lowest, below)


def _first(places: Places) -> int:
    return (places & -places).bit_length() - 1
