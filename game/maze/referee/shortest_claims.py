"""The path that a solver calls the shortest, among others that it prints."""

from dataclasses import replace

import numpy as np

from game.maze.referee.exits import Exits, has_equal_moves
from game.maze.referee.many_paths import may_be_whole
from game.maze.referee.paths import PathChecker
from game.maze.referee.printout import CellLists, Label, Printout
from game.maze.referee.verdict import Mistake, Verdict
from game.maze.words import tr


def called_shortest(printout: Printout, lists: CellLists) -> CellLists | None:
    """The last list that is plainly called so. A label is not enough: it may be "not the shortest"."""
    labelled = np.flatnonzero(lists.labels == Label.SHORTEST)
    for index in (len(lists) - 1, *labelled[-1:]) if lists else ():
        if printout.calls_shortest(int(lists.lines[lists.starts[index]])):
            chosen = lists.only(np.arange(len(lists)) == index)
            return replace(chosen, labels=np.full(1, Label.SHORTEST, np.int8))
    return None


def false_shortest(exits: Exits, printout: Printout, answer: Verdict) -> Mistake | None:
    """In a right answer of several paths."""
    if answer.paths < 2 or not has_equal_moves(exits.level):
        return None
    lists = printout.words_after(0).lists
    if not (called := called_shortest(printout, lists)):
        return None
    checker, numbering = PathChecker(exits), answer.convention.numbering
    claimed = checker.check(called[0], numbering)
    if claimed.mistake or claimed.paths > 1:
        return None
    shorter = lists.only((lists.lengths > 1) & (lists.lengths < len(claimed.states)))
    if all(checker.check(cells, numbering).mistake for cells in shorter.only(may_be_whole(exits, shorter))):
        return None
    why = tr("The path on this line is called the shortest, but a shorter one is listed too.")
    return Mistake(int(called.first_lines[0]), why)
