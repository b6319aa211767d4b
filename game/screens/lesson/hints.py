"""The few keys that the walkthrough names. Its menu has the rest."""

from game.maze.words import tr
from game.play.lesson.lesson import Lesson
from game.screens.inputs import ARROWS, Action
from game.screens.screen import Screen
from game.view.widgets import Hint


def advice(screen: Screen, lesson: Lesson, has_question: bool) -> str:
    """There is no room for hints on a projector, so the first sentence names the keys."""
    label = screen.context.controls.label
    step = label(Action.NEXT) or label(Action.RIGHT)
    if lesson.quiz:
        return tr("An arrow pushes, and {pop} pops.", pop=screen.context.controls.pop_label)
    if has_question:
        return tr("{step} takes a step, and {answer} answers.", step=step, answer=label(Action.CONFIRM))
    return tr("{step} takes a step, and {menu} opens the menu.", step=step, menu=label(Action.OPTIONS))


def hints_for(screen: Screen, lesson: Lesson, has_question: bool) -> list[Hint]:
    playhead, hint = lesson.playhead, screen.hint
    if lesson.quiz:
        hints = [
            hint(tr("push that way"), *ARROWS),
            Hint(screen.context.controls.pop_label, tr("pop"), Action.UNDO),
            hint(tr("stop predicting"), Action.PREDICT),
        ]
    else:
        pause = tr("replay") if playhead.at_end else tr("pause") if playhead.playing else tr("go on")
        hints = [
            hint(pause, Action.PAUSE),
            hint(tr("step"), Action.LEFT, Action.RIGHT),
            hint(tr("speed"), Action.UP, Action.DOWN),
        ]
    if has_question:
        hints += [hint(tr("answer"), Action.CONFIRM), hint(tr("more to show"), Action.OPTIONS)]
        return [*hints, hint(tr("walk it yourself"), Action.WALKTHROUGH), hint(tr("back"), Action.BACK)]
    if playhead.at_end and lesson.study.is_trapped:
        hints.append(hint(tr("search from the start"), Action.CONFIRM))
    elif not (lesson.quiz or (playhead.at_end and not lesson.histories[0].search.solved)):
        hints.append(hint(tr("walk me there"), Action.CONFIRM))
    return [*hints, hint(tr("more to show"), Action.OPTIONS), hint(tr("back"), Action.WALKTHROUGH)]
