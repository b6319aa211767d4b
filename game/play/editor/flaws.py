"""What is wrong with a draft, and where."""

import numpy as np

from game.maze.flaws import Flaw, find_flaws
from game.maze.grid import Cell
from game.maze.tiles import DOORS, GEM, GOAL, KEYS, PEG, Mask
from game.maze.words import tr
from game.play.editor.draft import MOST_FOUND, Draft


def faults(draft: Draft) -> list[Flaw]:
    """Whatever keeps it from being a level at all."""
    return list(find_flaws(draft.find, draft.count, max(draft.rows, draft.cols), vars(draft.details)))


def warnings(draft: Draft, unreached: Mask, fewest: int | None) -> list[Flaw]:
    """What is probably not meant, in a level that can still be played."""
    found = []
    for key, door in zip(KEYS, DOORS, strict=True):
        if (cells := draft.find(door)) and not draft.find(key):
            found.append(Flaw(tr("Door {letter} has no key. Place key {letter}.", letter=chr(door)), cells))
    for tile in (
        *KEYS,
        GOAL,
        PEG,
        *([] if draft.details.lasso else [GEM]),
    ):  # A loop takes gems through walls.
        lost = np.flatnonzero(unreached & (draft.tiles == tile))[:MOST_FOUND] if draft.find(tile) else ()
        if cells := [Cell(*divmod(int(index), draft.cols)) for index in lost]:
            found.append(Flaw(_out_of_reach(tile, fewest is not None), cells))
    par = draft.details.par
    if par is not None and fewest is not None and par < fewest:
        found.append(Flaw(tr("Nobody can make par {par:,}. Change it in Details.", par=par)))
    return found


def _out_of_reach(tile: int, is_solved: bool) -> str:
    if tile == GOAL:
        return tr("One goal is out of reach.") if is_solved else tr("The goal is out of reach.")
    if tile in KEYS:
        return tr("Key {letter} is out of reach.", letter=chr(tile).upper())
    return tr("A gem is out of reach.") if tile == GEM else tr("A peg is out of reach.")
