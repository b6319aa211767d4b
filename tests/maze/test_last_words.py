"""What a solver prints after right steps: a length, a list or a drawing."""

import random
from itertools import pairwise

import pytest

from game.maze.result import solve
from tests.marking import random_level, verdict_on
from tests.mazes import drawn
from tests.students import Grid, Style, printed

ROOM = drawn("""
    #########
    #.S.#...#
    #.#...#.#
    #...#.#.#
    #.###..G#
    #########
""")
# The stack goes east into the dead end first.
FORK = drawn("S....# .####. ...... ####.G")
STEPS = list(map(str, solve(FORK).steps()))
ENDING = len(STEPS) + 1  # The line.


def mistake_in(ending):
    return verdict_on(FORK, [*STEPS, *ending.split("/")]).mistake


@pytest.mark.parametrize("search", ["stack", "queue"])
@pytest.mark.parametrize(
    "words",
    [
        "Path length: {}",
        "The length of the path is {}.",
        "path_length={}",
        "Found a path of {} moves",
        "Path: {} steps",
        "The path takes {} moves.",
        "The path is {} steps long.",
        "路径长度为{}",
    ],
)
def test_a_length_must_be_that_of_the_path_that_the_steps_found(search, words):
    result = solve(ROOM, search)
    steps = list(map(str, result.steps()))
    for length in range(result.moves - 3, result.moves + 4):
        mistake = verdict_on(ROOM, [*steps, words.format(length)]).mistake
        is_wrong = abs(length - result.moves) > 1
        assert (mistake and mistake.line) == (len(steps) + 1 if is_wrong else None)


@pytest.mark.parametrize(
    "words",
    [
        "Longest path length: 99",
        "Shortest path length: 8",
        "Reached goal in 99 steps",
        "Stack length: 99",
        "Path length: 99.5",
    ],
)
def test_a_length_of_something_else_is_passed_over(words):
    assert verdict_on(ROOM, [*map(str, solve(ROOM).steps()), words]).mistake is None


@pytest.mark.parametrize(
    "words", ["Reached goal in {} steps", "Solved after {} moves.", "Shortest path length: {}"]
)
def test_no_count_may_be_less_than_the_shortest_path(words):
    assert [bool(mistake_in(words.format(count))) for count in (0, 6, 7, 8, 30)] == [
        True,
        True,
        False,
        False,
        False,
    ]


def test_a_count_of_the_search_does_not_hide_a_false_length():
    assert mistake_in("Path length: 30/Reached the goal in 16 steps").line == ENDING


@pytest.mark.parametrize("words", ["Path length: {}", "Shortest path length: {}", "路径长度为{}"])
def test_a_length_beside_an_answer_must_be_that_of_its_path(words):
    cells = [str(tuple(cell)) for cell in solve(FORK).path]
    for length in range(4, 14):
        said, is_wrong = words.format(length), abs(length - 8) > 1
        for lines in ([said, *cells], [*cells, said], [" -> ".join(cells), said]):
            mistake = verdict_on(FORK, lines).mistake
            assert (mistake and mistake.line) == (lines.index(said) + 1 if is_wrong else None)
    assert "as 30, but the path has 8 moves" in verdict_on(FORK, [*cells, words.format(30)]).mistake.message


def test_a_length_beside_an_answer_may_be_of_something_else():
    longer, shortest = (str([*map(tuple, solve(ROOM, search).path)]) for search in ("stack", "queue"))
    room = drawn("S.... ..... G....")
    winding = str([*map(tuple, solve(room).path)])
    for level, lines in [
        (room, [winding, "Shortest path length: 2"]),
        (ROOM, [shortest, "Solved in 99 steps"]),
        (ROOM, [longer, shortest, "Path length: 99"]),
        (FORK, ["Path: down x2, right x5, down x1", "Path length: 3"]),
        (ROOM, ["Path length: 1", "", "", "", "", shortest]),
    ]:
        assert verdict_on(level, lines).mistake is None


def test_the_length_after_a_stack_of_all_neighbours_is_that_of_its_path():
    level = drawn("S... .### ...G")
    steps = "push 0 0, pop, push 1 0, push 0 1, pop, push 0 2, pop, push 0 3, pop, pop, push 2 0, pop, "
    steps += "push 2 1, pop, push 2 2, pop, push 2 3, pop, Path length: "
    assert verdict_on(level, steps + "5").mistake is None
    assert "a path of 5 moves" in verdict_on(level, steps + "9").mistake.message


