"""Output that has an answer and no steps."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest

from game import parse
from game.files.trace import judge_output
from game.files.traces import passages
from game.maze.faults import InputError
from game.maze.generators import generate
from game.maze.level import BAND_ROWS
from game.maze.puzzle.board import PuzzleBoard
from game.maze.referee import drawings, own_searches, rings
from game.maze.referee.exits import Exits
from game.maze.referee.outcome import outcome
from game.maze.result import solve
from game.maze.tiles import FLOOR
from game.play.lesson.trace_narration import ending_of
from tests.marking import KINDS, random_level, verdict_on
from tests.mazes import drawn
from tests.students import SOLVERS, Grid, Page, Style

MAZE = drawn("""
    S..#.
    .#...
    ...#G
""")
PATH = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (1, 4), (2, 4)]
LONG_PATH = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (1, 3), (1, 4), (2, 4)]
FORMS = [
    ("", "[{r}, {c}]", "->"),
    ("Path: ", "({r},{c})", " "),
    ("The maze is 3 by 5, from (0,0) to (2,4).\nThe path is:\n", "{r} {c} E", "\n"),
    ("row col\n", "{r:2}{c:5}", "\n"),
    ("", "{r},{c}", " -> "),
    ("", "{r},{c}", " "),
    ("Path from (0,0) to (2,4): ", "({r}, {c})", " to "),
    ("", "{r} {c}", " -> "),
    ("", "Step {n}: ({r}, {c})", "\n"),
    ("", "{n} {r} {c}", "\n"),
    ("", "({r},{c},2)", "\t"),
    ("", "({r},{c},east)", ""),
    ("", "({n},{r},{c},1)", ""),
    ("", "[{r}][{c}]", " "),
    ("", "Go to java.awt.Point[x={r},y={c}]", "\n"),
    ("path = [", "Cell(row={r}, col={c})", ", "),
    ("迷宫路径如下：\n", "（{r}，{c}）", "→"),
    ("Visited: (0,0) (0,1) (1,0) (2,4)\nPath after backtracking: ", "({r}, {c})", " - "),
    ("Enter (0,0), exit (2,4)\n", "({r},{c})", " "),
]


def listed(cells, form, origin=0, swap=False):
    opening, cell, between = form
    numbers = [((col, row) if swap else (row, col)) for row, col in cells]
    return [
        opening
        + between.join(cell.format(r=r + origin, c=c + origin, n=n + 7) for n, (r, c) in enumerate(numbers))
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_path_is_right_in_either_direction_and_any_numbering(form):
    for cells in (PATH, PATH[::-1], LONG_PATH):
        for origin, swap in ((0, False), (1, False), (0, True), (2, True)):
            verdict = verdict_on(MAZE, listed(cells, form, origin, swap))
            assert (verdict.mistake, verdict.convention.is_answer) == (None, True)
            assert len(verdict.recording.path()) == len(cells)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([*PATH[:3], (0, 3), *PATH[4:]], "0,3, which is a wall"),
        (PATH[:3] + PATH[4:], "jumps from 0,2 to 1,3"),
        (PATH[:-1], "ends at 1,4"),
        (PATH[2:], "The path "),
        ([*PATH[:6], (0, 4), *PATH[5:]], "comes back to 1,4"),
    ],
)
def test_no_form_hides_a_wrong_path(form, cells, words):
    assert words in verdict_on(MAZE, listed(cells, form)).mistake.message


def test_every_path_of_several_must_be_legal():
    paths = [listed(cells, FORMS[0])[0] for cells in (PATH, LONG_PATH, PATH[:3] + PATH[4:])]
    assert verdict_on(MAZE, paths[:2]).paths == 2
    assert verdict_on(MAZE, paths).mistake.line == 3


def test_no_path_is_right_only_where_there_is_none():
    assert verdict_on(drawn("S#G"), ["No path."]).mistake is None
    assert "there is one of 6 moves" in verdict_on(MAZE, ["hello", "No path."]).mistake.message
    assert "there is none" in verdict_on(drawn("S#G"), ["Found!"]).mistake.message
    with pytest.raises(InputError, match="no answer"):
        verdict_on(MAZE, ["Found!"])


def test_a_requirement_is_held_against_the_path():
    short, long = listed(PATH, FORMS[0]), listed(LONG_PATH, FORMS[0])
    assert verdict_on(MAZE, short, "queue", "ESWN").mistake is None
    assert verdict_on(MAZE, long, "stack", "SEWN").mistake is None
    assert "shorter path, of 6 moves" in verdict_on(MAZE, long, "queue").mistake.message
    assert "order ESWN" in verdict_on(MAZE, long, order="ESWN").mistake.message
    assert "shorter path" in verdict_on(MAZE, ["S..#.", "*#***", "***#G"], "queue").mistake.message


@pytest.mark.parametrize(
    "grid",
    [
        "S**#./.#***/...#G",
        "***#./.#***/...#*",
        "2 2 2 1 0/0 1 2 2 2/0 0 0 1 2",
        "[2, 2, 2, 1, 0]/[-1, 1, 2, 2, 2]/[-1, -1, -1, 1, 2]",
        "1 1 1 0 0/0 0 1 1 1/0 0 0 0 1",
        ">>v#x/.#>>v/...#G",
        "S..# / #.../   #G",
        "#######/#S**#.#/#.#***#/#...#G#/#######",
        "S * * #   /  # * * * /      # G ",
        "S..#./.#.../...#G/S**#./.#***/...#G/Solved.",
        "  0 1 2 3 4/0 S * * # ./1 . # * * */2 . . . # G",
        "●●●■□/□■●●●/□□□■●",
        "S../*#./**./#*#/.*G",
    ],
)
def test_a_grid_with_the_path_drawn_in_is_right(grid):
    verdict = verdict_on(MAZE, grid.split("/"))
    assert (verdict.mistake, len(verdict.recording.path())) == (None, len(PATH))


@pytest.mark.parametrize(
    ("grid", "line", "words"),
    [
        ("S***./.#.**/...#G", 1, "0,3, which is a wall"),
        ("S**#./.#*.*/...#G", 2, "breaks off at 1,2"),
        ("S**#*/.#***/...#G", 1, "0,4 is marked"),
        ("S**#./*#***/***#G", 2, "no one path"),
        ("S..#./.#.../...#G/Mine:/S***./.#.**/...#G", 5, "wall"),
    ],
)
def test_a_wrong_drawing_is_blamed_on_its_row(grid, line, words):
    mistake = verdict_on(MAZE, grid.split("/")).mistake
    assert (mistake.line, words in mistake.message) == (line, True)


@pytest.mark.parametrize(
    ("maze", "text"),
    [
        ("S..G", "S..G"),
        ("S..G", "done"),
        ("S.. ..G", "pop/pop"),
        ("S. #G", "0 0/1 0"),
        ("SG", "ERROR"),
        ("S. .G", "S./.E"),
        ("SG", "你好"),
    ],
)
def test_the_maze_alone_or_a_word_is_no_answer(maze, text):
    with pytest.raises(InputError, match="no answer"):
        verdict_on(drawn(maze), text.split("/"))


def test_any_solvers_path_is_right_when_it_is_drawn():
    for seed in range(150):
        rng = random.Random(seed)
        level = random_level(rng, rng.choice(["plain", "eight"]), most=7)
        maze = Grid(level)
        rng.shuffle(maze.order)
        path = SOLVERS[rng.choice(["stack", "all neighbours", "queue"])](maze, Page(maze, Style("", "")))
        if solve(level).solved:
            rows = [
                "".join("*" if (r, c) in path else each for c, each in enumerate(row))
                for r, row in enumerate(maze.rows)
            ]
            assert verdict_on(level, rows).mistake is None, seed


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("search", ["stack", "queue"])
def test_a_search_that_keeps_no_steps_finds_the_games_path(kind, search, monkeypatch):
    monkeypatch.setattr(own_searches, "STEPS_AT_A_TIME", 3)
    monkeypatch.setattr(rings, "WIDE", 1)
    for seed in range(40):
        exits = Exits(
            level := random_level(random.Random(seed), kind, most=5 if kind == "stacked keys" else 12)
        )
        for _ in range(2):  # The first must leave the marks as they were.
            path = own_searches.own_path(exits, search, level.order).whole()
            assert exits.board.cells(path).tolist() == solve(level, search).cells.tolist()


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("walls", [0, 0.2, 0.45])
def test_wide_rings_give_the_queues_own_path(moves, walls):
    for seed in range(8):
        grid = np.random.default_rng(seed).random((90, 110)) < walls
        grid[40:46, 50:56] = grid[-1, 7] = False
        level = parse(grid.astype(int), wall="1", start=(42, 52), goal=(89, 7), moves=moves)
        level = replace(level, order=tuple(random.Random(seed).sample(level.order, moves)))
        path = own_searches.own_path(exits := Exits(level), "queue", level.order).whole()
        assert exits.board.cells(path).tolist() == solve(level, "queue").cells.tolist()


@pytest.mark.parametrize("mark", ["*", "●", "😀"])
@pytest.mark.parametrize("is_transposed", [False, True])
def test_a_drawing_of_several_bands_is_blamed_on_the_cell_of_its_spur(mark, is_transposed):
    level = generate(BAND_ROWS + 13, 9 * BAND_ROWS + 1, seed=3)
    result = solve(level)
    crossed = result.search.board.crossed(result.states)

    def verdict():
        symbols = np.where(crossed, np.uint8(ord("*")), level.tiles)
        rows = symbols.T if is_transposed else symbols
        return verdict_on(level, [row.tobytes().decode().replace("*", mark) for row in rows])

    assert verdict().recording.path().tolist() == result.states.tolist()
    spur = tuple(np.argwhere((level.tiles == FLOOR) & ~crossed)[-1].tolist())
    crossed[spur] = True
    assert (verdict().mistake.cell, verdict().mistake.line) == (spur, spur[is_transposed] + 1)


def test_a_thread_that_fills_a_room_is_marked_without_trying_every_thread(monkeypatch):
    monkeypatch.setattr(PuzzleBoard, "size", 20_000)
    monkeypatch.setattr(drawings, "SPARE_STEPS", 200)
    level = replace(drawn(" ".join(["S........", *["........."] * 7, "........G"])), thread="solid")
    assert verdict_on(level, ["*********"] * 9).mistake is None
    assert "breaks off" in verdict_on(level, ["*********"] * 6 + ["........."] * 3).mistake.message


def test_a_heading_may_name_the_ends_before_the_path():
    assert verdict_on(drawn("S. #G"), ["(0, 0) to (1, 1): (0,0)-(0,1)-(1,1)"]).mistake is None


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ("RRDRRD", 1),
        ("DDRRURRD RRDRRD", 2),
        ("Order: ESWN/['DDRRURRD', 'RRDRRD']", 2),
        ("Path: E E S E E S/Found in 6 moves", 1),
        ("Solved!/moves = right, right, down, right, right, down", 1),
        ("1. Go east./2. Go east./3. Go south./4. Go east./5. Go east./6. Go south.", 1),
        ("路径：右右下右右下", 1),
        ("走法：右 右 下 右 右 下", 1),
        ("→→↓→→↓", 1),
        ("走法: 右→右→下→右→右→下", 1),
        ("右、右、下、右、右、下。", 1),
        ("right → right → down → right → right → down", 1),
        ("moves = R => R => D => R => R => D", 1),
        ("east →/east →/south ↓/east →/east →/south ↓", 1),
    ],
)
def test_a_path_may_be_given_as_its_moves(text, paths):
    verdict = verdict_on(MAZE, text.split("/"))
    assert (verdict.mistake, verdict.paths, verdict.convention.is_answer) == (None, paths, True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("DRRDRR", 1, "1,1, which is a wall"),
        ("RRRDRD", 1, "0,3, which is a wall"),
        ("RRDRRD/RRDRR", 2, "ends at 1,4"),
        ("east/east/south/east/east/east/south", 6, "1,5 is outside"),
    ],
)
def test_wrong_moves_are_blamed_where_they_lead(text, line, words):
    mistake = verdict_on(MAZE, text.split("/")).mistake
    assert (mistake.line, words in mistake.message) == (line, True)


def test_moves_are_held_to_the_rules_and_to_a_requirement():
    assert len(verdict_on(drawn("S~~. ###G"), ["RD"]).recording.path()) == 3
    assert "shorter path" in verdict_on(MAZE, ["DDRRURRD"], "queue").mistake.message


def test_a_path_from_the_goal_is_blamed_on_its_first_wrong_line():
    mistake = verdict_on(MAZE, ["2 4", *["1 4", "0 4"] * 9]).mistake
    assert (mistake.line, "comes back to 1,4" in mistake.message) == (4, True)


class TestALongAnswer:
    LEVEL = drawn(" ".join(["S" + "." * 39, *["." * 40] * 39, "." * 39 + "G"]))
    SNAKE = tuple((row, col if row % 2 == 0 else 39 - col) for row in range(41) for col in range(40))
    WRONG = (*SNAKE[:2], (7, 7), *SNAKE[3:])

    @pytest.fixture(autouse=True)
    def read(self, monkeypatch):
        """The passages that have been read. They are made small."""
        monkeypatch.setattr(passages, "FIRST_SIZE", 200)
        monkeypatch.setattr(passages, "LARGEST_SIZE", 400)
        read, text = set(), passages.Passages.text
        monkeypatch.setattr(passages.Passages, "text", lambda self, at: read.add(at) or text(self, at))
        return read

    def mistake(self, *lines):
        return judge_output(self.LEVEL, "\n".join(lines).encode(), is_shown=False).mistake

    @pytest.mark.parametrize("form", [FORMS[0], FORMS[1], FORMS[3], ("", "Step {n}: ({r}, {c})", "\n")])
    def test_has_its_middle_left_unread_after_an_early_mistake(self, form, read):
        assert self.mistake(*listed(self.WRONG, form)).cell == (7, 7)
        assert len(read) == 4

    def test_from_the_goal_has_its_middle_left_unread_too(self, read):
        cells = [*self.SNAKE[:-3], (7, 7), *self.SNAKE[-2:]][::-1]
        assert self.mistake(*listed(cells, ("", "{r} {c}", "\n"))).line == 3
        assert len(read) == 4

    def test_of_many_paths_is_wrong_at_the_first_wrong_one(self, read):
        lines = ["path: (0,0) (0,1) (1,1)", "path: (0,0) (1,0) (1,1)"] * 200
        lines[2] = "path: (0,0) (2,2) (1,1)"
        assert verdict_on(drawn("S. .G"), lines).mistake.line == 3
        assert len(read) == 4

    @pytest.mark.parametrize("form", FORMS[:4])
    @pytest.mark.parametrize("by", [1, -1])
    def test_is_not_blamed_for_what_was_left_out(self, form, by):
        assert self.mistake(*listed(self.SNAKE[::by], form)) is None

    @pytest.mark.parametrize("heading", [["So:"], []])
    def test_may_be_a_record_of_the_search(self, heading):
        path = [(row, 0) for row in range(41)] + [(40, col) for col in range(1, 40)]
        assert verdict_on(self.LEVEL, [*map(str, self.WRONG), *heading, on_a_line(path)]).mistake is None

    def test_may_be_made_right_by_what_comes_in_its_middle(self):
        visits, path = listed(self.WRONG, FORMS[0]), listed(self.SNAKE, FORMS[1])
        assert self.mistake(*visits, *path) is None
        assert self.mistake(*visits, *path, "and again", *visits) is None


@pytest.mark.parametrize(("wall", "mark"), [("█", "◇"), ("🧱", "🟢")])
def test_a_blank_cell_may_be_two_spaces_beside_wide_symbols(wall, mark):
    rows = ["#######", "#***# #", "# #***#", "#   #*#", "#######"]
    lines = [row.translate({ord("#"): wall, ord("*"): mark, ord(" "): "  "}) for row in rows]
    assert verdict_on(MAZE, lines).recording.path().size == len(PATH)
    assert verdict_on(MAZE, [line.replace(mark * 3, mark + "  " + mark) for line in lines]).mistake


@pytest.mark.parametrize(("cells", "is_shortest"), [(PATH, True), (LONG_PATH, False)])
def test_a_search_in_guessed_words_has_its_answer_held_to_a_requirement(cells, is_shortest):
    lines = [f"第{row + 1}行第{col + 1}列，继续走" for row, col in cells]
    assert verdict_on(MAZE, lines).mistake is None
    mistake = verdict_on(MAZE, lines, "queue").mistake
    assert mistake is None if is_shortest else "shorter path" in mistake.message


def on_a_line(cells):
    return " ".join(map(str, cells))


VISITS = [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (2, 1), (1, 2), (2, 2), (1, 3), (1, 4), (0, 4), (2, 4)]
RECORDS = [
    [f"DFS: {on_a_line(VISITS)}", "So:"],
    [f"Search path: {on_a_line(VISITS)}", "Final path:"],
    [f"Level {at}: {VISITS[3 * at : 3 * at + 3]}" for at in range(4)],
    ["Level 5: [(2, 2), (1, 4)]", "Level 6: [(0, 4), (2, 4)]"],
    [
        "Step  Cell    Waiting",
        *(f"{at}  {cell}  {VISITS[at:][:3]}" for at, cell in enumerate(VISITS)),
        "Result:",
    ],
]


@pytest.mark.parametrize("record", RECORDS)
def test_a_record_of_the_search_is_not_taken_for_the_path_that_follows_it(record):
    assert verdict_on(MAZE, [*record, on_a_line(PATH)]).mistake is None
    assert verdict_on(MAZE, [*record, on_a_line(PATH[:2] + PATH[3:])]).mistake
    mistake = verdict_on(MAZE, [*record, on_a_line(LONG_PATH)], "queue").mistake
    assert (mistake.line, "shorter path" in mistake.message) == (len(record) + 1, True)


def test_a_wrong_path_is_no_record_of_the_search():
    broken = on_a_line(LONG_PATH[:2] + LONG_PATH[3:])
    assert verdict_on(MAZE, [broken, on_a_line(PATH)]).mistake.line == 1
    assert verdict_on(MAZE, [on_a_line(VISITS), on_a_line(LONG_PATH), on_a_line(PATH)]).mistake.line == 1


@pytest.mark.parametrize("words", ["最短路径： 无", "路径不存在", "路徑：沒有"])
def test_no_path_in_chinese_may_name_the_path_first(words):
    assert verdict_on(drawn("S.#G ..#."), ["搜索顺序： [[0,0],[0,1],[1,0],[1,1]]", words]).mistake is None
    assert "there is one" in verdict_on(MAZE, [words]).mistake.message


def test_among_noughts_and_ones_a_dot_is_a_mark():
    assert verdict_on(MAZE, ["m..10", "01...", "0001e"]).mistake is None
    assert "breaks off at 0,1" in verdict_on(MAZE, ["m.010", "01...", "0001e"]).mistake.message


def test_a_maze_redrawn_at_each_visit_is_not_a_wrong_path():
    def frames(cells):
        rows = [list(row) for row in ("S..#.", ".#...", "...#G")]
        for row, col in cells[1:-1]:
            rows[row][col] = "*"
            yield from (*map("".join, rows), "")

    assert verdict_on(MAZE, [*frames(PATH), "Success"]).mistake is None
    assert verdict_on(MAZE, [*frames(VISITS)][-4:]).mistake
    assert "which is a wall" in verdict_on(MAZE, [*frames([*PATH[:3], (0, 3), *PATH[3:]])]).mistake.message
    with pytest.raises(InputError, match="no answer"):
        verdict_on(MAZE, [*frames(VISITS), "Success"])


def test_a_solution_matrix_may_cover_all_the_floor():
    verdict = verdict_on(drawn("S.... ####. ..... .#### ....G"), "11111, 00001, 11111, 10000, 11111")
    assert verdict.mistake is None
    assert len(verdict.recording.path()) == 17


def test_a_maze_with_ones_for_floor_and_a_dead_end_is_no_answer():
    with pytest.raises(InputError, match="no answer"):
        verdict_on(drawn("S.... #.##. #.##G"), ["1 1 1 1 1", "0 1 0 0 1", "0 1 0 0 1"])


TALL = drawn("S.. ##. ... .## ..G")


def with_named_ends(path, cell):
    first, *middle, last = (cell.format(*each) for each in path)
    yield ["Path:", f"start: {first}", *middle, f"goal: {last}"]
    yield ["Path:", f"{first} <- 起点", *middle, f"{last} <- 终点"]
    yield [f"{at} | {each} | {'right' if at else 'start'}" for at, each in enumerate([first, *middle, last])]
    yield [" -> ".join(["S", *middle, "G"])]
    yield [" -> ".join([f"entrance {first}", *middle, f"exit {last}"])]


@pytest.mark.parametrize("cell", ["({}, {})", "{},{}", "[{}][{}]"])
def test_the_ends_of_a_path_may_be_named(cell):
    path = solve(TALL).path
    for lines in with_named_ends(path, cell):
        verdict = verdict_on(TALL, lines, "queue", "ESWN")
        assert (verdict.mistake, len(verdict.recording.path())) == (None, len(path))
    for lines in list(with_named_ends(path[:4] + path[5:], cell))[:3]:
        assert verdict_on(TALL, lines).mistake


@pytest.mark.parametrize("cell", ["({}, {})", "{},{}", "{} {}"])
def test_any_words_may_interrupt_a_path(cell):
    rng = random.Random(8)
    remarks = ["", "", " (turn)", " and then", " 拐弯", "\n-- continued --", " corridor"]

    def told(path):
        return ["Path:", *(cell.format(*each) + rng.choice(remarks) for each in path)]

    path = solve(TALL).path
    for _ in range(20):
        assert verdict_on(TALL, told(path)).mistake is None
        assert verdict_on(TALL, told(path[::-1])).mistake is None
        for wrong in (path[:4] + path[5:], path[:-1], [*path[:2], *path], [*path, path[-2]]):
            with suppress(InputError):
                assert verdict_on(TALL, told(wrong)).mistake


def test_the_visits_do_not_excuse_a_path_that_stops_short():
    cells = list(map(str, solve(TALL).path))
    assert (
        verdict_on(TALL, ["Visited: " + " ".join(cells), "Path: " + " ".join(cells[:-2])]).mistake.line == 2
    )


def test_a_table_may_have_a_column_of_directions_in_chinese():
    rows = [f"{at}\t{row}\t{col}\t南" for at, (row, col) in enumerate(solve(TALL).path, 1)]
    assert verdict_on(TALL, ["序号\t行\t列\t方向", *rows]).mistake is None


@pytest.mark.parametrize("as_cell", [list, lambda cell: cell._asdict()])
def test_a_path_may_be_indented_json(as_cell, monkeypatch):
    path = solve(TALL).path
    for size in (90, 100, 110, 1 << 15):
        monkeypatch.setattr(passages, "FIRST_SIZE", size)
        for cells, is_wrong in ((path, False), (path[:4] + path[5:], True)):
            text = json.dumps({"start": [0, 0], "path": list(map(as_cell, cells))}, indent=2)
            mistake = verdict_on(TALL, [text]).mistake
            assert (mistake and mistake.line) == (23 if is_wrong else None)


def test_moves_may_be_in_markdown():
    assert verdict_on(TALL, ["- **Route:** `E E S S W W S S E E`"]).mistake is None


def test_a_label_may_have_a_remark_in_brackets():
    level = drawn("S.. ... G..")
    lines = ["Path 1 (6 moves): " + " ".join(map(str, solve(level).path)), "Shortest: 0,0 1,0 2,0"]
    assert verdict_on(level, lines, "stack", "ESWN").mistake is None


@pytest.mark.parametrize("cell", ["{}", "{} ", " {} "])
@pytest.mark.parametrize("heading", [[], ["Solved"]])
def test_a_drawing_may_be_a_ruled_table(cell, heading):
    def table(rows):
        rule = "+" + ("-" * len(cell.format("#")) + "+") * 3
        ruled = (("|" + "".join(cell.format(each) + "|" for each in row), rule) for row in rows.split("/"))
        return [*heading, rule, *(line for pair in ruled for line in pair)]

    assert verdict_on(TALL, table("***/##*/***/*##/***")).mistake is None
    assert verdict_on(TALL, table("***/##*/* */*##/***")).mistake.line == len(heading) + 6


@pytest.mark.parametrize(
    "words",
    [
        "Explored 8 cells without finding the exit.",
        "Sorry, you can't get there from here.",
        "There is none.",
        "入口与出口不连通",
        '{"有解": false, "步数": 0}',
        "Path: none/BFS finds the shortest path if one exists.",
    ],
)
def test_more_ways_to_say_that_there_is_no_path(words):
    assert verdict_on(drawn("S.#G"), words.split("/")).mistake is None
    assert verdict_on(TALL, words.split("/")).mistake.line == 1


def test_a_heading_may_give_the_start_that_the_list_leaves_out():
    cells = " ".join(map(str, solve(TALL).path[1:]))
    assert verdict_on(TALL, ["The path from (0, 0) to (4, 2) has 10 steps:", cells]).mistake is None
    assert "begins at 0,1" in verdict_on(TALL, ["Path:", cells]).mistake.message


def test_a_floor_in_an_unknown_symbol_is_no_wrong_path():
    with pytest.raises(InputError):
        verdict_on(drawn("S..# .#.# ..## .##G"), ["🐭⬜⬜⬛", "⬜⬛⬜⬛", "⬜⬜⬛⬛", "⬜⬛⬛🧀"])


@pytest.mark.parametrize(
    ("maze", "text"),
    [
        ("S.. ##. ... .#. ..G", " 1  2  3/ 0  0  4/-1 -1  5/-1  0  6/-1 -1  7"),
        ("S#... .#.#. ...#G", " 1  0  7  8  9/ 2  0  6  0 10/ 3  4  5  0 11"),
        ("S#... .#.#. ...#. ##.#G", " 1  0  7  8  9/ 2  0  6  0 10/ 3  4  5  0 11/ 0  0 -1  0 12"),
        ("S.. .#. ..G", " 1  1  1 / 0  0  1 / 0  0  1 "),
    ],
)
def test_a_path_may_be_drawn_in_numbers(maze, text):
    assert verdict_on(drawn(maze), text.split("/")).mistake is None


def test_a_ruled_table_of_cells_is_no_drawing():
    level, rule = drawn("S### ..#. #.## ...G"), "+------+-----+-----+-------+"
    rows = [
        f"| {at:4} | {row:3} | {col:3} | {'down' if at else 'start':5} |"
        for at, (row, col) in enumerate(solve(level).path)
    ]
    assert verdict_on(level, [rule, "| Step | Row | Col | Move  |", rule, *rows, rule]).mistake is None


@pytest.mark.parametrize(
    ("move", "between", "names"),
    [
        ("{} x{}", ", ", "right down left"),
        ("Go {} {} steps", "\n", "east south west"),
        ("向{}走{}格", "，", "右 下 左"),
    ],
)
def test_moves_may_be_counted(move, between, names):
    east, south, west = names.split()

    def told(count):
        return [between.join(move.format(way, count) for way in (east, south, west, south, east))]

    assert len(verdict_on(TALL, told(2)).recording.path()) == 11
    assert "outside" in verdict_on(TALL, told(3)).mistake.message


def test_a_tangle_that_is_taken_on_trust_has_its_own_length_and_is_no_queues_path():
    walls = np.random.default_rng(11).random((20, 20)) < 0.08
    level = parse(walls.astype(int), wall="1", start=(0, 0), goal=(19, 19))
    result = solve(level, "stack", "WNSE")
    marked = result.search.board.crossed(result.states) & (level.tiles == FLOOR)
    rows = [bytes(row).decode() for row in np.where(marked, np.uint8(ord("*")), level.tiles)]
    verdict = verdict_on(level, rows)
    assert len(verdict.recording.path()) < result.moves
    assert outcome(verdict).startswith(f"it gives a path of {result.moves} moves")
    assert f"a path of {result.moves} moves" in ending_of(verdict)
    assert "shorter path, of 38 moves" in verdict_on(level, rows, "queue").mistake.message
