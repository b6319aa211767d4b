import pygame
import pytest

from game.files.saved.progress import Progress
from game.play.campaign.medals import Medal
from tests.driver import key_event, launch, level_file

FORK = """
    title: Fork

    #########
    #S......#
    #.#####$#
    #...G####
    #########
"""


@pytest.fixture
def game(tmp_path):
    return launch(level_file(tmp_path, FORK))


def cell(game):
    run = game.screen.run
    return run.board.cell(run.state)


def test_play_then_h_then_back_then_h_then_enter_clears_the_level(game):
    assert game.title == "Backtrack — Fork — Playing"
    game.walk("EE")
    run = game.screen.run
    game.send(key_event(pygame.KEYDOWN, "h"))
    left = (list(run.trail), run.moves, run.ticks, len(run.gems))
    assert game.title == "Backtrack — Fork — Walkthrough"
    assert "East is open and unmarked: push (1,4)." in game.words()
    game.wait(1.5)
    game.send(key_event(pygame.KEYDOWN, "h"), seconds=0)
    assert game.state == "Playing"
    assert (list(run.trail), run.moves, run.ticks, len(run.gems)) == left
    game.press("h", "return")
    game.until("Cleared")
    assert (run.moves, run.assisted) == (9, True)
    record = Progress().record(game.screen.stage.key)
    assert (record.finished, record.medals, record.best_ticks) == (True, frozenset(), None)


def test_medals_add_up_over_separate_runs(game):
    game.walk("SSEEE")
    game.until("Cleared")
    key = game.screen.stage.key
    assert Progress().record(key).medals == {Medal.FINISH, Medal.PAR}
    game.wait(2)
    assert "1 gem missed" in game.words()
    game.press("r")
    game.walk("EEEEEESNWWWWWWSSEEE")
    game.until("Cleared")
    assert (Progress().record(key).medals, Progress().record(key).best_moves) == (set(Medal), 5)


def test_a_tap_moves_one_cell_a_hold_goes_on_and_z_reels_in(game):
    game.press("d")
    game.wait(1)
    assert cell(game) == (1, 2)
    game.hold("right", 1.5)
    assert cell(game) == (1, 7)
    game.press("z", "backspace")
    game.wait(0.5)
    assert (cell(game), game.screen.run.moves, game.screen.run.assisted) == ((1, 5), 8, False)


def test_shift_runs_round_the_bend(game):
    game.press("shift+right")
    game.wait(1)
    assert cell(game) == (2, 7)


def test_a_key_held_across_a_change_of_screen_is_ignored(game):
    game.send(key_event(pygame.KEYDOWN, "right"))
    game.press("escape")
    assert game.state == "Paused"
    game.press("escape")
    game.wait(1)
    assert cell(game) == (1, 2)


def test_losing_focus_stops_the_clock(game):
    game.walk("E")
    run = game.screen.run
    game.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    ticks = run.ticks
    game.wait(1)
    assert (game.state, run.ticks) == ("Paused", ticks)


def test_on_azerty_the_z_key_moves_up_and_on_a_russian_layout_h_works(game):
    game.walk("SS")
    game.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0))
    assert (cell(game), game.screen.run.glide.backwards) == ((2, 1), False)
    game.send(pygame.Event(pygame.KEYDOWN, key=ord("р"), scancode=pygame.KSCAN_H, mod=0))
    assert game.state == "Walkthrough"


def test_the_nudge_lights_the_shortest_way_and_counts_as_help(game):
    place = game.screen.runner.maze.camera.pixel((3, 2))
    game.wait(0.5)
    before = game.app.canvas.surface.get_at(place)
    game.press("shift+h")
    assert (game.state, game.screen.run.assisted) == ("Playing", True)
    assert game.app.canvas.surface.get_at(place).b > before.b + 60


def test_being_caught_starts_the_level_again_and_nothing_moves_until_the_player_does(tmp_path):
    game = launch(level_file(tmp_path, "########\n#S..M.G#\n########"))
    game.walk("E")
    caught = game.screen.run
    game.until(lambda: game.screen.run is not caught)
    game.wait(5, frame=0.1)
    assert (caught.caught, game.screen.run.caught, cell(game)) == (True, False, (1, 1))


def test_a_long_stall_does_not_kill_the_player(tmp_path):
    game = launch(level_file(tmp_path, "############\n#S......M.G#\n############"))
    game.walk("E")
    game.send(seconds=600)
    assert not game.screen.run.caught


def test_the_same_inputs_give_the_same_run_at_any_frame_rate(tmp_path):
    path = level_file(
        tmp_path, "###########\n#S........#\n#.#.###|#.#\n#...-.....#\n#M#######G#\n###########"
    )
    script = {0: ("right", pygame.KEYDOWN), 3: ("down", pygame.KEYDOWN), 4: ("right", pygame.KEYUP)}
    runs = []
    for rate in (30, 60, 144):
        game = launch(path)
        game.resize(800, 500)
        run = game.screen.run
        game.send(seconds=2 / 60 - game.app.time)
        for sixth in range(8):
            events = [key_event(*script[sixth][::-1])] if sixth in script else []
            for frame in range(rate // 6):
                game.send(*events * (frame == 0), seconds=1 / rate)
        runs.append((list(run.walked), run.ticks, run.caught, [each.position for each in run.hazards]))
    assert runs[0] == runs[1] == runs[2]
    assert len(runs[0][0]) > 5


def test_a_key_held_at_the_goal_does_not_leak_into_the_next_level(tmp_path):
    level_file(tmp_path / "pack", "#####\n#SaG#\n#####", "1.txt")
    level_file(tmp_path / "pack", "#######\n#aS.AG#\n#######", "2.txt")
    game = launch(tmp_path / "pack")
    game.send(key_event(pygame.KEYDOWN, "right"))
    game.until("Cleared")
    game.press("return")
    game.wait(1)
    assert (game.title, game.screen.run.moves) == ("Backtrack — 2 — Playing", 0)


@pytest.mark.parametrize("between", ["", "\n"])
def test_a_maze_one_cell_wide_can_be_seen_whole(tmp_path, between):
    game = launch(level_file(tmp_path, "title: Line\n" + between.join("S" + "." * 2000 + "G")))
    game.press(*["-"] * 30, "h", "end")
    game.wait(0.5)
    assert "The stack is the path: 2,001 moves" in game.words()


@pytest.mark.parametrize(
    "steps",
    [
        ("e", "h", "escape", "escape"),
        ("e", "escape"),
        ("escape", "down", "down", "down", "return", "escape", "up", "return"),
    ],
)
def test_whatever_shows_a_route_makes_the_run_assisted_and_says_so(tmp_path, steps):
    game = launch(level_file(tmp_path, "dark: 1\n\n######\n#S..G#\n######"))
    game.walk("E")
    game.press(*steps)
    assert "Press R to start again" in game.words()
    game.walk("EE")
    assert (game.state, game.screen.medals) == ("Cleared", frozenset())
    game.press("r")
    game.walk("EEE")
    assert len(game.screen.medals) == 3


def test_floor_that_is_sealed_off_has_no_dots(tmp_path):
    game = launch(level_file(tmp_path, "#######\n#S.G#.#\n#######"))
    game.wait(0.3)
    camera, canvas = game.screen.runner.maze.camera, game.app.canvas
    is_bare = [
        canvas.surface.get_at(camera.pixel((1, col)))[:3] == canvas.palette.background for col in (2, 5)
    ]
    assert is_bare == [False, True]
