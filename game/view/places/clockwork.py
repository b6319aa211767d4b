"""Inside a clock: toothed brass racks and cogs on steel plates, before great wheels that turn."""

from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab
from game.view.places.sketch import Sketch
from game.view.places.svg import (
    Tone,
    circle,
    cog,
    fill,
    line,
    moved,
    outlined,
    polar,
    polygon,
    rect,
    ring,
    square,
    stroke,
    transposed,
)

SOOT, DARK, BRASS, SHINE = "#171006/#4a3510", "#4c3a1a/#94722c", "#7a5f2c/#c9a452", "#a3854a/#eed592"
STEEL = "#8a8f96/#eef0f2"
CASE = "#17110c/#efe3cb"
TOOTH = 4.76  # A wheel's radius for each tooth. It is the same for all, so that they mesh.
# A train of wheels: each one's teeth, and the direction in which it lies from the one before.
TRAIN = ((20, 0), (11, 62), (16, 118), (9, 55))
WHEELS = (
    ("#3c2d17/#d8bf8a", props.dot("#1c140c/#f0e4cc", 0.8)),
    ("#2e2d2f/#c8c4bc", props.dot("#171310/#efe6d4", 0.8)),
)


def _teeth(_: Random) -> str:
    teeth = "".join(
        polygon(
            [
                (x - 11, -32),
                (x - 6, -46),
                (x + 6, -46),
                (x + 11, -32),
                (x + 11, 32),
                (x + 6, 46),
                (x - 6, 46),
                (x - 11, 32),
            ]
        )
        for x in (16.7, 50, 83.3)
    )
    return outlined(DARK, SOOT, 3, teeth)


def _plate(_: Random) -> str:
    rivets = [(x, y) for x in (-32, 32) for y in (-19, 19)]
    return (
        stroke(SOOT, 2, line((-49, -33), (-49, 33)), opacity=0.6, sharp=True)
        + fill(SHINE, rect(-48, -33, 50, -29), rect(-20, 5, 20, 9, 2))
        + fill(SOOT, rect(-20, -7, 20, 7, 7), *(circle(x + 1, y + 1.5, 5) for x, y in rivets), opacity=0.7)
        + fill(SHINE, *(circle(x, y, 4.2) for x, y in rivets))
    )


def _cog(random: Random) -> str:
    turn = random.uniform(0, 36)
    teeth = polygon(cog(10, 43, 11, turn))
    # A square housing, or a lone cog would look like something to pick up or to run from.
    housing = fill(SOOT, square(49, 10)) + fill(BRASS, square(46, 8)) + fill(DARK, square(42, 6, 1))
    return housing + (
        moved(fill(SOOT, teeth), 1, 3)
        + outlined(SHINE, SOOT, 2, teeth)
        + fill(BRASS, circle(0, 0, 27))
        + fill(SOOT, circle(0, 0, 10), *(circle(*at, 5.5) for at in ring(5, 18.5, turn)), opacity=0.85)
        + fill(STEEL, circle(0, 0, 7))
        + stroke(SOOT, 2, line(polar(6, turn), polar(-6, turn)))
    )


def _steel(face: Tone) -> str:
    screws = (circle(x, y, 2.8) for x in (-37, 37) for y in (-37, 37))
    return fill(face, square(47, 5)) + fill("#3c404c/#c2c0ba", *screws)


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#1c140c/#f3e9d4", CASE, "#100c0a/#e6d8bc")
    for x, y in sketch.scatter(6, 9):
        radius = 60 + x % 50
        sketch.polygon("#1e160e/#e6d8ba", cog(round(radius / 5), radius, 11, x, x, y))
        sketch.disc(CASE, x, y, 0.68 * radius, 0.42 * radius)
    x, y = width - 30, height - 96
    for tone, radius in (("#382a16/#d0b47a", 122), ("#241d16/#fbf6ea", 112)):
        sketch.disc(tone, x, y, radius)
    for minute in range(60):
        inner = 100 if minute % 5 else 84
        sketch.lines(
            "#54442a/#ab9060",
            [polar(inner, 6 * minute, x, y), polar(106, 6 * minute, x, y)],
            1 if minute % 5 else 4,
        )


@cache
def _outline(teeth: int) -> NDArray[np.complex128]:
    """As complex numbers, so that one multiplication turns it."""
    return np.array([complex(*point) for point in cog(teeth, teeth * TOOTH + 6, 13)])


def _train(sketch: Sketch, x: float, y: float, wheels: tuple[tuple[int, int], ...], turn: float) -> None:
    before = 0
    for index, (teeth, way) in enumerate(wheels):
        if before:
            x, y = polar((before + teeth) * TOOTH, way, x, y)
            # Where the last wheel has a tooth, this one has a gap.
            turn = way + 180 + (way - turn) * before / teeth + 180 / teeth
        face, hollow = WHEELS[index % 2]
        outline = _outline(teeth) * complex(*polar(1, turn)) + complex(x, y)
        sketch.polygon(face, outline.view(float).reshape(-1, 2))
        sketch.stamp(hollow, (x, y), *ring(5, 0.54 * teeth * TOOTH, turn, x, y), size=teeth)
        before = teeth


def _motion(sketch: Sketch, time: float) -> None:
    _train(sketch, 30, 70, TRAIN, 5 * time)
    _train(sketch, sketch.width - 96, 30, TRAIN[2:], -6 * time)
    x, y = sketch.width - 30, sketch.height - 96
    for length, turn in ((92, 235 + 6 * time), (62, 170 + 0.5 * time)):
        hand = [
            polar(length, turn, x, y),
            polar(7, turn + 90, x, y),
            polar(-16, turn, x, y),
            polar(7, turn - 90, x, y),
        ]
        sketch.polygon("#6a5430/#8f7440", hand)


PLACE = PlaceStyle(
    ground="#08090c/#c9c7c0",
    floor=[
        Layer(spots.FLOOR & spots.ODD, lambda _: _steel("#191b23/#f4f3ef"), CELL),
        Layer(spots.FLOOR & ~spots.ODD, lambda _: _steel("#242732/#e4e3de"), CELL),
        *ice(),
    ],
    walls=[
        *joints(BRASS),
        Layer(spots.ACROSS, _teeth, (3, -49, 97, 49)),
        Layer(spots.DOWN, lambda random: transposed(_teeth(random)), (-49, 3, 49, 97)),
        *slab(SOOT, 36, 8, 1),
        *slab(BRASS, 33, 6),
        Layer(spots.IN_ROW, _plate, (-51, -34, 51, 34)),
        Layer(spots.IN_COLUMN, lambda random: transposed(_plate(random)), (-34, -51, 34, 51)),
        Layer(spots.PILLAR | spots.END | spots.JUNCTION, _cog, variants=2),
    ],
    backdrop=_backdrop,
    motion=_motion,
)
