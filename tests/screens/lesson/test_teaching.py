"""All paths, eight directions, the projector and the Lessons pack."""

from dataclasses import replace
from itertools import pairwise
from unittest.mock import patch

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import load, solve
from game.files.campaign import lessons_world
from game.maze.tiles import HAZARDS
from game.play.lesson.lesson import Lesson
from game.play.lesson.quiz import Quiz
from game.play.lesson.stops import STOPS
from game.play.run import Run
from game.view import text
from game.view.lesson.lesson_panels import AnswerTag
from game.view.lesson.path_strip import PathTag
from game.view.lesson.stack_rows import FrameTag
from game.view.maze import thread
from game.view.widgets import RowTag
from tests.driver import key_event, launch, level_file
from tests.lettering import lettering
from tests.mazes import ROOT, levels

LESSONS = ROOT / "levels" / "lessons"
TWO_WAYS = "#######\n#S....#\n#.###.#\n#G....#\n#######"
SLANT = "title: Slant\n\n####\n#S##\n##G#\n####"
ALL_PATHS = ("v", "left", "return")


def step(game):
    lesson = game.screen.lesson
    return lesson.playhead.moment(lesson.histories[0]).step


def test_all_paths_are_counted_and_kept_and_the_best_is_named(watch):
    game = watch(TWO_WAYS, *ALL_PATHS, "end")
    game.wait(0.3)
    assert "it found 2 paths. The shortest has 2 moves." in game.words()
    history = game.screen.lesson.histories[0]
    game.click(PathTag(history, 1))
    assert "Path 2 has 2 moves. It is the best so far." in game.words()
    game.click(PathTag(history, 0))
    assert "Path 1 has 10 moves." in game.words()
    assert "2 moves" not in game.words()
    game.press("return")
    game.until("Cleared")
    assert game.screen.run.moves == 2


def test_with_too_many_paths_it_says_that_it_stopped(watch, monkeypatch):
    monkeypatch.setattr("game.maze.search.walks.MOST_PATHS", 20)
    game = watch("title: Room\n\nS...\n....\n....\n...G", *ALL_PATHS, "end")
    game.wait(0.5)
    assert "stopped at its limit, after 20 paths" in game.words()


def test_the_ending_says_when_diagonals_would_find_a_path(watch):
    game = watch(SLANT, "end")
    game.wait(0.3)
    assert "but there is in eight" in game.words()


def test_a_diagonal_is_predicted_by_two_arrows_or_the_keypad_or_a_click(watch):
    game = watch("moves: 8\n\nS###\n#.##\n##.#\n###G", "home", "p")
    game.send(key_event(pygame.KEYDOWN, "down"))
    game.send(key_event(pygame.KEYDOWN, "right"))
    game.wait(0.2)
    game.send(key_event(pygame.KEYUP, "down"))
    game.wait(0.5)
    game.send(key_event(pygame.KEYUP, "right"))
    game.press("[3]")
    game.wait(1)
    game.drag(game.screen.view.mazes[0].camera.point((3, 3)))
    quiz = game.screen.lesson.quiz
    assert (quiz.right, quiz.asked) == (3, 3)


def test_present_starts_paused_and_a_clicker_steps_it(tmp_path):
    game = launch(level_file(tmp_path, TWO_WAYS), "--present")
    game.wait(1)
    assert (game.state, step(game)) == ("Walkthrough", 1)
    game.press("page down", "page down", "page down", "page up")
    game.wait(2)
    assert step(game) == 3
    game.point(game.hotspot(FrameTag).center)
    assert game.app.canvas.hovered.state == game.screen.lesson.histories[0].focus(3)
    game.press("tab")
    game.wait(1)
    assert step(game) == 1
    game.press("f")
    assert "more to show" in game.words()


