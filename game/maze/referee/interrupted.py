"""Finding a right path that words have cut into pieces, such as "(0,0) <- start" or "and finally (8,8)"."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, product

import numpy as np

from game.maze.referee.exits import Exits
from game.maze.referee.numbering import NO_CELL, NUMBERINGS, Code, Codes
from game.maze.referee.paths import CheckedPath, PathChecker
from game.maze.referee.printout import CellList
from game.maze.tiles import GOAL

FEWEST_CELLS = 4  # Fewer may be in any numbers by chance.
MOST_STRETCHES = 20


def interrupted_path(exits: Exits, readings: Iterable[CellList], blamed: int | None) -> CheckedPath | None:
    """It must explain the line that was blamed, or a list of the visits could excuse a wrong path."""
    checker = PathChecker(exits)
    ends = [NO_CELL, exits.start, *map(exits.codes.of, exits.level.find(GOAL))]
    for cells, numbering in product(readings, NUMBERINGS):
        codes = exits.codes.column(numbering, cells.firsts, cells.seconds)
        for stretch, has_named_end in islice(_between_ends(cells, codes, ends), MOST_STRETCHES):
            if blamed is None or stretch.lines[0] <= blamed <= stretch.lines[-1]:
                checked = checker.check(stretch, numbering, may_omit_ends=has_named_end)
                if not checked.mistake:
                    return checked
    return None


def _between_ends(cells: CellList, codes: Codes, ends: list[Code]) -> Iterator[tuple[CellList, bool]]:
    """Each stretch from one end to the next that goes no farther, and whether an end is only named."""

    def goes_on(at: int, beside: int) -> bool:
        if not 0 <= beside < len(codes):
            return False
        return sum(abs(int(each[at]) - int(each[beside])) for each in (cells.firsts, cells.seconds)) == 1

    for first, last in pairwise(np.flatnonzero(np.isin(codes, ends)).tolist()):
        if last - first + 1 >= FEWEST_CELLS and not (goes_on(first, first - 1) or goes_on(last, last + 1)):
            # After a heading such as "from (0,0) to (8,8):", the list may leave out the start.
            is_heading = first > 0 and codes[first] == codes[last] and codes[first - 1] in ends
            before, after = int(is_heading or codes[first] == NO_CELL), int(codes[last] == NO_CELL)
            yield cells.part(slice(first + before, last + 1 - after)), bool(before or after)
