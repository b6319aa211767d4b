"""The robot solving maze after maze, for the title screen."""

from random import Random

from pygame import FRect

from game.maze.board import Board
from game.maze.generators import generate
from game.maze.history import StackHistory
from game.maze.solver import StackSearch
from game.play.lesson.playhead import Playhead
from game.view.canvas import Canvas
from game.view.maze import search_view
from game.view.maze.maze_view import MazeView

WIDTH, HEIGHT = 19, 17
REST_SECONDS = 2.5
WORLDS = 5


class Attract:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._solved = 0
        self._begin()

    def _begin(self) -> None:
        board = Board(generate(WIDTH, HEIGHT, "hunt-and-kill", seed=self._chance.randrange(1 << 30)))
        self._history = StackHistory(StackSearch(board, board.start, board.level.order))
        self._history.extend(2 * WIDTH * HEIGHT)
        self._playhead = Playhead([self._history])
        self._maze = MazeView(board.level, 1 + self._solved % WORLDS)
        self._rested = 0.0

    def update(self, seconds: float, is_calm: bool) -> None:
        if is_calm:
            self._playhead.seek(self._playhead.last)
            self._playhead.playing = True
            return
        self._playhead.update(seconds)
        self._rested += seconds * self._playhead.at_end
        if self._rested > REST_SECONDS:
            self._solved += 1
            self._begin()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        maze, history, moment = self._maze, self._history, self._playhead.moment(self._history)
        with maze.showing(canvas, area):
            search_view.draw_marks(canvas, maze, history, moment)
            maze.draw_things(canvas)
            search_view.draw_searcher(canvas, maze, history, moment)
        search_view.draw_speech(canvas, maze, history, moment, area, search_view.exclamation(history, moment))
