"""A closed loop of thread, and the ground that it holds."""

from collections import defaultdict
from collections.abc import Sequence

from game.maze.grid import Cell


def held_by(loop: Sequence[Cell]) -> set[Cell]:
    """The cells on the loop or inside it.

    Each of its cells is beside the next, and the last beside the first.
    """
    crossings = defaultdict(list)
    for one, other in zip(loop, [*loop[1:], loop[0]], strict=True):
        if one.col == other.col:
            crossings[min(one.row, other.row)].append(one.col)
    held = set(loop)
    for row, cols in crossings.items():
        cols.sort()
        for left, right in zip(cols[::2], cols[1::2], strict=True):
            held.update(Cell(row, col) for col in range(left, right))
    return held
