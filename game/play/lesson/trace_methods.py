"""A student's search as a pane of the walkthrough, whatever its convention."""

from dataclasses import replace
from functools import partial

from game.maze.grid import spell_order
from game.maze.history.recorded import RecordedFrontier, RecordedUnmarkingWalk, RecordedWalk
from game.maze.referee import Verdict
from game.maze.referee.conventions import Answer, Convention, Discipline, Habit, Handling, Keeps
from game.maze.referee.recordings import WalkRecording
from game.maze.words import tr
from game.play.lesson.methods import QUEUE, STACK, Method
from game.play.lesson.trace_code import code_for
from game.play.lesson.trace_narration import on_answer, on_frontier, on_walk


def method_for(verdict: Verdict) -> Method:
    convention = verdict.convention
    if isinstance(convention.method, Answer):
        method = _answer(convention)
    elif convention.method.keeps is Keeps.PATH:
        method = _walk(convention, convention.method, verdict.recording.board.level.thread is not None)
    else:
        method = _frontier(convention, convention.method)
    return replace(method, noun=tr("yours"), code=code_for(convention), finding="")


def note_on(verdict: Verdict) -> str:
    """What the rulers round the maze would not tell: how the trace numbers its cells."""
    names = verdict.convention.numbering_names()
    if names and not verdict.convention.is_answer:
        return tr("your cells: {how}", how=tr("; ").join(names))
    order = None if verdict.convention.is_answer else verdict.recording.steady_order
    return tr("order {order}", order=spell_order(order)) if order else ""


def _history(unmarks: bool, shows_refusals: bool, shows_ways: bool, recording: WalkRecording) -> RecordedWalk:
    history = (RecordedUnmarkingWalk if unmarks else RecordedWalk)(recording)
    history.shows_ways = shows_ways and recording.steady_order is not None
    history.shows_refusals = shows_refusals and history.shows_ways
    return history


def _walk(convention: Convention, discipline: Discipline, has_thread: bool) -> Method:
    unmarks, turns = (
        has_thread or Habit.UNMARKS in convention.habits,
        discipline.handling is Handling.PUSHED_BACK,
    )
    method = replace(
        STACK,
        title=tr("Your stack"),
        badge=tr("YOUR TRACE"),
        history=partial(_history, unmarks, not turns, True),
        narrate=partial(on_walk, convention),
    )
    if convention.is_recursive:
        holder = replace(STACK.holder, title=tr("Call stack"), first=tr("running"), taken=tr("returned"))
        return replace(method, title=tr("Your calls"), counts=(tr("calls"), tr("returns")), holder=holder)
    if discipline.has_hand:
        holder = replace(STACK.holder, title=tr("Hand and stack"), first=tr("in hand"), taken=tr("given up"))
        return replace(method, holder=holder)
    return method


def _frontier(convention: Convention, discipline: Discipline) -> Method:
    method = replace(QUEUE, title=tr("Your queue"))
    if discipline.keeps is Keeps.STACK:
        holder = replace(STACK.holder, size=QUEUE.holder.size, after=tr("… {count:,} more, below"))
        habit = tr("This stack takes all the neighbours, and goes on from the newest.")
        method = replace(STACK, title=tr("Your stack"), holder=holder, habit=habit)
    return replace(
        method, badge=tr("YOUR TRACE"), history=RecordedFrontier, narrate=partial(on_frontier, convention)
    )


def _answer(convention: Convention) -> Method:
    return replace(
        STACK,
        title=tr("Your path"),
        badge=tr("YOUR ANSWER"),
        habit=tr("Your answer is only walked."),
        counts=(tr("checked"), ""),
        holder=replace(STACK.holder, title=tr("Path"), size=tr("length {size:,}"), first=tr("latest")),
        history=partial(_history, False, False, False),
        narrate=partial(on_answer, convention),
    )
