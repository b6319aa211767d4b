"""A Greek labyrinth: marble carved with the key pattern, on a mosaic, in a colonnade above the sea."""

import math
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import (
    Tone,
    circle,
    fill,
    line,
    moved,
    polygon,
    rect,
    ring,
    square,
    stroke,
    transposed,
)

JOINT, FACE, MARBLE, POLISH = "#171824/#5c6078", "#585a70/#aeb0c2", "#8f909f/#fbfbfd", "#a3a4b1/#eeeff5"
PAINT, VEIN = "#505c86/#6f8cc4", "#7c7e92/#c4c8d8"
STONE, GROOVE = "#3c4262/#fbf8f0", "#2a2f4c/#d9d4c8"
KEY = "M-50 20H-32V-20H32V6H8V-4H-12V20H50"
HORIZON = 190  # Above the foot.
FRIEZE = Prop(
    fill(STONE, rect(-1, 0, 41, 34))
    + fill(GROOVE, rect(-1, 30, 41, 34))
    + moved(stroke("#20284e/#7f9cd4", 7, KEY, sharp=True), 20, 15, scale=0.4),
    (0, 0, 40, 34),
)
CAPITAL = Prop(
    fill(STONE, rect(-36, 0, 36, 18), circle(-34, 18, 13), circle(34, 18, 13))
    + stroke(
        GROOVE, 2.2, "M-34 18a3 3 0 1 1 4 3a7.500 7.500 0 1 1 0 -13H30a7.500 7.500 0 1 1 0 13a3 3 0 1 1 4 -3"
    ),
    (-48, 0, 48, 32),
)
AMPHORA = Prop(
    stroke("#4c342c/#c88a60", 3, "M-7 -64Q-24 -66 -16 -48M7 -64Q24 -66 16 -48")
    + fill("#4c342c/#d89a6c", "M-11 -72H11L6 -64V-56Q34 -44 7 -6L12 0H-12L-7 -6Q-34 -44 -6 -56V-64Z")
    + stroke("#1c1620/#5c3c2c", 2, "M-19 -42H19M-17 -27H17M-15 -31l5 -7 5 7 5 -7 5 7 5 -7 5 7"),
    (-25, -73, 25, 1),
)
GLINT = Prop(stroke("#6478b4/#ffffff", 2, "M-14 0H14"), (-16, -2, 16, 2))


def _key(_: Random) -> str:
    return stroke(PAINT, 7, KEY, sharp=True) + stroke(PAINT, 2.5, "M-50 -31H50M-50 31H50", sharp=True)


def _plinth(random: Random) -> str:
    """A bare, veined stone, where runs of the pattern meet or end."""
    veins = (
        line(*((x, y + 0.5 * x + random.uniform(-7, 7)) for x in range(start, start + 61, 12)))
        for y, start in ((-12, -36), (12, -30))
    )
    top = (
        fill(JOINT, square(46.5, 2))
        + fill(POLISH, square(45, 1))
        + stroke(VEIN, 2, *veins, opacity=0.8)
        + stroke(PAINT, 2.5, square(36), sharp=True)
    )
    return moved(top, 0, -6, 90 * random.randrange(4))


def _column(_: Random) -> str:
    flutes = (
        line((x, math.sqrt(36**2 - x * x) - 14), (x, math.sqrt(36**2 - x * x) + 4))
        for x in range(-30, 31, 12)
    )
    return (
        fill(JOINT, circle(1, 6, 39), opacity=0.5)
        + fill(FACE, circle(0, 4, 36), rect(-36, -14, 36, 4))
        + stroke(JOINT, 2.5, *flutes, opacity=0.6)
        + fill(JOINT, circle(0, -14, 38))
        + fill(POLISH, circle(0, -14, 36))
        + fill(PAINT, circle(0, -14, 7), *(circle(*at, 4) for at in ring(12, 27, 0, 0, -14)))
        + stroke(PAINT, 2.5, circle(0, -14, 16))
    )


def _mosaic(tile: Tone, inlay: Tone) -> str:
    return (
        fill(tile, square(48)) + stroke(inlay, 2.5, polygon(ring(4, 36))) + fill(inlay, polygon(ring(4, 8)))
    )


def _pillar(sketch: Sketch, x: float) -> None:
    foot = sketch.height - 30
    sketch.rect(STONE, x - 27, 34, x + 27, foot)
    for across in (-20, -9, 3, 14):
        sketch.rect(GROOVE, x + across, 60, x + across + 4, foot - 18)
    sketch.rect(GROOVE, x + 22, 52, x + 27, foot)
    sketch.rect(STONE, x - 35, foot - 13, x + 35, foot)
    sketch.stamp(CAPITAL, (x, 34))


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sea = height - HORIZON
    sketch.sky("#0e1434/#a8d0f4", "#1c2450/#cfe6fa", "#3c3060/#fdf2e0", "#3c3060/#fdf2e0")
    props.stars(sketch, 60, 0.5)
    for x, half, tall in ((130, 120, 44), (width - 170, 150, 60), (width / 2, 110, 30)):
        island = ((-1, 0), (-0.5, 0.6), (-0.2, 1), (0.2, 0.9), (0.5, 0.4), (1, 0))
        sketch.polygon("#1c2046/#aabcd8", [(x + across * half, sea - up * tall) for across, up in island])
    sketch.rect("#111c42/#84bce6", 0, sea, width, height)
    sketch.rect(GROOVE, 0, height - 30, width, height)
    sketch.rect(STONE, 0, height - 30, width, height - 20)
    for x in (44, width - 44):
        _pillar(sketch, x)
    sketch.tile(FRIEZE, rows=1)
    sketch.stamp(AMPHORA, (122, height - 29), (width - 122, height - 29))


def _shimmer(sketch: Sketch, time: float) -> None:
    for (x, y), phase in props.drift(sketch, time, 44, (0, 0), sway=7, margin=0):
        at = (
            100 + x * (1 - 200 / sketch.width),
            sketch.height - HORIZON + 6 + y / sketch.height * (HORIZON - 116),
        )
        sketch.stamp(GLINT, at, opacity=0.8 * props.pulse(time, 4, phase))


PLACE = PlaceStyle(
    ground="#0a080b/#cdb9a2",
    floor=[
        Layer(spots.FLOOR & spots.ODD, lambda _: _mosaic("#1a1722/#f8f0e2", "#2e2938/#e6d6be"), CELL),
        Layer(spots.FLOOR & ~spots.ODD, lambda _: _mosaic("#30211f/#edd8bc", "#46302b/#dcc09a"), CELL),
        *ice(),
    ],
    walls=[
        *joints(FACE, 18),
        *slab(JOINT, 47, 2, 3),
        *slab(FACE, 45, 1, 3),
        *slab(MARBLE, 44, 1, -6),
        Layer(spots.IN_ROW, lambda random: moved(_key(random), 0, -6), CELL),
        Layer(spots.IN_COLUMN, lambda random: moved(transposed(_key(random)), 0, -6), (-36, -56, 36, 44)),
        Layer(spots.JUNCTION | spots.END, _plinth, variants=3),
        Layer(spots.PILLAR, _column),
    ],
    backdrop=_backdrop,
    motion=_shimmer,
)
