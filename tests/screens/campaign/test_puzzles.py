"""Thread puzzles, played in the window."""

from datetime import date
from unittest.mock import patch

import pygame
import pytest

from game import solve
from game.files.saved.progress import Progress
from game.maze.level import SHORTEST_LASSO
from game.play.campaign.medals import Medal
from game.view.canvas import Canvas
from tests.driver import launch, level_file
from tests.editing import editing

ROOM = """
    title: Room
    thread: solid

    #######
    #S..$o#
    #.....#
    #G...o#
    #######
"""


@pytest.fixture
def game(tmp_path):
    return launch(level_file(tmp_path, ROOM))


def cell(game):
    return game.screen.run.board.cell(game.screen.run.state)


def points(game, *cells):
    return [game.screen.runner.maze.camera.point(each) for each in cells]


def ways_to_win(game):
    result = solve(game.screen.stage.level, "astar")
    return [move.route.way.name for move in result.search.board.moves_along(result.states)]


def test_the_thread_is_a_wall_and_a_step_back_along_it_is_free(game):
    game.walk("ESWN")
    assert (cell(game), game.screen.run.moves) == ((2, 1), 3)
    game.walk("EN")
    assert (cell(game), game.screen.run.moves) == ((1, 2), 1)


def test_the_goal_is_shut_until_every_peg_is_wound(game):
    game.walk("SS")
    assert cell(game) == (2, 1)
    game.walk("NEEEESSWWWW")
    assert (game.state, game.screen.run.moves) == ("Cleared", 10)


def test_a_shut_goal_looks_shut_from_afar_in_the_dark(tmp_path):
    game = launch(level_file(tmp_path, "thread: solid\ndark: 1\n#So........G#"))
    game.app.context.change_settings(reduced_motion=True)
    goal = pygame.Rect(0, 0, 40, 40).move_to(center=points(game, (0, 11))[0])
    game.wait(0.2)
    shut = pygame.image.tobytes(game.app.window.surface.subsurface(goal), "RGB")
    game.walk("E")
    game.wait(2)
    assert pygame.image.tobytes(game.app.window.surface.subsurface(goal), "RGB") != shut


def test_undo_gives_back_a_peg_and_a_gem(game):
    game.walk("EEEE")
    assert "1/2" in game.words() and not game.screen.run.gems
    game.press("z", "z")
    game.wait(0.5)
    assert "0/2" in game.words() and len(game.screen.run.gems) == 1


def test_no_gem_comes_out_of_a_one_way_trap(tmp_path):
    game = launch(level_file(tmp_path, "title: Trap\n#$.<S.G#"))
    game.walk("WWWE")
    assert not game.screen.run.gems
    game.press("z", "z")
    game.wait(0.5)
    assert (cell(game), len(game.screen.run.gems)) == ((0, 4), 1)


def test_holding_undo_rewinds_faster_and_faster(tmp_path):
    game = launch(level_file(tmp_path, "thread: solid\nS" + "." * 60 + "G"))
    game.walk("E" * 58)
    game.hold("z", 0.6)
    first = 58 - game.screen.run.moves
    game.hold("z", 1.2)
    assert 58 - first - game.screen.run.moves > 2.5 * first


def test_a_drag_draws_the_thread_and_a_click_reels_it_in(game):
    game.drag(*points(game, (1, 1), (1, 2), (2, 2), (2, 4), (2, 5)))
    game.wait(1)
    assert (cell(game), game.screen.run.moves) == ((2, 5), 5)
    game.drag(*points(game, (2, 2)))
    game.wait(0.5)
    assert (cell(game), game.screen.run.moves) == ((2, 2), 2)
    game.drag(*points(game, (2, 2), (1, 2)))
    game.wait(0.5)
    assert cell(game) == (1, 2)


def test_a_drag_that_skips_cells_is_followed(game):
    assert "drag the thread" in game.words()
    game.drag(*points(game, (1, 1), (3, 4)))
    game.wait(1.5)
    assert (cell(game), game.screen.run.moves) == ((3, 4), 5)


