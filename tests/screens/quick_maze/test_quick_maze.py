import errno
import os

import numpy as np
import pygame
import pytest

from game import load, solve
from game.maze.generators import GENERATORS, generate
from game.play.quick_maze.recipe import Dial
from game.screens.destinations import ToQuickMaze
from game.screens.title import Title
from game.view.quick_maze.dials import Turn
from tests.driver import Driver


@pytest.fixture
def game():
    return Driver(lambda context: ToQuickMaze(Title(context)))


def finish(game):
    game.until(lambda: game.screen.digging.done)


def test_arrows_and_enter_choose_the_maze_that_generate_makes(game):
    seed = game.screen.recipe.seed
    game.press("left", "down", "right", "down", "right", "right", "down", "right", "return")
    game.until("Playing")
    assert np.array_equal(game.screen.stage.level.tiles, generate(19, 13, "prim", seed + 1, 0.25).tiles)


def test_the_mouse_alone_will_do(game):
    seed = game.screen.recipe.seed
    game.click(Turn(Dial.SIZE, 1))
    game.click(Turn(Dial.STYLE, -1))
    game.click("Roll another")
    game.click("Play")
    game.until("Playing")
    last_style = list(GENERATORS.values())[-1]
    assert f"{last_style.label} 41×27" in game.title and f"seed {seed} " not in game.title


def test_a_seed_is_typed_corrected_and_pasted(game, monkeypatch):
    game.click("Seed")
    for typed in "4x27":
        game.type(typed)
    game.press("backspace")
    assert game.screen.recipe.seed == 42
    for pasted in (" 77\n", "a maze", "9" * 5000):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda pasted=pasted: pasted)
        game.press("ctrl+v")
        assert game.screen.recipe.seed == 77


def test_every_style_is_described_and_can_be_watched(game):
    game.press("left", "left", "down")
    for style in GENERATORS.values():
        game.wait(0.3, frame=0.1)
        assert style.description in game.words()
        game.press("right")


def test_the_carving_can_be_watched_skipped_and_watched_again(game):
    game.wait(1)
    assert "stack depth" in game.words() and not game.screen.is_still
    game.click("Skip the carving")
    finish(game)
    tiles = game.screen.digging.level.tiles
    assert game.screen.is_still
    game.click("Watch it again")
    assert not game.screen.digging.done
    game.press("up", "up", "return")
    game.until("Playing")
    assert np.array_equal(game.screen.stage.level.tiles, tiles)


def test_reduced_motion_shows_the_finished_maze(game):
    game.app.context.change_settings(reduced_motion=True)
    game.wait(0.5)
    assert game.screen.digging.done


def test_a_cleared_maze_leads_to_another_and_leaving_comes_back(game):
    quick = game.screen
    game.press("left", "left", "return")
    game.until("Playing")
    first = game.title
    game.screen.runner.follow(solve(game.screen.stage.level).states)
    game.until("Cleared")
    game.press("return")
    game.until("Playing")
    assert "11×9" in game.title and game.title != first
    game.press("escape")
    game.click("Leave the level")
    assert game.screen is quick
    game.press("escape")
    assert isinstance(game.screen, Title)


def test_the_maze_being_played_opens_in_the_editor(game):
    game.press("return")
    game.until("Playing")
    name = game.screen.stage.level.title
    game.press("e")
    assert game.state == "Editor" and name in game.title


def test_waiting_for_a_huge_maze_shows_progress_and_can_be_cancelled(game, monkeypatch):
    monkeypatch.setattr("tests.driver.SLICES", 1)
    quick = game.screen
    game.press(*["right"] * 12, "return")
    words = game.words()
    assert "4,001 wide, 4,001 high" in words and "0%" in words
    game.press("escape")
    assert game.screen is quick
    game.press("escape")
    assert isinstance(game.screen, Title)


def test_a_maze_is_saved_once(game, home):
    game.click("Save to My Levels")
    game.until(lambda: "Saved in My Levels" in game.words().splitlines())
    game.click("Saved in My Levels")
    (path,) = home.rglob("*.txt")
    assert np.array_equal(load(path).tiles, generate(29, 19, seed=game.screen.recipe.seed).tiles)


def test_a_full_disk_is_reported(game, home, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    game.click("Save to My Levels")
    game.until(lambda: "No space left" in game.words())
    assert not list(home.rglob("*.txt")) and "Save to My Levels" in game.words()
