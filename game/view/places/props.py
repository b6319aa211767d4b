"""Scenery and motion that several places share."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import Point, Tone, circle, fill, polygon, scatter

STAR = "#c9d4ff/#ffffff"
SPARKLE = Prop(fill(STAR, "M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z"), (-7, -7, 7, 7))


def dot(tone: Tone, radius: float) -> Prop:
    return Prop(fill(tone, circle(0, 0, radius)), (-radius, -radius, radius, radius))


def spark(tone: Tone, radius: float = 2) -> Prop:
    """A point of light in its halo."""
    rings = ((4, 0.07), (2.9, 0.1), (1.9, 0.2), (1, 1))
    body = "".join(fill(tone, circle(0, 0, radius * size), opacity=opacity) for size, opacity in rings)
    return Prop(body, (-4 * radius, -4 * radius, 4 * radius, 4 * radius))


def fir(tone: Tone) -> Prop:
    """It stands on the origin."""
    side = [(0, -100), (13, -70), (7, -71), (22, -40), (13, -42), (31, -8), (4, -11), (4, 4)]
    return Prop(fill(tone, polygon([*side, *((-x, y) for x, y in side[::-1])])), (-32, -101, 32, 5))


def stars(sketch: Sketch, count: int, bottom: float = 1) -> None:
    points = sketch.scatter(11, count, 0, bottom)
    random = Random(5)
    points = [(x + random.uniform(-30, 30), y + random.uniform(-20, 20)) for x, y in points]
    sketch.stamp(dot(STAR, 1), *points[count // 4 :], opacity=0.45)
    sketch.stamp(dot(STAR, 1.4), *points[: count // 4], opacity=0.7)


def twinkle(sketch: Sketch, time: float, count: int, bottom: float = 1) -> None:
    for x, y, phase in _motes(count):
        sketch.stamp(
            SPARKLE, (x * sketch.width, y * bottom * sketch.height), opacity=0.8 * pulse(time, 5, phase)
        )


def pulse(time: float, seconds: float, phase: float) -> float:
    """From 0 to 1 and back, once in that many seconds."""
    return 0.5 + 0.5 * math.sin(math.tau * (time / seconds + phase))


def hills(sketch: Sketch, y: float, rise: float, length: float, phase: float = 0) -> list[Point]:
    """A rolling skyline, for `Sketch.land`."""
    return [
        (x, y + rise * (math.sin(x / length + phase) + 0.4 * math.sin(2.3 * x / length + 3 * phase)))
        for x in range(-20, round(sketch.width) + 40, 20)
    ]


@cache
def _motes(count: int) -> list[tuple[float, float, float]]:
    random = Random(count)
    return [(x, y, random.random()) for x, y in scatter(random, count, 0, 0, 1, 1)]


def drift(
    sketch: Sketch, time: float, count: int, velocity: Point, sway: float = 0, margin: float = 20
) -> Iterator[tuple[Point, float]]:
    """Things that cross the scene and come round again, each with a number of its own from 0 to 1."""
    width, height = sketch.width + 2 * margin, sketch.height + 2 * margin
    for x, y, phase in _motes(count):
        moved, angle = time * (0.7 + 0.6 * phase), time * (0.5 + 0.4 * phase) + 40 * phase
        x = (x * width + velocity[0] * moved + sway * math.sin(angle)) % width
        y = (y * height + velocity[1] * moved + sway * 0.6 * math.cos(1.3 * angle)) % height
        yield (x - margin, y - margin), phase
