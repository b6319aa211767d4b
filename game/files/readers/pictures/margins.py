"""Finding the paper around a maze in a picture."""

import numpy as np

from game.maze.tiles import Mask

WALLED = 0.7  # The share of an outer wall that is not gaps, at the least.


def is_walled(walls: Mask) -> bool:
    return all(edge.mean() >= WALLED for edge in (*walls[[0, -1]], *walls.T[[0, -1]]))


def cropped(dark: Mask, rows: Mask, cols: Mask) -> tuple[int, int, Mask]:
    (top, bottom), (left, right) = (np.flatnonzero(kept)[[0, -1]].tolist() for kept in (rows, cols))
    return top, left, dark[top : bottom + 1, left : right + 1]


def page_of(dark: Mask) -> tuple[int, int, Mask]:
    """What lies inside any dark surround, as a picture viewer has, and inside any frame."""
    if dark.all():
        return 0, 0, dark
    top, left, page = cropped(dark, ~dark.min(axis=1), ~dark.min(axis=0))
    inset = _frame_width(page)
    return top + inset, left + inset, page[inset : len(page) - inset, inset : page.shape[1] - inset]


def _frame_width(dark: Mask) -> int:
    """How far in the first clear ring of pixels lies, behind a line all round; 0 if there is none."""
    for depth in range(min(dark.shape) // 8):
        inner = dark[depth : len(dark) - depth, depth : dark.shape[1] - depth]
        ring = np.concatenate((*inner[[0, -1]], inner[:, 0], inner[:, -1]))
        if not ring.any():
            return depth
        if depth == 0 and ring.mean() < WALLED:
            break
    return 0


def main_band(inked: Mask) -> slice | None:
    """The longest unbroken run, if no other is half as long."""
    runs = sorted(runs_of(inked), key=lambda run: run[0] - run[1])
    lengths = [last - first for first, last in runs]
    return slice(*runs[0]) if runs and lengths[0] > 2 * max(lengths[1:], default=0) else None


def runs_of(line: Mask) -> list[list[int]]:
    """Where each run of true begins and ends."""
    runs: list[list[int]] = np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2).tolist()
    return runs
