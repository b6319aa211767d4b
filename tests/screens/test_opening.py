import os
import time

import pygame
import pytest

from game import load
from game.cli import main
from game.screens.campaign.level_select import LevelSelect
from game.screens.campaign.playing import Playing
from game.view.campaign.world_map import WorldTag
from game.view.sheet_view import SymbolTag
from tests.driver import launch, level_file
from tests.scenes import command

GOOD = "#####\n#S.G#\n#####"
DOUBTFUL = "p q q\np q q\np p q"


def settled(game):
    """Files are read on another thread, which needs real time."""
    time.sleep(0.01)
    return game.words()


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        (None, "maze.txt:1:1: there is no such file"),
        ("#####\n#S?G#\n#####", "maze.txt:2:3: "),
        ("title: Lost\n#####\n#..G#\n#####", "no start"),
    ],
)
def test_a_fault_gets_its_message_in_the_terminal_and_in_the_window(tmp_path, capsys, picture, message):
    path = level_file(tmp_path, picture) if picture else tmp_path / "maze.txt"
    assert main([str(path)]) == 2
    assert message in capsys.readouterr().err
    game = launch()
    game.drop(path)
    assert message in game.words()
    game.press("escape")
    assert game.title == "Backtrack"


def test_a_start_inside_a_wall_is_told_in_the_terminal_and_settled_in_the_window(tmp_path, capsys):
    game = launch(level_file(tmp_path, "11111\n00000\n11111"), "--start", "0,0")
    assert "wall" in capsys.readouterr().err
    assert (game.state, "wall" in game.screen.sentence) == ("Import", True)
    game.press("tab", "right", "down", "right", "space", "return")
    assert (game.state, game.screen.stage.level.start) == ("Playing", (1, 1))


def test_a_doubt_is_settled_by_clicks_and_saved_as_a_level(tmp_path, home):
    game = launch(level_file(tmp_path, DOUBTFUL, "a b.txt"))
    assert game.title == "Backtrack — a b — Import"
    assert "× 5" in game.words()
    assert "--" not in game.screen.sentence
    game.click(SymbolTag("q"))
    game.click(type(game.screen.pick).START)
    game.drag(game.screen.maze.camera.point((2, 1)))
    game.drag(game.screen.maze.camera.point((0, 0)))
    game.click("save")
    game.click("save")
    assert sorted(path.name for path in (home / "My Levels").iterdir()) == ["a-b-2.txt", "a-b.txt"]
    saved = load(home / "My Levels" / "a-b.txt")
    assert (saved.start, saved.goals, saved.tiles.tobytes()) == ((2, 1), [(0, 0)], b"G##.##..#")
    game.press("return")
    game.walk("WNN")
    game.until("Cleared")


def test_the_reading_is_shown_and_can_be_changed(tmp_path):
    game = launch(level_file(tmp_path, "11111\n00000\n11111"))
    assert "'1' is wall" in game.words()
    game.press("i")
    game.click(SymbolTag("0"))
    game.press("return")
    assert (game.state, "'0' is wall" in game.words()) == ("Playing", True)


def test_pasting_plays_the_clipboard(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "[[1,1,1],[0,0,0],[1,1,1]]")
    game = launch()
    game.press("ctrl+v")
    assert game.title == "Backtrack — Pasted maze — Playing"


def test_a_maze_is_opened_from_the_title_screen(tmp_path, monkeypatch):
    level_file(tmp_path / "work" / "week 3", GOOD, "迷宫.txt")
    monkeypatch.chdir(tmp_path / "work")
    game = launch()
    game.click("Open a maze")
    game.press("return", "return")
    assert game.title == "Backtrack — 迷宫 — Playing"


def test_a_pack_plays_in_natural_order_past_a_broken_level(tmp_path):
    for name, picture in (("1.txt", "#S?G#"), ("2.txt", GOOD), ("3.txt", "#S?G#"), ("10.txt", GOOD)):
        level_file(tmp_path / "pack", picture, name)
    game = launch(tmp_path / "pack")
    for name in ("2", "10"):
        assert game.title == f"Backtrack — {name} — Playing"
        game.walk("EE")
        game.until("Cleared")
        game.press("return" if name == "2" else "escape")
    assert isinstance(game.screen, LevelSelect)
    game.until(lambda: settled(game).count("broken") == 2)


