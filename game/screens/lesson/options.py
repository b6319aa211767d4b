"""The walkthrough's choices, kept on one card so that its own screen stays calm."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.maze.grid import spell_order
from game.maze.words import tr
from game.play.lesson.lesson import Lesson
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Gesture, Input, Pointer, Press
from game.screens.screen import Destination, Screen
from game.view import settings_view, widgets
from game.view.canvas import Canvas
from game.view.maze.maze_view import MazeView
from game.view.widgets import RowTag

KEYS_WIDTH = 64

Value = TypeVar("Value")


class Option(NamedTuple):
    label: str
    about: str
    value: str
    # Without one, choosing it presses its key and closes the card.
    turn: Callable[[int], object] | None = None
    key: Action | None = None


class LessonOptions(Overlay):
    def __init__(self, walkthrough: Screen, lesson: Lesson, maze: MazeView) -> None:
        super().__init__(walkthrough.context, walkthrough)
        self.lesson, self.maze = lesson, maze
        self.selected = 0

    def _options(self) -> list[Option]:
        lesson, is_ours = self.lesson, not self.lesson.study.verdict
        first, *beside = lesson.methods
        options = [
            Option(tr("Search"), tr(first.habit), tr(first.title), self._turn_search, Action.SWITCH),
            Option(
                tr("Beside it"),
                tr("Two searches run on one clock."),
                tr(beside[0].title) if beside else tr("Nothing"),
                self._turn_beside,
            ),
            Option(
                tr("Code"),
                tr("The stack search of a plain maze can be shown as a real program."),
                tr(lesson.lead.method.tab),
                self._turn_tab,
            ),
            Option(
                tr("Maze"),
                tr("Numbered squares look like a textbook's figure."),
                tr("Squares") if self.maze.in_cells else tr("Walls"),
                lambda _: self.beneath.handle(Press(Action.CELLS)),
                Action.CELLS,
            ),
            Option(
                tr("Order of directions"),
                tr("Another order finds another path."),
                spell_order(lesson.study.order),
                key=Action.ORDER,
            ),
            Option(tr("Predict"), tr("Call each step before the robot takes it."), "", key=Action.PREDICT),
            Option(
                tr("Next dead end"), tr("Go on to the next place where it backs up."), "", key=Action.DEAD_END
            ),
            Option(
                tr("Stop presenting") if self.context.is_presenting else tr("Present"),
                tr("Large type for a projector. PageDown and PageUp step."),
                "",
                key=Action.PRESENT,
            ),
        ]
        absent = {
            Action.ORDER: not is_ours,
            Action.PREDICT: not is_ours,
            Action.DEAD_END: not lesson.has_dead_ends,
        }
        return [each for each in options if not (each.key and absent.get(each.key))]

    def _turn_search(self, by: int) -> None:
        (first, *beside), methods = self.lesson.methods, self.lesson.study.methods
        self.lesson.watch(list(dict.fromkeys([_turned(methods, first, by), *beside])))

    def _turn_beside(self, by: int) -> None:
        first, *beside = self.lesson.methods
        others = [[], *([each] for each in self.lesson.study.methods if each is not first)]
        self.lesson.watch([first, *_turned(others, beside, by)])

    def _turn_tab(self, by: int) -> None:
        self.lesson.tab = _turned(self.lesson.tabs, self.lesson.lead.method, by)

    def handle(self, event: Input) -> Destination:
        options = self._options()
        option = options[self.selected]
        match event:
            case Press(Action.CONFIRM) if not option.turn:
                return self._choose(option, 1)
            case Press(Action.OPTIONS | Action.CONFIRM):
                return self.beneath
            case Press(Action.UP | Action.DOWN as action):
                self.selected = (self.selected + (1 if action is Action.DOWN else -1)) % len(options)
                self.context.speaker.play("menu-move")
            case Press(Action.LEFT) if option.turn:
                return self._choose(option, -1)
            case Press(Action.RIGHT | Action.PAUSE):
                return self._choose(option, 1)
            case Press(action) if keyed := [each for each in options if each.key is action]:
                return self._choose(keyed[0], 1)
            case Pointer(Gesture.MOVE, RowTag(index)) if index < len(options):
                self.selected = index
            case Pointer(Gesture.DOWN, RowTag(index), button=1) if index < len(options):
                self.selected = index
                return self._choose(options[index], 1)
        return super().handle(event)

    def _choose(self, option: Option, by: int) -> Destination:
        self.context.speaker.play("menu-select")
        if option.turn is None:
            assert option.key
            return self.beneath.handle(Press(option.key))
        option.turn(by)
        self.selected = min(self.selected, len(self._options()) - 1)
        self.redraw_backdrop()
        return self

    def draw(self, canvas: Canvas) -> None:
        options = self._options()
        with self.presentable_card(canvas, 620, settings_view.height_for(len(options), 46)) as (card, room):
            self._draw_options(card, room, options)
        chosen = options[self.selected]
        hints = [
            self.hint(tr("choose"), Action.UP, Action.DOWN),
            self.hint(tr("change"), Action.LEFT, Action.RIGHT) if chosen.turn else None,
            self.hint(tr("watch") if chosen.turn else tr("select"), Action.CONFIRM),
            self.hint(tr("back"), Action.BACK),
        ]
        widgets.hint_bar(canvas, [hint for hint in hints if hint])

    def _draw_options(self, canvas: Canvas, room: FRect, options: list[Option]) -> None:
        chosen = options[self.selected]
        places = settings_view.draw_frame(canvas, room, tr("What to show"), chosen.about, len(options))
        for index, (option, place) in enumerate(zip(options, places, strict=True)):
            inside = settings_view.draw_row(canvas, place, option.label, index, index == self.selected)
            if option.key and (key := self.context.controls.label(option.key)):
                widgets.key_cap(canvas, key, midright=inside.midright)
            inside.w -= KEYS_WIDTH
            if option.turn:
                settings_view.draw_choice(canvas, inside, option.value)
            else:
                settings_view.draw_link(canvas, inside.move(-2, 0), option.value)


def _turned(values: list[Value], now: Value, by: int) -> Value:
    return values[(values.index(now) + by) % len(values)]
