"""The first frames of a fresh process, on a computer so slow that each wait has room for one slice."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest

from game import generate, solve
from game.files.writer import level_text
from tests.driver import level_file
from tests.mazes import ROOT

MOST_MODULES_A_FRAME = 18

FIRST_FRAMES = """
import itertools, json, sys, pygame
from game import app, cli
def key_event(kind, key):
    scancode = getattr(pygame, "KSCAN_" + key.upper())
    return pygame.Event(kind, key=pygame.key.key_code(key), scancode=scancode, mod=0, unicode="")
keys, frames = sys.argv[1].split(), []
def frame(game, seconds, events=None, frame=app.App.frame):
    if len(frames) == int(sys.argv[2]) - 1:
        events += [key_event(kind, key) for key in keys for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    frame(game, seconds, events)
    modules = list(sys.modules)
    frames.append({"screen": type(game.screen).__name__, "modules": modules, "is_held": game.is_holding})
    frames[-1]["par"] = hasattr(game.screen, "par") and game.screen.par.moves
    if frames[-1]["screen"] != frames[0]["screen"] and not game.is_holding:
        sys.exit(print(json.dumps(frames)))
app.App.frame, app.perf_counter, app.FRAMES_PER_SECOND = frame, itertools.count().__next__, 1000
cli.main(sys.argv[3:])
"""


def first_frames(keys, *words, pressed_in=2):
    """Up to the first picture of another screen."""
    command = [sys.executable, "-c", FIRST_FRAMES, keys, str(pressed_in), *words]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def hall(tmp_path):
    return level_file(tmp_path, "#######\n#S...G#\n#######")


def most_imported(frames):
    ours = [sum(name.startswith("game.") for name in frame["modules"]) for frame in frames]
    return max(after - before for before, after in pairwise(ours))


def test_h_at_once_keeps_the_picture_while_the_walkthrough_is_imported_in_steps(hall):
    frames = first_frames("h", hall)
    assert frames[-1]["screen"] == "Walkthrough"
    assert all(frame["is_held"] for frame in frames[1:-1])
    assert "game.maze.referee" not in frames[-1]["modules"]
    assert most_imported(frames) <= MOST_MODULES_A_FRAME


def test_play_at_once_imports_the_campaign_in_steps():
    frames = first_frames("return")
    assert frames[-1]["screen"] == "Playing"
    assert most_imported(frames) <= MOST_MODULES_A_FRAME


def test_a_key_that_follows_an_early_h_goes_to_the_walkthrough(hall):
    assert first_frames("h o", hall)[-1]["screen"] == "OrderPicker"


def test_a_screen_that_needs_no_imports_opens_at_once(hall):
    assert first_frames("escape", hall)[1]["screen"] == "Paused"


def test_a_plain_level_s_first_frame_waits_for_nothing_that_it_does_not_show(hall):
    later = {"game.view.places.painter", "game.screens.campaign.cleared", "game.maze.referee"}
    assert not later & set(first_frames("escape", hall)[0]["modules"])


def test_par_does_not_wait_for_the_preloading(tmp_path):
    level = generate(61, 61, "prim", seed=1)
    frames = first_frames("escape", level_file(tmp_path, level_text(level)), pressed_in=8)
    assert (frames[0]["par"], frames[6]["par"]) == (None, solve(level, "queue").moves)


def test_nothing_is_left_to_import_for_the_first_save_or_another_mode(hall):
    frames = first_frames("escape", hall, pressed_in=150)
    assert {"filelock", "game.screens.arcade.lobby", "game.screens.editor.entry"} <= set(
        frames[-1]["modules"]
    )
    assert most_imported(frames) <= MOST_MODULES_A_FRAME
