"""Doors, arrows, portals, ice and gems, each put where it asks something of the player.

None of it can trap anybody: the carved corridors stay open both ways, and what is added only joins them.
Each function places one thing, and says whether it found room.
"""

from itertools import pairwise

from game.maze.grid import Cell
from game.maze.tiles import ARROWS, DOORS, FLOOR, GEM, ICE, KEYS, PORTALS
from game.play.arcade.plot import Plot, shortest_path, shuffled

KEY_DEPTHS = range(4, 17)
LEAST_SHORTCUT = 10  # Moves saved.
MOST_SHORTCUT = 0.4  # Of the route.
GEM_DEPTHS = range(2, 9)
GEM_SPACING = 4


def add_door(plot: Plot, number: int, of: int) -> bool:
    """A door across the route, and its key at the end of a side branch since the door before."""
    first = plot.doors[-1] + 1 if plot.doors else 0
    aim = len(plot.route) * (number + 1.3) / (of + 1)
    keys = [
        end for end in plot.dead_ends() if first <= plot.fork[end] < aim and plot.depth[end] in KEY_DEPTHS
    ]
    if not keys:
        return False
    # Odd places lie between two rooms, where a door has a wall on each side.
    place = int(aim) + 1 | 1
    if place >= len(plot.route) - 1:
        return False
    plot.put(keys[0], KEYS[number])
    plot.put(plot.route[place], DOORS[number])
    plot.doors.append(place)
    return True


def add_arrow(plot: Plot, forwards: bool) -> bool:
    """A one-way gap in a wall. One that points back is a lure, or a quick way out of a wrong turn."""
    most = max(LEAST_SHORTCUT + 2, MOST_SHORTCUT * len(plot.route) / 2)
    for cell in shuffled(plot.cells, plot.chance):
        for behind, wall, ahead, way in plot.gaps(cell):
            gain = plot.fork[ahead] - plot.fork[behind]
            if (gain > 0) == forwards and abs(gain) <= most and plot.apart(behind, ahead) >= LEAST_SHORTCUT:
                plot.put(wall, ARROWS[way])
                plot.reserved.update((behind, ahead))
                return True
    return False


def add_portal(plot: Plot, number: int) -> bool:
    """Two dead ends, placed so that the detour to one of them pays."""
    ends = plot.dead_ends()
    for near in ends:
        for far in ends:
            saved = plot.fork[far] - plot.fork[near] - plot.depth[near] - plot.depth[far]
            is_worthwhile = LEAST_SHORTCUT <= saved <= max(LEAST_SHORTCUT, MOST_SHORTCUT * len(plot.route))
            if is_worthwhile and plot.zone(near) == plot.zone(far):
                plot.put(near, PORTALS[number + 1])
                plot.put(far, PORTALS[number + 1])
                return True
    return False


def add_ice(plot: Plot, on_route: bool) -> bool:
    """A chute between two turnings. It covers no turning, so that every cell stays within reach."""
    for line in plot.straights(5):
        stops = [
            place
            for place, cell in enumerate(line)
            if place in (0, len(line) - 1) or len(plot.exits(cell)) > 2 or not plot.is_free(cell)
        ]
        for before, after in pairwise(stops):
            chute = line[before + 1 : after]
            is_clear = all(plot.tiles[line[stop]] != ICE for stop in (before, after))
            if len(chute) >= 3 and is_clear and (plot.depth.get(chute[0]) == 0) == on_route:
                for cell in chute:
                    plot.put(cell, ICE)
                return True
    return False


def open_loops(plot: Plot) -> None:
    """Break through every dead end, so that nobody can be cornered."""
    for end in plot.dead_ends():
        gaps = shuffled(plot.gaps(end), plot.chance)
        if gaps and len(plot.exits(end)) == 1:
            # The nearest neighbour makes a small loop, and leaves the maze long.
            plot.open(min(gaps, key=lambda gap: abs(plot.fork[gap.ahead] - plot.fork[end])).wall)


def add_gems(plot: Plot, count: int) -> None:
    """Some along the shortest way, to keep a combo alive, and the rest a tempting few steps off it."""
    board = plot.board()
    path = [board.cell(state) for state in shortest_path(board).tolist()]
    passed = count // 2
    free = [cell for cell in path if plot.is_free(cell)]
    on_the_way = [free[len(free) * (place + 1) // (passed + 1)] for place in range(passed) if free]
    aside = plot.spread(path[:-1], (FLOOR, ICE))
    lures = shuffled((cell for cell, steps in aside.items() if steps in GEM_DEPTHS), plot.chance)
    placed: list[Cell] = []
    for cell in (*on_the_way, *sorted(lures, key=lambda cell: len(plot.exits(cell)) > 1)):
        is_alone = all(abs(cell.row - gem.row) + abs(cell.col - gem.col) >= GEM_SPACING for gem in placed)
        if len(placed) < count and is_alone and plot.is_free(cell):
            plot.put(cell, GEM)
            placed.append(cell)