def test_a_file_put_in_my_levels_shows_at_once_and_the_folder_can_be_opened(home, monkeypatch):
    opened = []
    monkeypatch.setattr("game.screens.my_levels.show_folder", opened.append)
    game = launch()
    game.click("Levels")
    game.click(WorldTag(6))
    game.press("o")
    level_file(home / "My Levels", "title: Mine\n" + GOOD)
    game.until(lambda: "Mine" in settled(game))
    assert opened == [(home / "My Levels").resolve()]
    game.press("return")
    assert game.title == "Backtrack — Mine — Playing"


def test_finishing_three_levels_of_a_world_opens_the_next():
    game = launch()
    game.resize(800, 500)
    game.click("Levels")
    game.press("down", "return")
    assert game.title == "Backtrack"
    game.press("up", "return")
    for _ in range(3):
        game.press("h", "return")
        game.until("Cleared")
        game.wait(1)
        game.click("Next level")
    game.press("escape")
    game.click("Leave the level")
    game.press("down", "return")
    assert game.screen.stage.label == "2-1"


def test_saving_the_file_updates_the_game_and_a_fault_leaves_the_last_good_version(tmp_path):
    def save(picture, when):
        os.utime(level_file(tmp_path, picture), (when, when))

    game = launch(level_file(tmp_path, GOOD))
    save("######\n#S..G#\n######", 1000)
    game.until(lambda: settled(game) and game.screen.stage.level.cols == 6)
    save("######\n#S.?G#\n######", 2000)
    game.until(lambda: "maze.txt:2:4: " in settled(game))
    game.walk("EEE")
    game.until("Cleared")


def test_a_ghost_runs_the_best_run_again(tmp_path):
    path = level_file(tmp_path, "########\n#.S...G#\n########")
    game = launch(path)
    game.walk("EEEE")
    game.until("Cleared")
    best = game.screen.run.ticks
    game = launch(path)
    game.wait(1)
    assert not game.screen.ghost.run.started
    game.walk("W")
    game.wait(2)
    assert (game.screen.ghost.run.cleared, game.screen.ghost.run.ticks) == (True, best)


def test_a_damaged_progress_file_is_set_aside_and_the_player_is_told(home):
    level_file(home, "{oops", "progress.json")
    game = launch()
    assert "damaged" in game.words()
    assert "{oops\n" in [path.read_text() for path in home.glob("progress*")]


def test_a_level_keeps_up_with_its_file_while_a_text_editor_has_the_focus(tmp_path):
    game = launch(level_file(tmp_path, GOOD))
    game.walk("E")
    game.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.wait(0.5)
    assert (game.state, game.app._is_idle) == ("Paused", True)
    level_file(tmp_path, "######\n#S.?G#\n######")
    assert game.screen.has_news() and not game.app._is_idle
    game.until(lambda: "maze.txt:2:4: " in settled(game) and game.state == "Paused")
    level_file(tmp_path, "#######\n#S...G#\n#######")
    game.until(lambda: settled(game) and game.state == "Playing")
    assert game.screen.stage.level.cols == 7


def test_a_teacher_can_open_every_level():
    game = launch()
    game.click("Settings")
    game.press("up", "up", "up", "return", "escape")
    game.click("Levels")
    game.press("up", "up", "left", "right", "return")
    assert game.screen.stage.label == "11-1"


def test_any_level_leads_to_the_editor_and_to_a_race_and_back():
    game = launch()
    game.press("return", "e")
    assert game.title == "Backtrack — First Steps — Editor"
    game.press("escape", "escape")
    game.click("Race the robot")
    assert "Race: 1-1" in game.words()
    game.press("escape")
    game.click("Leave the race")
    assert (game.state, game.screen.stage.label) == ("Playing", "1-1")


@pytest.mark.parametrize("keys", [["h"], ["shift+right"], ["shift+right", "h"], ["escape", "f1"]])
def test_a_saved_file_is_picked_up_from_any_screen_of_its_level(tmp_path, keys):
    game = launch(level_file(tmp_path, GOOD))
    for key in keys:
        game.press(key)
        game.wait(0.5)
    assert not isinstance(game.screen, Playing)
    level_file(tmp_path, "#######\n#S...G#\n#######")
    game.until(lambda: settled(game) and isinstance(game.screen, Playing))
    assert game.screen.stage.level.cols == 7


def test_no_file_opens_over_a_draft_that_is_being_tried(tmp_path):
    game = command("edit", str(level_file(tmp_path, "title: Draft\n" + GOOD)))
    game.press("f2", "shift+right")
    game.until("Cleared")
    game.press("h")
    game.drop(level_file(tmp_path, GOOD, "other.txt"))
    assert game.title == "Backtrack — Draft — Walkthrough"
