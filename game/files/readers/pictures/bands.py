"""Cutting one side of a picture into its rows or columns of cells.

In any even drawing, ink begins at one pitch and ends at the same pitch. That gives two kinds of band by
turns: thin walls and rooms, ruled lines and tiles, or cells of one width.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.tiles import Mask

Edges = NDArray[np.intp]  # Between each two pixels of a side, how often ink begins, and how often it ends.

FINEST_PITCH = 2.8  # Pixels.
ROUNDING = 0.75  # How far an edge may move when a picture is scaled with no blur.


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
        spread = (
            np.linspace(-1, 1, int(np.clip(reach.max() // 2 * 2 + 3, 3, 9)))
            if self.widths.max() > 3.5
            else [0]
        )
        return np.floor(self.middles[:, np.newaxis] + np.outer(reach, spread)).astype(np.intp)

    def spare(self, length: int) -> float:
        """How far the outer bands are from ending where the picture does."""
        return float(np.abs((self.middles[0], length - self.middles[-1]) - self.widths[0] / 2).max())


def find_bands(sides: Sequence[Mask], block: int) -> Iterator[tuple[Bands, ...]]:
    """Of each side, at each pitch that fits all. `block` is the size of a clean picture's blocks, or 0."""
    steps = [np.diff(lines.view(np.int8)) for lines in sides]
    edges = [np.array([(each > 0).sum(axis=0), (each < 0).sum(axis=0)]) for each in steps]
    is_busy = sum(map(np.sum, edges)) > 4 * sum(map(len, sides))
    for pitch in _pitches(edges, max(FINEST_PITCH, 1.9 * block)):
        bands, astray, drawn = zip(*(_fit(pitch, each) for each in edges), strict=True)
        is_exact = block and max(astray) < (ROUNDING if block == 1 else 0.3)
        is_plain_cells = max(each.widths.min() for each in bands) < ROUNDING
        # A clean picture has no blur to excuse a stray edge, unless its rooms are large enough for letters.
        is_near = is_exact or not block or (block == 1 and pitch > 8 and is_busy)
        shown = sum(drawn) + 2 * len(sides) * is_plain_cells  # The picture's own ends must fit those too.
        has_enough = 2 * shown > sum(min(lines.shape[1] / pitch + 1, 10) for lines in sides)
        if (is_near and has_enough) or (is_exact and is_plain_cells):
            yield bands


def _pitches(sides: Sequence[Edges], finest: float) -> Iterator[float]:
    """The peaks of the edges' spectrum, widest first."""
    lengths = [edges.shape[1] + 1 for edges in sides]
    size = 32 << max(lengths).bit_length()
    waves = np.vstack([np.fft.rfft(edges, size)[:, : int(size / finest)] for edges in sides])
    fit, rates = np.abs(waves).sum(axis=0) / max(sum(map(np.sum, sides)), 1), np.arange(waves.shape[1]) / size
    is_peak = (fit > np.roll(fit, 1)) & (fit >= np.roll(fit, -1)) & (rates * min(lengths) > 1.8)
    # Whole pixels put each edge up to half of one astray, which tells more at a fine pitch.
    least = max(0.8, fit[is_peak].max(initial=0) - 0.08) * np.sinc(1.2 * rates)
    for peak in (peaks := np.flatnonzero(is_peak & (fit > least))[:40]):
        is_echo = fit[peak] < min(0.8, (fit * is_peak)[:peak].max() + 0.05)  # Of a wider pitch.
        if not is_echo and fit[peak] == fit[peaks[np.abs(peaks / peak - 1) < 0.15]].max():
            yield size / peak


def _fit(pitch: float, edges: Edges) -> tuple[Bands, float, int]:
    """The bands, how far the worst edge is from them, and how many of the narrow ones have an edge."""
    at = np.arange(1, length := edges.shape[1] + 1)
    begin, end = np.angle(edges @ np.exp(2j * np.pi * at / pitch)) * pitch / (2 * np.pi)
    astray = np.abs((at - np.array([[begin], [end]]) + pitch / 2) % pitch - pitch / 2)
    narrow, first = min(((end - begin) % pitch, begin), ((begin - end) % pitch, end))
    drawn = ((at[edges.sum(axis=0) > edges.max(initial=0) / 50] - first - narrow / 2) / pitch).round()
    widths = np.resize((narrow, pitch - narrow), 2 * int(length / pitch + 3))
    bands = Bands(first + narrow / 2 + (np.arange(len(widths)) / 2 - 1) * pitch, widths)
    slack = np.where(bands.is_thin, 1, -widths / 10)
    inside = bands.only((bands.middles > -slack) & (bands.middles < length + slack))
    return inside, astray[edges > 0].max(initial=0), len(np.unique(drawn))
