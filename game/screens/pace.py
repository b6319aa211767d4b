"""How much of a long search one frame may do."""

from threading import Thread

from game.maze import compiled
from game.maze.board import Board

STEPS = 1200
COMPILED_STEPS = 8000
HURRY = 14  # When the player is waiting for the answer, it may fill the frame.
WORTH_COMPILING = 2_000_000  # States.


def budget(hurry: bool = False) -> int:
    return (COMPILED_STEPS if compiled.is_ready() else STEPS) * (HURRY if hurry else 1)


def prepare_for(board: Board) -> None:
    if board.layers.size >= WORTH_COMPILING and not compiled.is_ready():
        Thread(target=compiled.warm_up, daemon=True).start()
