"""The title screen's maze."""

from functools import lru_cache

from pygame import FRect

from game.play.attract import Attract
from game.view.canvas import Canvas
from game.view.maze import search_view
from game.view.maze.maze_view import MazeView

WORLDS = 5

_view_of = lru_cache(maxsize=1)(MazeView)


def draw_attract(canvas: Canvas, attract: Attract, area: FRect) -> None:
    pane, history = attract.pane, attract.pane.history
    maze, moment = (
        _view_of(history.board.level, 1 + attract.solved % WORLDS),
        attract.playhead.moment(history),
    )
    with maze.showing(canvas, area):
        search_view.draw_marks(canvas, maze, pane, moment)
        maze.draw_things(canvas, search_view.standing_of(history, moment))
        search_view.draw_searcher(canvas, maze, pane, moment)
    search_view.draw_speech(canvas, maze, history, moment, area, search_view.exclamation(history, moment))