@pytest.mark.parametrize(
    "ending",
    ["Path: [(3, 5)]", "Path: (0,0)", "Path = [(2, 5), (3, 5)]", "Path: (2,2) -> (3,5)", "路径：(3,5)"],
)
def test_one_or_two_cells_are_not_the_path(ending):
    assert mistake_in(ending).line == ENDING


@pytest.mark.parametrize(
    "ending",
    [
        "Path: (0,0) -> (3,5)",
        "Path found at (3,5)",
        "Path: (0,0) -> (1,0) -> ... -> (2,5) -> (3,5)",
        "Path: (0,0), (1,0), (2,0) … and 6 more",
        "Path:/(0,0)/(1,0)/.../(2,5)/(3,5)",
        "Path: (0,0) -> (3,5)/(0,0) (1,0) (2,0) (2,1) (2,2) (2,3) (2,4) (2,5) (3,5)",
        "/".join(f"path: {cell}" for cell in ("3,5", "2,5", "2,4", "2,3", "2,2", "2,1", "2,0", "1,0", "0,0")),
    ],
)
def test_a_heading_or_a_shortened_list_is_no_false_path(ending):
    assert mistake_in(ending) is None


def test_a_heading_of_two_cells_may_stand_over_an_answer():
    assert verdict_on(drawn("S. #G"), ["Path: (0,0) -> (1,1)", "(0,0) (0,1) (1,1)"]).mistake is None


@pytest.mark.parametrize(
    "ending",
    [
        "Path:/S....#/*####./******/####.G",
        "Path:/Sxxxx#/*####./******/####.G",
        "S****#/*####./******/####.G",  # All that was visited.
        "Sxxxx#/.####./....../####.G",
        "S....#/.####./.....@/####.G",
        "01234#/1####./234567/####.8",
        "Path:/S....#/.####./....../####.G",  # Its colours may have been lost.
    ],
)
def test_a_true_picture_may_follow_the_steps(ending):
    assert mistake_in(ending) is None


@pytest.mark.parametrize(
    ("ending", "row", "words"),
    [
        ("S....#/*####./**.***/####.G", 2, "leaves out 2,2"),
        ("S....#/.####./...***/####.G", 1, "leaves out 1,0"),
        ("S....#/.*###./.*****/####.G", 1, "through 1,1, which is a wall"),
        ("Path:/S....#/.####./.....*/####.G", 2, "leaves out 1,0"),
        ("Path:/S****#/*####./******/####.G", 1, "0,4 is marked"),
        ("Solved! * is the path/S****#/*####./******/####.G", 1, "0,4 is marked"),
    ],
)
def test_a_false_picture_is_blamed_on_its_row(ending, row, words):
    mistake = mistake_in(ending)
    assert (mistake.line, words in mistake.message) == (ENDING + row, True)


def test_a_false_picture_is_blamed_in_the_numbers_of_the_trace():
    steps = [f"{verb} {int(row) + 1} {int(col) + 1}" for verb, row, col in map(str.split, STEPS)]
    ending = ["S....#", "*####.", "**.***", "####.G"]
    assert "leaves out 3,3" in verdict_on(FORK, [*steps, *ending]).mistake.message


def picture(level, cells, mark="*"):
    return [
        "".join(mark if (row, col) in cells else chr(tile) for col, tile in enumerate(tiles))
        for row, tiles in enumerate(level.tiles)
    ]


def test_any_search_may_draw_its_path_its_visits_or_its_dead_ends():
    rng = random.Random(5)
    for _ in range(150):
        level = random_level(rng, most=9)
        result = solve(level, rng.choice(["stack", "queue"]))
        steps = list(map(str, result.steps()))
        visited = {tuple(map(int, step.split()[1:])) for step in steps}
        path = set(result.path or ())
        for cells in (path, visited, visited - path):
            assert verdict_on(level, [*steps, *picture(level, cells)]).mistake is None
        assert verdict_on(level, [*steps, "Path:", *picture(level, path)]).mistake is None


