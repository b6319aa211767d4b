"""What is wrong with a draft, and where."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.maze.grid import Cell
from game.maze.level import MAX_SIDE_WITH_KEYS_OR_HAZARDS
from game.maze.tiles import DOORS, GEM, GOAL, HAZARDS, KEYS, PORTALS, Mask
from game.play.editor.draft import MOST_FOUND, START, Draft


class Flaw(NamedTuple):
    message: str
    cells: Sequence[Cell] = ()


def faults(draft: Draft) -> list[Flaw]:
    """Whatever keeps it from being a level at all."""
    found = []
    starts = draft.find(START)
    if not starts:
        found.append(Flaw("There is no start. Pick Start and place it."))
    if len(starts) > 1:
        found.append(Flaw("There is more than one start. Keep one.", starts))
    if not draft.find(GOAL):
        found.append(Flaw("There is no goal. Pick Goal and place one."))
    for portal in PORTALS:
        cells = draft.find(portal)
        if len(cells) == 1:
            found.append(Flaw(f"Portal {chr(portal)} has no twin. Place another, or erase it.", cells))
        elif len(cells) > 2:
            found.append(Flaw(f"There are too many of portal {chr(portal)}. Keep two.", cells))
    is_large = max(draft.rows, draft.cols) > MAX_SIDE_WITH_KEYS_OR_HAZARDS
    if is_large and (cells := [cell for tile in KEYS + HAZARDS for cell in draft.find(tile)]):
        limit = f"{MAX_SIDE_WITH_KEYS_OR_HAZARDS:,} cells a side"
        found.append(Flaw(f"With keys, patrols or chasers the limit is {limit}.", cells))
    return found


def slips(draft: Draft, unreached: Mask, fewest: int | None) -> list[Flaw]:
    """What is probably not meant, in a level that can still be played."""
    found = []
    for key, door in zip(KEYS, DOORS, strict=True):
        if (cells := draft.find(door)) and not draft.find(key):
            found.append(Flaw(f"Door {chr(door)} has no key. Place key {chr(door)}.", cells))
    for tile in (*KEYS, GOAL, GEM):
        lost = np.flatnonzero(unreached & (draft.tiles == tile))[:MOST_FOUND] if draft.find(tile) else ()
        if cells := [Cell(*divmod(int(index), draft.cols)) for index in lost]:
            found.append(Flaw(f"{_thing(tile, fewest is not None)} is out of reach.", cells))
    par = draft.details.par
    if par is not None and fewest is not None and par < fewest:
        found.append(Flaw(f"Nobody can make par {par:,}. Change it in Details."))
    return found


def _thing(tile: int, is_solved: bool) -> str:
    if tile == GOAL:
        return "One goal" if is_solved else "The goal"
    return "A gem" if tile == GEM else f"Key {chr(tile).upper()}"
