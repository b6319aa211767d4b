"""`backtrack render` with a search: stills, tables of steps, and what cannot be drawn."""

import re
from collections import deque
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game import generate, parse, solve
from game.cli import main
from game.files.writer import level_text
from game.maze.search import walks
from game.view.theme import DAY, NIGHT
from tests.mazes import ROOT

FORK = "#####\n#S..#\n#.#.#\n#G###\n"
RING = "#####\n#S..#\n#.#.#\n#G..#\n#####\n"
SEALED = "######\n#S.#G#\n######\n"
SEARCHES = ("stack", "queue", "astar", "all")


@pytest.fixture
def render(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(maze, options, name="out.svg"):
        Path("maze.txt").write_text(maze, encoding="utf-8")
        status = main(["render", "maze.txt", "-o", name, "--force", *options.split()])
        return status, capsys.readouterr().err

    return run


@pytest.fixture
def page(render):
    def drawn(maze, options, status=0):
        assert render(maze, options)[0] == status
        return ElementTree.parse("out.svg").getroot()

    return drawn


def part(svg, name):
    return svg.find(f".//*[@id='{name}']")


def words(element):
    return [text.text for text in element.findall(".//{*}text")]


def steps_in(svg):
    rows = re.findall(r"(\d+)\|(\w+)\|\((\d+),(\d+)\)", "|".join(words(part(svg, "table"))))
    return [f"{action} {row} {col}" for _, action, row, col in rows]


def test_the_key_to_a_stack_exercise_is_the_stacks_path(page):
    assert part(page(RING, "--solution"), "solution").get("d") == "M1 1v2"
    assert part(page(RING, "--solution --search stack"), "stack").get("d") == "M1 1h2v2h-2"
    assert part(page(RING, "--order SENW"), "stack").get("d") == "M1 1v2"


def test_a_step_shows_the_stack_as_it_is_then(page):
    svg = page(FORK, "--step 5")
    assert words(part(svg, "holder")) == ["Stack", "depth 3", "(1,3)", "top", "(1,2)", "E", "(1,1)", "E"]
    assert "Stack: step 5 of 9" in words(svg) and part(svg, "solution") is None
    assert [path.get("d") for path in part(svg, "finished")] == ["M3 2m-.5-.5h1v1h-1z"]
    assert part(page(FORK, "--step 5 --solution"), "solution").get("d") == "M1 1v2"


def test_a_step_shows_the_queue_from_its_front(page):
    holder = part(page(FORK, "--search queue --step 4"), "holder")
    assert words(holder) == ["Queue", "2 waiting", "(1,2)", "front", "(2,1)"]


def test_every_path_is_shown_once_it_is_found(page):
    assert {"1: 6 moves", "2: 2 moves"} < set(words(page(RING, "--search all")))
    assert "2: 2 moves" not in words(page(RING, "--search all --step 8"))


def test_cells_are_numbered_on_request_and_with_eight_moves(page):
    numbers = ["1,1", "1,2", "1,3", "2,1", "2,3", "3,1"]
    assert words(part(page(FORK, "--style cells"), "numbers")) == numbers
    assert words(part(page(FORK, "--moves 8"), "numbers")) == numbers
    assert part(page(FORK, ""), "numbers") is part(page(FORK, "--moves 8 --style walls"), "numbers") is None


def test_walls_are_not_joined_across_a_gap_that_a_diagonal_move_can_take(page):
    maze = "title: Gap\n####\n#S##\n##G#\n####"
    strokes = [
        ElementTree.tostring(part(page(maze, options, 0), "walls"))
        for options in ("", "--moves 8 --style walls")
    ]
    assert [b"l-1 1" in each for each in strokes] == [True, False]


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("maze", [RING, f"moves: 8\n{FORK}", f"thread: solid\n{RING.replace('G..', 'G.o')}"])
def test_the_key_lists_the_games_own_steps(page, maze, search):
    steps = list(map(str, solve(parse(maze), search).steps()))
    assert steps_in(page(maze, f"--table --solution --search {search}")) == steps


def test_a_blank_table_gives_away_only_its_first_row(page):
    svg = page(FORK, "--table")
    assert words(part(svg, "table"))[4:] == ["1", "push", "(1,1)", "(1,1)", *"23456789"]
    assert part(svg, "stack") is part(svg, "solution") is None and "Name:" in words(svg)
    assert "Solution" not in "".join(words(svg))
    key = page(FORK, "--table --solution")
    assert "(1,1) (2,1) (3,1)" in words(key)
    assert [rect.attrib for rect in part(svg, "table").findall("{*}rect")] == [
        rect.attrib for rect in part(key, "table").findall("{*}rect")
    ]


def test_a_blank_table_gives_the_pops_that_pruning_makes(page):
    svg = page("thread: solid\n#######\n#.....#\n#.#.#.#\n#oS.G.#\n#######", "--table")
    assert "pruning" in "".join(words(svg)) and {step[:3] for step in steps_in(svg)[1:]} == {"pop"}


def by_the_task(level, search):
    """A pupil who does just what the sheet says."""
    (goal,), steps, costs = level.goals, [], {}
    waiting, measure = deque(), sum if len(level.order) == 4 else max
    put, take = {"queue": ("enqueue", "dequeue"), "astar": ("open", "close")}[search]

    def add(cell, cost):
        costs[cell] = cost
        waiting.append((cost + measure(map(abs, np.subtract(cell, goal))), cell))
        steps.append(f"{put} {cell.row} {cell.col}")

    add(level.start, 0)
    while waiting:
        entry = waiting[0] if search == "queue" else min(reversed(waiting), key=lambda each: each[0])
        waiting.remove(entry)
        steps.append(f"{take} {entry[1].row} {entry[1].col}")
        if (here := entry[1]) == goal:
            break
        for cell in map(here.step, level.order):
            if level.tile(cell) != ord("#") and costs[here] + 1 < costs.get(cell, 999):
                add(cell, costs[here] + 1)
    return steps


@pytest.mark.parametrize("search", ["queue", "astar"])
@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("seed", range(6))
def test_doing_what_the_task_says_gives_the_key(page, search, moves, seed):
    grid = np.random.default_rng(seed).random((6, 6)) < 0.25
    grid[0] = grid[:, -1] = False
    grid[4, 0] = grid[3, 0] = grid[2, 0] = grid[1, 0] = False
    level = parse(grid, wall=True, start=(4, 0), goal=(5, 5), moves=moves)
    key = page(level_text(level), f"--table --solution --search {search}")
    assert steps_in(key) == by_the_task(level, search)


@pytest.mark.parametrize("name", ["out.svg", "out.png"])
def test_the_remedy_for_a_long_table_works(render, name):
    maze = level_text(generate(31, 31, seed=1))
    status, err = render(maze, "--table", name)
    assert status == 2 and not Path(name).exists()
    most = int(re.search(r"--step (\d+)", err)[1])
    assert render(maze, f"--table --solution --step {most}", name)[0] == 0
    assert render(maze, f"--table --step {most + 1}", name)[0] == 2


def test_a_trace_is_drawn_as_far_as_its_mistake(render, page):
    Path("good.log").write_text("push 1 1\npush 2 1\npush 3 1\n")
    assert part(page(FORK, "--trace good.log"), "stack").get("d") == "M1 1v2"
    assert steps_in(page(FORK, "--trace good.log --table --solution"))[1] == "push 2 1"
    Path("bad.log").write_text("push 1 1\npush 1 2\npush 2 2\npush 3 2\n")
    for name in ("out.png", "out.gif", "out.svg"):
        status, err = render(FORK, "--trace bad.log", name)
        assert status == 1 and "bad.log:3:" in err and "no path" not in err and Path(name).exists()
    assert "The mistake" in words(ElementTree.parse("out.svg"))


@pytest.mark.parametrize(("ending", "face"), [("Found a path", "robot-happy"), ("No path", "robot-sad")])
def test_a_pictured_robot_smiles_only_if_the_trace_is_right(render, monkeypatch, ending, face):
    drawn = []
    monkeypatch.setattr(
        "game.view.maze.maze_view.MazeView.draw_actor", lambda maze, canvas, name, *_: drawn.append(name)
    )
    Path("t.log").write_text(f"push 1 1\npush 2 1\npush 3 1\n{ending}\n")
    render(FORK, "--trace t.log", "out.png")
    assert drawn[-1] == face


@pytest.mark.parametrize(("options", "status"), [("--search queue", 1), ("--table", 0), ("--step 2", 0)])
def test_no_path_is_told_only_by_a_picture_of_the_end(render, options, status):
    assert render(SEALED, options)[0] == status


def test_a_search_that_gives_up_can_still_be_drawn_at_a_step(render, monkeypatch):
    monkeypatch.setattr(walks, "MOST_PATHS", 1)
    for name in ("out.svg", "out.gif"):
        status, err = render(RING, "--search all", name)
        assert status == 2 and "gave up" in err and not Path(name).exists()
    assert render(RING, "--search all --step 7")[0] == 0


@pytest.mark.parametrize(
    ("side", "options", "name", "advice"),
    [
        (5, "--step 0", "out.svg", "from 1"),
        (5, "--step 99", "out.png", "ends at step"),
        (5, "--step 99", "out.gif", "ends at step"),
        (5, "--table", "out.gif", ".svg"),
        (5, "--order ESW", "out.svg", "ESWN"),
        (5, "--order ESWN --moves 8", "out.svg", "N,NE"),
        (5, "--trace none.log", "out.svg", "none.log"),
        (5, "--trace a.log --search queue", "out.svg", "leave out"),
        (61, "--style cells", "out.svg", "--style walls"),
        (61, "--style cells", "out.gif", "--style walls"),
        (103, "--style cells", "out.png", "--style walls"),
        (61, "--table", "out.png", "--format trace"),
        (301, "--step 5", "out.svg", ".png"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_a_remedy(render, side, options, name, advice):
    status, err = render(level_text(generate(side, side, seed=1)), options, name)
    assert status == 2 and advice in err and not Path(name).exists()


@pytest.mark.parametrize("search", SEARCHES)
def test_slides_of_one_search_differ_but_keep_their_size(render, search):
    slides = []
    for step in (2, 5):
        assert render(RING, f"--search {search} --step {step}", "out.png")[0] == 0
        slides.append(np.asarray(Image.open("out.png")))
    assert slides[0].shape == slides[1].shape and (slides[0] != slides[1]).any()


@pytest.mark.parametrize("name", ["out.png", "out.gif"])
def test_light_is_the_light_theme(render, name):
    for options, palette in (("", NIGHT), ("--light", DAY)):
        assert render(FORK, f"--search queue --step 3 --style cells {options}", name)[0] == 0
        with Image.open(name) as picture:
            assert picture.convert("RGB").getpixel((1, 1)) == palette.background


def test_a_film_ends_at_the_step_that_is_asked_for(render):
    frames = []
    for options in ("--step 3", ""):
        assert render(FORK, f"--search all {options}", "out.gif")[0] == 0
        with Image.open("out.gif") as gif:
            frames.append(gif.n_frames)
    assert 1 < frames[0] < frames[1] / 2


@pytest.mark.parametrize(
    "name", ["2-2-padlock", "4-1-island-hopping", "8-3-snail-trail", "9-3-clear-the-way"]
)
@pytest.mark.parametrize("search", SEARCHES)
def test_each_kind_of_level_is_drawn_at_a_step(render, page, name, search):
    maze = (ROOT / "levels" / f"{name}.txt").read_text("utf-8")
    steps = steps_in(page(maze, f"--search {search} --step 9 --table --solution"))
    assert len(steps) == 9 and part(page(maze, f"--search {search} --step 9"), "holder") is not None
    assert render(maze, f"--search {search} --step 9", "out.png")[0] == 0


def test_the_most_crowded_page_still_has_room_for_some_steps(render, page):
    grid = ["S.$aA~>1.1oG".ljust(31, "."), *["." * 31] * 30]
    maze = "\n".join(["author: " + "Ann Other " * 50, "thread: 60", "keys: stack", *grid])
    most = int(
        re.search(r"--step (-?\d+)", render(maze, "--table --search all --style walls --step 200")[1])[1]
    )
    svg = page(maze, f"--table --solution --search all --style walls --step {most}")
    assert len(steps_in(svg)) == most >= 10 and part(svg, "rulers") is not None


def test_the_bar_beside_a_mistake_is_the_colour_of_a_dead_end(render, monkeypatch):
    bars = []
    monkeypatch.setattr(
        "game.view.lesson.lesson_panels.draw_sentence",
        lambda canvas, rect, words, colour: bars.append(colour == canvas.palette.dead_end),
    )
    for name, ending in (("right.png", "Found a path"), ("wrong.png", "No path")):
        Path("t.log").write_text(f"push 1 1\npush 2 1\npush 3 1\n{ending}\n")
        render(FORK, "--trace t.log", name)
    assert (bars[0], bars[-1]) == (False, True)
