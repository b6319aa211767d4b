import re
import tomllib
from importlib.metadata import metadata

import pytest

from bundling import libraries
from game.screens.credits import FONTS, LIBRARIES, NATIVE_LIBRARIES
from game.screens.settings import SettingsCard
from game.view.text import Face
from tests.mazes import ROOT
from tests.scenes import open_scene

PACKAGES = {credit.package: credit for credit in LIBRARIES + FONTS if credit.package}
# These two give theirs in words, and not as SPDX names.
SPELLINGS = {"LGPL v2.1": "LGPL-2.1-or-later", "SIL OFL 1.1": "OFL-1.1"}


def test_every_dependency_is_credited_and_no_other_package():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert PACKAGES.keys() == {re.match(r"[\w-]+", each)[0] for each in wanted}


def test_every_native_library_that_a_bundle_may_hold_is_credited():
    assert tuple(each.name for each in libraries.LIBRARIES) == NATIVE_LIBRARIES


def test_every_font_is_credited():
    assert {credit.package for credit in FONTS} == {package.replace("_", "-") for package, _ in Face}


@pytest.mark.parametrize("package", PACKAGES)
def test_the_licence_shown_is_the_one_that_the_package_states(package):
    stated = metadata(package).get("License-Expression") or metadata(package)["License"]
    if "\n" in stated or (package, stated) == ("filelock", "Unlicense"):
        pytest.skip("this old release gives the whole text, or had another licence")
    assert set(PACKAGES[package].licence.split(", ")) <= set(SPELLINGS.get(stated, stated).split(" AND "))


@pytest.mark.parametrize("key", ["escape", "return"])
def test_the_credits_open_from_settings_and_say_who_made_the_game(tmp_path, monkeypatch, key):
    monkeypatch.chdir(tmp_path)
    driver = open_scene("credits")
    words = driver.words()
    assert "made by language models" in words
    assert {credit.name for credit in LIBRARIES + FONTS} <= set(words.splitlines())
    assert set(NATIVE_LIBRARIES) <= set(re.findall(r"\w+", words))
    driver.press(key)
    assert isinstance(driver.screen, SettingsCard)
