"""The walkthrough's whole picture: the maze, the panels beside it, and the timeline below."""

from functools import partial

import numpy as np
from pygame import FRect
from pygame.typing import Point

from game.maze.grid import Cell, spell_order
from game.maze.history.base import History
from game.maze.history.recorded import RecordedWalk
from game.maze.history.walks import StackHistory
from game.maze.moves import State, States
from game.play.lesson.code import Part
from game.play.lesson.lesson import Lesson
from game.play.lesson.methods import Pane
from game.play.lesson.narration import Remark
from game.play.lesson.playhead import WALKING_SPEED, Moment
from game.play.lesson.trace_methods import note_on
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.lasso import lasso_view
from game.view.lesson import lesson_panels, second_stack, stack_panel, timeline
from game.view.lesson.stack_panel import FrameTag
from game.view.lesson.tones import colour_of
from game.view.maze import rulers, search_view, thread
from game.view.maze.maze_view import MazeView
from game.view.maze.minimap import Marks, Minimap
from game.view.theme import GAP, Colour, mix

DECK_HEIGHT = 124  # The sentence and the timeline.
STRIP_HEIGHT = 46
MOST_POINTED = 500  # In a puzzle a cell has a state for each thread that has reached it.
OVERVIEW_SPEED = 250  # From here on a camera that followed the robot would be a blur.
MAZE = "maze"  # The tag of the maze's hotspot.


