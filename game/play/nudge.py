"""The nudge: the next few moves of a shortest way, shown for a moment."""

from game.maze.moves import Moved
from game.maze.search.base import Search
from game.maze.search.kinds import begin_search, shortest_search
from game.play.rescue import Rescue
from game.play.run import Run

MOVES, PUZZLE_MOVES = 6, 3
SECONDS = 4.0
PATIENCE = 150_000  # Steps' worth of work. In a hard puzzle any way will do, and is far quicker to find.


class Nudge:
    """In a puzzle that can no longer be won, it first finds the `depth` to reel back to."""

    def __init__(self, run: Run) -> None:
        self._board, self._trail = run.board, run.trail[:] if run.level.is_puzzle else run.trail[-1:]
        self._search: Search = shortest_search(run.board, run.state)
        self._rescue: Rescue | None = None
        self._spent = 0
        self.depth: int | None = None
        self.moves: list[Moved] | None = None  # None until they are found; empty if there is no way.
        self.seconds_left = SECONDS

    @property
    def gave_up(self) -> bool:
        return self._search.gave_up

    def advance(self, budget: int) -> None:
        if self._rescue and not self._rescue.done:
            self._advance_rescue(self._rescue, budget)
            return
        search, level = self._search, self._board.level
        search.advance(budget)
        before, self._spent = self._spent, self._spent + budget
        if not search.done:
            if level.is_puzzle and before < PATIENCE <= self._spent:
                self._search = begin_search(
                    "stack", self._board, self._trail[(self.depth or 0) - 1], level.order
                )
        elif search.solved or search.gave_up or len(self._trail) == 1:
            self.moves = search.board.moves_along(
                search.path()[: 1 + (PUZZLE_MOVES if level.is_puzzle else MOVES)]
            )
        else:
            self._rescue = Rescue(self._board, self._trail)

    def _advance_rescue(self, rescue: Rescue, budget: int) -> None:
        rescue.advance(budget)
        if rescue.done and rescue.depth:
            self.depth, self._spent = rescue.depth, 0
            self._search = shortest_search(self._board, self._trail[rescue.depth - 1])
        elif rescue.done:
            self.moves = []
