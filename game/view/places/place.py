"""What a place is made of. Pieces are drawn in hundredths of a cell, from the cell's centre."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.view.places import spots
from game.view.places.sketch import Sketch
from game.view.places.spots import Spot
from game.view.places.svg import WHITE, Box, Tone, fill, line, rect, square, stroke

CELL: Box = (-50, -50, 50, 50)
ROOMY: Box = (-58, -62, 58, 64)
WIDE: Box = (-54, -56, 154, 62)
TALL: Box = (-54, -56, 54, 162)
BETWEEN: Box = (-8, -12, 108, 108)

DEEP_ICE = "#0c3254/#7cc8f0"


class Layer(NamedTuple):
    """A piece that is laid on every cell of a kind, before any piece of a later layer."""

    spot: Spot
    draw: Callable[[Random], str]  # Returns SVG.
    box: Box = ROOMY  # No piece may reach a whole cell up or left, or two down or right.
    variants: int = 1
    one_in: int = 1  # More than 1 makes it rare.


@dataclass(frozen=True, eq=False)
class PlaceStyle:
    ground: Tone  # Under the floor's pieces. It stays near the theme's background, so that marks read.
    floor: Sequence[Layer]
    walls: Sequence[Layer]  # With none, the walls are neon tubes.
    backdrop: Callable[[Sketch], None] | None  # Painted once for each size, in a few milliseconds.
    motion: Callable[[Sketch, float], None] | None = None  # Behind the maze, at a time in seconds.
    weather: Callable[[Sketch, float], None] | None = None  # Over the walls, but under all that is played.

    @cached_property
    def quiet(self) -> "PlaceStyle":
        """The same walls and floor, a little faded, on the bare background."""
        return PlaceStyle(self.ground, self.floor, self.walls, backdrop=None)


def solid(draw: Callable[[float, float, Random], str], variants: int = 1) -> list[Layer]:
    """One coat of paint on all walls. `draw` covers the way from the origin to (right, down)."""
    return [
        Layer(spots.BLOCK, lambda random: draw(100, 100, random), BETWEEN),
        Layer(spots.DOWN, lambda random: draw(0, 100, random), TALL, variants),
        Layer(spots.ACROSS, lambda random: draw(100, 0, random), WIDE, variants),
        Layer(spots.PILLAR, lambda random: draw(0, 0, random)),
    ]


def slab(tone: Tone, half: float, radius: float = 0, y: float = 0) -> list[Layer]:
    """A flat coat, `half` wide on each side of the walls' middle, and `y` further down."""
    return solid(
        lambda right, down, _: fill(tone, rect(-half, y - half, right + half, y + down + half, radius))
    )


def joints(tone: Tone, width: float = 34) -> list[Layer]:
    """Nothing can slip between walls that touch at a corner, so they must not look apart."""
    return [
        Layer(spots.FALLING, lambda _: stroke(tone, width, line((15, 15), (85, 85))), (-9, -9, 109, 109)),
        Layer(spots.RISING, lambda _: stroke(tone, width, line((-20, 20), (-80, 80))), (-99, -9, 9, 109)),
    ]


def ice() -> list[Layer]:
    """Glossy and blue in every place, where no floor is either."""

    def tile(random: Random) -> str:
        x = random.uniform(-6, 8)
        glints = line((x - 30, -8), (x - 8, -30)), line((x - 28, 10), (x - 17, -1))
        return (
            fill(DEEP_ICE, square(56))
            + fill("#124872/#b4e6fc", square(46, 10))
            + fill(WHITE, "M-46 30V-36Q-46 -46 -36 -46H30Z", opacity=0.06)
            + stroke(f"#4f9ccc/{WHITE}", 4, *glints, opacity=0.75)
        )

    def shelf(spot: Spot, right: int, down: int) -> Layer:
        (left, east), (top, south) = (((-74, -49), (-50, 50), (49, 74))[way + 1] for way in (right, down))
        return Layer(spots.ICE & spot, lambda _: fill(DEEP_ICE, square(99)), (left, top, east, south))

    # A wall is thinner than its cell, and the gap would look like floor to stop on.
    shelves = [shelf(spot, *way) for way, spot in spots.GAPS.items()]
    return [*shelves, Layer(spots.ICE, tile, CELL, 2)]
