"""Motion between cells. It is all in whole numbers, so that a run plays the same everywhere."""

from game.maze.grid import Cell
from game.maze.moves import Moved, MoveEvent

UNIT = 840  # The parts of a cell. Any number of ticks up to 8 divides it.

Spot = tuple[int, int]  # A row and a column, in those parts.


def centre(cell: Cell) -> Spot:
    return cell.row * UNIT, cell.col * UNIT


def nearest_cell(spot: Spot) -> Cell:
    return Cell((spot[0] + UNIT // 2) // UNIT, (spot[1] + UNIT // 2) // UNIT)


def in_cells(spot: Spot) -> tuple[float, float]:
    return spot[0] / UNIT, spot[1] / UNIT


class Glide:
    """One move under way. An undo runs `backwards` along the move that it takes back."""

    def __init__(self, move: Moved, backwards: bool = False) -> None:
        route = move.route
        self.move, self.way, self.backwards = move, route.way, backwards
        self.heading = route.way.opposite if backwards else route.way
        self.warps = MoveEvent.JUMPED in move.events
        self.slides = MoveEvent.SLID in move.events
        self.first = route.last if backwards else route.origin  # Never the far side of a portal.
        self.length = route.length * UNIT
        self.travelled = 0

    @property
    def progress(self) -> float:
        return self.travelled / self.length

    @property
    def spot(self) -> Spot:
        (row, col), (down, right) = centre(self.first), self.heading.offset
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
