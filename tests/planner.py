"""Plans the key presses that earn a level's medals.

A script is a list of taps, each with the ticks to let pass after it: "E8 E12 S8". Z is undo.
Planning round hazards is slow, so those scripts are stored. After changing such a level, or how
anything moves, run `python -m tests.planner [LEVEL_FILE...]`.
"""

import json
import sys
from collections import defaultdict, deque
from copy import copy
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush
from itertools import count
from pathlib import Path

import numpy as np

from game.files.loading import read_file
from game.maze.boards import new_board
from game.maze.grid import FOUR_WAYS
from game.maze.result import solve_shortest
from game.maze.tiles import CHASER, FLOOR, GEM, HAZARDS
from game.play.events import Happening
from game.play.glide import UNIT, centre
from game.play.hazards import CHASER_TICKS, Hazards
from game.play.run import PORTAL_TICKS, Run
from tests.mazes import ROOT

CAMPAIGN = sorted((ROOT / "levels").glob("*-*.txt"))
STORE = Path(__file__).with_name("campaign_scripts.json")

# A plan leaves room for a person: it is slower than the game allows, it dithers at each turn and
# start, and it gives hazards a berth that takes a patrol five ticks to close.
DITHER_TICKS = 5
WAIT_TICKS = 8
BERTH = 0.95


def has_hazards(level):
    return not level.kinds.isdisjoint(HAZARDS)


def moves_from(board, state):
    if board.is_goal(state):
        return []
    return [(way, end) for way in FOUR_WAYS if (end := board.end_of(state, way)) is not None]


def routes_from(board, start):
    """The fewest keys to each state within reach, nearest first."""
    routes, queue = {start: ""}, [start]
    for state in queue:
        for way, end in moves_from(board, state):
            if end not in routes:
                routes[end] = routes[state] + way.name
                queue.append(end)
    return routes


def calm_plan(level, gems):
    """With no hazards: the keys to the goal by way of the gems."""
    if level.is_puzzle and not gems:
        result = solve_shortest(level)
        return "".join(move.route.way.name for move in result.search.board.moves_along(result.states))
    board = new_board(level)
    routes = cache(lambda state: routes_from(board, state))
    tours, tried = [(board.start, frozenset(gems), "")], set()
    while tours:
        state, left, keys = tours.pop()
        reach = routes(state)
        finish = next((reach[end] for end in reach if board.is_goal(end)), None)
        if (state, left) in tried or finish is None or not left <= set(map(board.cell, reach)):
            continue
        if not left:
            return keys + finish
        tried.add((state, left))
        stops = [end for end in reversed(reach) if board.cell(end) in left]
        tours += [(end, left - {board.cell(end)}, keys + reach[end]) for end in stops]
    raise LookupError(f"no run of {level.title} takes every gem")


def moves_to_go(board, gems):
    """For each state and set of gems still lying, the fewest moves that finish the job."""
    before, queue = defaultdict(list), [(board.start, gems)]
    for node in queue:
        for _, end in moves_from(board, node[0]):
            after = end, node[1] - {board.cell(end)}
            if after not in before:
                queue.append(after)
            before[after].append(node)
    to_go = {node: 0 for node in queue if board.is_goal(node[0]) and not node[1]}
    queue = deque(to_go)
    while queue:
        node = queue.popleft()
        for earlier in before[node]:
            if earlier not in to_go:
                to_go[earlier] = to_go[node] + 1
                queue.append(earlier)
    return to_go


def film(board, state, way):
    """Where the real run draws the player on each tick of one tapped move, and of the rest that follows."""
    level, board = board.level, copy(board)
    tiles = np.where(np.isin(level.tiles, HAZARDS), FLOOR, level.tiles).astype(np.uint8)
    board.level, board.start = replace(level, tiles=tiles, start=board.cell(state)), state
    run, spots = Run(board.level, board), []
    run.tap(way)
    rest = 1
    while rest and not run.cleared:
        if run.started and run.glide is None:
            rest -= 1
        if any(event.kind is Happening.PORTAL for event in run.tick()):
            rest += PORTAL_TICKS
        spots.append(tuple(round(part * UNIT) for part in run.position))
    return spots


def survive(hazards, spots):
    """The hazards after the player has been through those spots, or None if one came too close."""
    hazards = copy(hazards)
    for spot in spots:
        hazards.tick(spot)
        if hazards.catch(spot, within=int(BERTH * UNIT)):
            return None
    return hazards


def timed_plan(level, gems):
    """A script that dodges the hazards. A greedier search is quicker, but may waste a few moves."""
    for greed in (2,) if gems else (1, 1.25, 2):
        if script := search_in_time(level, gems, greed, most_moments=40_000 * greed**2):
            return script
    raise LookupError(f"no safe way through {level.title}")


def search_in_time(level, gems, greed, most_moments):
    """A best-first search over place and time. With no gems to fetch, it would sooner wait than move."""
    move_cost = 10 if gems else 100  # In ticks.
    board, tiebreak = new_board(level), count()
    to_go, hazards = moves_to_go(board, frozenset(gems)), Hazards(level)
    hazards.scent = cache(hazards.scent)
    filmed = cache(lambda state, way: film(board, state, way))
    heap = [(0, 0, board.start, frozenset(gems), None, hazards, ())]
    seen, patrolled = set(), any(hazard.tile != CHASER for hazard in hazards.all)
    while heap and len(seen) < most_moments:
        *_, state, left, heading, hazards, taps = heappop(heap)
        if board.is_goal(state):
            ends = [at for _, at in taps[1:]] + [hazards.ticks]
            return " ".join(f"{way.name}{end - at}" for (way, at), end in zip(taps, ends, strict=True))
        chasers = tuple(prowl.trail[-1] for prowl in hazards.prowls.values())
        # Only patrols care what time it is. For chasers it is enough to know how far through a step they are.
        time = hazards.ticks // WAIT_TICKS if patrolled else hazards.ticks % CHASER_TICKS // 4
        if (moment := (state, left, time, chasers)) in seen:
            continue
        seen.add(moment)
        here = centre(board.cell(state))
        options = [(state, left, None, [here] * WAIT_TICKS, taps)] if taps else []
        for way, end in moves_from(board, state):
            dither = DITHER_TICKS if taps and way != heading else 0
            spots, tap = [here] * dither + filmed(state, way), (way, hazards.ticks + dither)
            options.append((end, left - {board.cell(end)}, way, spots, (*taps, tap)))
        for end, lying, way, spots, tapped in options:
            if (end, lying) in to_go and (later := survive(hazards, spots)):
                cost = later.ticks + len(tapped) * move_cost + greed * to_go[end, lying] * (move_cost + 10)
                heappush(heap, (cost, next(tiebreak), end, lying, way, later, tapped))
    return None


def store_scripts(paths):
    stored = json.loads(STORE.read_text()) if STORE.exists() else {}
    for path in paths:
        level = read_file(path).level
        if has_hazards(level):
            par, gems = timed_plan(level, []), timed_plan(level, level.find(GEM))
            stored[path.stem] = {"par": par, "gems": gems}
            print(f"{path.stem}: {len(par.split())} moves, or {len(gems.split())} with every gem")
    kept = {path.stem: stored[path.stem] for path in CAMPAIGN if path.stem in stored}
    STORE.write_text(json.dumps(kept, indent=1) + "\n")


if __name__ == "__main__":
    store_scripts([Path(name) for name in sys.argv[1:]] or CAMPAIGN)
