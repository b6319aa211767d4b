"""The question of a stop in the Lessons pack, and what follows the right answer."""

from functools import partial

from pygame import FRect

from game.maze.words import tr, tr_later
from game.play.lesson.stops import LessonStop
from game.screens.dialog import Dialog, empty_card
from game.screens.inputs import Action
from game.screens.menu import Item
from game.screens.screen import Destination, Screen
from game.screens.stage import Stage
from game.view import theme
from game.view.canvas import Canvas

PROJECTED_WIDTH = 540


class QuestionCard(Dialog):
    """While presenting, the back row has to read it too."""

    def draw(self, canvas: Canvas) -> None:
        if not self.context.is_presenting:
            super().draw(canvas)
            return
        self.draw_backdrop(canvas)
        with canvas.projected() as large:
            top = 46 + large.paragraph_height(self.message, PROJECTED_WIDTH, theme.HEADING) + theme.PADDING
            room = empty_card(large, PROJECTED_WIDTH, top + self.menu.column_height)
            large.text(self.title, theme.TITLE, width=room.w, topleft=room.topleft)
            large.paragraph(self.message, room.w, theme.HEADING, topleft=(room.x, room.y + 46))
            self.menu.draw_column(large, FRect(room.x, room.y + top, room.w, room.h - top))
        self.draw_menu_hints(canvas, Action.UP, Action.DOWN)


def ask(walkthrough: Screen, stage: Stage, stop: LessonStop) -> QuestionCard:
    items = [
        Item(choice, partial(_right if index == stop.answer else _wrong, walkthrough, stage, stop))
        for index, choice in enumerate(stop.choices)
    ]
    return QuestionCard(walkthrough.context, walkthrough, stage.name, tr(stop.question), items)


def _wrong(walkthrough: Screen, stage: Stage, stop: LessonStop) -> Destination:
    context = walkthrough.context
    context.speaker.play("wrong")
    items = [
        Item(tr_later("Look again"), lambda: walkthrough),
        Item(tr_later("Answer again"), partial(ask, walkthrough, stage, stop)),
    ]
    return QuestionCard(
        context, walkthrough, tr("Not quite"), tr("The search itself shows the answer."), items
    )


def _right(walkthrough: Screen, stage: Stage, stop: LessonStop) -> Destination:
    context = walkthrough.context
    context.speaker.play("medal")
    context.progress.add_finish(stage.key)
    items = [
        *([Item(tr_later("Next lesson"), stage.onward)] if stage.onward else []),
        Item(tr_later("All the lessons"), lambda: stage.home),
        Item(tr_later("Keep watching"), lambda: walkthrough),
    ]
    return QuestionCard(context, walkthrough, tr("That is right"), tr(stop.reason), items)
