import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from game.files.saved import store
from game.files.saved.store import Store, expect


def scores():
    return Store("high-scores", 2, lambda saved: expect(saved.get("all", []), list), lambda all: {"all": all})


def add(into, score):
    into.change(lambda all: [*all, score])


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "high-scores.json"


def test_opening_writes_nothing(home):
    assert (scores().value, scores().notices) == ([], [])
    assert not home.exists()


def test_a_change_is_saved_with_the_version(home):
    add(scores(), 7)
    assert json.loads((home / "high-scores.json").read_bytes()) == {"version": 2, "all": [7]}
    assert scores().value == [7]


def test_copies_saving_at_once_lose_nothing(monkeypatch):
    def play(first):
        copy = scores()
        for score in range(first, first + 10):
            add(copy, score)

    monkeypatch.setattr(store, "LOCK_SECONDS", 60)
    with ThreadPoolExecutor() as pool:
        list(pool.map(play, [0, 10, 20]))
    assert sorted(scores().value) == list(range(30))


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"version": 2, "al',
        b"\xff\x00\xfe",
        b"[]",
        b"{}",
        b'{"version": "2"}',
        b'{"version": 2, "all": 3}',
    ],
)
def test_a_damaged_file_is_set_aside_and_the_player_told(path, damage):
    path.write_bytes(damage)
    opened = scores()
    add(opened, 7)
    assert path.with_name("high-scores.damaged-1.json").read_bytes() == damage
    assert ["high-scores.damaged-1.json" in notice for notice in opened.notices] == [True]
    assert (scores().value, scores().notices) == ([7], [])


def test_a_second_damaged_file_does_not_replace_the_first(path):
    for damage in (b"one", b"two"):
        path.write_bytes(damage)
        scores()
    assert [aside.read_bytes() for aside in sorted(path.parent.glob("*damaged*"))] == [b"one", b"two"]


def test_damage_during_play_is_mended_from_memory(path):
    opened = scores()
    add(opened, 1)
    path.write_bytes(b"oops")
    add(opened, 2)
    assert scores().value == [1, 2]


def test_what_a_killed_game_left_half_written_is_cleared_away(path):
    left, others = (path.with_name(f".{name}.json.{'0f' * 16}.tmp") for name in ("high-scores", "settings"))
    left.touch()
    others.touch()
    add(scores(), 1)
    assert (left.exists(), others.exists()) == (False, True)


def test_a_newer_file_is_left_untouched(path):
    path.write_bytes(newer := b'{"version": 3, "all": "of another shape"}')
    opened = scores()
    add(opened, 7)
    assert opened.value == [7]
    assert path.read_bytes() == newer
    assert ["newer" in notice for notice in opened.notices] == [True]


def test_with_nowhere_to_save_the_game_plays_on_and_saves_once_it_can(home):
    opened = scores()
    home.write_text("a file where the folder should be")
    add(opened, 1)
    add(opened, 2)
    assert opened.value == [1, 2]
    assert ["cannot be saved" in notice for notice in opened.notices] == [True]
    home.unlink()
    add(opened, 3)
    assert scores().value == [1, 2, 3]


def test_a_stuck_copy_does_not_hang_the_game(path, monkeypatch):
    monkeypatch.setattr(store, "LOCK_SECONDS", 0)
    opened = scores()
    with FileLock(path.with_suffix(".lock")), ThreadPoolExecutor() as pool:
        pool.submit(add, opened, 7).result()
    assert opened.value == [7]
    assert "another copy" in opened.notices[0]
