"""A picture of a maze, in two main colours. It is read only if the grid found, drawn again, matches it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image, ImageOps

from game.files.images import open_image
from game.files.readers.border import OPEN_FIELD, gaps, is_enclosed, is_walled, openings, sides_of
from game.files.readers.cells import without_unused
from game.files.readers.pictures.bands import Bands
from game.files.readers.pictures.cells import sheet_of
from game.files.readers.pictures.colours import ALIKE, Colour, inkiness, main_colours
from game.files.readers.pictures.lattice import HALF, Lattice, exact_side, lattices
from game.files.readers.pictures.margins import Box, figure_boxes, has_bar, margin_colour, unlike, wall_boxes
from game.files.readers.sheet import Sheet, check_size
from game.maze.faults import InputError
from game.maze.tiles import Mask
from game.maze.words import tr, tr_later

REDRAW = tr_later("{fault}; crop it to the maze, or use a drawing with straight, evenly spaced walls")
NO_GRID = tr_later("no even grid fits this picture, as with a photograph, a sketch or the game's own")
LEAST_CONTRAST = 48
MOST_MARGINS = 4  # One inside another, as round a framed page in a viewer.
DARKEST_PAGE = 80  # Its mean shade. The game's own pictures are darker.
CLEAN_SHADES = 6  # A picture with more has been blurred or compressed.


def read_picture(data: bytes) -> Sheet:
    image = open_image(data)
    is_flat = np.ptp(image.getextrema(), axis=-1).max() < LEAST_CONTRAST
    if is_flat or not (sheet := _in_window(image) or _within_margins(image)):
        raise InputError(tr(REDRAW, fault=tr("this picture is all one shade") if is_flat else tr(NO_GRID)))
    check_size(*sheet.cells.shape)
    walls = sheet.walls or ["dark"] * _is_dark_the_wall(sheet)
    return replace(without_unused(sheet), walls=walls)


def _is_dark_the_wall(sheet: Sheet) -> bool:
    dark, share = sheet.mask(["dark"]), sheet.count("dark") / sheet.cells.size
    if not is_walled(dark) and is_walled(sheet.mask(["light"]), 0.8):
        return bool(share < 1 - OPEN_FIELD and len(gaps(~dark)) != 2)
    return bool(share < 0.5 or (len(openings(dark)) <= 4 and (share < OPEN_FIELD or is_enclosed(dark))))


def _in_window(image: Image.Image) -> Sheet | None:
    """In a screenshot, the maze reaches as far as the colour of its walls."""
    for wall, box in wall_boxes(image):
        if (figure := _within_margins(image.crop(box))) and _is_maze(figure.mask([wall]), box):
            whole, part = (has_bar(each, *figure.colours.values()) for each in (image, image.crop(box)))
            return figure if whole and not part else None  # A bar within the maze is a painted path.
    return None


def _is_maze(walls: Mask, box: Box) -> bool:
    fits = min(walls.shape) > 4 and len(walls) < box[3] - box[1]  # Anything would read a pixel to a cell.
    return fits and is_walled(walls) and len(openings(walls)) <= 4


def _within_margins(image: Image.Image, depth: int = 0) -> Sheet | None:
    """A colour along the edge may be paper, a frame, a viewer's dark ground, or the outer wall."""
    margin, is_all_round = margin_colour(image)
    is_paper = bool(margin and np.mean(margin) > np.mean(inks := main_colours(image)))
    has_margin = depth < MOST_MARGINS and (is_paper or is_all_round)
    if not (boxes := figure_boxes(unlike(image, margin, ALIKE)) if has_margin else []):
        return _read(image)
    if not is_paper:
        return _in_dark_border(image, boxes, depth)
    if inks.ink == inks.light and (whole := _read(image)) and whole.walls:
        return whole  # The paper was the outer wall, of thin light lines.
    if min(margin) > 200 and (plot := _in_axes(image.crop(boxes[0]))):
        return plot
    for box, figure, is_maze in _figures(image, boxes, depth):
        return _on_paper(image, margin, box, figure) if is_maze or is_all_round else _read(image)
    return None


def _figures(image: Image.Image, boxes: list[Box], depth: int) -> Iterator[tuple[Box, Sheet, bool]]:
    """Each part that is plainly a maze, then all that is drawn, and whether it has an outer wall."""
    for box in boxes:
        if figure := _within_margins(image.crop(box), depth + 1):
            walls = figure.mask(figure.walls or ["dark"])
            if box == boxes[-1] or _is_maze(walls, box) or len(gaps(figure.mask(["light"]))) == 2:
                yield box, figure, min(walls.shape) > 4 and is_walled(walls)


