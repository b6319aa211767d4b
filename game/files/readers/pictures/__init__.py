"""A picture of a maze. Dark is wall, and a small spot of colour is a marker."""

import io
import warnings
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageOps

from game.files.readers.border import OPEN_FIELD, gaps
from game.files.readers.cells import without_unused
from game.files.readers.pictures.lattice import Lattice, find_lattice
from game.files.readers.pictures.margins import is_walled
from game.files.readers.sheet import Sheet, check_size
from game.files.readers.symbols import SPOTS
from game.maze.faults import InputError
from game.maze.level import MAX_SIDE
from game.maze.tiles import Mask

FORMATS = ("PNG", "GIF", "JPEG", "BMP", "TIFF", "WEBP", "PPM")
MOST_PIXELS = 128_000_000
TOO_BIG = (
    f"the limit is {MOST_PIXELS // 10**6} million pixels and {MAX_SIDE:,} cells a side, "
    "so scale it down to fewer pixels a cell, or crop it"
)
CRISP, BLURRED = 0.01, 0.3  # Shares of the pixels that are neither dark nor light.
DRAWN_SHADES = 16  # A map with a pixel to a cell has fewer, and may have any depth of wall round it.
DEEPEST_OUTER_WALL = 2  # Cells.
LEAST_CONTRAST, VIVID = 48, 96  # Out of 255.
REDRAW = "use a drawing with dark, straight, evenly spaced walls on a light ground"

Box = tuple[int, int, int, int]  # Left, top, right, bottom.


class Ink(NamedTuple):
    dark: Mask
    greyness: float
    shades: int
    spots: dict[str, Box]


def read_picture(data: bytes) -> Sheet:
    ink = _ink(_opened(data))
    lattice = find_lattice(ink.dark, is_crisp=ink.greyness < CRISP) if ink.greyness < BLURRED else None
    if lattice is None:
        raise InputError(
            f"this looks like a photograph or a sketch, with no even grid of dark and light; {REDRAW}"
        )
    if ink.shades > DRAWN_SHADES and _has_dark_ground(lattice.walls):
        raise InputError(
            f"this picture is light on a dark ground, as the game draws; open the level's file, or {REDRAW}"
        )
    if _has_light_outer_wall(ink.dark) and not is_walled(lattice.walls):
        raise InputError("this picture's outer wall is light, and dark is read as wall; invert its colours")
    check_size(*lattice.walls.shape)
    cells = lattice.walls.astype(np.uint8)
    for code, colour in enumerate(SPOTS, 2):
        if colour in ink.spots and (cell := _spot_cell(lattice, ink.spots[colour])) and not cells[cell]:
            cells[cell] = code
    return without_unused(
        Sheet(["light", "dark", *SPOTS], cells, f"picture, {lattice.scale}", walls=["dark"])
    )


def _has_dark_ground(walls: Mask) -> bool:
    deep = DEEPEST_OUTER_WALL + 1
    return all(side.all() for side in (walls[:deep], walls[-deep:], walls[:, :deep], walls[:, -deep:]))


def _has_light_outer_wall(dark: Mask) -> bool:
    """Two dark gaps lead in. Two obstacles at the edge of an open field look the same."""
    return len(gaps(dark)) == 2 and dark.mean() > 1 - OPEN_FIELD


def _opened(data: bytes) -> Image.Image:
    """The picture as it would look on white paper, in grey if it has no colour."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of its size, which is checked here, and of damaged metadata.
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise InputError(f"this picture is {image.width:,} by {image.height:,} pixels; {TOO_BIG}")
            ImageOps.exif_transpose(image, in_place=True)
            return _on_white(image)
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(f"this picture is too big; {TOO_BIG}") from error
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise InputError("this picture is damaged or cut short; save it again as a PNG") from error


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        levels = np.asarray(image, np.float32)
        return Image.fromarray((levels * (255 / max(float(levels.max()), 1))).astype(np.uint8))
    palette = image.getpalette() if image.mode == "P" else None
    is_grey = palette[::3] == palette[1::3] == palette[2::3] if palette else image.mode in ("1", "L", "LA")
    mode = "L" if is_grey else "RGB"
    if not image.has_transparency_data:
        return image.convert(mode)
    layer = image.convert("RGBA")
    paper = Image.new(mode, image.size, "white")
    paper.paste(layer, mask=layer)
    return paper


def _ink(image: Image.Image) -> Ink:
    grey, spots = (image, {}) if image.mode == "L" else _without_marks(image)
    counts = np.array(grey.histogram(), np.float64)
    used = np.flatnonzero(counts)
    if used[-1] - used[0] < LEAST_CONTRAST:
        raise InputError(f"this picture is all one shade; {REDRAW}")
    middle = (used[0] + used[-1]) // 2 + 1
    dark, light = int(counts[:middle].argmax()), int(middle + counts[middle:].argmax())
    third = (light - dark) // 3
    greyness = counts[dark + third : light - third + 1].sum() / counts.sum() if third > 8 else 1
    return Ink(np.asarray(grey) <= (dark + light) // 2, float(greyness), len(used), spots)


def _without_marks(image: Image.Image) -> tuple[Image.Image, dict[str, Box]]:
    """Colour among black walls is a marker or a drawn path, and so floor however dark it is."""
    grey, bands = image.convert("L"), image.split()
    dullest = ImageChops.darker(ImageChops.darker(bands[0], bands[1]), bands[2])
    brightest = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    vivid = _above(ImageChops.subtract(brightest, dullest), VIVID)
    coloured = vivid.histogram()[255]
    if not coloured or coloured > sum(brightest.histogram()[:VIVID]):
        return grey, {}
    grey.paste(255, mask=vivid)
    spots = {}
    for index, colour in enumerate(SPOTS):
        others = ImageChops.lighter(bands[index - 1], bands[index - 2])
        if box := _above(ImageChops.subtract(bands[index], others), VIVID // 2).getbbox():
            spots[colour] = box
    return grey, spots


def _above(band: Image.Image, level: int) -> Image.Image:
    return band.point([255 * (value > level) for value in range(256)])


def _spot_cell(lattice: Lattice, box: Box) -> tuple[int, int] | None:
    """The cell under a spot of colour, unless the colour is spread out or beside the maze."""
    left, top, right, bottom = box
    cell = []
    for cuts, first, last in ((lattice.rows, top, bottom), (lattice.cols, left, right)):
        middle = (first + last) / 2
        if last - first > 1.5 * np.diff(cuts).max() or not cuts[0] <= middle < cuts[-1]:
            return None
        cell.append(int(cuts.searchsorted(middle, "right")) - 1)
    return cell[0], cell[1]
