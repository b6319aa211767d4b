"""Mazes that other people wrote, where a copy of them is beside the checkout."""

import json

import pytest

from game import load, solve
from game.cli import main
from tests.mazes import SHARED_MAZES

pytestmark = pytest.mark.skipif(not SHARED_MAZES.is_dir(), reason="the sample mazes are not here")
SAMPLES = [
    pytest.param(listing.parent / sample["file"], sample, id=sample["file"])
    for listing in sorted(SHARED_MAZES.glob("*/expected.json"))
    for sample in json.loads(listing.read_text())
]


@pytest.mark.parametrize(("path", "expected"), SAMPLES)
def test_sample_reads_as_its_author_meant(path, expected):
    options = iter(expected.get("args", []))
    level = load(path, **{option[2:]: tuple(map(int, next(options).split(","))) for option in options})
    assert (level.rows, level.cols) == (expected["rows"], expected["cols"])
    assert list(level.start) == expected["start"]
    assert [list(goal) for goal in level.goals] == expected["goals"]
    if level.rows < 1000:
        shortest = solve(level, "queue")
        assert (shortest.moves if shortest.solved else None) == expected["shortest"]


@pytest.mark.parametrize("name", ["zero-is-floor", "one-is-floor"])
def test_textbook_maze_gives_its_published_answer(name, capsys):
    maze = SHARED_MAZES / "textbook" / f"{name}.txt"
    published = json.loads(maze.with_suffix(".json").read_text())
    assert main(["solve", str(maze), "--order", published.pop("order"), "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out) == published


def test_textbook_stack_matches_byte_for_byte(capsysbinary):
    maze = SHARED_MAZES / "textbook" / "zero-is-floor.txt"
    main(["solve", str(maze), "--format", "stack"])
    assert capsysbinary.readouterr().out == maze.with_suffix(".stack").read_bytes()
