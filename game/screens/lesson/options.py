"""The walkthrough's choices, kept on one card so that its own screen stays calm."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.lesson.lesson import Lesson
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Gesture, Input, Pointer, Press
from game.screens.screen import Destination, Screen
from game.view import settings_view, widgets
from game.view.canvas import Canvas
from game.view.widgets import RowTag


class Option(NamedTuple):
    label: str
    about: str
    values: list[str]
    chosen: int
    choose: Callable[[int], object]


class LessonOptions(Overlay):
    def __init__(self, walkthrough: Screen, lesson: Lesson) -> None:
        super().__init__(walkthrough.context, walkthrough)
        self.lesson = lesson
        self.selected = 0

    def _options(self) -> list[Option]:
        lesson, methods = self.lesson, self.lesson.study.methods
        first, *beside = lesson.methods
        others = [each for each in methods if each is not first]
        return [
            Option(
                "Search",
                first.habit,
                [each.title for each in methods],
                methods.index(first),
                lambda index: lesson.watch(list(dict.fromkeys([methods[index], *beside]))),
            ),
            Option(
                "Beside it",
                "Two searches run on one clock.",
                ["Nothing", *(each.title for each in others)],
                1 + others.index(beside[0]) if beside else 0,
                lambda index: lesson.watch([first, *others[index - 1 : index]]),
            ),
        ]

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.OPTIONS | Action.CONFIRM):
                return self.beneath
            case Press(Action.UP | Action.DOWN as action):
                self.selected = (self.selected + (1 if action is Action.DOWN else -1)) % len(self._options())
                self.context.speaker.play("menu-move")
            case Press(Action.LEFT | Action.RIGHT | Action.PAUSE as action):
                self._turn(-1 if action is Action.LEFT else 1)
            case Pointer(Gesture.MOVE, RowTag(index)):
                self.selected = index
            case Pointer(Gesture.DOWN, RowTag(index), button=1):
                self.selected = index
                self._turn(1)
        return super().handle(event)

    def _turn(self, by: int) -> None:
        option = self._options()[self.selected]
        option.choose((option.chosen + by) % len(option.values))
        self.context.speaker.play("menu-select")
        self.redraw_backdrop()

    def draw(self, canvas: Canvas) -> None:
        options = self._options()
        room = self.card(canvas, 560, settings_view.height_for(len(options), 48))
        places = settings_view.draw_frame(
            canvas, room, "What to show", options[self.selected].about, len(options)
        )
        for index, (option, place) in enumerate(zip(options, places, strict=True)):
            inside = settings_view.draw_row(canvas, place, option.label, index, index == self.selected)
            settings_view.draw_choice(canvas, inside, option.values[option.chosen])
        choose, change = (
            self.hint("choose", Action.UP, Action.DOWN),
            self.hint("change", Action.LEFT, Action.RIGHT),
        )
        widgets.hint_bar(canvas, [choose, change, self.hint("watch", Action.CONFIRM)])
