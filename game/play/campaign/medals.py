"""The three medals of a level, and the par that one of them is measured against."""

from enum import Enum

from game.maze.board import Board
from game.maze.gem_route import GemRoute
from game.maze.search.base import Search
from game.maze.search.kinds import diagonal_search, shortest_search
from game.play.run import Run


class Medal(Enum):
    FINISH = "finish"
    GEMS = "gems"
    PAR = "par"


def medals(run: Run, par: int | None) -> frozenset[Medal]:
    if run.assisted or not run.cleared:
        return frozenset()
    earned = {Medal.FINISH: True, Medal.GEMS: not run.gems, Medal.PAR: par is not None and run.moves <= par}
    return frozenset(medal for medal in Medal if earned[medal])


class Par:
    """The level's own par, or else its fewest moves. Each is None while unknown, and if there is no path."""

    def __init__(self, board: Board) -> None:
        self.moves = board.level.par
        self.with_gems: int | None = None
        self.gave_up = False
        self.needs_diagonals = False  # There is no path, but with eight directions there would be.
        self._diagonal: Search | None = None
        self._board = board
        self._search: Search | None = None
        self._gem_route: GemRoute | None = None
        self._dodging = 0  # The moves by which the level's own par is above the fewest.

    @property
    def done(self) -> bool:
        return (
            self._gem_route is not None
            and (self._gem_route.done or self.moves is None)
            and not self._diagonal
        )

    def of(self, run: Run) -> int | None:
        """A run with every gem has a par of its own."""
        return self.with_gems if self.with_gems is not None and not run.gems else self.moves

    def advance(self, budget: int) -> None:
        if self._gem_route is None:
            self._find_fewest(budget)
        elif self._diagonal:
            self._diagonal.advance(budget)
            self.needs_diagonals, self._diagonal = (
                self._diagonal.solved,
                None if self._diagonal.done else self._diagonal,
            )
        elif not self.done:
            self._gem_route.advance(budget)
            if self._gem_route.moves is not None:
                self.with_gems = self._gem_route.moves + self._dodging

    def _find_fewest(self, budget: int) -> None:
        search = self._search = self._search or shortest_search(self._board, self._board.start)
        search.advance(budget)
        if not search.done:
            return
        if search.solved:
            fewest = len(search.path()) - 1
            self.moves = fewest if self.moves is None else self.moves
            self._dodging = max(0, self.moves - fewest)
        elif not search.gave_up:
            self.moves, self._diagonal = None, diagonal_search(self._board.level)
        self.gave_up, self._search, self._gem_route = search.gave_up, None, GemRoute(self._board)

    def put_aside(self) -> None:
        """Give an unfinished search's memory back. The next `advance` begins it again."""
        self._search = None
