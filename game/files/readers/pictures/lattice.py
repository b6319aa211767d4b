"""Finding a picture's cells.

In any even drawing, ink begins at one pitch and ends at the same pitch. That cuts each side into two kinds of
band by turns: thin walls and rooms, ruled lines and tiles, or cells of one width.
"""

from collections.abc import Iterator
from itertools import product, starmap
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.tiles import Mask

Levels = NDArray[np.uint8]

HALF, FAINT, FAINTEST = 127, 72, 20  # How much ink makes an edge: of a cell, a blurred wall, a ruled line.
FINEST_PITCH = 2.8  # Pixels.
SAMPLED_LINES = 400
MOST_STRETCH = 0.3
RULED = 0.9  # Of the lines between cells of one colour.
FEWEST_WALLS = 0.12  # Of those that could stand between rooms. With fewer it is an open map in a frame.


class Bands(NamedTuple):
    """The rows or the columns of cells, in pixels."""

    middles: NDArray[np.float64]
    widths: NDArray[np.float64]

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


class Lattice(NamedTuple):
    rows: Bands
    cols: Bands

    @property
    def rooms(self) -> Mask:
        return np.outer(~self.rows.is_thin, ~self.cols.is_thin)

    @property
    def is_thin(self) -> bool:
        return bool(self.rows.is_thin.any())

    def sample(self, pixels: NDArray[Any], part: float = 0.7) -> NDArray[Any]:
        """By row, point in the row, column, and point in the column."""
        return pixels.take(self.rows.points(part), 0, mode="clip").take(
            self.cols.points(part), 2, mode="clip"
        )

    def inked(self, ink: Levels, least: int = HALF, part: float = 0.7) -> NDArray[np.float32]:
        """The share of each cell that has ink. A thin wall may lie a little to either side."""
        points = self.sample(ink, part) > least
        points[self.rows.is_thin] = points[self.rows.is_thin].any(axis=1, keepdims=True)
        points[:, :, self.cols.is_thin] = points[:, :, self.cols.is_thin].any(axis=3, keepdims=True)
        return np.asarray(points.mean(axis=(1, 3), dtype=np.float32))


def exact_blocks(ink: Mask) -> Lattice:
    down = np.flatnonzero((ink[1:] != ink[:-1]).any(axis=1)) + 1
    across = np.flatnonzero((ink[:, 1:] != ink[:, :-1]).any(axis=0)) + 1
    side = float(np.gcd.reduce(np.concatenate((down, across, ink.shape))))
    middles = (np.arange(side / 2, length, side) for length in ink.shape)
    return Lattice(*(Bands(each, np.full(len(each), side)) for each in middles))


def lattices(ink: Levels, side: float) -> Iterator[Lattice]:
    """Only the coarsest is tried, because a picture that fits one pitch also fits a half or a third of it.

    `side` is that of the exact blocks in a picture of clean shades, and otherwise 0.
    """
    # The lines are unevenly spaced, so that they cannot all fall on walls.
    spread = np.arange(SAMPLED_LINES) * 0.6180339887 % 1
    samples = [each[np.unique((spread * len(each)).astype(np.intp))] for each in (ink.T, ink)]
    for least in (HALF, FAINT, FAINTEST):
        if pairs := list(starmap(Lattice, product(*(_bands(lines > least, side) for lines in samples)))):
            lattice = min(pairs, key=_stretch)
            if _stretch(lattice) <= (MOST_STRETCH if min(len(each.widths) for each in lattice) > 10 else 0):
                yield from _as_tiles_or_walls(lattice, ink, min(least, FAINT))


def _stretch(lattice: Lattice) -> float:
    stretch = abs(float(np.log(lattice.rows.widths[:2].sum() / lattice.cols.widths[:2].sum())))
    return stretch if stretch > 0.04 else 0


