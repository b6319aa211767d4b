import random
from dataclasses import replace
from itertools import groupby

import pytest

from game.files.trace import judge_output
from game.files.traces.text import TraceText
from game.maze.faults import InputError
from game.maze.generators import generate
from game.maze.grid import spell_order
from game.maze.referee import exits, judging
from game.maze.result import solve
from tests.marking import KINDS, random_level, verdict_on
from tests.mazes import ORDERS, drawn
from tests.students import (
    GRID_BUGS,
    MOST_LINES,
    QUEUE_SOLVERS,
    SOLVERS,
    Grid,
    Rules,
    Style,
    any_style,
    printed,
)

ROOM = drawn("""
    #########
    #.S.#...#
    #.#...#.#
    #...#.#.#
    #.###..G#
    #########
""")


def search_of(name):
    return "queue" if name in QUEUE_SOLVERS else "stack"


def ours(level, search="stack"):
    return [str(step) for step in solve(level, search).steps()]


@pytest.mark.parametrize("name", SOLVERS)
def test_no_right_solver_is_called_wrong(name):
    for seed in range(30):
        rng = random.Random(f"{name} {seed}")
        kind = rng.choice(["plain", *KINDS])
        level = random_level(rng, kind)
        lines = printed(
            name, Grid(level) if kind in ("plain", "eight") else Rules(level), any_style(name, rng)
        )
        if len(lines) <= MOST_LINES:
            verdict = verdict_on(level, lines, *((search_of(name), level.order) if seed % 2 else ()))
            assert (verdict.mistake, verdict.recording.solved) == (None, solve(level).solved), seed


@pytest.mark.parametrize("name", ["recursion", "recursion, all paths", "all neighbours", "queue, beside"])
def test_a_solver_may_print_only_one_kind_of_step(name):
    styles = (
        [Style("visit {r} {c}", "")] if "recursion" in name else [Style(take=""), Style("", "visit {r} {c}")]
    )
    for seed in range(40):
        rng = random.Random(seed)
        level = random_level(rng, most=4)
        lines = printed(name, Grid(level), rng.choice(styles))
        assert len(lines) > MOST_LINES or verdict_on(level, lines).mistake is None, seed


@pytest.mark.parametrize("name", SOLVERS)
def test_a_bug_is_caught_whenever_it_prints_a_cell_that_is_not_floor_or_a_false_answer(name):
    caught = 0
    for seed in range(40):
        rng = random.Random(f"{name} {seed}")
        level, style = random_level(rng, most=7), Style("push {r} {c}", "pop {r} {c}")
        if level.start.row == level.start.col:
            continue  # It might be right as x,y.
        lines = printed(name, Grid(level, rng.choice(GRID_BUGS)), style)
        cells = [tuple(map(int, line.split()[1:])) if line[0] == "p" else level.start for line in lines]
        floor = {cell for cell in set(cells) if Grid(level).is_floor(cell)}
        off_floor = next((line for line, cell in enumerate(cells, 1) if cell not in floor), None)
        if off_floor or (lines[-1] == style.none and solve(level).solved):
            mistake, caught = verdict_on(level, lines).mistake, caught + 1
            assert mistake and mistake.line <= (off_floor or len(lines)), seed
    assert caught


@pytest.mark.parametrize("name", SOLVERS)
def test_a_step_into_a_wall_is_blamed_on_its_own_line_in_any_style(name):
    rng = random.Random(name)
    for _ in range(6):
        style = any_style(name, rng)
        lines = printed(name, Grid(ROOM), style)
        at = rng.randrange(5, 8)
        row, col = 2 + style.origin, 6 + style.origin
        row, col = (col, row) if style.swap else (row, col)
        lines.insert(at, style.put.format(r=row, c=col, d=0, n=at, top=0))
        assert verdict_on(ROOM, lines).mistake.line == at + 1, lines[: at + 2]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("stack", "the stack as the path"),
        ("recursion, unwinding", "recursion"),
        ("beside", "stopping beside the goal"),
        ("all paths", "clearing the mark at each pop; going on to find all paths"),
        ("second stack", "second stack"),
        ("push back", "pushing it back"),
        ("in hand, primed", "pushing each cell as it is left"),
        ("all neighbours", "a stack of all neighbours"),
        ("queue, marking late", "a queue; marking cells as they come out"),
        ("queue, peeking", "a queue; looking round a cell before taking it out"),
    ],
)
def test_the_convention_is_named(name, words):
    verbs = ("enter {r} {c}", "leave {r} {c}") if "recursion" in name else ("push {r} {c}", "pop {r} {c}")
    named = verdict_on(ROOM, printed(name, Grid(ROOM), Style(*verbs, 1, True))).convention.name
    assert words in named
    assert named.endswith("counted from 1 or inside a border; as x,y")


