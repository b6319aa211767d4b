"""Each convention plays in the window, with its own stack or queue."""

import random
from dataclasses import replace

import pytest

from game import parse, solve
from game.maze.referee.conventions import Habit
from game.play.lesson.code import Part
from game.play.lesson.lesson import Lesson
from game.play.lesson.playhead import Moment
from game.play.lesson.pose import pose
from game.play.lesson.trace_code import code_for
from game.play.run import Run
from tests.driver import launch, level_file
from tests.marking import KINDS, random_level, verdict_on
from tests.students import SOLVERS, Grid, Rules, Style, any_style, printed

ROOM = "#########\n#.S.#...#\n#.#...#.#\n#...#.#.#\n#.###..G#\n#########"
RECURSIVE = Style("enter {r} {c}", "leave {r} {c}", 1)


def lines_of(name, style=None):
    maze = Grid(parse(ROOM))
    maze.order = list("WSEN")
    return printed(name, maze, style)


@pytest.fixture
def watch(tmp_path):
    def run(lines):
        return launch(level_file(tmp_path, ROOM), "--trace", level_file(tmp_path, "\n".join(lines), "t.log"))

    return run


@pytest.mark.parametrize(
    ("lines", "during", "ending"),
    [
        (lines_of("push back"), "to its next direction, and push it back", "The stack is the path"),
        (lines_of("recursion", RECURSIVE), "Call stack", "your cells: counted from 1"),
        (
            [
                f"enter {cell}"
                for cell in (
                    "1 2",
                    "1 3",
                    "1 4",
                    "2 3",
                    "2 4",
                    "2 5",
                    "2 6",
                    "3 5",
                    "3 6",
                    "4 5",
                    "4 6",
                    "4 7",
                )
            ],
            "Visit (2,3)",
            "Call stack",
        ),
        (lines_of("in hand, primed"), "in hand", "without pushing it"),
        (lines_of("second stack"), "move the path to a second stack", "Second stack"),
        (lines_of("all paths"), "if at a goal: a path; go on", "found 4 paths"),
        (lines_of("all neighbours"), "This stack is not a path", "remembers where it came from"),
        (lines_of("queue, marking late"), "cell = dequeue(); mark it", "is a shortest one"),
        ([*lines_of("queue")[:7], "push 0 1"], "has waited longest", "Line 8: 0,1 is a wall"),
        (lines_of("stack")[-1:], "YOUR ANSWER", "The search was not checked"),
        (["no path"], "YOUR ANSWER", "Line 1: The answer is that there is no path"),
    ],
)
def test_each_convention_has_its_own_words(watch, lines, during, ending):
    game, seen = watch(lines), ""
    game.press("home")
    for _ in range(6):
        game.press("right")
        game.wait(0.5, frame=0.25)
        seen += game.words()
    assert during in seen
    game.press("end")
    game.wait(0.5, frame=0.25)
    assert ending in game.words()
    for key in ("n", "p", "o", "tab", "tab", "tab", "end", "tab", "v", "right", "return", "home", "return"):
        game.press(key)


@pytest.mark.parametrize("name", ["stack", "all paths", "push back", "all neighbours, marking late", "queue"])
def test_the_panel_holds_just_what_the_program_held(watch, name):
    lines = lines_of(name)
    history, held = watch(lines).screen.lesson.histories[0], []
    for step, (verb, row, col) in enumerate((line.split() for line in lines if line[0] == "p"), 1):
        held.append(f"{row},{col}") if verb == "push" else held.pop(0 if name == "queue" else -1)
        shown = [str(history.board.cell(state)) for state in history.waiting(step, 99)]
        assert shown == (held if name == "queue" else held[::-1])


def test_the_robot_stays_put_while_its_cell_is_popped_and_pushed_back(watch):
    history = watch(lines_of("push back")).screen.lesson.study.stack
    turn = int(history.search.turns[0])
    places = {
        pose(history, Moment(step, travel)).position for step in (turn + 1, turn + 2) for travel in (0.5, 1)
    }
    assert places == {pose(history, Moment(turn)).position}


@pytest.mark.parametrize("name", SOLVERS)
def test_every_step_of_every_style_has_a_sentence_and_a_line_of_code(name, seeds=range(4)):
    for seed in seeds:
        rng = random.Random(f"{name} {seed}")
        level = random_level(rng, rng.choice(list(KINDS)), most=4)
        lines = printed(name, Rules(level), any_style(name, rng))[:150]
        lesson = Lesson(Run(level), verdict_on(level, lines))
        (pane,) = lesson.panes
        for step in range(1, pane.history.steps + 1):
            remark = pane.remark(Moment(step))
            assert remark.sentence
            assert remark.part in dict(pane.method.code()) or step == pane.history.steps, (seed, remark)
        assert len(pane.method.code()) <= 8


@pytest.mark.parametrize("header", ["", "thread: solid\n"])
def test_backing_up_from_beside_the_goal_is_a_path_and_no_dead_end(tmp_path, header):
    maze = level_file(tmp_path, header + "####\n#S.#\n#.G#\n####")
    steps = "push 1 1\npush 1 2\nFound a path\npop 1 2\npush 2 1\nFound a path\npop 2 1\npop 1 1"
    game, seen = launch(maze, "--trace", level_file(tmp_path, steps, "t.log")), ""
    game.press("home")
    for _ in range(4):
        game.press("right")
        for _ in range(8):
            game.wait(0.1, frame=0.1)
            seen += game.words()
    assert "The goal is beside (1,2), so that is a path." in seen
    assert "cannot win" not in seen and "can win" not in seen and "Dead end" not in seen


@pytest.mark.parametrize("name", ["stack", "recursion", "push back", "in hand"])
def test_a_search_that_prunes_has_a_line_of_code_for_it(name):
    convention = verdict_on(
        parse(ROOM), lines_of(name, RECURSIVE if name == "recursion" else None)
    ).convention
    code = code_for(replace(convention, habits=convention.habits | {Habit.PRUNES}))
    assert Part.PRUNE in dict(code) and len(code) <= 8


@pytest.mark.parametrize("search", ["stack", "queue"])
@pytest.mark.parametrize(("ending", "face"), [("Found a path", "robot-happy"), ("No path", "robot-sad")])
def test_the_robot_smiles_at_the_goal_only_if_the_trace_is_right(watch, monkeypatch, search, ending, face):
    game, drawn = watch([*map(str, solve(parse(ROOM), search).steps()), ending]), []
    monkeypatch.setattr(game.screen.view.mazes[0], "draw_actor", lambda canvas, name, *_: drawn.append(name))
    game.press("end")
    game.wait(1)
    assert drawn[-1] == face


def test_with_a_queue_it_is_still_the_robot_that_speaks(watch, monkeypatch):
    game, speakers = watch([*map(str, solve(parse(ROOM), "queue").steps()), "No path"]), []
    monkeypatch.setattr("game.view.widgets.bubble", lambda canvas, words, at, *_: speakers.append(at))
    game.press("end")
    game.wait(1)
    assert speakers[-1] == game.screen.view.mazes[0].camera.point((1, 2))
