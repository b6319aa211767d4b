import errno
import os
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.files.folders import BUNDLED_LEVELS, drafts_folder, my_levels
from game.files.loading import read_file
from game.screens.editor.entry import open_editor
from game.screens.screen import Closed
from game.screens.title import Title
from tests.driver import key_event, launch, level_file
from tests.editing import Editing, editing

BEFORE = "title: Mine\n\n######\n#S..G#\n######\n"
AFTER = BEFORE.replace("S.", "S$")


@pytest.fixture
def path(tmp_path):
    return level_file(tmp_path / "work", BEFORE)


@pytest.fixture
def game(path):
    """With an edit that is not yet saved."""
    game = editing(path)
    game.press("5", "right", "space")
    game.screen.saver.autosaver.settle()
    return game


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def drafts():
    return list(drafts_folder().glob("*.json"))


def test_leaving_asks_and_can_save(game, path):
    game.press("escape", "escape")
    assert game.state == "Editor"
    game.press("escape", "return")
    assert isinstance(game.screen, Title)
    assert (path.read_text(), drafts()) == (AFTER, [])


@pytest.mark.parametrize("keys", [(), ("e",), ("e", "h"), ("e", "escape"), ("h",), ("t",), ("f1",)])
def test_closing_the_window_asks_from_wherever_the_draft_is_shown(game, path, keys):
    game.press(*keys)
    if keys:
        game.drop(path)  # It must not open over the draft.
    game.send(pygame.Event(pygame.QUIT))
    game.click("Don't save")
    assert isinstance(game.screen, Closed)
    assert (path.read_text(), drafts()) == (BEFORE, [])


@pytest.mark.parametrize("source", ["bundled", "imported"])
def test_other_files_are_saved_as_one_copy(tmp_path, source):
    path = (
        min(BUNDLED_LEVELS.glob("*.txt")) if source == "bundled" else level_file(tmp_path, "1111\n0000\n1111")
    )
    before = path.read_bytes()
    game = Editing(lambda context: open_editor(context, Title(context), read_file(path).level, path))
    game.press("ctrl+s", "5", "right", "space", "ctrl+s")
    (copy,) = my_levels().iterdir()
    assert "S$" in copy.read_text()
    assert path.read_bytes() == before


@pytest.mark.parametrize("choice", ["Overwrite it", "Save a copy in My Levels", "Keep editing"])
def test_a_file_that_changed_meanwhile_is_not_overwritten_unasked(game, path, choice):
    theirs = BEFORE.replace("Mine", "Them")
    path.write_text(theirs)
    game.press("ctrl+s")
    game.click(choice)
    assert path.read_text() == (AFTER if choice == "Overwrite it" else theirs)
    assert [copy.read_text() for copy in my_levels().glob("*")] == [AFTER] * ("copy" in choice)