@pytest.mark.parametrize("kind", KINDS)
def test_our_own_search_is_recorded_exactly_and_its_order_inferred(kind):
    for seed in range(25):
        level = random_level(random.Random(seed), kind)
        for search in ("stack", "queue"):
            lines, result = ours(level, search), solve(level, search)
            verdict = verdict_on(level, lines, search, level.order)
            recording = verdict.recording
            assert verdict.mistake is None
            assert recording.board.cells(recording.path()).tolist() == result.cells.tolist()
            assert recording.lines.tolist() == list(range(1, len(lines) + 1))
            again = solve(level, search, spell_order(recording.order))
            assert level.thread or list(map(str, again.steps())) == lines


@pytest.mark.parametrize("name", ["stack", "recursion", "push back", "queue"])
def test_an_order_is_a_requirement_only_when_it_is_given(name):
    maze = Grid(ROOM)
    right = printed(name, maze)
    for order in ORDERS:
        maze.order = [way.name for way in order]
        lines = printed(name, maze)
        assert verdict_on(ROOM, lines).mistake is None
        mistake = verdict_on(ROOM, lines, order="ESWN").mistake
        if name != "push back":
            first = next(
                (line for line, pair in enumerate(zip(lines, right, strict=False), 1) if len(set(pair)) > 1),
                None,
            )
            assert (mistake and mistake.line) == first
        assert mistake is None or "comes first in the order ESWN" in mistake.message


def test_a_search_is_a_requirement_only_when_it_is_given():
    for name, other in (("stack", "queue"), ("all neighbours", "queue"), ("queue", "stack")):
        mistake = verdict_on(ROOM, printed(name, Grid(ROOM)), other).mistake
        assert f"but a {other} is required" in mistake.message
    assert verdict_on(ROOM, ours(ROOM, "queue"), "stack").mistake.line == 1


@pytest.mark.parametrize(("search", "order"), [("queue", None), (None, "NWSE")])
def test_a_requirement_that_is_broken_early_is_reported_without_reading_on(search, order, monkeypatch):
    level = generate(101, 101, seed=1, loops=0.5)
    lines = ours(level, "stack")
    expected = verdict_on(level, lines, search, order)
    monkeypatch.setattr(judging, "ENOUGH_TO_TELL", 60)
    monkeypatch.setattr(TraceText, "words_after", None)
    verdict = verdict_on(level, lines, search, order)
    assert (verdict.mistake, verdict.convention) == (expected.mistake, expected.convention)
    assert verdict.mistake and verdict.recording.steps < 100


def test_a_trace_that_says_enqueue_must_take_the_oldest():
    lines = printed("all neighbours", Grid(ROOM), Style("enqueue {r} {c}", "dequeue {r} {c}"))
    assert "at the front" in verdict_on(ROOM, lines).mistake.message


def test_a_search_that_goes_on_from_the_goal_must_find_every_path():
    lines = printed("all paths", Grid(ROOM))
    assert verdict_on(ROOM, lines).paths == sum(line.startswith("Found") for line in lines) - 1 > 1
    assert "must find every path" in verdict_on(ROOM, lines[:-6]).mistake.message


