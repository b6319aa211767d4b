"""Folded paper: creased walls on a squared page, above a cut-out sea with boats and paper planes."""

import math
from itertools import pairwise
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import (
    Point,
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

# From the face that catches most light to the one that catches least.
IVORY = ("#b3a78e/#f8e6bc", "#9c917c/#e8cf9c", "#7f776a/#cfb078", "#5f5d5c/#bfa574")
BLUE = ("#6f8cc0/#8fb2ea", "#3f568c/#4f78c4")
CREASE = "#1c2036/#7a6640"
SEA = ("#1a2a52/#c0d8f2", "#20366a/#a6c6ec", "#28447e/#8cb2e2")
LIT, FOLD, UNDER = "#8c93ac/#ffffff", "#666e8c/#e2e6f0", "#484f6c/#bcc4d8"
BOAT = Prop(
    fill(FOLD, "M0 -34L18 -6H-18Z")
    + fill(LIT, "M0 -34V-6H-18Z", "M-38 -14L0 -4 -20 12Z")
    + fill(UNDER, "M38 -14L20 12 0 -4Z")
    + fill(FOLD, "M0 -4L20 12H-20Z"),
    (-39, -35, 39, 13),
)
PLANE = Prop(
    fill(UNDER, "M26 0L-16 14 -12 3Z") + fill(LIT, "M26 0L-26 -14 -16 0Z") + fill(FOLD, "M26 0L-12 3 -24 9Z"),
    (-27, -15, 27, 15),
)
_PUFFS = rect(-52, -2, 52, 18, 10), circle(-16, -4, 20), circle(16, 0, 15)
CLOUD = Prop(
    moved(fill("#000000", *_PUFFS, opacity=0.16), 3, 5) + fill("#303a68/#ffffff", *_PUFFS),
    (-53, -25, 56, 24),
)


def _pleats(_: Random) -> str:
    """A strip folded like a fan, from one cell's centre to the next."""
    folds = [(x, -7 if x % 50 else 7) for x in range(0, 101, 25)]
    faces = [
        polygon([(x, y - 35), (to_x, to_y - 35), (to_x, to_y + 35), (x, y + 35)])
        for (x, y), (to_x, to_y) in pairwise(folds)
    ]
    edges = (line(*((x, y + side) for x, y in folds)) for side in (-36, 36))
    return stroke(CREASE, 3, *edges) + fill(IVORY[0], *faces) + fill(IVORY[2], *faces[1::2])


def _pinwheel(_: Random) -> str:
    """A paper windmill, on a square that was folded from corner to corner."""
    sail = "M0 0L-2 -44 22 -22Z", "M0 0L22 -22 22 0Z"
    quarters = zip((0, 90, 180, 270), (0, 2, 3, 1), strict=True)
    return (
        fill(CREASE, square(47, 2))
        + fill(IVORY[1], square(45))
        + "".join(
            moved(fill(IVORY[max(0, shade - 1)], "M-45 -45H45L0 0Z"), turn=turn) for turn, shade in quarters
        )
        + "".join(moved(fill("#000000", *sail, opacity=0.22), 2, 3, turn) for turn in range(0, 360, 90))
        + "".join(
            moved(fill(BLUE[1], sail[0]) + fill(BLUE[0], sail[1]), turn=turn) for turn in range(0, 360, 90)
        )
    )


def _sheet(_: Random) -> str:
    return fill(IVORY[1], rect(0, 0, 100, 100)) + fill(IVORY[0], "M0 0H100L0 100Z")


def _squared(_: Random) -> str:
    fine = (f"M{at} -50V50M-50 {at}H50" for at in (-25, 0, 25))
    return stroke("#1a2242/#eaeff7", 1.6, *fine) + stroke("#2e3b6a/#b8c9e6", 4, square(50))


def _waves(sketch: Sketch, row: int, shift: float, drop: float = 0) -> list[Point]:
    """Zigzags, as pinking shears cut."""
    y = sketch.height - 128 + 42 * row + drop
    return [(x + shift, y + (9 if x % 60 else -9)) for x in range(-60, round(sketch.width) + 90, 30)]


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#181c3c/#e6ecf8", "#222650/#f8f0e4")
    for index, x in enumerate(
        map(float, range(0, round(width), 154))
    ):  # The sky is a sheet that was once folded.
        if index % 2:
            sketch.polygon("#1a1e42/#e4e8f3", [(x, 0), (x + 154, 0), (x, height)])
    points = ring(16, 52, 0, width - 84, 88)
    for index, point in enumerate(points):
        rim = points[index - 1]
        sketch.polygon("#66709e/#fbe3a0" if index % 2 else "#515a8a/#f2cf7c", [(width - 84, 88), rim, point])
    for x in map(float, range(40, round(width), 190)):
        top = height - 230 - x * 7 % 70
        sketch.polygon("#2c3462/#cfd8ec", [(x, top), (x + 20, height), (x - 260, height)])
        sketch.polygon("#20274e/#b6c3e0", [(x, top), (x + 260, height), (x + 20, height)])
    clouds = ((76, 92), (170, 190), (width - 150, 170), (width / 2, 60))
    for x, y in clouds:
        sketch.lines("#3a4270/#b8c2da", [(x, 0), (x, y)])
    sketch.stamp(CLOUD, *clouds)
    for row, tone in enumerate(SEA):
        sketch.land(sketch.blend(tone, "#000000", 0.22), _waves(sketch, row, 20 * row + 2, -3))
        sketch.land(tone, _waves(sketch, row, 20 * row))


def _motion(sketch: Sketch, time: float) -> None:
    for index, (x, y) in enumerate(((86, 104), (sketch.width - 92, 62))):
        bob = 4 * math.sin(1.1 * time + 2 * index)
        sketch.stamp(BOAT, (x + 14 * math.sin(0.3 * time + index), sketch.height - y + bob))
    for (across, down), _ in props.drift(sketch, time, 3, (30, 0), sway=26, margin=40):
        sketch.stamp(PLANE, (across, 40 + 0.45 * down))


PLACE = PlaceStyle(
    ground="#131934/#fdfdfb",
    floor=[Layer(spots.FLOOR, _squared, CELL), *ice()],
    walls=[
        *joints(IVORY[2]),
        Layer(spots.BLOCK, _sheet, (0, 0, 100, 100)),
        Layer(spots.ACROSS, _pleats, (0, -46, 100, 46)),
        Layer(spots.DOWN, lambda random: transposed(_pleats(random)), (-46, 0, 46, 100)),
        Layer(spots.PILLAR | spots.END | spots.JUNCTION, _pinwheel),
    ],
    backdrop=_backdrop,
    motion=_motion,
)
