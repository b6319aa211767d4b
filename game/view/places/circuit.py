"""A circuit board: chips on rows of pins, among traces down which signals run."""

import math
from functools import lru_cache
from itertools import pairwise
from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import Point, circle, fill, line, moved, rect, square, stroke, transposed

BEVEL, CHIP, PRINT, PIN = "#66748a/#3c4658", "#38424f/#8490a4", "#8494a8/#e4eaf2", "#7f8e9a/#66747f"
BOARD, TRACE = "#06241c/#bfe3cf", "#0e4433/#9bcfb2"
SIGNAL = props.spark("#4fd8a8/#ffffff", 2.2)
PAD = Prop(
    fill("#1f6a50/#7fba9a", circle(0, 0, 5.5)) + fill("#03140f/#eaf7ef", circle(0, 0, 2.4)), (-6, -6, 6, 6)
)
RESISTOR = Prop(
    fill("#3f5a58/#f0f6f2", rect(-13, -5, 13, 5, 1)) + fill("#101a1c/#7f968f", rect(-8, -5, 8, 5)),
    (-14, -6, 14, 6),
)
CAPACITOR = Prop(
    fill("#101a1c/#7f968f", square(19, 4))
    + fill("#3f5a58/#e4eeea", circle(0, 0, 16))
    + stroke("#243a3a/#a8bcb5", 1.6, "M-9 0H9M0 -9V9"),
    (-20, -20, 20, 20),
)
PROCESSOR = Prop(
    stroke("#3f5a58/#f0f6f2", 3, *(f"M{at} -43V43M-43 {at}H43" for at in range(-28, 29, 7)), sharp=True)
    + fill("#101a1c/#7f968f", square(35, 3))
    + stroke("#243a3a/#a8bcb5", 2, "M-18 -6H18M-18 3H8M-18 12H14", circle(-25, -25, 2)),
    (-44, -44, 44, 44),
)


def _pins(_: Random) -> str:
    return fill(PIN, *(rect(x - 8, -41, x + 8, 41, 3) for x in (16.7, 50, 83.3)))


def _label(random: Random) -> str:
    cut = random.uniform(-10, 10)
    words = line((-30, -6), (cut - 5, -6)), line((cut + 5, -6), (30, -6)), line((-30, 7), (cut + 8, 7))
    return stroke(PRINT, 4.5, *words, opacity=0.55, sharp=True)


def _package(_: Random) -> str:
    """A square chip, alone or where rows meet."""
    return fill(BEVEL, square(32, 4)) + fill(CHIP, square(27, 2)) + fill(PRINT, circle(-14, -14, 5))


def _heat_sink(_: Random) -> str:
    """Fins, across the inside of a thick wall."""
    fins = (12.5, 37.5, 62.5, 87.5)
    return fill("#262d39/#76829a", rect(-2, -2, 102, 102)) + fill(
        "#404b5d/#96a2b6", *(rect(x - 6, -2, x + 6, 102) for x in fins)
    )


def _lone_pins(_: Random) -> str:
    legs = fill(PIN, *(rect(x - 6, -44, x + 6, 44, 3) for x in (-19, 0, 19)))
    return legs + transposed(legs)


def _via(_: Random) -> str:
    return stroke("#124032/#b4d9c3", 4.5, circle(0, 0, 7))


def _track(random: Random) -> str:
    track = stroke("#0b2c22/#d0e9da", 5, "M-42 32H-10L10 12") + fill("#0b2c22/#d0e9da", circle(-40, 32, 7))
    return moved(track, turn=90 * random.randrange(4))


@lru_cache(maxsize=4)
def _traces(width: int, height: int) -> list[list[Point]]:
    """Bundles that run in from both sides, each with one slanting jog."""
    random, traces = Random(7), list[list[Point]]()
    for top in range(22, height, 92):
        for edge, way in ((0, 1), (width, -1)):
            bend, jog = random.uniform(24, 90), random.choice((-26, 26))
            reach = random.choice((random.uniform(130, 220), width * random.uniform(0.3, 0.47)))
            for lane in range(4):
                y, x = top + 13 * lane, bend - 5.4 * lane * jog / 26
                run = [(0, y), (x, y), (x + 26, y + jog), (reach + 17 * (lane % 2), y + jog)]
                traces.append([(edge + way * along, down) for along, down in run])
    return traces


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky(BOARD, "#051c18/#b6dec8")
    traces = _traces(round(width), round(height))
    for trace in traces:
        sketch.lines(TRACE, trace, 3)
    sketch.stamp(PAD, *(trace[-1] for trace in traces))
    sketch.stamp(RESISTOR, *(trace[2] for trace in traces[1::5]))
    sketch.stamp(CAPACITOR, (40, height - 90), (84, height - 60), (width - 46, 70))
    sketch.stamp(PROCESSOR, (52, 140), (width - 56, height - 150))


def _signals(sketch: Sketch, time: float) -> None:
    for index, trace in enumerate(_traces(round(sketch.width), round(sketch.height))[::3]):
        gone = (70 * time + 173 * index) % 520
        for start, end in pairwise(trace):
            if (share := gone / math.dist(start, end)) < 1:
                x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
                sketch.stamp(SIGNAL, (x, y), opacity=0.8)
                break
            gone -= math.dist(start, end)


PLACE = PlaceStyle(
    ground="#051913/#e6f5ec",
    floor=[Layer(spots.FLOOR, _track, CELL, 4, one_in=3), Layer(spots.FLOOR, _via, CELL), *ice()],
    walls=[
        *joints(BEVEL),
        Layer(spots.ACROSS, _pins, (5, -42, 95, 42)),
        Layer(spots.DOWN, lambda random: transposed(_pins(random)), (-42, 5, 42, 95)),
        Layer(spots.PILLAR, _lone_pins),
        *slab(BEVEL, 29, 4),
        *slab(CHIP, 24, 2),
        Layer(spots.BLOCK, _heat_sink, (0, 0, 100, 100)),
        Layer(spots.IN_ROW & spots.ODD, _label, (-32, -10, 32, 10), 2),
        Layer(spots.IN_COLUMN & spots.ODD, lambda random: transposed(_label(random)), (-10, -32, 10, 32), 2),
        Layer(spots.PILLAR | spots.END, _package),
    ],
    backdrop=_backdrop,
    motion=_signals,
)
