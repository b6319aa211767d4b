import gc
import math
from textwrap import dedent
from unittest.mock import patch
from weakref import ref

import pygame

from game import generate, parse
from game.files.writer import level_text
from game.maze.boards import new_board
from game.maze.grid import Direction
from game.maze.search.base import Search
from game.play.lesson.lesson import Lesson
from game.play.lesson.study import Study
from game.play.run import Run
from tests.driver import key_event, launch, level_file


def test_a_search_that_is_left_unfinished_is_freed(tmp_path):
    (path := tmp_path / "maze.txt").write_text(level_text(generate(801, 801, seed=5)))
    game = launch(path)
    game.press("h", "tab", "tab")
    game.wait(0.3)
    a_star = ref(game.screen.lesson.lead.history.search)
    assert not a_star().done
    game.press("tab")
    game.wait(0.3)
    gc.collect()
    assert a_star() is None


def settled(picture, ways=""):
    """The study of a maze from where those moves lead, with the searches that it began for its ending."""
    board = new_board(parse(dedent(picture)))
    state = board.start
    for way in ways:
        state = board.move(state, Direction[way]).state
    begun = []

    def noting(self, *given, begin=Search.__init__):
        begin(self, *given)
        begun.append(ref(self))

    with patch.object(Search, "__init__", noting):
        study = Study(board, state, board.level.order)
        while study.work([study.robot], 100, and_ending=True):
            pass
    gc.collect()
    assert study.is_settled
    return study, begun[1:]


def test_the_check_for_a_diagonal_path_keeps_only_its_answer():
    study, others = settled("""
        title: Corner
        S#
        #G
    """)
    assert study.needs_diagonals
    assert [search() for search in others] == [None]


def test_the_check_from_the_start_keeps_only_its_answer():
    study, others = settled(
        """
        title: One way
        GS>.
        """,
        "EE",
    )
    assert study.is_trapped
    assert [search() for search in others] == [None]


def test_a_robot_that_has_been_to_the_start_needs_no_check_from_there():
    study, others = settled(
        """
        title: Sealed
        G#S..
        """,
        "EE",
    )
    assert study.is_hopeless and not study.is_trapped
    assert others == []


def test_the_queue_for_a_huge_maze_s_ending_is_begun_at_the_beginning_of_a_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("game.play.lesson.lesson.LARGEST_QUICKLY_BEGUN", 0)
    monkeypatch.setattr("game.play.lesson.lesson.LARGEST_SETTLED_AHEAD", 0)
    game = launch(level_file(tmp_path, level_text(generate(601, 601, "prim", seed=5))))
    game.press("h")
    study = game.screen.lesson.study
    game.app.frame(0, [key_event(pygame.KEYDOWN, "end")])
    game.app.work(until=math.inf)
    game.app.frame(0)
    assert study.steps == study.stack.steps and study.stack.done
    game.app.work(until=math.inf)
    assert study.is_settled


def test_the_frame_that_begins_a_huge_maze_s_search_takes_few_steps_of_it(monkeypatch):
    level = generate(101, 101, "prim", seed=5)
    assert Lesson(Run(level)).playhead.last > 1000
    monkeypatch.setattr("game.play.lesson.lesson.LARGEST_QUICKLY_BEGUN", 0)
    assert 1 < Lesson(Run(level)).playhead.last < 300
