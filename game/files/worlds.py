"""The campaign's worlds, and the roads between them."""

from typing import NamedTuple

from game.maze.words import tr_later


class Chapter(NamedTuple):
    name: str
    after: int = 0  # The world that opens it.
    medals: int = 0  # Or else the medals that do.


CHAPTERS = {
    1: Chapter(tr_later("Corridors")),
    2: Chapter(tr_later("Keys and Doors"), after=1),
    3: Chapter(tr_later("Ice and Arrows"), after=2),
    4: Chapter(tr_later("Portals"), after=3),
    5: Chapter(tr_later("Patrols and Chasers"), after=4),
    6: Chapter(tr_later("The Dark"), after=5),
    7: Chapter(tr_later("Pegs"), after=1),
    8: Chapter(tr_later("Thread on Ice"), after=7),
    9: Chapter(tr_later("Stacked Keys"), after=8),
    10: Chapter(tr_later("The Short Spool"), after=9),
    11: Chapter(tr_later("The Labyrinth"), medals=60),
}
LAST_WORLD = 11
PLAYING_ORDER = (1, 7, 2, 8, 3, 9, 4, 10, 5, 6, 11)  # Play takes the two roads by turns, the thread's first.
