import pytest
from hypothesis import assume, given

from game.maze.boards import new_board
from game.maze.tiles import GEM
from game.play.campaign.medals import Medal, Par, medals
from game.play.run import Run
from tests.mazes import drawn, fewest_moves, levels
from tests.planner import moves_to_go
from tests.playing import tap


def earned(picture, keys, assisted=False):
    run = Run(drawn(picture))
    run.assisted = assisted
    tap(run, keys)
    return medals(run, 2)


def test_medals_are_for_finishing_for_every_gem_and_for_par():
    assert earned("$S.G", "EE") == {Medal.FINISH, Medal.PAR}
    assert earned("$S.G", "WEEE") == {Medal.FINISH, Medal.GEMS}
    assert earned("S.G", "EE") == set(Medal)


def test_an_unfinished_or_assisted_run_earns_nothing():
    assert earned("S.G", "E") == earned("S.G", "EE", assisted=True) == set()


@given(levels(mechanics=True))
def test_par_is_the_fewest_moves(level):
    par = Par(new_board(level))
    while not par.done:
        par.advance(5)
    assert par.moves == fewest_moves(level)


@pytest.mark.parametrize(("picture", "moves"), [("S.G", 6), ("S#G", None)])
def test_a_level_may_set_its_own_par_if_it_has_a_path(picture, moves):
    par = Par(new_board(drawn(picture, par=6)))
    assert par.moves == 6
    for _ in range(2):
        par.advance(100)
    assert (par.done, par.moves) == (True, moves)


@given(levels(mechanics=True))
def test_the_par_with_gems_is_the_fewest_moves_that_take_them_all(level):
    assume(0 < level.count(GEM) <= 5)
    par, gems = Par(board := new_board(level)), frozenset(level.find(GEM))
    while not par.done:
        par.advance(500)
    assert par.with_gems == moves_to_go(board, gems).get((board.start, gems))
