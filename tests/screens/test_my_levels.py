from unittest.mock import Mock

from game.files import campaign
from game.screens import my_levels
from game.view.campaign.level_cards import CardTag
from tests.driver import launch, level_file

LEVEL = "#####\n#S.G#\n#####"


def test_the_folder_is_listed_by_the_clock_and_not_by_the_frame(home, monkeypatch):
    clock, listing = Mock(return_value=0), Mock(wraps=my_levels.my_levels_world)
    monkeypatch.setattr(my_levels, "monotonic", clock)
    monkeypatch.setattr(my_levels, "my_levels_world", listing)
    game = launch()
    game.click("Levels")
    listing.reset_mock()
    level_file(home / "My Levels", LEVEL)
    game.wait(1)
    assert not game.screen.has_news() and not listing.called
    clock.return_value = my_levels.POLL_SECONDS
    assert game.screen.has_news()
    assert "1 level" in game.words().splitlines()
    assert not game.screen.has_news() and listing.call_count == 1


def test_with_no_levels_there_is_no_hint_to_play_one():
    game = launch()
    game.click("Levels")
    assert "play" in game.words().splitlines()
    game.press("up")
    assert "play" not in game.words().splitlines()


def test_the_map_is_up_to_date_on_coming_back_to_it(home, monkeypatch):
    monkeypatch.setattr(my_levels, "monotonic", lambda: 0)
    game = launch()
    game.press("return", "escape")
    level_file(home / "My Levels", LEVEL)
    game.click("Leave the level")
    assert "1 level" in game.words().splitlines()


def test_a_seventh_level_in_a_world_has_a_card_of_the_usual_width(tmp_path, monkeypatch):
    for number in range(1, 8):
        level_file(tmp_path / "levels", LEVEL, f"1-{number}-level.txt")
    monkeypatch.setattr(campaign, "BUNDLED_LEVELS", tmp_path / "levels")
    game = launch()
    game.click("Levels")
    width = game.hotspot(CardTag(0)).w
    game.press(*["right"] * 6)
    assert game.hotspot(CardTag(6)).w == width
