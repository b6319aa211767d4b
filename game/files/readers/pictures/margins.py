"""Finding the paper around a maze in a picture."""

import numpy as np
from PIL import Image, ImageChops

from game.files.readers.pictures.colours import ALIKE, Box
from game.maze.tiles import Mask

WALLED = 0.7  # The share of an outer wall that is not gaps, at the least.


def is_walled(walls: Mask) -> bool:
    return all(edge.mean() >= WALLED for edge in (*walls[[0, -1]], *walls.T[[0, -1]]))


def figure_boxes(image: Image.Image) -> list[Box]:
    """Where the maze may be, if one colour runs all round: without any captions, and with them."""
    margin = ImageChops.difference(image, Image.new(image.mode, image.size, image.getpixel((0, 0))))
    drawn = np.asarray(margin.point(lambda level: 255 * (level > ALIKE)).convert("L")) > 0
    if drawn[[0, -1]].any() or drawn[:, [0, -1]].any() or not drawn.any():
        return []
    top, bottom = _longest_run(drawn.max(axis=1))
    left, right = _longest_run(drawn[top:bottom].max(axis=0))
    boxes = [(left, top, right, bottom)]
    # Arrows and labels may touch the outer wall, which is drawn in far more pixels than they are.
    for least in (WALLED, 0):
        rows, cols = (np.flatnonzero(each > least * each.max()) for each in map(drawn.sum, (1, 0)))
        boxes.append((int(cols[0]), int(rows[0]), int(cols[-1]) + 1, int(rows[-1]) + 1))
    return list(dict.fromkeys(reversed(boxes)))[::-1]


def _longest_run(line: Mask) -> tuple[int, int]:
    runs = np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2)
    first, last = runs[np.diff(runs).argmax()].tolist()
    return first, last
