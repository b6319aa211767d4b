"""Following a stack or a queue that is given walls too, and throws each away when it comes out."""

import math
from contextlib import suppress

from game.maze.moves import NOWHERE, State
from game.maze.referee.attempts import BY_CHANCE, Finished
from game.maze.referee.frontiers import NO_ENTRY, FrontierFollower
from game.maze.referee.late_tests import LateTester, Neighbour
from game.maze.referee.numbering import NO_CELL, Code


class LateTestFrontierFollower(LateTester, FrontierFollower):
    first_tests = frozenset({Neighbour.BLOCKED})
    _is_off_the_floor = _has_thrown_away = False

    def caller(self) -> State:
        return NOWHERE

    def follow(self) -> None:
        self._blocked: set[Code] = set()  # Those that it has put in.
        with suppress(Finished):
            super().follow()
        # A search that forgets one test puts in walls too. But it skips marked cells, or goes on from a wall.
        leaves_the_maze = Neighbour.OUTSIDE in self.in_vain and self.vain_puts >= BY_CHANCE
        has_shown_it = self._has_thrown_away or self.repeat_line or leaves_the_maze
        if self.first_vain and not (has_shown_it and self.skipped <= {Neighbour.OUTSIDE}):
            raise self.first_vain

    def put(self, code: Code) -> None:
        if self._is_off_the_floor or self.tests_first:
            raise self.first_vain or self.refusal(code)
        if self.entry == NO_ENTRY and not self.prints_start:
            self.take(NO_CELL)
        way, end = self.untried(code)
        if way is None or end or self.entry == NO_ENTRY:
            super().put(code)
        else:
            self.put_in_vain(code, way, end)
            self._blocked.add(code)

    def take(self, code: Code) -> None:
        self._is_off_the_floor = code in self._blocked
        if self._is_off_the_floor:
            self._has_thrown_away = True
        else:
            super().take(code)

    def handicap(self) -> float:
        """If it is wrong, the likelier fault is the first wall that it put in."""
        return math.inf
