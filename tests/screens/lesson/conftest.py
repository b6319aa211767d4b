import pytest

from tests.driver import launch, level_file


@pytest.fixture
def watch(tmp_path):
    def open_on(picture, *keys):
        game = launch(level_file(tmp_path, picture))
        game.press("h", *keys)
        return game

    return open_on