@pytest.mark.parametrize(
    ("picture", "steps", "line", "words", "cell"),
    [
        ("S#G", "push 0 0, push 0 1, pop", 2, "wall", (0, 1)),
        ("S.G", "push 0 0, push -1 0", 2, "outside", None),
        ("S..G", "push 0 0, push 0 2, push 0 3", 2, "not adjacent", (0, 2)),
        ("S..G", "push 0 2, push 0 3", 1, "the start is 0,0", (0, 2)),
        ("S..G", "push 0 0, push 0 1, push 0 0, push 0 1", 3, "already visited, on line 1", (0, 0)),
        ("G.S.", "push 0 2, push 0 3, pop, push 0 3, pop, push 0 1, push 0 0", 4, "already visited", (0, 3)),
        ("S..G", "push 0 0, pop, push 0 0, push 0 1, push 0 0", 5, "already visited", (0, 0)),
        ("G.S.", "push 0 2" + ", push 0 3, pop 0 3" * 9, 4, "already visited, on line 2", (0, 3)),
        ("S.#G", "push 0 0, pop 0 0, push 0 0" + ", pop 0 0, push 0 0" * 9, 13, "more often", (0, 0)),
        (".S. ... ..G", "enqueue 0 1, dequeue, enqueue 0 2, enqueue 1 1, dequeue", 5, "west, to 0,0", (0, 0)),
        (
            "S. .. .G",
            "enqueue 0 0, dequeue, enqueue 0 1, enqueue 1 0, dequeue 1 0",
            5,
            "at the front",
            (0, 1),
        ),
        ("S...G", "enqueue 0 0, dequeue 0 0, enqueue 0 1", 3, "stops early", (0, 1)),
        ("S...G", "enqueue 0 0, dequeue, enqueue 0 1, dequeue", 4, "east, to 0,2, is still untried", (0, 2)),
        ("S...G", "push 0 0, pop, push 0 1, pop, no path", 4, "east, to 0,2, is still untried", (0, 2)),
        ("S..G", "enter 0 0, enter 0 1, leave 0 0", 3, "it is at 0,1", (0, 1)),
        ("S.G", "push 0 0, push 0 1, pop, pop", 3, "east, to 0,2, is still untried", (0, 2)),
        ("S.G", "push 0 0, push 0 1, pop, pop, no path", 3, "east, to 0,2, is still untried", (0, 2)),
        ("S.G", "push 0 0, push 0 1, no path", 3, "one move from the goal", (0, 2)),
        ("S.G", "push 0 0, push 0 1, push 0 2, There is no path.", 4, "reach the goal", (0, 2)),
        ("S#G", "push 0 0, pop 0 0, Path found!", 3, "never reach a goal", None),
        (
            "S.. ..G",
            "push 0 0, push 0 1, push 0 2, push 1 2, (0,0) (1,0) (1,1) (1,2)",
            5,
            "not the one",
            None,
        ),
        ("S.. .#G", "push 0 0, push 0 1, push 0 2, push 1 2, (0,0) (0,1) (1,1) (1,2)", 5, "wall", (1, 1)),
        (
            "S.G",
            "push 0 0, push 0 1, push 0 2, pop, pop, pop, push 0 2, push 0 1, push 0 2",
            9,
            "second",
            (0, 2),
        ),
        ("S#G", "push 1 1, push 1 2", 2, "1,2 is a wall", (0, 1)),
        ("G.S.", "push 0 2, push 0 3, pop 0 2", 3, "0,3 is on top", (0, 3)),
        ("S..G", "push 0 0, push 0 1, pop, pop", 3, "east, to 0,2, is still untried", (0, 2)),
        ("S..G", "push 0 0, push 0 1", 2, "stops early", (0, 1)),
        ("S.#G", "push 0 0, push 0 1, pop", 3, "stops early", (0, 0)),
        ("S#G", "push 0 0, pop, pop", 3, "already empty", None),
        ("S#G", "push 0 0, pop, push 0 2", 3, "stack emptied", (0, 2)),
        ("S.G", "push 0 0, push 0 1, push 0 2, push 0 2", 4, "after the goal", (0, 2)),
        ("SG.", "push 0 0, push 0 1, push 0 2", 3, "after the goal", (0, 2)),
        ("S.G", "push 0 0, push 0 1, push 0 2, pop 0 1", 4, "0,2 is on top", (0, 2)),
        ("aSAG", "push 0 1, push 0 2", 2, "locked door", (0, 2)),
        ("aSAG", "push 0 1, push 0 0, pop", 3, "other keys", (0, 1)),
        ("S~.G", "push 0 0, push 0 1", 2, "ice, so the move east ends at 0,2", (0, 1)),
        ("S1#1G", "push 0 0, push 0 1", 2, "portal, so the move east ends at 0,3", (0, 1)),
        ("S<G", "push 0 0, push 0 1", 2, "against an arrow", (0, 1)),
    ],
)
def test_each_mistake_is_explained_at_its_line(picture, steps, line, words, cell):
    mistake = verdict_on(drawn(picture), steps).mistake
    assert (mistake.line, mistake.cell) == (line, cell)
    assert words in mistake.message


def test_visits_alone_are_followed_over_ice_to_a_key():
    level = drawn("S~.....G a#######")
    lines = printed("queue", Rules(level), Style("", "dequeue {r} {c}"))
    assert verdict_on(level, lines).convention.name == "a queue; printing only the visits"


