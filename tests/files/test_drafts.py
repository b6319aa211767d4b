import subprocess
import sys
from pathlib import Path

import pytest

from game.files.folders import drafts_folder
from game.files.saved.drafts import Autosaver, claim_leftover
from game.files.saving import Place
from game.maze.grid import parse_order
from game.play.editor.draft import Details
from tests.mazes import ROOT

VERSION_1 = (Path(__file__).parent / "saves" / "draft-1.json").read_text()
VERSION_2 = (Path(__file__).parent / "saves" / "draft-2.json").read_text()


def leave(text, name="old.json"):
    drafts_folder().mkdir(parents=True, exist_ok=True)
    (drafts_folder() / name).write_text(text)
    return drafts_folder() / name


def test_version_1_is_read():
    leave(VERSION_1)
    draft, place, _ = claim_leftover([])
    assert draft.lines() == ["######", "#S~1.#", "######"]
    assert draft.details == Details("Half done 迷宫", "", "Mind the ice.", parse_order("NESW"), 3, None)
    assert place == Place(Path("half-done.txt"))


def test_version_2_is_read_and_written():
    leave(VERSION_2)
    draft, place, _ = claim_leftover([])
    assert (draft.details.thread, draft.details.keys, draft.details.look) == (12, "stack", "wool")
    autosaver = Autosaver()
    autosaver.keep(draft, place)
    autosaver.settle()
    assert autosaver.path.read_text() == VERSION_2


def test_a_draft_is_offered_only_once_its_game_has_died():
    script = "from game.files.saved.drafts import Autosaver; from game.play.editor.draft import starter;"
    script += "saver = Autosaver(); saver.keep(starter(), None); saver.settle(); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as game:
        game.stdout.readline()
        assert claim_leftover([]) is None
        game.kill()
    leftover = claim_leftover([])
    assert leftover.draft.rows == 13
    assert claim_leftover([]) is None
    leftover.autosaver.forget()
    assert list(drafts_folder().iterdir()) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version": 1', '"version": 3'),
        ("#S~1.#", "#S"),
        ("~", "?"),
        ("NESW", "N"),
        ("3,", '"3",'),
        ("{", ""),
    ],
)
def test_a_damaged_or_newer_draft_is_named_and_left_alone(old, new):
    path, notices = leave(VERSION_1.replace(old, new)), []
    assert claim_leftover(notices) is None
    assert str(path) in notices[0]
    assert path.read_text() == VERSION_1.replace(old, new)


def test_the_draft_of_one_file_can_be_asked_for():
    leave(VERSION_1)
    assert claim_leftover([], Path("other.txt")) is None
    assert claim_leftover([], Path("half-done.txt")).draft.details.dark == 3