@pytest.mark.parametrize(
    ("owner", "call", "code"), [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EACCES)]
)
def test_a_failed_save_says_why_and_keeps_the_file_and_the_draft(game, path, monkeypatch, owner, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as broken:
        broken.setattr(owner, call, fail)
        game.press("escape", "return")
        assert f"{os.strerror(code)}. Your draft is kept." in game.words()
    assert ([each.read_text() for each in path.parent.iterdir()], len(drafts())) == ([BEFORE], 1)
    game.press("escape", "ctrl+s")
    assert path.read_text() == AFTER


def test_it_says_so_when_no_draft_can_be_kept(home):
    home.mkdir(exist_ok=True)
    drafts_folder().write_text("in the way")
    game = editing()
    game.paint((3, 3))
    game.screen.saver.autosaver.settle()
    assert "Your draft cannot be backed up" in game.words()


def test_a_draft_that_is_no_level_yet_survives_a_crash_and_a_save(game, path):
    game.paint((1, 1), button=3)
    game.crash()
    game = editing()
    game.click("Recover it")
    game.press("ctrl+s")
    assert "It cannot be played yet. There is no start" in game.words()
    assert (path.read_text(), drafts()) == (AFTER.replace("S", "."), [])
    assert main(["solve", str(path)]) == 2
    assert editing(path).shows("###### #.$.G# ######")


def test_a_stroke_that_is_still_being_drawn_survives_a_crash(path):
    game = editing(path)
    game.press("5", "right")
    game.send(key_event(pygame.KEYDOWN, "space"))
    game.press("right")
    game.crash()
    game = editing(path)
    game.click("Recover it")
    assert game.shows("###### #S$$G# ######")


def test_a_cancelled_stroke_leaves_no_draft(path):
    game = editing(path)
    game.press("l", "right", "space", "right", "escape")
    assert game.shows("###### #S..G# ######") and drafts() == []


def test_a_leftover_waits_until_it_is_thrown_away(game, path):
    game.crash()
    editing(path).press("escape")
    editing().click("Keep it for later")
    editing().click("Throw it away")
    assert drafts() == []


def test_two_editors_keep_a_draft_each(game, path):
    other = editing(path)
    other.paint((1, 3))
    other.screen.saver.autosaver.settle()
    assert {"#S$.G#" in draft.read_text() for draft in drafts()} == {True, False}


def test_a_copied_level_is_played_by_pasting_it(game, clipboard):
    game.click("Copy")
    assert clipboard[-1] == AFTER
    friend = Editing(Title)
    friend.press("ctrl+v")
    assert friend.title == "Backtrack — Mine — Playing"


def test_a_paste_asks_first_and_never_takes_the_place_of_the_file(game, path, clipboard):
    clipboard.append("title: Theirs\n\n####\n#S.#\n####")
    game.press("ctrl+v", "return", "ctrl+s")
    assert game.shows("#### #S.# ####")
    assert path.read_text() == AFTER
    assert [copy.name for copy in my_levels().iterdir()] == ["theirs.txt"]


def test_a_clipboard_that_cannot_be_read_counts_as_empty(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"\xff".decode)
    game.press("ctrl+v")
    assert "The clipboard holds no text" in game.words()


def test_my_levels_can_be_opened_a_page_at_a_time():
    for number in range(8):
        level_file(my_levels(), BEFORE.replace("Mine", f"Mine {number}"), f"{number}.txt")
    game = editing()
    game.press("ctrl+o", "up", "return")
    game.click("7.txt")
    assert game.title == "Backtrack — Mine 7 — Editor"


NOTED = sorted((Path(__file__).parents[2] / "files" / "cases" / "overwritten").iterdir())
GRID = "#######\n#S..#G#\n#.#.#.#\n#$#...#\n#######\n"


@pytest.mark.parametrize(
    "text", [*(path.read_text() for path in NOTED), f"const maze = `\n{GRID}`;\nplay(maze);\n"]
)
def test_a_file_with_more_than_a_level_in_it_is_saved_as_a_copy(tmp_path, text):
    path = level_file(tmp_path / "work", text)
    before = path.read_bytes()
    game = editing(path)
    game.press("ctrl+s")
    assert path.read_bytes() == before
    assert "Saved a copy in My Levels" in game.words()
    assert next(my_levels().iterdir()).read_text().endswith(GRID)


def test_a_long_hint_is_kept_whole(tmp_path):
    text = f"title: Long\nhint: {'Go west. ' * 400}End.\n\n{GRID}"
    editing(path := level_file(tmp_path, text)).press("ctrl+s")
    assert path.read_text() == text


@pytest.mark.parametrize("name", ["new.png", "new.JPG", "new.csv", "new.py"])
def test_a_level_is_not_given_the_name_of_another_kind_of_file(tmp_path, capsys, name):
    assert main(["edit", str(tmp_path / name)]) == 2
    assert "end the name in .txt" in capsys.readouterr().err


def test_a_draft_is_offered_when_its_file_is_dropped_on_the_editor(game, path):
    game.crash()
    other = editing(level_file(path.parent, GRID, "other.txt"))
    other.drop(path)
    other.click("Recover it")
    assert other.lines == AFTER.split()[2:]


def test_a_level_played_from_another_start_is_saved_without_a_false_alarm(path):
    game = launch(path, "--start", "1,2")
    game.press("e", "ctrl+s")
    assert path.read_text() == BEFORE.replace("S.", ".S")
