"""A maze too big for sprites, as one flat colour for each cell."""

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.result import Result
from game.maze.tiles import WALL
from game.view.maze.looks import LOOKS
from game.view.theme import Colour, Palette, mix

Shades = NDArray[np.uint8]

FLOOR_SHADE, WALL_SHADE, START_HALO, GOAL_HALO, PATH_SHADE, START_SHADE, FIRST_THING = 0, 1, 2, 4, 6, 7, 8
HALOS_ACROSS = 50


def colours(palette: Palette) -> list[Colour]:
    """The colour of each shade. A halo has two: one for floor, and one for wall."""
    ground = [palette.background, mix(palette.wall, palette.edge, 0.45)]
    halos = [
        mix(palette.background, colour, share)
        for colour in (palette.robot, palette.goal)
        for share in (0.3, 0.9)
    ]
    things = [look.colour(palette) for look in LOOKS.values()]
    return [*ground, *halos, palette.thread, palette.text, *things]


def shades(level: Level, solution: Result | None) -> Shades:
    by_tile = np.full(256, FLOOR_SHADE, np.uint8)
    by_tile[WALL] = WALL_SHADE
    by_tile[list(LOOKS)] = range(FIRST_THING, FIRST_THING + len(LOOKS))
    cells: Shades = by_tile[level.tiles]
    _light(cells, level.start, START_HALO)
    for goal in level.shown_goals:
        _light(cells, goal, GOAL_HALO)
    if solution:
        _lay_path(cells, solution)
    cells[level.start] = START_SHADE
    return cells


def _light(cells: Shades, centre: Cell, halo: int) -> None:
    """Tint the ground around a cell, so that it can be found with nothing hidden under a marker."""
    radius = max(cells.shape) // HALOS_ACROSS
    top, left = max(0, centre.row - radius), max(0, centre.col - radius)
    near = cells[top : centre.row + radius + 1, left : centre.col + radius + 1]
    rows, cols = np.indices(near.shape)
    is_inside = np.hypot(top + rows - centre.row, left + cols - centre.col) < radius
    near[is_inside & (near <= WALL_SHADE)] += halo


def _lay_path(cells: Shades, solution: Result) -> None:
    is_crossed = solution.search.board.crossed(solution.states)
    is_crossed[tuple(solution.cells[-1:].T)] = False  # The goal keeps its colour.
    cells[is_crossed] = PATH_SHADE
