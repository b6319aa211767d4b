"""Levels for tests: drawn, random, and an independent reading of the rules to check ours against."""

from itertools import permutations
from pathlib import Path

import numpy as np
from hypothesis import strategies as st

from game.maze.grid import FOUR_WAYS, Cell
from game.maze.level import Level

ROOT = Path(__file__).parent.parent
SHARED_MAZES = ROOT.parent / "shared" / "mazes"
ORDERS = list(permutations(FOUR_WAYS))


def drawn(picture, **header):
    rows = picture.split()
    start = next(Cell(r, row.index("S")) for r, row in enumerate(rows) if "S" in row)
    return Level(np.array([list(row.replace("S", ".").encode()) for row in rows], np.uint8), start, **header)


@st.composite
def levels(draw, mechanics=False):
    """Any shape from one cell up; open rooms, loops and sealed goals; the start may be on the goal."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    rows, cols = draw(st.integers(1, 9)), draw(st.integers(1, 12))
    walls = draw(st.sampled_from([0, 0.15, 0.3, 0.45]))
    tiles = np.where(rng.random((rows, cols)) < walls, ord("#"), ord(".")).astype(np.uint8)
    if mechanics:
        special = rng.random((rows, cols)) < draw(st.sampled_from([0.15, 0.4, 0.7]))
        tiles[special] = rng.choice(list(b"~~~~~~><^vabcABC$"), special.sum())
    start, goal = rng.integers(tiles.size, size=2)
    tiles.flat[start] = ord(".")
    tiles.flat[goal] = ord("G")
    if mechanics:
        free = [place for place in rng.permutation(tiles.size) if place not in (start, goal)]
        for portal in range(min(draw(st.integers(0, 2)), len(free) // 2)):
            tiles.flat[free[2 * portal : 2 * portal + 2]] = ord("0") + portal
    return Level(tiles, Cell(*divmod(int(start), cols)), order=draw(st.sampled_from(ORDERS)))


def fewest_moves(level):
    """The rules as the manual words them, sharing no code with the game. None if there is no path."""
    grid = {(r, c): chr(tile) for (r, c), tile in np.ndenumerate(level.tiles)}

    def after(cell, keys, down, right, against):
        while grid[cell] != against:
            ahead = (cell[0] + down, cell[1] + right)
            symbol = grid.get(ahead, "#")
            if symbol in ("#", against) or (symbol in "ABC" and symbol.lower() not in keys):
                break
            cell = ahead
            if symbol.isdigit():
                return next(twin for twin in grid if grid[twin] == symbol and twin != cell), keys
            if symbol != "~":
                return cell, keys | ({symbol} & set("abc"))
        return cell, keys

    ways = [(0, 1, "<"), (1, 0, "^"), (0, -1, ">"), (-1, 0, "v")]
    ring, seen, moves = {(tuple(level.start), frozenset())}, set(), 0
    while ring:
        if any(grid[cell] == "G" for cell, _ in ring):
            return moves
        seen |= ring
        ring, moves = {after(*state, *way) for state in ring for way in ways} - seen, moves + 1
    return None


def all_steps(search):
    """Whether each step put a state in, and the state."""
    return list(zip(*(column.tolist() for column in search.between(0, search.steps)), strict=True))
