"""Finding the last place on a trail from which the level can still be won."""

from collections.abc import Sequence

from game.maze.board import Board
from game.maze.moves import State
from game.maze.search.base import Search
from game.maze.search.kinds import begin_search
from game.maze.words import trn


class Rescue:
    """For a trail whose end is hopeless. Every place before one that can win can win too, so it bisects."""

    def __init__(self, board: Board, trail: Sequence[State]) -> None:
        self._board, self._trail = board, list(trail)
        self.depth = 0  # How many of the trail's states to keep, once it is done; 0 if none can win.
        self._hopeless = len(trail)
        self._search: Search | None = None

    @property
    def done(self) -> bool:
        return self._hopeless - self.depth <= 1

    def advance(self, budget: int) -> None:
        if self.done:
            return
        middle, board = (self.depth + self._hopeless) // 2, self._board
        search = self._search = self._search or begin_search(
            "stack", board, self._trail[middle - 1], board.level.order
        )
        search.advance(budget)
        if search.done:
            self.depth, self._hopeless = (middle, self._hopeless) if search.solved else (self.depth, middle)
            self._search = None


def reeled_in(moves: int) -> str:
    return trn(
        "You were stuck, so you go back {n:,} move. You can win from here.",
        "You were stuck, so you go back {n:,} moves. You can win from here.",
        moves,
    )
