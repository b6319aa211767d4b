"""Holding the lists of cells or moves that follow a search against the path that its steps found."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from game.maze.grid import FOUR_WAYS, Direction
from game.maze.level import Level
from game.maze.referee.conclusions import FEWEST_CELLS
from game.maze.referee.conventions import Discipline, Habit, Keeps
from game.maze.referee.drawings import MOST_NUMBERS_OF_A_CELL
from game.maze.referee.exits import Exits, has_equal_moves
from game.maze.referee.numbering import NUMBERINGS, USUAL
from game.maze.referee.paths import FEWEST_MOVES, CheckedPath, PathChecker, cells_along
from game.maze.referee.printout import CellList, CellLists, Label, Moves, Printout
from game.maze.referee.shortest_claims import called_shortest
from game.maze.referee.verdict import Mistake, Verdict
from game.maze.tiles import Mask
from game.maze.words import tr

_TRANSPOSED = {way: other for way, other in product(Direction, repeat=2) if way.offset == other.offset[::-1]}


def false_path(exits: Exits, verdict: Verdict, printout: Printout, lists: CellLists) -> Mistake | None:
    """One list that is the path is enough, since another may be of something else."""
    if not (lists := _without_remarks(printout, lists)):
        return None
    if Habit.FINDS_ALL in verdict.convention.habits:
        lists = called_shortest(printout, lists) or lists
    checker, own = PathChecker(exits), verdict.convention.numbering
    worst: tuple[int, Mistake] | None = None
    for listed, may_be_table in zip(lists, _may_be_tables(exits.level, lists), strict=True):
        for cells, numbering in product(listed.readings(), dict.fromkeys((own, *NUMBERINGS))):
            checked = checker.check(cells, numbering, may_omit_ends=True)
            if not (mistake := checked.mistake or _other_path(verdict, cells, checked)):
                return None
            if checker.right_ends(cells, numbering) == 2:
                is_meant = len(cells.lines) >= FEWEST_CELLS
            else:
                is_meant = cells.label is not Label.NONE and verdict.recording.solved and numbering == own
            if is_meant and not may_be_table and (not worst or checked.progress > worst[0]):
                worst = checked.progress, mistake
    return worst[1] if worst and not printout.leaves_out_cells(worst[1].line) else None


def _without_remarks(printout: Printout, lists: CellLists) -> CellLists:
    """One or two cells are only a remark, unless they are given as the whole path."""
    is_named = lists.labels != Label.NONE
    named_lines = lists.first_lines[is_named]
    is_whole = len(named_lines) == 1 and printout.gives_whole_path(int(named_lines[0]))
    return lists.only((lists.lengths >= FEWEST_CELLS) | is_named & is_whole)


def _may_be_tables(level: Level, lists: CellLists) -> Mask:
    """The rows of a narrow grid of numbers look like cells. So does each cell printed beside its parent."""
    rows = lists.last_lines - lists.first_lines + 1
    is_narrow = level.cols <= MOST_NUMBERS_OF_A_CELL or lists.numbers.shape[1] > 2
    is_grid = is_narrow & (lists.lengths <= rows) & (rows <= level.rows + 2)  # With an added border.
    found: Mask = (rows > 1) & (is_grid | (lists.lengths == 2 * rows))
    return found


def _other_path(verdict: Verdict, cells: CellList, checked: CheckedPath) -> Mistake | None:
    method, found, line = verdict.convention.method, verdict.recording.path(), int(cells.lines[0])
    assert isinstance(method, Discipline)
    is_called_shortest = cells.label is Label.SHORTEST
    finds_all = Habit.FINDS_ALL in verdict.convention.habits
    is_longer = len(checked.states) > len(found)
    if is_called_shortest and finds_all and is_longer and verdict.recording.board.level.ways == FOUR_WAYS:
        return Mistake(
            line, tr("The path on this line is called the shortest, but the steps found a shorter one.")
        )
    if is_called_shortest or finds_all:
        return None
    if method.keeps is Keeps.QUEUE and is_longer:
        return Mistake(line, tr("This path is longer than the one that the queue found."))
    # Where the last cells were never printed, the referee has had to guess them.
    unprinted = 2 if method.has_hand else Habit.STOPS_BESIDE in verdict.convention.habits
    known = found[: len(found) - unprinted]
    if method.keeps is Keeps.PATH and not np.array_equal(checked.states[: len(known)], known):
        return Mistake(line, tr("This path is not the one that was on the stack when the goal was reached."))
    return None


def false_moves(exits: Exits, verdict: Verdict, lists: list[Moves]) -> Mistake | None:
    """A list is taken for the path only if it has just as many moves."""
    count = verdict.recording.moves
    meant = [moves for moves in lists if len(moves) == count]
    if not meant or count < FEWEST_MOVES or not has_equal_moves(exits.level):
        return None
    checker = PathChecker(exits)
    readings = (each for moves in meant for each in _readings_of(moves))
    if not all(checker.check(cells_along(exits, each), USUAL).mistake for each in readings):
        return None
    return Mistake(meant[0][0][0], tr("These moves do not lead from the start to a goal."))


def _readings_of(moves: Moves) -> Iterator[Moves]:
    """They may be listed from either end, say where each came from, or call a step along a row "down"."""
    for step, is_opposite, is_transposed in product((1, -1), (False, True), (False, True)):
        ways = ((line, way.opposite if is_opposite else way) for line, way in moves[::step])
        yield [(line, _TRANSPOSED[way] if is_transposed else way) for line, way in ways]
