"""The robot solving maze after maze, for the title screen."""

from random import Random

from game.maze.boards import new_board
from game.maze.generators import generate
from game.play.lesson.playhead import Playhead
from game.play.lesson.study import Study

WIDTH, HEIGHT = 19, 17
REST_SECONDS = 2.5


class Attract:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.solved = 0
        self._begin()

    def _begin(self) -> None:
        board = new_board(generate(WIDTH, HEIGHT, "hunt-and-kill", seed=self._chance.randrange(1 << 30)))
        self.pane = Study(board, board.start, board.level.order).robot
        self.pane.history.advance(2 * WIDTH * HEIGHT)
        self.playhead = Playhead([self.pane.history])
        self._rested = 0.0

    def update(self, seconds: float, is_calm: bool) -> None:
        if is_calm:
            self.playhead.seek(self.playhead.last)
            self.playhead.playing = True
            return
        self.playhead.update(seconds)
        self._rested += seconds * self.playhead.at_end
        if self._rested > REST_SECONDS:
            self.solved += 1
            self._begin()
