"""Bytes to a picture."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from game.maze.faults import InputError
from game.maze.level import MAX_SIDE
from game.maze.words import tr

FORMATS = ("PNG", "GIF", "JPEG", "BMP", "TIFF", "WEBP", "PPM")
MOST_PIXELS = 128_000_000
_LIMITS = {"millions": MOST_PIXELS // 10**6, "side": MAX_SIDE}


def open_image(data: bytes) -> Image.Image:
    """The picture as it would look on white paper, in grey if it has no colour."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of its size, which is checked here, and of damaged metadata.
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS:
                message = tr(
                    "this picture is {width:,} by {height:,} pixels; the limit is {millions} million pixels "
                    "and {side:,} cells a side, so scale it down to fewer pixels a cell, or crop it",
                    width=image.width,
                    height=image.height,
                    **_LIMITS,
                )
                raise InputError(message)
            ImageOps.exif_transpose(image, in_place=True)
            return _grey_if_it_is(_on_white(image))
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        message = tr(
            "this picture is too big; the limit is {millions} million pixels "
            "and {side:,} cells a side, so scale it down to fewer pixels a cell, or crop it",
            **_LIMITS,
        )
        raise InputError(message) from error
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise InputError(tr("this picture is damaged or cut short; save it again as a PNG")) from error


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


def _grey_if_it_is(image: Image.Image) -> Image.Image:
    """One band is far quicker to read than three."""
    first, *others = image.split()
    return first if all(band == first for band in others) else image