def test_a_path_may_be_printed_a_move_to_a_line():
    moves = [f"{tuple(one)} -> {tuple(other)}" for one, other in pairwise(solve(FORK).path)]
    assert mistake_in("/".join(["Path:", *moves])) is None
    assert len(verdict_on(FORK, moves).recording.path()) == 9
    assert verdict_on(FORK, [*moves[:3], "(2, 1) -> (2, 3)", *moves[5:]]).mistake.line == 4


def test_a_table_of_parents_is_no_path():
    assert mistake_in("(0,0) -> (0,1)/(0,0) -> (1,0)/(1,0) -> (2,0)/(2,5) -> (3,5)") is None


def test_a_narrow_table_of_numbers_is_no_path():
    rng = random.Random(6)
    for _ in range(300):
        level = random_level(rng, most=3)
        table = ["\t".join(str(rng.randrange(3)) for _ in row) for row in level.tiles]
        steps = list(map(str, solve(level).steps()))
        assert verdict_on(level, [*steps, "Path:", *table]).mistake is None


@pytest.mark.parametrize(
    "legend",
    ["Distances (-1 = wall or not reached):", "* = path, '?' means unreachable", "距离表（-1表示不可达）"],
)
def test_a_legend_does_not_say_that_there_is_no_path(legend):
    assert mistake_in(legend) is None


@pytest.mark.parametrize(
    "words", ["=== No path ===", "== no path ==", "(3,5) is unreachable", "3,5 is unreachable"]
)
def test_what_only_looks_like_a_legend_is_still_a_claim(words):
    assert mistake_in(words).line == ENDING


CLOSED = drawn("S.#G")
GIVING_UP = list(map(str, solve(CLOSED).steps()))


@pytest.mark.parametrize(
    "words",
    [
        "Gave up after 58 steps: no path exists.",
        "| Solved         | no     |",
        '{"found": false, "path": null, "length": 0}',
        "found=0 visited=2",
        "NO PASS!",
        "是否找到路径：否",
    ],
)
def test_no_path_may_be_said_with_the_words_for_a_path(words):
    assert verdict_on(CLOSED, [*GIVING_UP, words]).mistake is None
    assert verdict_on(CLOSED, [words]).mistake is None
    assert mistake_in(words).line == ENDING


@pytest.mark.parametrize(
    "words",
    [
        "Goal reached? Sadly not.",
        "The stack ran out before the exit was found.",
        "Path found: nothing at all",
        "solved  steps/no      4",
        "找到路径 ❌",
    ],
)
def test_a_claim_beside_a_denial_is_not_held_against_the_steps(words):
    assert verdict_on(CLOSED, [*GIVING_UP, *words.split("/")]).mistake is None


@pytest.mark.parametrize(
    "moves",
    [
        "Directions: down, down, right, right, right, right, right, down",
        "Moves: DRRRRRDD",  # From the goal back.
        "Moves: ULLLLLUU",
        "Moves: RRDDDDDR",  # Its x is the row.
        "Moves: RRRRLLLLDDRRRRRD",  # The whole search.
    ],
)
def test_true_moves_may_follow_the_steps(moves):
    assert mistake_in(moves) is None


@pytest.mark.parametrize(
    "moves", ["Directions: up, up, right, right, right, right, right, up", "Path: DDLLLLLD"]
)
def test_false_moves_may_not(moves):
    assert mistake_in(moves).line == ENDING


@pytest.mark.parametrize("between", ["", " ", ", ", "\t"])
@pytest.mark.parametrize("mark", "+*>@x")
def test_a_path_may_be_drawn_in_a_grid_of_digits(mark, between):
    rng = random.Random(7)
    for level in (drawn("S.... ..... ..#.. #...G"), *(random_level(rng, most=7) for _ in range(60))):
        if (result := solve(level)).moves > 1 and min(level.tiles.shape) > 2:
            rows = picture(level, set(result.path), mark)
            grid = [between.join(row.translate(str.maketrans("#.G", "100"))) for row in rows]
            assert verdict_on(level, ["Here is the way:", *grid]).mistake is None
            assert verdict_on(level, [*map(str, result.steps()), "Path:", *grid]).mistake is None


