"""The verdict on a trace. It is wrong only if every reading is, and then the farthest says why.

Output with no steps is marked as an answer.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

import numpy as np

from game.maze.faults import InputError
from game.maze.grid import Order, spell_order
from game.maze.level import Level
from game.maze.referee.answers import AnswerMarker, judge_answer, judge_past_words, last_right_path
from game.maze.referee.attempts import Attempt, Extent
from game.maze.referee.conventions import DISCIPLINES, ONLY_VISITS, OURS, Discipline, Prints
from game.maze.referee.exits import Exits
from game.maze.referee.lengths import with_stated_length
from game.maze.referee.printout import UNREAD, Printout, Wording
from game.maze.referee.readings import PAST_CHANCE, follow_each
from game.maze.referee.shortest_claims import false_shortest
from game.maze.referee.verdict import ANYTHING, Mistake, Requirements, Verdict
from game.maze.tiles import FLOOR, GOAL
from game.maze.words import tr, tr_later

ENOUGH_TO_TELL = 5 * PAST_CHANCE  # Which convention a trace keeps, when it is known to be wrong.
MOST_SEARCHED_WHOLE = 250 * 250  # Cells. In a larger maze, a late mistake would be slow to confirm.
FEWEST_GUESSED = 3  # Steps after the first. Fewer may be only remarks on the start and the goal.
NO_STEPS = tr_later(
    "there are no steps in this trace, and no answer; "
    "print `push ROW COL` or `pop ROW COL` for each step, the cells of the path, or `no path`"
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
    if verdict := _early_mistake(exits, printout, is_shown):
        return verdict
    verdict = _judge_steps(
        partial(follow_each, exits, printout, printout.wordings), Extent(is_shown), required
    )
    if verdict is None or (verdict.mistake and printout.has_few_steps()):
        verdict = judge_answer(exits, printout, required, is_shown=is_shown) or verdict
    elif verdict.mistake and verdict.met_goal:
        verdict = _after_whole_search(exits, printout, required) or verdict
    if verdict and not verdict.mistake and required.search == "queue":
        verdict = _backtracking(exits, printout, verdict) or verdict
    elif verdict and verdict.mistake and required != ANYTHING:
        verdict = _straight_to_the_goal(exits, printout, required) or verdict
    if verdict is None or verdict.mistake or verdict.convention.is_answer:
        verdict = _in_own_words(exits, printout, Extent(is_shown), required, verdict) or verdict
    if verdict is None or (verdict.mistake and verdict.convention.is_answer):
        verdict = judge_past_words(exits, printout, required, verdict) or verdict
    if verdict and verdict.convention.is_answer and not verdict.mistake:
        mistake = false_shortest(exits, printout, verdict)
        return replace(verdict, mistake=mistake) if mistake else with_stated_length(exits, printout, verdict)
    if verdict is not None:
        return verdict
    # Words that were guessed are too unsure to hold a search to a requirement, but its answer can be held.
    if required != ANYTHING and (free := _in_own_words(exits, printout, Extent(True), ANYTHING, None)):
        return AnswerMarker(exits, required).found_by(free)
    raise InputError(tr(NO_STEPS))


def _early_mistake(exits: Exits, printout: Printout, is_shown: bool) -> Verdict | None:
    """In the opening of a long list of cells, if nothing that follows could make the answer right."""
    if not (abridged := printout.abridged()):
        return None
    verdict = AnswerMarker(exits, ANYTHING).listed(abridged.lists, only_whole=not abridged.has_every_list)
    if not (verdict and verdict.mistake and verdict.mistake.line < UNREAD):
        return None
    if last_right_path(exits, abridged.lists):
        return None  # The opening may be only a record of the search.
    is_complete = not is_shown or verdict.recording.lines.max() < UNREAD
    return verdict if is_complete and abridged.is_faithful() else None


def _after_whole_search(exits: Exits, printout: Printout, required: Requirements) -> Verdict | None:
    """Some textbooks search all that they can reach, as if there were no goal, and then read the path off."""
    level = exits.level
    if level.is_puzzle or level.tiles.size > MOST_SEARCHED_WHOLE:
        return None
    tiles = np.where(level.tiles == GOAL, np.uint8(FLOOR), level.tiles)
    allowed = _allowed(required)
    # Without the goal, only its steps can be right: its last words will say that there is a path.
    extent = Extent(is_shown=False, reads_last_words=False)
    attempts = follow_each(
        Exits(replace(level, tiles=tiles)), printout, printout.wordings, extent, allowed, required
    )
    if not (search := next((each for each in attempts if not each.verdict.mistake), None)):
        return None
    claim = printout.words_after(search.last_line).claim
    if claim and claim.is_sure and not claim.has_path:
        return None
    # A path at the goal, and then more steps, is a search that failed to stop or to find every path.
    answer = judge_answer(exits, printout, ANYTHING) or judge_answer(
        exits, printout, ANYTHING, search.last_line
    )
    return (
        answer if answer and not answer.mistake and answer.recording.lines.min() > search.last_line else None
    )


def _backtracking(exits: Exits, printout: Printout, queue: Verdict) -> Verdict | None:
    """A recursion's visits may be in a queue's order by luck, but it also says when it goes back."""
    method = queue.convention.method
    if not isinstance(method, Discipline) or method.prints is Prints.BOTH:
        return None

    def wordings() -> Iterator[Wording]:
        return (each for each in printout.wordings() if each.has_takes)

    extent = Extent(is_shown=True, most_steps=ENOUGH_TO_TELL)
    for walk, *_ in follow_each(exits, printout, wordings, extent, [OURS], ANYTHING):
        is_put, _ = walk.recording.between(0, walk.recording.steps)
        if not walk.mistake and len(turns := np.flatnonzero(~is_put[:-1] & is_put[1:])):
            return replace(
                walk, mistake=Mistake(int(walk.recording.lines[turns[0]]), tr(OTHER_SEARCH["queue"]))
            )
    return None


def _straight_to_the_goal(exits: Exits, printout: Printout, required: Requirements) -> Verdict | None:
    """Moves that never go back may be no search, but the path that one has found."""

    def wordings() -> Iterator[Wording]:
        return takewhile(lambda each: each.names_visits and not each.has_takes, printout.wordings())

    extent = Extent(is_shown=True, most_steps=ENOUGH_TO_TELL)
    for walk, *_ in follow_each(exits, printout, wordings, extent, [ONLY_VISITS], ANYTHING):
        if (
            not walk.mistake
            and walk.recording.solved
            and len(walk.recording.path()) == len(walk.recording.lines)
        ):
            answer = AnswerMarker(exits, required).found_by(walk)
            return None if answer.mistake else answer
    return None


def _in_own_words(
    exits: Exits, printout: Printout, extent: Extent, required: Requirements, known: Verdict | None
) -> Verdict | None:
    """A right search in words that have to be guessed. A guess never makes a trace wrong."""
    allowed = _allowed(required)
    # Visits alone are too easily found in a wrong path, or in wrong steps.
    wordings = partial(printout.guessed_wordings, needs_takes=bool(known and known.mistake))
    for verdict, last_index, last_line, _ in follow_each(
        exits, printout, wordings, extent, allowed, required
    ):
        if not verdict.mistake:
            is_the_answer = known and not known.mistake and _share_a_line(known, verdict)
            is_remark = last_line == verdict.recording.lines[0] and not printout.words_after(0).claim
            if not (is_the_answer or is_remark or (known and last_index < FEWEST_GUESSED)):
                return verdict
    return None


def _allowed(required: Requirements) -> list[Discipline]:
    return [each for each in DISCIPLINES if required.search in (None, each.search)]


def _share_a_line(one: Verdict, other: Verdict) -> bool:
    return bool(np.isin(one.recording.lines, other.recording.lines).any())


def _judge_steps(attempts_at: Attempts, extent: Extent, required: Requirements) -> Verdict | None:
    allowed = _allowed(required)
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
