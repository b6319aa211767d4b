"""The generators by name."""

from collections.abc import Callable
from typing import NamedTuple

from game.maze.generators import (
    backtracker,
    binary_tree,
    division,
    dungeon,
    eller,
    hunt_and_kill,
    kruskal,
    prim,
    sidewinder,
    wilson,
)
from game.maze.generators.site import Site, Work
from game.maze.words import tr_later


class Style(NamedTuple):
    label: str
    description: str
    carve: Callable[[Site], Work]
    effort: int  # Its time for a cell in plain Python, where a search takes 1. With 0, compiling is no help.
    perfect: bool = True  # There is just one way between any two cells, until loops are added.


GENERATORS = {
    "backtracker": Style(
        tr_later("Backtracker"), tr_later("Long winding corridors, dug with a stack"), backtracker.carve, 1
    ),
    "prim": Style(
        tr_later("Prim"), tr_later("Grows from the middle, with many short dead ends"), prim.carve, 1
    ),
    "kruskal": Style(tr_later("Kruskal"), tr_later("Scattered pieces that merge into one"), kruskal.carve, 3),
    "wilson": Style(
        tr_later("Wilson"), tr_later("Random walks; every maze is equally likely"), wilson.carve, 4
    ),
    "eller": Style(tr_later("Eller"), tr_later("Woven one row at a time"), eller.carve, 1),
    "hunt-and-kill": Style(
        tr_later("Hunt and kill"), tr_later("Long corridors and few dead ends"), hunt_and_kill.carve, 1
    ),
    "sidewinder": Style(
        tr_later("Sidewinder"), tr_later("Sideways runs, each with one way up"), sidewinder.carve, 0
    ),
    "binary-tree": Style(
        tr_later("Binary tree"), tr_later("Every room opens north or west"), binary_tree.carve, 0
    ),
    "division": Style(
        tr_later("Division"), tr_later("Long straight walls, with one gap in each"), division.carve, 0
    ),
    "dungeon": Style(
        tr_later("Dungeon"), tr_later("Open halls joined by tunnels"), dungeon.carve, 0, perfect=False
    ),
}
DEFAULT_ALGORITHM = "backtracker"
