"""Simulated players. Each is a generator that presses keys on a run, and yields to let one tick pass."""

from functools import partial
from math import dist
from random import Random

from game.play.glide import in_cells
from game.play.hazards import Patrol
from tests.planner import moves_from, moves_to_go

ALARM = 6  # Cells. With a hazard this near, anybody hurries.
HURRIED_TICKS = 8
FORESIGHT = 20  # Moves.
RETREAT = 7  # Moves behind the boldest line of play that are still worth a thought.
BERTH = 0.85  # Cells.


def tap(run, way):
    run.tap(way)


def wanderer(run, chance, step_ticks, thinking_ticks, blunders):
    """It slows for turns, stops to think at forks, and sometimes goes a few cells the wrong way."""
    board = run.board
    to_go = {state: moves for (state, _), moves in moves_to_go(board, frozenset()).items()}
    tried, astray = {run.state}, 0
    yield from range(4 * thinking_ticks)
    while moves := [(way, end) for way, end in moves_from(board, run.state) if end in to_go]:
        near = [hazard for hazard in run.hazards if dist(hazard.position, run.position) < ALARM]
        best = min(moves, key=lambda move: to_go[move[1]])
        wrong = [move for move in moves if move != best and move[1] not in tried]
        if len(moves) > 2 and wrong and not near:
            yield from range(thinking_ticks)
            if not astray and chance.random() < blunders * (2 if run.sight else 1):
                astray = chance.randint(3, 12)
        way, end = chance.choice(wrong) if astray and wrong else best
        astray = max(0, astray - 1) if wrong else 0
        tried.add(end)
        patrols = [hazard for hazard in near if isinstance(hazard, Patrol)]
        if patrols and run.started and chance.random() > blunders / 6:
            way = dodge(run, patrols, to_go)
        elif way != run.facing and not near:
            yield from range(thinking_ticks // 2)
        if way is not None:
            tap(run, way)
        yield from range(HURRIED_TICKS if near else step_ticks)
        while run.glide:
            yield


def dodge(run, patrols, to_go):
    """The first move, or None to wait, of the safe line of play that keeps nearest to the goal."""
    board, lines = run.board, {run.state: (0, ())}
    for step in range(FORESIGHT):
        times = (run.ticks + step * HURRIED_TICKS + part for part in (4, HURRIED_TICKS))
        spots = [[in_cells(patrol.spot_at(time)) for patrol in patrols] for time in times]
        following = {}
        for state, (cost, line) in sorted(lines.items(), key=lambda item: item[1][0]):
            for way, end in [*moves_from(board, state), (None, state)]:
                if end in to_go and end not in following:
                    here, there = board.cell(state), board.cell(end)
                    passed = ((here.row + there.row) / 2, (here.col + there.col) / 2), there
                    gaps = (
                        dist(place, spot) for place, then in zip(passed, spots, strict=True) for spot in then
                    )
                    if min(gaps) >= BERTH:
                        following[end] = cost + to_go[end], (*line, way)
        nearest = min(map(to_go.get, following), default=0)
        lines = {end: line for end, line in following.items() if to_go[end] <= nearest + RETREAT} or lines
    return next(iter(lines[min(lines, key=to_go.get)][1]), None)


slow = partial(wanderer, step_ticks=15, thinking_ticks=25, blunders=0.3)
steady = partial(wanderer, step_ticks=10, thinking_ticks=14, blunders=0.1)
quick = partial(wanderer, step_ticks=8, thinking_ticks=4, blunders=0)


def play_out(game, player, seed=0, until=lambda: False):
    """Play a race until it ends. The player starts afresh with each new run."""
    chance, run, playing = Random(seed), None, iter(())
    while not (game.outcome or until()):
        if game.run is not run:
            run, playing = game.run, player(game.run, chance)
        next(playing, None)
        game.tick()
    return game
