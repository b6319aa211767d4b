"""The robot searches the maze, and the player works the controls."""

import math

from game.maze.grid import Direction, Order
from game.maze.history.walks import StackHistory
from game.play.lesson.frames import is_dead_end, is_pruning
from game.play.lesson.lesson import Lesson
from game.play.lesson.playhead import WALKING_SPEED
from game.play.rescue import reeled_in
from game.screens import pace
from game.screens.destinations import ToWalkthrough
from game.screens.inputs import ARROWS, WAYS, Action, FocusLost, Gesture, Input, Pointer, Press, Wheel
from game.screens.lesson.options import LessonOptions
from game.screens.lesson.order_picker import OrderPicker
from game.screens.screen import Context, Destination, Subscreen
from game.view import widgets
from game.view.canvas import Canvas
from game.view.lesson.lesson_view import MAZE, LessonView
from game.view.lesson.timeline import TimelineTag
from game.view.maze import search_view
from game.view.widgets import Hint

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
        self._is_solving = False  # Enter was pressed, and the path is still being found.
        self._resting_for = 0.0
        self._grip = (0.0, 0.0)

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, "Walkthrough"

    @property
    def tune(self) -> str:
        return "lesson"

    def handle(self, event: Input) -> Destination:
        lesson = self.lesson
        self._resting_for = 0
        match event:
            case Press(Action.BACK) if lesson.quiz:
                lesson.toggle_quiz()
            case Press(Action.WALKTHROUGH | Action.BACK):
                return self.beneath
            case Press(Action.RESTART):
                lesson.watch(lesson.methods)
            case Press(Action.ORDER) if not lesson.study.verdict:
                return OrderPicker(self.context, self, lesson.study.order, self._reorder)
            case Press(Action.PREDICT) if not lesson.study.verdict:
                lesson.toggle_quiz()
            case Press(Action.SWITCH):
                lesson.watch(lesson.next_in_turn)
            case Press(Action.OPTIONS):
                return LessonOptions(self, lesson)
            case Press(Action.CONFIRM) if lesson.playhead.at_end and lesson.study.is_trapped:
                lesson.search_again(lesson.study.board.start, lesson.study.order)
            case Press(Action.CONFIRM):
                lesson.quiz, self._is_solving = None, True
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                self._zoom(1 if action is Action.ZOOM_IN else -1)
            case Wheel(notches, position) if self.view.holder.collidepoint(position):
                self.view.scroll_by(-round(notches))
            case Wheel(notches):
                self._zoom(notches)
            case Press(action, repeat=False) if lesson.quiz and (action in WAYS or action is Action.UNDO):
                self._call(WAYS.get(action))
            case Press(action) if not lesson.quiz:
                self._drive(action)
            case FocusLost() if not lesson.playhead.at_end:
                lesson.playhead.pause()
            case Pointer():
                self._point(event)
        if isinstance(event, Press):
            self.view.is_following = True
        return self

    def _drive(self, action: Action) -> None:
        playhead = self.lesson.playhead
        self._is_solving = False
        match action:
            case Action.PAUSE if playhead.playing and not playhead.at_end:
                playhead.pause()
            case Action.PAUSE:
                playhead.play()
            case Action.LEFT | Action.RIGHT:
                playhead.step(1 if action is Action.RIGHT else -1)
            case Action.UP | Action.DOWN:
                playhead.change_speed(1 if action is Action.UP else -1)
            case Action.FIRST:
                playhead.seek(1)
            case Action.LAST:
                playhead.seek(math.inf)
            case Action.DEAD_END if self.lesson.has_dead_ends:
                playhead.next_dead_end(self.lesson.study.stack)

    def _point(self, pointer: Pointer) -> None:
        playhead, (x, y) = self.lesson.playhead, pointer.position
        if (
            isinstance(pointer.tag, TimelineTag)
            and pointer.gesture is not Gesture.MOVE
            and not self.lesson.quiz
        ):
            playhead.seek(pointer.tag.step_at(x, playhead.last))
            self.view.is_following = True
        elif pointer.tag == MAZE and pointer.gesture is Gesture.DRAG:
            self.view.is_following = False
            for maze in self.view.mazes:
                maze.camera.drag(x - self._grip[0], y - self._grip[1])
        self._grip = x, y

    def _zoom(self, notches: float) -> None:
        for maze, history in zip(self.view.mazes, self.lesson.histories, strict=False):
            robot = search_view.whereabouts(history, self.lesson.playhead.moment(history))
            maze.camera.zoom_by(notches, robot if self.view.is_following else maze.camera.centre)
        self.view.mazes[1].camera.zoom = self.view.mazes[0].camera.zoom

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
        playhead.update(seconds)
        after = playhead.moment(history)
        if playhead.at_end and not was_over:
            self.context.speaker.play("found" if history.search.solved else "no-path")
        elif after.step != before.step and (playhead.speed <= WALKING_SPEED or not playhead.playing):
            self._sound_step(after.step)
        elif len(after.refused) > len(before.refused):
            self.context.speaker.play("bump")
        self.view.update(seconds)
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
        return self.lesson.work(pace.SLICE)

    def _sound_step(self, step: int) -> None:
        history = self.lesson.histories[0]
        height = history.sizes[step] / max(history.peak, SHORTEST_SCALE)
        if isinstance(history, StackHistory) and is_pruning(history, step):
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
        self.view.mouse = self.context.controls.mouse
        self.view.draw(canvas)
        widgets.hint_bar(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        lesson, playhead = self.lesson, self.lesson.playhead
        back = self.hint("back", Action.WALKTHROUGH)
        if lesson.quiz:
            return [
                self.hint("push that way", *ARROWS),
                Hint(self.context.controls.pop_label, "pop", Action.UNDO),
                self.hint("order", Action.ORDER),
                self.hint("stop predicting", Action.PREDICT),
                back,
            ]
        is_hopeless = playhead.at_end and not lesson.histories[0].search.solved
        confirm = "search from the start" if is_hopeless and lesson.study.is_trapped else "walk me there"
        hints = [
            self.hint("replay" if playhead.at_end else "pause" if playhead.playing else "play", Action.PAUSE),
            self.hint("step", Action.LEFT, Action.RIGHT),
            self.hint("speed", Action.UP, Action.DOWN),
            self.hint(confirm, Action.CONFIRM) if not is_hopeless or lesson.study.is_trapped else None,
            self.hint("both" if len(lesson.next_in_turn) > 1 else lesson.next_in_turn[0].noun, Action.SWITCH),
            self.hint("more", Action.OPTIONS),
            self.hint("dead end", Action.DEAD_END) if lesson.has_dead_ends else None,
            None if lesson.study.verdict else self.hint("predict", Action.PREDICT),
            None if lesson.study.verdict else self.hint("order", Action.ORDER),
            self.hint("first, last", Action.FIRST, Action.LAST),
            back,
        ]
        return [hint for hint in hints if hint]
