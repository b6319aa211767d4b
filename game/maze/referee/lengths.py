"""Holding a stated length against the path. It may count the moves or the cells, with or without the ends."""

from dataclasses import replace

from game.maze.referee.conventions import Answer, Discipline, Habit, Keeps, Prints
from game.maze.referee.exits import Exits, has_equal_moves
from game.maze.referee.own_searches import own_path
from game.maze.referee.printout import Label, Length, Printout
from game.maze.referee.verdict import Mistake, Verdict
from game.maze.words import trn

NEAR_LINES = 3  # A length farther from the answer may be a running count, printed during the search.


def false_length(exits: Exits, verdict: Verdict, lengths: list[Length]) -> Mistake | None:
    """After the steps of a search."""
    for length in lengths:
        if length.label is Label.NONE and Habit.FINDS_ALL in verdict.convention.habits:
            continue  # It may be the depth after the last pop.
        if _is_false(exits, verdict, length, _must_match(verdict, length.label)):
            why = trn(
                "The trace gives the path's length as {length}, but its steps find a path of {n} move.",
                "The trace gives the path's length as {length}, but its steps find a path of {n} moves.",
                verdict.recording.moves,
                length=length.number,
            )
            return Mistake(length.line, why)
    return None


def with_stated_length(exits: Exits, printout: Printout, answer: Verdict) -> Verdict:
    """A right answer, made wrong if a false length stands beside it."""
    is_one_list = answer.paths == 1 and answer.convention.method != Answer.GRID
    for length in printout.words_after(0).lengths:
        lines = answer.recording.span
        is_beside = lines[0] - NEAR_LINES <= length.line <= lines[-1] + NEAR_LINES
        is_longer = length.number > answer.recording.moves  # A shorter one may be of another search's path.
        if length.label is Label.NONE or not is_beside:
            continue
        if not is_longer and printout.moves():  # It may count each straight run as one move.
            continue
        if _is_false(exits, answer, length, must_match=is_one_list and is_longer):
            why = trn(
                "The answer gives the path's length as {length}, but the path has {n} move.",
                "The answer gives the path's length as {length}, but the path has {n} moves.",
                answer.recording.moves,
                length=length.number,
            )
            return replace(answer, mistake=Mistake(length.line, why))
    return answer


def _must_match(search: Verdict, label: Label) -> bool:
    """Whether a length with that label can only be of the path that the steps found."""
    method, habits = search.convention.method, search.convention.habits
    assert isinstance(method, Discipline)
    # A cell that is put in twice has two parents, and the solver may have kept either.
    has_one_parent = method.prints is Prints.BOTH and not method.tests_late and Habit.MARKS_LATE not in habits
    if Habit.FINDS_ALL in habits:
        return label is Label.SHORTEST
    return (
        label is not Label.NONE
        if method.keeps is Keeps.QUEUE
        else label is Label.PATH and (method.keeps is Keeps.PATH or has_one_parent)
    )


def _is_false(exits: Exits, verdict: Verdict, length: Length, must_match: bool) -> bool:
    """A length that need not match this path is false only if no path is that short."""
    moves = verdict.recording.moves
    if moves < 0 or abs(length.number - moves) <= 1:
        return False
    if not has_equal_moves(exits.level):
        return False
    return must_match or (length.number < moves and length.number + 2 < len(own_path(exits, "queue", None)))
