"""The words and numbers round a maze are used, or asked about, or are plainly about something else."""

import json

import pytest

from game import InputError, parse
from game.maze.tiles import WALL
from tests.driver import launch, level_file

DRAWN = ["#########", "#...#...#", "#.#.#.#.#", "#.#...#.#", "#.#####.#", "#...#...#", "#########"]
GRID = [[int(char == "#") for char in row] for row in DRAWN]
ARRAY = "maze = [\n" + "".join(f"    {row},\n" for row in GRID) + "]\n"
NAMED, FIRST_AND_LAST = ((5, 3), (1, 5)), ((1, 1), (5, 7))


def ends(text, **options):
    level = parse(text, **options)
    assert (level.tiles == WALL).astype(int).tolist() == GRID
    return level.start, level.goals[0]


def marked(start, goal, wall="#", floor="."):
    cells = [[wall if char == "#" else floor for char in row] for row in DRAWN]
    cells[5][3], cells[1][5] = start, goal
    return ["".join(row) for row in cells]


@pytest.mark.parametrize(
    "text",
    [
        *(json.dumps({"grid": GRID, "start": [5, 3], "goal": [1, 5]}, indent=each) for each in (None, 2, 4)),
        f"# start = (1, 1)\n{ARRAY}start = (5, 3)\nend = (1, 5)\nSTART_COLOR = (0, 255, 0)",
        "\n".join(["Start: (5, 3)", "End: (1, 5)", *DRAWN]),
        "\n".join(["0 path, 1 wall, 2 exit, 3 player", *marked("3", "2", "1", "0")]),
        "\n".join([*marked("E", "S"), "", "E = entrée, S = sortie"]),
        "\n".join([*marked("S", "E"), "", "start: S end: E"]),
        "\n".join([*marked("1", "2"), "", "1 is the start and 2 is the exit"]),
    ],
)
def test_ends_that_are_plainly_named_are_used(text):
    assert ends(text) == NAMED


@pytest.mark.parametrize(
    "text",
    [
        ARRAY + "path = astar(maze, (5, 3), (1, 5))",
        ARRAY + "int main(){ mgpath(5,3,1,5); return 0; }",
        ARRAY + 'maze[5][3] = "S"\nmaze[1][5] = "E"',
        ARRAY + "robot = (5, 3)\ncheese = (1, 5)",
        ARRAY + "x1, y1 = 5, 3\nx2, y2 = 1, 5",
        ARRAY + "mouse_x = 3\nmouse_y = 5\ncheese_x = 5\ncheese_y = 1",
        ARRAY + "start = (3, 5)  # (x, y)\nend = (5, 1)",
        ARRAY + "start = (3, 1)\nend = (1, 5)\ndef is_free(x, y):\n    return not maze[y][x]",
        "map = ["
        + ";\n".join(" ".join(map(str, row)) for row in GRID)
        + "];\nstart = [3, 1];\ngoal = [3, 3];",
        "\n".join(["Start at the bottom and finish at the top.", "", *DRAWN]),
        "\n".join(marked("1", "2")),
    ],
)
def test_ends_that_are_only_hinted_at_are_asked_about(text):
    with pytest.raises(InputError, match=r"--start .* --goal"):
        parse(text)
    assert ends(text, start=(5, 3), goal=(1, 5)) == NAMED


@pytest.mark.parametrize(
    "code",
    [
        "START_COLOR = (0, 255, 0)\nEND_COLOR = (255, 0, 0)\nstart_time = time.time()",
        "for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n    go(r + dr, c + dc)",
        "steps = [(0, 2), (2, 0), (0, -2), (-2, 0)]",
        "int dx[4] = {0, 1, 0, -1};\nint dy[4] = {1, 0, -1, 0};\nint seen[7][9], path[63][2];",
        "rows, cols = 7, 9\nfig, ax = plt.subplots(1, 1, figsize=(8, 8))",
        "solve(maze, 1, 1, 5, 7)",
        "# Start at the top left, and finish at the bottom right.\n# 1 = wall, 0 = free",
        "WALL = 1\nFREE = 0\nwall = 1, free = 0",
    ],
)
def test_the_rest_of_a_program_raises_no_question(code):
    assert ends(ARRAY + code) == FIRST_AND_LAST


@pytest.mark.parametrize(
    "text",
    ["# 0 = free, 1 = obstacle\n10001\n11101\n00000\n01110\n00011", "12001\n11101\n00000\n01110\n00311"],
)
def test_two_corners_are_no_evidence_against_a_legend_or_markers(text):
    with pytest.raises(InputError, match="--wall 0 or --wall 1"):
        parse(text)


def test_a_smaller_second_maze_is_not_passed_over():
    with pytest.raises(InputError, match="second grid"):
        parse(f"small = {[row[:5] for row in GRID[:5]]}\n{ARRAY}")


ROWS = marked("S", "G")


@pytest.mark.parametrize(
    "lines",
    [
        ["Here it is: " + ROWS[0], *ROWS[1:]],
        ["[04/01/2027, 10:15:02] Me: " + ROWS[0], *ROWS[1:]],
        ["1. " + ROWS[0], *(f"   {row}" for row in ROWS[1:])],
        [*ROWS[:-1], ROWS[-1] + " can you solve it?"],
        [ROWS[0], ROWS[1] + "     (a hard one)", *ROWS[2:]],
        ["```" + ROWS[0], *ROWS[1:-1], ROWS[-1] + "```"],
        [f"<me> {row}" for row in ROWS],
        ["maze = [", *(f"    “{row}”," for row in ROWS), "]"],
        ["### A banner ###", "", *ROWS],
    ],
)
def test_a_row_that_shares_its_line_with_a_message_is_kept(lines):
    assert ends("\n".join(lines)) == NAMED


@pytest.mark.parametrize("wall", [None, "⬛", "⬛\ufe0f"])
def test_an_emoji_is_one_cell_however_many_characters_spell_it(wall):
    text = "\n".join(marked("🚶🏽\u200d♂\ufe0f", "🏁", "⬛\ufe0f", "⬜\ufe0f"))
    assert ends(text, wall=wall) == NAMED


def test_a_spreadsheet_in_chinese_words():
    text = "\n".join(marked("起点,", "终点,", "墙,", ","))
    assert ends(text) == NAMED


def test_the_import_screen_shows_the_walls_when_only_the_ends_are_in_doubt(tmp_path):
    game = launch(level_file(tmp_path, ARRAY + "robot = (5, 3)\ncheese = (1, 5)"))
    assert list(game.screen.walls) == ["1"] and "Click the cell where the player starts." in game.words()


def test_backticks_as_floor_and_curly_quotes_in_a_title_are_kept():
    text = "\n".join(["“迷宫” number one", *marked("S", "G", floor="`")])
    assert ends(text, wall="#") == NAMED and parse(text, wall="#").title == "“迷宫” number one"
