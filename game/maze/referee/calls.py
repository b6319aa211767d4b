"""The steps that somebody else's solver says it took."""

from typing import NamedTuple

from game.maze.board import Board
from game.maze.grid import Cell, Direction
from game.maze.moves import State

PUSH, POP, ENQUEUE, DEQUEUE = "push", "pop", "enqueue", "dequeue"


class Call(NamedTuple):
    """Only a pop may leave out its cell."""

    line: int
    action: str
    cell: Cell | None

    def pops(self, cell: Cell) -> bool:
        return self.action == POP and self.cell in (None, cell)

    def pushes(self, cell: Cell) -> bool:
        return self.action == PUSH and self.cell == cell


def exits(board: Board, state: State) -> dict[Direction, State]:
    """Where each move that is not blocked ends."""
    return {way: end for way in board.level.ways if (end := board.end_of(state, way))}
