"""Writing a GIF a frame at a time. Pillow's own `save` would hold every frame until the last."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

Pixels = NDArray[np.uint32]  # Each is 0xRRGGBB.

CLEAR = 255  # The index that lets the frame before show through. Those below it are colours.
LEAVE_IN_PLACE = 1  # A disposal method.
CLOSE_ENOUGH = 4  # A distance between colours that the eye misses.
MATCHED_AT_A_TIME = 4096
TRAILER = b";"


class Gif:
    """All frames share one palette, so nothing flickers, and each holds only the pixels that changed."""

    def __init__(self, samples: Iterable[Pixels]) -> None:
        self._palette = _choose_palette(samples)
        self._index_of = np.full(1 << 24, CLEAR, np.uint8)  # Filled in as colours are met.
        self._shown: NDArray[np.uint8] | None = None
        self._data = bytearray()

    def add(self, frame: Pixels, milliseconds: int) -> None:
        indices = self._indices(frame)
        if self._shown is None:
            self._data += b"".join(GifImagePlugin.getheader(self._image(indices), info={"loop": 0})[0])
            self._shown = np.full_like(indices, CLEAR)
        changed = indices != self._shown
        changed[0, 0] |= not changed.any()  # A frame cannot be empty.
        rows, cols = (np.flatnonzero(changed.any(axis=axis)).tolist() for axis in (1, 0))
        box = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
        self._shown = indices
        self._data += b"".join(
            GifImagePlugin.getdata(
                self._image(np.where(changed[box], indices[box], CLEAR)),
                (cols[0], rows[0]),
                duration=milliseconds,
                transparency=CLEAR,
                disposal=LEAVE_IN_PLACE,
            )
        )

    def finish(self) -> bytes:
        return bytes(self._data + TRAILER)

    def _indices(self, frame: Pixels) -> NDArray[np.uint8]:
        indices = self._index_of.take(frame)
        is_new = indices == CLEAR
        new = np.unique(frame[is_new])
        for first in range(0, len(new), MATCHED_AT_A_TIME):
            some = new[first : first + MATCHED_AT_A_TIME]
            self._index_of[some] = _gaps(_channels(some)[:, np.newaxis], self._palette).argmin(axis=1)
        indices[is_new] = self._index_of[frame[is_new]]
        return indices

    def _image(self, indices: NDArray[np.uint8]) -> Image.Image:
        image = Image.fromarray(indices)
        image.putpalette(self._palette.astype(np.uint8).tobytes().ljust(3 * 256, b"\0"))
        return image


def _choose_palette(samples: Iterable[Pixels]) -> NDArray[np.int32]:
    """Take again and again the colour that is worst served, for how common it is.

    Unlike an average of similar colours, this keeps flat areas exact, and small bright sprites too.
    """
    found, counts = zip(*(np.unique(sample, return_counts=True) for sample in samples), strict=True)
    codes, places = np.unique(np.concatenate(found), return_inverse=True)
    colours, weights = _channels(codes), np.bincount(places, np.concatenate(counts)) ** 0.7
    chosen = [weights.argmax()]
    gaps = _gaps(colours, colours[chosen[0]])
    while len(chosen) < CLEAR and gaps.max() > CLOSE_ENOUGH**2:
        chosen.append((gaps * weights).argmax())
        gaps = np.minimum(gaps, _gaps(colours, colours[chosen[-1]]))
    palette: NDArray[np.int32] = colours[chosen]
    return palette


def _channels(codes: Pixels) -> NDArray[np.int32]:
    return np.stack([codes >> 16, codes >> 8 & 0xFF, codes & 0xFF], axis=-1).astype(np.int32)


def _gaps(colours: NDArray[np.int32], others: NDArray[np.int32]) -> NDArray[np.int64]:
    """Distances, squared."""
    gaps: NDArray[np.int64] = np.square(colours - others).sum(axis=-1)
    return gaps
