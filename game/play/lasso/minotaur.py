"""The Minotaur.

He stalks the player, paws the ground when he has a clear run, charges, and is dazed by the wall.
"""

from enum import Enum, auto

from game.maze.grid import FOUR_WAYS, Cell, Direction
from game.maze.level import Level
from game.maze.tiles import GOAL, WALL
from game.play.glide import Spot, centre, in_cells

LOOPS_TO_BEAT = 3
STALKING_TICKS = (14, 16, 18)  # For each cell, by the loops that he has left: he grows angrier.
CHARGING_TICKS = 4
WARNING_TICKS = 50
DAZED_TICKS = 170
RESTING_TICKS = 120
SIGHT = range(4, 15)  # Cells. Nearer than this, a charge would give too little warning.


class Mood(Enum):
    RESTING = auto()
    STALKING = auto()
    PAWING = auto()
    CHARGING = auto()
    DAZED = auto()


class Minotaur:
    def __init__(self, level: Level, lairs: list[Cell]) -> None:
        self._level, self._lairs = level, lairs
        self.loops_left = LOOPS_TO_BEAT
        self.facing = Direction.W
        self.go_home(level.start)

    def go_home(self, player: Cell) -> None:
        """To the lair that is furthest from the player."""
        self.cell = self._ahead = max(
            self._lairs, key=lambda lair: abs(lair.row - player.row) + abs(lair.col - player.col)
        )
        self._begin(Mood.RESTING, RESTING_TICKS)

    def _begin(self, mood: Mood, ticks: int) -> None:
        self.mood, self._ticks, self._length = mood, 0, ticks

    @property
    def spot(self) -> Spot:
        (row, col), (to_row, to_col) = centre(self.cell), centre(self._ahead)
        return row + (to_row - row) * self._ticks // self._length, col + (
            to_col - col
        ) * self._ticks // self._length

    @property
    def position(self) -> tuple[float, float]:
        return in_cells(self.spot)

    @property
    def can_hurt(self) -> bool:
        return self.mood not in (Mood.RESTING, Mood.DAZED)

    def gap(self, player: Spot) -> int | None:
        row, col = self.spot
        return (row - player[0]) ** 2 + (col - player[1]) ** 2 if self.can_hurt else None

    @property
    def lane(self) -> list[Cell]:
        """The cells that he is about to charge over."""
        return self._run_of(self.facing) if self.mood in (Mood.PAWING, Mood.CHARGING) else []

    def _is_open(self, cell: Cell) -> bool:
        return self._level.tile(cell) not in (WALL, GOAL)

    def _run_of(self, way: Direction) -> list[Cell]:
        cells = [self.cell]
        while self._is_open(ahead := cells[-1].step(way)):
            cells.append(ahead)
        return cells[1:]

    def tick(self, player: Cell) -> bool:
        """Whether he has just begun to paw the ground."""
        self._ticks += 1
        if self._ticks < self._length:
            return False
        self.cell = self._ahead
        if self.mood in (Mood.PAWING, Mood.CHARGING):
            self._ahead = next(iter(self._run_of(self.facing)), self.cell)
            self._begin(
                *((Mood.DAZED, DAZED_TICKS) if self._ahead == self.cell else (Mood.CHARGING, CHARGING_TICKS))
            )
            return False
        for way in FOUR_WAYS:
            if player in self._run_of(way)[SIGHT.start - 1 : SIGHT.stop]:
                self.facing = way
                self._begin(Mood.PAWING, WARNING_TICKS)
                return True
        self._stalk(player)
        return False

    def _stalk(self, player: Cell) -> None:
        """He never turns on his heel, so he can be led round a block."""
        ways = [way for way in FOUR_WAYS if self._is_open(self.cell.step(way))]
        if self.mood is Mood.STALKING and len(ways) > 1:
            ways = [way for way in ways if way is not self.facing.opposite]
        self.facing = min(
            ways, key=lambda way: sum((a - b) ** 2 for a, b in zip(self.cell.step(way), player, strict=True))
        )
        self._ahead = self.cell.step(self.facing)
        self._begin(Mood.STALKING, STALKING_TICKS[self.loops_left - 1])
