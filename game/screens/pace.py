"""How much of a long search makes one slice, of a millisecond or less."""

from threading import Thread

from game.maze import compiled
from game.maze.board import Board

STEPS = 1200
COMPILED_STEPS = 8000
WORTH_COMPILING = 2_000_000  # States.


def budget() -> int:
    return COMPILED_STEPS if compiled.is_ready() else STEPS


def prepare_for(board: Board) -> None:
    if board.layers.size >= WORTH_COMPILING and not compiled.is_ready():
        Thread(target=compiled.warm_up, daemon=True).start()
