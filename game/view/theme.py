"""Colours, sizes and timings. Sizes are in points: pixels of a 1280×720 window."""

from dataclasses import dataclass, replace
from functools import cache

Colour = tuple[int, int, int]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Palette:
    background: Colour
    wall: Colour
    edge: Colour
    panel: Colour
    raised: Colour  # Buttons and key caps.
    thread: Colour
    dead_end: Colour
    goal: Colour
    robot: Colour
    queue: Colour
    estimate: Colour
    gem: Colour
    text: Colour
    dim: Colour
    keys: tuple[Colour, ...]
    world_edges: tuple[Colour, ...]
    glow: float  # How strongly walls and threads shine.


NIGHT = Palette(
    background=rgb("#0b0e1e"),
    wall=rgb("#1e2658"),
    edge=rgb("#5c7cff"),
    panel=rgb("#151a36"),
    raised=rgb("#1e2658"),
    thread=rgb("#ffc440"),
    dead_end=rgb("#ff6878"),
    goal=rgb("#54f0be"),
    robot=rgb("#6edcff"),
    queue=rgb("#c59bff"),
    estimate=rgb("#b4e85a"),
    gem=rgb("#ff7ad9"),
    text=rgb("#e8ecff"),
    dim=rgb("#96a0cd"),
    keys=(rgb("#ff7a59"), rgb("#a6e83c"), rgb("#b08cff")),
    world_edges=tuple(map(rgb, ("#5c7cff", "#2fc99a", "#58c8f5", "#b56cff", "#ff7a59", "#8e9bd8"))),
    glow=0.32,
)

DAY = Palette(
    background=rgb("#f1f3fd"),
    wall=rgb("#a9b7f5"),
    edge=rgb("#2238b0"),
    panel=rgb("#ffffff"),
    raised=rgb("#d9dffa"),
    thread=rgb("#8f4700"),
    dead_end=rgb("#a80f2a"),
    goal=rgb("#005f44"),
    robot=rgb("#00567a"),
    queue=rgb("#6327b8"),
    estimate=rgb("#355c00"),
    gem=rgb("#a3107a"),
    text=rgb("#0b0e1e"),
    dim=rgb("#343c69"),
    keys=(rgb("#c4161c"), rgb("#2f6b00"), rgb("#6327b8")),
    world_edges=tuple(map(rgb, ("#2238b0", "#006a4c", "#00618f", "#7020c0", "#a83210", "#3c4678"))),
    glow=0.0,
)


@cache
def in_world(palette: Palette, world: int) -> Palette:
    """The palette with a campaign world's own walls. World 0, any other level, looks like world 1."""
    if world <= 1:
        return palette
    edge = palette.world_edges[(world - 1) % len(palette.world_edges)]
    return replace(palette, edge=edge, wall=mix(palette.background, edge, 0.24))


WINDOW_SIZE = (1280, 720)
SMALLEST_WINDOW = (800, 500)
SMALLEST_LAYOUT = (1024, 640)  # A small window loses room before it loses text size.

MARGIN = 24
GAP = 12
PADDING = 18
RADIUS = 14
HEADER_HEIGHT = 68
FOOTER_HEIGHT = 56
SIDEBAR_WIDTH = 348
BUTTON_HEIGHT = 44

HUGE, TITLE, HEADING, BODY, SMALL = 44, 28, 21, 17, 15

LARGEST_FITTED_CELL = 60
SMALLEST_FITTED_CELL = 12  # Below this a maze scrolls rather than shrinks.
SCROLLING_CELL = 26
LARGEST_CELL = 96
SMALLEST_DETAILED_CELL = 8  # Below this a cell is a plain dot.

FADE_SECONDS = 0.16
NOTICE_SECONDS = 2.5  # On top of the time that it takes to read.
LETTERS_A_SECOND = 25
CAMERA_STIFFNESS = 9.0
