"""Whatever the walkthrough keeps from frame to frame, or prepares ahead, equals what is drawn afresh."""

from random import Random
from unittest.mock import patch

import numpy as np
import pygame
import pytest

from game import parse
from game.files.writer import level_text
from game.maze.generators import generate
from game.play.lesson.lesson import Lesson
from game.play.run import Run
from game.view import theme
from game.view.lesson import timeline
from game.view.lesson.stack_panel import StackPanel
from game.view.maze import frontier_view, search_dots, search_view
from game.view.maze.camera import Patch
from tests.bench import mazes
from tests.driver import key_event, launch, level_file
from tests.marking import verdict_on
from tests.students import SOLVERS, Rules, any_style, printed

LEVELS = {
    "loops": mazes.with_loops(41, 1),
    "keys and ice": mazes.keys_and_ice(41, 1),
    "puzzle": parse("thread: solid\n\nS..o.\n.#...\no..#.\n...oG"),
}


def afresh(game):
    canvas = game.app.canvas.unseen()
    timeline._bars.clear()
    with patch.dict("game.view.canvas._remembered", clear=True):
        game.screen.draw(canvas)
    return pygame.image.tobytes(canvas.surface, "RGB")


def shown(game):
    return pygame.image.tobytes(game.app.window.surface, "RGB")


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("search", range(4))
def test_a_searchs_dots_follow_its_steps_both_ways(name, search):
    lesson = Lesson(Run(LEVELS[name]))
    lesson.watch([lesson.study.methods[search]])
    check_dots(lesson)


@pytest.mark.parametrize("name", SOLVERS)
def test_so_do_those_of_a_students_trace(name):
    level = generate(11, 11, seed=1, loops=0.5)
    check_dots(Lesson(Run(level), verdict_on(level, printed(name, Rules(level), any_style(name, Random(1))))))


def check_dots(lesson):
    level, pane, step, random = lesson.run.level, lesson.panes[0], 1, Random(1)
    patches = [Patch(0, 0, level.rows, level.cols), Patch(1, 3, level.rows - 1, level.cols, 2)]
    for _ in range(200):
        step = min(max(step + random.choice([-9, -1, 0, 1, 1, 2, 5, 30, -900, 900]), 1), pane.history.steps)
        for each in patches:
            (spent, _), (live, _) = search_dots.layers(theme.NIGHT, pane, step, each)
            selection, waiting, finished = pane.history.snapshot(step, each.slices)
            assert np.array_equal(live, selection.cells(waiting))
            assert np.array_equal(spent, selection.cells(finished))


@pytest.mark.parametrize("keys", [(), ("tab",), ("tab", "tab", "tab"), ("p",), ("v", "left", "return")])
def test_each_frame_equals_one_drawn_afresh(tmp_path, keys):
    game = launch(level_file(tmp_path, level_text(generate(61, 61, seed=2, loops=0.5))))
    game.press("h", *keys)
    game.wait(0.3)
    for _ in range(25):
        game.app.work()
        game.app.frame(0.04)
        assert shown(game) == afresh(game)


def test_a_slide_shows_though_both_its_ends_are_out_of_view(tmp_path):
    game = launch(level_file(tmp_path, "S" + "~" * 60 + "." * 90 + "G\n" + "#" * 152))
    game.press("h", "space", "right", "right")
    game.wait(3)
    game.screen.view.searches.is_following = False
    maze = game.screen.view.mazes[0]
    maze.camera.look_at((0, 25))
    game.send()
    assert maze.camera.patch.left > 0 and maze.camera.patch.right < 60
    history = game.screen.lesson.histories[0]
    _, ends = frontier_view.reached(maze, history, 2, with_finished=False)
    assert history.board.cells(ends).tolist() == [[0, 61]]


def test_the_walls_taken_over_from_play_equal_walls_laid_afresh(tmp_path):
    game = launch(level_file(tmp_path, level_text(generate(101, 101, seed=2))))
    game.press("h", "space")
    game.wait(1)
    kept = shown(game)
    game.screen.view.mazes[0].ground.refresh()
    assert afresh(game) == kept


def rushing(tmp_path, *keys):
    """A search that End has sent on its way, with a slice of it between frames."""
    game = launch(level_file(tmp_path, level_text(mazes.unsolvable(701, 1))))
    game.press("h", *keys)
    game.wait(0.3)
    game.press("end")
    assert not game.screen.lesson.playhead.at_end
    return game


def test_on_the_way_to_the_ending_the_maze_and_the_stack_take_turns(tmp_path):
    game = rushing(tmp_path)
    drawn = []
    with (
        patch.object(StackPanel, "draw", lambda *_: drawn[-1].append("stack")),
        patch.object(search_view, "draw_marks", lambda *_: drawn[-1].append("maze")),
    ):
        for _ in range(4):
            drawn.append([])
            game.app.frame(0.01)
    assert sorted(drawn) == [[], ["maze"], ["maze"], ["stack"]]


@pytest.mark.parametrize("keys", [(), ("tab", "tab", "tab"), ("f",)])
def test_every_part_has_caught_up_once_the_ending_is_complete(tmp_path, keys):
    game = rushing(tmp_path, *keys)
    while game.screen.lesson.work(100_000):
        pass
    game.send()
    assert game.screen.lesson.playhead.at_end
    assert shown(game) == afresh(game)


def test_a_seek_on_the_way_to_the_ending_shows_in_every_part_at_once(tmp_path):
    game = rushing(tmp_path)
    game.app.frame(0.01, [key_event(pygame.KEYDOWN, "home")])
    assert shown(game) == afresh(game)
