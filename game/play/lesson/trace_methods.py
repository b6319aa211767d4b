"""A student's search as a pane of the walkthrough, whatever its convention."""

from dataclasses import replace
from functools import partial

from game.maze.grid import spell_order
from game.maze.history.recorded import RecordedFrontier, RecordedUnmarkingWalk, RecordedWalk
from game.maze.referee import Verdict
from game.maze.referee.conventions import Answer, Convention, Discipline, Habit, Handling, Keeps
from game.maze.referee.recordings import WalkRecording
from game.maze.words import tr, tr_later
from game.play.lesson.methods import QUEUE, STACK, Method, Notation
from game.play.lesson.programs import RECURSIVE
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
    return replace(method, code=partial(code_for, convention), finding=None)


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
        title=tr_later("Your stack"),
        badge=tr_later("YOUR TRACE"),
        history=partial(_history, unmarks, not turns, True),
        narrate=partial(on_walk, convention),
    )
    if convention.is_recursive:
        holder = replace(RECURSIVE.holder, notation=Notation.CELL)
        return replace(method, title=tr_later("Your calls"), counts=RECURSIVE.counts, holder=holder)
    if discipline.has_hand:
        holder = replace(
            STACK.holder,
            title=tr_later("Hand and stack"),
            first=tr_later("in hand"),
            taken=tr_later("given up"),
        )
        return replace(method, holder=holder)
    return method


def _frontier(convention: Convention, discipline: Discipline) -> Method:
    method = replace(QUEUE, title=tr_later("Your queue"))
    if discipline.keeps is Keeps.STACK:
        holder = replace(STACK.holder, size=QUEUE.holder.size, after=tr_later("… {count:,} more, below"))
        habit = tr_later("This stack takes all the neighbours, and goes on from the newest.")
        method = replace(STACK, title=tr_later("Your stack"), holder=holder, habit=habit, gist="")
    return replace(
        method,
        badge=tr_later("YOUR TRACE"),
        history=RecordedFrontier,
        narrate=partial(on_frontier, convention),
    )


def _answer(convention: Convention) -> Method:
    return replace(
        STACK,
        title=tr_later("Your path"),
        badge=tr_later("YOUR ANSWER"),
        habit=tr_later("Your answer is only walked."),
        gist="",
        counts=(tr_later("checked"), ""),
        holder=replace(
            STACK.holder, title=tr_later("Path"), size=tr_later("length {size:,}"), first=tr_later("latest")
        ),
        history=partial(_history, False, False, False),
        narrate=partial(on_answer, convention),
    )
