"""Following a trace under each reading: a wording, a numbering and a discipline."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations_with_replacement, islice

import numpy as np

from game.maze.grid import Order
from game.maze.level import Level
from game.maze.referee.attempts import Assumption, Attempt, Extent
from game.maze.referee.conventions import Discipline, Handling, Keeps, Prints
from game.maze.referee.exits import Exits
from game.maze.referee.follower import TraceFollower
from game.maze.referee.frontiers import FrontierFollower
from game.maze.referee.hand_walks import HandFollower
from game.maze.referee.last_words import with_last_words
from game.maze.referee.late_test_frontiers import LateTestFrontierFollower
from game.maze.referee.late_test_walks import LateTestFollower, SilentLateTestFollower
from game.maze.referee.numbering import FIRST_SLICE, NO_CELL, NUMBERINGS, USUAL, Call, Calls
from game.maze.referee.other_frontiers import PeekingFollower, PutsFollower
from game.maze.referee.packed_masks import bands
from game.maze.referee.printout import PUT, Printout, Wording
from game.maze.referee.push_back_walks import PushBackFollower
from game.maze.referee.recordings import WalkRecording
from game.maze.referee.verdict import Requirements
from game.maze.referee.visit_frontiers import TakesFollower
from game.maze.referee.visit_walks import SilentFollower
from game.maze.referee.walks import WalkFollower
from game.maze.tiles import ARROWS, WALL

PAST_CHANCE = 10_000  # Steps.


def follow_each(
    exits: Exits,
    printout: Printout,
    wordings: Callable[[], Iterator[Wording]],
    extent: Extent,
    disciplines: Sequence[Discipline],
    required: Requirements,
) -> Iterator[Attempt]:
    is_either_way = required.order is None and _is_symmetric(exits.level)
    for wording in wordings():
        for numbering in (each for each in NUMBERINGS if not (each.column_first and is_either_way)):
            calls = Calls(wording, numbering, exits.codes)
            if not _may_begin(exits, calls):
                continue
            suited = [each for each in disciplines if each.suits(calls.wording)]
            if wording.is_guess and _leaves_the_floor(exits, calls):
                suited = [each for each in suited if each.tests_late]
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
    return _is_off_the_floor(exits, call)


def _leaves_the_floor(exits: Exits, calls: Calls) -> bool:
    return any(_is_off_the_floor(exits, call) for call in islice(calls.since(0), FIRST_SLICE))


def _is_off_the_floor(exits: Exits, call: Call) -> bool:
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
    new_follower = partial(_follower_for(discipline), exits, printout, calls, discipline, order)
    for assumed in doubts:
        follower = new_follower()
        attempt = follower.attempt(assumed, extent)
        if attempt.verdict.mistake and follower.is_start_unmarked:  # The slip is the repeat of the start.
            attempt = (
                new_follower().attempt(Assumption.NO_REPEATS, extent)._replace(progress=attempt.progress)
            )
        if extent.reads_last_words and attempt.progress <= extent.most_steps:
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
    if calls.first is None:
        return False
    code = calls.first[3]
    return (
        calls.numbering == USUAL or code in (NO_CELL, exits.start) or bool(exits.to(exits.board.start, code))
    )


def _follower_for(discipline: Discipline) -> type[TraceFollower]:
    keeps, handling, prints, tests_late = discipline
    if tests_late and keeps is not Keeps.PATH:
        return LateTestFrontierFollower
    if tests_late:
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
