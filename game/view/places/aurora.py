"""A frozen lake at night: walls of snowy firs, under the northern lights."""

import math
from functools import lru_cache
from random import Random

import numpy as np
import pygame

from game.view.places import props, spots
from game.view.places.place import CELL, Layer, PlaceStyle, ice, joints, slab
from game.view.places.sketch import Sketch, light
from game.view.places.svg import fill, moved, outlined, oval, polygon, rect, scatter, square
from game.view.theme import Colour, Palette

OUTLINE, NEEDLES, LIT, SNOW = "#061418/#16463c", "#14493f/#26735c", "#24745c/#429c78", "#a4c0cf/#ffffff"
BANK, BANK_SIDE = "#4a5a86/#c4d0ea", "#252e50/#8797c2"
RAY_WIDTH, RAY_HEIGHT, RAY_STRENGTHS = 4, 160, 32
# Each curtain's colour, how far down its hem hangs, and where its waves begin.
CURTAINS = (("#7a4cd8/#c8a0f0", 0.27, 2.0), ("#2fd89a/#5fd8b0", 0.44, 0.0))


def _fir(random: Random) -> str:
    body = fill(BANK_SIDE, oval(3, 34, 36, 8), opacity=0.7) + fill(OUTLINE, rect(-6, 24, 6, 38))
    for top, foot, half in ((-18, 30, 41), (-38, 6, 33), (-60, -18, 23)):
        tier = f"M0 {top}L{half} {foot}Q0 {foot + 9} {-half} {foot}Z"
        low = top + 0.72 * (foot - top)
        snow = [
            (0, top + 2),
            (0.7 * half, low),
            (0.3 * half, low - 5),
            (0, low + 3),
            (-0.35 * half, low - 4),
            (-0.72 * half, low + 1),
        ]
        body += outlined(NEEDLES, OUTLINE, 3, tier)
        body += fill(LIT, polygon([(0, top + 2), (0, foot + 3), (3 - half, foot - 1)])) + fill(
            SNOW, polygon(snow)
        )
    return moved(body, 0, 2, random.uniform(-3, 3), random.uniform(0.92, 1.02))


def _shore(random: Random) -> str:
    """Dull and pebbled, where ice is glossy and blue."""
    pebbles = (oval(x, y, random.uniform(3, 6), 3) for x, y in scatter(random, 6, -35, -35, 35, 35))
    return fill("#22212e/#f1ece4", square(47, 8)) + fill("#343344/#d5cdc0", *pebbles)


def _backdrop(sketch: Sketch) -> None:
    width, height = sketch.width, sketch.height
    sketch.sky("#050a1e/#d4dcf8", "#0a2034/#e6ecfa", "#10384a/#fbeef0", "#0a1c30/#dbe8f6")
    props.stars(sketch, 150, 0.65)
    shore = height - 130
    sketch.land("#142844/#bcc8e4", props.hills(sketch, shore - 50, 20, 90, 1))
    trees = [(x + x * 7 % 11, shore + 6 + x * 5 % 13) for x in range(0, round(width), 17)]
    sketch.stamp(props.fir("#081624/#8ea6c4"), *trees, size=0.46)
    sketch.rect("#0c2238/#d6e6f6", 0, shore, width, height)
    for x in (110, width - 130):
        sketch.haze("#2fd89a/#ffffff", x, shore + 56, 190, 50, 0.2)
    for x, y in sketch.scatter(3, 26, 1 - 116 / height):
        sketch.rect("#183c54/#f4f9ff", x, y, x + 30 + x % 40, y + 1.5)
    sketch.stamp(props.fir("#050e1a/#7590b2"), (14, height + 4), (width - 22, height + 14), size=1.7)


@lru_cache(maxsize=4)
def _rays(colour: Colour, width: int, height: int, palette: Palette) -> list[pygame.Surface]:
    """Upright strips of light, brightest just above the hem, from faint to strong."""
    down = np.linspace(0, 1, height)[:, np.newaxis]
    glow = down**2 * np.clip((1 - down) * 9, 0, 1)
    strips = [
        light(colour, glow * (0.18 + 0.5 * step / RAY_STRENGTHS), palette) for step in range(RAY_STRENGTHS)
    ]
    return [pygame.transform.scale(strip, (width, height)) for strip in strips]


def _lights(sketch: Sketch, time: float) -> None:
    width, height = math.ceil(RAY_WIDTH * sketch.unit), math.ceil(RAY_HEIGHT * sketch.unit)
    xs = np.arange(0, sketch.surface.width, width)
    along = xs / sketch.unit
    for tone, hem, phase in CURTAINS:
        wave = 34 * np.sin(along / 150 + 0.16 * time + phase) + 11 * np.sin(along / 52 - 0.3 * time + phase)
        ys = ((hem * sketch.height + wave) * sketch.unit).astype(int) - height
        shimmer = (
            0.5 + 0.34 * np.sin(along / 61 + 0.5 * time + phase) + 0.14 * np.sin(along / 11 - 0.6 * time)
        )
        rays = map(
            _rays(sketch.colour(tone), width, height, sketch.palette).__getitem__,
            (shimmer * RAY_STRENGTHS).astype(int).tolist(),
        )
        sketch.shine(zip(rays, zip(xs.tolist(), ys.tolist(), strict=True), strict=True))


PLACE = PlaceStyle(
    ground="#12131f/#d2ccc4",
    floor=[Layer(spots.FLOOR, _shore, CELL, 3), *ice()],
    walls=[
        *joints(BANK),
        *slab(BANK_SIDE, 46, 18, 3),
        *slab(BANK, 44, 17, -3),
        Layer(spots.WALL, _fir, (-48, -66, 48, 46), 2),
    ],
    backdrop=_backdrop,
    motion=_lights,
)
