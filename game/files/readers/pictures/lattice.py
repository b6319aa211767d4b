"""The grid of a picture's cells: tiles, or thin walls and rooms."""

from collections.abc import Iterator
from itertools import pairwise, product, starmap
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.readers.pictures.bands import Bands, find_bands
from game.maze.tiles import Mask

Levels = NDArray[np.uint8]

HALF, FAINT, FAINTEST = 127, 72, 20  # How much ink makes an edge: of a cell, a blurred wall, a ruled line.
SAMPLED_LINES = 400
MOST_STRETCH = 2.3  # A terminal's cells are about twice as high as wide.
RULED = 0.9  # Of the lines between cells of one colour.
FEWEST_WALLS = 0.12  # Of those that could stand between rooms. With fewer it is an open map in a frame.


class Lattice(NamedTuple):
    rows: Bands
    cols: Bands

    @property
    def rooms(self) -> Mask:
        return np.outer(~self.rows.is_thin, ~self.cols.is_thin)

    @property
    def is_thin(self) -> bool:
        return bool(self.rows.is_thin.any())

    @property
    def pitches(self) -> list[float]:
        return sorted(float(each.widths[:2].sum()) for each in self)

    def sample(self, pixels: NDArray[Any], part: float = 0.7) -> NDArray[Any]:
        """By row, point in the row, column, and point in the column."""
        rows, cols = (each.points(part) for each in self)
        return pixels.take(rows, 0, mode="clip").take(cols, 2, mode="clip")

    def inked(self, ink: Levels, least: int = HALF, part: float = 0.7) -> NDArray[np.float32]:
        """The share of each cell that has ink. A thin wall may lie a little to either side."""
        points = self.sample(ink, part) > least
        points[self.rows.is_thin] = points[self.rows.is_thin].any(axis=1, keepdims=True)
        points[:, :, self.cols.is_thin] = points[:, :, self.cols.is_thin].any(axis=3, keepdims=True)
        return np.asarray(points.mean(axis=(1, 3), dtype=np.float32))


def exact_side(ink: Mask) -> int:
    """Of the largest square blocks that it is made of."""
    changes = (np.flatnonzero(np.diff(ink, axis=axis).any(axis=1 - axis)) + 1 for axis in (0, 1))
    return int(np.gcd.reduce(np.concatenate((*changes, ink.shape))))


def lattices(ink: Levels, side: int) -> Iterator[Lattice]:
    """Only the coarsest are tried, since a picture that fits one pitch also fits a half or a third of it."""
    spread = np.arange(SAMPLED_LINES) * 0.6180339887 % 1  # Uneven, so that they cannot all fall on walls.
    samples = [each[np.unique((spread * len(each)).astype(np.intp))] for each in (ink.T, ink)]
    for most, least in pairwise((255, HALF, FAINT, FAINTEST)):
        if not any(((lines > least) & (lines <= most)).any() for lines in samples):
            continue  # The edges would be the same as before.
        sides = [lines > least for lines in samples]
        alone = (find_bands([each], side) for each in sides)
        stretched = (rows + cols for rows, cols in product(*alone)) if least != FAINTEST else ()
        found = filter(_is_plausible, starmap(Lattice, (*find_bands(sides, side), *stretched)))
        ranked = sorted(found, key=lambda each: each.pitches[1] / each.pitches[0] ** 3)  # Coarse, square.
        for lattice in (each for each in ranked if each.pitches[0] > 0.9 * ranked[0].pitches[0]):
            yield from _as_tiles_or_walls(lattice, ink, min(least, FAINT))


def _is_plausible(lattice: Lattice) -> bool:
    """A few bands can fit by chance, so their cells must be square."""
    fewest, (fine, coarse) = min(len(each.widths) for each in lattice), lattice.pitches
    is_alike = lattice.is_thin == lattice.cols.is_thin.any()
    return is_alike and fewest > 3 and coarse / fine < (MOST_STRETCH if fewest > 10 else 1.04)


def _as_tiles_or_walls(lattice: Lattice, ink: Levels, least: int) -> Iterator[Lattice]:
    """A ruled line is drawn between all tiles of one colour, or none. Walls stand between some rooms."""
    down, across = (each.widths < each.widths.max() for each in lattice)
    ground, drawn = lattice.inked(ink) < 0.5, lattice.inked(ink, least) > 0.5
    places, walls = np.hstack((_lines(ground, drawn, down, across), _lines(ground.T, drawn.T, across, down)))
    share, (narrow, wide) = walls.sum() / max(places.sum(), 1), sorted(lattice.rows.widths[:2])
    if np.minimum(walls, places - walls).sum() <= places.sum() / 10 and (lattice.is_thin or share > RULED):
        tiles = Lattice(lattice.rows.only(~down), lattice.cols.only(~across))
        if max(map(Bands.spare, tiles, ink.shape)) < 1.5 + narrow + wide / 7 and _matches(tiles, ink, share):
            yield tiles
    is_open_map = (share < FEWEST_WALLS and wide < 6 * narrow) or not all((*down[[0, -1]], *across[[0, -1]]))
    is_maze = not lattice.is_thin or (ground[lattice.rooms].mean() > 0.9 and not is_open_map)
    if share <= RULED and is_maze and _matches(lattice, ink, share):
        yield lattice


def _lines(ground: Mask, drawn: Mask, is_line: Mask, is_crossing: Mask) -> NDArray[np.intp]:
    """Along each line, how many places lie between two cells of ground, and how many of those have ink."""
    between = ground[:-2] & ground[2:] & np.outer(is_line[1:-1], ~is_crossing)
    return np.array((between.sum(axis=1), (between & drawn[1:-1]).sum(axis=1)))


def _matches(lattice: Lattice, ink: Levels, ruled: float) -> bool:
    """Whether nearly every cell is all ink or all ground, and is not a mere part of a larger cell."""
    inked = lattice.inked(ink, FAINT) if lattice.is_thin else lattice.inked(ink, part=0.9)
    if min(inked.shape) < 3 or np.count_nonzero(np.abs(inked - 0.5) < 0.29) > max(2, 0.03 * inked.size):
        return False
    has_coarser = min(inked.shape) > 8 and any(lattices((inked > 0.5) * np.uint8(255), 0))
    # In a real maze, every second line has its share of walls too.
    has_coarser |= lattice.is_thin and inked[2::4, 1::2].sum() + inked[1::2, 2::4].sum() < inked.size / 150
    return ruled > RULED or not (has_coarser or exact_side(inked > 0.5) > 1)
