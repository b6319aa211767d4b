"""The three medals of a level, and the par that one of them is measured against."""

from enum import Enum

from game.maze.board import Board
from game.maze.search.base import Search
from game.maze.search.kinds import shortest_search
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
    """The level's own par, or else its fewest moves once `done`. `moves` is None if there is no path."""

    def __init__(self, board: Board) -> None:
        self.moves = board.level.par
        self.done = False
        self._board = board
        self._search: Search | None = None

    def advance(self, budget: int) -> None:
        if self.done:
            return
        board = self._board
        search = self._search = self._search or shortest_search(board, board.start)
        search.advance(budget)
        if not search.done:
            return
        if not search.solved:
            self.moves = None
        elif self.moves is None:
            self.moves = len(search.path()) - 1
        self.done, self._search = True, None

    def put_aside(self) -> None:
        """Give an unfinished search's memory back. The next `advance` begins it again."""
        self._search = None
