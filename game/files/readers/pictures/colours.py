"""The two main colours of a picture, and names for any others."""

from bisect import bisect
from colorsys import rgb_to_hsv
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

Colour = tuple[int, ...]

ALIKE, APART = 28, 60  # Differences between colours, out of 255.
LUMA = np.array((0.299, 0.587, 0.114))
HUES = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "red")
HUE_ENDS = (18, 45, 70, 165, 200, 260, 335)  # In degrees.
GREYS = ("black", "charcoal", "gray", "silver", "white")


class Inks(NamedTuple):
    ground: Colour  # The commonest.
    ink: Colour

    @property
    def dark(self) -> Colour:
        return min(self, key=LUMA.dot)

    @property
    def light(self) -> Colour:
        return max(self, key=LUMA.dot)


def main_colours(image: Image.Image) -> Inks:
    # A prime number of samples cannot keep step with the walls.
    pixels = np.asarray(image.resize((199, 199), Image.Resampling.NEAREST).convert("RGB"))
    bins = (pixels >> 4) @ np.array((256, 16, 1))
    ground = np.median(pixels[bins == np.bincount(bins.flat).argmax()], axis=0)
    amounts = np.bincount(bins.flat, np.maximum(np.square(pixels - ground) @ LUMA - ALIKE**2, 0.001).flat)
    for lines in (bins, bins.T):  # Walls are all over the picture, and a spot is not.
        amounts *= np.bincount(np.unique(lines * 199 + np.arange(199)) // 199)
    return Inks(tuple(map(int, ground)), tuple(map(int, np.median(pixels[bins == amounts.argmax()], axis=0))))


def inkiness(image: Image.Image, inks: Inks) -> NDArray[np.uint8]:
    """From 0 for the ground to 255 for the ink. A mark in another colour counts as light."""
    if image.mode == "L":
        table = (np.arange(256) - inks.ground[0]) * 255 // (inks.ink[0] - inks.ground[0] or 1)
        return np.asarray(image.point(table.clip(0, 255).tolist()))
    along = np.subtract(inks.ink, inks.ground)
    along = along * LUMA * 255 / max(np.square(along) @ LUMA, 1)
    levels = image.convert("L", (*along, -along @ inks.ground))
    levels.paste(255 * (inks.ink == inks.light), mask=marks(image, inks, 0.5))
    return np.asarray(levels)


def marks(image: Image.Image, inks: Inks, fringe: float = 1) -> Image.Image:
    """The pixels that no blend of the two colours explains. `fringe` lowers the bar for a thin mark."""
    is_vivid = np.ptp(along := np.subtract(*inks)) > 1.5 * APART  # JPEG greys such a wall.
    blends = np.column_stack((along, np.full(3, is_vivid)))
    across = np.eye(3) - blends @ np.linalg.pinv(blends)
    bands = image.convert("RGB", tuple(np.column_stack((across, 128 - across @ inks.ink)).flat)).split()
    astray = reduce(ImageChops.lighter, (band.point(lambda level: abs(level - 128)) for band in bands))
    least, counts = APART + (0 if is_vivid else np.ptp(inks, axis=1).max() // 6), astray.histogram()
    is_thin = any(counts[least + 1 :]) and sum(counts[int(least * fringe) :]) < sum(counts) / 12
    return astray.point(lambda level: 255 * int(level > least * (fringe if is_thin else 1)))


def name_of(colour: Colour) -> str:
    if max(colour) - min(colour) < APART:
        return GREYS[round(LUMA @ colour / 64)]
    return HUES[bisect(HUE_ENDS, 360 * rgb_to_hsv(*colour)[0])]