@pytest.mark.parametrize(("size", "least"), [((1280, 720), 24), ((1024, 768), 24), ((1920, 1080), 36)])
@pytest.mark.parametrize(
    "keys", ["", "tab", "tab tab", "tab tab tab", "v left return", "v down down left return"]
)
def test_nothing_on_the_projector_is_small(size, least, keys):
    game = launch(LESSONS / "4-recursion.txt", "--present")
    game.resize(*size)
    game.press(*keys.split(), "page down", "page down")
    text.line.cache_clear()
    with patch.object(text, "_render", wraps=text._render) as render:
        game.wait(0.5)
        game.press("end")
    assert min(call.args[2] for call in render.call_args_list) >= least


def presented_stop(*keys):
    game = launch("--present")
    game.click("Lessons")
    game.press(*keys, "return")
    return game


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_a_question_on_the_projector_is_large_and_can_be_clicked(size):
    game = presented_stop()
    game.resize(*size)
    assert f"{STOPS['1-push'].question} Page Down takes a step, and Enter answers." in game.words().split(
        "\n"
    )
    game.press("return")
    with patch.object(text, "paragraph", wraps=text.paragraph) as paragraph:
        game.wait(0.1)
    assert min(call.args[2] for call in paragraph.call_args_list if "A push" in call.args[0]) >= 32
    game.click("7")
    assert "That is right" in game.words()


def test_predicting_on_the_projector_names_its_own_keys():
    assert "An arrow pushes, and Backspace pops." in presented_stop("right", "right").words()


def test_the_projector_compares_two_searches_and_keeps_all_paths(tmp_path):
    game = launch(level_file(tmp_path, TWO_WAYS), "--present")
    game.press(*ALL_PATHS, "end")
    game.wait(0.3)
    assert "path 2" in game.words()
    game.press("v", "right", "down", "right", "return")
    assert "most memory" in game.words()


@pytest.mark.parametrize(("header", "in_cells"), [("", True), ("look: hedge\n\n", False)])
def test_a_maze_with_no_look_is_presented_as_squares(tmp_path, header, in_cells):
    game = launch(level_file(tmp_path, header + TWO_WAYS), "--present")
    assert game.screen.view.mazes[0].in_cells == in_cells


def test_on_the_projector_a_parked_mouse_points_at_nothing(tmp_path):
    game = launch(level_file(tmp_path, TWO_WAYS), "--present")

    def rings():
        with patch.object(game.screen.view.mazes[0], "draw_ring") as draw_ring:
            game.send()
        return draw_ring.call_count

    game.point(game.hotspot(FrameTag).center)
    assert rings() == 1
    game.press("page down")
    game.wait(1)
    assert rings() == 0


