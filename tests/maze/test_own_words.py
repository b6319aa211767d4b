"""Solvers that print their steps in words that the marker does not know."""

import random

import pytest

from game.maze.faults import InputError
from tests.marking import random_level, verdict_on
from tests.maze.test_referee import ROOM
from tests.mazes import drawn
from tests.students import (
    MOST_LINES,
    SOLVERS,
    Grid,
    Style,
    printed,
)

OWN_WORDS = [
    ("Now at ({r}, {c})", "Dead end at ({r}, {c})"),
    ("+ {r} {c}", "- {r} {c}"),
    ("sol[{r}][{c}] = 1", "sol[{r}][{c}] = 0 (undo)"),
    ("Step {n}: going to row {r}, column {c}", "stuck!"),
    ("第{n}步：留下足迹({r},{c})", "({r},{c})不能通过"),
]


@pytest.mark.parametrize("name", [name for name in SOLVERS if "second stack" not in name])
def test_a_right_solver_may_use_words_of_its_own(name):
    for seed in range(10):
        rng = random.Random(f"{name} {seed}")
        level, words = random_level(rng, most=6), OWN_WORDS[seed % len(OWN_WORDS)]
        lines = printed(name, Grid(level), Style(*words, rng.choice([0, 1]), rng.random() < 0.3))
        if 8 < len(lines) <= MOST_LINES:
            verdict = verdict_on(level, ["My solver, version 1.2", *lines])
            assert (verdict.mistake, verdict.convention.is_answer) == (None, False), seed


@pytest.mark.parametrize("words", OWN_WORDS)
@pytest.mark.parametrize("bug", ["never S", "never E", "no last row"])
def test_words_of_its_own_do_not_save_a_false_answer(words, bug):
    level = drawn("S... ###. .... G###")
    assert verdict_on(level, printed("stack", Grid(level, bug), Style(*words))).mistake


def test_wrong_steps_in_words_of_its_own_leave_only_the_answer_checked():
    lines = printed("stack", Grid(ROOM), Style(*OWN_WORDS[0]))
    assert verdict_on(ROOM, [*lines[:3], "Now at (0, 0)", *lines[3:]]).convention.is_answer


def test_arrows_may_stand_for_words():
    level = drawn("S.. .## ..G")
    verdict = verdict_on(level, printed("stack", Grid(level), Style("-> ({r},{c})", "<- ({r},{c})")))
    assert (verdict.mistake, verdict.convention.name) == (None, "the stack as the path")


@pytest.mark.parametrize("maze", ["SG", "S#G"])
@pytest.mark.parametrize("remark", ["Start (0,0)", "1. Go west 1 step", "迷宫大小: 1行3列 入口(1,1)"])
def test_one_line_of_unknown_words_is_no_search(maze, remark):
    with pytest.raises(InputError, match="no steps"):
        verdict_on(drawn(maze), [remark])
