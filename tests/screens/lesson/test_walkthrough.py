import math
import weakref
from itertools import groupby, pairwise

import pygame

from game import load, solve
from game.files.writer import level_text
from game.maze.generators import generate
from game.play.lesson.lesson import Lesson
from game.play.lesson.methods import A_STAR
from game.play.lesson.pose import Doing, pose
from game.play.run import Run
from game.view.lesson.stack_rows import FrameTag
from game.view.lesson.timeline import TimelineTag
from tests.driver import launch, level_file

DEAD_ENDS = """
    #########
    #S....#.#
    #.#.###.#
    #.#...#.#
    #.#####.#
    #.......#
    #.###G###
    #########
"""
LOOP = "#######\n#S....#\n#.###.#\n#G....#\n#######"


def step(game):
    lesson = game.screen.lesson
    return lesson.playhead.moment(lesson.histories[0]).step


def robot(game):
    lesson = game.screen.lesson
    return pose(lesson.study.stack, lesson.playhead.moment(lesson.study.stack))


def test_the_robot_never_jumps_and_retraces_each_dead_end(tmp_path, monkeypatch):
    path = level_file(tmp_path, DEAD_ENDS)
    game = launch(path)
    game.resize(800, 500)
    game.press("h", "home", "space")
    maze, drawn = game.screen.view.mazes[0], []
    draw_actor = maze.draw_actor

    def spy(canvas, name, position, *rest):
        drawn.extend([position] * name.startswith("robot"))
        draw_actor(canvas, name, position, *rest)

    monkeypatch.setattr(maze, "draw_actor", spy)
    while not game.screen.lesson.playhead.at_end:
        game.send()
    assert max(math.dist(*pair) for pair in pairwise(drawn)) < 0.3
    stack, walk = [], []
    for action, cell in solve(load(path)).steps():
        stack = [*stack, cell] if action == "push" else stack[:-1]
        walk.append(stack[-1])
    assert [cell for cell, _ in groupby((round(row), round(col)) for row, col in drawn)] == walk
    assert walk[:7] == [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 4), (1, 3)]


def test_stepping_seeking_and_the_next_dead_end(watch):
    game = watch(DEAD_ENDS, "home", "right", "right", "right", "left")
    game.wait(1)
    assert step(game) == 3
    game.press("n")
    game.wait(2)
    assert step(game) == 6
    assert "Dead end: nothing new from (1,5). Pop it and step back to (1,4)." in game.words()
    game.press("n")
    game.wait(2)
    assert "nothing new from (3,5)" in game.words()
    bars = game.hotspot(TimelineTag)
    game.drag(bars.center, (bars.right + 50, bars.centery))
    assert "Found it!" in game.words()
    game.drag((bars.left + 1, bars.centery))
    assert step(game) == 1


def test_at_one_step_a_second_each_wall_that_it_tries_can_be_seen(watch):
    game = watch("#####\n#G..#\n###S#\n#####", "home", "down", "down", "down", "space")
    facings = []
    while step(game) < 2:
        facings.append(robot(game).facing.name)
        game.send(seconds=0.05)
    assert [(way, len(list(frames)) >= 3) for way, frames in groupby(facings)] == [
        (way, True) for way in "ESW"
    ]


def test_the_top_speed_finishes_a_large_maze_in_seconds(watch):
    game = watch("\n".join(["S" + "." * 299, *["." * 300] * 298, "." * 297 + "###", "." * 297 + "#.G"]))
    game.press(*["up"] * 14)
    game.until(lambda: game.screen.lesson.playhead.at_end, seconds=4)
    assert step(game) > 170_000


def test_with_no_path_the_robot_walks_home_and_says_so(watch):
    game = watch("######\n#S.#G#\n######", "return")
    game.wait(0.5)
    assert (game.state, robot(game).position, robot(game).doing) == ("Walkthrough", (1, 1), Doing.DEFEATED)
    assert "That proves there is no path" in game.words()


