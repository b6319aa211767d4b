"""A garden: clipped hedges and stepping stones, on a mown lawn among trees, with fireflies."""

from random import Random

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, solid
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import Point, circle, fill, leaf, line, oval, rect, ring, scatter, stroke

SHADE, LEAF, SUNLIT, TIP = "#0e2a18/#24602c", "#26663a/#3f9142", "#37824a/#5cb052", "#5aa85e/#92d272"
FIREFLY = props.spark("#c8f59a/#ffffff", 1.7)


def _clumps(right: float, down: float, random: Random) -> list[Point]:
    """Bushy lumps along both sides of a hedge, and round its ends."""
    points = [*ring(6, 19, 15), *ring(6, 19, 15, right, down)]
    for share in (0.34, 0.66) if right or down else ():
        for side in (-1, 1):
            out = side * random.uniform(17, 23)
            points.append((right * share + out * bool(down), down * share + out * bool(right)))
    return points


def _underside(right: float, down: float, random: Random) -> str:
    lumps = (circle(x, y + 7, 21) for x, y in _clumps(right, down, random))
    return fill(SHADE, rect(-20, -14, right + 20, down + 28), *lumps)


def _top(right: float, down: float, random: Random) -> str:
    lumps = (circle(x, y - 5, 17) for x, y in _clumps(right, down, random))
    return fill(LEAF, rect(-20, -25, right + 20, down + 15), *lumps)


def _leaves(random: Random, left: float, top: float, right: float, bottom: float, count: int) -> str:
    tufts = scatter(random, count, left, top, right, bottom)
    return (
        fill(SHADE, *(circle(x + 2, y + 5, 12) for x, y in tufts), opacity=0.45)
        + fill(SUNLIT, *(circle(x, y, 12) for x, y in tufts))
        + fill(TIP, *(leaf(x - 3, y - 3, 15, 8, random.uniform(-80, 10)) for x, y in tufts))
    )


def _blossom(random: Random) -> str:
    flowers = scatter(random, 2, -22, -26, 22, 14)
    petals = (circle(*petal, 4.2) for x, y in flowers for petal in ring(5, 5.5, 10, x, y))
    return fill("#9db8b4/#ffffff", *petals) + fill("#8a8a50/#e8c860", *(circle(*at, 3) for at in flowers))


def _path(random: Random) -> str:
    gravel = (oval(x, y, 3.5, 2.6) for x, y in scatter(random, 7, -45, -45, 45, 45))
    x, y = random.uniform(-3, 3), random.uniform(-3, 3)
    return fill("#2b271f/#dfd0aa", *gravel, oval(x, y, random.uniform(17, 22), random.uniform(14, 18)))


def _tree() -> Prop:
    random = Random(3)
    crown = [*ring(11, 52, 8), *ring(6, 27, 30), (0, 0)]
    lit = [(x - 5 + random.uniform(-4, 4), y - 6 + random.uniform(-4, 4)) for x, y in crown if x + y < 45]
    body = (
        fill("#06120d/#8cbb78", *(circle(x + 4, y + 8, 21) for x, y in crown[:11]))
        + fill("#112e20/#79b86c", circle(0, 0, 50), *(circle(x, y, 20) for x, y in crown[:11]))
        + fill("#173b27/#8dc87a", *(circle(x, y, 13) for x, y in lit))
        + fill("#204c30/#a8da8e", *(leaf(x - 3, y - 3, 12, 7, random.uniform(-80, 10)) for x, y in lit))
    )
    return Prop(body, (-74, -74, 78, 82))


TUFT = Prop(stroke("#193826/#a3cf8c", 1.6, "M0 0V-8M-3 0L-6 -6M3 0L6 -6"), (-8, -10, 8, 2))
DAISY = Prop(
    fill("#56688a/#ffffff", *(circle(*at, 2.2) for at in ring(5, 3)))
    + fill("#7a7a48/#f0d070", circle(0, 0, 1.6)),
    (-6, -6, 6, 6),
)
LILY = Prop(fill("#1c4a34/#7cc078", "M0 0L10 -4A11 11 0 1 0 10 4Z"), (-12, -12, 12, 12))
RIPPLE = Prop(stroke("#27506a/#e4f6fc", 1.5, line((-9, 0), (9, 0)), line((-2, 5), (13, 5))), (-11, -2, 15, 7))


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#0c1d16/#c9e6b0", "#0c1d16/#c9e6b0")
    for x in map(float, range(-round(height), round(width), 130)):
        sketch.polygon(
            "#0e2219/#c0e0a6", [(x, height), (x + height, 0), (x + height + 65, 0), (x + 65, height)]
        )
    sketch.stamp(TUFT, *sketch.scatter(1, 90))
    sketch.stamp(
        DAISY,
        *((x + dx, y + dy) for x, y in sketch.scatter(2, 16) for dx, dy in ((0, 0), (12, 5), (3, 13))),
        size=0.8,
        opacity=0.8,
    )
    pond = ((width - 40, height - 150, 88), (width - 96, height - 78, 66))
    for tone, out in (("#202c2c/#e6e0c8", 7), ("#0c2234/#a8d8ea", 0)):
        for x, y, radius in pond:
            sketch.disc(tone, x, y, radius + out)
    sketch.stamp(LILY, (width - 84, height - 180), (width - 60, height - 196), (width - 124, height - 66))
    sketch.stamp(RIPPLE, (width - 50, height - 140), (width - 90, height - 105))
    tree = _tree()
    sketch.stamp(tree, (112, 4), (8, 150), (width - 6, 150), (120, height), (0, height - 150), size=0.66)
    sketch.stamp(tree, (24, 34), (width - 44, 30), (22, height - 34), (width + 6, height + 14), size=1.1)


def _fireflies(sketch: Sketch, time: float) -> None:
    for at, phase in props.drift(sketch, time, 20, (5, -2), sway=34):
        sketch.stamp(FIREFLY, at, opacity=0.85 * props.pulse(time, 4, phase))


PLACE = PlaceStyle(
    ground="#1b1915/#f3e9cd",
    floor=[Layer(spots.FLOOR, _path, CELL, 3), *ice()],
    walls=[
        *joints(LEAF),
        *solid(_underside),
        *solid(_top),
        Layer(spots.BLOCK, lambda random: _leaves(random, 25, 20, 75, 70, 3), (8, 3, 92, 92)),
        Layer(spots.ACROSS, lambda random: _leaves(random, 32, -23, 68, 10, 2), (15, -40, 85, 30), 2),
        Layer(spots.DOWN, lambda random: _leaves(random, -18, 27, 16, 63, 2), (-35, 10, 35, 85), 2),
        Layer(spots.WALL, lambda random: _leaves(random, -20, -25, 18, 13, 3), (-36, -40, 36, 32), 3),
        Layer(spots.WALL, _blossom, (-36, -40, 36, 32), 2, one_in=15),
    ],
    backdrop=_backdrop,
    weather=_fireflies,
)
