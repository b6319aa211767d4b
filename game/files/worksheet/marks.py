"""The worksheet's marks, told apart by shape alone. Each fills a square of side 1 around the origin."""

from html import escape
from typing import NamedTuple

from game.maze.level import Level
from game.maze.tiles import (
    ARROWS,
    CHASER,
    COLUMN_PATROL,
    DOORS,
    GEM,
    GOAL,
    ICE,
    KEYS,
    PEG,
    PORTALS,
    ROW_PATROL,
    START,
    TILES,
)
from game.maze.words import tr, tr_later


class Mark(NamedTuple):
    meaning: str
    drawing: str


def _shape(outline: str, fill: str = "white", width: float = 0.06, turn: int = 0) -> str:
    return (
        f'<path d="{outline}" fill="{fill}" stroke="black" stroke-width="{width}" '
        f'stroke-linecap="round" stroke-linejoin="round" transform="rotate({turn})"/>'
    )


def _circle(radius: float, x: float = 0, y: float = 0) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{half} {2 * radius} 0{half} {-2 * radius} 0z"


def _letter(tile: int, fill: str = "black", size: float = 0.6, x: float = 0) -> str:
    """Scaled down from a big size, because viewers round the measures of a tiny font."""
    return (
        f'<text transform="translate({x} 0) scale({size / 100:g})" y="35" font-size="100" '
        f'font-weight="bold" text-anchor="middle" fill="{fill}">{escape(chr(tile).upper())}</text>'
    )


_STAR = "M0-.48.13-.15.48-.13.21.1.3.44 0 .25-.3.44-.21.1-.48-.13-.13-.15z"
_GEM = "M-.18-.24h.36l.15.2L0 .32-.33-.04zM-.33-.04h.66M-.11-.04 0 .32.11-.04"
_KEY = _circle(0.27, -0.2) + "M.07 0h.4v.19M.3 0v.15"
_DOOR = "M-.38.44v-.52a.38.38 0 0 1 .76 0v.52z"
_ICE = "M-.4 0 0-.4M-.32.32.32-.32M0 .4.4 0"
_ARROW = "M-.32 0h.62M.06-.24.3 0 .06.24"
_PATROL = "M-.16-.2h.32v.4h-.32zM-.3-.13-.46 0l.16.13zM.3-.13.46 0 .3.13z"
_CHASER = "M-.34.38v-.42a.34.34 0 0 1 .68 0v.42l-.17-.14L0 .38l-.17-.14z"
_EYES = _circle(0.12, -0.14, -0.05) + _circle(0.12, 0.14, -0.05)

MARKS = {
    START: Mark(tr_later("Start"), _shape(_circle(0.42), "black") + _letter(START, "white")),
    GOAL: Mark(tr_later("Goal"), _shape(_STAR, "black")),
    GEM: Mark(tr_later("Gem, if you like"), _shape(_GEM, width=0.05)),
    **{key: Mark(tr_later("Key"), _shape(_KEY) + _letter(key, size=0.4, x=-0.2)) for key in KEYS},
    **{
        door: Mark(tr_later("Door: needs its key"), _shape(_DOOR, "black") + _letter(door, "white"))
        for door in DOORS
    },
    PEG: Mark(tr_later("Peg: pass them all"), _shape(_circle(0.3)) + _shape(_circle(0.13), "black")),
    ICE: Mark(tr_later("Ice: slide straight on"), _shape(_ICE, "none", 0.035)),
    **{
        arrow: Mark(tr_later("One way"), _shape(_ARROW, "none", 0.11, 90 * way))
        for way, arrow in enumerate(ARROWS)
    },
    **{
        portal: Mark(
            tr_later("Portal to its twin"), _shape(_circle(0.45) + _circle(0.34)) + _letter(portal, size=0.5)
        )
        for portal in PORTALS
    },
    ROW_PATROL: Mark(tr_later("Patrol"), _shape(_PATROL, "black")),
    COLUMN_PATROL: Mark(tr_later("Patrol"), _shape(_PATROL, "black", turn=90)),
    CHASER: Mark(tr_later("Chaser"), _shape(_CHASER, "black") + _shape(_EYES)),
}


def mark_of(tile: int) -> Mark:
    """A tile with no drawing of its own is printed as its symbol."""
    return MARKS.get(tile) or Mark(TILES[tile].name, _letter(tile))


def marked_tiles(level: Level) -> list[int]:
    return [
        *(tile for tile in MARKS if tile == START or tile in level.kinds),
        *sorted(level.kinds - MARKS.keys()),
    ]


def definitions(level: Level) -> str:
    marks = "".join(f'<g id="t{tile}">{mark_of(tile).drawing}</g>' for tile in marked_tiles(level))
    return f"<defs>{marks}</defs>"


def legend(level: Level) -> dict[str, str]:
    """Each meaning once, with the drawing of the first tile that has it."""
    entries: dict[str, str] = {}
    for tile in marked_tiles(level):
        entries.setdefault(tr(mark_of(tile).meaning), f'<use xlink:href="#t{tile}"/>')
    return entries
