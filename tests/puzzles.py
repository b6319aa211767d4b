"""Measures puzzles, and searches for candidates.

python -m tests.puzzles levels/7-*.txt
python -m tests.puzzles --search 6x7 'oooo####' --thread solid --tries 3000
"""

import argparse
from dataclasses import replace
from itertools import islice, permutations
from random import Random

import numpy as np

from game import load, solve
from game.files.writer import level_text
from game.maze.grid import FOUR_WAYS
from game.maze.moves import MoveEvent
from game.maze.puzzle.maker import WORST, climb, scattered, score_of
from game.maze.puzzle.measure import Measures
from game.maze.result import solve_shortest
from game.maze.tiles import FLOOR, GOAL, PEG, PORTALS, WALL

MOST_STATES = 200_000
LOOK_AHEAD = 3  # Moves.


def best_route(level):
    return solve_shortest(level).path


def needs_its_rules(level):
    """Whether taking away any one header changes the best route, or leaves none."""
    no_pegs = np.where(level.tiles == PEG, np.uint8(FLOOR), level.tiles)
    looser = [replace(level, thread=None, tiles=no_pegs)] if level.thread else []
    looser += [replace(level, keys=None)] if level.keys else []
    looser += [replace(level, thread="solid")] if isinstance(level.thread, int) else []
    fewest = len(best_route(level))
    # A spool cannot shorten the best route. It is needed if the robot would otherwise take a longer one.
    return all(
        solve(each).path != solve(level).path
        if each.thread == "solid" != level.thread
        else len(best_route(each)) != fewest
        for each in looser
    )


def a_habit_wins(measures):
    """Whether a player wins who always prefers straight on, left or right, and sees near dead ends.

    Between them, these habits go round the outside either way, and take the routes with few turns.
    """
    board = measures.board

    def lasts(state, moves):
        ends = measures.onward.get(state)
        return ends is not None and (
            not moves or board.is_goal(state) or any(lasts(end, moves - 1) for end in ends)
        )

    def wins(state, heading, turns):
        while not board.is_goal(state):
            ways = (FOUR_WAYS[(heading + turn) % len(FOUR_WAYS)] for turn in turns)
            ahead = [(end, way) for way in ways if lasts(end := board.end_of(state, way), LOOK_AHEAD)]
            if not ahead:
                return False
            state, heading = ahead[0]
        return True

    return any(wins(board.start, way, turns) for way in FOUR_WAYS for turns in permutations((-1, 0, 1)))


def report(level):
    measures = Measures(level, MOST_STATES)
    moves = measures.board.moves_along(np.array(measures.shortest, np.int32))
    route = "".join(move.route.way.name + "*" * (MoveEvent.JUMPED in move.events) for move in moves)
    return (
        f"{len(measures.wins)} solutions, {measures.hopeless_share:.0%} of {measures.states:,} hopeless, "
        f"{measures.bits:.1f} bits, robot {solve(level).search.steps:,} steps, par {len(moves)}, "
        f"greedy {'wins' if measures.greedy_wins else 'loses'}, "
        f"habit {'wins' if level.thread and a_habit_wins(measures) else 'loses'}, "
        f"rules {'needed' if needs_its_rules(level) else 'idle'}: {route}"
    )


def surprise(measures):
    """Few solutions, which are unlikely and not greedy."""
    return measures.bits - 4 * measures.greedy_wins - 0.7 * np.log2(len(measures.wins))


def trimmed(level, judge, most_states, slack=0.3):
    """With every cell that does no work walled up, and every such tile taken away."""
    least = score_of(level, judge, most_states) - slack
    for plainer in (FLOOR, WALL):
        for cell, tile in np.ndenumerate(level.tiles):
            if cell != level.start and tile not in (WALL, GOAL, plainer, *PORTALS):
                tiles = level.tiles.copy()
                tiles[cell] = plainer
                if score_of(replace(level, tiles=tiles), judge, most_states) >= least:
                    level = replace(level, tiles=tiles)
    return level


def search(rows, cols, things, header, tries, seed, judge=surprise, most_states=2500, patience=400):
    """The best board of each climb, best first."""
    chance, peaks, last = Random(seed), [], (WORST, None)

    def begin():
        return replace(scattered(rows, cols, things.encode(), chance), **header)

    for now in islice(climb(begin, judge, chance, most_states, patience), tries):
        peaks += [last] if now[0] < last[0] else []
        last = now
    ranked = sorted([*peaks, last], key=lambda peak: -peak[0])
    return [trimmed(level, judge, most_states) for score, level in ranked[:3] if score > WORST]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", help="levels to measure")
    parser.add_argument(
        "--search", nargs=2, metavar=("ROWSxCOLS", "TILES"), help="a room, and what to put in it"
    )
    parser.add_argument("--thread", type=lambda text: int(text) if text.isdigit() else text)
    parser.add_argument("--keys", choices=["stack"])
    parser.add_argument("--tries", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for file in args.files:
        print(f"{file}: {report(load(file))}")
    if args.search:
        size, header = map(int, args.search[0].split("x")), {"thread": args.thread, "keys": args.keys}
        for level in search(*size, args.search[1], header, args.tries, args.seed):
            print(level_text(level), report(level), sep="")


if __name__ == "__main__":
    main()
