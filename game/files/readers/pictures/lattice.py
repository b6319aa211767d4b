"""Finding the cells in a picture's dark and light pixels: exact blocks, or thin walls and wide rooms."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.readers.pictures.colours import Ink
from game.maze.tiles import Mask
from game.maze.words import tr, tr_later

Cuts = NDArray[np.float64]  # Where each row or column of cells begins, in pixels, and where the last ends.

SAMPLED_LINES = 400
COMMON = 0.08  # A length of run that is rarer than this is noise, or lettering.
WALL_SLIP = 0.06  # How far edges may lie from the cuts on average, in rooms.
AGREEMENT = 0.97
CRISP = 0.01  # The share of the pixels that are neither dark nor light.
DRAWN_SHADES = 5
SMALLEST_TILE = 3  # Pixels.
FEWEST_WALLS = 0.12  # Of those that could stand between rooms. With fewer it is an open map in a frame.
PIXELS = tr_later("picture, a pixel to a cell")


class Lattice(NamedTuple):
    walls: Mask
    rows: Cuts
    cols: Cuts
    kind: str
    is_thin: bool = False


def find_lattice(ink: Ink, dark: Mask, is_tiled: bool = False) -> Lattice | None:
    """`dark` is the ink's dark pixels, or its light ones to look for light walls."""
    block = _exact_block(dark)
    small = dark[::block, ::block]
    if found := _thin_walls(small):
        return found._replace(rows=block * found.rows, cols=block * found.cols)
    rows, cols = (block * np.arange(length + 1.0) for length in small.shape)
    if block > 1:
        has_third_shade = sample(ink.between, rows, cols).any()
        kind = tr("picture, {pixels} pixels to a cell", pixels=block)
        return None if has_third_shade else Lattice(small, rows, cols, kind)
    # A pixel to a cell fits any picture, so it is only for very fine detail, or clean shades with no grid.
    is_fine = np.count_nonzero(dark[:, 1:] != dark[:, :-1]) > dark.size / 8
    is_clean = ink.shades <= DRAWN_SHADES and not (is_tiled and _usual_runs(dark)[0] >= SMALLEST_TILE)
    is_pixels = ink.between.mean() < CRISP and (is_clean or (is_fine and not is_tiled))
    return Lattice(dark, rows, cols, tr(PIXELS)) if is_pixels else None


def sample(
    pixels: NDArray[Any], rows: Cuts, cols: Cuts, down: float = 0.5, across: float = 0.5
) -> NDArray[Any]:
    """The pixel of each cell that lies that far down and across it."""
    ys, xs = rows[:-1] + down * np.diff(rows), cols[:-1] + across * np.diff(cols)
    return pixels[np.ix_(ys.astype(np.intp), xs.astype(np.intp))]


def _exact_block(dark: Mask) -> int:
    down = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    across = np.flatnonzero((dark[:, 1:] != dark[:, :-1]).any(axis=0)) + 1
    return int(np.gcd.reduce(np.concatenate((down, across, dark.shape))))


def _thin_walls(dark: Mask) -> Lattice | None:
    cols = _wall_cuts(dark)
    rows = None if cols is None else _wall_cuts(dark.T)
    if rows is None or cols is None or (walls := _sampled(dark, rows, cols)) is None:
        return None
    is_square = 2 / 3 < (rows[2] - rows[0]) / (cols[2] - cols[0]) < 3 / 2
    if not is_square or walls[1::2, 1::2].mean() > 1 - AGREEMENT or not _has_clear_rooms(dark, rows, cols):
        return None
    if walls[2:-1:2, 1::2].mean() + walls[1::2, 2:-1:2].mean() < 2 * FEWEST_WALLS:
        return None
    walls[1::2, 1::2] = False  # A letter or a dot in a room is no wall.
    posts, across, down = walls[::2, ::2], walls[::2, 1::2], walls[1::2, ::2]
    for ends, segments in ((posts, across), (posts.T, down.T)):
        ends[:, 1:] |= segments
        ends[:, :-1] |= segments
    return Lattice(walls, rows, cols, tr("picture, thin walls"), is_thin=True)


def _has_clear_rooms(dark: Mask, rows: Cuts, cols: Cuts) -> bool:
    inside = []
    for cuts, length in zip((rows, cols), dark.shape, strict=True):
        pixels, blur = np.arange(length) + 0.5, int(cuts[2] - cuts[1] > 3)
        before, after = cuts.searchsorted(pixels - blur), cuts.searchsorted(pixels + blur)
        inside.append((before == after) & np.isin(before, np.arange(2, len(cuts), 2)))
    return bool(np.count_nonzero(dark[inside[0]][:, inside[1]]) < COMMON * np.count_nonzero(dark))


