"""A castle: battlements and round towers over flagstones, before a moonlit skyline with flying flags."""

import math
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import circle, cog, fill, line, moved, oval, polygon, rect, stroke, transposed

MORTAR, FACE, STONE = "#12141f/#3d4256", "#343a50/#767d96", "#59617a/#a4abbf"
PALE, WALK = "#767f98/#d5d9e6", "#4a5169/#8e95ac"
FAR, NEAR, ROOF = "#262a58/#bccbe6", "#12152e/#a0b0d2", "#141634/#8496c6"
WINDOW = Prop(fill("#a07c3c/#5f6f9c", "M-3 6V-3A3 3 0 0 1 3 -3V6Z"), (-4, -7, 4, 7))
BRICK = Prop(fill("#191d3a/#afbddb", rect(-16, -5, 16, 5, 2)), (-16, -5, 16, 5))
CLOUD = Prop(
    fill(
        "#2a3260/#ffffff", rect(-70, -2, 70, 14, 8), oval(-20, -4, 26, 14), oval(18, 0, 24, 11), opacity=0.7
    ),
    (-71, -19, 71, 15),
)
# Each tower's distance from the side, half its width, and its height.
TOWERS = ((34, 27, 330), (104, 21, 235), (182, 17, 165))


def _bricks(_: Random) -> str:
    """The south face."""
    upright = (line((x, y), (x, y + 10)) for x, y in ((-25, 22), (25, 22), (0, 32), (49, 32)))
    return stroke(MORTAR, 2.5, line((-32, 32), (50, 32)), *upright, opacity=0.6, sharp=True)


def _battlements(random: Random) -> str:
    """From one cell's centre to the next, before it is moved up off the south face."""
    merlons = [(x, y) for x in (11, 61) for y in (-35, 17)]
    joins = (line((x, -17), (x, 17)) for x in (random.uniform(15, 35), random.uniform(65, 85)))
    return (
        stroke(MORTAR, 2.5, *joins, opacity=0.4)
        + fill(MORTAR, *(rect(x - 2, y - 2, x + 31, y + 22) for x, y in merlons), opacity=0.7)
        + fill(PALE, *(rect(x, y, x + 28, y + 18, 2) for x, y in merlons))
    )


def _keep(_: Random) -> str:
    """A square tower, where walls meet."""
    merlons = [rect(x, y - 9, x + 23, y + 14, 2) for x in (-37, 14) for y in (-37, 14)]
    return (
        fill(MORTAR, rect(-41, -50, 41, 32, 3))
        + fill(STONE, rect(-37, -46, 37, 28))
        + fill(WALK, rect(-21, -30, 21, 12))
        + fill(PALE, *merlons)
    )


def _turret(_: Random) -> str:
    return (
        fill(MORTAR, circle(0, 7, 44), circle(0, -9, 44), rect(-44, -9, 44, 7))
        + fill(FACE, circle(0, 7, 40))
        + fill(STONE, circle(0, -9, 40))
        + stroke(MORTAR, 2.5, circle(0, -9, 41))
        + fill(PALE, polygon(cog(8, 40, 15, 22, 0, -9)))
        + fill(MORTAR, circle(0, -9, 22), opacity=0.85)
        + fill(WALK, circle(1.5, -7, 19))
    )


def _flagstones(random: Random) -> str:
    cut = random.uniform(-14, 14)
    stones = random.choice(
        (
            [rect(-47, -47, 47, 47, 7)],
            [rect(-47, -47, 47, cut - 2, 7), rect(-47, cut + 2, 47, 47, 7)],
            [rect(-47, -47, cut - 2, 47, 7), rect(cut + 2, -47, 47, 47, 7)],
        )
    )
    return fill(random.choice(("#1a1c29/#efece6", "#1d1f2c/#f3f1ec", "#181a27/#ebe8e2")), *stones)


