"""Patrols and chasers. A tick costs only as much as those that are near the player."""

from bisect import bisect
from collections import defaultdict
from typing import NamedTuple, Protocol

import numpy as np

from game.maze.grid import Cell, Direction
from game.maze.level import Level
from game.maze.tiles import CHASER, COLUMN_PATROL, FLOOR, GEM, HAZARDS, ROW_PATROL
from game.play.glide import UNIT, Spot, in_cells, nearest_cell

PATROL_TICKS = 14  # For each cell; the player takes 7.
CHASER_TICKS = 12
HIT_RANGE = UNIT * 55 // 100  # Wider than two things can close in a tick, so nothing slips through.
SCENT_CELLS = 1200  # How much floor around the player the chasers hunt over.

Place = int  # A cell's index in the grid with a ring of wall round it.


class Hazard(Protocol):
    tile: int

    @property
    def position(self) -> tuple[float, float]: ...

    @property
    def facing(self) -> Direction: ...


class Prowl(NamedTuple):
    """A chaser that is away from home. Its trail is a stack too, and ends where its step will."""

    origin: Place
    trail: tuple[Place, ...]


class Hazards:
    def __init__(self, level: Level) -> None:
        self._width = level.cols + 2
        self.strides = (1, self._width, -1, -self._width)  # By Direction.
        self.ticks = 0
        self.prowls: dict[Place, Prowl] = {}  # By home.
        self.all: list[Hazard] = []
        self._lanes: dict[tuple[int, int], list[Patrol]] = defaultdict(list)  # By tile, and row or column.
        self._homes: set[Place] = set()
        if not level.kinds.isdisjoint(HAZARDS):
            self._populate(level)

    def place(self, cell: Cell) -> Place:
        return (cell.row + 1) * self._width + cell.col + 1

    def _spot(self, place: Place) -> Spot:
        row, col = divmod(place, self._width)
        return (row - 1) * UNIT, (col - 1) * UNIT

    def _populate(self, level: Level) -> None:
        ground = np.pad(np.isin(level.tiles, (FLOOR, GEM, *HAZARDS)), 1)
        self._ground = ground.tobytes()
        for tile, lines in ((ROW_PATROL, ground), (COLUMN_PATROL, ground.T)):
            ends: dict[int, list[int]] = {}
            for cell in level.find(tile):
                line, along = cell if tile == ROW_PATROL else (cell.col, cell.row)
                if line not in ends:
                    ends[line] = (np.flatnonzero(~lines[line + 1]) - 1).tolist()
                after = bisect(ends[line], along)
                patrol = Patrol(self, tile, line, along, ends[line][after - 1] + 1, ends[line][after] - 1)
                self._lanes[tile, line].append(patrol)
                self.all.append(patrol)
        homes = [self.place(cell) for cell in level.find(CHASER) if not level.lasso]  # There they sleep.
        self._homes.update(homes)
        self.all.extend(Chaser(self, home) for home in homes)

    def tick(self, player: Spot) -> None:
        if self._homes and self.ticks % CHASER_TICKS == 0:
            self._hunt(self.scent(self.place(nearest_cell(player))))
        self.ticks += 1

    def scent(self, prey: Place) -> dict[Place, Place]:
        """For each cell around the prey, the next step towards it. Only floor holds a scent."""
        if not self._ground[prey]:
            return {}
        towards, queue = {prey: prey}, [prey]
        for place in queue:
            for stride in self.strides:
                if self._ground[beside := place + stride] and beside not in towards:
                    towards[beside] = place
                    queue.append(beside)
            if len(queue) >= SCENT_CELLS:
                break
        return towards

    def _hunt(self, scent: dict[Place, Place]) -> None:
        """Each chaser steps towards the prey or, with no scent, pops its way home."""
        woken = sorted(self._homes.intersection(scent))
        trails: dict[Place, tuple[Place, ...]] = {home: (home,) for home in woken}
        trails.update((home, prowl.trail) for home, prowl in self.prowls.items())
        taken = {trail[-1] for trail in trails.values()}  # Two on one cell would look like one.
        self.prowls = {}
        for home, trail in trails.items():
            here = trail[-1]
            if here not in scent:
                if len(trail) > 1:
                    self.prowls[home] = Prowl(here, trail[:-1])
                continue
            if (ahead := scent[here]) not in taken:
                taken.discard(here)
                taken.add(ahead)
                trail = trail[: trail.index(ahead) + 1] if ahead in trail else (*trail, ahead)
            self.prowls[home] = Prowl(here, trail)

    def chaser_spot(self, home: Place) -> Spot:
        origin, trail = self.prowls.get(home) or (home, (home,))
        row, col = self._spot(origin)
        to_row, to_col = self._spot(trail[-1])
        done = (self.ticks - 1) % CHASER_TICKS + 1
        return row + (to_row - row) * done // CHASER_TICKS, col + (to_col - col) * done // CHASER_TICKS

    def catch(self, player: Spot, within: int = HIT_RANGE) -> bool:
        """Whether any is that near, for distances of up to a cell."""
        if not self.all:
            return False
        row, col = player[0] // UNIT, player[1] // UNIT
        lanes = (ROW_PATROL, row), (ROW_PATROL, row + 1), (COLUMN_PATROL, col), (COLUMN_PATROL, col + 1)
        spots = [patrol.spot_at(self.ticks) for lane in lanes for patrol in self._lanes.get(lane, ())]
        if self._homes:
            corner, width = self.place(Cell(row, col)), self._width
            near = self._homes.intersection((corner, corner + 1, corner + width, corner + width + 1))
            near.update(
                home for home, prowl in self.prowls.items() if abs(prowl.origin - corner) < 3 * width + 3
            )
            spots += map(self.chaser_spot, near)
        return any((spot[0] - player[0]) ** 2 + (spot[1] - player[1]) ** 2 < within**2 for spot in spots)


class Patrol:
    """It sets off east or south, and where it is follows from the time alone."""

    def __init__(self, hazards: Hazards, tile: int, line: int, start: int, first: int, last: int) -> None:
        self.tile = tile
        self._hazards = hazards
        self._line, self._first = line * UNIT, first * UNIT
        self._span, self._head_start = (last - first) * UNIT, (start - first) * UNIT

    def _round_trip(self, ticks: int) -> int:
        return (self._head_start + ticks * UNIT // PATROL_TICKS) % (2 * self._span or 1)

    def spot_at(self, ticks: int) -> Spot:
        along = self._first + self._span - abs(self._span - self._round_trip(ticks))
        return (self._line, along) if self.tile == ROW_PATROL else (along, self._line)

    @property
    def position(self) -> tuple[float, float]:
        return in_cells(self.spot_at(self._hazards.ticks))

    @property
    def facing(self) -> Direction:
        outward = Direction.E if self.tile == ROW_PATROL else Direction.S
        return outward if self._round_trip(self._hazards.ticks) < self._span else outward.opposite


class Chaser:
    tile = CHASER

    def __init__(self, hazards: Hazards, home: Place) -> None:
        self._hazards, self._home = hazards, home

    @property
    def position(self) -> tuple[float, float]:
        return in_cells(self._hazards.chaser_spot(self._home))

    @property
    def facing(self) -> Direction:
        prowl = self._hazards.prowls.get(self._home)
        if prowl is None or prowl.origin == prowl.trail[-1]:
            return Direction.S
        return Direction(self._hazards.strides.index(prowl.trail[-1] - prowl.origin))
