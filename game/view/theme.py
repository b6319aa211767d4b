"""Colours, sizes and timings. Sizes are in points: pixels of a 1280×720 window."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

Colour = tuple[int, int, int]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def _colours(codes: str) -> tuple[Colour, ...]:
    return tuple(map(rgb, codes.split()))


@dataclass(frozen=True)
class Palette:
    background: Colour
    wall: Colour
    edge: Colour
    panel: Colour
    raised: Colour  # Buttons and key caps.
    thread: Colour
    dead_end: Colour
    danger: Colour  # Only for what can catch the player.
    goal: Colour
    robot: Colour
    queue: Colour
    estimate: Colour
    gem: Colour
    text: Colour
    dim: Colour
    keys: tuple[Colour, ...]
    world_edges: tuple[Colour, ...]  # One for each of LOOK_NAMES.
    glow: float  # How strongly walls and threads shine.
    is_light: bool

    def __hash__(self) -> int:
        """It is in the key of most caches, and hashing every colour would be slow."""
        return hash(self.edge)


NIGHT = Palette(
    background=rgb("#0b0e1e"),
    wall=rgb("#1e2658"),
    edge=rgb("#5c7cff"),
    panel=rgb("#151a36"),
    raised=rgb("#1e2658"),
    thread=rgb("#ffc440"),
    dead_end=rgb("#ff94b8"),
    danger=rgb("#ff2a1f"),
    goal=rgb("#54f0be"),
    robot=rgb("#6edcff"),
    queue=rgb("#c59bff"),
    estimate=rgb("#b4e85a"),
    gem=rgb("#f07bff"),
    text=rgb("#e8ecff"),
    dim=rgb("#96a0cd"),
    keys=(rgb("#52b0ff"), rgb("#a6e83c"), rgb("#b08cff")),
    world_edges=_colours(
        "5cb85a 9aa3bd 8fd0f5 9c86f5 35c79c a98f78 5fb3c4 62e0b0 c79d52 d9cdb0 c3c9d6 5c7cff"
    ),
    glow=0.32,
    is_light=False,
)

DAY = Palette(
    background=rgb("#f1f3fd"),
    wall=rgb("#a9b7f5"),
    edge=rgb("#2238b0"),
    panel=rgb("#ffffff"),
    raised=rgb("#d9dffa"),
    thread=rgb("#8f4700"),
    dead_end=rgb("#961553"),
    danger=rgb("#d60b00"),
    goal=rgb("#005f44"),
    robot=rgb("#00567a"),
    queue=rgb("#6327b8"),
    estimate=rgb("#355c00"),
    gem=rgb("#9410a3"),
    text=rgb("#0b0e1e"),
    dim=rgb("#343c69"),
    keys=(rgb("#0a55c2"), rgb("#2f6b00"), rgb("#6327b8")),
    world_edges=_colours(
        "236b26 4a526e 00618f 5836b8 006a4c 6b4f38 1d6675 0a6b55 7a5612 3b5a94 55596b 2238b0"
    ),
    glow=0.0,
    is_light=True,
)


@cache
def in_world(palette: Palette, world: int) -> Palette:
    """The palette with the colour of a world's walls. World 0 is any other level; the last is the arcade."""
    if not 0 < world < len(palette.world_edges):
        return palette
    edge = palette.world_edges[world - 1]
    return replace(palette, edge=edge, wall=mix(palette.background, edge, 0.24))


WINDOW_SIZE = (1280, 720)
SMALLEST_WINDOW = (800, 500)
SMALLEST_LAYOUT = (1024, 640)  # A small window loses room before it loses text size.
PROJECTED_LAYOUT = (640, 450)  # At 720p this makes the smallest text 24 points.

MARGIN = 24
GAP = 12
PADDING = 18
RADIUS = 14
HEADER_HEIGHT = 68
FOOTER_HEIGHT = 56
SIDEBAR_WIDTH = 348
BUTTON_HEIGHT = 44

HUGE, TITLE, HEADING, BODY, SMALL = 44, 28, 21, 17, 15
SMALLEST_TEXT, MOST_SHRINKING = 11, 0.64  # Text shrinks to fit its room, as far as that size or that share.

LARGEST_FITTED_CELL = 76
SMALLEST_FITTED_CELL = 12  # Below this a maze scrolls rather than shrinks.
SCROLLING_CELL = 26
LARGEST_CELL = 96
SMALLEST_DETAILED_CELL = 8  # Below this a cell is a plain dot.

FADE_SECONDS = 0.16
NOTICE_SECONDS = 2.5  # On top of the time that it takes to read.
LETTERS_A_SECOND = 25
CAMERA_STIFFNESS = 9.0