def test_a_sprite_leaves_the_number_of_its_cell_whole(watch):
    game = watch("look: cells\n\n" + TWO_WAYS)
    game.press("space", "home")
    game.wait(1)
    maze, canvas = game.screen.view.mazes[0], game.app.canvas
    size, (x, y) = int(maze.camera.cell), maze.camera.origin

    def ink():
        corner = canvas.surface.subsurface((x + size, y + 3 * size, size // 2, size // 3))
        return (pygame.surfarray.array3d(corner) == canvas.palette.dim).all(axis=2).sum()

    under_the_goal = ink()
    with patch.object(maze, "draw_things"):
        game.send()
    assert under_the_goal == ink() > 0


def test_no_second_path_is_drawn_beside_a_shortest_one(watch):
    def paths_drawn(picture):
        game = watch(picture, "end")
        game.wait(1)
        with patch.object(thread, "draw_path") as draw_path:
            game.send()
        return draw_path.call_count

    assert (paths_drawn("#####\n#S.G#\n#####"), paths_drawn(TWO_WAYS)) == (0, 1)


def test_c_switches_the_squares(watch):
    game = watch(TWO_WAYS, "c")
    assert game.screen.view.mazes[0].in_cells


def test_every_lesson_has_a_stop():
    assert [entry.path.stem for entry in lessons_world().entries] == list(STOPS)


def test_each_answer_is_what_the_search_does():
    def search(name, *how):
        return solve(load(LESSONS / f"{name}.txt"), *how)

    def first_pop(name):
        return next(f"({cell})" for action, cell in search(name).steps() if action == "pop")

    slants = search("11-eight-ways").path
    facts = {
        "1-push": len(search("1-push").path),
        "2-pop": first_pop("2-pop"),
        "3-marks": f"Pop {first_pop('3-marks')}",
        "4-recursion": search("4-recursion").max_depth,
        "5-queue": search("5-queue").moves - search("5-queue", "queue").moves,
        "7-all-paths": search("7-all-paths", "all").paths,
        "10-west-first": search("10-west-first").pops,
        "11-eight-ways": sum(a.row != b.row and a.col != b.col for a, b in pairwise(slants)),
    }
    assert {name: STOPS[name].choices[STOPS[name].answer] for name in facts} == {
        name: str(fact) for name, fact in facts.items()
    }
    queue, a_star = search("6-a-star", "queue"), search("6-a-star", "astar")
    assert queue.moves == a_star.moves and queue.pushes > 2 * a_star.pushes


@pytest.mark.parametrize(
    ("index", "keys", "seen"),
    [(2, "", "PREDICT"), (3, "", "Call stack"), (4, "", "STACK AGAINST QUEUE"), (6, "", "ALL PATHS"),
     (7, "right", "never out again"), (8, "n", "(2,1,0)")],
)  # fmt: skip
def test_each_stop_opens_in_its_own_view(index, keys, seen):
    game = launch()
    game.click("Lessons")
    game.press(*["right"] * index, "return", *keys.split())
    game.wait(2)
    assert seen in game.words()


def test_a_right_answer_finishes_the_lesson_and_leads_on():
    game = launch()
    game.click("Lessons")
    game.press("return")
    key = game.screen.stage.key
    game.click(AnswerTag)
    game.click("6")
    assert "Not quite" in game.words()
    assert not game.app.context.progress.record(key).finished
    game.click("Answer again")
    game.click("7")
    assert game.app.context.progress.record(key).finished
    game.click("Next lesson")
    assert game.title.endswith("Pop — Walkthrough")
    game.press("escape")
    game.wait(0.5)
    assert "done" in game.words().splitlines()


def test_predict_explains_a_pruning_and_a_way_that_was_tried():
    game = launch(LESSONS / "8-pruning.txt")
    game.press("h", "home", "p")
    for key, said in (("right", "The top is (1,2)"), ("right", "No. The thread could get to the peg"),
                      ("backspace", "The top is (1,1)"), ("right", "No. East has been tried")):  # fmt: skip
        game.press(key)
        game.wait(4)
        assert said in game.words()


@given(levels() | levels(mechanics=True), st.sampled_from([None, "solid"]))
def test_every_call_is_either_right_or_explained(level, thread):
    is_small = level.tiles.size <= 36 and not level.kinds & set(HAZARDS)
    lesson = Lesson(Run(replace(level, thread=thread if is_small else None)))
    stack = lesson.study.stack
    for at in range(1, min(stack.steps, 30)):
        assert [Quiz().call(stack, at, way) for way in (*level.order, None)].count(True) == 1


@pytest.mark.parametrize(("keys", "chimes"), [((), 0), (ALL_PATHS, 2)])
def test_only_a_search_for_every_path_chimes_at_each_goal(watch, keys, chimes):
    game = watch(TWO_WAYS, *keys)
    with patch.object(game.app.context.speaker, "play") as play:
        while not game.screen.lesson.playhead.at_end:
            game.send()
    sounds = [call.args[0] for call in play.call_args_list]
    assert (sounds.count("gem"), sounds.count("found")) == (chimes, 1)


@pytest.mark.parametrize("key", ["v", "o"])
def test_the_walkthroughs_cards_are_in_large_type_while_presenting(watch, key):
    def heights(*keys):
        return {each.words: each.ink.h for each in lettering(watch(TWO_WAYS, *keys))}

    small, large = heights(key), heights("f", key)
    words = "Beside it" if key == "v" else "ESWN"
    assert large[words] >= 1.4 * small[words]


def test_a_row_of_the_large_menu_can_be_clicked(watch):
    game = watch(TWO_WAYS, "f", "v")
    game.click(RowTag(1))
    assert game.screen.lesson.is_side_by_side
