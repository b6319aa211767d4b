"""A picture of a maze, in two main colours. It is read only if the grid found, drawn again, matches it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL import Image

from game.files.images import open_image
from game.files.readers.border import OPEN_FIELD, border_of, gaps, is_enclosed, is_walled, openings
from game.files.readers.cells import without_unused
from game.files.readers.pictures.cells import sheet_of
from game.files.readers.pictures.colours import ALIKE, Colour, inkiness, main_colours
from game.files.readers.pictures.lattice import HALF, exact_blocks, lattices
from game.files.readers.pictures.margins import Box, figure_boxes, margin_colour
from game.files.readers.sheet import Sheet, check_size
from game.maze.faults import InputError
from game.maze.tiles import Mask
from game.maze.words import tr, tr_later

ONE_SHADE = tr_later("this picture is all one shade; use a drawing with straight, evenly spaced walls")
NO_GRID = tr_later(
    "this looks like a photograph, a sketch, or the game's own picture on its dark ground; "
    "use a drawing with straight, evenly spaced walls"
)
LEAST_CONTRAST = 48
MOST_MARGINS = 4  # One inside another, as round a framed page in a viewer.
DRAWN_SHADES = 6


def read_picture(data: bytes) -> Sheet:
    image = open_image(data)
    if np.ptp(image.getextrema(), axis=-1).max() < LEAST_CONTRAST:
        raise InputError(tr(ONE_SHADE))
    if (sheet := _within_margins(image)) is None:
        raise InputError(tr(NO_GRID))
    check_size(*sheet.cells.shape)
    return without_unused(replace(sheet, walls=sheet.walls or ["dark"] * _is_dark_the_wall(sheet)))


def _is_dark_the_wall(sheet: Sheet) -> bool:
    walls = sheet.mask(["dark"])
    share = int(np.count_nonzero(walls)) / walls.size
    if is_walled(sheet.mask(["light"]), 0.8):
        return share < 1 - OPEN_FIELD and len(gaps(walls)) != 2
    return share < OPEN_FIELD or is_enclosed(walls)


def _within_margins(image: Image.Image, depth: int = 0) -> Sheet | None:
    """A colour along the edge may be paper, a frame, a viewer's dark ground, or the outer wall."""
    margin, is_all_round = margin_colour(image)
    is_paper = bool(margin and np.mean(margin) > np.mean(main_colours(image)))
    if depth == MOST_MARGINS or not (is_paper or is_all_round):
        return _read(image)
    if is_paper:
        return _on_paper(image, margin, is_all_round, depth)
    whole = _read(image)
    boxes = figure_boxes(image, margin)
    is_busy = whole and min(whole.cells.shape) > 2 and np.ptp(whole.cells[1:-1, 1:-1][[0, -1]])
    if is_busy and boxes and not margin_colour(image.crop(boxes[0]))[1]:
        return whole  # Nothing but the outer wall runs all round.
    for _, figure, is_maze in _figures(image, boxes, depth):
        # An obstacle in a large room is no maze on a page.
        if is_maze and (not whole or 0.1 < figure.mask(figure.walls or ["dark"])[1:-1, 1:-1].mean() < 0.6):
            return figure
    return whole


def _on_paper(image: Image.Image, margin: Colour, is_all_round: bool, depth: int) -> Sheet | None:
    for box, figure, is_maze in _figures(image, figure_boxes(image, margin), depth):
        cell = np.subtract(box[2:], box[:2]) / figure.cells.shape[::-1]
        widths = np.subtract((box[:2], image.size), ((0, 0), box[2:])) / cell
        is_light = np.allclose(margin, figure.colours["light"], atol=ALIKE / 2)
        is_one_cell, walls = widths.max() < 1.5, figure.mask(["dark"])
        # Round a maze with no outer wall, a margin of whole cells may be a light wall, or more floor.
        is_open = not is_walled(walls) or (is_one_cell and is_maze and _breaks(walls) > 2)
        may_be_maze = is_open and is_light and np.allclose(widths, widths.round(), atol=0.15)
        if not is_maze and not is_all_round:
            return _read(image)
        if may_be_maze and (whole := _read(image)):
            return whole if is_one_cell else whole.with_blank_edge()
        return figure
    return None


def _figures(image: Image.Image, boxes: list[Box], depth: int) -> Iterator[tuple[Box, Sheet, bool]]:
    """Each part that is a maze with an outer wall, then all that is drawn, and whether that is one."""
    for box in boxes:
        if figure := _within_margins(image.crop(box), depth + 1):
            walls = figure.mask(figure.walls or ["dark"])
            is_maze = min(walls.shape) > 4 and is_walled(walls)
            # Any part of a clean picture reads a pixel to a cell.
            if box == boxes[-1] or (is_maze and _breaks(walls) <= 4 and len(walls) < box[3] - box[1]):
                yield box, figure, is_maze


def _breaks(walls: Mask) -> int:
    """In the outer wall."""
    ring = border_of(walls.shape)
    return len(openings(~walls[ring.rows, ring.cols]))


def _read(image: Image.Image) -> Sheet | None:
    inks = main_colours(image)
    if np.ptp(inks, axis=0).max() < LEAST_CONTRAST:
        return None
    ink = inkiness(image, inks)
    blocks = exact_blocks(inked := ink > HALF)
    side, is_clean = blocks.rows.widths[0], image.getcolors(DRAWN_SHADES) is not None
    for lattice in lattices(ink, side * is_clean):
        if (sheet := sheet_of(image, inks, ink, lattice)).count("dark") and sheet.count("light"):
            return sheet
    if not is_clean:
        # A pixel to a cell fits any picture, so it is only for clean shades, or crisp and fine detail.
        is_fine = np.count_nonzero(inked[:, 1:] != inked[:, :-1]) > ink.size / 8
        if np.mean((ink > 85) & (ink < 170)) > 0.01 or not (is_fine or side > 2):
            return None
    return sheet_of(image, inks, ink, blocks)