def test_behind_an_arrow_it_offers_to_search_from_the_start(tmp_path):
    game = launch(level_file(tmp_path, "#######\n#GS>..#\n#######"))
    game.walk("EE")
    game.press("h", "end")
    game.wait(0.2)
    assert "no way from where you stand" in game.words()
    game.press("return")
    assert game.screen.lesson.study.start == game.screen.stage.board.start
    game.press("return")
    game.until("Cleared")


def test_a_retreat_over_ice_is_a_rewind(watch):
    game = watch("#######\n#GS~~.#\n#######", "home", "space")
    seen = set()
    while not game.screen.lesson.playhead.at_end:
        seen.add(robot(game).doing)
        game.send(seconds=0.05)
    assert Doing.REWINDING in seen


def test_it_explains_crossing_old_ground_with_a_key(watch):
    game = watch("#######\n#GAS.a#\n#######", "home", "right", "right")
    game.wait(1)
    assert "A key at (1,5)!" in game.words()
    game.press("right")
    game.wait(1)
    assert "(1,4) was marked with fewer keys" in game.words()


def test_stack_against_queue_ends_with_the_figures_of_both_and_the_players_own(tmp_path):
    game = launch(level_file(tmp_path, LOOP))
    game.walk("EWSS")
    game.until("Cleared")
    game.press("h", "tab", "tab", "tab", "end")
    game.wait(0.2)
    rows = [(row.name, row.visited, row.memory, row.moves) for row in game.screen.lesson.tallies()]
    assert rows == [("Stack", 11, 11, 10), ("Queue", 6, 2, 2), ("You", 4, None, 4)]
    assert "not the shortest: one of 2 moves" in game.words()
    game.press("tab", "end")
    game.wait(0.2)
    assert [(row.name, row.moves) for row in game.screen.lesson.tallies()] == [
        ("Stack", 10),
        ("Queue", 2),
        ("A*", 2),
        ("You", 4),
    ]


def test_a_star_says_each_step_with_its_cost_and_estimate(tmp_path):
    game = launch(level_file(tmp_path, LOOP))
    game.press("h", "tab", "tab", "space", "home", "right", "right")
    game.wait(1)
    assert "Open (1,2). Its cost so far plus its estimate to go is 1 + 3 = 4." in game.words()
    game.press("end")
    game.wait(0.2)
    assert "a nearest one: 2 moves" in game.words()


def test_any_two_searches_go_side_by_side(tmp_path):
    game = launch(level_file(tmp_path, LOOP))
    game.press("h", "v", "right", "down", "right", "right", "return")
    assert "QUEUE AGAINST A*" in game.words()


def test_a_search_that_is_left_unfinished_is_let_go_and_still_gets_its_row(monkeypatch):
    monkeypatch.setattr("game.play.lesson.study.LARGEST_FULLY_COMPARED", 0)
    level = generate(301, 301, seed=3)
    lesson = Lesson(Run(level))
    lesson.watch([A_STAR])
    search = weakref.ref(lesson.histories[0].search)
    lesson.watch(lesson.next_in_turn)
    assert search() is None
    while lesson.study.work(lesson.panes, 10_000, and_ending=True):
        pass
    assert lesson.study.final_tallies()[-1].visited == solve(level, "astar").pushes


def test_enter_walks_the_path_of_the_search_on_show(watch):
    for keys, moves in (((), 10), (("tab",), 2)):
        game = watch(LOOP, *keys, "return")
        game.until("Cleared")
        assert game.screen.run.moves == moves


def test_another_order_gives_another_search(watch):
    game = watch(LOOP, "o")
    game.click("SENW")
    game.press("end")
    game.wait(0.2)
    assert "The stack is the path: 2 moves" in game.words()
    game.press("h", "h")
    assert "order ESWN" in game.words()


