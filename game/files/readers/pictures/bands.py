"""Cutting one side of a picture into its rows or columns of cells.

In any even drawing, ink begins at one pitch and ends at the same pitch. That gives two kinds of band by
turns: thin walls and rooms, ruled lines and tiles, or cells of one width.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.tiles import Mask

FINEST_PITCH = 2.8  # Pixels.


class Bands(NamedTuple):
    middles: NDArray[np.float64]
    widths: NDArray[np.float64]

    @staticmethod
    def even(length: int, width: float) -> "Bands":
        return Bands(np.arange(width / 2, length, width), np.full(int(length / width), float(width)))

    def only(self, which: Mask) -> "Bands":
        return Bands(self.middles[which], self.widths[which])

    @property
    def is_thin(self) -> Mask:
        return np.asarray(1.4 * self.widths < self.widths.max())

    def points(self, part: float) -> NDArray[np.intp]:
        """Some pixels across that part of each band, clear of its blurred edges."""
        reach = np.maximum(part * self.widths / 2 - 1, 0.6 * self.is_thin)
        spread = np.linspace(-1, 1, 5 if reach.max() > 2 else 3) if self.widths.max() > 3.5 else [0]
        return np.floor(self.middles[:, np.newaxis] + np.outer(reach, spread)).astype(np.intp)

    def spare(self, length: int) -> float:
        """How far the outer bands are from ending where the picture does."""
        return float(np.abs((self.middles[0], length - self.middles[-1]) - self.widths[0] / 2).max())


def find_bands(lines: Mask, side: int) -> Iterator[Bands]:
    """At each pitch that fits, widest first. `side` is that of a clean picture's exact blocks, or else 0."""
    length, before, after = lines.shape[1], lines[:, :-1], lines[:, 1:]
    edges = np.array([(after > before).sum(axis=0), (after < before).sum(axis=0)])
    places = np.flatnonzero(edges.sum(axis=0) > edges.max(initial=0) / 50) + 1
    for pitch, (begin, end) in _pitches(edges, max(FINEST_PITCH, 1.9 * side)):
        # A clean picture has no blur to excuse a stray edge, unless its rooms are large enough for letters.
        is_excused = not side or (side == 1 and pitch > 8 and edges.sum() > 4 * len(lines))
        astray = np.abs((np.arange(1, length) - np.array([[begin], [end]]) + pitch / 2) % pitch - pitch / 2)
        narrow, first = min(((end - begin) % pitch, begin), ((begin - end) % pitch, end))
        drawn = len(np.unique(((places - first - narrow / 2) / pitch).round()))
        if (is_excused or astray[edges > 0].max() < 0.75) and 2 * drawn > min(length / pitch + 1, 10):
            widths = np.resize((narrow, pitch - narrow), 2 * int(length / pitch + 3))
            bands = Bands(first + narrow / 2 + (np.arange(len(widths)) / 2 - 1) * pitch, widths)
            slack = np.where(bands.is_thin, 1, -widths / 10)
            yield bands.only((bands.middles > -slack) & (bands.middles < length + slack))


def _pitches(edges: NDArray[np.intp], finest: float) -> Iterator[tuple[float, NDArray[np.float64]]]:
    """The peaks of the edges' spectrum. Each one's phases say where ink begins and where it ends."""
    waves = np.fft.rfft(edges, size := 32 << edges.shape[1].bit_length())[:, : int(size / finest)]
    fit, rates = np.abs(waves).sum(axis=0) / max(edges.sum(), 1), np.arange(waves.shape[1]) / size
    is_peak = (fit > np.roll(fit, 1)) & (fit >= np.roll(fit, -1)) & (rates * (edges.shape[1] + 1) > 1.8)
    # Whole pixels put each edge up to half of one astray, which tells more at a fine pitch.
    least = max(0.8, fit[is_peak].max(initial=0) - 0.08) * np.sinc(1.2 * rates)
    for peak in (peaks := np.flatnonzero(is_peak & (fit > least))[:40]):
        is_echo = fit[peak] < min(0.8, (fit * is_peak)[:peak].max() + 0.05)  # Of a wider pitch.
        if not is_echo and fit[peak] == fit[peaks[np.abs(peaks / peak - 1) < 0.15]].max():
            yield size / peak, 1 - np.angle(waves[:, peak]) / (2 * np.pi) * size / peak
