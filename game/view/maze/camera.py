"""Which part of a maze is on screen, and how large."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Rect
from pygame.typing import Point

from game.maze.grid import Cell
from game.view import theme
from game.view.canvas import Canvas

Position = tuple[float, float]  # A row and a column, which may lie between cells.

ZOOM_STEP = 1.3
SLACK = 0.14  # The share of the view that the subject may stray from its middle before it scrolls.


class Patch(NamedTuple):
    """The cells in view. When cells are tiny, only each `stride`th is looked at."""

    top: int
    left: int
    bottom: int
    right: int
    stride: int = 1

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom, self.stride), slice(self.left, self.right, self.stride)

    @property
    def shape(self) -> tuple[int, int]:
        return len(range(self.top, self.bottom, self.stride)), len(range(self.left, self.right, self.stride))

    def holds(self, cells: NDArray[np.integer]) -> NDArray[np.bool_]:
        rows, cols = cells[:, 0], cells[:, 1]
        return (rows >= self.top) & (rows < self.bottom) & (cols >= self.left) & (cols < self.right)

    def places(self, cells: NDArray[np.integer]) -> tuple[NDArray[np.integer], NDArray[np.integer]]:
        """Where cells of the patch lie in an array of its shape."""
        return (cells[:, 0] - self.top) // self.stride, (cells[:, 1] - self.left) // self.stride


class Camera:
    """Measures in pixels. `border` is how many cells of room to leave round the grid."""

    def __init__(self, rows: int, cols: int, focus: Position, border: float = 0.25) -> None:
        self.rows, self.cols, self.border = rows, cols, border
        self.centre = focus
        self.zoom: float | None = None  # Points to a cell; None is whatever suits the maze, and 0 all of it.
        self.prefers_all = False  # Until the player zooms, show all of the maze however large it is.
        self.viewport = Rect(0, 0, *theme.WINDOW_SIZE)
        self.scale = 1.0
        self.cell = float(theme.SCROLLING_CELL)
        self.origin = (0, 0)  # The top left corner of the first cell.
        self.patch = self._patch_in_view()

    def frame(self, canvas: Canvas, rect: FRect) -> None:
        self.viewport, self.scale = canvas.pixel_rect(rect), canvas.scale
        self._settle()

    @property
    def _fitting_zoom(self) -> float:
        across = self.viewport.w / (self.cols + 2 * self.border)
        down = self.viewport.h / (self.rows + 2 * self.border)
        return min(across / self.scale, down / self.scale, theme.LARGEST_FITTED_CELL)

    @property
    def _current_zoom(self) -> float:
        fitting = self._fitting_zoom
        if self.zoom is None:
            return (
                fitting if fitting >= theme.SMALLEST_FITTED_CELL or self.prefers_all else theme.SCROLLING_CELL
            )
        return max(self.zoom, fitting)

    @property
    def shows_all(self) -> bool:
        return self._current_zoom <= self._fitting_zoom

    @property
    def is_detailed(self) -> bool:
        return self.cell >= int(theme.SMALLEST_DETAILED_CELL * self.scale)

    def _settle(self) -> None:
        size = self._current_zoom * self.scale
        self.cell = math.floor(size) if size >= 3 else size  # Whole pixels keep tiles sharp.
        row = self._within(self.centre[0], self.rows, self.viewport.h / self.cell)
        col = self._within(self.centre[1], self.cols, self.viewport.w / self.cell)
        self.centre = row, col
        self.origin = (
            round(self.viewport.centerx - (col + 0.5) * self.cell),
            round(self.viewport.centery - (row + 0.5) * self.cell),
        )
        self.patch = self._patch_in_view()

    def _within(self, centre: float, cells: int, in_view: float) -> float:
        reach = max(0, (cells + 2 * self.border - in_view) / 2)
        middle = (cells - 1) / 2
        return min(max(centre, middle - reach), middle + reach)

    def zoom_by(self, notches: float, about: Position) -> None:
        """Zoom, with that position staying where it is on screen."""
        before = self._current_zoom
        after = min(max(before * ZOOM_STEP**notches, self._fitting_zoom), theme.LARGEST_CELL)
        self.zoom = 0 if after <= self._fitting_zoom else after
        row, col = (
            at + (centre - at) * before / after for at, centre in zip(about, self.centre, strict=True)
        )
        self.look_at((row, col))

    def look_at(self, position: Position) -> None:
        self.centre = position
        self._settle()

    def drag(self, right: float, down: float) -> None:
        """Move the maze by some points, as a hand would."""
        self.look_at(
            (self.centre[0] - down * self.scale / self.cell, self.centre[1] - right * self.scale / self.cell)
        )

    def follow(self, subject: Position, seconds: float) -> None:
        ease = 1 - math.exp(-theme.CAMERA_STIFFNESS * seconds)

        def towards(centre: float, target: float, in_view: float) -> float:
            gap = abs(target - centre)
            eased = max(0, gap - SLACK * in_view) * ease
            return centre + math.copysign(max(eased, gap - 0.42 * in_view), target - centre)

        self.look_at(
            (
                towards(self.centre[0], subject[0], self.viewport.h / self.cell),
                towards(self.centre[1], subject[1], self.viewport.w / self.cell),
            )
        )

    def pixel(self, position: Position) -> tuple[float, float]:
        return self.origin[0] + (position[1] + 0.5) * self.cell, self.origin[1] + (
            position[0] + 0.5
        ) * self.cell

    def point(self, position: Position) -> tuple[float, float]:
        x, y = self.pixel(position)
        return x / self.scale, y / self.scale

    def cell_at(self, point: Point) -> Cell:
        """The cell under a point of the canvas; it may be outside the grid."""
        x, y = point[0] * self.scale - self.origin[0], point[1] * self.scale - self.origin[1]
        return Cell(math.floor(y / self.cell), math.floor(x / self.cell))

    def _patch_in_view(self) -> Patch:
        # An even stride that starts on an odd cell lands on the rooms of a usual maze, not on its walls.
        stride = 1 if self.cell >= 1.5 * self.scale else 2 * math.ceil(0.75 * self.scale / self.cell)
        first = self.cell_at([edge / self.scale for edge in self.viewport.topleft])
        last = self.cell_at([edge / self.scale for edge in self.viewport.bottomright])
        top, left = (
            max(0, edge - 1) // stride * stride + (stride > 1 and cells > 1)
            for edge, cells in zip(first, (self.rows, self.cols), strict=True)
        )
        return Patch(top, left, min(self.rows, last.row + 2), min(self.cols, last.col + 2), stride)
