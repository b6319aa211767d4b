"""Writing SVG in code, and turning it into pixels.

The loader's cost grows with the number of elements, so `fill` and `stroke` each join many paths into one.
"""

import io
import math
import re
from collections.abc import Iterable
from functools import cache
from random import Random

import pygame

from game.view.theme import Colour, Palette, rgb

Tone = str  # "#rrggbb" in both themes, or "#rrggbb/#rrggbb" for the dark one and the light one.
Point = tuple[float, float]
Box = tuple[float, float, float, float]  # Left, top, right and bottom.

BLACK, WHITE = "#000000", "#ffffff"
_TWO_TONES = re.compile("(#[0-9a-f]{6})/(#[0-9a-f]{6})")


@cache
def colour(tone: Tone, is_light: bool) -> Colour:
    return rgb(tone[-7:] if is_light else tone[:7])


def render(
    body: str, box: Box, scale: float, palette: Palette, shift: float = 0
) -> tuple[pygame.Surface, tuple[int, int]]:
    """The part of a drawing inside the box, and its corner's place if the origin is at (shift, shift)."""
    left, top = (math.floor(edge * scale + shift) for edge in box[:2])
    right, bottom = (math.ceil(edge * scale + shift) for edge in box[2:])
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right - left}" height="{bottom - top}">'
        f'<g transform="translate({shift - left} {shift - top}) scale({scale:f})">{body}</g></svg>'
    )
    text = _TWO_TONES.sub(lambda found: found[2 if palette.is_light else 1], text)
    return pygame.image.load(io.BytesIO(text.encode()), "place.svg").convert_alpha(), (left, top)


def fill(tone: Tone, *paths: str, opacity: float = 1) -> str:
    return f'<path fill="{tone}" opacity="{opacity}" d="{"".join(paths)}"/>'


def stroke(tone: Tone, width: float, *paths: str, opacity: float = 1, sharp: bool = False) -> str:
    ends = 'stroke-linecap="butt"' if sharp else 'stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<path fill="none" stroke="{tone}" stroke-width="{width}" {ends} '
        f'opacity="{opacity}" d="{"".join(paths)}"/>'
    )


def outlined(tone: Tone, outline: Tone, width: float, *paths: str) -> str:
    edge = f'stroke="{outline}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path fill="{tone}" {edge} d="{"".join(paths)}"/>'


def moved(body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({scale:.3f})">{body}</g>'


def transposed(body: str) -> str:
    """What ran across now runs down, and is still lit from the top left."""
    return f'<g transform="matrix(0 1 1 0 0 0)">{body}</g>'


# Paths. The closed ones all run clockwise, so that where they overlap they leave no hole.


def line(*points: Point) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def rect(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    if not radius:
        return f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}Z"
    arc = f"a{radius} {radius} 0 0 1 "
    return (
        f"M{left + radius:.1f} {top:.1f}H{right - radius:.1f}{arc}{radius} {radius}"
        f"V{bottom - radius:.1f}{arc}-{radius} {radius}H{left + radius:.1f}{arc}-{radius} -{radius}"
        f"V{top + radius:.1f}{arc}{radius} -{radius}Z"
    )


def square(half: float, radius: float = 0, y: float = 0) -> str:
    return rect(-half, y - half, half, y + half, radius)


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{across:.1f} {down:.1f} 0 0 1 "
    width = 2 * round(across, 1)
    return f"M{x - across:.1f} {y:.1f}{arc}{width} 0{arc}-{width} 0Z"


def circle(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def leaf(x: float, y: float, length: float, width: float, turn: float) -> str:
    """Pointed at both ends."""
    (dx, dy), (side_x, side_y) = polar(length / 2, turn), polar(width, turn - 90)
    return (
        f"M{x - dx:.1f} {y - dy:.1f}Q{x + side_x:.1f} {y + side_y:.1f} {x + dx:.1f} {y + dy:.1f}"
        f"Q{x - side_x:.1f} {y - side_y:.1f} {x - dx:.1f} {y - dy:.1f}Z"
    )


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def ring(count: int, radius: float, turn: float = 0, x: float = 0, y: float = 0) -> list[Point]:
    return [polar(radius, turn + 360 * index / count, x, y) for index in range(count)]


def cog(teeth: int, radius: float, depth: float, turn: float = 0, x: float = 0, y: float = 0) -> list[Point]:
    tooth = ((-0.3, radius - depth), (-0.16, radius), (0.16, radius), (0.3, radius - depth))
    return [
        polar(reach, turn + 360 * (index + share) / teeth, x, y)
        for index in range(teeth)
        for share, reach in tooth
    ]


def scatter(random: Random, count: int, left: float, top: float, right: float, bottom: float) -> list[Point]:
    """Points that look random but never bunch up: each is a golden-ratio step from the last."""
    across, down = random.random(), random.random()
    return [
        (
            left + (right - left) * ((across + 0.7549 * index + random.random() * 0.4 / count**0.5) % 1),
            top + (bottom - top) * ((down + 0.5698 * index + random.random() * 0.4 / count**0.5) % 1),
        )
        for index in range(count)
    ]
