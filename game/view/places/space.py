"""A space station: ribbed tubes between eight-sided hubs, adrift by a ringed planet."""

from random import Random

from game.view.places import props, spots
from game.view.places.place import BETWEEN, CELL, Layer, PlaceStyle, ice, joints
from game.view.places.sketch import Prop, Sketch
from game.view.places.svg import circle, fill, line, moved, polygon, rect, ring, square, stroke, transposed

SEAM, SHADE, HULL, SHINE = "#090a1a/#2f2c5c", "#3a3a6e/#68669f", "#5f60a0/#9896d0", "#9496d0/#d4d3f6"
LAMP = "#8f7cf0/#6a4fe0"
ROCK = Prop(
    fill("#2c2850/#aaa2cc", "M-13 -4L-5 -12 7 -11 14 -1 9 10 -6 12Z")
    + fill("#1d1a3a/#9188ba", "M14 -1L9 10 -6 12 -13 -4 -3 6Z", circle(2, -4, 3)),
    (-14, -13, 15, 13),
)
SATELLITE = Prop(
    moved(
        stroke("#6c70a0/#77739f", 2, "M-14 0H14M0 -8V-15")
        + fill("#2c4488/#7f9bdc", rect(-36, -7, -13, 7), rect(13, -7, 36, 7))
        + stroke("#5878c0/#dfe8ff", 1, "M-28 -7V7M-20 -7V7M20 -7V7M28 -7V7M-36 0H-13M13 0H36")
        + fill("#7c80b0/#8d89b8", rect(-6, -9, 6, 10, 3)),
        turn=-24,
    ),
    (-38, -24, 38, 24),
)


def _tube(_: Random) -> str:
    return (
        fill(SEAM, rect(0, -27, 100, 27))
        + fill(SHADE, rect(0, -23, 100, 23))
        + fill(HULL, rect(0, -23, 100, 9))
        + fill(SHINE, rect(0, -16, 100, -9))
    )


def _collar(_: Random) -> str:
    return (
        fill(SEAM, rect(-15, -35, 15, 35, 6))
        + fill(SHADE, rect(-11, -31, 11, 31, 4))
        + fill(HULL, rect(-11, -31, 11, 15, 4))
        + fill(SHINE, rect(-11, -24, 11, -14))
    )


def _hub(_: Random) -> str:
    corners = ring(8, 42, 22.5)
    return (
        fill(SEAM, polygon(ring(8, 47, 22.5)))
        + fill(SHADE, polygon(corners))
        + fill(SHINE, polygon(corners[3:]))
        + fill(HULL, polygon(ring(8, 34, 22.5)))
        + fill(SEAM, rect(-18, -12, 18, 12, 6))
        + fill(LAMP, rect(-13, -7, -2, 7, 2), rect(2, -7, 13, 7, 2))
    )


def _solar_panel(_: Random) -> str:
    cells = (rect(x, y, x + 22, y + 22) for x in (26, 52) for y in (26, 52))
    return fill(SEAM, rect(0, 0, 100, 100)) + fill("#2c4488/#7f9bdc", *cells)


def _deck(_: Random) -> str:
    plate = [(-46, -34), (-34, -46), (34, -46), (46, -34), (46, 34), (34, 46), (-34, 46), (-46, 34)]
    return fill("#1a1c38/#f1f0fc", polygon(plate)) + fill("#2c2f5c/#d4d2ee", square(5, 2))


def _vent(_: Random) -> str:
    return fill("#1a1c38/#f1f0fc", square(9)) + stroke(
        "#0c0c1e/#dddbf3", 6, *(line((-22, y), (22, y)) for y in (-14, 0, 14))
    )


def _planet() -> Prop:
    def rings(sweep: int) -> str:
        arcs = (("#5a4a90/#b79ad8", 9, 104, 24), ("#3e3570/#cdb8e6", 5, 118, 30))
        return "".join(
            stroke(tone, width, f"M{-wide} 0A{wide} {high} 0 0 {sweep} {wide} 0", sharp=True)
            for tone, width, wide, high in arcs
        )

    bands = "M-52 -30Q0 -16 52 -30L57 -18Q0 -2 -57 -18Z", "M-60 -2Q0 16 60 -2L59 6Q0 24 -59 6Z"
    globe = (
        fill("#4a3c8a/#c4aef0", circle(0, 0, 60))
        + fill("#5d4ca0/#dccdfa", *bands)
        + fill("#120e30/#7a62b8", "M30 -52A60 60 0 1 1 -46 39A72 72 0 0 0 30 -52Z", opacity=0.45)
    )
    return Prop(moved(rings(1) + globe + rings(0), turn=-20), (-118, -62, 118, 62))


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#080820/#dcdcf8", "#120c2e/#e9e2fa")
    sketch.haze("#4a2490/#d4b0f0", width * 0.14, height * 0.24, 330, 220, 0.42)
    sketch.haze("#14508c/#a8d0f8", width * 0.86, height * 0.74, 360, 240, 0.42)
    sketch.haze("#5c2478/#f4c8e8", width * 0.55, height * 0.4, 300, 170, 0.26)
    props.stars(sketch, 240)
    sketch.stamp(_planet(), (84, height - 120))
    sketch.disc("#3a4a78/#aab8e0", width - 66, 84, 30)
    for x, y, radius in ((-10, -8, 7), (11, 7, 8), (-7, 16, 4)):
        sketch.disc("#2d3a62/#95a4d2", width - 66 + x, 84 + y, radius)


def _motion(sketch: Sketch, time: float) -> None:
    props.twinkle(sketch, time, 16)
    satellite, *rocks = (at for at, _ in props.drift(sketch, time, 7, (8, -3), margin=40))
    sketch.stamp(ROCK, *rocks)
    sketch.stamp(SATELLITE, satellite)


PLACE = PlaceStyle(
    ground="#0c0c1e/#dddbf3",
    floor=[Layer(spots.FLOOR, _deck, CELL), Layer(spots.FLOOR, _vent, CELL, one_in=9), *ice()],
    walls=[
        *joints(HULL),
        Layer(spots.BLOCK, _solar_panel, BETWEEN),
        Layer(spots.ACROSS, _tube, (0, -28, 100, 28)),
        Layer(spots.DOWN, lambda random: transposed(_tube(random)), (-28, 0, 28, 100)),
        Layer(spots.IN_ROW, _collar, (-16, -36, 16, 36)),
        Layer(spots.IN_COLUMN, lambda random: transposed(_collar(random)), (-36, -16, 36, 16)),
        Layer(spots.WALL & ~spots.IN_ROW & ~spots.IN_COLUMN, _hub),
    ],
    backdrop=_backdrop,
    motion=_motion,
)
