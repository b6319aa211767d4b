"""What each of a picture's cells holds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image, fromarray

from game.files.readers.border import is_enclosed
from game.files.readers.pictures import colours
from game.files.readers.pictures.colours import ALIKE, APART, Colour, Inks
from game.files.readers.pictures.lattice import FAINT, HALF, Lattice, Levels
from game.files.readers.sheet import Sheet
from game.maze.tiles import Mask
from game.maze.words import tr, trn

BLACK = 96  # Each of red, green and blue is less.
POINTS = (1, 3)  # The axes of a sample that run within a cell.


def sheet_of(image: Image, inks: Inks, ink: Levels, lattice: Lattice, has_two_shades: bool) -> Sheet:
    points = lattice.sample(np.asarray(image))
    rows, down, cols, across = shape = points.shape[:4]
    seen = fromarray(points.reshape(rows * down, cols * across, *points.shape[4:]))
    if lattice.is_thin:
        inked = _thin_walls(lattice, ink, lattice.sample(np.asarray(image.convert("L")), 0.9), inks)
        kind, side = tr("picture, thin walls"), 0
    else:
        inks = colours.main_colours(seen)  # Ruled lines may have passed for the ink.
        is_ink = (colours.inkiness(seen, inks) > HALF).reshape(shape)
        inked, side = is_ink.sum(POINTS, np.uint8) > down * across // 2, round(image.width / cols)
        kind = trn("picture, a pixel to a cell", "picture, {n} pixels to a cell", side)
    cells = (inked == (inks.ink == inks.dark)).view(np.uint8)
    palette = {"light": inks.light, "dark": inks.dark}
    is_plain = not lattice.is_thin and (has_two_shades or seen.getcolors(2))
    has_stray = not is_plain and _add_marks(cells, palette, seen.convert("RGB"), inks, lattice)
    walls = ["light"] if lattice.is_thin and inks.ink == inks.light and is_enclosed(inked) else []
    return Sheet([*palette], cells, kind, colours=palette, has_stray_mark=has_stray, walls=walls, pixels=side)


def _thin_walls(lattice: Lattice, ink: Levels, greys: Levels, inks: Inks) -> Mask:
    ground, full = np.dot(inks, colours.LUMA)
    levels = ((greys - np.float32(ground)) / np.float32(full - ground or 1)).clip(0, 1)
    # A wall has ink all along it, and a path that crosses has not. A room full of colour bleeds a little.
    least = np.where(lattice.rows.is_thin[:, np.newaxis], levels.mean(1).min(-1), levels.mean(3).min(1))
    bleed = _beside(least * lattice.rooms)
    is_drawn, posts = lattice.inked(ink, FAINT) > 0.5, np.outer(lattice.rows.is_thin, lattice.cols.is_thin)
    walls = (least > 0.13 + 0.4 * bleed) & ((bleed > 0.2) | is_drawn)
    walls = np.where(lattice.rooms, lattice.inked(ink) == 1, walls)  # A letter in a room is no wall.
    return np.asarray(np.where(posts, is_drawn | _beside(walls), walls))


def _beside(cells: NDArray[Any]) -> NDArray[Any]:
    """The greatest of each cell's four neighbours."""
    wide = np.pad(cells, 1)
    return np.asarray(np.max((wide[2:, 1:-1], wide[:-2, 1:-1], wide[1:-1, 2:], wide[1:-1, :-2]), axis=0))


def _add_marks(cells: Levels, palette: dict[str, Colour], seen: Image, inks: Inks, lattice: Lattice) -> bool:
    """Draw the cells again, and give a symbol to each colour that differs. True if a mark gets none."""
    shape, rooms = (len(cells), seen.height // len(cells), cells.shape[1], -1), lattice.rooms
    is_vivid = np.asarray(colours.marks(seen, inks)).reshape(shape) > 0
    points = np.asarray(seen).reshape(*is_vivid.shape, 3)
    drawn = np.array(list(palette.values()), np.int16)[cells][:, np.newaxis, :, np.newaxis]
    error = np.abs(points - drawn).max(axis=-1)
    # Blur and compression disturb every cell, so a mark must stand out. A few cells set no standard.
    worst, codes = error.max(axis=POINTS)[rooms], cells[rooms]
    usual = max(np.median(np.append(worst[codes == code], [0] * 4)) for code in (0, 1))
    noise = (ALIKE if shape[1] > 1 else APART) + 4 * usual
    error *= is_vivid | ((error > noise) & rooms[:, np.newaxis, :, np.newaxis])
    cover = (error > 0).mean(axis=POINTS) * np.where(rooms, 1, 0.2)
    rows, cols = np.nonzero((cover > 0.5) | (is_vivid | (error > 2 * APART)).any(axis=POINTS))
    weights = np.broadcast_to(error[rows, :, cols][..., np.newaxis] + 1e-6, points[rows, :, cols].shape)
    found = np.average(points[rows, :, cols], (1, 2), weights).astype(int)
    distinct, which = np.unique(found, axis=0, return_inverse=True)
    names, has_stray = np.array([colours.name_of(each) for each in distinct.tolist()])[which.ravel()], False
    for name in dict.fromkeys(names.tolist()):
        where = np.array((rows, cols))[:, names == name]
        amounts = cover[*where]
        is_spot = np.ptp(where, axis=1).max() <= 1 + lattice.is_thin and amounts.sum() < 1.6
        is_partial = np.median(amounts) < 0.7
        is_path = (is_partial or max(inks.dark) < BLACK) and not is_spot
        if is_partial if name in colours.GREYS else is_path:
            has_stray = True
        else:
            cells[*(where[:, amounts.argmax()] if is_spot else where)] = len(palette)
            palette[name] = tuple(found[names == name][0].tolist())
    return has_stray
