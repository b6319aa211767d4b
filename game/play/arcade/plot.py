"""A perfect maze being furnished, and what the furnishing needs to know about it."""

from collections.abc import Container, Iterable, Iterator
from random import Random
from typing import NamedTuple, TypeVar

from game.maze.board import Board
from game.maze.boards import new_board
from game.maze.grid import FOUR_WAYS, Cell, Direction
from game.maze.level import Level
from game.maze.moves import States
from game.maze.search.frontiers import QueueSearch
from game.maze.tiles import FLOOR, WALL

Thing = TypeVar("Thing")


def shuffled(things: Iterable[Thing], chance: Random) -> list[Thing]:
    """By `random()` alone: Python keeps only that the same between versions, and the daily run must be."""
    return sorted(things, key=lambda _: chance.random())


def shortest_path(board: Board) -> States:
    search = QueueSearch(board, board.start, board.level.order)
    search.finish()
    return search.path()


class Gap(NamedTuple):
    """A wall that could be opened, from the cell behind it to the cell ahead."""

    behind: Cell
    wall: Cell
    ahead: Cell
    way: Direction


class Plot:
    """`route`, `fork` and `depth` describe the maze as it was carved, with one way to each cell."""

    def __init__(self, carved: Level, chance: Random) -> None:
        self.tiles, self.start, self.chance = carved.tiles.copy(), carved.start, chance
        self._exits: dict[Cell, list[Cell]] = {}
        board = new_board(carved)
        self.route = [board.cell(state) for state in shortest_path(board).tolist()]
        # For each cell, the place where its branch leaves the route.
        self.fork = {cell: place for place, cell in enumerate(self.route)}
        self.depth = dict.fromkeys(self.route, 0)  # How far down that branch it is.
        self.doors: list[int] = []  # Places on the route.
        self.reserved = {self.start, self.route[-1]}
        cells = self.route[:-1]  # Nobody gets past the goal.
        for cell in cells:
            for beside in self.exits(cell):
                if beside not in self.fork:
                    self.fork[beside], self.depth[beside] = self.fork[cell], self.depth[cell] + 1
                    cells.append(beside)
        self.cells = cells

    def board(self) -> Board:
        return new_board(Level(self.tiles.copy(), self.start))

    def put(self, cell: Cell, tile: int) -> None:
        self.open(cell)
        self.tiles[cell] = tile
        self.reserved.add(cell)

    def open(self, cell: Cell) -> None:
        self.tiles[cell] = FLOOR
        for way in FOUR_WAYS:
            self._exits.pop(cell.step(way), None)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.reserved and self.tiles[cell] == FLOOR

    def exits(self, cell: Cell) -> list[Cell]:
        if cell not in self._exits:
            row, col = cell
            around = Cell(row, col + 1), Cell(row + 1, col), Cell(row, col - 1), Cell(row - 1, col)
            self._exits[cell] = [beside for beside in around if self.tiles.item(beside) != WALL]
        return self._exits[cell]

    def dead_ends(self) -> list[Cell]:
        """The free ones, in no order."""
        ends = (cell for cell in self.cells if len(self.exits(cell)) == 1 and self.is_free(cell))
        return shuffled(ends, self.chance)

    def zone(self, cell: Cell) -> int:
        """How many doors lie between the start and the cell. No shortcut may join two zones."""
        return sum(door <= self.fork[cell] for door in self.doors)

    def apart(self, one: Cell, other: Cell) -> int:
        """The moves between cells of two branches, as carved. It is 0 for cells of the same branch."""
        along = abs(self.fork[one] - self.fork[other])
        return along and along + self.depth[one] + self.depth[other]

    def gaps(self, cell: Cell) -> Iterator[Gap]:
        """The walls round a room that could be opened without letting anybody round a door."""
        if cell.row % 2 and cell.col % 2 and self.is_free(cell):
            for way in FOUR_WAYS:
                wall = cell.step(way)
                ahead = wall.step(way)
                if self.tiles[wall] != WALL or ahead not in self.fork:
                    continue
                if self.is_free(ahead) and self.zone(ahead) == self.zone(cell):
                    yield Gap(cell, wall, ahead, way)

    def straights(self, shortest: int) -> list[list[Cell]]:
        """The straight corridors from wall to wall, in no order."""
        found = []
        for cell in self.cells:
            for way in (Direction.E, Direction.S):
                if self.tiles[cell.step(way.opposite)] == WALL:
                    line = [cell]
                    while self.tiles[ahead := line[-1].step(way)] != WALL:
                        line.append(ahead)
                    found.append(line)
        return shuffled((line for line in found if len(line) >= shortest), self.chance)

    def spread(self, sources: Iterable[Cell], over: Container[int]) -> dict[Cell, int]:
        """The steps from the nearest source to each cell that can be reached over those tiles."""
        steps = dict.fromkeys(sources, 0)
        queue = list(steps)
        for cell in queue:
            for beside in self.exits(cell):
                if beside not in steps and self.tiles.item(beside) in over:
                    steps[beside] = steps[cell] + 1
                    queue.append(beside)
        return steps
