"""A dungeon: a hall in each plot of a coarse grid, and tunnels where a small maze of the plots has them."""

from typing import NamedTuple

from game.maze.generators import backtracker
from game.maze.generators.finishing import open_dead_ends
from game.maze.generators.site import Site, Work, share
from game.maze.grid import Cell
from game.maze.tiles import FLOOR, Tiles

PLOT = 5  # The usual side of a plot, in rooms.
JUNCTION_ODDS = 6  # One plot in so many has only a meeting of tunnels.
USUAL_LOOPS = 0.3
DICE_A_PLOT = 8  # Three place the hall; the rest pay for the time that a plot takes.


class Stretch(NamedTuple):
    """A hall along one axis, in tiles: its ends, where its tunnels meet, and where they turn outside it."""

    first: int
    last: int
    hub: int
    bend: int


def carve(site: Site) -> Work:
    rows, cols = _plots(site.rows), _plots(site.cols)
    plan = Site(2 * cols + 1, 2 * rows + 1, site.dice, USUAL_LOOPS + (1 - USUAL_LOOPS) * site.loops)
    yield from share(backtracker.carve(plan), 0, 0.1)
    yield from share(open_dead_ends(plan), 0.1, 0.2)
    yield from share(_dig(site, plan), 0.2, 1)


def _plots(rooms: int) -> int:
    """Even a small dungeon has two halls to a side, if they fit."""
    return max(round(rooms / PLOT), 2 if rooms >= 4 else 1)


def _dig(site: Site, plan: Site) -> Work:
    halls: dict[int, tuple[Stretch, Stretch]] = {}  # The latest in each column of plots.
    tiles = site.tiles
    for row in range(plan.rows):
        rolls = site.dice.roll(DICE_A_PLOT * plan.cols).reshape(plan.cols, -1).tolist()
        for col, (tall, wide, kind, *_) in enumerate(rolls):
            is_end = (row, col) in ((0, 0), (plan.rows - 1, plan.cols - 1))
            down, across = _span(site.rows, plan.rows, row, tall), _span(site.cols, plan.cols, col, wide)
            if is_end or kind % JUNCTION_ODDS:
                tiles[down.first : down.last + 1, across.first : across.last + 1] = FLOOR
            if plan.tiles[2 * row + 1, 2 * col] == FLOOR:
                _tunnel(tiles, *halls[col - 1], down, across)
            if plan.tiles[2 * row, 2 * col + 1] == FLOOR:
                _tunnel(tiles.T, *halls[col][::-1], across, down)
            if row == col == 0:
                site.start = Cell(down.first, across.first)
            halls[col] = down, across
        site.goal = Cell(down.last, across.last)
        yield (row + 1) / plan.rows


def _span(rooms: int, plots: int, plot: int, die: int) -> Stretch:
    begin, end = rooms * plot // plots, rooms * (plot + 1) // plots
    # A plot's last line of rooms is kept for tunnels to turn in, where there is space for that.
    space = end - begin - (plot < plots - 1 and end - begin > 2)
    smallest = space if plots == 1 else 2
    die, spare = divmod(die, space - smallest + 1)
    die, shift = divmod(die, spare + 1)
    first, size = begin + shift, space - spare
    return Stretch(2 * first + 1, 2 * (first + size) - 1, 2 * (first + die % size) + 1, 2 * end - 1)


def _tunnel(tiles: Tiles, west_down: Stretch, west_across: Stretch, down: Stretch, across: Stretch) -> None:
    """East from one hub, north or south between the halls, and east again to the other hub."""
    bend = west_across.bend
    tiles[west_down.hub, west_across.hub : bend] = FLOOR
    tiles[min(west_down.hub, down.hub) : max(west_down.hub, down.hub) + 1, bend] = FLOOR
    tiles[down.hub, bend : across.hub + 1] = FLOOR