def test_the_recording_stops_before_the_mistake():
    verdict = verdict_on(ROOM, "hello, push 1 2, thinking, push 1 3, push 0 3, push 3 3")
    assert (verdict.recording.lines.tolist(), verdict.mistake.line) == ([2, 4], 5)


def test_a_solver_may_prune_what_cannot_win_and_nothing_else():
    level = drawn("S... .... o..G", thread="solid")
    assert verdict_on(level, printed("stack", Rules(level))).mistake is None
    assert "pruning" in verdict_on(level, ours(level)).convention.name
    assert "popped too soon" in verdict_on(level, "push 0 0, push 1 0, pop, push 0 1").mistake.message


def test_a_solver_that_tries_every_way_is_not_said_to_prune():
    level = replace(drawn("S.. #.# #.G"), thread="solid")
    assert verdict_on(level, printed("stack", Rules(level))).convention.name == "the stack as the path"


def test_a_puzzle_with_too_many_states_is_refused(monkeypatch):
    monkeypatch.setattr(exits, "MOST_SEARCHED", 3)
    with pytest.raises(InputError, match="than can be checked"):
        judge_output(drawn("S..... ...... o....G", thread="solid"), b"push 0 0\npush 0 1\npop")


@pytest.mark.parametrize(("name", "words"), [("queue", "a queue"), ("all neighbours", "a stack of all")])
def test_a_solver_may_add_cells_and_then_visit_them(name, words):
    verdict = verdict_on(ROOM, printed(name, Grid(ROOM), Style("Adding {r},{c}", "Visiting {r},{c}")))
    assert verdict.mistake is None and words in verdict.convention.name


def test_pushing_neighbours_out_of_order_is_blamed_on_the_order():
    for seed in range(60):
        rng = random.Random(seed)
        level = random_level(rng, most=6)
        lines = printed(rng.choice(["all neighbours", "all neighbours, marking late"]), Grid(level))
        mistake = verdict_on(level, lines, "stack", (*level.order[1:], level.order[0])).mistake
        assert mistake is None or "order" in mistake.message, seed


@pytest.mark.parametrize("name", ["stack", "all neighbours", "queue"])
def test_a_solver_may_search_the_whole_maze_and_then_give_the_path(name):
    level, whole = drawn("S.G. .#.. ...."), Grid(drawn("S.G. .#.. ...."))
    whole.is_goal = lambda cell: False
    steps = printed(name, whole)[:-1]
    assert verdict_on(level, [*steps, "Path: (0, 0) (0, 1) (0, 2)"]).mistake is None
    assert verdict_on(level, [*steps, "No path."]).mistake
    assert verdict_on(level, steps).mistake
    assert verdict_on(level, [*steps[:-2], "Path: (0, 0) (0, 1) (0, 2)", *steps[-2:]]).mistake
    assert verdict_on(level, [*steps[:-3], "Path: (0, 0) (0, 1) (0, 2)"]).mistake


def test_the_words_of_the_last_step_are_no_heading_for_the_path_after_a_whole_search():
    steps = [f"(0,{col}) {verb}" for col in range(4) for verb in ("enqueued", "dequeued")]
    assert verdict_on(drawn("S.G."), [*steps, "(0,0) to (0,1) to (0,2)"]).mistake is None
    path = "Path: (0,0) (0,1) (0,2)"
    assert verdict_on(drawn("S.G."), [*steps[:6], path, *steps[6:], path]).mistake.line == 8


@pytest.mark.parametrize(
    ("put", "take"),
    [
        ("stack.append(({}, {}))", "stack.pop() -> ({}, {})"),
        ("push St[3]=({},{})", "pop St[3]=({},{})"),
        ("enter solve({}, {})", "leave solve({}, {}) -> False"),
    ],
)
def test_a_take_that_is_written_as_code_is_checked(put, take):
    steps = [put.format(0, 0), put.format(0, 1), take.format(0, 1), put.format(1, 0), put.format(2, 0)]
    assert verdict_on(drawn("S. .# G#"), steps).recording.counts == (4, 1)
    steps[2] = take.format(0, 0)
    assert verdict_on(drawn("S. .# G#"), steps).mistake.line == 3


