"""The maze of each pane, with its search drawn in it."""

from functools import partial
from weakref import ref

import numpy as np
from pygame import FRect
from pygame.typing import Point

from game.maze.grid import Cell
from game.maze.history.base import History
from game.maze.history.walks import AllPathsHistory, StackHistory
from game.maze.moves import State, States
from game.maze.words import tr
from game.play.lesson.lesson import Lesson
from game.play.lesson.methods import Pane
from game.play.lesson.playhead import WALKING_SPEED, Moment
from game.view import widgets
from game.view.canvas import Canvas
from game.view.lasso import lasso_view
from game.view.lesson.path_strip import PathTag
from game.view.lesson.stack_rows import FrameTag, draw_strip
from game.view.lesson.turns import LEFT_MAZE, ONLY_MAZE, RIGHT_MAZE, Turns
from game.view.maze import rulers, search_dots, search_view, thread
from game.view.maze.maze_view import MazeView
from game.view.maze.minimap import Marks, Minimap
from game.view.theme import mix

STRIP_HEIGHT = 46
MOST_POINTED = 500  # In a puzzle a cell has a state for each thread that has reached it.
OVERVIEW_SPEED = 250  # From here on a camera that followed the robot would be a blur.
MAZE = "maze"  # The tag of the maze's hotspot.


