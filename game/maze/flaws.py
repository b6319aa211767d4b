"""What keeps a grid of tiles from being a level. Files and the editor's drafts are held to the same list."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.maze.grid import EIGHT_WAYS, Cell
from game.maze.level import MAX_HAZARDS, MAX_PUZZLE_SIDE, MAX_SIDE_WITH_KEYS_OR_HAZARDS
from game.maze.tiles import FLOOR, GEM, GOAL, HAZARDS, KEYS, PEG, PORTALS, START, TILES, WALL
from game.maze.words import tr

Find = Callable[[int], list[Cell]]


class Flaw(NamedTuple):
    in_editor: str
    cells: Sequence[Cell] = ()
    in_file: str = ""  # The same, for somebody who is typing the level.


def find_flaws(
    find: Find, count: Callable[[int], int], longest_side: int, header: Mapping[str, Any]
) -> Iterator[Flaw]:
    """`find` gives the first few cells that hold a tile. `header` has a Level's keywords."""
    starts = find(START)
    if not starts:
        yield Flaw(
            tr("There is no start. Pick Start and place it."),
            (),
            tr("there is no start; put an S on a floor cell"),
        )
    if len(starts) > 1:
        in_file = tr("a second start (the first is at {cell}); keep only one S", cell=starts[0])
        yield Flaw(tr("There is more than one start. Keep one."), starts, in_file)
    if not find(GOAL):
        yield Flaw(
            tr("There is no goal. Pick Goal and place one."),
            (),
            tr("there is no goal; put a G on a floor cell"),
        )
    for digit, cells in ((chr(portal), find(portal)) for portal in PORTALS):
        if len(cells) == 1:
            in_file = tr("portal {digit} has no twin; add a second {digit} or remove this one", digit=digit)
            yield Flaw(
                tr("Portal {digit} has no twin. Place another, or erase it.", digit=digit), cells, in_file
            )
        elif len(cells) > 2:
            in_file = tr(
                "portal {digit} appears {times} times; portals come in pairs, so keep two",
                digit=digit,
                times=len(cells),
            )
            yield Flaw(tr("There are too many of portal {digit}. Keep two.", digit=digit), cells, in_file)
    most = MAX_SIDE_WITH_KEYS_OR_HAZARDS
    if longest_side > most and (cells := [cell for tile in KEYS + HAZARDS for cell in find(tile)]):
        in_file = tr(
            "with keys, patrols or chasers the limit is {most:,} cells a side, and this level has "
            "{side:,}; take them out or make it smaller",
            most=most,
            side=longest_side,
        )
        yield Flaw(
            tr("With keys, patrols or chasers the limit is {most:,} cells a side.", most=most), cells, in_file
        )
    elif (hazards := sum(count(tile) for tile in HAZARDS if find(tile))) > MAX_HAZARDS:
        in_file = tr(
            "the limit is {most} patrols and chasers, and this level has {count:,}; take some out",
            most=MAX_HAZARDS,
            count=hazards,
        )
        cells = [cell for tile in HAZARDS for cell in find(tile)]
        yield Flaw(
            tr("The limit is {most} patrols and chasers. Erase some.", most=MAX_HAZARDS), cells, in_file
        )
    yield from rule_flaws(find, longest_side, header)


def rule_flaws(find: Find, longest_side: int, header: Mapping[str, Any]) -> Iterator[Flaw]:
    """What the header's rules cannot be mixed with."""
    thread, keys, lasso = map(header.get, ("thread", "keys", "lasso"))
    if not thread and (cells := find(PEG)):
        in_file = tr("o is a peg, which needs a solid thread; add the line thread: solid above the grid")
        yield Flaw(tr("A peg needs a solid thread. Choose one in Rules."), cells, in_file)
    if (thread or keys) and longest_side > MAX_PUZZLE_SIDE:
        in_file = tr(
            "with thread or keys in the header the limit is {most} cells a side, "
            "and this level has {side:,}; make it smaller",
            most=MAX_PUZZLE_SIDE,
            side=longest_side,
        )
        in_editor = tr(
            "With a solid thread or stacked keys the limit is {most} cells a side.", most=MAX_PUZZLE_SIDE
        )
        yield Flaw(in_editor, (), in_file)
    if thread and (cells := [cell for tile in HAZARDS for cell in find(tile)]):
        in_file = tr(
            "a solid thread leaves no room to dodge; take out the patrols and chasers, or the thread line"
        )
        yield Flaw(
            tr("A solid thread leaves no room to dodge. Erase the patrols and chasers."), cells, in_file
        )
    if lasso and (thread or keys):
        in_file = tr("a lasso does not mix with thread or keys; keep only one kind of line")
        yield Flaw(
            tr("A lasso does not mix with a solid thread or stacked keys. Change it in Rules."), (), in_file
        )
    if len(header.get("order", ())) == len(EIGHT_WAYS):
        cells = [cell for tile in TILES if tile not in (WALL, FLOOR, GOAL, GEM) for cell in find(tile)]
        if cells or thread or keys or lasso:
            in_file = tr(
                "eight moves are for walls, floor and gems only, with no thread, keys or lasso; "
                "take out the rest"
            )
            yield Flaw(
                tr("Eight moves are for walls, floor and gems only, with no other rule."), cells, in_file
            )
