from math import dist

import pytest

from game.maze.grid import Direction
from game.play.events import Happening
from game.play.hazards import CHASER_TICKS, PATROL_TICKS, SCENT_CELLS
from game.play.run import Run
from tests.mazes import drawn
from tests.playing import play


def test_nothing_moves_or_catches_until_the_player_has_moved():
    run = Run(drawn("-SM #|# #.G"))
    before = [hazard.position for hazard in run.hazards]
    play(run, "300 +N -N +Z -Z 300")
    assert not run.caught and [hazard.position for hazard in run.hazards] == before


@pytest.mark.parametrize("end", "#~a>AG")
def test_a_patrol_turns_at_anything_but_floor_or_a_gem(end):
    run = Run(drawn(f"S.#.-${end}.G"))
    play(run, "+E -E")
    beat = []
    for _ in range(5):
        play(run, str(PATROL_TICKS))
        beat.append((run.hazards[0].position[1], run.hazards[0].facing.name))
    assert beat == [(5, "W"), (4, "W"), (3, "E"), (4, "E"), (5, "W")]


def test_a_patrol_with_no_room_stands_still():
    run = Run(drawn("S.#|G"))
    play(run, "+E -E 50")
    assert run.hazards[0].position == (0, 3)


@pytest.mark.parametrize("picture", ["S......-#G", "S~~~~~~~-#G", "S.......M#G"])
@pytest.mark.parametrize("press", ["+E", "*E"])
def test_nobody_runs_or_slides_through_a_hazard(picture, press):
    run = Run(drawn(picture))
    assert play(run, f"{press} 200")[-1] == Happening.CAUGHT
    assert 0.2 < dist(run.position, run.hazards[0].position) < 0.55
    ticks = run.ticks
    assert play(run, "+W 20") == [] and run.ticks == ticks


def test_a_nook_beside_a_patrol_is_safe():
    run = Run(drawn("#S## #.## -... G###"))
    play(run, "+S -S 500")
    assert not run.caught


def test_a_portal_passes_under_a_hazard():
    run = Run(drawn("S1.M.#-#1G"))
    play(run, "+E 60")
    assert run.cleared


def test_a_chaser_finds_its_way_round_walls_but_cannot_keep_up():
    run = Run(drawn("M#S.#G .#.### ...###"))
    play(run, "+E -E 200")
    assert run.caught
    run = Run(drawn("MS" + "." * 30 + "G"))
    play(run, "+E 300")
    assert run.cleared and 0.5 < run.hazards[0].position[1] / 31 < 0.65


def test_a_chaser_goes_home_while_the_player_is_off_the_floor():
    run = Run(drawn("M......S.>.G"))
    play(run, "+E -E 40")
    assert run.hazards[0].position[1] > 3 and run.hazards[0].facing == Direction.E
    play(run, "+E -E 200")
    assert run.hazards[0].position == (0, 0)


def test_chasers_keep_apart():
    run = Run(drawn("#M########### M..........S. #M##########G"))
    play(run, "+E -E")
    for _ in range(8):
        play(run, str(CHASER_TICKS))
        assert len({hazard.position for hazard in run.hazards}) == 3


def test_a_distant_chaser_sleeps():
    side = int(SCENT_CELLS**0.5) * 2
    run = Run(drawn("S" + "." * side + f" {'.' * (side + 1)}" * side + " G" + "." * (side - 1) + "M"))
    play(run, "+E -E 50")
    assert run.hazards[0].position == (side + 1, side)
