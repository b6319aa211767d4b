"""The robot searches the maze, and the player works the controls."""

import math

from game.maze.grid import FOUR_WAYS, Cell, Direction, Order
from game.maze.history.walks import StackHistory
from game.maze.words import tr
from game.play.lesson.frames import is_dead_end, is_pruning
from game.play.lesson.lesson import Lesson
from game.play.lesson.playhead import WALKING_SPEED
from game.play.rescue import reeled_in
from game.screens import pace
from game.screens.destinations import ToWalkthrough
from game.screens.inputs import (
    ALL_WAYS,
    Action,
    FocusLost,
    Gesture,
    Input,
    Pointer,
    Press,
    Release,
    Wheel,
)
from game.screens.lesson import question
from game.screens.lesson.calling import Calling
from game.screens.lesson.hints import advice, hints_for
from game.screens.lesson.options import LessonOptions
from game.screens.lesson.order_picker import OrderPicker
from game.screens.screen import Context, Destination, Subscreen
from game.view import widgets
from game.view.canvas import Canvas
from game.view.lesson.code_panel import TabTag
from game.view.lesson.lesson_panels import AnswerTag
from game.view.lesson.lesson_view import LessonView
from game.view.lesson.path_strip import PathTag
from game.view.lesson.search_mazes import MAZE
from game.view.lesson.timeline import TimelineTag
from game.view.maze import search_view

STEPS = {Action.RIGHT: 1, Action.NEXT: 1, Action.LEFT: -1, Action.PREVIOUS: -1}
SETTLING_SECONDS = 1.0  # For the camera to come to rest before the window may sleep.
SHORTEST_SCALE = 24  # The least depth that counts as the top of the sounds' scale.


