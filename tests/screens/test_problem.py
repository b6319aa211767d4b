import time

import pytest

from game import load
from game.screens.title import Title
from tests.driver import launch, level_file

NO_GOAL = "title: Lost\n\n#####\n#S..#\n#####"
MEND = "Mend it in the editor"


def problem_with(path):
    """The file is tried for the editor on another thread, which needs real time."""
    game = launch()
    game.drop(path)
    game.until(lambda: time.sleep(0.005) or game.screen.is_still)
    return game


@pytest.mark.parametrize("ask", [lambda game: game.click(MEND), lambda game: game.press("e")])
def test_a_level_with_no_goal_is_mended_in_the_editor(tmp_path, ask):
    path = level_file(tmp_path, NO_GOAL)
    game = problem_with(path)
    ask(game)
    assert game.title == "Backtrack — Lost — Editor"
    game.press("4", "right", "right", "space", "ctrl+s")
    game.until(lambda: time.sleep(0.005) or "G" in path.read_text())
    assert load(path).goals == [(1, 3)]
    game.press("escape")
    assert isinstance(game.screen, Title)


@pytest.mark.parametrize("picture", [None, "#####\n#S?G#\n#####"])
def test_the_editor_is_not_offered_for_a_file_that_it_cannot_open(tmp_path, picture):
    game = problem_with(level_file(tmp_path, picture) if picture else tmp_path / "nothing.txt")
    game.press("e")
    words = game.words()
    assert "cannot be played yet" in words and MEND not in words
