"""The arcade: neon tubes, over a grid that rolls out from a city and a striped sun."""

import math
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice
from game.view.places.sketch import Sketch
from game.view.places.svg import circle, fill

GRID, GROUND = "#3c2c8c/#b4a8f0", "#0c0a24/#e8e4fb"
HORIZON = 0.6  # Of the height.
RUNGS = 9


def _sun(sketch: Sketch, x: float, y: float, radius: float) -> None:
    """Thin slices, with gaps that widen towards its foot."""
    for row in range(round(2 * radius * sketch.unit)):
        down = (row + 0.5) / sketch.unit
        share = down / radius / 2
        if share < 1 and down % 15 >= 15 * (share - 0.3):
            half = math.sqrt(radius**2 - (down - radius) ** 2)
            tone = sketch.blend("#8a4cc8/#f8c8e8", "#3c38b0/#b8b0f8", round(share, 1))
            sketch.rect(tone, x - half, y - radius + down, x + half, y - radius + down)


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    horizon = HORIZON * height
    sketch.sky("#090a22/#dfe4fc", "#120e34/#e8e4fc", "#201450/#f4e4f8", "#381a6c/#fce4f0", GROUND, GROUND)
    props.stars(sketch, 90, 0.45)
    _sun(sketch, width - 96, horizon - 120, 84)
    random, x = Random(8), 0.0
    while x < width:
        wide, tall = (
            random.uniform(22, 44),
            random.uniform(24, 70) + 110 * max(0, 1 - x / 260) * random.random(),
        )
        sketch.rect("#100c30/#c4bcec", x, horizon - tall, x + wide, horizon)
        for _ in range(round(tall / 14)):
            left, top = (
                x + 4 + 7 * random.randrange(int(wide / 7) - 1),
                horizon - 9 * random.randint(1, int(tall / 9)),
            )
            sketch.rect("#3c58b0/#ffffff", left, top + 3, left + 3, top + 7)
        x += wide + 2
    sketch.rect(GROUND, 0, horizon, width, height)
    for lane in range(-24, 25):
        sketch.lines(
            GRID, [(width / 2 + lane * width / 44, horizon), (width / 2 + lane * width / 11, height)]
        )
    sketch.rect("#6a48d0/#9484e4", 0, horizon - 1, width, horizon + 1)


def _motion(sketch: Sketch, time: float) -> None:
    props.twinkle(sketch, time, 8, 0.4)
    horizon = HORIZON * sketch.height
    for rung in range(RUNGS):
        nearness = (rung + 0.5 * time % 1) / RUNGS
        y = horizon + (sketch.height - horizon) * nearness**2
        sketch.rect(GRID, 0, y + 1, sketch.width, y + 2)


PLACE = PlaceStyle(
    ground="#0b0e1e/#f1f3fd",
    floor=[Layer(spots.FLOOR, lambda _: fill("#1d264f/#c3caec", circle(0, 0, 6)), CELL), *ice()],
    walls=(),
    backdrop=_backdrop,
    motion=_motion,
)
