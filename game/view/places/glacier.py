"""A glacier: cliffs of ice under snow, hung with icicles, among mountains in a snowfall."""

from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab, solid
from game.view.places.sketch import Sketch
from game.view.places.svg import circle, fill, oval, polygon, rect, scatter, stroke

EDGE, CLIFF, ICICLE = "#0c1c38/#3c6ea4", "#2f5c96/#6ea6dc", "#78aede/#d2ecff"
DRIFT, SNOW, CREST = "#647ca8/#d2e0f4", "#859cc4/#ffffff", "#a2b6d8/#e0eaf8"
FLAKES = props.dot("#dfe9ff/#ffffff", 1.3), props.dot("#dfe9ff/#ffffff", 2.1)


def _cap(right: float, down: float, random: Random, out: float, y: float) -> list[str]:
    """Snow, heaped unevenly."""
    heaps = [
        oval(
            right * share + side * 20 * bool(down),
            y + down * share + side * 14 * bool(right),
            22 + out,
            20 + out,
        )
        for share, side in ((random.uniform(0.3, 0.45), 1), (random.uniform(0.55, 0.7), -1))
    ]
    return [rect(-37 - out, y - 30 - out, right + 37 + out, y + down + 30 + out, 22), *heaps]


def _icicles(random: Random) -> str:
    xs = [x + random.uniform(-3, 3) for x in (-27, -9, 9, 27)]
    tips = [random.uniform(36, 60) for _ in xs]
    return fill(
        ICICLE, *(polygon([(x - 8, 14), (x + 8, 14), (x, tip)]) for x, tip in zip(xs, tips, strict=True))
    )


def _link_icicles(_: Random) -> str:
    return fill(ICICLE, polygon([(36, 14), (52, 14), (44, 54)]), polygon([(50, 14), (64, 14), (57, 40)]))


def _crest(random: Random) -> str:
    x, y = random.uniform(-12, 6), random.uniform(-22, -10)
    glitter = (circle(*at, 2.2) for at in scatter(random, 3, -26, -34, 26, 4))
    return stroke(CREST, 5, f"M{x - 14:.0f} {y:.0f}q14 -10 30 -1") + fill(CREST, *glitter)


def _scree(random: Random) -> str:
    """Dull, rough and grey, where ice is glossy and blue."""
    stones = [(x, y, random.uniform(4, 8)) for x, y in scatter(random, 7, -38, -38, 38, 38)]
    return fill(
        "#3a3a46/#bfb4a2",
        *(polygon([(x - r, y + 3), (x - 2, y - r), (x + r, y - 1), (x + r, y + 4)]) for x, y, r in stones),
    )


def _mountain(sketch: Sketch, x: float, y: float, half: float, haze: float) -> None:
    def tone(near: str) -> str:
        return sketch.blend(near, "#1b2c52/#e4eef9", haze)

    def points(*shares: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x + across * half, y + down * half * 1.25) for across, down in shares]

    foot = (sketch.height - y) / half / 1.25
    ridge = ((0, 0), (0.05, 0.2), (-0.04, 0.36), (0.14, 0.7))
    sketch.polygon(tone("#1d3358/#a5bedd"), points((0, 0), (foot, foot), (-foot, foot)))
    sketch.polygon(tone("#142544/#8ba7cc"), points(*ridge, (0.1, foot), (foot, foot)))
    snow = ((-0.1, 0.46), (-0.17, 0.32), (-0.28, 0.43), (-0.33, 0.33))
    sketch.polygon(tone("#5a72a0/#ffffff"), points(*ridge[:3], *snow))
    sketch.polygon(
        tone("#3a5080/#cfdef2"), points(*ridge[:3], (0.1, 0.3), (0.22, 0.44), (0.25, 0.33), (0.38, 0.38))
    )


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#0a142e/#bcdaf5", "#1b2c52/#e4eef9", "#1b2c52/#e4eef9")
    props.stars(sketch, 50, 0.35)
    random = Random(4)
    for far in range(190, round(width), 210):
        _mountain(sketch, far, height - random.uniform(390, 480), 210, 0.55)
    for x, tall in ((width / 2, 290), (70, 440), (width - 90, 400), (230, 270), (width - 270, 250)):
        _mountain(sketch, x, height - tall, 230, 0)
    sketch.land("#263a62/#e2ecf8", props.hills(sketch, height - 92, 12, 110))
    trees = [(x, height - 66 + x % 17) for x in (22, 58, 100, 150, width - 30, width - 72, width - 128)]
    sketch.stamp(props.fir("#0f1e38/#6f94b4"), *trees, size=0.7)
    sketch.land("#30466f/#f6faff", props.hills(sketch, height - 42, 10, 150, 2))


def _snowfall(sketch: Sketch, time: float) -> None:
    flakes = [at for at, _ in props.drift(sketch, time, 60, (-9, 26), sway=12)]
    sketch.stamp(FLAKES[0], *flakes[18:], opacity=0.5)
    sketch.stamp(FLAKES[1], *flakes[:18], opacity=0.6)


PLACE = PlaceStyle(
    ground="#24242e/#e0d7c8",
    floor=[Layer(spots.FLOOR, _scree, CELL, 3), *ice()],
    walls=[
        *joints(DRIFT),
        *solid(lambda right, down, _: fill(EDGE, rect(-43, -48, right + 43, down + 46, 20))),
        *slab(CLIFF, 38, 14, 4),
        Layer(spots.FRONT, _icicles, (-40, 12, 40, 62), 3),
        Layer(spots.ACROSS & ~spots.BLOCK, _link_icicles, (34, 12, 66, 56)),
        *solid(lambda right, down, random: fill(DRIFT, *_cap(right, down, random, 3, -12))),
        *solid(lambda right, down, random: fill(SNOW, *_cap(right, down, random, -3, -16))),
        Layer(spots.WALL, _crest, (-32, -40, 32, 10), 3, one_in=2),
    ],
    backdrop=_backdrop,
    weather=_snowfall,
)
