"""A cave: heaped boulders and toadstools under stalactites, with glow-worms and dripping water."""

from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, slab
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import Point, Tone, fill, moved, outlined, oval, polar, polygon, scatter, stroke

CRACK = "#120d10/#4a3a30"
# The shaded side, the lit side and the top.
ROCKS = (
    ("#40332f/#86705c", "#6e594b/#b79f84", "#8a725e/#d2bda0"),
    ("#3a3033/#7f6e62", "#63534e/#ab9886", "#7d6a60/#c8b6a2"),
)
WORM = props.spark("#5fc8d8/#ffffff", 1.3)
DROP = Prop(fill("#6fa8c8/#5f9cc0", "M0 -6Q4 1 2.5 3A3 3 0 0 1 -2.5 3Q-4 1 0 -6Z"), (-4, -7, 4, 6))
CRYSTALS = Prop(
    "".join(
        moved(
            fill("#1c4a66/#8fc0d8", "M-8 0V-44L0 -58 8 -44V0Z")
            + fill("#2f7090/#c4e6f4", "M-8 0V-44L0 -58V0Z"),
            x,
            8,
            turn,
            scale,
        )
        for x, turn, scale in ((-9, -32, 0.7), (10, 28, 0.8), (0, -4, 1.1))
    ),
    (-36, -58, 38, 12),
)


def _boulder(random: Random, x: float, y: float, radius: float) -> str:
    turn, (dark, lit, top) = random.uniform(-20, 20), random.choice(ROCKS)
    angles = [turn + 360 / 7 * (corner + random.uniform(-0.2, 0.2)) for corner in range(7)]
    outline = [polar(radius * random.uniform(0.9, 1.08), angle, x, y) for angle in angles]
    crown = [(x - 4 + (px - x) * 0.56, y - 9 + (py - y) * 0.52) for px, py in outline]
    return (
        outlined(dark, CRACK, 4, polygon(outline))
        + fill(
            lit,
            polygon([*outline[3:], crown[6], crown[3]]),
            polygon([outline[2], outline[3], crown[3], crown[2]]),
        )
        + fill(top, polygon(crown))
    )


def _toadstools(_: Random) -> str:
    caps = ((-12, 14, 14), (13, 24, 10))
    return stroke("#a8b8b8/#f4f0e4", 5, *(f"M{x} {y}v{size}" for x, y, size in caps)) + fill(
        "#3f9cb0/#3a8fa8", *(f"M{x - size} {y + 2}a{size} {size} 0 0 1 {2 * size} 0Z" for x, y, size in caps)
    )


def _dirt(random: Random) -> str:
    pebbles = (oval(x, y, random.uniform(3, 6), 3) for x, y in scatter(random, 4, -42, -42, 42, 42))
    return fill("#31282a/#dccfba", oval(0, 0, 8, 6), *pebbles)


def _spikes(sketch: Sketch, seed: int, gap: float, length: float) -> list[tuple[float, float, float]]:
    """The place, half the width and the length of each. They are longest towards the sides."""
    random, spikes = Random(seed), []
    for step in range(round(sketch.width / gap) + 1):
        x = gap * (step + random.uniform(-0.25, 0.25))
        outwards = abs(2 * x / sketch.width - 1)
        spikes.append(
            (x, gap * random.uniform(0.5, 0.8), length * random.uniform(0.4, 1) * (0.3 + outwards**2))
        )
    return spikes


def _fringe(sketch: Sketch, tone: Tone, lit: Tone, seed: int, gap: float, length: float) -> None:
    for edge, way in ((0, 1), (sketch.height, -0.75)):
        for x, half, long in _spikes(sketch, seed + (way < 0), gap, length):
            shape: list[Point] = [
                (-1.5, 0),
                (-0.6, 0.2),
                (-0.3, 0.6),
                (0, 1),
                (0.25, 0.55),
                (0.6, 0.22),
                (1.5, 0),
            ]
            points = [(x + across * half, edge + way * down * long) for across, down in shape]
            sketch.polygon(tone, points)
            sketch.polygon(lit, [(x - 0.8 * half, edge), *points[1:4], (x - 0.25 * half, edge)])


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#181522/#ddd3c6", "#0d0d18/#efe9df", "#121c2c/#ddd6cc")
    _fringe(sketch, "#1c1928/#dcd2c4", "#221e30/#e3dacd", 1, 52, 260)
    _fringe(sketch, "#2b222e/#c4b4a0", "#3c2f3a/#d3c5b2", 5, 70, 150)
    clusters = ((52, height - 6), (width - 84, height - 2))
    for x, y in clusters:
        sketch.haze("#2f8cb0/#ffffff", x, y - 24, 100, 90, 0.25)
    sketch.stamp(CRYSTALS, *clusters)


def _weather(sketch: Sketch, time: float) -> None:
    for at, phase in props.drift(sketch, time, 22, (0, 0), sway=5):
        sketch.stamp(
            WORM,
            (at[0], at[1] * abs(at[1]) / sketch.height / 5 + 8),
            opacity=0.7 * props.pulse(time, 6, phase),
        )
    tips = _spikes(sketch, 5, 70, 150)
    for index, (x, _, y) in enumerate((*tips[1:3], *tips[-3:-1])):
        falling = max(0, (time + 1.9 * index) % (5 + index) - 2)
        sketch.stamp(DROP, (x, y + 3 + 190 * falling**2), opacity=0.7)


PLACE = PlaceStyle(
    ground="#1c1619/#f0e7d8",
    floor=[Layer(spots.FLOOR, _dirt, CELL, 3), *ice()],
    walls=[
        Layer(spots.FALLING, lambda random: _boulder(random, 50, 50, 32), (10, 10, 90, 90)),
        Layer(spots.RISING, lambda random: _boulder(random, -50, 50, 32), (-90, 10, -10, 90)),
        *slab(CRACK, 27, 14, 2),
        Layer(spots.BLOCK, lambda random: _boulder(random, 50, 50, 38), (5, 5, 95, 95)),
        Layer(
            spots.ACROSS, lambda random: _boulder(random, 50, random.uniform(-9, 9), 30), (13, -46, 87, 46), 3
        ),
        Layer(
            spots.DOWN, lambda random: _boulder(random, random.uniform(-9, 9), 50, 30), (-46, 13, 46, 87), 3
        ),
        Layer(spots.WALL, lambda random: _boulder(random, 0, 0, random.uniform(39, 47)), variants=6),
        Layer(spots.FRONT, _toadstools, one_in=12),
    ],
    backdrop=_backdrop,
    weather=_weather,
)
