"""Every screen in Chinese, and in a made-up language that is 40% longer than English."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters
from unittest.mock import patch

import pytest

from game.cli import main
from game.files.languages import CATALOGUES, ENGLISH
from game.files.saved.settings import SettingsStore
from game.maze.words import tr
from game.play.arcade.boons import Boon
from game.screens import credits
from game.screens.destinations import ToSettings
from game.screens.editor import palette
from game.screens.editor.commands import Command
from game.screens.menu import Item
from game.screens.title import Title
from game.view import text, theme
from game.view.canvas import _remembered
from game.view.settings_view import PreviousTag
from game.view.widgets import RowTag
from tests import catalogues
from tests.driver import Driver, launch
from tests.fonts import needs_chinese_font, only_fonts
from tests.languages import CHINESE, PSEUDO, pseudo
from tests.lettering import english, lettering, misplaced
from tests.scenes import MAZES, SCENES, open_scene

pytestmark = pytest.mark.usefixtures("with_pseudo_language")
LANGUAGES = [ENGLISH, PSEUDO, pytest.param(CHINESE, marks=needs_chinese_font)]
KEY_NAMES = "Enter Esc Ctrl Cmd Shift Backspace Space Home End Tab Del PgUp PgDn WASD"
# What the scenes' own files say, and names.
NOT_TRANSLATED = [
    *KEY_NAMES.split(),
    *["Backtrack", "AAA", "mazes", "Short", "Two steps.", "Everything", "Dark", "Hopeless", "Unfinished"],
    *(Path(name).stem for name in MAZES),
    *(words for credit in credits.LIBRARIES + credits.FONTS for words in credit[:2]),
    *credits.NATIVE_LIBRARIES,
]
FILES_AND_ORDERS = r"\S*[/\\]\S+|\w+\.(?:txt|csv|log|zip)|\b[NESW]+\b"
PYTHON = r"^ *(?:def |marked\.|print\(|if (?:maze|ahead|search)|for ahead|return |search\().*"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mazes").mkdir()
    monkeypatch.chdir(tmp_path / "mazes")


@cache
def allowed(language):
    words = set(NOT_TRANSLATED)
    if language == CHINESE:  # The translation keeps some words, such as zip and while.
        strings = (
            str(message.string) for message in catalogues.read(CATALOGUES / f"{CHINESE}.po") if message.id
        )
        words.update(re.findall(r"[A-Za-z]{2,}", re.sub(r"\{.*?\}", " ", " ".join(strings))))
    known = "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True)))
    return re.compile(rf"{PYTHON}|{FILES_AND_ORDERS}|(?<![A-Za-z])(?:{known})(?![A-Za-z])", re.ASCII)


def faults(game, language, sizes=(theme.SMALLEST_WINDOW,)):
    """The smallest window has the least room, and Chinese shrinks less in it than the rest does."""
    found = set()
    for size in sizes:
        game.app.window.native.size = size
        game.app.frame(0)
        texts = lettering(game)
        assert texts
        found.update(misplaced(texts), [] if language == ENGLISH else english(texts, allowed(language)))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", SCENES)
def test_no_text_is_clipped_overlapping_or_left_in_english(scene, language):
    game = open_scene(scene, language)
    assert faults(game, language, (theme.WINDOW_SIZE, theme.SMALLEST_WINDOW)) == set()


def pressing(*keys):
    return [lambda game, key=key: game.press(key) for key in keys]


def pointing_at(*tags):
    return [lambda game, tag=tag: game.point(game.hotspot(tag).center) for tag in tags]


def offering(*boons):
    def offer(game):
        game.screen.offer = boons
        game.screen.menu.items = [
            Item(boon.title, item.choose) for item, boon in zip(game.screen.menu.items, boons, strict=True)
        ]

    return offer


def open_every_level(game):
    game.app.context.change_settings(all_levels_open=True)


# Screens that show other words as the selection moves.
TOURS = {
    "settings": pressing(*["down"] * 9),
    "levels": [*pressing(*["down"] * 12), open_every_level, *pressing(*["right"] * 60)],
    "quick maze": pressing("down", *["right"] * 9, "down", *["right"] * 5),
    "details": pressing(*["down"] * 5),
    "rules": pressing(*["right", "down"] * 5, *["right"] * 13),
    "generate": pressing(*["right"] * 9, "down", "down", "down", "right", "right", "right", "down"),
    "doubt": pressing("tab", "tab"),
    "editor": pointing_at(*palette.TOOLS, *palette.TILES, *(each for each in Command if each.about)),
    "boon": [offering(*(list(Boon) * 2)[first : first + 3]) for first in range(0, len(Boon), 3)],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", TOURS)
def test_nor_is_any_that_shows_only_when_it_is_selected(scene, language):
    game, found = open_scene(scene, language), set()
    for step in TOURS[scene]:
        step(game)
        found |= faults(game, language)
    assert found == set()


# Every screen that can be waiting, under the settings card or under a maze, when the language changes.
WAITING = [
    "title",
    "levels",
    "my levels",
    "lessons",
    "pack",
    "browse",
    "lobby",
    "quick maze",
    "editor",
    "trying",
]
WAITING += ["playing", "daily", "paused", "race", "arcade", "arcade paused", "boon", "settings"]


@pytest.mark.parametrize("scene", WAITING)
def test_a_screen_that_is_already_open_changes_language(scene):
    game = open_scene(scene)
    game.app.context.change_settings(language=PSEUDO)
    assert faults(game, PSEUDO) == set()
    assert not re.search(r"[A-Za-z]{2}", allowed(PSEUDO).sub(" ", game.title))


def test_no_picture_that_was_kept_shows_the_old_language():
    _remembered.clear()
    game = open_scene("wardrobe")
    game.app.context.change_settings(language=PSEUDO)
    with patch.object(text, "line", wraps=text.line) as line:
        game.send()
    assert pseudo("Portals") in [call.args[0] for call in line.call_args_list]  # On the map, under the card.


def test_a_maze_that_was_read_in_another_language_does_not_show_its_old_summary():
    open_scene("title")
    game = launch("plain.csv")
    assert "is wall" in game.words()
    game.app.context.change_settings(language=PSEUDO)
    assert faults(game, PSEUDO) == set()


def settings_card():
    return Driver(lambda context: ToSettings(Title(context)))


def test_the_language_is_chosen_with_keys_or_the_mouse_and_is_remembered():
    card = settings_card()
    assert "Same as the system" in card.words()
    card.press("right", "return")
    assert pseudo("Settings") in card.words()
    assert pseudo("Quick Maze") in launch().words()
    card = settings_card()
    card.click(PreviousTag)
    assert SettingsStore().value.language == "en"
    card.click(RowTag(0))
    assert SettingsStore().value.language == PSEUDO


def test_the_language_follows_the_system_until_one_is_chosen(monkeypatch):
    monkeypatch.setenv("LANGUAGE", PSEUDO)
    assert pseudo("Quit") in launch().words()
    SettingsStore().set(language="en")
    assert "Quit" in launch().words()


def test_a_language_that_is_gone_follows_the_system():
    SettingsStore().set(language="xx")
    assert "Same as the system" in settings_card().words()


def test_with_no_chinese_font_the_game_stays_in_english_and_says_which_to_install(monkeypatch):
    monkeypatch.setenv("LANGUAGE", CHINESE)
    with only_fonts():
        words = launch().words()
        assert "Quit" in words and "Install Noto Sans CJK SC" in words
        card = settings_card()
        card.press("left")
        assert "Chinese" in card.words().splitlines() and tr("Settings") == "Settings"


def test_a_picture_stays_in_english_too(monkeypatch, capsys):
    Path("maze.txt").write_text(MAZES["short.txt"])
    assert main(["render", "maze.txt", "-o", "english.png"]) == 0
    monkeypatch.setenv("LANGUAGE", CHINESE)
    with only_fonts():
        assert main(["render", "maze.txt", "-o", "chinese.png"]) == 0
    assert Path("chinese.png").read_bytes() == Path("english.png").read_bytes()
    assert "Install Noto Sans CJK SC" in capsys.readouterr().err


def test_the_made_up_language_needs_no_system_font():
    with only_fonts():
        assert faults(open_scene("help", PSEUDO), PSEUDO) == set()
        assert text.can_draw(pseudo(ascii_letters))


def test_the_made_up_language_is_two_fifths_longer():
    message = "Reach the goal before the robot does."
    assert len(pseudo(message)) == round(1.4 * len(message))
