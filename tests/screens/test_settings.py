import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.saved.settings import Settings, SettingsStore
from game.maze.faults import InputError
from game.screens.destinations import ToSettings
from game.screens.devices import keyboard
from game.screens.devices.keyboard import Keyboard
from game.screens.inputs import Action
from game.screens.settings_keys import JOBS, ROWS
from game.screens.title import Title
from game.view import theme
from game.view.settings_view import SliderTag
from game.view.widgets import RowTag
from tests.driver import Driver, launch, level_file
from tests.pad import Pad

ROOM = "title: Room\n\n#####\n#...#\n#.S.#\n#..G#\n#####"
QWERTY = dict(zip(keyboard.MOVEMENT.values(), "wasd", strict=True))
AZERTY = dict(zip(keyboard.MOVEMENT.values(), "zqsd", strict=True))
DVORAK = dict(zip(keyboard.MOVEMENT.values(), ",aoe", strict=True))


@pytest.fixture
def card():
    return Driver(lambda context: ToSettings(Title(context)))


@pytest.fixture
def keys(card):
    card.press("up", "up", "return")
    return card


@pytest.fixture
def play(tmp_path):
    return lambda: launch(level_file(tmp_path, ROOM))


def rebind(keys, action, *chords):
    keys.click(RowTag(ROWS.index(action)))
    keys.press(*chords)


def tap(game, key, scancode):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.send(pygame.Event(kind, key=ord(key), scancode=scancode, mod=0))
    game.wait(0.3)


def cell(game):
    return game.screen.run.board.cell(game.screen.run.state)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_settings_survive_a_restart(card, device):
    press, confirm, back = (
        (card.press, "return", "escape") if device == "keyboard" else (Pad(card).press, "a", "b")
    )
    press("down", "left", "down", "right", "left", "left", *["down", confirm] * 5, back)
    assert isinstance(card.screen, Title)
    app = launch().app
    assert app.context.settings.value == Settings(90, 80, True, True, True, True, True)
    assert (app.canvas.palette, app.canvas.calm, app.context.speaker.muted) == (theme.DAY, True, True)


def test_the_mouse_drags_a_volume_and_flips_a_switch(card):
    speaker = card.app.context.speaker
    speaker.set_tune("title")
    while speaker.is_fading:
        speaker.update(1)
    card.press("down")
    slider = [rect for rect, tag in card.app.canvas.hotspots if isinstance(tag, SliderTag)][1]
    card.drag((slider.x + 5, slider.centery), (0, 0), slider.center)
    assert pygame.mixer.music.get_volume() == 0.5
    card.click(RowTag(7))
    assert SettingsStore().value == Settings(music_volume=50, all_levels_open=True)


def test_m_and_f11_are_remembered():
    launch().press("m", "f11")
    assert SettingsStore().value == Settings(muted=True, full_screen=True)
    launch().press("m", "f11")
    assert SettingsStore().value == Settings()


def test_settings_that_cannot_be_saved_still_work(home):
    home.write_text("a file where the folder should be")
    game = launch()
    game.press("m")
    assert game.app.context.speaker.muted
    game.until(lambda: "settings cannot be saved" in game.words())


def test_a_new_key_replaces_the_old_one_and_its_hints(keys, play):
    rebind(keys, Action.WALKTHROUGH, "j")
    game = play()
    assert {"J", "Shift+J"} <= set(game.words().splitlines())
    game.press("h")
    assert game.state == "Playing"
    game.press("j")
    assert game.state == "Walkthrough"


def test_a_key_in_use_is_swapped(keys, play):
    rebind(keys, Action.UP, "m")
    assert "“Mute” had that key, and is now W." in keys.words()
    game = play()
    assert "← M ↓ →" in game.words()
    game.press("w")
    assert game.app.context.speaker.muted
    game.press("m")
    game.wait(0.3)
    assert cell(game) == (1, 2)


@pytest.mark.parametrize("fixed", ["return", "up", "backspace", "f5", "f2", "f1", "f11"])
def test_a_fixed_key_is_refused(keys, fixed):
    rebind(keys, Action.MUTE, "left shift", fixed)
    assert "always keeps its job" in keys.words()
    keys.press("escape")
    assert "Reset all keys" in keys.words()
    assert SettingsStore().value == Settings()


def test_reset_brings_back_the_usual_keys(keys):
    rebind(keys, Action.LEFT, "k")
    assert SettingsStore().value.keys == {"left": "k"}
    rebind(keys, None)
    assert SettingsStore().value == Settings()


def test_a_settings_file_cannot_take_the_menu_s_keys(play):
    SettingsStore().set(keys={"walkthrough": "escape", "mute": "return", "back": "q", "undo": ""})
    game = play()
    game.press("escape")
    assert game.state == "Paused"
    game.press("return")
    assert game.state == "Playing"
    assert "Backspace" in game.words()


@given(
    st.sampled_from([QWERTY, AZERTY, DVORAK]),
    st.lists(st.tuples(st.sampled_from(list(JOBS)), st.sampled_from([*"wazqoeh=+k", "escape", "f5", "up"]))),
)
def test_after_any_rebinding_the_fixed_keys_work_and_no_action_is_lost(layout, changes):
    board = Keyboard(layout, {})
    reachable = [action for action in Action if board.label(action)]
    for action, name in changes:
        try:
            board = Keyboard(layout, board.rebound(action, name))
        except InputError:
            continue
        assert board.action_of(name) is action
    assert all(board.action_of(name) is action for action, names in keyboard.FIXED.items() for name in names)
    assert all(map(board.label, reachable))


def test_on_azerty_z_moves_and_the_hint_shows_backspace(play):
    game = play()
    tap(game, "z", pygame.KSCAN_W)
    assert cell(game) == (1, 2)
    shown = game.words().splitlines()
    assert "Backspace" in shown
    assert "Z" not in shown
    tap(game, "q", pygame.KSCAN_A)
    assert game.app.context.controls.cross_label == "ZQSD"


def test_on_a_russian_layout_letters_go_by_place(play):
    game = play()
    tap(game, "ф", pygame.KSCAN_A)
    assert cell(game) == (2, 1)
    tap(game, "р", pygame.KSCAN_H)
    assert game.state == "Walkthrough"


@pytest.mark.parametrize(("platform", "label"), [("darwin", "Cmd+V"), ("win32", "Ctrl+V")])
def test_a_shortcut_is_named_as_the_system_names_it(card, monkeypatch, platform, label):
    with monkeypatch.context() as patched:
        patched.setattr("sys.platform", platform)
        assert card.app.context.controls.shortcut_label("v") == label
