from types import SimpleNamespace

import pytest

from game.files import campaign as module
from game.files.campaign import campaign, is_open, my_levels_world, pack_world
from game.files.folders import my_levels
from game.files.saved.progress import Progress
from game.play.campaign.medals import Medal
from tests.mazes import ROOT


@pytest.fixture(autouse=True)
def bundled(tmp_path, monkeypatch):
    folder = tmp_path / "levels"
    folder.mkdir()
    for world in range(1, 12):
        for place in range(1, 6):
            (folder / f"{world}-{place}-a-name.txt").write_text(
                f"title: Level {world}{place}\npar: {world}{place}\n\n#S.G#\n"
            )
    monkeypatch.setattr(module, "BUNDLED_LEVELS", folder)
    return folder


def open_after(*labels):
    worlds, progress = campaign(), Progress()
    places = [(world, index, entry) for world in worlds for index, entry in enumerate(world.entries)]
    for _, _, entry in places:
        if entry.label in labels:
            progress.add(entry.key, SimpleNamespace(assisted=True), ())
    return " ".join(entry.label for world, index, entry in places if is_open(worlds, world, index, progress))


def test_the_campaign_is_eleven_worlds_in_order():
    worlds = campaign()
    assert [(world.number, len(world.entries)) for world in worlds] == [(n, 5) for n in range(1, 12)]
    entry = worlds[1].entries[3]
    assert (worlds[1].name, entry.label, entry.title, entry.error) == (
        "Keys and Doors",
        "2-4",
        "Level 24",
        None,
    )


WORLD_1 = "1-1 1-2 1-3 1-4 1-5"


def test_three_finished_levels_open_both_roads_with_two_levels_at_a_time():
    assert open_after() == open_after("1-2", "1-5") == WORLD_1
    assert open_after("1-1", "1-3", "1-4") == f"{WORLD_1} 2-1 2-2 7-1 7-2"
    assert open_after("7-2", "7-5") == f"{WORLD_1} 2-1 2-2 7-1 7-2 7-3 7-5"


def test_what_the_textbook_grids_opened_stays_open(monkeypatch):
    monkeypatch.setattr(module, "BUNDLED_LEVELS", ROOT / "levels")
    grids = [
        entry for entry in module.lessons_world().entries if entry.title in ("By the Book", "West First")
    ]
    assert tuple(entry.key for entry in grids) == module.ONCE_IN_WORLD_1
    for entry in grids:
        Progress().add(entry.key, SimpleNamespace(assisted=True), ())
    assert open_after("1-1").endswith("2-1 2-2 7-1 7-2")


def test_medals_open_the_last_world():
    run = SimpleNamespace(assisted=False, ticks=1, moves=1, inputs=[])
    for world in campaign()[:4]:
        assert "11-1" not in open_after()
        for entry in world.entries:
            Progress().add(entry.key, run, set(Medal))
    assert open_after().endswith("11-1 11-2")


def test_my_levels_include_strays_among_the_bundled_ones(bundled):
    assert my_levels_world().entries == []
    my_levels().mkdir(parents=True)
    for path in (my_levels() / "mine.txt", bundled / "12-1-stray.txt"):
        path.write_text("#S.G#\n")
    assert [(entry.title, entry.label) for entry in my_levels_world().entries] == [
        ("mine", ""),
        ("12-1-stray", ""),
    ]


def test_a_pack_is_all_open_and_shows_a_broken_file_as_broken(bundled):
    (bundled / "broken.txt").write_text("#S?G#\n")
    pack = pack_world(bundled)
    broken = pack.entries[-1]
    assert (pack.number, pack.name, broken.title, broken.reading, broken.key) == (
        0,
        "levels",
        "broken",
        None,
        "",
    )
    assert "broken.txt:1:3" in str(broken.error)
    assert all(is_open([], pack, index, Progress()) for index in range(56))


def test_a_level_is_read_when_first_wanted_and_only_then():
    entry = campaign()[0].entries[0]
    entry.path.write_text("title: Late\n\n#SG#\n")
    assert entry.title == "Late"
    entry.path.unlink()
    assert entry.reading.level.cols == 4
