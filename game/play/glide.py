"""Motion between cells. It is all in whole numbers, so that a run plays the same everywhere."""

from game.maze.board import Board, State
from game.maze.grid import Cell, Direction
from game.maze.tiles import ICE

UNIT = 840  # The parts of a cell. Any number of ticks up to 8 divides it.

Spot = tuple[int, int]  # A row and a column, in those parts.


def centre(cell: Cell) -> Spot:
    return cell.row * UNIT, cell.col * UNIT


def nearest_cell(spot: Spot) -> Cell:
    return Cell((spot[0] + UNIT // 2) // UNIT, (spot[1] + UNIT // 2) // UNIT)


def in_cells(spot: Spot) -> tuple[float, float]:
    return spot[0] / UNIT, spot[1] / UNIT


class Glide:
    """One move under way. An undo runs `backwards` along the move that it takes back, whose `way` it has."""

    def __init__(self, board: Board, origin: State, end: State, way: Direction, backwards: bool) -> None:
        self.origin, self.end, self.way, self.backwards = origin, end, way, backwards
        self.heading = way.opposite if backwards else way
        route = board.route(end if backwards else origin, way)
        self.warps = route[-1] != board.cell(origin if backwards else end)
        self.slides = board.level.tile(route[1]) == ICE
        self.cells = route[::-1] if backwards else route  # Without the far side of a portal.
        self.length = (len(route) - 1) * UNIT
        self.travelled = 0

    @property
    def progress(self) -> float:
        return self.travelled / self.length

    @property
    def spot(self) -> Spot:
        (row, col), (down, right) = centre(self.cells[0]), self.heading.offset
        return row + down * self.travelled, col + right * self.travelled


class Easing:
    """The mean of the last three spots: steady in a run, and soft as it starts, turns and stops."""

    def __init__(self, spot: Spot) -> None:
        self.jump(spot)

    def jump(self, spot: Spot) -> None:
        self.spot = self._last = self._before = spot

    def pull(self, spot: Spot) -> None:
        last, before = self._last, self._before
        self.spot = (spot[0] + last[0] + before[0]) // 3, (spot[1] + last[1] + before[1]) // 3
        self._last, self._before = spot, last
