"""Holding what a solver says at the end against the steps that it took."""

from dataclasses import replace
from itertools import chain

import numpy as np

from game.maze.grid import FOUR_WAYS
from game.maze.level import Level
from game.maze.referee.attempts import Attempt
from game.maze.referee.conclusions import FEWEST_CELLS
from game.maze.referee.conventions import Discipline, Habit, Keeps
from game.maze.referee.drawings import MOST_NUMBERS_OF_A_CELL, are_grids
from game.maze.referee.exits import Exits, has_only_steps
from game.maze.referee.numbering import NUMBERINGS
from game.maze.referee.paths import CheckedPath, PathChecker
from game.maze.referee.printout import CellList, CellLists, Label, LastWords, Length, Printout
from game.maze.referee.verdict import Mistake, Verdict
from game.maze.words import tr, trn


def with_last_words(exits: Exits, printout: Printout, attempt: Attempt) -> Attempt:
    verdict = attempt.verdict
    if verdict.mistake:
        return attempt
    # A recursion may print its path at the goal, before it unwinds.
    words = printout.words_after(attempt.goal_line or attempt.last_line)
    mistake = (
        _false_claim(verdict, words, attempt.last_line)
        or _false_path(exits, verdict, _lists_of_cells(exits.level, printout, words.lists))
        or _false_length(exits.level, verdict, words.length)
    )
    return Attempt(replace(verdict, mistake=mistake), attempt.progress + 0.5) if mistake else attempt


def _false_claim(verdict: Verdict, words: LastWords, last_step: int) -> Mistake | None:
    claim, is_solved = words.claim, verdict.recording.solved
    if not claim or claim.line <= last_step or claim.has_path == is_solved:
        return None
    if claim.has_path:
        return Mistake(
            claim.line, tr("The trace says that it found a path, but its steps never reach a goal.")
        )
    habits, goal = verdict.convention.habits, verdict.recording.board.cell(int(verdict.recording.path()[-1]))
    slots = {"goal": verdict.convention.numbering.printed(goal)}
    if Habit.STOPS_BESIDE in habits:
        why = tr(
            "The trace says that there is no path, but it stopped one move from the goal, {goal}.", **slots
        )
    else:
        why = tr("The trace says that there is no path, but its steps reach the goal, {goal}.", **slots)
    return Mistake(claim.line, why, goal)


def _false_length(level: Level, verdict: Verdict, length: Length | None) -> Mistake | None:
    """A length may count the moves or the cells, with or without the two ends."""
    method, moves = verdict.convention.method, len(verdict.recording.path()) - 1
    assert isinstance(method, Discipline)
    if not length or moves < 0 or abs(length.number - moves) <= 1:
        return None
    # Otherwise the steps do not settle the path, or there are other ways to measure it.
    is_settled = method.keeps is Keeps.QUEUE or (method.keeps is Keeps.PATH and not length.is_shortest)
    is_plain = has_only_steps(level) and level.ways == FOUR_WAYS
    if not (is_settled and is_plain) or Habit.FINDS_ALL in verdict.convention.habits:
        return None
    why = trn(
        "The trace gives the path's length as {length}, but its steps find a path of {n} move.",
        "The trace gives the path's length as {length}, but its steps find a path of {n} moves.",
        moves,
        length=length.number,
    )
    return Mistake(length.line, why)


def _lists_of_cells(level: Level, printout: Printout, lists: CellLists) -> CellLists:
    lists = lists.only(lists.lengths >= FEWEST_CELLS)
    drawing = lists and min(level.tiles.shape) <= MOST_NUMBERS_OF_A_CELL and printout.drawing(level)
    return lists.only(~are_grids(lists, drawing, level)) if drawing else lists


def _false_path(exits: Exits, verdict: Verdict, lists: CellLists) -> Mistake | None:
    """One list that is the path is enough, since another may be of something else."""
    if not lists:
        return None
    checker, own = PathChecker(exits), verdict.convention.numbering
    worst: tuple[int, Mistake] | None = None
    for cells in chain.from_iterable(each.readings() for each in lists):
        for numbering in dict.fromkeys((own, *NUMBERINGS)):
            is_named = cells.label is not Label.NONE and verdict.recording.solved and numbering == own
            checked = checker.check(cells, numbering, may_omit_ends=True)
            mistake = checked.mistake or _other_path(verdict, cells, checked)
            if not mistake:
                return None
            if (is_named or checker.right_ends(cells, numbering) == 2) and (
                not worst or checked.progress > worst[0]
            ):
                worst = checked.progress, mistake
    return worst[1] if worst else None


def _other_path(verdict: Verdict, cells: CellList, checked: CheckedPath) -> Mistake | None:
    method, found, line = verdict.convention.method, verdict.recording.path(), int(cells.lines[0])
    assert isinstance(method, Discipline)
    if cells.label is Label.SHORTEST or Habit.FINDS_ALL in verdict.convention.habits:
        return None
    if method.keeps is Keeps.QUEUE and len(checked.states) > len(found):
        return Mistake(line, tr("This path is longer than the one that the queue found."))
    # Where the last cells were never printed, the referee has had to guess them.
    unprinted = 2 if method.has_hand else Habit.STOPS_BESIDE in verdict.convention.habits
    known = found[: len(found) - unprinted]
    if method.keeps is Keeps.PATH and not np.array_equal(checked.states[: len(known)], known):
        return Mistake(line, tr("This path is not the one that was on the stack when the goal was reached."))
    return None
