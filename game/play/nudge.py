"""The nudge: the next few moves of a shortest way, shown for a moment."""

from game.maze.board import Board, State, States
from game.maze.solver import QueueSearch

MOVES = 6
SECONDS = 4.0


class Nudge:
    def __init__(self, board: Board, state: State) -> None:
        self._search = QueueSearch(board, state, board.level.order)
        self.path: States | None = None  # None until it is found; empty if there is none.
        self.seconds_left = SECONDS

    def advance(self, budget: int) -> None:
        self._search.advance(budget)
        if self._search.done:
            self.path = self._search.path()[: MOVES + 1]
