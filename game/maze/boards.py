"""Which kind of board a level needs."""

from game.maze.board import Board
from game.maze.fixed_board import FixedBoard
from game.maze.level import Level


def new_board(level: Level) -> Board:
    if level.is_puzzle:
        from game.maze.puzzle.board import PuzzleBoard  # Most launches never need it.

        return PuzzleBoard(level)
    return FixedBoard(level)