class SearchMazes:
    def __init__(self, lesson: Lesson, world: int) -> None:
        self.lesson, self.run = lesson, lesson.run
        self.mazes = [MazeView(self.run.level, world) for _ in range(2)]  # The second is for side by side.
        self.mouse: Point = (-1, -1)
        self.is_following = True
        self.turns = Turns()
        self._minimaps = [Minimap(), Minimap()]
        for maze in self.mazes:
            maze.camera.centre = self.run.board.cell(lesson.study.start)

    def update(self, seconds: float) -> None:
        playhead = self.lesson.playhead
        is_blur = playhead.speed >= OVERVIEW_SPEED or playhead.is_rushing
        for maze in self.mazes:
            maze.camera.prefers_all = is_blur or (playhead.at_end and not self.lesson.mistake)
        if self.is_following:
            for maze, history in zip(self.mazes, self.lesson.histories, strict=False):
                maze.camera.follow(
                    search_view.whereabouts(history, self.lesson.playhead.moment(history)), seconds
                )

    def draw_side_by_side(self, canvas: Canvas, room: FRect) -> None:
        for index, (pane, column) in enumerate(zip(self.lesson.panes, widgets.columns(room, 2), strict=True)):
            pointed = self.draw(
                canvas, FRect(column.x, column.y, column.w, column.h - STRIP_HEIGHT - 8), index
            )
            strip = FRect(column.x, column.bottom - STRIP_HEIGHT, column.w, STRIP_HEIGHT)
            draw_strip(canvas, strip, pane, self.lesson.playhead.moment(pane.history), pointed)

    def draw(self, canvas: Canvas, room: FRect, index: int = 0) -> State | None:
        """Returns the waiting state that the mouse is on, in the maze or in a panel."""
        pointed: list[State | None] = []
        turn = (LEFT_MAZE, RIGHT_MAZE)[index] if self.lesson.is_side_by_side else ONLY_MAZE
        self.turns.draw(canvas, room, turn, lambda: pointed.append(self._draw(canvas, room, index)))
        return pointed[0] if pointed else None

    def _draw(self, canvas: Canvas, room: FRect, index: int) -> State | None:
        maze, pane = self.mazes[index], self.lesson.panes[index]
        history, board = pane.history, pane.history.board
        moment, area = self.lesson.playhead.moment(history), rulers.leave_room(room, maze.level)
        canvas.hotspot(area, MAZE)
        with maze.showing(canvas, area):
            self._draw_player(canvas, maze)
            search_view.draw_marks(canvas, maze, pane, moment)
            self._draw_shortest(canvas, maze, pane, moment)
            maze.draw_things(canvas, search_view.standing_of(history, moment), gems=(), hazards=False)
            maze.draw_hazards(canvas, self.run.hazards)
            if self.run.lasso:
                lasso_view.draw_chasers(canvas, maze, self.run.lasso)
            search_view.draw_searcher(canvas, maze, pane, moment, self._is_at_mistake(pane, moment))
            pointed = self._pointed(canvas, maze, area, history, moment)
            if pointed:
                maze.draw_ring(canvas, board.cell(pointed), canvas.palette.robot)
            if blamed := self.lesson.blamed_cell(history):
                maze.draw_ring(canvas, blamed, canvas.palette.dead_end)
            where = search_view.whereabouts(history, moment)
            marks = Marks(
                (ref(history), moment.step), partial(search_dots.layers, canvas.palette, pane, moment.step)
            )
            self._minimaps[index].draw(canvas, maze, area, where, marks=marks)
        rulers.draw_rulers(canvas, maze.camera, area, Cell(round(where[0]), round(where[1])))
        if not canvas.smallest_text:  # In large type a bubble would hide too many cells.
            search_view.draw_speech(canvas, maze, history, moment, room, self._speech(pane, moment))
        return pointed

    def _is_at_mistake(self, pane: Pane, moment: Moment) -> bool:
        return pane.is_over(moment) and bool(self.lesson.mistake_in(pane.history))

    def _speech(self, pane: Pane, moment: Moment) -> str:
        lesson, playhead, is_over = self.lesson, self.lesson.playhead, pane.is_over(moment)
        if self._is_at_mistake(pane, moment):
            return tr("That's not right!")
        if lesson.quiz and not is_over:
            return ""  # A bubble would hide one of the cells that have to be judged.
        is_too_fast = playhead.playing and playhead.speed >= WALKING_SPEED and not is_over
        return "" if is_too_fast else search_view.exclamation(pane.history, moment)

    def _draw_player(self, canvas: Canvas, maze: MazeView) -> None:
        """Their own route, faintly, under the search."""
        faint = mix(canvas.palette.background, canvas.palette.dim, 0.4)
        if self.run.started and (not self.run.cleared or self.lesson.playhead.at_end):
            trail: States = np.frombuffer(self.run.trail, np.int32)
            thread.draw_path(canvas, maze.camera, self.run.board, trail, faint, lane=self.run.cleared)

    def _draw_shortest(self, canvas: Canvas, maze: MazeView, pane: Pane, moment: Moment) -> None:
        """A search that finds a shortest path shows it. Any other has one drawn beside its own."""
        study, search = self.lesson.study, pane.history.search
        if isinstance(pane.history, AllPathsHistory):
            self._draw_found(canvas, maze, pane.history, moment)
        elif not (pane.is_over(moment) and search.solved):
            return
        elif not isinstance(pane.history, StackHistory):
            thread.draw_path(canvas, maze.camera, search.board, search.path(), canvas.palette.goal)
        elif study.is_settled and not self.lesson.is_side_by_side:
            if len(study.shortest) == len(search.path()):
                return  # The thread is a shortest path itself.
            beside = -1 if study.board.key_sets <= 2 else -1.9  # Clear of the lane for two keys.
            thread.draw_path(canvas, maze.camera, study.board, study.shortest, canvas.palette.text, beside)

    def _draw_found(self, canvas: Canvas, maze: MazeView, history: AllPathsHistory, moment: Moment) -> None:
        """The path that the mouse is on in the strip, or else the best so far."""
        found, colour = history.best_by(moment.step), canvas.palette.goal
        if isinstance(canvas.hovered, PathTag) and canvas.hovered.history is history:
            found, colour = history.search.found[canvas.hovered.index], canvas.palette.text
        if found and found.states is not None:
            lane = -1 if history.sizes[moment.step] else 0  # Clear of the thread, while there is one.
            thread.draw_path(canvas, maze.camera, history.board, found.states, colour, lane)

    def _pointed(
        self, canvas: Canvas, maze: MazeView, area: FRect, history: History, moment: Moment
    ) -> State | None:
        board, cell = history.board, maze.camera.cell_at(self.mouse)
        candidates = []
        if isinstance(canvas.hovered, FrameTag):
            candidates = [canvas.hovered.state]
        elif area.collidepoint(self.mouse) and maze.level.holds(cell):
            candidates = board.states_at(cell)[::-1][:MOST_POINTED]
        return next((state for state in candidates if history.is_waiting(state, moment.step)), None)
