import argparse
from unittest.mock import patch

import pytest

from game.cli import main, race
from game.play.race.speed import Speed
from game.screens.title import Title
from game.view.canvas import Canvas
from tests.driver import Driver, level_file
from tests.hands import DEVICES

FORK = """
    title: Fork

    #########
    #S......#
    #.#######
    #...G####
    #########
"""


def start(folder, picture=FORK):
    parser = argparse.ArgumentParser()
    race.configure(parser)
    return Driver(race.first_screen(parser.parse_args([str(level_file(folder, picture))])))


@pytest.mark.parametrize("device", DEVICES)
def test_a_race_is_won_then_lost_at_a_sprint_then_left(tmp_path, device):
    game = start(tmp_path)
    hands = DEVICES[device](game)
    assert game.title == "Backtrack — Fork — Playing"
    hands.walk("EWSSEEE")
    game.until("Cleared")
    game.wait(1)
    words = game.words().split("\n")
    assert {"You win!", "You", "The robot", "The shortest path"} <= set(words)
    assert [words[index - 1] for index, word in enumerate(words) if word == "moves"] == ["7", "5"]

    hands.press("right", "return")
    assert (game.state, game.screen.race.speed) == ("Playing", Speed.SPRINT)
    hands.walk("E")
    game.until("Over")
    game.wait(1)
    assert "The robot wins" in game.words()
    hands.press("h")
    assert game.state == "Walkthrough"
    hands.press("return")
    assert game.state == "Over"
    hands.press("escape")
    assert isinstance(game.screen, Title)


def test_the_speed_changes_only_before_the_first_move(tmp_path):
    game = start(tmp_path)
    assert game.screen.race.speed is Speed.JOG
    game.press("return")
    assert game.screen.race.speed is Speed.SPRINT
    game.click(Speed.STROLL)
    game.walk("E")
    game.press("return")
    assert game.screen.race.speed is Speed.STROLL
    game.press("r")
    assert (game.screen.race.speed, game.screen.race.started) == (Speed.STROLL, False)


def test_there_is_no_help_in_a_race_and_pausing_stops_the_robot(tmp_path):
    game = start(tmp_path)
    game.walk("E")
    racing = game.screen
    game.press("h", "shift+h")
    assert game.screen is racing
    assert not racing.race.run.assisted
    assert "no help in a race" in game.words()
    game.press("escape")
    robot = racing.race.robot
    game.wait(0.5)
    assert (game.state, racing.race.robot) == ("Paused", robot)


def test_a_caught_player_runs_again_in_the_dark(tmp_path):
    game = start(tmp_path, "dark: 2\n\n" + "S.M" + "." * 30 + "G")
    game.walk("E")
    game.until(lambda: len(game.screen.race.attempts) == 2)
    game.walk("E")
    assert game.screen.race.moves == 2
    game.until("Over")
    game.wait(1)
    assert "caught" in game.words()


def test_the_minimap_follows_the_robot_out_of_sight(tmp_path):
    def robot_on_the_minimap():
        with patch.object(Canvas, "sprite", autospec=True, side_effect=Canvas.sprite) as sprite:
            game.send(seconds=0)
        (place,) = (call.kwargs["center"] for call in sprite.call_args_list if call.args[1] == "robot-s")
        return place

    game = start(tmp_path, "\n".join(["#" * 132, "#S" + "." * 128 + "G#", "#" * 132]))
    at_the_start = robot_on_the_minimap()
    game.walk("E")
    game.until(lambda: game.screen.race.robot.step > 70)
    moved = robot_on_the_minimap() - at_the_start
    assert (moved.x, moved.y) == (pytest.approx(70, abs=3), 0)  # This map has a point for each cell.


def test_with_no_path_the_result_says_so(tmp_path):
    game = start(tmp_path, "title: Sealed\n\nS..#G")
    game.walk("E")
    game.until("Over")
    game.wait(1)
    assert "there is no path" in game.words()


def test_a_missing_file_is_an_error(tmp_path, capsys):
    assert main(["race", str(tmp_path / "nothing.txt")]) == 2
    assert "nothing.txt" in capsys.readouterr().err
