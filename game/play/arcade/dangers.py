"""Patrols and chasers, each put where there is a way past it."""

from itertools import pairwise

from game.maze.grid import Cell
from game.maze.tiles import CHASER, COLUMN_PATROL, FLOOR, ROW_PATROL
from game.play.arcade.plot import Plot, shortest_path, shuffled
from game.play.hazards import CHASER_TICKS
from game.play.pacing import arrivals

SHORTEST_BEAT, LONGEST_BEAT = 5, 11
NOOK_SPACING = 4
LEAST_SHARED = 3  # Cells of a patrol's beat that the player has to use.
CALM_START = 3  # Moves before the first patrol.
HOMES_TRIED = slice(8, 88, 8)  # Of the cells off the way, nearest to the start first.
HEAD_START = 60  # Ticks that a brisk player has in hand, all the way to the goal.
LEAST_LOOPS = 3


def add_patrol(plot: Plot) -> bool:
    """On a straight that the player must use, with a side passage to duck into every few cells."""
    board = plot.board()
    path = [board.cell(state) for state in shortest_path(board).tolist()]
    used, calm = set(path), set(path[:CALM_START])
    for beat in plot.straights(SHORTEST_BEAT):
        if (
            len(beat) > LONGEST_BEAT
            or len(used.intersection(beat)) < LEAST_SHARED
            or not calm.isdisjoint(beat)
        ):
            continue
        nooks = {cell: [side for side in plot.exits(cell) if side not in beat] for cell in beat}
        ground = [*beat, *(side for sides in nooks.values() for side in sides)]
        refuges = [0, *(place for place, cell in enumerate(beat[1:-1], 1) if nooks[cell]), len(beat) - 1]
        is_passable = len(refuges) > 2 and all(b - a <= NOOK_SPACING for a, b in pairwise(refuges))
        if is_passable and all(map(plot.is_free, ground)):
            plot.reserved.update(ground)
            home = shuffled(beat, plot.chance)[0]
            plot.put(home, ROW_PATROL if beat[0].row == beat[1].row else COLUMN_PATROL)
            return True
    return False


def add_chaser(plot: Plot) -> bool:
    """Among loops, and as close behind a brisk player as it can be without ever cutting them off."""
    board = plot.board()
    states = shortest_path(board)
    timetable = list(zip(map(board.cell, states.tolist()), arrivals(board, states), strict=True))
    aside = plot.spread([plot.start], (FLOOR, CHASER))
    used = {cell for cell, _ in timetable}
    homes = shuffled((cell for cell in aside if cell not in used and plot.is_free(cell)), plot.chance)
    if _loops(plot, aside) < LEAST_LOOPS:
        return False
    leads = {home: _lead(plot, home, timetable) for home in sorted(homes, key=aside.__getitem__)[HOMES_TRIED]}
    safe = [home for home, lead in leads.items() if lead >= HEAD_START]
    if safe:
        plot.put(min(safe, key=leads.__getitem__), CHASER)
    return bool(safe)


def _loops(plot: Plot, ground: dict[Cell, int]) -> int:
    """Each link beyond those that a tree would need makes a loop."""
    links = sum(beside in ground for cell in ground for beside in plot.exits(cell)) // 2
    return links - len(ground) + 1


def _lead(plot: Plot, home: Cell, timetable: list[tuple[Cell, int]]) -> int:
    """The least time by which the player beats a chaser from that home to any cell of the way."""
    steps = plot.spread([home], (FLOOR, CHASER))
    return min(steps[cell] * CHASER_TICKS - tick for cell, tick in timetable if cell in steps)
