"""How long simulated players last in the arcade, and how they fare against the robot.

python -m tests.bench.arcade [RUNS]
"""

import sys
from statistics import median

from game.files.loading import read_file
from game.maze.boards import new_board
from game.play.arcade.session import Session
from game.play.race.race import Course, Outcome, Race
from game.play.race.speed import Speed
from game.play.run import TICKS_PER_SECOND
from tests import runners
from tests.planner import CAMPAIGN

PLAYERS = {"slow": runners.slow, "steady": runners.steady, "quick": runners.quick, "perfect": runners.perfect}


def spread(values):
    return f"{median(values):,.0f} ({min(values):,.0f}–{max(values):,.0f})"


def arcade(runs):
    print("| Player | Seconds | Maze reached | Score |\n|---|---|---|---|")
    for name, player in PLAYERS.items():
        ended = [runners.play_out(Session(seed), player, seed) for seed in range(runs)]
        seconds = spread([session.ticks / TICKS_PER_SECOND for session in ended])
        mazes = spread([session.maze.number for session in ended])
        print(f"| {name} | {seconds} | {mazes} | {spread([session.score.points for session in ended])} |")


def races():
    courses = [Course(new_board(read_file(path).level)) for path in CAMPAIGN]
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
    races()
