"""How long simulated players last in the arcade, and how they fare against the robot.

python -m tests.bench.arcade [RUNS]
"""

import sys
from dataclasses import replace
from statistics import median

from game.files.loading import read_file
from game.maze.boards import new_board
from game.play.arcade.session import FRESH_CLOCK, LIVES, Session
from game.play.race.race import Course, Outcome, Race
from game.play.race.speed import Speed
from tests import loopers, runners
from tests.planner import CAMPAIGN

PLAYERS = {"slow": runners.slow, "steady": runners.steady, "quick": runners.quick}


def spread(values, digits=0):
    return f"{median(values):,.{digits}f} ({min(values):,.{digits}f}–{max(values):,.{digits}f})"


def arcade(runs):
    print("| Player | Minutes | Maze reached | Score | Best combo | Best loop |\n|---|---|---|---|---|---|")
    for name, habits in loopers.PLAYERS.items():
        sessions = [Session(seed) for seed in range(runs)]
        minutes = [loopers.play(session, habits, session.seed) / 60 for session in sessions]
        figures = [
            [each.maze.number, each.score.points, each.score.best_combo, each.score.best_loop]
            for each in sessions
        ]
        print(
            f"| {name} | {spread(minutes, 1)} | {' | '.join(map(spread, zip(*figures, strict=True)))} |",
            flush=True,
        )


def fairness(seeds=1000):
    """A runner who makes no blunder is put into one of mazes 1 to 30, with no boons and the least time."""
    careful, lost, seconds = replace(loopers.RUNNER, blunders=0), [], []
    for seed in range(seeds):
        session = Session(seed)
        session._begin_maze(1 + seed % 30)
        session.clock, session.ready_ticks = FRESH_CLOCK, 0
        seconds.append(loopers.play(session, careful, seed, lambda each=session: each.run.cleared))
        lost += [seed] * (session.lives < LIVES)
    print(f"\nOf {seeds:,} mazes, a life was lost in {len(lost)}: {lost}. Seconds: {spread(seconds, 1)}")


def races():
    courses = [
        Course(new_board(read_file(path).level)) for path in CAMPAIGN if int(path.name.split("-")[0]) <= 6
    ]
    print(f"\n| Wins of {len(courses)} | {' | '.join(speed.label for speed in Speed)} |\n|---|---|---|---|")
    for name in ("slow", "steady", "quick"):
        wins = [
            sum(
                runners.play_out(Race(course, speed), PLAYERS[name]).outcome is Outcome.WON
                for course in courses
            )
            for speed in Speed
        ]
        print(f"| {name} | {' | '.join(map(str, wins))} |")


if __name__ == "__main__":
    arcade(int(sys.argv[1]) if sys.argv[1:] else 10)
    fairness()
    races()