@pytest.mark.parametrize("order", [None, "ESWN"])
@pytest.mark.parametrize("words", ["move {} -> {}", "从{}走到{}"])
def test_the_path_of_a_queue_may_be_told_as_a_walk(words, order):
    def told(path):
        return [words.format(tuple(one), tuple(other)) for one, other in pairwise(path)]

    verdict = verdict_on(ROOM, told(solve(ROOM, "queue").path), "queue", order)
    assert (verdict.mistake, verdict.convention.is_answer) == (None, True)
    longer = [
        (1, 2),
        (1, 1),
        (2, 1),
        (3, 1),
        (3, 2),
        (3, 3),
        (2, 3),
        (2, 4),
        (2, 5),
        (3, 5),
        (4, 5),
        (4, 6),
        (4, 7),
    ]
    assert verdict_on(ROOM, told(longer), "queue", order).mistake


@pytest.mark.parametrize(
    ("ending", "is_wrong"),
    [
        ("Steps: 0", True),
        ("Total steps = 2", True),
        ("Path 1: []", True),
        ("Steps: 77", False),  # It may count the steps of the search.
        ("Steps: 1/Steps: 0", False),
    ],
)
def test_too_few_steps_or_an_empty_path_contradict_a_search_that_reached_the_goal(ending, is_wrong):
    mistake = mistake_in(ending)
    assert (mistake and mistake.line) == (ENDING if is_wrong else None)


@pytest.mark.parametrize(
    ("ending", "is_wrong"),
    [
        ("Shortest path: (0,0) (0,1) (0,2)", False),
        ("Shortest path: (0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)", True),
        ("Last path: (0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)", False),
        ("最短路径如下:\n长度: 3\n路径: (0,0) (0,1) (0,2)", False),
        ("最短路径如下:\n长度: 7\n路径: (0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)", True),
        ("The shortest path is:\nPath: (0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)", True),
        ("Shortest path:\nLength: 2\nLongest path: (0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)", False),
        ("Shortest path length: 2", False),
        ("Shortest path length: 6", True),
        ("Steps: 0", False),
    ],
)
def test_a_search_for_all_paths_must_know_which_is_the_shortest(ending, is_wrong):
    level = drawn("S.G .#. ...")
    steps = printed("all paths", Grid(level), Style(found=""))
    mistake = verdict_on(level, [*steps, ending]).mistake
    assert (mistake and mistake.line) == (len(steps) + len(ending.splitlines()) if is_wrong else None)


@pytest.mark.parametrize("style", [Style(found=""), Style("", "", found="")], ids=["steps", "answer"])
@pytest.mark.parametrize(
    ("words", "is_claim"),
    [
        ("Shortest path: {}", True),
        ("The shortest path is {}", True),
        ("Shortest path (6 moves): {}", True),
        ("Shortest path:\n{}", True),
        ("最短路径: {}", True),
        ("最短路径如下:\n路径: {}", True),
        ("Not the shortest path: {}", False),
        ("Paths from the longest to the shortest: {}", False),
        ("Shortest path so far: {}", False),
        ("Shortest path length: 2\nPath: {}", False),
        ("Shortest path: 2\nPath: {}", False),
        ("Longest path: {}", False),
    ],
)
def test_other_paths_in_the_list_do_not_excuse_a_false_shortest(style, words, is_claim):
    level = drawn("S.G .#. ...")
    short, long = "(0,0) (0,1) (0,2)", "(0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)"
    steps = printed("all paths", Grid(level), style) if style.put else []
    lines = [*steps, f"Path 1: {short}", f"Path 2: {long}"]
    mistake = verdict_on(level, [*lines, words.format(long)]).mistake
    assert (mistake and mistake.line) == (len(lines) + len(words.splitlines()) if is_claim else None)
    assert verdict_on(level, [*lines, words.format(short)]).mistake is None
    assert verdict_on(level, [f"Path: {long}", words.format(long)]).mistake is None


def test_a_search_of_the_whole_maze_may_not_say_no_path_before_its_path():
    steps = ["push 0 0", "push 0 1", "pop 0 1", "push 1 0", "pop 1 0", "pop 0 0"]
    assert verdict_on(drawn("SG .#"), [*steps, "Path: (0,0) (0,1)"]).mistake is None
    assert verdict_on(drawn("SG .#"), [*steps, "No path", "Path: (0,0) (0,1)"]).mistake.line == 7