def _in_axes(image: Image.Image) -> Sheet | None:
    """A plot has a black hairline round it, which is no wall."""
    dark, reach = np.asarray(image.convert("L")) < HALF, min(image.size) // 12
    lines = [dark.mean(axis)[::step][:reach] > 0.98 for axis in (0, 1) for step in (1, -1)]
    width = min(int(np.flatnonzero(each).max(initial=-1)) + 1 for each in lines)
    plot = _read(ImageOps.crop(image, width + width // 3)) if width else None
    return plot if plot and plot.pixels > 3 * width else None


def _in_dark_border(image: Image.Image, boxes: list[Box], depth: int) -> Sheet | None:
    """The border is the maze's outer wall, or else a frame or a viewer's ground with a page inside it."""
    is_clean = image.getcolors(CLEAN_SHADES) is not None
    if whole := _read(image):
        dark = whole.mask(["dark"])
        is_thick = any(side.all() for side in sides_of(dark[1:-1, 1:-1]))
        has_margin = not all(side.any() for side in sides_of(dark[2:-2, 2:-2]))
        if not (is_thick or (has_margin and margin_colour(image.crop(boxes[0]))[1])):
            return whole
    if is_clean or np.asarray(image.crop(boxes[-1]).convert("L")).mean() >= DARKEST_PAGE:
        for _, figure, is_maze in _figures(image, boxes, depth):
            if is_maze and not (whole and _is_obstacle(figure, whole)):
                return figure
    return whole if whole and (is_clean or not is_thick) else None


def _is_obstacle(figure: Sheet, whole: Sheet) -> bool:
    """In one large room: it is nearly solid, or is drawn in the same cells as a thin outer wall."""
    is_alike = figure.pixels == whole.pixels and not (whole.has_stray_mark or whole.mask(["dark"])[:3].all())
    return bool(is_alike or figure.mask(figure.walls or ["dark"]).mean() > 0.75)


def _on_paper(image: Image.Image, paper: Colour, box: Box, figure: Sheet) -> Sheet:
    """Round a maze with no outer wall, paper of its own light colour may be a light wall, or more floor."""
    walls, is_light = figure.mask(["dark"]), np.allclose(paper, figure.colours["light"], atol=ALIKE / 2)
    if not is_light or min(walls.shape) < 3 or (is_walled(walls) and len(openings(walls)) <= 2):
        return figure
    cell = np.subtract(box[2:], box[:2]) / walls.shape[::-1]
    widths = np.subtract((box[:2], image.size), ((0, 0), box[2:])) / cell
    is_one_cell, is_whole = widths.max() < 1.5, np.allclose(widths, widths.round(), atol=0.15)
    if is_whole and (is_one_cell or not is_walled(walls)) and (whole := _read(image)):
        return replace(whole, has_blank_edge=not is_one_cell)
    # With the paper for its outer wall, every room of a maze of light walls is dark.
    walled = np.pad(figure.cells, np.reshape([int(side.mean() > 0.3) for side in sides_of(walls)], (2, 2)))
    return replace(figure, cells=walled) if walled[1::2, 1::2].all() else figure


def _read(image: Image.Image) -> Sheet | None:
    if np.ptp(inks := main_colours(image), axis=0).max() < LEAST_CONTRAST:
        return None
    ink = inkiness(image, inks)
    side, shades = exact_side(inked := ink > HALF), len(image.getcolors(CLEAN_SHADES) or ())  # 0 if many.
    sheet_on = partial(sheet_of, image, inks, ink, has_two_shades=shades == 2)
    for lattice in lattices(ink, side * bool(shades)):
        if (sheet := sheet_on(lattice)).count("dark") and sheet.count("light"):
            return sheet
    # A pixel to a cell fits any picture, so it is only for clean shades, or crisp and fine detail.
    changes = np.diff(inked[::side, ::side])
    is_fine = side > 2 or np.count_nonzero(changes[:, 1:] & changes[:, :-1]) > changes.size / 50
    fits = shades or (is_fine and np.mean((ink > 85) & (ink < 170)) < 0.01)
    return sheet_on(Lattice(*map(Bands.even, ink.shape, (side, side)))) if fits else None
