"""Finding the cells in a picture's dark and light pixels: square blocks, or thin walls and wide rooms."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.readers.pictures.margins import WALLED, cropped, is_walled, main_band, page_of, runs_of
from game.maze.tiles import Mask

Cuts = NDArray[np.float64]  # Where each row or column of cells begins, in pixels, and where the last ends.

SAMPLED_LINES = 400
COMMON = 0.08  # A length of run that is rarer than this is noise, or lettering.
BLOCK_SLIP, WALL_SLIP = 0.14, 0.06  # How far edges may lie from the cuts on average, in blocks or in rooms.
AGREEMENT = 0.97
WIDEST_RULE = 3
SMALLEST_ON_A_PAGE = 7  # Cells a side. A smaller figure could be a letter or a lone obstacle.
FEWEST_WALLS = 0.12  # Of those that could stand between rooms. With fewer it is an open map in a frame.


class Lattice(NamedTuple):
    walls: Mask
    rows: Cuts
    cols: Cuts
    scale: str


def find_lattice(dark: Mask, is_crisp: bool) -> Lattice | None:
    top, left, inked = cropped(dark, dark.max(axis=1), dark.max(axis=0))
    block = _exact_block(inked)
    small = inked[::block, ::block]
    found = _thin_walls(small) or (
        None if block > 1 else _blocks(small) or _on_a_page(small) or _framed(small)
    )
    found = found or _squared_paper(small)
    if found is None and (is_crisp or block > 1):
        rows, cols = (np.arange(length + 1.0) for length in small.shape)
        found = Lattice(small, rows, cols, "a pixel to a cell" if block == 1 else f"{block} pixels to a cell")
    return found and found._replace(rows=top + block * found.rows, cols=left + block * found.cols)


def _exact_block(dark: Mask) -> int:
    down = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    across = np.flatnonzero((dark[:, 1:] != dark[:, :-1]).any(axis=0)) + 1
    return int(np.gcd.reduce(np.concatenate((down, across, dark.shape))))


def _framed(dark: Mask) -> Lattice | None:
    """Look again inside the outer wall, without any caption or arrows around it."""
    rows, cols = (np.count_nonzero(dark, axis=axis) for axis in (1, 0))
    top, left, inside = cropped(dark, rows > WALLED * rows.max(), cols > WALLED * cols.max())
    if inside.shape == dark.shape or 3 * inside.size < dark.size:
        return None
    found = _thin_walls(inside) or _blocks(inside)
    return found and found._replace(rows=top + found.rows, cols=left + found.cols)


def _on_a_page(dark: Mask) -> Lattice | None:
    """The one big walled figure, which clear paper parts from a title, a footer or a frame round the page."""
    top, left, page = page_of(dark)
    rows = main_band(page.max(axis=1))
    cols = rows and main_band(page[rows].max(axis=0))
    if rows is None or cols is None or (figure := page[rows, cols]).shape == page.shape:
        return None
    found = _thin_walls(figure) or _blocks(figure) or _framed(figure)
    if found is None or min(found.walls.shape) < SMALLEST_ON_A_PAGE or not is_walled(found.walls):
        return None
    return found._replace(rows=top + rows.start + found.rows, cols=left + cols.start + found.cols)


def _squared_paper(dark: Mask) -> Lattice | None:
    """Blocks with a line ruled between every two, as a spreadsheet or a plot shows them."""
    (rows, rules_across), (cols, rules_down) = _unruled(dark.T), _unruled(dark)
    found = _blocks(dark[np.ix_(rows, cols)]) if min(rules_across, rules_down) > 2 else None
    if found is None or np.abs(np.subtract(found.walls.shape, (rules_across, rules_down)) - 2).max() > 1:
        return None
    return found._replace(
        rows=np.interp(found.rows, np.arange(len(rows)), rows),
        cols=np.interp(found.cols, np.arange(len(cols)), cols),
    )


def _unruled(dark: Mask) -> tuple[NDArray[np.intp], int]:
    """The columns left once narrow lines from top to bottom are taken out, and how many lines that was."""
    kept, rules = np.ones(dark.shape[1], np.bool_), 0
    for even in (dark.min(axis=0), ~dark.max(axis=0)):
        for first, last in runs_of(even):
            if last - first <= WIDEST_RULE:
                kept[first:last] = False
                rules += first > 0 and last < len(kept)
    return np.flatnonzero(kept), rules


def _thin_walls(dark: Mask) -> Lattice | None:
    cols = _wall_cuts(dark)
    rows = None if cols is None else _wall_cuts(dark.T)
    if rows is None or cols is None or (walls := _sampled(dark, rows, cols, thin=True)) is None:
        return None
    is_square = 2 / 3 < (rows[2] - rows[0]) / (cols[2] - cols[0]) < 3 / 2
    if not is_square or walls[1::2, 1::2].mean() > 1 - AGREEMENT or not _has_clear_rooms(dark, rows, cols):
        return None
    if walls[2:-1:2, 1::2].mean() + walls[1::2, 2:-1:2].mean() < 2 * FEWEST_WALLS:
        return None
    walls[1::2, 1::2] = False  # A letter or a dot in a room is no wall.
    posts, across, down = walls[::2, ::2], walls[::2, 1::2], walls[1::2, ::2]
    for ends, segments in (
        (posts[:, 1:], across),
        (posts[:, :-1], across),
        (posts[1:], down),
        (posts[:-1], down),
    ):
        ends |= segments
    return Lattice(walls, rows, cols, "thin walls")


def _has_clear_rooms(dark: Mask, rows: Cuts, cols: Cuts) -> bool:
    inside = []
    for cuts, length in zip((rows, cols), dark.shape, strict=True):
        pixels, blur = np.arange(length) + 0.5, int(cuts[2] - cuts[1] > 3)
        before, after = cuts.searchsorted(pixels - blur), cuts.searchsorted(pixels + blur)
        inside.append((before == after) & np.isin(before, np.arange(2, len(cuts), 2)))
    return bool(np.count_nonzero(dark[inside[0]][:, inside[1]]) < COMMON * np.count_nonzero(dark))


def _blocks(dark: Mask) -> Lattice | None:
    side = min(*_usual_runs(dark), *_usual_runs(dark.T))
    if not 2.5 < side < min(dark.shape):
        return None
    rows, cols = _block_cuts(dark.T, side), _block_cuts(dark, side)
    if rows is None or cols is None or (walls := _sampled(dark, rows, cols, thin=False)) is None:
        return None
    return Lattice(walls, rows, cols, f"about {cols[1]:.0f} pixels to a cell")


def _wall_cuts(dark: Mask) -> Cuts | None:
    wall, room = _usual_runs(dark)
    if not 1.4 * wall < room < dark.shape[1] / 2 + 1:
        return None
    # The outer wall is often drawn thicker than the rest.
    solid = _lines(dark).mean(axis=0) > 0.5
    first, last = (extra if (extra := int(edge.argmin()) - wall) > 1 else 0 for edge in (solid, solid[::-1]))
    span = dark.shape[1] - first - last - wall
    counts = _counts(span, wall + room, least=2)
    tries = [(first + np.linspace(0, span, count + 1)[:, np.newaxis] + (0, wall)).ravel() for count in counts]
    # A map with a pixel to a cell could pass loosely for a few large rooms, so then the fit must be exact.
    fewest_rooms = 3 if wall >= 2 else 5 if room >= 4 else np.inf
    loose = _best(dark, [cuts for cuts in tries if len(cuts) // 2 > fewest_rooms], WALL_SLIP * (wall + room))
    return _best(dark, tries, 0) if loose is None and not first + last else loose


def _block_cuts(dark: Mask, side: float) -> Cuts | None:
    tries = [np.linspace(0, dark.shape[1], count + 1) for count in _counts(dark.shape[1], side, least=3)]
    return _best(dark, tries, BLOCK_SLIP * side)


def _counts(span: float, pitch: float, least: int) -> range:
    """How many cells might fill the span, given that a measured pitch is up to a pixel out."""
    return range(max(int(span / (pitch + 1)), least), int(span / (pitch - 1)) + 2)


def _best(dark: Mask, tries: list[Cuts], most_slip: float) -> Cuts | None:
    """The cuts that lie nearest to where dark meets light."""
    lines = _lines(dark)
    weights = np.count_nonzero(lines[:, 1:] != lines[:, :-1], axis=0)
    edges = np.flatnonzero(weights) + 1

    def slip(cuts: Cuts) -> float:
        after = cuts.searchsorted(edges).clip(1, len(cuts) - 1)
        nearest = np.minimum(np.abs(cuts[after] - edges), np.abs(edges - cuts[after - 1]))
        return float(np.average(nearest, weights=weights[edges - 1]))

    best = min(tries, key=slip, default=None) if len(edges) else None
    return best if best is not None and slip(best) <= most_slip else None


def _lines(dark: Mask) -> Mask:
    """Some of the rows, unevenly spaced so that they cannot all fall on walls."""
    if len(dark) <= SAMPLED_LINES:
        return dark
    golden = np.arange(SAMPLED_LINES) * 0.6180339887 % 1
    return dark[(golden * len(dark)).astype(np.intp)]


def _usual_runs(dark: Mask) -> tuple[float, float]:
    """How wide a wall is, and a corridor: the shortest runs of dark and of light that are common."""
    lines = _lines(dark)
    rows, cols = np.nonzero(np.diff(lines, axis=1, prepend=False, append=False))
    lengths, same_row = np.diff(cols), np.diff(rows) == 0
    return _shortest_common(lengths[::2]), _shortest_common(lengths[1::2][same_row[1::2]])


def _shortest_common(lengths: NDArray[np.intp]) -> float:
    if not len(lengths):
        return np.inf
    shortest = np.quantile(lengths, COMMON, method="lower")
    slack = 1 + shortest // 8
    return float(lengths[(lengths >= shortest) & (lengths <= shortest + slack)].mean())


def _sampled(dark: Mask, rows: Cuts, cols: Cuts, thin: bool) -> Mask | None:
    """Each cell as it is at its middle, so long as the cells are the same off their middles too."""
    walls = _darkness(dark, rows, cols, 0.5, thin)
    agreement = min(np.mean(_darkness(dark, rows, cols, part, thin) == walls) for part in (0.3, 0.7))
    return walls if agreement >= AGREEMENT else None


def _darkness(dark: Mask, rows: Cuts, cols: Cuts, part: float, thin: bool) -> Mask:
    """A thin line may lie a pixel to either side of where it should, so it is looked for there too."""
    for axis, cuts in enumerate((rows, cols)):
        at = cuts[:-1] + part * np.diff(cuts)
        reach = np.zeros(len(at))
        if thin:
            at[::2] = (cuts[::2] + cuts[1::2]) / 2
            reach[::2] = cuts[2] - cuts[1] > 3
        before, middle, after = (
            dark.take((at + side * reach).astype(np.intp), axis, mode="clip") for side in (-1, 0, 1)
        )
        dark = before | middle | after
    return dark
