from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.saved.ghosts import COMMAND_OF, WORD_OF
from game.maze.grid import FOUR_WAYS
from game.maze.level import Level
from game.maze.result import solve
from game.maze.search.walks import StackSearch
from game.play.events import Happening
from game.play.playback import Playback
from game.play.run import Run
from tests.mazes import drawn, levels
from tests.playing import cell, play, tap

E, S, W, N = FOUR_WAYS
WORDS = [verb + way for verb in "+*-" for way in "ESWN"] + ["+Z", "-Z", "-*"]
SCRIPTS = st.lists(st.sampled_from(WORDS) | st.integers(1, 20).map(str), min_size=10, max_size=60)


def test_the_clock_starts_on_the_first_move_and_a_bump_is_not_one():
    run = Run(drawn("S...G"))
    play(run, "30 +N -N 30")
    assert (run.started, run.ticks) == (False, 0)
    play(run, "+E -E 30")
    assert (run.started, run.moves, run.seconds) == (True, 1, 0.5)


def test_the_sprite_eases_off_runs_steadily_and_eases_to_a_stop():
    run = Run(drawn("S........#G"))
    play(run, "+E")
    cols = [0.0]
    for _ in range(70):
        run.tick()
        cols.append(run.position[1])
    speeds = [after - before for before, after in pairwise(cols) if before < 8]
    assert 0 < speeds[0] < speeds[1] < speeds[2] and min(speeds) > 0
    assert speeds[15:-2] == pytest.approx([1 / 7] * len(speeds[15:-2]))
    assert speeds[-1] < speeds[-2] < speeds[-3] and run.position == (0, 8)


def test_a_slide_is_one_move_and_faster_than_walking():
    run = Run(drawn("S~~~~~~~.G"))
    assert play(run, "+E -E 36") == [Happening.SLIDE]
    assert (run.position, run.moves) == ((0, 8), 1)


def test_keys_and_gems_are_gained_on_arrival():
    run = Run(drawn("Sa$G"))
    assert (play(run, "+E -E 3"), run.board.keys(run.shown)) == ([Happening.STEP], 0)
    assert (play(run, "4"), run.board.keys(run.shown)) == ([Happening.KEY], 1)
    assert (play(run, "+E -E 3"), len(run.gems)) == ([Happening.STEP], 1)
    assert (play(run, "4"), len(run.gems), run.gems.total) == ([Happening.GEM], 0, 1)


def test_a_door_is_locked_and_then_opens_once():
    run = Run(drawn("aSA.G"))
    assert tap(run, "E") == [Happening.LOCKED]
    assert tap(run, "WEEEWE").count(Happening.DOOR) == 1


def test_undo_gives_back_the_key_but_not_the_gem_and_counts_as_a_move():
    run = Run(drawn("S$a>.G"))
    tap(run, "EEEE")
    assert play(run, "+Z 60").count(Happening.UNDO) == 4
    assert (list(run.trail), run.board.keys(run.shown), len(run.gems), run.moves) == (
        [run.board.start],
        0,
        1,
        8,
    )
    assert [run.board.cell(state).col for state in run.walked] == [0, 1, 2, 3, 4, 3, 2, 1, 0]


def test_stepping_back_reels_the_thread_in():
    run = Run(drawn("S...G"))
    tap(run, "EEEWW")
    assert (len(run.trail), run.moves) == (2, 5)


def test_the_sprite_never_crosses_the_ground_between_portals():
    run = Run(drawn("S~1######1.G"))
    for script, end in (("+E -E", 9), ("+Z -Z", 0)):
        play(run, script)
        events = []
        for _ in range(30):
            events += play(run, "1")
            assert not 2 < run.position[1] < 9
        assert Happening.PORTAL in events and run.position == (0, end)


def test_the_goal_ends_the_run():
    run = Run(drawn("S.G.."))
    assert play(run, "+E 100")[-1] == Happening.CLEARED
    assert (run.position, run.moves, run.ticks) == ((0, 2), 2, 19)


@given(levels(mechanics=True), st.sampled_from(["stack", "queue"]))
def test_every_path_found_can_be_played_by_presses(level, search):
    result, run = solve(level, search), Run(level)
    path = result.states.tolist()
    for state, end in pairwise(path):
        way = run.board.move_between(state, end).route.way
        run.tap(way)
    play(run, str(50 * len(path) + 1))
    assert run.cleared == result.solved
    assert not result.solved or list(run.trail) == list(run.walked) == path


@given(levels(mechanics=True), SCRIPTS, st.integers(0, 2**32))
def test_the_same_inputs_give_the_same_run(level, script, seed):
    rng, tiles = np.random.default_rng(seed), level.tiles.copy()
    haunted = (tiles == ord(".")) & (rng.random(tiles.shape) < 0.05)
    tiles[haunted] = rng.choice(list(b"-|M"), haunted.sum())
    level = Level(tiles, level.start)

    def frame(run):
        return run.position, list(run.trail), run.caught, [hazard.position for hazard in run.hazards]

    run, frames = Run(level), {}
    for word in script:
        for part in ["1"] * int(word) if word.isdigit() else [word]:
            play(run, part)
            frames[run.ticks] = frame(run)
    playback = Playback(level, [(tick, COMMAND_OF[WORD_OF[command]]) for tick, command in run.inputs])
    for ticks in range(1, run.ticks + 1):
        playback.tick()
        assert frame(playback.run) == frames[ticks]
    for state, end in pairwise(run.trail):
        assert end in [run.board.end_of(state, way) for way in FOUR_WAYS]


def follow_to_the_goal(run):
    search = StackSearch(run.board, run.state, run.level.order)
    search.finish()
    run.follow(search.path())
    for _ in range(8 * 60):
        play(run, "+N")
        run.tick()
    return search


@given(levels(mechanics=True), SCRIPTS)
def test_auto_solve_takes_over_from_anywhere(level, script):
    run = Run(level)
    play(run, " ".join(script))
    before = list(run.walked)
    search = follow_to_the_goal(run)
    assert run.assisted and not run.following
    if search.solved:
        assert run.cleared and list(run.walked) == before + search.path()[1:].tolist()
        assert run.position == cell(run) and run.shown == run.state


def test_auto_solve_freezes_hazards_and_passes_through_them():
    run = Run(drawn("S..M..-.G"))
    follow_to_the_goal(run)
    assert run.cleared and [hazard.position for hazard in run.hazards] == [(0, 6), (0, 3)]


def test_auto_solve_of_a_long_path_reels_in_and_ends_within_eight_seconds():
    run = Run(drawn("G" + "$" * 4000 + "S" + "." * 100, dark=40))
    play(run, "*E 500")
    follow_to_the_goal(run)
    assert run.cleared and not run.gems and run.sight.seen.all()
    assert (run.moves, len(run.trail)) == (4201, 4002)


def test_sight_is_round_and_what_a_slide_passes_is_remembered():
    run = Run(drawn("S~~~~~~~~~.....G " + "................ " * 3, dark=2))
    assert run.sight.seen.sum() == 8
    tap(run, "E")
    assert run.sight.seen[:3, :12].all() and not run.sight.seen[3].any() and not run.sight.seen[:, 13:].any()
    assert Run(drawn("SG")).sight is None
    assert Run(drawn("S..G", dark=10**12)).sight.seen.all()