def _wall_cuts(dark: Mask) -> Cuts | None:
    wall, room = _usual_runs(dark)
    if not 1.4 * wall < room < dark.shape[1] / 2 + 1:
        return None
    # The outer wall is often drawn thicker than the rest.
    solid = some_rows(dark).mean(axis=0) > 0.5
    first, last = (extra if (extra := int(edge.argmin()) - wall) > 1 else 0 for edge in (solid, solid[::-1]))
    span = dark.shape[1] - first - last - wall
    # A measured pitch may be a pixel out.
    counts = range(max(int(span / (wall + room + 1)), 2), int(span / (wall + room - 1)) + 2)
    tries = [(first + np.linspace(0, span, count + 1)[:, np.newaxis] + (0, wall)).ravel() for count in counts]
    if not first + last and (exact := _best(dark, tries, 0)) is not None:
        return exact
    # A map with a pixel to a cell could pass loosely for a few large rooms, so a loose fit needs many.
    fewest_rooms = 3 if wall >= 2 else 5 if room >= 4 else np.inf
    return _best(dark, [cuts for cuts in tries if len(cuts) // 2 > fewest_rooms], WALL_SLIP * (wall + room))


def _best(dark: Mask, tries: list[Cuts], most_slip: float) -> Cuts | None:
    """The cuts that lie nearest to where dark meets light."""
    lines = some_rows(dark)
    weights = np.count_nonzero(lines[:, 1:] != lines[:, :-1], axis=0)
    edges = np.flatnonzero(weights) + 1

    def slip(cuts: Cuts) -> float:
        after = cuts.searchsorted(edges).clip(1, len(cuts) - 1)
        nearest = np.minimum(np.abs(cuts[after] - edges), np.abs(edges - cuts[after - 1]))
        return float(np.average(nearest, weights=weights[edges - 1]))

    best = min(tries, key=slip, default=None) if len(edges) else None
    return best if best is not None and slip(best) <= most_slip else None


def some_rows(dark: NDArray[Any]) -> NDArray[Any]:
    """Some of the rows, unevenly spaced so that they cannot all fall on walls."""
    if len(dark) <= SAMPLED_LINES:
        return dark
    golden = np.arange(SAMPLED_LINES) * 0.6180339887 % 1
    return dark[(golden * len(dark)).astype(np.intp)]


def _usual_runs(dark: Mask) -> tuple[float, float]:
    """How wide a wall is, and a corridor: the shortest runs of dark and of light that are common."""
    lines = some_rows(dark)
    rows, cols = np.nonzero(np.diff(lines, axis=1, prepend=False, append=False))
    lengths, same_row = np.diff(cols), np.diff(rows) == 0
    return _shortest_common(lengths[::2]), _shortest_common(lengths[1::2][same_row[1::2]])


def _shortest_common(lengths: NDArray[np.intp]) -> float:
    if not len(lengths):
        return np.inf
    shortest = np.quantile(lengths, COMMON, method="lower")
    slack = 1 + shortest // 8
    return float(lengths[(lengths >= shortest) & (lengths <= shortest + slack)].mean())


def _sampled(dark: Mask, rows: Cuts, cols: Cuts) -> Mask | None:
    """Each cell as it is at its middle, so long as the cells are the same off their middles too."""
    walls, *others = (_darkness(dark, rows, cols, part) for part in (0.5, 0.3, 0.7))
    return walls if min(np.mean(other == walls) for other in others) >= AGREEMENT else None


def _darkness(dark: Mask, rows: Cuts, cols: Cuts, part: float) -> Mask:
    """A thin line may lie a pixel to either side of where it should, so it is looked for there too."""
    for axis, cuts in enumerate((rows, cols)):
        at, reach = cuts[:-1] + part * np.diff(cuts), np.zeros(len(cuts) - 1)
        at[::2], reach[::2] = (cuts[::2] + cuts[1::2]) / 2, cuts[2] - cuts[1] > 3
        tries = [(at + side * reach).astype(np.intp) for side in (-1, 0, 1)]
        dark = np.any([dark.take(lines, axis, mode="clip") for lines in tries], 0)
    return dark
