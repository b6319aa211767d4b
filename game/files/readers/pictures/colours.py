"""The colours of a picture: its dark and its light, and any marks in other colours."""

from functools import reduce
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor

from game.maze.tiles import Mask

Box = tuple[int, int, int, int]  # Left, top, right, bottom.
Colour = tuple[int, ...]

SPOTS = ("red", "green", "blue")
_CSS_NAMES = ("red", "blue", "black", "white", "gray", "silver", "yellow", "orange", "purple", "pink", "navy")
NAMES: dict[str, Colour] = {name: ImageColor.getrgb(name) for name in _CSS_NAMES}
NAMES |= {"green": (0, 190, 0), "brown": (130, 70, 20), "charcoal": (55, 55, 55), "cyan": (0, 200, 220)}
ALIKE, APART = 28, 60  # Differences between colours, out of 255.
PAPER = 190  # Paper has more than this of each of red, green and blue.
BLURRED = 0.3  # The share of the pixels that are neither dark nor light, in a photograph.


class Ink(NamedTuple):
    dark: Mask
    between: Mask  # Neither dark nor light.
    shades: int
    colours: dict[str, Colour]
    spots: dict[str, Box]
    has_other_marks: bool


def group_colours(pixels: NDArray[np.int16]) -> tuple[NDArray[np.uint8], list[Colour]]:
    """A code for each pixel, and the colour of each code, commonest first. The last takes any left over."""
    codes, left = np.zeros(pixels.shape[:2], np.uint8), np.ones(pixels.shape[:2], np.bool_)
    colours: list[Colour] = []
    while left.any() and len(colours) < len(NAMES):
        bins = (pixels[left] >> 4) @ (256, 16, 1)
        colour = np.median(pixels[left][bins == np.bincount(bins).argmax()], axis=0)
        codes[left] = len(colours)
        left &= np.abs(pixels - colour).max(axis=-1) > ALIKE
        colours.append(tuple(map(int, colour)))
    return codes, colours


def colour_names(colours: list[Colour]) -> list[str]:
    """Each name is used once, and the closest matches choose first."""
    names: dict[int, str] = {}
    matches = [(dist(each, NAMES[name]), code, name) for code, each in enumerate(colours) for name in NAMES]
    for _, code, name in sorted(matches):
        if name not in names.values():
            names.setdefault(code, name)
    return [names[code] for code in range(len(colours))]


def find_ink(image: Image.Image) -> Ink | None:
    """None if it is not a picture in two colours."""
    grey, spots, has_other_marks = image.convert("L"), dict[str, Box](), False
    colours: dict[str, Colour] = {"dark": (0, 0, 0), "light": (255, 255, 255)}
    if image.mode == "RGB":
        colours["dark"], colours["light"] = _dark_and_light(image)
        marks = _marks(image, colours["dark"], colours["light"])
        inked = sum(grey.histogram()[: (sum(colours["dark"]) + sum(colours["light"])) // 6])
        # Among black walls, much colour is a drawn path. Among others it could be more wall.
        if marks.histogram()[255] * (1 if max(colours["dark"]) < 96 else 5) > inked:
            return None
        grey.paste(round(np.dot(colours["light"], (0.299, 0.587, 0.114))), mask=marks)
        spots, has_other_marks = _spots(image, marks)
    counts = np.array(grey.histogram(), np.float64)
    used = np.flatnonzero(counts)
    middle = (used[0] + used[-1]) // 2 + 1
    dark, light = int(counts[:middle].argmax()), int(middle + np.append(counts, 0)[middle:].argmax())
    third, levels = (light - dark) // 3, np.asarray(grey)
    between = (levels >= dark + third) & (levels <= light - third)
    if third <= 8 or between.mean() > BLURRED:
        return None
    return Ink(levels <= (dark + light) // 2, between, len(used), colours, spots, has_other_marks)


def _dark_and_light(image: Image.Image) -> tuple[Colour, Colour]:
    codes, colours = group_colours(np.asarray(image.resize((199, 199), Image.Resampling.NEAREST), np.int16))
    counts = np.bincount(codes.ravel())[: len(NAMES) - 1]
    common = [colour for colour, count in zip(colours, counts, strict=False) if 4 * count >= counts[:2].min()]
    return min(common, key=sum), max(common, key=sum)


def _marks(image: Image.Image, dark: Colour, light: Colour) -> Image.Image:
    """The pixels that no blend of the two colours explains."""
    along = np.subtract(light, dark) / max(dist(light, dark), 1)
    across = np.eye(3) - np.outer(along, along)
    bands = image.convert("RGB", tuple(np.column_stack((across, 128 - across @ dark)).flat)).split()
    masks = (band.point(lambda level: 255 * (abs(level - 128) > APART)) for band in bands)
    return reduce(ImageChops.lighter, masks)


def _spots(image: Image.Image, marks: Image.Image) -> tuple[dict[str, Box], bool]:
    """The box round the marks of each primary colour, and whether there are marks outside them."""
    spots, others, bands = {}, marks.copy(), image.split()
    for index, colour in enumerate(SPOTS if marks.getbbox() else ()):
        lead = ImageChops.subtract(bands[index], ImageChops.lighter(bands[index - 1], bands[index - 2]))
        if box := ImageChops.darker(marks, lead.point(lambda level: 255 * (level > APART))).getbbox():
            spots[colour] = box
            others.paste(0, (box[0] - 2, box[1] - 2, box[2] + 2, box[3] + 2))
    return spots, others.getbbox() is not None
