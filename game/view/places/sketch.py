"""Painting scenery. It is measured in units that make it at least 900 wide and 560 high."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.places import svg
from game.view.places.svg import Box, Point, Tone
from game.view.shapes import BLEND
from game.view.theme import Colour, Palette, mix

LEAST_WIDTH, LEAST_HEIGHT = 900, 560


class Prop(NamedTuple):
    body: str  # SVG.
    box: Box


@lru_cache(maxsize=192)
def _rendered(prop: Prop, scale: float, palette: Palette) -> tuple[pygame.Surface, tuple[int, int]]:
    return svg.render(prop.body, prop.box, scale, palette)


def light(colour: Colour, strength: NDArray[np.floating], palette: Palette) -> pygame.Surface:
    """An image for `Sketch.shine`, as strong at each row and column as the array says."""
    change = 255 - np.array(colour) if palette.is_light else np.array(colour)
    image = pygame.Surface(strength.shape[::-1])
    pygame.surfarray.blit_array(image, (strength.T[..., np.newaxis] * change).round().astype(np.uint8))
    return image


_ACROSS = np.linspace(-1, 1, 33)
_BLOB = np.clip(1 - _ACROSS**2 - _ACROSS[:, np.newaxis] ** 2, 0, 1) ** 2


class Sketch:
    def __init__(self, surface: pygame.Surface, palette: Palette) -> None:
        self.surface, self.palette = surface, palette
        self.unit = min(surface.width / LEAST_WIDTH, surface.height / LEAST_HEIGHT)
        self.width, self.height = surface.width / self.unit, surface.height / self.unit

    def colour(self, tone: Tone) -> Colour:
        return svg.colour(tone, self.palette.is_light)

    def blend(self, base: Tone, other: Tone, share: float) -> Tone:
        return "#" + bytes(mix(self.colour(base), self.colour(other), share)).hex()

    def scatter(self, seed: int, count: int, top: float = 0, bottom: float = 1) -> list[Point]:
        """Points all the way across, between two shares of the height."""
        return svg.scatter(Random(seed), count, 0, top * self.height, self.width, bottom * self.height)

    def sky(self, *tones: Tone) -> None:
        """Cover everything, shading evenly from the top down."""
        stops = pygame.Surface((1, len(tones)), 0, self.surface)
        for row, tone in enumerate(tones):
            stops.set_at((0, row), self.colour(tone))
        column = pygame.transform.smoothscale(stops, (1, self.surface.height))
        pygame.transform.scale(column, self.surface.size, self.surface)

    def haze(self, tone: Tone, x: float, y: float, across: float, down: float, opacity: float) -> None:
        size = 2 * across * self.unit, 2 * down * self.unit
        image = pygame.transform.smoothscale(light(self.colour(tone), opacity * _BLOB, self.palette), size)
        self.shine([(image, ((x - across) * self.unit, (y - down) * self.unit))])

    def shine(self, lights: Iterable[tuple[pygame.Surface, Point]]) -> None:
        """At places in pixels. Adding light, or by day taking it away, is six times as fast as blending."""
        self.surface.fblits(lights, pygame.BLEND_RGB_SUB if self.palette.is_light else pygame.BLEND_RGB_ADD)

    def rect(self, tone: Tone, left: float, top: float, right: float, bottom: float) -> None:
        (x, y), (end_x, end_y) = self._pixels([(left, top), (right, bottom)])
        area = pygame.Rect(x, y, max(1, end_x - x), max(1, end_y - y))
        self.surface.fill(self.colour(tone), area.clip(self.surface.get_rect()))

    def polygon(self, tone: Tone, points: Sequence[Point] | NDArray[np.floating]) -> None:
        """Far cheaper than SVG for anything large."""
        pixels = (np.asarray(points) * self.unit).round().astype(int).tolist()
        pygame.draw.polygon(self.surface, self.colour(tone), pixels)
        pygame.draw.aalines(self.surface, self.colour(tone), True, pixels)

    def land(self, tone: Tone, skyline: Sequence[Point]) -> None:
        """Everything below a line that runs from left to right."""
        self.polygon(tone, [*skyline, (skyline[-1][0], self.height + 2), (skyline[0][0], self.height + 2)])

    def disc(self, tone: Tone, x: float, y: float, radius: float, rim: float = 0) -> None:
        """With a `rim`, only a ring that wide."""
        width = max(1, round(rim * self.unit)) if rim else 0
        centre = x * self.unit, y * self.unit
        pygame.draw.aacircle(self.surface, self.colour(tone), centre, max(1, radius * self.unit), width)

    def lines(self, tone: Tone, points: Sequence[Point], width: float = 1) -> None:
        pixels = [(x * self.unit, y * self.unit) for x, y in points]
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, self.colour(tone), start, end, max(1, round(width * self.unit)))

    def stamp(self, prop: Prop, *points: Point, size: float = 1, opacity: float = 1) -> None:
        """Each size of a prop is drawn once and kept, so use few sizes."""
        image, (left, top) = _rendered(prop, size * self.unit, self.palette)
        image.set_alpha(round(255 * opacity))
        self.surface.fblits([(image, (x + left, y + top)) for x, y in self._pixels(points)], BLEND)

    def tile(self, prop: Prop, top: float = 0, rows: int | None = None) -> None:
        """Repeat a prop all the way across, and down to the foot or for some rows."""
        width = max(2, round((prop.box[2] - prop.box[0]) * self.unit))  # Whole pixels leave no seams.
        image, _ = _rendered(prop, width / (prop.box[2] - prop.box[0]) - 1e-6, self.palette)
        height = max(1, int(width * (prop.box[3] - prop.box[1]) / (prop.box[2] - prop.box[0])))
        downs = range(round(top * self.unit), self.surface.height, height)[:rows]
        self.surface.fblits(
            [(image, (x, y)) for y in downs for x in range(0, self.surface.width, width)], BLEND
        )

    def _pixels(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        return [(round(x * self.unit), round(y * self.unit)) for x, y in points]
