import pytest

from game.play.events import Happening
from game.play.run import Run
from tests.mazes import drawn
from tests.playing import cell, play

HALL = "S...................#G"
SIDE_TURNING = """
    S.........
    #####.####
    #####.###G
"""


def after(picture, script):
    run = Run(drawn(picture))
    play(run, script + " 200")
    return cell(run)


@pytest.mark.parametrize("ticks", range(13))
def test_a_tap_moves_exactly_one_cell(ticks):
    assert after(HALL, f"+E {ticks} -E") == (0, 1)


def test_a_held_key_keeps_going_until_it_is_released():
    assert after(HALL, "+E 40 -E") == (0, 5)
    assert after(HALL, "+E 40 -*") == (0, 5)


def test_quick_taps_are_all_made_and_soon_caught_up_with():
    run = Run(drawn(HALL))
    play(run, "+E 2 -E 2 " * 10 + "14")
    assert run.position == (0, 10)


def test_the_newer_key_wins_where_it_can_and_the_older_carries_on_until_then():
    assert after(SIDE_TURNING, "+E 14 +S") == (2, 5)


def test_a_turn_tapped_a_little_early_is_taken_and_one_far_too_early_is_forgotten():
    assert after(SIDE_TURNING, "+E 25 +S 3 -S") == (1, 5)
    assert after(SIDE_TURNING, "+E 8 +S 3 -S") == (0, 9)


def test_a_runner_who_changes_keys_one_cell_early_still_makes_the_turn():
    assert after(SIDE_TURNING, "+E 29 -E +S") == (2, 5)
    assert after(SIDE_TURNING, "+E 22 -E +S") == (0, 3)


def test_a_tap_into_a_wall_never_moves_a_player_who_is_tapping():
    assert after(SIDE_TURNING, "+E -E 9 " * 3 + "+E -E 3 +S -S") == (0, 4)


def test_opposite_keys_do_not_shuffle_the_player_against_a_wall():
    run = Run(drawn(HALL))
    play(run, "+E 20 +W 200")
    assert run.moves == 6
    play(run, "-W 200")
    assert cell(run) == (0, 19)


@pytest.mark.parametrize("script", ["+N 100", "+E 300", "+N -N 100", "*N 100"])
def test_a_press_bumps_once(script):
    assert play(Run(drawn(HALL)), script).count(Happening.BUMP) == 1


@pytest.mark.parametrize(
    ("picture", "stop"),
    [
        ("S..#G ##.## ##...", (2, 4)),
        ("S..#G ##.## .....", (2, 2)),
        ("S..$...G", (0, 3)),
        ("S..~~...G", (0, 5)),
        ("S..A...G", (0, 2)),
        ("S..1#1..G", (0, 5)),
        ("S..#G .#.## ...##", (0, 0)),
    ],
)
def test_a_dash_follows_the_corridor_to_the_next_thing_worth_a_look(picture, stop):
    assert after(picture, "*E") == stop


def test_a_dash_is_fast_and_any_press_interrupts_it():
    assert after(HALL, "*E 40 +N -N") == (0, 10)
