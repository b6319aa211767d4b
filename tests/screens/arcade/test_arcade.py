import argparse
import shutil
from datetime import date

import pygame
import pytest

from game.cli import arcade, main
from game.files.saved.scores import HighScore, Scores
from game.screens.arcade import lobby
from game.screens.arcade.initials import SAVE, SlotTag
from game.screens.arcade.lobby import Lobby
from game.screens.title import Title
from tests.driver import Driver, key_event
from tests.hands import DEVICES, ways_to_goal
from tests.mazes import ROOT


@pytest.fixture(autouse=True)
def learnt(home):
    Scores().finish_lesson()


def start(*words):
    parser = argparse.ArgumentParser()
    arcade.configure(parser)
    game = Driver(arcade.first_screen(parser.parse_args(words or ["--seed", "1"])))
    game.resize(800, 500)
    return game


def clear_maze(game, hands):
    session = game.screen.session
    number = session.maze.number
    session.lasso.train.sleepers.clear()
    hands.walk(ways_to_goal(session.run))
    game.until("Boon")
    game.wait(0.3)
    hands.press("return")
    assert session.maze.number == number + 1


def end_with_a_score(game):
    session = game.screen.session
    session.score.earn(50)
    game.press("escape")
    game.click("End the run")
    game.wait(0.8)
    return session


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_run_from_the_lobby_to_its_high_score(device):
    game = Driver(lambda context: Lobby(context, Title(context)))
    game.resize(800, 500)
    hands = DEVICES[device](game)
    hands.press("return")
    assert game.title == "Backtrack — Arcade — Playing"
    session = game.screen.session
    clear_maze(game, hands)
    game.until("Over", seconds=120)
    game.wait(0.8)
    assert "A new high score!" in game.words()
    hands.press("up", "up", "return", "down", "right", "up", "escape", "down", "return", "return", "return")
    assert Scores().table() == (HighScore("C9B", session.score.points, 2, session.seed, lobby.today()),)
    hands.press("down", "return")
    assert isinstance(game.screen, Lobby)
    assert f"C9B\nmaze 2\n{session.score.points:,}" in game.words()
    hands.press("escape")
    assert isinstance(game.screen, Title)


def test_letters_that_usually_steer_or_mute_can_be_typed_and_are_remembered():
    game = start()
    end_with_a_score(game)
    for key, text in ("w", "w"), ("x", "x"), ("backspace", ""), ("m", "m"), ("d", "d"), ("s", "s"):
        game.send(key_event(pygame.KEYDOWN, key), pygame.Event(pygame.TEXTINPUT, text=text))
        game.send(key_event(pygame.KEYUP, key))
    game.press("return", "return")
    assert not game.app.context.speaker.muted
    assert end_with_a_score(game).seed == 1
    game.press("escape")
    assert [entry.initials for entry in Scores().table()] == ["WMD", "WMD"]


def test_initials_can_be_clicked():
    game = start()
    end_with_a_score(game)
    game.click(SlotTag(1, 1))
    game.click(SAVE)
    assert Scores().initials == "ABA"


def test_a_score_below_the_tenth_asks_for_no_initials():
    for _ in range(10):
        Scores().add(HighScore("TOP", 1000, 2, 0, date(2027, 1, 1)))
    game = start()
    end_with_a_score(game)
    assert "You missed the top ten by 951 points." in game.words()
    game.press("return")
    assert game.state == "Playing"


def test_h_costs_points_once_a_maze_and_the_robots_goal_earns_none():
    game = start()
    score, session = game.screen.session.score, game.screen.session
    score.points = before = 2000
    game.press("shift+h")
    assert score.points == before - 100
    game.press("h")
    clock = session.clock
    game.wait(0.5)
    assert (game.state, session.clock) == ("Walkthrough", clock)
    game.press("h", "h", "return")
    game.until("Boon")
    assert score.points == before - 600


def test_the_daily_run_follows_from_the_date_and_has_its_own_table(monkeypatch):
    monkeypatch.setattr(lobby, "today", lambda: date(2027, 3, 4))
    game = start("--daily")
    assert game.title == "Backtrack — Daily run — Playing"
    assert "Daily run 2027-03-04 · Maze 1" in game.words()
    assert end_with_a_score(game).seed == 20270304
    game.press("escape")
    assert len(Scores().table(date(2027, 3, 4))) == len(Scores().table()) == 1


def test_losing_focus_pauses_and_closing_the_window_keeps_the_score():
    game = start()
    clear_maze(game, game)
    points = game.screen.session.score.points
    game.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert game.state == "Paused"
    game.send(pygame.Event(pygame.QUIT))
    assert [entry.points for entry in Scores().table()] == [points]


def test_the_lesson_comes_until_it_is_learnt_but_never_in_the_daily_run(home):
    (home / "scores.json").unlink()
    assert not start("--daily").screen.session.is_lesson
    game = start()
    assert "The lasso" in game.words()
    game.press("h", "return")
    game.until(lambda: "Maze 1" in game.words())
    assert game.screen.session.score.points == 0
    assert not start().screen.session.is_lesson


def test_scores_from_before_the_lasso_have_a_table_of_their_own(home):
    shutil.copy(ROOT / "tests/files/saves/scores-1.json", home / "scores.json")
    game = Driver(lambda context: Lobby(context, Title(context)))
    assert "12,400" not in game.words()
    game.click("Scores from the old arcade")
    assert "ADA\nmaze 7\n12,400" in game.words()


@pytest.mark.parametrize("seed", ["-1", "x", "9" * 39])
def test_a_bad_seed_is_refused(seed, capsys):
    assert main(["arcade", "--seed", seed]) == 2
    assert "seed" in capsys.readouterr().err
