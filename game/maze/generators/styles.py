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


class Style(NamedTuple):
    label: str
    description: str
    carve: Callable[[Site], Work]
    effort: int  # Its time for a cell in plain Python, where a search takes 1. With 0, compiling is no help.
    perfect: bool = True  # There is just one way between any two cells, until loops are added.


GENERATORS = {
    "backtracker": Style("Backtracker", "Long winding corridors, dug with a stack", backtracker.carve, 1),
    "prim": Style("Prim", "Grows from the middle, with many short dead ends", prim.carve, 1),
    "kruskal": Style("Kruskal", "Scattered pieces that merge into one", kruskal.carve, 3),
    "wilson": Style("Wilson", "Random walks; every maze is equally likely", wilson.carve, 4),
    "eller": Style("Eller", "Woven one row at a time", eller.carve, 1),
    "hunt-and-kill": Style("Hunt and kill", "Long corridors and few dead ends", hunt_and_kill.carve, 1),
    "sidewinder": Style("Sidewinder", "Sideways runs, each with one way up", sidewinder.carve, 0),
    "binary-tree": Style("Binary tree", "Every room opens north or west", binary_tree.carve, 0),
    "division": Style("Division", "Long straight walls, with one gap in each", division.carve, 0),
    "dungeon": Style("Dungeon", "Open halls joined by tunnels", dungeon.carve, 0, perfect=False),
}
DEFAULT_ALGORITHM = "backtracker"
