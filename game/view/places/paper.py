"""Folded paper: creased walls on a squared page, above a cut-out sea with boats and paper planes."""

import math
from collections.abc import Iterator
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, Place, ice, joints
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import Point, Tone, circle, fill, line, polygon, rect, ring, square, stroke

# The faces that look north, west, east and south, on two sheets of paper.
IVORY = ("#bdb7a6/#fff6df", "#9d988c/#f0dfba", "#77747a/#d3bd90", "#5a5964/#b49c6e")
BLUE = ("#98a9c6/#c6dbfa", "#7b8dae/#9fbeee", "#5b6b90/#7699d6", "#445174/#587bbc")
CREASE = "#1c2036/#4f5f88"
SEA = ("#1a2a52/#c0d8f2", "#20366a/#a6c6ec", "#28447e/#8cb2e2")
LIT, FOLD, UNDER = "#8c93ac/#ffffff", "#666e8c/#e2e6f0", "#484f6c/#bcc4d8"
BOAT = Prop(
    fill(FOLD, "M0 -34L18 -6H-18Z") + fill(LIT, "M0 -34V-6H-18Z", "M-38 -14L0 -4 -20 12Z")
    + fill(UNDER, "M38 -14L20 12 0 -4Z") + fill(FOLD, "M0 -4L20 12H-20Z"),
    (-39, -35, 39, 13),
)
PLANE = Prop(
    fill(UNDER, "M26 0L-16 14 -12 3Z") + fill(LIT, "M26 0L-26 -14 -16 0Z") + fill(FOLD, "M26 0L-12 3 -24 9Z"),
    (-27, -15, 27, 15),
)
_PUFFS = rect(-52, -2, 52, 18, 10), circle(-16, -4, 20), circle(16, 0, 15)
CLOUD = Prop(
    f'<g transform="translate(3 5)">{fill("#000000", *_PUFFS, opacity=0.16)}</g>' + fill("#303a68/#ffffff", *_PUFFS),
    (-53, -25, 56, 24),
)


def _folded(faces: tuple[Tone, ...]) -> str:
    """A square with its corners folded up to a point."""
    corners: list[Point] = [(-48, -48), (48, -48), (48, 48), (-48, 48)]
    peak = (0, -7)
    sides = ((0, 1), (3, 0), (1, 2), (2, 3))
    flaps = (fill(tone, polygon([corners[a], corners[b], peak])) for tone, (a, b) in zip(faces, sides, strict=True))
    return (
        fill(CREASE, square(50))
        + fill(faces[1], square(48))
        + "".join(flaps)
        + stroke("#ffffff", 1.2, line(corners[0], peak, corners[1]), opacity=0.45)
    )


def _squared(_: Random) -> str:
    fine = (f"M{at} -50V50M-50 {at}H50" for at in (-25, 0, 25))
    return stroke("#1a2242/#eaeff7", 1.6, *fine) + stroke("#2e3b6a/#b8c9e6", 4, square(50))


def _waves(sketch: Sketch, row: int, shift: float, drop: float = 0) -> list[Point]:
    """Zigzags, as pinking shears cut."""
    y = sketch.height - 128 + 42 * row + drop
    return [(x + shift, y + (9 if x % 60 else -9)) for x in range(-60, round(sketch.width) + 90, 30)]


def _backdrop(sketch: Sketch) -> Iterator[None]:
    width, height = sketch.width, sketch.height
    sketch.sky("#181c3c/#e6ecf8", "#222650/#f8f0e4")
    for index, x in enumerate(range(0, round(width), 154)):  # The sky is a sheet that was once folded.
        if index % 2:
            sketch.polygon("#1a1e42/#e4e8f3", [(x, 0), (x + 154, 0), (x, height)])
    yield
    points = ring(16, 52, 0, width - 84, 88)
    for index, point in enumerate(points):
        rim = points[index - 1]
        sketch.polygon("#6a6c88/#fbe3a0" if index % 2 else "#565a78/#f2cf7c", [(width - 84, 88), rim, point])
    for x in range(40, round(width), 190):
        top = height - 230 - x * 7 % 70
        sketch.polygon("#2c3462/#cfd8ec", [(x, top), (x + 20, height), (x - 260, height)])
        sketch.polygon("#20274e/#b6c3e0", [(x, top), (x + 260, height), (x + 20, height)])
    yield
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
    for (x, y), _ in props.drift(sketch, time, 3, (30, 0), sway=26, margin=40):
        sketch.stamp(PLANE, (x, 40 + 0.45 * y))


PLACE = Place(
    ground="#131934/#fdfdfb",
    floor=[Layer(spots.FLOOR, _squared, CELL), ice()],
    walls=[
        *joints(CREASE, 20),
        Layer(spots.WALL & spots.ODD, lambda _: _folded(IVORY), CELL),
        Layer(spots.WALL & ~spots.ODD, lambda _: _folded(BLUE), CELL),
    ],
    backdrop=_backdrop,
    motion=_motion,
)
