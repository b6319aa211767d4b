"""Finding the paper around a maze in a picture."""

import numpy as np
from PIL import Image, ImageChops

from game.files.readers.border import WALLED, sides_of
from game.files.readers.pictures.colours import ALIKE, APART, Colour
from game.maze.tiles import Mask

Box = tuple[int, int, int, int]  # Left, top, right, bottom.


def margin_colour(image: Image.Image) -> tuple[Colour, bool]:
    """The lightest colour that runs all along a side, if any does, and whether it runs all round."""
    sides = sides_of(np.atleast_3d(np.asarray(image)))
    plain = [tuple(map(int, np.median(side, 0))) for side in sides if np.ptp(side, 0).max() < 2 * APART]
    return max(plain, key=sum, default=()), len(plain) == 4 and np.ptp(plain, axis=0).max() < APART


def figure_boxes(image: Image.Image, margin: Colour) -> list[Box]:
    """Where the maze may be: out to its outer wall, without any captions, and with them."""
    difference = ImageChops.difference(image, Image.new(image.mode, image.size, margin))
    drawn = np.asarray(difference.point(lambda level: 255 * (level > ALIKE)).convert("L")) > 0
    if not drawn.any():
        return []
    tallest = drawn & _longest_run(drawn.max(axis=1))[:, np.newaxis]
    figure, boxes = tallest & _longest_run(tallest.max(axis=0)), []
    # Arrows and labels may touch the outer wall, which is drawn in far more pixels than they are.
    for pixels, least in ((figure, WALLED), (figure, 0), (drawn, 0)):
        rows, cols = (np.flatnonzero(each > least * each.max()) for each in map(pixels.sum, (1, 0)))
        if pixels[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1].sum() > 0.75 * pixels.sum():
            boxes.append((int(cols[0]), int(rows[0]), int(cols[-1]) + 1, int(rows[-1]) + 1))
    return list(dict.fromkeys(reversed(boxes)))[::-1]


def _longest_run(line: Mask) -> Mask:
    """A break as narrow as a ruled line does not end it."""
    runs = np.cumsum(np.convolve(line, np.ones(7))[3:-3] == 0)
    return np.asarray(runs == np.bincount(runs[line]).argmax())