@pytest.mark.parametrize("keys", [("shift+h",), ("h", "h")])
def test_the_moves_that_help_takes_back_come_off_the_count(tmp_path, keys):
    game = launch(level_file(tmp_path, "title: Buried\nkeys: stack\n#GAaS.b..#"))
    game.walk("WEEEEE")
    game.press(keys[0])
    game.until(lambda: "You were stuck, so you go back 3 moves." in game.words(), seconds=5)
    game.press(*keys[1:])
    game.wait(1)
    assert (cell(game), game.screen.run.moves) == ((0, 5), 3)
    game.press("z")
    game.wait(0.5)
    assert game.screen.run.moves == 4


@pytest.mark.parametrize("keys", [("shift+h",), ("h", "h")])
def test_help_reels_back_to_the_last_place_that_can_win(game, keys):
    game.walk("SEESWW")
    assert game.screen.run.moves == 5
    for key in keys:
        game.press(key)
        game.wait(1)
    assert (cell(game), game.screen.run.assisted) == ((2, 3), True)


def test_the_robot_prunes_says_why_and_counts_what_that_saved(tmp_path):
    game = launch(level_file(tmp_path, "thread: solid\n#######\n#S....#\n#o##..#\n#....G#\n#######"))
    game.press("h", "space", "home", "right")
    game.wait(1)
    assert "The thread could get to the peg at (2,1), but never out again" in game.words()
    game.press("end")
    game.until(lambda: "Pruning saved" in game.words())
    game.press("return")
    game.until("Cleared")


def test_only_the_top_key_opens_a_door(tmp_path):
    game = launch(level_file(tmp_path, "keys: stack\n#B.SabA.G#"))
    game.walk("EEE")
    assert cell(game) == (0, 5)
    game.walk("WWWWEEEEEEE")
    assert game.state == "Cleared"


def still_after(tmp_path, picture, ways):
    game = launch(level_file(tmp_path, picture))
    game.app.context.change_settings(reduced_motion=True)
    game.walk(ways)
    game.wait(0.3)
    return game


def pixels_near(game, position, reach):
    """Those of a square, which reaches that many cells from the position."""
    camera = game.screen.runner.maze.camera
    square = pygame.Rect(0, 0, *[2 * reach * camera.cell] * 2).move_to(center=camera.pixel(position))
    return pygame.surfarray.array3d(game.app.window.surface.subsurface(square)).astype(int)


def shows(game, colour, position, reach=0.03):
    return (abs(pixels_near(game, position, reach) - colour[:3]).sum(axis=2) < 60).any()


@pytest.mark.parametrize(("header", "is_unbroken"), [("", False), ("thread: solid\n", True)])
def test_with_stacked_keys_only_a_solid_thread_is_an_unbroken_line(tmp_path, header, is_unbroken):
    game = still_after(tmp_path, header + "keys: stack\n#S.....aAG#", "EEEE")
    gold = game.app.canvas.palette.thread
    assert shows(game, gold, (0, 2.5)) and shows(game, gold, (0, 2.75)) == is_unbroken


@pytest.mark.parametrize(("keys", "is_buried"), [("ab", True), (".b", False)])
def test_a_door_shows_that_its_key_is_buried_by_crossing_out_the_top_one(tmp_path, keys, is_buried):
    game = still_after(tmp_path, f"keys: stack\n#########\n#S{keys}A.aG#\n#########", "EEE")
    assert shows(game, game.app.canvas.palette.dead_end, (-0.2, 4.5), 0.15) == is_buried


def test_carried_keys_make_way_for_a_key_on_the_floor(tmp_path):
    room = "keys: stack\n#########\n####a####\n#Sbb...G#\n#########"
    before, after = (pixels_near(still_after(tmp_path, room, ways), (1, 4), 0.15) for ways in ("", "EEE"))
    assert abs(before - after).max() < 60


@pytest.mark.parametrize("header", ["title: Rink", "look: neon"])
def test_a_neon_pillar_on_ice_fills_its_cell(tmp_path, header):
    game = still_after(tmp_path, header + "\n#######\n#S~~~~#\n#~~#~~#\n#~~~~G#\n#######", "")
    pillar = pixels_near(game, (2, 3), 0.3)
    assert (pillar == pillar[0, 0]).all()