def _bands(lines: Mask, side: float) -> Iterator[Bands]:
    """At each pitch that nearly all edges keep to, widest first."""
    length = lines.shape[1]
    edges = np.array([(lines[:, 1:] > lines[:, :-1]).sum(axis=0), (lines[:, 1:] < lines[:, :-1]).sum(axis=0)])
    places = np.flatnonzero(edges.sum(axis=0) > edges.max(initial=0) / 50) + 1
    waves = np.fft.rfft(edges, size := 32 << length.bit_length())[
        :, : int(size / max(FINEST_PITCH, 1.9 * side))
    ]
    fit, rates = np.abs(waves).sum(axis=0) / max(edges.sum(), 1), np.arange(waves.shape[1]) / size
    is_peak = (fit > np.roll(fit, 1)) & (fit >= np.roll(fit, -1)) & (rates > 1.8 / length)
    # Whole pixels put each edge up to half of one astray, which tells more at a fine pitch.
    least = max(0.8, fit[is_peak].max(initial=0) - 0.08) * np.sinc(1.2 * rates)
    for peak in (peaks := np.flatnonzero(is_peak & (fit > least))[:40]):
        pitch = size / peak
        begin, end = 1 - np.angle(waves[:, peak]) / (2 * np.pi) * pitch
        narrow, first = min(((end - begin) % pitch, begin), ((begin - end) % pitch, end))
        drawn = len(np.unique(((places - first - narrow / 2) / pitch).round()))
        is_best = fit[peak] == fit[peaks[np.abs(peaks / peak - 1) < 0.15]].max()
        astray = (np.arange(1, length) - np.array([[begin], [end]]) + pitch / 2) % pitch - pitch / 2
        # A clean picture has no blur to excuse a stray edge, unless its rooms are large enough for letters.
        is_excused = not side or (side == 1 and pitch > 8 and edges.sum() > 4 * len(lines))
        if (
            is_best
            and (is_excused or np.abs(astray[edges > 0]).max() < 0.75)
            and 2 * drawn > min(length / pitch + 1, 10)
        ):
            widths = np.resize((narrow, pitch - narrow), 2 * int(length / pitch + 3))
            bands = Bands(first + narrow / 2 + (np.arange(len(widths)) / 2 - 1) * pitch, widths)
            slack = np.where(bands.is_thin, 1, -widths / 10)
            yield bands.only((bands.middles > -slack) & (bands.middles < length + slack))


def _as_tiles_or_walls(lattice: Lattice, ink: Levels, least: int) -> Iterator[Lattice]:
    """A ruled line is drawn between all tiles of one colour, or none. Walls stand between some rooms."""
    if lattice.is_thin != lattice.cols.is_thin.any() or min(len(each.widths) for each in lattice) < 4:
        return
    is_line = [each.widths < each.widths.max() for each in lattice]
    is_ground, is_drawn = lattice.inked(ink) < 0.5, lattice.inked(ink, least) > 0.5
    places, walls = [], []  # Along each line.
    for ground, drawn, lines, others in (
        (is_ground, is_drawn, *is_line),
        (is_ground.T, is_drawn.T, *is_line[::-1]),
    ):
        between = ground[:-2] & ground[2:] & np.outer(lines[1:-1], ~others)
        places += between.sum(axis=1).tolist()
        walls += (between & drawn[1:-1]).sum(axis=1).tolist()
    share, (narrow, wide) = sum(walls) / max(sum(places), 1), sorted(lattice.rows.widths[:2])
    is_alike = np.minimum(walls, np.subtract(places, walls)).sum() <= sum(places) / 10
    if is_alike and (lattice.is_thin or share > RULED):
        tiles = Lattice(*(each.only(~lines) for each, lines in zip(lattice, is_line, strict=True)))
        ends = [
            (each.middles[0], length - each.middles[-1])
            for each, length in zip(tiles, ink.shape, strict=True)
        ]
        fills_it = (
            np.abs(ends - np.array([each.widths[:1] / 2 for each in tiles])).max() < 1.5 + narrow + wide / 7
        )
        if fills_it and _matches(tiles, ink, is_ruled=share > RULED):
            yield tiles
    is_open_map = share < FEWEST_WALLS and wide < 6 * narrow
    is_maze = not lattice.is_thin or (is_ground[lattice.rooms].mean() > 0.9 and not is_open_map)
    if share <= RULED and is_maze and _matches(lattice, ink):
        yield lattice


def _matches(lattice: Lattice, ink: Levels, is_ruled: bool = False) -> bool:
    """Whether nearly every cell is all ink or all ground, and is not a mere part of a larger cell."""
    inked = lattice.inked(ink, FAINT) if lattice.is_thin else lattice.inked(ink, part=0.9)
    if min(inked.shape) < 3 or np.count_nonzero(np.abs(inked - 0.5) < 0.29) > max(2, 0.03 * inked.size):
        return False
    cells = inked > 0.5
    is_part = exact_blocks(cells).rows.widths[0] > 1 or (
        min(cells.shape) > 8 and any(lattices(cells * np.uint8(255), 0))
    )
    return is_ruled or not is_part