def test_a_narrow_grid_of_digits_is_no_list_of_cells():
    steps, grid = ["push 0 0", "push 0 1", "push 1 1", "push 2 1", "push 2 2"], ["2 2 1", "1 2 1", "0 2 2"]
    assert verdict_on(drawn("S.# #.# ..G"), [*steps, "Path:", *grid]).mistake is None
    twice = "Maze:/1 1 1 1/1 0 0 1/1 1 1 1/Path:/1 1 1 1/1 2 2 1/1 1 1 1"
    assert verdict_on(drawn("SG"), twice.split("/")).mistake is None


def test_a_second_visit_is_no_return_if_other_returns_were_silent():
    level, visits = drawn("S..#G #.###"), ["0 0", "0 1", "0 2", "1 1"]
    named = ["0 0", "0 1", "0 2", "0 1", "1 1", "0 1", "0 0"]
    for cells, line in ((visits, None), (named, None), ([*visits, "0 0"], 5)):
        mistake = verdict_on(level, [f"visit {cell}" for cell in cells]).mistake
        assert (mistake and mistake.line) == line


@pytest.mark.parametrize(
    "words", ["Reached the goal! Shortest distance = {}", "Minimum steps: {}", "最短步数: {}"]
)
def test_a_queues_shortest_distance_must_be_that_of_its_path(words):
    result = solve(ROOM, "queue")
    steps = list(map(str, result.steps()))
    assert verdict_on(ROOM, [*steps, words.format(result.moves)]).mistake is None
    assert verdict_on(ROOM, [*steps, words.format(result.moves + 2)]).mistake.line == len(steps) + 1


@pytest.mark.parametrize("search", ["stack", "queue"])
@pytest.mark.parametrize(
    ("opening", "cell", "between", "closing"),
    [
        ("{}: [", "({}, {})", ", ", "]"),
        ("{} neighbours: [", "[{}, {}]", ", ", "]"),
        ("{} ", "({},{})", " ", ""),
        ("[{}] ", "<{},{}>", " and ", ""),
        ("{} ", "{},{}", " ", ""),
        ("{} ", "({}, {})", " 和 ", ""),
    ],
)
def test_one_line_may_have_several_steps_of_one_kind(search, opening, cell, between, closing):
    level = generate(9, 7, loops=0.3, seed=4)
    runs = [
        (verb, list(run))
        for verb, run in groupby(solve(level, search).steps(), lambda step: str(step).split()[0])
    ]

    def lines(runs):
        return [
            opening.format(verb) + between.join(cell.format(*step.cell) for step in run) + closing
            for verb, run in runs
        ]

    verdict = verdict_on(level, lines(runs), search)
    assert (verdict.mistake, verdict.convention.is_answer) == (None, False)
    at = max(index for index, (_, run) in enumerate(runs) if len(run) > 1)
    runs[at][1].insert(1, runs[at][1][0]._replace(cell=(99, 99)))
    assert verdict_on(level, lines(runs), search).mistake.line == at + 1


@pytest.mark.parametrize(("put", "take"), [("push", "shift"), ("加入佇列:", "取出:")])
def test_a_lists_own_takes_are_not_passed_over(put, take):
    level = drawn("S.. ... ..G")
    lines = [
        str(step).replace("enqueue", put).replace("dequeue", take) for step in solve(level, "queue").steps()
    ]
    assert verdict_on(level, lines, "queue").mistake is None
    assert verdict_on(level, lines, "stack").mistake
    lines[4] = f"{take} 2 2"
    assert verdict_on(level, lines).mistake.line == 5


@pytest.mark.parametrize(("cell", "words"), [("-1 0", "is outside the maze"), ("0 1", "is a wall")])
def test_a_first_neighbour_that_is_no_ground_is_not_blamed_on_the_empty_stack(cell, words):
    mistake = verdict_on(drawn("S#. #.. ..G"), f"push 0 0, pop 0 0, push {cell}, push 5 5").mistake
    assert words in mistake.message


def test_visits_in_a_queues_order_are_no_queue_if_the_search_backtracks():
    level, visits = drawn("S.. #.# #G#"), ["Visit 0 0", "Visit 0 1", "Visit 0 2", "Visit 1 1", "Visit 2 1"]
    assert verdict_on(level, [*visits, "Backtrack to 1 1", "Backtrack to 0 1"], "queue").mistake is None
    mistake = verdict_on(level, [*visits[:3], "Backtrack to 0 1", *visits[3:]], "queue").mistake
    assert (mistake.line, mistake.message) == (4, "This search uses a stack, but a queue is required.")
