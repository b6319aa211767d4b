"""What keeps a grid of tiles from being a level. Files and the editor's drafts are held to the same list."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.maze.grid import Cell
from game.maze.level import MAX_HAZARDS, MAX_SIDE_WITH_KEYS_OR_HAZARDS
from game.maze.tiles import GOAL, HAZARDS, KEYS, PORTALS, START


class Flaw(NamedTuple):
    in_editor: str
    cells: Sequence[Cell] = ()
    in_file: str = ""  # The same, for somebody who is typing the level.


def find_flaws(
    find: Callable[[int], list[Cell]], count: Callable[[int], int], longest_side: int
) -> Iterator[Flaw]:
    """`find` gives the first few cells that hold a tile."""
    starts = find(START)
    if not starts:
        yield Flaw(
            "There is no start. Pick Start and place it.", (), "there is no start; put an S on a floor cell"
        )
    if len(starts) > 1:
        in_file = f"a second start (the first is at {starts[0]}); keep only one S"
        yield Flaw("There is more than one start. Keep one.", starts, in_file)
    if not find(GOAL):
        yield Flaw(
            "There is no goal. Pick Goal and place one.", (), "there is no goal; put a G on a floor cell"
        )
    for digit, cells in ((chr(portal), find(portal)) for portal in PORTALS):
        if len(cells) == 1:
            in_file = f"portal {digit} has no twin; add a second {digit} or remove this one"
            yield Flaw(f"Portal {digit} has no twin. Place another, or erase it.", cells, in_file)
        elif len(cells) > 2:
            in_file = f"portal {digit} appears {len(cells)} times; portals come in pairs, so keep two"
            yield Flaw(f"There are too many of portal {digit}. Keep two.", cells, in_file)
    is_large = longest_side > MAX_SIDE_WITH_KEYS_OR_HAZARDS
    if is_large and (cells := [cell for tile in KEYS + HAZARDS for cell in find(tile)]):
        limit = f"{MAX_SIDE_WITH_KEYS_OR_HAZARDS:,}"
        in_file = (
            f"with keys, patrols or chasers the limit is {limit} cells a side, and this level has "
            f"{longest_side:,}; take them out or make it smaller"
        )
        yield Flaw(f"With keys, patrols or chasers the limit is {limit} cells a side.", cells, in_file)
    elif (hazards := sum(count(tile) for tile in HAZARDS if find(tile))) > MAX_HAZARDS:
        in_file = (
            f"the limit is {MAX_HAZARDS} patrols and chasers, and this level has {hazards:,}; take some out"
        )
        cells = [cell for tile in HAZARDS for cell in find(tile)]
        yield Flaw(f"The limit is {MAX_HAZARDS} patrols and chasers. Erase some.", cells, in_file)