def _tower(sketch: Sketch, tone: str, x: float, half: float, height: float, has_roof: bool) -> None:
    top = sketch.height - height
    sketch.rect(tone, x - half, top, x + half, sketch.height)
    sketch.polygon(
        tone,
        [
            (x - half - 6, top),
            (x + half + 6, top),
            (x + half + 6, top + 14),
            (x, top + 44),
            (x - half - 6, top + 14),
        ],
    )
    if has_roof:
        sketch.polygon(
            ROOF if tone == NEAR else tone,
            [(x - half - 10, top), (x, top - 2.6 * half), (x + half + 10, top)],
        )
        return
    for step in range(3):
        left = x - half - 6 + step * (2 * half + 12) * 0.38
        sketch.rect(tone, left, top - 9, left + (2 * half + 12) * 0.24, top + 1)


def _sides(sketch: Sketch) -> list[tuple[float, float, float]]:
    return [*TOWERS, *((sketch.width - x - 8, half, height * 0.86) for x, half, height in TOWERS)]


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#0e1234/#c4dcf7", "#232a60/#dcebfa", "#453c78/#f6f1e6")
    props.stars(sketch, 70, 0.6)
    sketch.haze("#8f9be0/#ffffff", width - 70, 78, 110, 110, 0.25)
    sketch.disc("#848cb6/#fffbe8", width - 70, 78, 34)
    for right, down, radius in ((-10, -9, 7), (12, 8, 9), (-9, 16, 4)):
        sketch.disc("#767ea9/#fffbe8", width - 70 + right, 78 + down, radius)
    sketch.land(FAR, props.hills(sketch, height - 150, 16, 130))
    random = Random(2)
    for x in map(float, range(70, round(width), 115)):
        _tower(sketch, FAR, x, random.uniform(12, 18), random.uniform(200, 290), random.random() < 0.6)
    sketch.rect(NEAR, 0, height - 96, width, height)
    courses = [
        (x + 19 * (row % 2), height - 80 + 15 * row) for row in range(6) for x in range(0, round(width), 38)
    ]
    sketch.stamp(BRICK, *Random(1).sample(courses, len(courses) // 3))
    for left in range(0, round(width), 26):
        sketch.rect(NEAR, left, height - 107, left + 15, height - 95)
    for index, (x, half, tall) in enumerate(_sides(sketch)):
        _tower(sketch, NEAR, x, half, tall, index % 3 != 1)
        sketch.stamp(WINDOW, (x - 7, height - tall + 52), (x + 7, height - tall + 112), size=1.3)


def _motion(sketch: Sketch, time: float) -> None:
    for (x, y), _ in props.drift(sketch, time, 4, (7, 0), margin=80):
        sketch.stamp(CLOUD, (x, 50 + 0.22 * y))
    for x, half, tall in _sides(sketch)[::3]:
        top = sketch.height - tall - 2.6 * half - 24
        sketch.lines(ROOF, [(x, top), (x, top + 28)], 2)
        wave = [
            (x + 6 * step, top + 7 + 0.55 * step * math.sin(step - 3 * time + x), 6 - step)
            for step in range(7)
        ]
        edges = [(at, y - out) for at, y, out in wave] + [(at, y + out) for at, y, out in wave[::-1]]
        sketch.polygon("#4a55a8/#5566c0", edges)


PLACE = PlaceStyle(
    ground="#101119/#d9d5cc",
    floor=[Layer(spots.FLOOR, _flagstones, CELL, 6), *ice()],
    walls=[
        *joints(STONE),
        *slab(MORTAR, 37, 3, 7),
        *slab(FACE, 33, 0, 7),
        Layer(spots.FRONT & spots.ACROSS, _bricks, (-34, 20, 52, 44)),
        *slab(WALK, 33, 0, -9),
        Layer(spots.ACROSS, lambda random: moved(_battlements(random), 0, -9), (0, -50, 100, 34), 2),
        Layer(
            spots.DOWN, lambda random: moved(transposed(_battlements(random)), 0, -9), (-40, -4, 42, 90), 2
        ),
        Layer(spots.JUNCTION, _keep),
        Layer(spots.END | spots.PILLAR, _turret),
    ],
    backdrop=_backdrop,
    motion=_motion,
)
