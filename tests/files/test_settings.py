import shutil
from pathlib import Path

import pytest

from game.files.saved.settings import Settings, SettingsStore

SAVES = Path(__file__).parent / "saves"


@pytest.mark.parametrize("save", sorted(SAVES.glob("settings-*.json")), ids=lambda path: path.stem)
def test_settings_of_every_version_open(home, save):
    home.mkdir()
    shutil.copy(save, home / "settings.json")
    store = SettingsStore()
    assert store.notices == []
    later = () if save.stem == "settings-1" else ("en", "mint", "bow")
    assert store.value == Settings(
        70, 20, True, True, True, True, True, {"walkthrough": "j", "up": "k"}, *later
    )


def test_two_copies_keep_each_other_s_settings():
    one, other = SettingsStore(), SettingsStore()
    one.set(music_volume=30)
    other.set(light_theme=True)
    assert SettingsStore().value == Settings(music_volume=30, light_theme=True)


@pytest.mark.parametrize(("good", "bad"), [("70", "700"), ("20", "-1"), ("true", "1"), ('"j"', "[]")])
def test_settings_of_the_wrong_shape_are_set_aside(home, good, bad):
    home.mkdir()
    damaged = (SAVES / "settings-1.json").read_text().replace(good, bad)
    (home / "settings.json").write_text(damaged)
    assert SettingsStore().value == Settings()
    assert (home / "settings.damaged-1.json").read_text() == damaged
