import json
from functools import partial

import pytest

from game.files.loading import read_file
from game.maze.boards import new_board
from game.maze.generators import generate
from game.maze.grid import FOUR_WAYS, Direction
from game.play.race.race import FIRST_SLICE, Course, Outcome, Race
from game.play.race.speed import Speed
from tests import runners
from tests.mazes import drawn
from tests.planner import CAMPAIGN, STORE, calm_plan, has_hazards

FORK = """
    #########
    #S......#
    #.#######
    #...G####
    #########
"""


def race_in(level, speed=Speed.JOG):
    return Race(Course(new_board(level)), speed)


def one_move(run, chance):
    runners.tap(run, Direction.E)
    yield


def test_the_robot_waits_for_the_first_move_then_walks_every_step_of_its_search():
    race = race_in(drawn(FORK))
    for _ in range(200):
        race.tick()
    assert (race.robot.step, race.ticks) == (1, 0)
    steps = set()
    runners.play_out(race, one_move, until=lambda: steps.add(race.robot.step))
    assert race.outcome is Outcome.LOST
    assert steps == set(range(1, 1 + 1 + 6 + 6 + 5))


def test_each_speed_is_faster_than_the_last_and_always_the_same():
    ticks = [
        runners.play_out(race_in(drawn(FORK), speed), one_move).ticks for speed in (*Speed, Speed.SPRINT)
    ]
    assert ticks[0] > 1.4 * ticks[1] > 1.4 * 1.4 * ticks[2]
    assert ticks[2] == ticks[3]


def test_with_no_path_nobody_wins():
    assert runners.play_out(race_in(drawn("S..#G")), one_move).outcome is Outcome.NO_PATH
    assert runners.play_out(race_in(drawn("S#G")), one_move).outcome is Outcome.NO_PATH


def test_a_player_who_is_caught_starts_again_while_the_robot_runs_on():
    race = race_in(drawn("S.M" + "." * 40 + "G"))
    runners.play_out(race, one_move, until=lambda: len(race.attempts) == 2)
    step = race.robot.step
    assert race.attempts[0].caught
    assert race.run.state == race.run.board.start
    for _ in range(60):
        race.tick()
    assert race.robot.step > step > 1


def test_a_huge_maze_is_searched_only_a_little_ahead_of_the_robot():
    race = race_in(generate(601, 601, "kruskal", seed=1))
    runners.tap(race.run, next(way for way in FOUR_WAYS if race.run.board.end_of(race.run.state, way)))
    for _ in range(600):
        race.tick()
    assert 30 < race.robot.step < race.search.steps < 2 * FIRST_SLICE
    assert race.robot_progress is None


@pytest.mark.parametrize("path", CAMPAIGN, ids=lambda path: path.stem)
def test_on_every_level_a_sprint_can_be_beaten(path):
    course = Course(new_board(read_file(path).level))
    if has_hazards(course.board.level):
        player = partial(by_script, json.loads(STORE.read_text())[path.stem]["par"])
    elif course.board.level.is_puzzle:
        player = partial(by_script, " ".join(f"{way}30" for way in calm_plan(course.board.level, [])))
    else:
        player = runners.quick
        assert runners.play_out(Race(course, Speed.SPRINT), runners.slow).outcome is Outcome.LOST
    assert runners.play_out(Race(course, Speed.SPRINT), player).outcome is Outcome.WON


def by_script(script, run, chance):
    for word in script.split():
        runners.tap(run, Direction[word[0]])
        yield from range(int(word[1:]))
