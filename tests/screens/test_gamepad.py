import ctypes
from pathlib import Path

import pygame
import pytest

from game.files.folders import my_levels
from tests.driver import launch, level_file
from tests.pad import Pad

HALL = """
    title: Hall

    ###########
    #S........#
    #.#######.#
    #.#G......#
    ###########
"""


@pytest.fixture
def game(tmp_path):
    return launch(level_file(tmp_path, HALL))


@pytest.fixture
def pad(game):
    return Pad(game)


def cell(game):
    return game.screen.run.board.cell(game.screen.run.state)


def test_a_pad_alone_gets_from_the_title_to_a_cleared_level():
    pad = Pad(game := launch())
    pad.press("a")
    assert game.state == "Playing"
    pad.press("start")
    assert game.state == "Paused"
    pad.press("b", "y")
    assert game.state == "Walkthrough"
    pad.press("a")
    game.until("Cleared")


def test_walk_step_back_run_nudge_and_restart(game, pad):
    pad.walk("EE")
    pad.press("lb")
    game.wait(0.3)
    assert cell(game) == (1, 2)
    pad.press("select")
    assert cell(game) == (1, 1)
    pad.press("lt")
    assert game.screen.run.assisted
    pad.press("rt+right")
    game.until("Cleared")


def test_a_trembling_stick_is_one_press(game, pad):
    for lean in (0.2, 0.45, -0.4, 0):
        pad.stick(lean, 0)
    assert not game.screen.run.started
    pad.press("start")
    for lean in (0.55, 0.45, 0.52, 0.35, 0.6):
        pad.stick(0, lean)
    assert game.screen.menu.selected == 1
    pad.stick(0, 0.1)
    pad.stick(0, 0.6)
    assert game.screen.menu.selected == 2


def test_a_stick_keeps_its_way_through_a_diagonal(game, pad):
    pad.press("start")
    for x, y in ((0, 0.7), (0.72, 0.68), (0.68, 0.72), (0.74, 0.66)):
        pad.stick(x, y)
    assert game.screen.menu.selected == 1
    pad.stick(-0.9, 0.4)
    assert game.screen.menu.selected == 0


def test_pulling_the_pad_out_pauses_and_lets_go(game, pad):
    pad.stick(1, 0)
    game.wait(0.1)
    pad.pull_out()
    assert game.state == "Paused"
    game.press("escape")
    game.wait(1.5)
    assert cell(game) <= (1, 3)
    stopped = cell(game)
    Pad(game, number=1).walk("W")
    assert cell(game).col == stopped.col - 1


def test_the_walkthrough_s_controls(game, pad):
    pad.press("y", "x")
    lesson = game.screen.lesson
    assert not lesson.playhead.playing
    pad.press("rs-right")
    game.until(lambda: lesson.playhead.at_end)
    pad.press("rs-left")
    assert not lesson.playhead.at_end
    pad.press("l3", "down", "a", "rt+x")
    assert lesson.study.order != game.screen.stage.level.order
    pad.press("r3")
    assert lesson.quiz
    following = lesson.next_in_turn
    pad.press("b", "rb")
    assert lesson.methods == following


def test_a_pad_settles_and_saves_an_import(tmp_path):
    pad = Pad(game := launch(level_file(tmp_path, "qzqz\nzzqq\nqqzz\nqzzz")))
    assert not game.screen.reading
    pad.press("down", "x", "rt+a")
    assert (game.state, game.screen.walls) == ("Import", ["q"])
    assert len(list(my_levels().iterdir())) == 1
    pad.press("a")
    assert game.state == "Playing"


def test_hints_follow_the_device_in_use(game, pad):
    pad.stick(0.1, 0)
    assert {"H", "Z", "Esc", "Shift+→"} <= set(game.words().splitlines())
    pad.press("rt")
    shown = set(game.words().splitlines())
    assert {"D-pad", "Y", "LB", "B", "RT+→"} <= shown
    assert not {"H", "Z", "Esc", "F1"} & shown
    assert game.app.context.controls.shortcut_label("v") == ""
    game.press("x")
    assert "H" in game.words().splitlines()


def test_a_pad_that_sdl_itself_plugs_in_and_pulls_out(monkeypatch, game):
    libraries = list(Path(pygame.__file__).parent.parent.glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("this pygame has no SDL of its own to ask for a virtual pad")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl = ctypes.CDLL(str(libraries[0]))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    game.app.context.controls.gamepads.start()
    for _ in range(2):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # A game controller: 6 axes, 15 buttons, no hats.
        game.send()
        device = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index)))
        before = cell(game)
        sdl.SDL_JoystickSetVirtualButton(device, pygame.CONTROLLER_BUTTON_DPAD_RIGHT, 1)
        game.wait(0.2)
        assert cell(game) > before
        sdl.SDL_JoystickDetachVirtual(index)
        game.send()
        assert game.state == "Paused"
        game.press("escape")
        game.wait(0.3)
