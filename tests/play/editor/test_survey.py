import numpy as np
import pytest
from hypothesis import assume, given

from game.maze.boards import new_board
from game.maze.generators import generate
from game.maze.grid import FOUR_WAYS
from game.maze.tiles import WALL
from game.play.editor.draft import Draft
from game.play.editor.survey import Survey
from tests.editing import sketch
from tests.mazes import fewest_moves, levels


def surveyed(draft):
    survey = Survey(draft)
    survey.advance(10**9)
    return survey


def passable(level):
    """Every cell that some move passes, found the slow way."""
    board = new_board(level)
    states, cells = [board.start], {level.start}
    for state in states:
        for way in () if board.is_goal(state) else FOUR_WAYS:
            if (end := board.end_of(state, way)) is not None:
                cells |= {*board.move(state, way).route.cells, board.cell(end)}
                states += [end] * (end not in states)
    return cells


@given(levels(mechanics=True))
def test_par_and_shading_agree_with_the_rules(level):
    assume(level.start not in level.goals)
    survey = surveyed(Draft.of(level))
    assert survey.fewest_moves == fewest_moves(level)
    lit = set(map(tuple, np.argwhere(~survey.unreached & (level.tiles != WALL)).tolist()))
    assert lit == passable(level)


@pytest.mark.parametrize(
    ("picture", "message", "cells"),
    [
        ("..G", "no start", []),
        ("S..", "no goal", []),
        ("S.SG", "more than one start", [(0, 0), (0, 2)]),
        ("S1G", "Portal 1 has no twin", [(0, 1)]),
        ("S222G", "too many of portal 2", [(0, 1), (0, 2), (0, 3)]),
        ("BSG", "Door B has no key", [(0, 0)]),
        ("SG$", "A gem is out of reach", [(0, 2)]),
        ("SAaG", "Key A is out of reach", [(0, 2)]),
        ("S<G", "The goal is out of reach", [(0, 2)]),
        ("Sa" + "." * 1022 + "G", "1,024 cells a side", [(0, 1)]),
    ],
    ids=range(10),
)
def test_a_flaw_is_named_and_placed(picture, message, cells):
    survey = surveyed(sketch(picture))
    flaw = (survey.faults + survey.warnings)[0]
    assert message in flaw.in_editor
    assert list(flaw.cells) == cells


def test_a_par_that_nobody_can_make():
    assert "Nobody can make par 2" in surveyed(sketch("S..G", par=2)).warnings[0].in_editor
    assert surveyed(sketch("S..G", par=3)).warnings == []


def test_a_big_level_is_surveyed_in_slices():
    level = generate(101, 101, seed=3)
    survey, slices = Survey(Draft.of(level)), 0
    while not survey.done:
        survey.advance(500)
        slices += 1
    assert slices > 10
    assert survey.fewest_moves == fewest_moves(level)
