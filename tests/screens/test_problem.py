import time

import pytest

from game import load
from game.screens.title import Title
from tests.driver import launch, level_file

NO_GOAL = "title: Lost\n\n#####\n#S..#\n#####"
MEND = "Mend it in the editor"


def until(game, condition):
    """Files are read on another thread, which needs real time."""
    game.until(lambda: time.sleep(0.005) or condition())


def problem_with(path):
    game = launch()
    game.drop(path)
    until(game, lambda: game.screen.is_still)
    return game


def add_a_goal(game, path):
    game.press("4", "right", "right", "space", "ctrl+s")
    until(game, lambda: "G" in path.read_text())


@pytest.mark.parametrize("ask", [lambda game: game.click(MEND), lambda game: game.press("e")])
def test_a_level_with_no_goal_is_mended_in_the_editor(tmp_path, ask):
    path = level_file(tmp_path, NO_GOAL)
    game = problem_with(path)
    ask(game)
    assert game.title == "Backtrack — Lost — Editor"
    add_a_goal(game, path)
    assert load(path).goals == [(1, 3)]
    game.press("escape")
    assert isinstance(game.screen, Title)


def test_a_mended_level_is_no_longer_broken_in_its_pack(tmp_path):
    path = level_file(tmp_path / "pack", NO_GOAL)
    game = launch(path.parent)
    until(game, lambda: MEND in game.words())
    game.press("e")
    add_a_goal(game, path)
    game.press("escape")
    until(game, lambda: game.screen.is_still)
    assert "Lost" in game.words() and "broken" not in game.words()


@pytest.mark.parametrize("picture", [None, "#####\n#S?G#\n#####"])
def test_the_editor_is_not_offered_for_a_file_that_it_cannot_open(tmp_path, picture):
    game = problem_with(level_file(tmp_path, picture) if picture else tmp_path / "nothing.txt")
    game.press("e")
    words = game.words()
    assert "cannot be played yet" in words and MEND not in words
