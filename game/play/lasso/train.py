"""Chasers that sleep until the player passes, and then follow the player's own track."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.grid import Cell, Direction
from game.maze.tiles import CHASER
from game.play.glide import UNIT, Spot, centre, in_cells, nearest_cell

HEAD_START = 5 * UNIT // 2  # The leader hurries until it is this near, and only then slows to a stalk.
HURRY = UNIT // 4
STARTLED_TICKS = 20
DAZED_TICKS = 70


class Manner(NamedTuple):
    stalk: int = UNIT // 20  # Parts of a cell for each tick.
    spacing: int = 4 * UNIT // 5
    hearing: int = 1  # In cells.


@dataclass(eq=False)
class Follower:
    """`along` is how far it is down the track. It waits at its `bed` until its turn comes."""

    bed: Cell
    along: int
    spot: Spot
    waits: int = STARTLED_TICKS
    run: int = 0  # How far it has gone since it left its bed.
    facing: Direction = Direction.E
    tile: int = CHASER

    @property
    def position(self) -> tuple[float, float]:
        return in_cells(self.spot)

    @property
    def has_joined(self) -> bool:
        return self.run >= UNIT


class Train:
    def __init__(self, start: Cell, beds: Iterable[Cell], manner: Manner) -> None:
        self.manner = manner
        self.sleepers = dict.fromkeys(beds)
        self.followers: list[Follower] = []  # The leader is first.
        self.track = [start]  # Every cell that the player has entered.
        self.dazed = 0  # Ticks for which they stand still, and cannot hurt.

    def pass_by(self, cell: Cell) -> list[Cell]:
        """The player has entered the cell. Returns the beds of those who woke."""
        self.track.append(cell)
        near = range(-self.manner.hearing, self.manner.hearing + 1)
        woken = [
            bed
            for down in near
            for right in near
            if (bed := Cell(cell.row + down, cell.col + right)) in self.sleepers
        ]
        for bed in woken:
            del self.sleepers[bed]
            self.followers.append(Follower(bed, (len(self.track) - 1) * UNIT, centre(bed)))
        return woken

    def tick(self, past_the_cell: int) -> None:
        """`past_the_cell` is how far the player has gone since the last cell of the track."""
        self.dazed = max(0, self.dazed - 1)
        head = (len(self.track) - 1) * UNIT
        limit = head + past_the_cell - HEAD_START
        for follower in () if self.dazed else self.followers:
            follower.waits = max(0, follower.waits - 1)
            step = min(HURRY, limit - follower.along)
            if follower is self.followers[0]:
                step = min(max(step, self.manner.stalk), head - follower.along)
            if step > 0 and not follower.waits:
                self._move(follower, step)
            limit = (
                follower.along if follower is self.followers[0] else min(limit, follower.along)
            ) - self.manner.spacing

    def _move(self, follower: Follower, step: int) -> None:
        follower.along, follower.run = follower.along + step, follower.run + step
        index, part = divmod(follower.along, UNIT)
        here, ahead = self.track[index], self.track[min(index + 1, len(self.track) - 1)]
        down, right = ahead.row - here.row, ahead.col - here.col
        part *= abs(down) + abs(right) == 1  # A portal is a jump.
        row, col = here.row * UNIT + down * part, here.col * UNIT + right * part
        if not follower.has_joined:
            bed_row, bed_col = centre(follower.bed)
            row, col = (
                bed_row + (row - bed_row) * follower.run // UNIT,
                bed_col + (col - bed_col) * follower.run // UNIT,
            )
        follower.spot = row, col
        follower.facing = Direction.W if right < 0 else Direction.E if right else follower.facing

    def gap(self, player: Spot) -> int | None:
        """The square of the distance to the nearest that can hurt."""
        spots = [each.spot for each in self.followers if each.has_joined and not self.dazed]
        return min(((row - player[0]) ** 2 + (col - player[1]) ** 2 for row, col in spots), default=None)

    def catch(self, held: Container[Cell], cells: int) -> list[Spot]:
        """Take out all who are on that ground, and cut that many cells of loop off the track."""
        caught = [each.spot for each in self.followers if nearest_cell(each.spot) in held]
        caught += [centre(bed) for bed in self.sleepers if bed in held]
        self.sleepers = {bed: None for bed in self.sleepers if bed not in held}
        self.followers = [each for each in self.followers if nearest_cell(each.spot) not in held]
        del self.track[len(self.track) - cells :]
        for follower in self.followers:
            follower.along = min(follower.along, (len(self.track) - 1) * UNIT)
        self.dazed = DAZED_TICKS if caught else self.dazed
        return caught
