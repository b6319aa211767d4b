"""Small smooth pictures, made once for each size in pixels."""

import io
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.files.folders import ASSETS
from game.maze.grid import Direction
from game.view.theme import Colour

# SDL's own blending is twice as fast as pygame's for pixels that are clear or solid, and slower for the rest.
BLEND = pygame.BLEND_ALPHA_SDL2


def _svg(width: int, height: int, body: str) -> pygame.Surface:
    # pygame.draw leaves rounded corners jagged, and the SVG loader does not.
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load(io.BytesIO(text.encode()), "shape.svg").convert_alpha()


def _paint(colour: Colour | None) -> str:
    return "#" + bytes(colour).hex() if colour else "none"


@lru_cache(maxsize=256)
def rounded(
    width: int,
    height: int,
    radius: float,
    fill: Colour | None,
    outline: Colour | None = None,
    weight: float = 0,
) -> pygame.Surface:
    return _svg(
        width,
        height,
        f'<rect x="{weight / 2}" y="{weight / 2}" width="{width - weight}" height="{height - weight}" '
        f'rx="{radius}" fill="{_paint(fill)}" stroke="{_paint(outline)}" stroke-width="{weight}"/>',
    )


def disc(size: int, fill: Colour | None, outline: Colour | None = None, weight: float = 0) -> pygame.Surface:
    return rounded(size, size, size / 2, fill, outline, weight)


@lru_cache(maxsize=128)
def quarters(radius: int, fill: Colour, outline: Colour | None, weight: int) -> list[pygame.Surface]:
    """The corners of a rounded box, a row at a time."""
    circle = disc(2 * radius, fill, outline, weight)
    return [circle.subsurface(x, y, radius, radius) for y in (0, radius) for x in (0, radius)]


@lru_cache(maxsize=64)
def strokes(
    size: int, path: str, colour: Colour, weight: float, filled: bool = False, turn: int = 0
) -> pygame.Surface:
    """An SVG path drawn in a unit square, and turned clockwise by some degrees."""
    return _svg(
        size,
        size,
        f'<path transform="scale({size}) rotate({turn} .5 .5)" d="{path}" '
        f'fill="{_paint(colour if filled else None)}" '
        f'stroke="{_paint(colour)}" stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"/>',
    )


def cross(size: int, colour: Colour) -> pygame.Surface:
    return strokes(size, "M.35 .35L.65 .65M.65 .35L.35 .65", colour, 0.075)


def tinted(colour: Colour, opacity: NDArray[np.floating]) -> pygame.Surface:
    """One colour, as opaque at each row and column as the array says."""
    surface = pygame.Surface(opacity.shape[::-1], pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = (opacity.T * 255).round()
    return surface


@lru_cache(maxsize=64)
def glow(size: int, colour: Colour, strength: float) -> pygame.Surface:
    squares = np.linspace(-1, 1, size, dtype=np.float32) ** 2
    return tinted(colour, strength * np.maximum(1 - np.sqrt(squares + squares[:, np.newaxis]), 0) ** 2)


@lru_cache(maxsize=512)
def sprite(name: str, size: int, turn: int = 0, opacity: int = 255) -> pygame.Surface:
    """A picture from assets/sprites, turned clockwise by some degrees."""
    if not turn and opacity == 255:
        return pygame.image.load_sized_svg(ASSETS / "sprites" / f"{name}.svg", (size, size)).convert_alpha()
    upright = sprite(name, size)
    turned = (
        pygame.transform.rotozoom(upright, -turn, 1) if turn % 90 else pygame.transform.rotate(upright, -turn)
    )
    turned.set_alpha(opacity)
    return turned


@lru_cache(maxsize=8)
def hatching(size: int, colour: Colour, strength: float = 1) -> pygame.Surface:
    """Stripes that carry on from one cell into the next."""
    across = (np.arange(size) + 0.5) / size
    stripes = 2 if size >= 20 else 1
    phase = (across + across[:, np.newaxis]) * stripes % 1
    return tinted(colour, strength * (0.06 + 0.2 * np.clip(1.6 - np.abs(phase - 0.5) * size / stripes, 0, 1)))


def facing_name(way: Direction) -> str:
    """How the names of sprites end. On a diagonal, a sprite faces east or west."""
    return way.name[-1].lower()
