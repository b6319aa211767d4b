"""The question of a stop in the Lessons pack, and what follows the right answer."""

from functools import partial

from game.maze.words import tr, tr_later
from game.play.lesson.stops import LessonStop
from game.screens.dialog import Dialog
from game.screens.menu import Item
from game.screens.screen import Destination, Screen
from game.screens.stage import Stage


def ask(walkthrough: Screen, stage: Stage, stop: LessonStop) -> Dialog:
    items = [
        Item(choice, partial(_right if index == stop.answer else _wrong, walkthrough, stage, stop))
        for index, choice in enumerate(stop.choices)
    ]
    return Dialog(walkthrough.context, walkthrough, stage.name, tr(stop.question), items)


def _wrong(walkthrough: Screen, stage: Stage, stop: LessonStop) -> Destination:
    context = walkthrough.context
    context.speaker.play("wrong")
    items = [
        Item(tr_later("Look again"), lambda: walkthrough),
        Item(tr_later("Answer again"), partial(ask, walkthrough, stage, stop)),
    ]
    return Dialog(context, walkthrough, tr("Not quite"), tr("The search itself shows the answer."), items)


def _right(walkthrough: Screen, stage: Stage, stop: LessonStop) -> Destination:
    context = walkthrough.context
    context.speaker.play("medal")
    context.progress.add_finish(stage.key)
    items = [
        *([Item(tr_later("Next lesson"), stage.onward)] if stage.onward else []),
        Item(tr_later("All the lessons"), lambda: stage.home),
        Item(tr_later("Keep watching"), lambda: walkthrough),
    ]
    return Dialog(context, walkthrough, tr("That is right"), tr(stop.reason), items)
