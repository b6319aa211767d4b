"""Solvers that put a neighbour in before they test it."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from game.maze.result import solve
from tests.marking import random_level, verdict_on
from tests.maze.test_referee import ROOM
from tests.mazes import drawn
from tests.students import (
    MOST_LINES,
    OFFSETS,
    Grid,
    Page,
    Style,
    TooLong,
    any_style,
    call_then_test,
    printed,
)


def called_then_tested(maze, style, **how):
    page = Page(maze, style)
    path = call_then_test(maze, page, **how)
    page.path(path) if path else page.lines.append(style.none)
    return page.lines


@pytest.mark.parametrize("filters", ["", "outside", "marked", "outside wall"])
@pytest.mark.parametrize("how", [{}, {"always_leaves": False}, {"unmarks": True}, {"finds_all": True}])
def test_a_recursion_may_call_a_neighbour_before_it_tests_it(filters, how):
    for seed in range(25):
        rng = random.Random(f"{filters} {how} {seed}")
        level = random_level(rng, rng.choice(["plain", "plain", "eight"]), most=5)
        style = replace(any_style("recursion", rng), **({} if seed % 3 else {"take": ""}))
        style = style if seed % 5 or "always_leaves" in how else Style()
        with suppress(TooLong):
            lines = called_then_tested(Grid(level), style, filters=filters, **how)
            verdict = verdict_on(level, lines, *(("stack", level.order) if seed % 2 else ()))
            assert (verdict.mistake, verdict.recording.solved) == (None, solve(level).solved), seed


def test_a_recursion_that_tests_late_is_named_and_blamed_by_its_own_rules():
    style = Style("enter {r} {c}", "leave {r} {c}")
    lines = called_then_tested(Grid(ROOM), style)
    assert verdict_on(ROOM, lines).convention.name == "recursion; testing each cell after it goes in"
    level = drawn("S... ###. G#..")
    mistake = verdict_on(level, called_then_tested(Grid(level, "never N"), style)).mistake
    assert mistake.message == "From 2,2, the search never tries the way north."
    through_a_wall = [*lines[: lines.index("enter 3 6") + 1], "enter 3 7"]
    assert verdict_on(ROOM, through_a_wall).mistake.line == len(through_a_wall)


@pytest.mark.parametrize("bug", ["no walls", "start unmarked", "row -1", "a column too many"])
def test_a_slip_in_a_recursion_is_not_taken_for_a_late_test(bug):
    level = drawn("S... .#.# ..## ###G")
    lines = printed("recursion", Grid(level, bug), Style("enter {r} {c}", "leave {r} {c}"))
    assert verdict_on(level, lines).mistake


def put_then_tested(level, oldest, tests_bounds=False, tests_walls=True):
    maze, waiting, seen = Grid(level), [tuple(level.start)], set()
    lines = ["push {} {}".format(*level.start)]
    while waiting and len(lines) < MOST_LINES:
        lines.append("pop {} {}".format(*(cell := waiting.pop(0 if oldest else -1))))
        if cell in seen or not (maze.is_floor(cell) or (not tests_walls and maze._symbol(*cell))):
            continue
        if maze.is_goal(cell):
            break
        seen.add(cell)
        for way in maze.order:
            end = cell[0] + OFFSETS[way][0], cell[1] + OFFSETS[way][1]
            if maze._symbol(*end) or not tests_bounds:
                waiting.append(end)
                lines.append("push {} {}".format(*end))
    return lines


@pytest.mark.parametrize("oldest", [False, True])
@pytest.mark.parametrize("tests_bounds", [False, True])
def test_all_neighbours_may_be_put_in_and_tested_as_they_come_out(oldest, tests_bounds):
    for seed in range(40):
        level = random_level(random.Random(seed), most=6)
        if len(lines := put_then_tested(level, oldest, tests_bounds)) > 20:
            verdict = verdict_on(level, lines)
            assert (verdict.mistake, verdict.recording.solved) == (None, solve(level).solved), seed
    assert "wall" in verdict_on(ROOM, put_then_tested(ROOM, oldest, tests_bounds, False)).mistake.message
