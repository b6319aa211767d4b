import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.maze.grid import Cell, Direction
from game.maze.search.kinds import begin_search
from game.maze.tiles import CHASER, GEM
from game.play.events import Happening
from game.play.lasso.loop import held_by
from game.play.playback import Playback
from game.play.run import Run
from tests.mazes import drawn, levels
from tests.playing import play

BLOCK = """
    #######
    S.MM..#
    #.###.#
    #.#$#.#
    #.###.#
    #.....#
    #G#####
"""
ROUND = "EEEEESSSSWWWWNNNN"


def run_round(run, ways=ROUND):
    return play(run, " ".join(f"+{way} -{way} 8" for way in ways))


def test_a_loop_catches_the_train_one_by_one_takes_the_gems_inside_and_pops_off():
    run = Run(drawn(BLOCK, lasso=16))
    happenings = run_round(run)
    ticks = run.ticks
    happenings += play(run, "30")
    assert run.ticks == ticks  # A beat of stillness.
    assert [happenings.count(kind) for kind in (Happening.WAKE, Happening.SNAP, Happening.CATCH)] == [2, 1, 2]
    assert (run.lasso.thread[-1], len(run.lasso.thread), len(run.gems), run.lasso.length) == (
        (1, 1),
        1,
        0,
        17,
    )


def test_a_thread_that_is_too_short_has_gone_by_the_time_you_come_round():
    run = Run(drawn(BLOCK, lasso=15))
    assert Happening.SNAP not in run_round(run)
    assert len(run.lasso.train.followers) == 2


def test_the_train_catches_whoever_stands_still_after_time_has_slowed():
    run = Run(drawn(BLOCK, lasso=16))
    happenings = run_round(run, ROUND[:8]) + play(run, "200")
    assert run.caught and happenings.index(Happening.DANGER) < happenings.index(Happening.CAUGHT)


def test_a_sleeper_does_no_harm():
    run = Run(drawn("S....MG", lasso=9))
    run_round(run, "EEEEEE")
    assert run.cleared


def test_a_loop_with_a_bay_holds_nothing_in_the_bay():
    loop = [Cell(0, 0)]
    for way in "EESSEENNEESSSSWWWWWWNNN":
        loop.append(loop[-1].step(Direction[way]))
    assert held_by(loop) == {Cell(row, col) for row in range(5) for col in range(7)} - {(0, 3), (1, 3)}


@given(
    levels(mechanics=True),
    st.lists(st.sampled_from(["+E", "+S", "+W", "+N", "+Z", "-*", "9", "25"]), max_size=60),
)
def test_any_level_plays_with_a_lasso_and_its_ghost_does_the_same(level, script):
    tiles = np.where(level.tiles == GEM, np.uint8(CHASER), level.tiles)
    level = type(level)(tiles, level.start, lasso=6)
    run = Run(level)
    play(run, " ".join(script))
    ghost = Playback(level, run.inputs)
    for _ in range(2000):
        if ghost.run.ticks < run.ticks:
            ghost.tick()
    assert (ghost.run.position, ghost.run.lasso.thread) == (run.position, run.lasso.thread) or not run.started
    assert len(set(run.lasso.thread)) == len(run.lasso.thread) <= 6


@given(st.integers(1, 60), st.integers(1, 60))
def test_asking_the_robot_again_as_it_leads_closes_no_loop(first, second):
    run = Run(drawn("GS.....\n######.", lasso=16))
    run_round(run, "EEEEES")
    for ticks in (first, second, 600):
        search = begin_search("stack", run.board, run.state, run.level.order)
        search.finish()
        run.follow(search.path())
        play(run, str(ticks))
    assert run.cleared and run.lasso.snap is None
