"""What is checked many steps at a time gets the verdict that it would get one step at a time."""

import random
from dataclasses import replace

import pytest

from game.maze.faults import InputError
from game.maze.referee import answers, many_paths, numbering, paths
from tests.marking import verdict_on
from tests.mazes import drawn
from tests.students import SOLVERS, Grid, Style, any_style, printed

CORRIDOR = "S........ ########. ......... .######## ......... ########."
LEVELS = [drawn(f"{CORRIDOR} {last}") for last in ("G........", "G#.......", "G...#...#")]
LEVELS += [
    drawn("S...... ....... ....... ......# .....#G"),
    drawn(CORRIDOR.replace("##.", "#..", 1) + " G........"),
]
ROOM = drawn("S... .#.. ...G")


def spoilt(lines, rng):
    at = rng.randrange(len(lines))
    changes = [lines[at : at + 1], [], [rng.choice(lines)], [lines[at].replace("2", "1", 1)]]
    return rng.choice([[*lines[:at], *change, *lines[at + 1 :]] for change in changes] + [lines[: at + 1]])


def all_about(level, lines, order=None):
    try:
        verdict = verdict_on(level, lines, order=order)
    except InputError:
        return None
    recording = verdict.recording
    steps = [
        each.tolist() for each in (recording.lines, recording.path(), *recording.between(0, recording.steps))
    ]
    return verdict.mistake, verdict.convention, verdict.paths, steps


@pytest.mark.parametrize(
    "name", [name for name in SOLVERS if "all paths" not in name and "unmarking" not in name]
)
def test_long_runs_change_no_verdict(name, monkeypatch):
    rng = random.Random(name)
    for level in LEVELS * 3:
        style = replace(any_style(name, rng), **rng.choice([{}, {}, {"put": ""}, {"take": ""}]))
        case = level, spoilt(printed(name, Grid(level), style), rng), rng.choice([None, level.order])
        singly = all_about(*case)
        with monkeypatch.context() as patch:
            for size in ("SHORTEST_RUN", "FIRST_SLICE", "LARGEST_SLICE"):
                patch.setattr(numbering, size, 5)
            assert all_about(*case) == singly


@pytest.mark.parametrize("found", ["{path}", "Path: {path}", "at (0, 0) (0, 1)\nso {path}"])
@pytest.mark.parametrize("by", [1, -1])
def test_many_paths_change_no_verdict(found, by, monkeypatch):
    rng = random.Random(found)
    lists = [
        " -> ".join(line.split(" -> ")[::by])
        for line in printed("all paths", Grid(ROOM), Style("", "", found="{path}"))
    ]
    lines = [found.format(path=each) for each in lists] * 3
    cases = [lines, *(spoilt(lines, rng) for _ in range(30))]
    singly = [all_about(ROOM, case) for case in cases]
    assert singly[0][2] == len(lines)
    for module in (answers, many_paths, paths):
        monkeypatch.setattr(module, "MANY_PATHS", 2)
    monkeypatch.setattr(many_paths, "BLOCK", 50)
    monkeypatch.setattr(many_paths, "LEAST_SHARING", 0)
    assert [all_about(ROOM, case) for case in cases] == singly