class Walkthrough(Subscreen):
    """Going back finds the game as it was left, unless a puzzle had to be reeled back."""

    def __init__(self, context: Context, asked: ToWalkthrough) -> None:
        super().__init__(context, asked.back)
        self.stage, self.auto_solve = asked.stage, asked.auto_solve
        self.lesson = Lesson(asked.run, asked.verdict)
        self.view = LessonView(self.lesson, self.stage.heading, self.stage.world)
        for maze in self.view.mazes:
            if asked.like:
                maze.camera.zoom, maze.in_cells = asked.like.camera.zoom, asked.like.in_cells
                maze.ground = asked.like.ground.copy()
            maze.in_cells |= context.is_presenting and not (self.stage.world or maze.level.look)
        self._is_solving = False  # Enter was pressed, and the path is still being found.
        self._resting_for = 0.0
        self._grip = (0.0, 0.0)
        self._calling = Calling(asked.run.level.ways)
        self._enlargement = 1.0  # Of the view's points over the window's.
        self._is_untouched = True
        self._parked_mouse = context.controls.mouse  # On a projector it points at nothing until it moves.
        # A stop's question is about the search from the start.
        self.stop = self.stage.stop if self.lesson.study.start == asked.run.board.start else None
        if self.stop or context.is_presenting:
            self.lesson.slow_down()
        if self.stop:
            self.lesson.open_at(self.stop)
            self.view.question = tr(self.stop.question)

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, tr("Walkthrough")

    @property
    def tune(self) -> str:
        return "lesson"

    def handle(self, event: Input) -> Destination:
        lesson = self.lesson
        self._resting_for = 0
        if isinstance(event, Press):
            self.view.searches.is_following, self._is_untouched = True, False
            self._parked_mouse = self.context.controls.mouse
        match event:
            case Press(Action.BACK) if self.stop:
                return self.stage.home
            case Press(Action.CONFIRM) | Pointer(Gesture.DOWN, AnswerTag()) if self.stop:
                return question.ask(self, self.stage, self.stop)
            case Press(Action.BACK) if lesson.quiz:
                lesson.toggle_quiz()
            case Press(Action.WALKTHROUGH | Action.BACK):
                return self.beneath
            case Press(Action.ORDER) if not lesson.study.verdict:
                return OrderPicker(self.context, self, lesson.study.order, self._reorder)
            case Press(Action.OPTIONS):
                return LessonOptions(self, lesson, self.view.mazes[0])
            case Press(action, repeat=False) if lesson.quiz and ALL_WAYS.get(action) in lesson.study.order:
                self._call_way(self._calling.press(ALL_WAYS[action]))
            case Release(action) if ALL_WAYS.get(action) in lesson.study.order:
                self._call_way(self._calling.release(ALL_WAYS[action]))
            case Press(Action.UNDO, repeat=False) if lesson.quiz:
                self._call(None)
            case Press(action):
                self._choose(action)
            case Wheel(notches, position) if self.view.stack_panel.rect.collidepoint(self._in_view(position)):
                self.view.stack_panel.scroll_by(-round(notches))
            case Wheel(notches):
                self._zoom(notches)
            case FocusLost() if not lesson.playhead.at_end:
                lesson.playhead.pause()
            case Pointer():
                self._point(event)
        return self

    def _choose(self, action: Action) -> None:
        lesson = self.lesson
        match action:
            case Action.RESTART:
                lesson.watch(lesson.methods)
            case Action.PREDICT if not lesson.study.verdict:
                lesson.toggle_quiz()
            case Action.SWITCH:
                lesson.watch(lesson.next_in_turn)
            case Action.CELLS:
                for maze in self.view.mazes:
                    maze.in_cells = not maze.in_cells
            case Action.PRESENT:
                self.context.is_presenting = self._is_untouched = not self.context.is_presenting
                lesson.slow_down(self.context.is_presenting or bool(self.stop))
            case Action.CONFIRM if lesson.playhead.at_end and lesson.study.is_trapped:
                lesson.search_again(lesson.study.board.start, lesson.study.order)
            case Action.CONFIRM:
                lesson.quiz, self._is_solving = None, True
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self._zoom(1 if action is Action.ZOOM_IN else -1)
            case _ if not lesson.quiz:
                self._drive(action)

    def _drive(self, action: Action) -> None:
        playhead, history = self.lesson.playhead, self.lesson.histories[0]
        self._is_solving = False
        match action:
            case Action.PAUSE if playhead.playing and not playhead.at_end:
                playhead.pause()
            case Action.PAUSE:
                playhead.play()
            case _ if action in STEPS:
                playhead.step(STEPS[action])
            case Action.UP | Action.DOWN:
                playhead.change_speed(1 if action is Action.UP else -1)
            case Action.FIRST:
                playhead.seek(1)
            case Action.LAST:
                playhead.seek(math.inf)
            case Action.DEAD_END if self.lesson.has_dead_ends and isinstance(history, StackHistory):
                playhead.next_dead_end(history)

    def _in_view(self, position: tuple[float, float]) -> tuple[float, float]:
        return position[0] / self._enlargement, position[1] / self._enlargement

    def _point(self, pointer: Pointer) -> None:
        lesson, (x, y) = self.lesson, self._in_view(pointer.position)
        self._is_untouched &= pointer.gesture is not Gesture.DOWN
        match pointer.gesture, pointer.tag:
            case gesture, TimelineTag() as bars if gesture is not Gesture.MOVE and not lesson.quiz:
                lesson.playhead.seek(bars.step_at(x, lesson.playhead.last))
                self.view.searches.is_following = True
            case Gesture.DOWN, TabTag(method):
                lesson.tab = method
            case Gesture.DOWN, PathTag(history, index) if history in lesson.histories:
                lesson.playhead.seek(history.search.found[index].step)
            case Gesture.DOWN, tag if tag == MAZE and lesson.quiz:
                self._call_cell(self.view.mazes[0].camera.cell_at((x, y)))
            case Gesture.DRAG, tag if tag == MAZE:
                self.view.searches.is_following = False
                for maze in self.view.mazes:
                    maze.camera.drag(x - self._grip[0], y - self._grip[1])
        self._grip = x, y

    def _zoom(self, notches: float) -> None:
        for maze, history in zip(self.view.mazes, self.lesson.histories, strict=False):
            robot = search_view.whereabouts(history, self.lesson.playhead.moment(history))
            maze.camera.zoom_by(notches, robot if self.view.searches.is_following else maze.camera.centre)
        self.view.mazes[1].camera.zoom = self.view.mazes[0].camera.zoom

    def _call_way(self, way: Direction | None) -> None:
        if way is not None:
            self._call(way)

    def _call_cell(self, cell: Cell) -> None:
        """A cell beside the robot calls a push, and the robot's own a pop."""
        stack = self.lesson.study.stack
        top = stack.board.cell(stack.focus(self.lesson.playhead.heading) or stack.focus(1))
        if cell == top:
            self._call(None)
        self._call_way(next((way for way in stack.search.order if top.step(way) == cell), None))

    def _call(self, way: Direction | None) -> None:
        is_right = self.lesson.call(way)
        if is_right is not None:
            self.context.speaker.play("right" if is_right else "wrong")

    def _reorder(self, order: Order) -> Destination:
        self.lesson.search_again(self.lesson.study.start, order)
        return self

    def update(self, seconds: float) -> Destination:
        lesson, playhead, history = self.lesson, self.lesson.playhead, self.lesson.histories[0]
        before, was_over = playhead.moment(history), playhead.at_end
        self.takes_diagonals = bool(lesson.quiz) and lesson.run.level.ways != FOUR_WAYS
        self._call_way(self._calling.update(seconds))
        playhead.update(seconds)
        after = playhead.moment(history)
        if playhead.at_end and not was_over:
            self.context.speaker.play("found" if history.search.solved else "no-path")
        elif after.step != before.step and (playhead.speed <= WALKING_SPEED or not playhead.playing):
            self._sound_step(after.step)
        elif len(after.refused) > len(before.refused):
            self.context.speaker.play("bump")
        self.view.searches.update(seconds)
        if lesson.reeled_in:
            self.context.notices.append(reeled_in(lesson.reeled_in))
            lesson.reeled_in = 0
        is_resting = (
            playhead.is_resting and playhead.is_complete and (lesson.study.is_compared or not playhead.at_end)
        )
        self._resting_for = self._resting_for + seconds if is_resting else 0
        self.is_still = self._resting_for > SETTLING_SECONDS
        return self._solve() if self._is_solving else self

    def work(self) -> bool:
        # A long slice is left for the beginning of the next wait.
        return self.lesson.work(pace.SLICE) and not self.lesson.is_next_slice_long

    def _sound_step(self, step: int) -> None:
        history = self.lesson.histories[0]
        height = history.sizes[step] / max(history.peak, SHORTEST_SCALE)
        is_goal = history.is_put(step) and history.board.is_goal(history.subject(step))
        if is_goal and self.lesson.finds_every_path:
            self.context.speaker.play("gem")
        elif isinstance(history, StackHistory) and is_pruning(history, step):
            self.context.speaker.play("prune")
        elif isinstance(history, StackHistory) and is_dead_end(history, step):
            self.context.speaker.play("dead-end")
        else:
            self.context.speaker.play("push" if history.is_put(step) else "pop", height)

    def _solve(self) -> Destination:
        """Walk the path once it is known. With none, show the ending, which says why."""
        history = self.lesson.histories[0]
        if history.done and history.search.solved:
            return self.auto_solve(self.lesson.study.path(self.lesson.panes[0]))
        self._is_solving = not history.done
        self.lesson.playhead.seek(math.inf)
        return self

    def draw(self, canvas: Canvas) -> None:
        if not self.context.is_presenting:
            self._enlargement, self.view.searches.mouse = 1, self.context.controls.mouse
            self.view.draw(canvas)
            widgets.hint_bar(canvas, hints_for(self, self.lesson, bool(self.stop)))
            return
        with canvas.projected() as large:
            self._enlargement = large.scale / canvas.scale
            self.view.searches.mouse = self._in_view(self.context.controls.mouse)
            if self.context.controls.mouse == self._parked_mouse:
                large.hovered, self.view.searches.mouse = None, (-1, -1)
            self.view.draw_projected(
                large, advice(self, self.lesson, bool(self.stop)) if self._is_untouched else ""
            )
