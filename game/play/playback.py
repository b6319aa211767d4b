"""A ghost."""

from collections import deque

from game.maze.board import Board
from game.maze.level import Level
from game.play.commands import Inputs
from game.play.events import Event
from game.play.run import Run


class Playback:
    """Plays a run's inputs again, from its first move. Auto-solve is not an input."""

    def __init__(self, level: Level, inputs: Inputs, board: Board | None = None) -> None:
        self.run = Run(level, board)
        self._inputs = deque(inputs)

    def tick(self) -> list[Event]:
        while self._inputs and self._inputs[0][0] <= self.run.ticks:
            self.run.obey(self._inputs.popleft()[1])
        return self.run.tick()
