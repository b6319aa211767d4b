"""The worksheet's walls: lines through the middles of the wall cells, each straight run in one stroke."""

from collections.abc import Iterator

import numpy as np

from game.maze.grid import FOUR_WAYS
from game.maze.level import Level
from game.maze.tiles import DOORS, GOAL, WALL, Mask

WALL_WIDTH = 0.34  # Of a cell.
SOLID_ROCK = "#ddd"  # Far kinder to a printer than black.
WALL_SQUARE = "#999"
SEAM = 0.04  # Rows overlap by this, or a viewer shows a hairline between them.


def is_enclosed(level: Level) -> bool:
    """Whether the border is all wall, but for the start and the goals."""
    closed = (level.tiles == WALL) | (level.tiles == GOAL)
    closed[level.start] = True
    border = np.concatenate((level.tiles[[0, -1]].flat, level.tiles[:, [0, -1]].flat))
    return bool(closed[[0, -1]].all() and closed[:, [0, -1]].all() and (border == WALL).mean() > 0.5)


def wall_shapes(level: Level) -> Iterator[str]:
    """A path for each line of cells, which keeps every path within the length that viewers accept."""
    ring = 0 if is_enclosed(level) else 1  # The grid's edge is a wall too.
    tiles = np.pad(level.tiles, ring, constant_values=WALL)
    walls = tiles == WALL
    barriers = walls | np.isin(tiles, DOORS) if level.kinds.intersection(DOORS) else walls
    rock = walls[:-1, :-1] & walls[:-1, 1:] & walls[1:, :-1] & walls[1:, 1:]
    around = np.pad(rock, 1)
    across = barriers[:, :-1] & barriers[:, 1:] & ~(around[:-1, 1:-1] & around[1:, 1:-1])
    down = barriers[:-1] & barriers[1:] & ~(around[1:-1, :-1] & around[1:-1, 1:])

    yield f'<g id="walls" stroke-width="{WALL_WIDTH}" transform="translate({-ring} {-ring})">'
    yield f'<g fill="{SOLID_ROCK}" stroke="{SOLID_ROCK}" stroke-width=".1">'
    yield from runs(rock, "M{0} {1}h{2}v1h-{2}z")
    yield "</g>"
    yield from runs(across, "M{0} {1}h{2}")
    yield from runs(down.T, "M{1} {0}v{2}")
    if level.ways == FOUR_WAYS:
        yield from _corners(walls)
    yield from _pillars(walls, barriers)
    yield "</g>"


def square_shapes(level: Level, is_ruled: bool) -> Iterator[str]:
    """The other style: each wall cell is a filled square."""
    yield f'<g id="walls" fill="{WALL_SQUARE}" stroke="{WALL_SQUARE}" stroke-width="{SEAM}">'
    yield from squares(level.tiles == WALL)
    yield "</g>"
    if is_ruled:
        rules = [f"M-.5 {row - 0.5}h{level.cols}" for row in range(1, level.rows)]
        rules += [f"M{col - 0.5} -.5v{level.rows}" for col in range(1, level.cols)]
        yield f'<path stroke="#444" stroke-width=".02" stroke-linecap="butt" d="{"".join(rules)}"/>'
    yield f'<rect x="-.5" y="-.5" width="{level.cols}" height="{level.rows}" stroke-width=".05"/>'


def squares(mask: Mask) -> Iterator[str]:
    return runs(mask, "M{0} {1}m-.5-.5h{2}v1h-{2}z")


def _corners(walls: Mask) -> Iterator[str]:
    """Walls that touch only at a corner are joined, for nothing can pass between them."""
    top_left, top_right, low_left, low_right = walls[:-1, :-1], walls[:-1, 1:], walls[1:, :-1], walls[1:, 1:]
    yield from runs(top_left & low_right & ~(top_right | low_left), "M{0} {1}l1 1")
    yield from runs(top_right & low_left & ~(top_left | low_right), "M{0} {1}m1 0l-1 1")


def _pillars(walls: Mask, barriers: Mask) -> Iterator[str]:
    beside = np.pad(barriers, 1)
    alone = walls & ~(beside[:-2, 1:-1] | beside[2:, 1:-1] | beside[1:-1, :-2] | beside[1:-1, 2:])
    yield from runs(alone, "M{0} {1}m0-.1h.1v.2h-.2v-.2z")


def runs(mask: Mask, shape: str) -> Iterator[str]:
    """The shape for each run in the mask, given the run's column, row and length."""
    for row in np.flatnonzero(mask.any(axis=1)).tolist():
        edges = np.flatnonzero(np.diff(mask[row], prepend=False, append=False)).tolist()
        spans = zip(edges[::2], edges[1::2], strict=True)
        outline = "".join([shape.format(first, row, end - first) for first, end in spans])
        yield f'<path d="{outline}"/>'
