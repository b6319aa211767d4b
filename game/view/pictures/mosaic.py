"""A maze too big for sprites, as one flat colour for each cell."""

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Cell
from game.maze.tiles import WALL
from game.play.handout.figure import Figure, Solution
from game.view.maze.looks import LOOKS
from game.view.theme import Colour, Palette, mix

Shades = NDArray[np.uint8]

FLOOR_SHADE, WALL_SHADE, START_HALO, GOAL_HALO, PATH_SHADE, START_SHADE = 0, 1, 2, 4, 6, 7
WAITING_SHADE, FINISHED_SHADE, FIRST_THING = 8, 9, 10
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
    search = [palette.goal, mix(palette.background, palette.dead_end, 0.7)]
    return [*ground, *halos, palette.thread, palette.text, *search, *things]


def shades(figure: Figure) -> Shades:
    level, solution = figure.level, figure.solution
    by_tile = np.full(256, FLOOR_SHADE, np.uint8)
    by_tile[WALL] = WALL_SHADE
    by_tile[list(LOOKS)] = range(FIRST_THING, FIRST_THING + len(LOOKS))
    cells: Shades = by_tile[level.tiles]
    _light(cells, level.start, START_HALO)
    for goal in level.shown_goals:
        _light(cells, goal, GOAL_HALO)
    if figure.still:
        cells[figure.still.finished_cells] = FINISHED_SHADE
        cells[figure.still.waiting_cells] = WAITING_SHADE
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


def _lay_path(cells: Shades, solution: Solution) -> None:
    is_crossed = solution.board.crossed(solution.states)
    is_crossed[tuple(solution.board.cells(solution.states[-1:]).T)] = False  # The goal keeps its colour.
    cells[is_crossed] = PATH_SHADE
