"""Windows and macOS, by standing in for what their documents say that they do."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import window
from game.app import play
from game.files import atomic, desktop
from game.files.crash_report import report_crash
from game.files.saved.progress import Progress, level_key
from game.screens.devices import keyboard
from game.screens.screen import Closed
from tests.driver import key_event, launch, level_file
from tests.editing import editing

SHORT = "#####\n#S.G#\n#####"


def refusing_replace(monkeypatch, times):
    real, refusals = os.replace, [None] * times

    def replace(*paths):
        if refusals:
            refusals.pop()
            raise PermissionError(13, "Access is denied")
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(atomic, "PAUSES", (0, 0))


def test_a_medal_is_saved_though_a_virus_scanner_holds_the_file_for_a_moment(tmp_path, monkeypatch):
    game = launch(level_file(tmp_path, SHORT))
    refusing_replace(monkeypatch, 2)
    game.walk("EE")
    assert len(Progress().record(level_key(game.screen.stage.level)).medals) == 3


def test_what_could_not_be_saved_is_tried_again_on_quitting(monkeypatch):
    def first(context):
        refusing_replace(monkeypatch, 3)
        context.change_settings(light_theme=True)
        return Closed(context)

    monkeypatch.setattr(pygame, "quit", lambda: None)
    play(first)
    assert launch().app.context.settings.value.light_theme


def test_sdl_is_told_of_scaled_displays_and_input_methods_before_it_starts(monkeypatch):
    seen, start = {}, pygame.display.init
    for name in window.HINTS:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.update(os.environ), start()))
    launch()
    assert seen["SDL_WINDOWS_DPI_SCALING"] == seen["SDL_IME_SHOW_UI"] == "1"


@pytest.mark.parametrize(("desk", "size"), [((1280, 720), (1088, 612)), ((1920, 1080), (1280, 720))])
def test_the_first_window_fits_the_desktop(monkeypatch, desk, size):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desk])
    assert launch().app.window.native.size == size


@pytest.mark.parametrize("size", [(1280, 20), (10, 10), (1, 1), (20, 900)])
def test_a_window_of_any_size_plays(tmp_path, size):
    game = launch(level_file(tmp_path, SHORT))
    game.app.window.native.minimum_size = (1, 1)
    game.resize(*size)
    game.walk("EE")
    assert (game.app.window.native.size, game.state) == (size, "Cleared")


@pytest.mark.parametrize("enter_first", [True, False])
def test_the_enter_that_confirms_a_word_does_not_close_the_form(monkeypatch, enter_first):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game = editing()
    game.press("t")
    game.send(pygame.Event(pygame.TEXTEDITING, text="mi gong", start=7, length=0))
    assert "mi gong" in game.words() and places[-1].colliderect(game.hotspot("Title"))
    events = [key_event(pygame.KEYDOWN, "return"), pygame.Event(pygame.TEXTINPUT, text="迷宫")]
    game.send(*events[:: 1 if enter_first else -1])
    assert game.screen.field.text == "迷宫"
    game.press("return")
    assert game.screen.draft.details.title == "迷宫"


@pytest.mark.parametrize(
    ("missing", "chord", "change"), [("-", "6", -1), ("+=", "shift+1", 1), ("+=", "shift+;", 1), ("", "6", 0)]
)
def test_plus_and_minus_zoom_where_no_plain_key_types_them(tmp_path, monkeypatch, missing, chord, change):
    launch()
    layout = {place: key for place, key in keyboard.system_layout().items() if key not in missing}
    monkeypatch.setattr(keyboard, "system_layout", lambda: layout)
    game = launch(level_file(tmp_path, "\n".join(["S" + "." * 200 + "G"] + ["#" * 202] * 99)))
    before = game.screen.runner.maze.camera.cell
    game.press(chord)
    after = game.screen.runner.maze.camera.cell
    assert (after > before) - (after < before) == change


def test_the_keypad_moves(tmp_path):
    game = launch(level_file(tmp_path, SHORT))
    for _ in range(2):
        game.press("[6]")
        game.wait(0.3)
    assert game.state == "Cleared"


def test_a_mac_has_a_key_of_its_own_for_full_screen(monkeypatch):
    monkeypatch.setattr(keyboard, "is_mac", lambda: True)
    game = launch()
    assert "Cmd+F" in game.words()
    game.press("cmd+f")
    assert game.app.context.settings.value.full_screen


@pytest.mark.parametrize(
    ("system", "opener"), [("darwin", "open"), ("linux", "xdg-open"), ("win32", "startfile")]
)
def test_a_folder_opens_in_the_file_manager(monkeypatch, system, opener):
    opened = []
    monkeypatch.setattr(subprocess, "run", lambda words, **_: opened.extend(words))
    monkeypatch.setattr(os, "startfile", lambda folder: opened.extend(["startfile", folder]), raising=False)
    monkeypatch.setattr(sys, "platform", system)
    desktop.show_folder(Path("levels"))
    assert opened == [opener, Path("levels")]


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_redirected_data_folder_is_named_by_its_real_place(tmp_path, home):
    (tmp_path / "real").mkdir()
    home.symlink_to(tmp_path / "real")
    assert str((tmp_path / "real").resolve()) in report_crash(ValueError(), {})


def test_the_file_browser_lists_other_drives_at_a_root(tmp_path, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(os.path, "isdir", lambda root: root in ("C:\\", "E:\\"))
        assert list(map(str, desktop.other_drives(Path("/")))) == ["C:\\", "E:\\"]
    monkeypatch.setattr("game.screens.browse.other_drives", lambda folder: [tmp_path])
    monkeypatch.chdir(tmp_path.anchor)
    game = launch()
    game.click("Open a maze")
    assert tmp_path in game.screen.paths
