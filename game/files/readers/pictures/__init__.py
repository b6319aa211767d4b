"""A picture of a maze: two colours with perhaps a few marks, or a grid of coloured tiles.

Either is read only if the grid that is found, drawn again, matches the picture.
"""

from dataclasses import replace
from math import dist

import numpy as np
from PIL import Image

from game.files.images import open_image
from game.files.readers.border import OPEN_FIELD, gaps, is_enclosed
from game.files.readers.cells import without_unused
from game.files.readers.pictures.colours import NAMES, PAPER, SPOTS, Box, Ink, colour_names, find_ink
from game.files.readers.pictures.lattice import PIXELS, Lattice, find_lattice
from game.files.readers.pictures.margins import figure_boxes, is_walled
from game.files.readers.pictures.tiles import Tiling, find_tiles
from game.files.readers.sheet import Sheet, check_size
from game.maze.faults import InputError
from game.maze.words import tr, tr_later

ONE_SHADE = tr_later("this picture is all one shade; use a drawing with straight, evenly spaced walls")
MOST_MARGINS = 4  # One inside another, as round a framed page in a viewer.
NO_GRID = tr_later(
    "this looks like a photograph, a sketch, or the game's own picture on its dark ground; "
    "use a drawing with straight, evenly spaced walls"
)


def read_picture(data: bytes) -> Sheet:
    image = open_image(data)
    if np.ptp(image.getextrema(), axis=-1).max() < 48:
        raise InputError(tr(ONE_SHADE))
    if (sheet := _within_margins(image)) is None:
        raise InputError(tr(NO_GRID))
    check_size(*sheet.cells.shape)
    return without_unused(sheet)


def _within_margins(image: Image.Image, depth: int = 0) -> Sheet | None:
    """A colour that runs all round may be paper, a frame, a viewer's dark ground, or the outer wall."""
    boxes = figure_boxes(image) if depth < MOST_MARGINS else []
    corner = np.asarray(image.crop((0, 0, 1, 1)).convert("RGB"))[0, 0]
    is_paper = bool(boxes) and corner.min() > PAPER
    whole = None if is_paper else _read(image)
    if not boxes or (whole and np.ptp(np.append(whole.cells[[1, -2], 1:-1], whole.cells[1:-1, [1, -2]]))):
        return whole  # Nothing but the outer wall runs all round.
    for box in boxes:
        if (figure := _within_margins(image.crop(box), depth + 1)) is None:
            continue
        size = np.array(figure.cells.shape[::-1])
        margin = (np.divide(image.size, np.subtract(box[2:], box[:2])) - 1) * size / 2  # In cells.
        walls = figure.mask(figure.walls)
        is_maze = size.min() > 4 and (is_walled(walls) or not (figure.walls or is_paper))
        if (is_maze and figure.kind != tr(PIXELS)) or (box == boxes[-1] and (is_paper or is_maze)):
            if np.allclose(margin, 1, atol=0.15) and not is_enclosed(walls):  # The paper may be the wall.
                paper = np.argmin([dist(figure.colours[name], corner) for name in figure.symbols])
                return replace(figure, cells=np.pad(figure.cells, 1, constant_values=paper), walls=())
            return figure
    return whole


def _read(image: Image.Image) -> Sheet | None:
    tiling = find_tiles(np.atleast_3d(np.asarray(image)))
    ink = None if tiling and tiling.is_ruled else find_ink(image)
    sheet = (ink and _inked(ink, is_tiled=tiling is not None)) or (tiling and _tiled(tiling))
    if not sheet or sheet.walls:
        return sheet or None
    dark, *_, light = sorted(sheet.commonest(2) * 2, key=lambda name: sum(sheet.colours[name]))
    walls, is_on_paper = sheet.mask([dark]), min(sheet.colours[light]) > PAPER
    is_field = is_on_paper and walls.mean() < 1 - OPEN_FIELD and len(gaps(walls)) != 2
    is_sure = is_field if is_walled(sheet.mask([light])) else is_on_paper or is_walled(walls)
    return replace(sheet, walls=[dark] if is_sure else [])


def _tiled(tiling: Tiling) -> Sheet:
    colours = dict(zip(colour_names(tiling.colours), tiling.colours, strict=True))
    return Sheet(list(colours), tiling.cells, tr("picture of tiles"), colours=colours)


def _inked(ink: Ink, is_tiled: bool) -> Sheet | None:
    inverse = find_lattice(ink, ~ink.dark) if ink.dark.mean() > 0.6 else None
    is_inverse = bool(inverse and inverse.is_thin and is_walled(inverse.walls))
    if (lattice := inverse if is_inverse else find_lattice(ink, ink.dark, is_tiled)) is None:
        return None
    cells, is_stray = (lattice.walls ^ is_inverse).astype(np.uint8), ink.has_other_marks
    for colour, box in ink.spots.items():
        if (cell := _spot_cell(lattice, box)) and (is_inverse or not lattice.walls[cell]):
            cells[cell] = 2 + SPOTS.index(colour)
        else:
            is_stray = True
    walls = ["light" if is_inverse else "dark"] * lattice.is_thin
    sheet = Sheet(["light", "dark", *SPOTS], cells, lattice.kind, colours=NAMES | ink.colours)
    return replace(sheet, walls=walls, has_stray_colour=is_stray)


def _spot_cell(lattice: Lattice, box: Box) -> tuple[int, int] | None:
    """The cell under a spot of colour, or just beside it. None if the colour is spread out, or far away."""
    left, top, right, bottom = box
    cell = []
    for cuts, first, last in ((lattice.rows, top, bottom), (lattice.cols, left, right)):
        middle, reach = (first + last) / 2, 1.5 * np.diff(cuts).max()
        if last - first > reach or not cuts[0] - reach <= middle < cuts[-1] + reach:
            return None
        cell.append(int(cuts[1:-1].searchsorted(middle, "right")))
    return cell[0], cell[1]
