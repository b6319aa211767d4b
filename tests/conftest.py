import os

import pytest
from hypothesis import HealthCheck, settings

from game.maze.words import use_catalogue

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["LANGUAGE"] = "en"  # It outranks the machine's locale, in the commands that tests start too.

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user data folder."""
    monkeypatch.setenv("BACKTRACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def languages_folder(tmp_path_factory):
    from tests.languages import write_languages

    write_languages(folder := tmp_path_factory.mktemp("languages"))
    return folder


@pytest.fixture
def with_pseudo_language(languages_folder, monkeypatch):
    monkeypatch.setattr("game.files.languages.CATALOGUES", languages_folder)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_catalogue(None)
