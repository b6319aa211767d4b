"""Trying each reading of a trace. It is wrong only if every one is, and then the farthest says why.

A reading is a wording, a numbering and a discipline. Output with no steps is marked as an answer.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations_with_replacement

import numpy as np

from game.maze.faults import InputError
from game.maze.grid import Order, spell_order
from game.maze.level import Level
from game.maze.referee.answers import judge_answer
from game.maze.referee.attempts import Assumption, Attempt, Extent
from game.maze.referee.conventions import DISCIPLINES, Discipline, Handling, Keeps, Prints
from game.maze.referee.exits import Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.frontiers import FrontierFollower
from game.maze.referee.hand_walks import HandFollower
from game.maze.referee.last_words import with_last_words
from game.maze.referee.late_test_walks import LateTestFollower, SilentLateTestFollower
from game.maze.referee.numbering import NO_CELL, NUMBERINGS, USUAL, Calls
from game.maze.referee.other_frontiers import PeekingFollower, PutsFollower
from game.maze.referee.packed_masks import bands
from game.maze.referee.printout import PUT, Printout
from game.maze.referee.push_back_walks import PushBackFollower
from game.maze.referee.recordings import WalkRecording
from game.maze.referee.verdict import ANYTHING, Mistake, Requirements, Verdict
from game.maze.referee.visit_frontiers import TakesFollower
from game.maze.referee.visit_walks import SilentFollower
from game.maze.referee.walks import WalkFollower
from game.maze.tiles import ARROWS, WALL
from game.maze.words import tr, tr_later

PAST_CHANCE = 10_000  # Steps.
ENOUGH_TO_TELL = 5 * PAST_CHANCE  # Which convention a trace keeps, when it is known to be wrong.
NO_STEPS = tr_later(
    "there are no steps in this trace, and no answer; "
    "print `push ROW COL` or `pop ROW COL` for each step, or the cells of the path"
)
OTHER_SEARCH = {
    "stack": tr_later("This search uses a queue, but a stack is required."),
    "queue": tr_later("This search uses a stack, but a queue is required."),
}

Attempts = Callable[[Extent, Sequence[Discipline], Requirements], Iterator[Attempt]]


def judge(
    level: Level, printout: Printout, required: Requirements = ANYTHING, is_shown: bool = True
) -> Verdict:
    """Raises InputError if there is nothing to mark. A search keeps all its steps only if it is shown."""
    exits = Exits(level)
    verdict = _judge_steps(partial(_attempts, exits, printout), Extent(is_shown), required)
    if verdict is None or (verdict.mistake and printout.has_few_steps()):
        verdict = judge_answer(exits, printout, required) or verdict
    if verdict is None:
        raise InputError(tr(NO_STEPS))
    return verdict


def _judge_steps(attempts_at: Attempts, extent: Extent, required: Requirements) -> Verdict | None:
    allowed = [each for each in DISCIPLINES if required.search in (None, each.search)]
    best = _farthest(attempts_at(extent, allowed, required))
    if required == ANYTHING or (best and (not best.verdict.mistake or best.progress > PAST_CHANCE)):
        return best.verdict if best else None
    # A requirement may stop the true reading at once, and leave a false one in front. So find the true one.
    opening = extent._replace(most_steps=ENOUGH_TO_TELL)
    if not (free := _farthest(attempts_at(opening, DISCIPLINES, ANYTHING))):
        return None
    convention, own_mistake = free.verdict.convention, free.verdict.mistake
    if convention.method in allowed:
        attempts = attempts_at(extent, [each for each in allowed if each == convention.method], required)
        own = _farthest(
            each for each in attempts if each.verdict.convention.numbering == convention.numbering
        )
        verdict = (own or free).verdict
        return verdict if own_mistake or not required.order else _blaming_order(verdict, required.order)
    line = (
        best.verdict.mistake.line if best and best.verdict.mistake else int(free.verdict.recording.lines[0])
    )
    if own_mistake and own_mistake.line <= line:
        return free.verdict
    return replace(free.verdict, mistake=Mistake(line, tr(OTHER_SEARCH[required.search or ""])))


def _blaming_order(verdict: Verdict, order: Order) -> Verdict:
    """For a search that is right in another order. Held to this one, it may seem to break any rule."""
    if not verdict.mistake or verdict.mistake.names_order:
        return verdict
    why = tr("This step would be right, but not in the order {order}.", order=spell_order(order))
    return replace(verdict, mistake=replace(verdict.mistake, message=why))


def _farthest(attempts: Iterator[Attempt]) -> Attempt | None:
    best = None
    for attempt in attempts:
        if not attempt.verdict.mistake:
            return attempt
        if best is None or attempt.progress > best.progress:
            best = attempt
    return best


def _attempts(
    exits: Exits,
    printout: Printout,
    extent: Extent,
    disciplines: Sequence[Discipline],
    required: Requirements,
) -> Iterator[Attempt]:
    is_either_way = required.order is None and _is_symmetric(exits.level)
    for wording in printout.wordings():
        for numbering in (each for each in NUMBERINGS if not (each.column_first and is_either_way)):
            calls = Calls(wording, numbering, exits.codes)
            if not _may_begin(exits, calls):
                continue
            suited = (each for each in disciplines if each.suits(calls.wording))
            readings = ((each, order) for each in suited for order in _orders(each, required))
            for attempt in chain.from_iterable(
                _follow(exits, printout, calls, *each, extent) for each in readings
            ):
                yield attempt
                if _stops_every_discipline(exits, calls, attempt.progress):
                    break


def _stops_every_discipline(exits: Exits, calls: Calls, index: float) -> bool:
    """Whether that step puts in a wall, or a cell outside the maze. No reading can then get farther."""
    if index < PAST_CHANCE or not (call := next(calls.since(int(index)), None)):
        return False
    return call[2] == PUT and (call[3] < 0 or exits.level.tile(exits.codes.cell(call[3])) == WALL)


def _is_symmetric(level: Level) -> bool:
    """Whether x,y would only repeat the reading as rows and columns."""
    is_square = level.rows == level.cols and level.start.row == level.start.col
    # Square by square, since a whole grid is slow to read down its columns.
    squares = combinations_with_replacement(bands(level.rows), 2)
    mirrored = (np.array_equal(level.tiles[one, other], level.tiles[other, one].T) for one, other in squares)
    return is_square and level.kinds.isdisjoint(ARROWS) and all(mirrored)


def _orders(discipline: Discipline, required: Requirements) -> list[Order | None]:
    """What goes on a stack last is tried first, so a solver may push neighbours in the reverse order."""
    order = required.order
    return [order, order[::-1]] if order and discipline.keeps is Keeps.STACK else [order]


def _follow(
    exits: Exits,
    printout: Printout,
    calls: Calls,
    discipline: Discipline,
    order: Order | None,
    extent: Extent,
) -> Iterator[Attempt]:
    doubts: list[Assumption | None] = [None]
    for assumed in doubts:
        follower = _follower_for(discipline)(exits, printout, calls, discipline, order)
        attempt = follower.attempt(assumed, extent)
        if attempt.progress <= extent.most_steps:
            attempt = with_last_words(exits, printout, attempt)
        doubts += [] if assumed else follower.doubts()
        # Millions of steps would otherwise be held while the next reading records as many.
        del follower
        if attempt.verdict.mistake and not extent.is_shown:
            attempt = _without_steps(attempt)
        yield attempt


def _without_steps(attempt: Attempt) -> Attempt:
    board, lines = attempt.verdict.recording.board, attempt.verdict.recording.lines
    first = WalkRecording(board, array("i", [board.start]), array("i", lines[:1].tolist()), ())
    return attempt._replace(verdict=replace(attempt.verdict, recording=first))


def _may_begin(exits: Exits, calls: Calls) -> bool:
    """The usual numbering is always followed, so that some reading has a mistake to tell."""
    if (first := next(calls.since(0), None)) is None:
        return False
    code = first[3]
    return (
        calls.numbering == USUAL or code in (NO_CELL, exits.start) or bool(exits.to(exits.board.start, code))
    )


def _follower_for(discipline: Discipline) -> type[TraceFollower]:
    keeps, handling, prints = discipline
    if handling is Handling.TESTED_LATE:
        return SilentLateTestFollower if prints is Prints.PUTS else LateTestFollower
    if keeps is Keeps.PATH:
        if prints is Prints.PUTS:
            return SilentFollower
        return (
            HandFollower
            if discipline.has_hand
            else PushBackFollower
            if handling is Handling.PUSHED_BACK
            else WalkFollower
        )
    if prints is Prints.BOTH:
        return PeekingFollower if handling is Handling.LEFT_IN else FrontierFollower
    return PutsFollower if prints is Prints.PUTS else TakesFollower
