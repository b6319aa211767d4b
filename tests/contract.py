"""The puzzles' rules as the manual words them, sharing no code with the game."""

import numpy as np
from hypothesis import strategies as st

from game.maze.grid import Cell
from game.maze.level import Level
from tests.mazes import ORDERS

WAYS = {"E": (0, 1, "<"), "S": (1, 0, "^"), "W": (0, -1, ">"), "N": (-1, 0, "v")}


@st.composite
def puzzles(draw):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    rows, cols = draw(st.integers(1, 4)), draw(st.integers(3, 5))
    thread, keys = draw(
        st.sampled_from(
            [("solid", None), (rows + cols, None), (None, "stack"), ("solid", "stack"), (11, "stack")]
        )
    )
    things = draw(st.sampled_from([b"#oo", b"~~~~#o", b"aabAB", b"~~><^vabAB#o$"])).replace(
        b"o", b"o" if thread else b"."
    )
    tiles = np.where(
        rng.random((rows, cols)) < 0.45, rng.choice(list(things), (rows, cols)), ord(".")
    ).astype(np.uint8)
    start, goal, *free = rng.permutation(tiles.size).tolist()
    tiles.flat[start], tiles.flat[goal] = ord("."), ord("G")
    if len(free) > 1 and draw(st.booleans()):
        tiles.flat[free[:2]] = ord("1")
    return Level(
        tiles, Cell(*divmod(start, cols)), order=draw(st.sampled_from(ORDERS)), thread=thread, keys=keys
    )


class Rules:
    """A situation is a cell, the keys held, the cells under the thread, and the used keys and doors."""

    def __init__(self, level):
        self.level, self.grid = level, {cell: chr(tile) for cell, tile in np.ndenumerate(level.tiles)}
        self.start = (
            tuple(level.start),
            (),
            frozenset([tuple(level.start)] if level.thread else ()),
            frozenset(),
        )

    def is_won(self, situation):
        return self.grid[situation[0]] == "G"

    def after(self, situation, way):
        (cell, keys, thread, used), (down, right, against) = situation, WAYS[way]
        while self.grid[cell] != against:
            ahead = cell[0] + down, cell[1] + right
            symbol = "." if ahead in used else self.grid.get(ahead, "#")
            covered = (
                {each for each in self.grid if self.grid[each] == symbol} if symbol.isdigit() else {ahead}
            )
            if symbol in ("#", against) or self._is_wall(symbol, covered, keys, thread):
                break
            end = next(iter(covered - {ahead}), ahead)
            cell, thread = end, thread | covered if self.level.thread else thread
            if symbol in "abcABC" and self.level.keys:
                keys, used = (*keys, symbol) if symbol.islower() else keys[:-1], used | {ahead}
            elif symbol in "abc":
                keys = tuple(sorted({*keys, symbol}))
            if symbol != "~":
                break
        return None if cell == situation[0] else (cell, keys, thread, used)

    def _is_wall(self, symbol, covered, keys, thread):
        pegs = {cell for cell in self.grid if self.grid[cell] == "o"}
        return (
            bool(covered & thread)
            or (isinstance(self.level.thread, int) and len(thread | covered) - 1 > self.level.thread)
            or (symbol == "G" and not pegs <= thread)
            or (symbol in "ABC" and symbol.lower() not in (keys[-1:] if self.level.keys else keys))
        )

    def first_path(self):
        """Depth first, in the level's order, with no pruning."""
        marked = {self.start}

        def onward(situation):
            if self.is_won(situation):
                return [situation[0]]
            for end in (self.after(situation, way.name) for way in self.level.order):
                if end and end not in marked:
                    marked.add(end)
                    if rest := onward(end):
                        return [situation[0], *rest]
            return []

        return onward(self.start)

    def fewest_moves(self):
        ring, seen, moves = {self.start}, set(), 0
        while ring and not any(map(self.is_won, ring)):
            seen |= ring
            ring, moves = {self.after(each, way) for each in ring for way in WAYS} - seen - {None}, moves + 1
        return moves if ring else None