class LessonView:
    def __init__(self, lesson: Lesson, heading: str, world: int = 0) -> None:
        self.lesson, self.heading = lesson, heading
        self.run = run = lesson.run
        self.mazes = [
            MazeView(run.level, world),
            MazeView(run.level, world),
        ]  # The second is for side by side.
        self.mouse: Point = (-1, -1)
        self.is_following = True
        self.holder = FRect()  # Where the stack or the queue is.
        self._scroll = 0
        self._scrolled_at: object = None
        self._minimaps = [Minimap(), Minimap()]
        for maze in self.mazes:
            maze.camera.centre = run.board.cell(lesson.study.start)

    def scroll_by(self, frames: int) -> None:
        """Look further down the stack, until the next step."""
        self._scroll += frames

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

    def draw(self, canvas: Canvas) -> None:
        lesson, body = self.lesson, widgets.body(canvas)
        remark = lesson.remark()
        side = FRect(body.right - theme.SIDEBAR_WIDTH, GAP + 4, theme.SIDEBAR_WIDTH, body.bottom - GAP - 4)
        deck = FRect(body.x, body.bottom - DECK_HEIGHT, side.x - GAP - body.x, DECK_HEIGHT)
        stage = FRect(body.x, body.y, body.w if lesson.is_side_by_side else deck.w, deck.y - GAP - body.y)
        if lesson.is_side_by_side:
            self.holder = FRect()
            for index, column in enumerate(widgets.columns(stage, 2)):
                self._draw_column(canvas, column, index)
            lesson_panels.draw_table(canvas, FRect(side.x, deck.y, side.w, deck.h), lesson.tallies())
        else:
            self._draw_sidebar(canvas, side, self._draw_maze(canvas, stage, 0), remark)
        self._draw_deck(canvas, deck, remark)
        badge, colour = self._badge(canvas)
        verdict = lesson.study.verdict if lesson.shows_robot_alone else None
        note = note_on(verdict) if verdict else f"order {spell_order(lesson.study.order)}"
        widgets.header(canvas, self.heading, stage.right, badge, colour, note)

    def _badge(self, canvas: Canvas) -> tuple[str, Colour]:
        lesson, method = self.lesson, self.lesson.methods[0]
        if lesson.is_side_by_side:
            return f"{method.title} against {lesson.methods[1].title}".upper(), canvas.palette.robot
        if not lesson.shows_robot_alone:
            return method.badge, colour_of(canvas.palette, method.tone)
        return (
            "PREDICT" if lesson.quiz else method.badge,
            canvas.palette.robot,
        )

    def _draw_column(self, canvas: Canvas, column: FRect, index: int) -> None:
        pane = self.lesson.panes[index]
        pointed = self._draw_maze(
            canvas, FRect(column.x, column.y, column.w, column.h - STRIP_HEIGHT - 8), index
        )
        strip = FRect(column.x, column.bottom - STRIP_HEIGHT, column.w, STRIP_HEIGHT)
        stack_panel.draw_strip(canvas, strip, pane, self.lesson.playhead.moment(pane.history), pointed)

    def _draw_maze(self, canvas: Canvas, room: FRect, index: int) -> State | None:
        """Returns the waiting state that the mouse is on, in the maze or in a panel."""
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
            search_view.draw_searcher(canvas, maze, pane, moment)
            pointed = self._pointed(canvas, maze, area, history, moment)
            if pointed:
                maze.draw_ring(canvas, board.cell(pointed), canvas.palette.robot)
            if blamed := self.lesson.blamed_cell(history):
                maze.draw_ring(canvas, blamed, canvas.palette.dead_end)
            where = search_view.whereabouts(history, moment)
            marks = Marks(
                (history, moment.step), partial(search_view.distant_marks, canvas.palette, pane, moment)
            )
            self._minimaps[index].draw(canvas, maze, area, where, marks=marks)
        rulers.draw_rulers(canvas, maze.camera, area, Cell(round(where[0]), round(where[1])))
        search_view.draw_speech(canvas, maze, history, moment, room, self._speech(history, moment))
        return pointed

    def _speech(self, history: History, moment: Moment) -> str:
        lesson, playhead = self.lesson, self.lesson.playhead
        is_over = history.done and moment == Moment(history.steps)
        if history is not lesson.study.robot.history or not isinstance(history, StackHistory):
            return ""
        if is_over and lesson.mistake:
            return "That's not right!"
        if lesson.quiz and not is_over:
            return ""  # A bubble would hide one of the cells that have to be judged.
        is_too_fast = playhead.playing and playhead.speed >= WALKING_SPEED and not is_over
        return "" if is_too_fast else search_view.exclamation(history, moment)

    def _draw_player(self, canvas: Canvas, maze: MazeView) -> None:
        """Their own route, faintly, under the search."""
        faint = mix(canvas.palette.background, canvas.palette.dim, 0.4)
        if self.run.started and (not self.run.cleared or self.lesson.playhead.at_end):
            trail: States = np.frombuffer(self.run.trail, np.int32)
            thread.draw_path(canvas, maze.camera, self.run.board, trail, faint, lane=self.run.cleared)

    def _draw_shortest(self, canvas: Canvas, maze: MazeView, pane: Pane, moment: Moment) -> None:
        """A search that finds a shortest path shows it. Any other has one drawn beside its own."""
        study, search = self.lesson.study, pane.history.search
        if not (pane.is_over(moment) and search.solved):
            return
        if not isinstance(pane.history, StackHistory):
            thread.draw_path(canvas, maze.camera, search.board, search.path(), canvas.palette.goal)
        elif study.is_settled and not self.lesson.is_side_by_side:
            is_as_short = len(study.shortest) == len(search.path())
            if is_as_short and (study.board.level.is_puzzle or not maze.camera.is_detailed):
                return  # It would only hide the thread.
            beside = -1 if study.board.key_sets <= 2 else -1.9  # Clear of the lane for two keys.
            thread.draw_path(canvas, maze.camera, study.board, study.shortest, canvas.palette.text, beside)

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

    def _draw_sidebar(self, canvas: Canvas, side: FRect, pointed: State | None, remark: Remark) -> None:
        lesson, pane = self.lesson, self.lesson.panes[0]
        history = pane.history
        moment = lesson.playhead.moment(history)
        is_over = lesson.playhead.at_end and lesson.study.is_settled
        compares = is_over and not (
            lesson.quiz or lesson.mistake or lesson.study.is_hopeless or history.search.gave_up
        )
        tallies = lesson.tallies() if compares else []
        holder = side.copy()

        def take(height: float) -> FRect:
            holder.h -= height + GAP
            return FRect(side.x, holder.bottom + GAP, side.w, height)

        if lesson.quiz:
            lesson_panels.draw_score(canvas, take(lesson_panels.COUNTS_HEIGHT), lesson.quiz)
        else:
            lesson_panels.draw_counts(canvas, take(lesson_panels.COUNTS_HEIGHT), pane, moment.step)
        if isinstance(history, RecordedWalk) and history.poured_by(moment.step):
            lesson_panels.draw_last_line(canvas, take(lesson_panels.LAST_LINE_HEIGHT), pane, Part.REVERSE)
            second_stack.draw_second_stack(canvas, take(holder.h / 2), history, moment)
        elif tallies:
            lesson_panels.draw_table(canvas, take(lesson_panels.table_height(tallies)), tallies)
            lesson_panels.draw_last_line(canvas, take(lesson_panels.LAST_LINE_HEIGHT), pane, remark.part)
        else:
            lesson_panels.draw_code(canvas, take(lesson_panels.CODE_HEIGHT), pane, remark.part)
        if self._scrolled_at != (history, moment.step):
            self._scrolled_at, self._scroll = (history, moment.step), 0
        self.holder = holder
        self._scroll = stack_panel.draw_holder(canvas, holder, pane, moment, pointed, self._scroll)

    def _draw_deck(self, canvas: Canvas, deck: FRect, remark: Remark) -> None:
        lesson, playhead = self.lesson, self.lesson.playhead
        canvas.box(deck, canvas.palette.panel)
        room = deck.inflate(-2 * theme.PADDING, 0)
        is_wrong = (lesson.quiz and lesson.quiz.correction) or (playhead.at_end and lesson.mistake)
        colour = lesson_panels.part_colour(canvas, lesson.panes[0], Part.NO_PATH if is_wrong else remark.part)
        lesson_panels.draw_sentence(canvas, FRect(room.x, deck.y + 5, room.w, 50), remark.sentence, colour)
        first, second = lesson.status()
        canvas.text(first, theme.SMALL, width=150, midleft=(room.x, deck.y + 80))
        canvas.text(second, theme.SMALL, canvas.palette.dim, width=150, midleft=(room.x, deck.y + 101))
        bars = FRect(room.x + 154, deck.y + 62, room.w - 154, DECK_HEIGHT - 62 - GAP)
        timeline.draw_timeline(
            canvas, bars, lesson.panes, playhead.position, playhead.last, bool(lesson.quiz)
        )
