"""Every medal of every level is earned here, by key presses in a real run."""

import json
from dataclasses import replace
from math import dist

import pytest

from game.files.loading import read_file
from game.maze.boards import new_board
from game.maze.grid import Direction
from game.maze.puzzle.measure import Measures
from game.maze.result import solve
from game.maze.tiles import GEM, THE_SPOOL, THE_THREAD
from game.play.campaign.medals import Medal, Par, medals
from game.play.run import TICKS_PER_SECOND, Run
from game.screens import pace
from tests.mazes import drawn
from tests.planner import BERTH, CAMPAIGN, STORE, calm_plan, has_hazards, timed_plan
from tests.playing import play
from tests.puzzles import a_habit_wins, needs_its_rules

every_level = pytest.mark.parametrize("path", CAMPAIGN, ids=lambda path: path.stem)
REPLAN = "if the level has changed, run: python -m tests.planner"


def play_script(level, script):
    run = Run(level)
    for word in script.split():
        play(run, f"+{word[0]} -{word[0]}")
        for _ in range(int(word[1:])):
            run.tick()
            assert all(dist(run.position, hazard.position) > BERTH - 0.01 for hazard in run.hazards), REPLAN
    return run


def play_for(medal, path):
    level = read_file(path).level
    if has_hazards(level):
        return play_script(level, json.loads(STORE.read_text())[path.stem][medal.value])
    run = Run(level)
    for key in calm_plan(level, level.find(GEM) if medal is Medal.GEMS else []):
        play(run, f"+{key} -{key} 12")
        while run.glide:
            run.tick()
    play(run, str(TICKS_PER_SECOND))
    return run


@every_level
@pytest.mark.parametrize("medal", [Medal.GEMS, Medal.PAR], ids=lambda medal: medal.value)
def test_the_medal_can_be_earned(path, medal):
    run = play_for(medal, path)
    par = Par(run.board)
    while not par.done:
        par.advance(1000)
    assert {Medal.FINISH, medal} <= medals(run, par.moves), REPLAN
    assert run.seconds < 180


@every_level
def test_the_robot_reaches_the_goal(path):
    level = read_file(path).level
    run = Run(level)
    result = solve(level)
    run.follow(run.board.adopt(run.state, result.search.board, result.states))
    play(run, str(8 * TICKS_PER_SECOND))
    assert run.cleared


@every_level
def test_a_level_sets_its_par_only_where_dodging_costs_moves_or_to_save_a_puzzles_search(path):
    level = read_file(path).level
    if level.par is not None:
        fewest = solve(level, "queue").moves
        assert level.par == fewest if level.is_puzzle else has_hazards(level) and level.par > fewest


def test_the_planner_ducks_into_a_nook_to_let_a_patrol_by():
    level = drawn("S###.##### .......-.G")
    run = play_script(level, timed_plan(level, []))
    assert run.cleared and run.moves == 12


PUZZLES = [path for path in CAMPAIGN if int(path.name.split("-")[0]) > 6]


def test_there_are_sixty_levels_and_the_first_worlds_pars_climb():
    assert (len(CAMPAIGN), len(PUZZLES)) == (60, 30)
    pars = [solve(read_file(path).level, "queue").moves for path in CAMPAIGN if path.name.startswith("1-")]
    assert pars == sorted(pars)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_a_puzzle_fits_needs_its_rules_and_defeats_the_obvious_route(path):
    level, is_first = read_file(path).level, path.name.split("-")[1] == "1"
    assert level.rows <= 13 and level.cols <= 21
    assert needs_its_rules(level)
    assert not level.hint if is_first else not Measures(level, 5000).greedy_wins


def puzzle(label):
    return read_file(next(path for path in PUZZLES if path.name.startswith(f"{label}-"))).level


@pytest.mark.parametrize("label", ["7-5", "7-6", "8-6", "10-2", "10-3", "10-4", "10-5", "10-6", "11-6"])
def test_going_round_the_outside_or_straight_on_does_not_win(label):
    assert not a_habit_wins(Measures(puzzle(label), 5000))


@pytest.mark.parametrize("label", ["10-1", "10-3", "10-4", "10-5", "10-6"])
def test_a_spool_rules_out_a_route_that_is_only_just_too_long(label):
    level = puzzle(label)
    wins, with_more = (
        len(Measures(replace(level, thread=level.thread + more), 20_000).wins) for more in (0, 2)
    )
    assert with_more > wins == 1


@pytest.mark.parametrize(
    ("label", "ways", "obstacle"),
    [("7-1", "EEEEEENNWWWWSS", THE_THREAD), ("10-1", "EEEEEEESSWWWWWW", THE_SPOOL)],
)
def test_a_first_levels_plain_route_winds_every_peg_and_then_meets_the_new_rule(label, ways, obstacle):
    board = new_board(puzzle(label))
    state = board.start
    for way in ways[:-1]:
        state = board.end_of(state, Direction[way])
    assert (board.pegs_left(state), board.move(state, Direction[ways[-1]]).reason) == (0, obstacle)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_a_puzzles_par_shows_within_twenty_frames_however_late_they_are(path):
    par = Par(new_board(read_file(path).level))
    for _ in range(20):
        par.advance(pace.SLICE)
    assert par.moves is not None, "give the level a par header"


@every_level
def test_the_robot_takes_at_most_3000_steps(path):
    assert solve(read_file(path).level).search.steps <= 3000
