"""A player's folder as commit 62753da wrote it, after a script had played all of its 30 levels."""

import json
import shutil
from pathlib import Path

import pytest

from game.files.campaign import campaign, is_open, lessons_world, my_levels_world
from game.files.saved.progress import Progress
from game.files.saved.scores import Scores
from game.files.saved.settings import Settings
from game.play.playback import Playback
from tests.driver import launch

FOLDER = Path(__file__).parent / "saves" / "first-release"
OLD_RECORDS = json.loads((FOLDER / "progress.json").read_text())["levels"]


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(FOLDER, home)


def test_every_record_is_kept_on_an_open_level_and_its_ghost_still_finishes():
    Progress().add_race("another level", "walk", 100)  # So that the file is rewritten in today's form.
    worlds, progress = campaign(), Progress()
    places = {
        entry.key: (world, index)
        for world in (lessons_world(), *worlds)
        for index, entry in enumerate(world.entries)
    }
    assert len(OLD_RECORDS) == 30
    for key, old in OLD_RECORDS.items():
        (world, index), record = places[key], progress.record(key)
        assert is_open(worlds, world, index, progress)
        assert {medal.value for medal in record.medals} == set(old["medals"])
        ghost = Playback(world.entries[index].reading.level, record.ghost)
        for _ in range(record.best_ticks):
            ghost.tick()
        assert (ghost.run.cleared, ghost.run.ticks) == (True, old["best_ticks"]), world.entries[index].path


def test_the_settings_are_kept_even_for_keys_that_now_have_another_job():
    game = launch(campaign()[0].entries[0].path)
    keys = {"walkthrough": "v", "restart": "c", "undo": "f"}
    assert game.app.context.settings.value == Settings(90, 80, False, False, True, True, keys=keys)
    game.press("v")
    assert game.state == "Walkthrough"


def test_the_scores_have_a_table_of_their_own():
    Scores().finish_lesson()
    assert [(entry.initials, entry.points) for entry in Scores().old_table] == [("ADA", 50)] * 2
    assert Scores().table() == ()


def test_the_level_is_listed_and_the_draft_is_offered():
    assert [entry.title for entry in my_levels_world().entries] == ["Untitled"]
    game = launch()
    game.click("Editor")
    game.click("Recover it")
    assert game.screen.draft.lines()[5] == "#..#######........#"
