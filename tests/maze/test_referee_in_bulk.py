"""What is checked many steps at a time gets the verdict that it would get one step at a time."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game import solve
from game.files.trace import judge_output
from game.maze.faults import InputError
from game.maze.referee import answers, exits, follower, frontiers, many_paths, numbering, paths
from game.maze.referee.drawings import MarkedGround
from game.maze.referee.follower import TraceFollower
from game.maze.referee.outcome import outcome
from game.maze.referee.sure_moves import NEVER_SURE
from game.maze.tiles import FLOOR, ICE
from tests.marking import random_level, verdict_on
from tests.mazes import drawn
from tests.students import SOLVERS, Grid, Rules, Style, any_style, printed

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
            patch.setattr(frontiers, "MOST_LEFT_IN_PLACE", 3)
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


def mistaken(lines, rng):
    """A step is lost, comes again, changes places with another, or is the last."""
    lines, (at, other) = list(lines), (rng.randrange(len(lines)) for _ in range(2))
    near = max(at - rng.randrange(5), 0)
    match rng.randrange(5):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at + 1, lines[near])
        case 2:
            lines[at], lines[near] = lines[near], lines[at]
        case 3:
            lines[at] = lines[other]
        case 4:
            del lines[at + 1 :]
    return lines


@pytest.mark.parametrize("kind", ["plain", "eight", "mechanics", "ice", "stacked keys"])
@pytest.mark.parametrize(
    "name", ["recursion", "recursion, all paths", "all neighbours", "queue", "queue, marking late"]
)
def test_the_quick_ways_to_follow_a_step_change_no_verdict(name, kind, monkeypatch):
    rng = random.Random(name + kind)
    for _ in range(25):
        level = random_level(rng, kind)
        style = rng.choice(
            [Style("visit {r} {c}", ""), Style("", "dequeue {r} {c}"), Style(put=""), Style(take=""), Style()]
        )
        lines = mistaken(printed(name, Rules(level), style)[:200], rng)
        case = level, lines, rng.choice([None, level.order])
        with monkeypatch.context() as patch:
            patch.setattr(TraceFollower, "steps", lambda self, since: self.calls.since(since))
            patch.setattr(TraceFollower, "try_move", TraceFollower._try_by_the_rules)
            patch.setattr(follower, "sure_moves", lambda *_: NEVER_SURE)
            by_the_rules = all_about(*case)
        assert all_about(*case) == by_the_rules


@pytest.mark.parametrize("name", ["queue", "all neighbours, marking late", "all neighbours, peeking"])
def test_a_search_that_is_not_shown_gets_the_same_words(name, monkeypatch):
    monkeypatch.setattr(follower, "MOST_UNSHOWN", 3)
    monkeypatch.setattr(numbering, "FIRST_SLICE", 4)
    monkeypatch.setattr(numbering, "LARGEST_SLICE", 4)
    rng = random.Random(name)
    for level in LEVELS * 8:
        lines = printed(name, Grid(level), rng.choice([Style(), Style(put=""), Style(take="")]))
        text = "\n".join(rng.choice([lines, mistaken(lines, rng)])).encode()
        shown, unshown = (judge_output(level, text, is_shown=each) for each in (True, False))
        assert (unshown.mistake or outcome(unshown)) == (shown.mistake or outcome(shown))


@pytest.mark.parametrize("kind", ["plain", "eight", "mechanics", "ice"])
def test_walling_in_a_drawn_path_changes_no_verdict(kind, monkeypatch):
    rng = random.Random(kind)
    for _ in range(100):
        level = random_level(rng, kind)
        rows = [list(map(chr, row)) for row in level.tiles]
        changed = [(rng.randrange(level.rows), rng.randrange(level.cols)) for _ in range(rng.randrange(3))]
        for row, col in solve(level, rng.choice(["stack", "queue"])).path + changed:
            rows[row][col] = {".": "*", "*": "."}.get(rows[row][col], rows[row][col])
        lines = list(map("".join, rows))
        with monkeypatch.context() as patch:
            patch.setattr(MarkedGround, "_needs_moves", True)
            move_by_move = all_about(level, lines)
        assert all_about(level, lines) == move_by_move


@pytest.mark.parametrize("kind", ["plain", "eight"])
def test_a_huge_rink_gives_the_verdicts_of_a_small_one(kind, monkeypatch):
    rng = random.Random(kind)
    names = [name for name in SOLVERS if "all paths" not in name and "unmarking" not in name]
    for name in names * 4:
        level = random_level(rng, kind, most=8)
        tiles = np.pad(level.tiles, ((0, 4), (0, 4)), constant_values=FLOOR)
        tiles[(tiles == FLOOR) & (np.random.default_rng(rng.randrange(99)).random(tiles.shape) < 0.9)] = ICE
        level = replace(level, tiles=tiles)
        case = level, spoilt(printed(name, Rules(level), any_style(name, rng)), rng)
        small = all_about(*case)
        with monkeypatch.context() as patch:
            patch.setattr(exits, "MOST_NOTED", 0)
            assert all_about(*case) == small