@pytest.mark.parametrize(("middle", "name"), [("$", "Every gem"), (".", "Unaided")])
def test_the_second_medal_speaks_of_gems_only_where_there_are_some(tmp_path, middle, name):
    game = launch(level_file(tmp_path, f"title: Short\n#S{middle}G#"))
    game.walk("EE")
    game.wait(2)
    assert game.screen.medals == set(Medal)
    assert {"Every gem", "Unaided"} & set(game.words().splitlines()) == {name}


@pytest.mark.parametrize(("header", "note"), [("", "touch your own thread"), ("hint: Mine\n", "Mine")])
def test_a_lasso_level_with_no_hint_says_how_to_loop(tmp_path, header, note):
    assert note in launch(level_file(tmp_path, f"{header}lasso: 9\n#S.M.G#")).words()


def test_a_run_with_every_gem_has_a_par_of_its_own(tmp_path):
    game = launch(level_file(tmp_path, "title: Detour\n#$.S.G#"))
    game.walk("WWEEEE")
    game.until("Cleared")
    game.wait(2)
    assert game.screen.medals == set(Medal) and "par with gems" in game.words()


def test_the_daily_puzzle_keeps_a_streak_and_gives_a_line_to_share(monkeypatch):
    monkeypatch.setattr("game.screens.campaign.daily.today", lambda: date(2027, 1, 4))
    for day in (1, 3):
        Progress().add_day(date(2027, 1, day))
    game = launch()
    assert "thread" in game.words()
    game.click("Daily puzzle")
    assert "Your thread is a wall." in game.words()
    game.walk(ways_to_win(game))
    game.wait(2)
    assert "Your streak is 2 days." in game.words()
    game.click("Copy my result")
    assert pygame.scrap.get_text().startswith("Backtrack daily puzzle 2027-01-04: 0:0")
    assert (Progress().streak(date(2027, 1, 5)), Progress().streak(date(2027, 1, 6))) == (2, 0)


def test_the_editor_sets_the_rules_and_says_whether_they_can_be_met(tmp_path):
    path = level_file(tmp_path, "title: Mine\n\n#####\n#S.o#\n#G..#\n#####")
    game = editing(path)
    assert "A peg needs a solid thread" in game.words()
    game.press("u", "right", "return")
    game.until(lambda: "Solvable · par 5" in game.words())
    game.press("u", "down")
    game.type("4")
    game.press("return", "ctrl+s")
    game.until(lambda: "No path" in game.words())
    assert "thread: 4\n" in path.read_text()


def test_the_lasso_steps_up_from_off():
    game = editing()
    game.press("u", "down", "down", "down", "right", "return")
    assert game.screen.draft.details.lasso == SHORTEST_LASSO


def test_the_top_bar_shows_the_stack_of_keys(tmp_path):
    game = launch(level_file(tmp_path, "keys: stack\n\n#######\n#Sab.G#\n#######"))
    game.walk("EE")
    with patch.object(Canvas, "sprite", autospec=True, side_effect=Canvas.sprite) as sprite:
        game.send()
    shown = sorted((call.kwargs["center"][0], call.args[1]) for call in sprite.call_args_list)
    assert [name for _, name in shown] == ["key-a", "key-b"]


def test_the_third_level_cleared_leads_a_newcomer_to_the_thread():
    game = launch()
    game.click("Play")
    for _ in range(3):
        game.press("h", "return")
        game.until("Cleared")
        game.wait(1)
        is_offered = "New world" in game.words()
        game.press("return")
    assert is_offered and game.screen.stage.label == "7-1"


@pytest.mark.parametrize("size", [(1280, 720), (800, 500)])
def test_the_finished_thread_stays_in_full_view_beside_the_card(game, size):
    game.resize(*size)
    game.walk("EEEESSWWWW")
    game.wait(2)
    assert "Cleared!" in game.words()
    surface, camera = game.app.window.surface, game.screen.runner.maze.camera
    for laid in [(1, 2), (1, 3), (2, 5), (3, 4), (3, 2)]:
        assert surface.get_at([int(at) for at in camera.pixel(laid)])[:3] == game.app.canvas.palette.thread
    game.click("Play again")
    assert game.state == "Playing"
