"""Knitting: walls in chunky stitches on a patchwork of felt, among balls of yarn and swinging pompoms."""

import math
from collections.abc import Sequence
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import (
    Point,
    Tone,
    circle,
    cog,
    fill,
    leaf,
    line,
    moved,
    outlined,
    polygon,
    square,
    stroke,
)

GAP, YARN, PLY = "#10303c/#1f5a68", "#37808f/#4fa5b5", "#5aa4b0/#86cdd8"
CREAM, CREAM_PLY = "#8fa8a8/#f2eedf", "#b0c2bc/#ffffff"
KNIT, MOTIF = "#1c2038/#e2e0f2", "#2b3254/#ccc8e8"
SNOWFLAKE = ("...x....", "..x.x...", ".x.x.x..", "x.xxx.x.", ".x.x.x..", "..x.x...", "...x....", "........")
STITCH = 16, 12


def _stitches(places: Sequence[Point], size: float, plump: float = 0.62) -> list[str]:
    """Each is a V of two strands."""
    return [
        leaf(x + side * 0.24 * size, y, 1.12 * size, plump * size, 90 + side * 24)
        for x, y in places
        for side in (-1, 1)
    ]


def _knitted(_: Random) -> str:
    """The pale stitches mark the middle of each cell, so that walls can be counted too."""
    places = [(x, y) for x in (-31, 0, 31) for y in (-37.5, -12.5, 12.5, 37.5)]
    middle = [(x, y) for x, y in places if x == 0 and abs(y) < 20]
    rest = [place for place in places if place not in middle]
    body = ""
    for some, yarn, ply in ((rest, YARN, PLY), (middle, CREAM, CREAM_PLY)):
        strands = "".join(_stitches(some, 31, 0.5))
        body += outlined(yarn, GAP, 1.6, strands)
        body += fill(ply, *_stitches([(x - 0.8, y - 3) for x, y in some], 29, 0.16))
    return body


def _patch(felt: Tone, thread: Tone) -> str:
    seam = stroke(thread, 2.4, *(line((x, y), (x + 9, y)) for x in (-31, -13.5, 4.5, 22) for y in (-39, 39)))
    return fill(felt, square(48, 8)) + seam + moved(seam, turn=90)


def _sweater() -> Prop:
    across, down = STITCH
    places = {
        (across * (col + 0.5), down * (row + 0.5)): SNOWFLAKE[row % 8][col]
        for row in range(-1, 9)
        for col in range(8)
    }
    body = fill("#121428/#d0cce4", square(200)) + "".join(
        fill(tone, *_stitches([at for at, each in places.items() if each == mark], across, 0.5))
        for mark, tone in ((".", KNIT), ("x", MOTIF))
    )
    return Prop(body, (0, 0, 8 * across, 8 * down))


def _ball(yarn: Tone, dark: Tone, with_needles: bool) -> Prop:
    needles = stroke("#7a6a58/#b08f62", 5, "M0 -6L46 -92M12 -6L-8 -100") + fill(
        "#948068/#8f6f44", circle(46, -92, 7), circle(-8, -100, 7)
    )
    rows = [
        f"M{-math.sqrt(54**2 - y * y):.0f} {y}Q0 {y - 20} {math.sqrt(54**2 - y * y):.0f} {y}"
        for y in range(-38, 50, 11)
    ]
    band = [f"M{x * 0.7:.0f} -52Q{x * 1.5 + 16:.0f} 0 {x * 0.7:.0f} 52" for x in (-22, -11, 0, 11, 22)]
    ball = (
        fill(yarn, circle(0, 0, 55))
        + stroke(dark, 2, *rows)
        + stroke(yarn, 13, *band[1:4])
        + stroke(dark, 2, *band)
    )
    shadow = fill("#000000", circle(4, 7, 56), opacity=0.22)
    return Prop(
        needles * with_needles + shadow + moved(ball, turn=28), (-60, -110 if with_needles else -60, 62, 65)
    )


POMPOMS = [
    Prop(
        fill(dark, polygon(cog(15, 21, 5))) + fill(yarn, polygon(cog(11, 16, 6, 0, -2, -2))),
        (-22, -22, 22, 22),
    )
    for yarn, dark in (("#63508f/#b79ee0", "#4a3a70/#9c80cc"), ("#37707c/#86c8d2", "#27545f/#62aebb"))
]


def _backdrop(sketch: Sketch) -> None:
    sketch.sky(KNIT, KNIT)
    sketch.tile(_sweater())
    sketch.stamp(_ball("#56447f/#b79ee0", "#382a58/#9478c6", True), (74, sketch.height - 70))
    ball = _ball("#2f626e/#86c8d2", "#1d434d/#58a4b2", False)
    sketch.stamp(ball, (sketch.width - 66, sketch.height - 58), (150, sketch.height - 30), size=0.8)


def _pompoms(sketch: Sketch, time: float) -> None:
    hung = ((44, 150), (104, 86), (sketch.width - 48, 210), (sketch.width - 108, 116))
    for index, (x, length) in enumerate(hung):
        swing = 0.3 * (props.pulse(time, length**0.5 / 3, index / 3) - 0.5)
        end = x + length * math.sin(swing), length * math.cos(swing)
        sketch.lines("#5c5078/#a08cc0", [(x, 0), end], 2)
        sketch.stamp(POMPOMS[index % 2], end)


PLACE = PlaceStyle(
    ground="#0c0912/#d9cfc4",
    floor=[
        Layer(spots.FLOOR & spots.ODD, lambda _: _patch("#1d172a/#f8f3ea", "#4a3e66/#cdbfae"), CELL),
        Layer(spots.FLOOR & ~spots.ODD, lambda _: _patch("#2b2140/#ebe0d2", "#544674/#c2b19c"), CELL),
        *ice(),
    ],
    walls=[*joints(YARN, 24), *slab(GAP, 45, 12), Layer(spots.WALL, _knitted)],
    backdrop=_backdrop,
    motion=_pompoms,
)
