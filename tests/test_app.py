import math
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pygame
import pytest

from game import app, solve
from game.cli import main
from game.files.saved.drafts import claim_leftover
from game.files.writer import level_text
from game.maze.generators import generate
from game.screens.campaign.playing import Playing
from game.screens.title import Title
from tests.driver import key_event, launch, level_file
from tests.mazes import ROOT
from tests.pad import axis_event

HALL = "title: Hall\n\n##############\n#S..........G#\n##############"


@pytest.fixture
def fragile(monkeypatch):
    def fail(title, seconds):
        raise ZeroDivisionError("nothing \udcff to share")

    monkeypatch.setattr(Title, "update", fail)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests still need their fonts.


def test_an_unexpected_error_names_its_report(fragile, home, capsys):
    assert main([]) == 2
    [report] = home.glob("crash-*.txt")
    said = capsys.readouterr().err
    assert str(report) in said
    assert "Traceback" not in said
    assert all(
        part in report.read_text() for part in ("Screen: Title", "in fail", "ZeroDivisionError: nothing")
    )


def test_an_unexpected_error_keeps_the_editor_s_draft(tmp_path, home):
    level = level_file(tmp_path, HALL)
    script = """
        import sys, pygame
        from game.cli import main
        from game.screens.editor.editor import Editor
        from tests.driver import key_event

        def erase_then_fail(editor, canvas):
            assert editor.draft.version is editor.__dict__.setdefault("opened", editor.draft.version)
            for chord in ("down", "right", "delete"):
                pygame.event.post(key_event(pygame.KEYDOWN, chord))

        Editor.draw = erase_then_fail
        sys.exit(main(["edit", sys.argv[1]]))
    """
    command = [sys.executable, "-c", dedent(script), level]
    ended = subprocess.run(
        command, cwd=Path(__file__).parent.parent, capture_output=True, text=True, timeout=30
    )
    assert "unexpected AssertionError; the report is in" in ended.stderr
    assert "Traceback" not in ended.stderr
    assert claim_leftover([]).place.path == level


def test_with_nowhere_to_write_the_error_is_still_told(fragile, home, capsys):
    home.write_text("a file where the folder should be")
    assert main([]) == 2
    assert "ZeroDivisionError (nothing" in capsys.readouterr().err


def test_reduced_motion_stills_a_level(tmp_path):
    def frames_differ(game):
        before = pygame.image.tobytes(game.app.canvas.surface, "RGB")
        game.wait(0.3)
        return pygame.image.tobytes(game.app.canvas.surface, "RGB") != before

    game = launch(level_file(tmp_path, HALL))
    assert frames_differ(game)
    game.app.context.change_settings(reduced_motion=True)
    game.send()
    assert not frames_differ(game)


def test_par_is_found_between_frames_even_after_a_visit_to_the_robot(tmp_path):
    level = generate(301, 301, "prim", seed=1)
    game = launch(level_file(tmp_path, level_text(level)))
    game.press("h", "h")
    assert not game.screen.par.done
    game.app.work(until=math.inf)
    assert f"{solve(level, 'queue').moves:,}\npar" in game.words()


def test_a_new_screen_dissolves_out_of_the_old(tmp_path):
    game = launch(level_file(tmp_path, "#####\n#S.G#\n#####"))
    pictures = []
    for seconds, keys in ((0, []), (0, ["escape"]), *[(1, [])] * 6):
        game.send(*(key_event(pygame.KEYDOWN, key) for key in keys), seconds=seconds)
        pictures.append(pygame.surfarray.array3d(game.app.canvas.surface).astype(int))
    changes = [abs(picture - pictures[0]).max() for picture in pictures]
    assert changes[:2] == [0, 0] and 0 < changes[2] < changes[3] < changes[-1] == changes[-2]


def test_a_long_stall_is_one_short_frame(tmp_path):
    game = launch(level_file(tmp_path, HALL))
    game.send(key_event(pygame.KEYDOWN, "right"))
    game.send(seconds=3600)
    assert isinstance(game.screen, Playing)
    assert game.screen.run.seconds <= 2 * app.LONGEST_FRAME


def test_a_paused_game_draws_nothing_while_a_stick_trembles(tmp_path, monkeypatch):
    game = launch(level_file(tmp_path, HALL))
    game.press("escape")
    game.wait(0.5)
    script = [*(axis_event(0, lean / 100) for lean in range(20)), pygame.Event(pygame.NOEVENT)]
    frames, frame = [], game.app.frame
    monkeypatch.setattr(pygame.event, "wait", lambda _: script.pop() if script else pygame.Event(pygame.QUIT))
    monkeypatch.setattr(game.app, "frame", lambda *args: frames.append(frame(*args)))
    game.app.run()
    assert len(frames) == 2  # The first, and the one that quits.


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display")
def test_with_no_display_it_says_so_and_does_not_hang():
    hidden = (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_RUNTIME_DIR",
        "SDL_VIDEODRIVER",
        "PYGAME_HIDE_SUPPORT_PROMPT",
    )
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=bare, cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display" in done.stderr and "backtrack solve" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does numpy ask for huge pages")
@pytest.mark.parametrize(("command", "has_huge_pages"), [("play", False), ("race", False), ("solve", True)])
def test_only_the_window_does_without_huge_pages(command, has_huge_pages):
    script = f"""
        import os
        from game import cli
        cli._load({command!r})
        from numpy._core.multiarray import _get_madvise_hugepage
        assert _get_madvise_hugepage() is {has_huge_pages} and "NUMPY_MADVISE_HUGEPAGE" not in os.environ
    """
    subprocess.run([sys.executable, "-c", dedent(script)], cwd=ROOT, check=True, timeout=60)
