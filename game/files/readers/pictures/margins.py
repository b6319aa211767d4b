"""Finding the paper or the window around a maze in a picture."""

import numpy as np
from PIL import Image, ImageChops

from game.files.readers.border import WALLED, sides_of
from game.files.readers.pictures.colours import ALIKE, APART, Colour, main_colours
from game.maze.tiles import Mask

Box = tuple[int, int, int, int]  # Left, top, right, bottom.

SAME, BAR = 12, 8  # How far a flat colour strays, out of 255; and the pixels in a bar, at the least.


def margin_colour(image: Image.Image) -> tuple[Colour, bool]:
    """The lightest colour that runs all along a side, if any does, and whether it runs all round."""
    sides = sides_of(np.atleast_3d(np.asarray(image)))
    plain = [tuple(map(int, np.median(side, 0))) for side in sides if np.ptp(side, 0).max() < 2 * APART]
    return max(plain, key=sum, default=()), len(plain) == 4 and np.ptp(plain, axis=0).max() < APART


def unlike(image: Image.Image, colour: Colour, tolerance: int = SAME) -> Mask:
    difference = ImageChops.difference(image, Image.new(image.mode, image.size, colour[: len(image.mode)]))
    return np.asarray(difference.point(lambda level: 255 * (level > tolerance)).convert("L")) > 0


def wall_boxes(image: Image.Image) -> list[tuple[str, Box]]:
    """Where the maze is if its dark colour is wall, and if its light one is. Empty unless it has a bar."""
    if min(image.size) < 3 * BAR or _shrunk(image).getcolors(2):
        return []
    # Those colours are at the middle of the long upright edges, of which letters have few.
    is_edge = np.abs(np.diff(np.asarray(image.convert("L"))[::4].astype(np.int16))) > ALIKE
    totals = (np.cumsum((is_edge[2:] & is_edge[1:-1] & is_edge[:-2]).sum(axis)) for axis in (0, 1))
    cols, rows = (np.searchsorted(each, (each[-1] / 4, each[-1] * 3 / 4)).tolist() for each in totals)
    inks = main_colours(image.crop((cols[0], 4 * rows[0], cols[1] + 2, 4 * rows[1] + 9)))
    walls = {"dark": inks.dark, "light": inks.light} if has_bar(image, *inks) else {}
    return [(name, box) for name, wall in walls.items() for box in figure_boxes(~unlike(image, wall))[:1]]


def has_bar(image: Image.Image, *colours: Colour) -> bool:
    """Whether a band in none of those colours, nor paper, crosses it: a title bar, or a window's ground."""
    small = _shrunk(image)
    is_other = np.all([unlike(small, colour) for colour in (*colours, (255, 255, 255))], axis=0)
    return any(np.convolve(is_other.mean(axis) > 0.7, np.ones(BAR)).max() == BAR for axis in (0, 1))


def _shrunk(image: Image.Image) -> Image.Image:
    return image.resize(np.minimum(image.size, 600).tolist(), Image.Resampling.NEAREST)


def figure_boxes(drawn: Mask) -> list[Box]:
    """Where the maze may be: out to its outer wall, without any captions, and with them."""
    if not drawn.any():
        return []
    tallest = drawn & _longest_run(drawn.max(axis=1))[:, np.newaxis]
    figure, boxes = tallest & _longest_run(tallest.max(axis=0)), []
    # Arrows and labels may touch the outer wall, which is drawn in far more pixels than they are.
    for pixels, least in ((figure, WALLED), (figure, 0), (drawn, 0)):
        rows, cols = (np.flatnonzero(each > least * each.max()) for each in map(pixels.sum, (1, 0)))
        if pixels[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1].sum() > 0.75 * max(
            pixels.sum(), least * drawn.sum()
        ):
            boxes.append((int(cols[0]), int(rows[0]), int(cols[-1]) + 1, int(rows[-1]) + 1))
    return list(dict.fromkeys(reversed(boxes)))[::-1]


def _longest_run(line: Mask) -> Mask:
    """A break as narrow as a ruled line does not end it."""
    runs = np.cumsum(np.convolve(line, np.ones(7))[3:-3] == 0)
    return np.asarray(runs == np.bincount(runs[line]).argmax())