def test_predict_explains_wrong_calls_and_scores_streaks(watch):
    game = watch("#####\n#S.##\n#G###\n#####", "home", "p")
    for key, said in (
        ("up", "No. North is a wall."),
        ("down", "South is open, but so is east, which comes first in the order ESWN"),
        ("backspace", "East is still open and unmarked"),
        ("right", "The top is (1,2)."),
        ("backspace", "The top is (1,1)."),
        ("down", "The stack is the path"),
    ):
        game.press(key)
        game.wait(1)
        assert said in game.words()
    quiz = game.screen.lesson.quiz
    assert (quiz.right, quiz.asked, quiz.streak, quiz.score) == (2, 3, 2, 20)


def test_pointing_at_a_frame_lights_its_cell_and_the_reverse(watch, monkeypatch):
    game = watch(DEAD_ENDS, "end")
    maze, rings = game.screen.view.mazes[0], []
    monkeypatch.setattr(maze, "draw_ring", lambda canvas, cell, colour: rings.append(cell))
    game.point(game.hotspot(FrameTag).center)
    assert rings[-1] == (6, 5)
    game.point(maze.camera.point((2, 1)))
    assert {"(2,1)", "no. 2"} <= set(game.words().splitlines())


def test_a_students_trace_plays_up_to_its_first_illegal_step(tmp_path):
    trace = level_file(tmp_path, "solving...\nPush (1, 1)\npush 1 2\npush 2 2\npush 3 2", "trace.txt")
    game = launch(level_file(tmp_path, LOOP), "--trace", trace)
    game.wait(1)
    assert (game.state, robot(game).position) == ("Walkthrough", (1, 2))
    assert "Line 4: " in game.words()
    assert "wall" in game.words()


def test_a_trace_that_clears_its_marks_shows_a_cell_on_the_stack_again(tmp_path):
    steps = "push 0 1,push 0 2,push 1 2,push 1 1,pop,pop,pop,push 1 1,push 1 2,push 0 2,pop,pop,pop,push 0 0"
    trace = level_file(tmp_path, steps.replace(",", "\n"), "trace.txt")
    game = launch(level_file(tmp_path, "title: Square\nGS.\n#.."), "--trace", trace)
    history, board = game.screen.lesson.study.stack, game.screen.stage.board
    game.wait(4)
    assert "A correct search." in game.words()
    stacks = [[str(board.cell(state)) for state in history.waiting(at, 9)] for at in (10, 4)]
    assert stacks == [["0,2", "1,2", "1,1", "0,1"], ["1,1", "1,2", "0,2", "0,1"]]


def test_a_second_h_looks_just_as_the_first_did_whatever_came_between(watch):
    def picture():
        game.press("home", "right", "right")
        game.wait(1)
        game.app.time = 0
        game.send(seconds=0)
        return pygame.image.tobytes(game.app.canvas.surface, "RGB")

    game = watch(DEAD_ENDS)
    first = picture()
    game.press("tab", "tab", "up", "+", "o", "return", "p", "left")
    game.resize(800, 500)
    game.press("h", "r")
    game.resize(1280, 720)
    game.press("h")
    assert picture() == first


def test_on_a_million_cells_the_robot_sets_off_while_the_search_still_runs(tmp_path):
    game = launch(level_file(tmp_path, level_text(generate(1001, 1001, "binary-tree", seed=1))))
    game.press("h")
    lesson = game.screen.lesson
    assert lesson.playhead.position > 1 and not lesson.study.stack.done
    game.press("end")
    assert game.screen.view.mazes[0].camera.shows_all and not lesson.study.stack.done
    game.until(lambda: lesson.study.stack.done)
    game.send()
    assert robot(game).position == game.screen.stage.level.goals[0]


def test_the_wheel_scrolls_the_stack_down_to_the_start(watch):
    game = watch(DEAD_ENDS, "end")
    game.resize(800, 500)
    assert "(1,1)" not in game.words()
    game.point(game.hotspot(FrameTag).center)
    game.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-50))
    assert {"(1,1)", "no. 1"} <= set(game.words().splitlines())
