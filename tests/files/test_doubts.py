"""A reading is either well supported or it is a question, and every question has an answer that works."""

import io
import json
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageOps

from game import InputError, load, parse, solve
from game.cli import main
from game.files.loading import Choices, Doubt, read_bytes
from game.maze.generators import generate
from game.maze.grid import Cell
from game.maze.tiles import WALL
from tests.driver import launch, level_file
from tests.mazes import ROOT

CASES = Path(__file__).parent / "cases" / "misread"
EXPECTED = {case["file"]: case for case in json.loads((CASES / "expected.json").read_text())}
# What a user who knows the maze would answer, where the listing gives no options.
ANSWERS = {
    "blank-outer-row.txt": "--wall '#' --start 1,0 --goal 1,4",
    "blank-outer-row.csv": "--wall '#' --start 1,0 --goal 1,4",
    "ones-are-not-portals.csv": "--wall 1 --start 0,0 --goal 0,2",
    "light-walls-with-spots.png": "--wall light",
}
ROOM = "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 1 0 1\n1 1 1 1 1\n"


def solved(capsys, path, *options):
    status = main(["solve", str(path), "--search", "queue", "--format", "json", *options])
    out, err = capsys.readouterr()
    if status == 2:
        return err
    result = json.loads(out)
    return result["rows"], result["cols"], result["start"], [result["goal"]], result["moves"]


def right_reading(name):
    return tuple(EXPECTED[name][key] for key in ("rows", "cols", "start", "goals", "shortest"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_maze_is_read_rightly_or_asked_about(capsys, name):
    outcome = solved(capsys, CASES / name)
    if isinstance(outcome, str):
        assert EXPECTED[name]["may_ask"] and "--" in outcome
    else:
        assert outcome == right_reading(name)


@pytest.mark.parametrize(
    "name", [name for name, case in EXPECTED.items() if "remedy" in case or name in ANSWERS]
)
def test_the_answer_gives_the_right_maze(capsys, name):
    options = EXPECTED[name].get("remedy") or shlex.split(ANSWERS[name])
    assert solved(capsys, CASES / name, *options) == right_reading(name)


@pytest.mark.parametrize(
    "name",
    [
        "floor-round-the-edge.txt",
        "no-outer-wall.txt",
        "dash-and-bar-walls.txt",
        "depart-arrivee.txt",
        "light-walls-with-spots.png",
    ],
)
def test_the_options_that_a_message_spells_out_can_be_pasted_and_one_is_right(capsys, name):
    message = solved(capsys, CASES / name).splitlines()[0]
    offers = re.findall(r"(?:--\w+[ =](?:'.'|[\w,]+) ?)+", message)
    readings = [solved(capsys, CASES / name, *shlex.split(offer)) for offer in offers]
    assert len(offers) == 2
    assert right_reading(name) in readings


def test_a_long_row_reads_once_it_is_lined_up(capsys, tmp_path):
    mended = (CASES / "long-row.txt").read_text().replace("#   #    #", "#   #   #")
    assert solved(capsys, level_file(tmp_path, mended)) == right_reading("long-row.txt")


@given(
    st.integers(0, 2**32),
    st.sampled_from(["#.SGTL", "01234", "-|+ .", "abcdefghijkl", "#.SG1~", "XO@*"]),
    st.sampled_from(["", " ", ",", "\t"]),
    st.sampled_from(
        ["", "Maze one\n", "9 9 1 1\n", "1 1\n3 1\n7\n", "titel: x\npar: soon\n", "start: 0,0\n"]
    ),
)
def test_with_wall_start_and_goal_any_grid_reads(seed, symbols, between, above):
    symbols = symbols.replace(" ", "") if between else symbols
    cells = np.random.default_rng(seed).choice(list(symbols), (6, 7))
    cells[[0, -1]] = cells[:, [0, -1]] = symbols[0]
    cells[1, 1] = cells[4, 5] = symbols[1]
    level = parse(above + "\n".join(map(between.join, cells)), wall=[symbols[0]], start=(1, 1), goal=(4, 5))
    assert np.array_equal(level.tiles == WALL, cells == symbols[0])
    assert (level.start, level.goals) == ((1, 1), [(4, 5)])


def test_a_drawing_of_thin_walls_can_be_read_a_character_to_a_cell():
    level = parse("+--+--+\n|     |\n+--+--+", wall=["+", "-", "|"], start=(1, 1), goal=(1, 5))
    assert (level.rows, level.cols) == (3, 7)


@pytest.mark.parametrize(
    "text",
    [
        ROOM + "Start at (3, 1) and finish at (1, 3).",
        "起点：(3,1) 终点 (1,3)\n" + ROOM,
        ROOM + "3 1\n1 3\n",
        "int sx = 3, sy = 1;\nint m[5][5] = {{1,1,1,1,1},{1,0,0,0,1},{1,0,1,0,1},{1,0,1,0,1},{1,1,1,1,1}};",
        "#.###\n#...#\n#...#\n#####",
        "#.###.#\n#.....#\n#.....#\n###.###",
        "#####\n#X.E#\n#####",
        "#####\n#Q.Z#\n#####",
        "start: 1,2\n#####\n#S.G#\n#####",
        "0000000\n0000000\n1111111\n0000000\n0000000\n0000000\n0000000\n0000000",
    ],
)
def test_evidence_that_was_not_used_is_a_doubt(text):
    with pytest.raises(Doubt):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        ROOM + "Start at (1, 1) and finish at (3, 3).",
        ROOM + "start = 2, 2\nend = 4, 4",
        "Start: top left\nGoal: bottom right\n" + ROOM,
        "2024\n" + ROOM,
    ],
)
def test_a_note_that_agrees_or_says_nothing_is_no_doubt(text):
    level = parse(text)
    assert (level.start, level.goals) == ((1, 1), [(3, 3)])


@pytest.mark.parametrize(
    "grid",
    [ROOM, "#####\n#...#\n#.#.#\n#.#.#\n#####", str([[*map(int, row.split())] for row in ROOM.splitlines()])],
)
def test_the_header_gives_the_ends_of_any_grid(grid):
    level = parse(f"start: 3,1\ngoal: (1, 3)\n{grid}")
    assert (level.start, level.goals, level.title) == ((3, 1), [(1, 3)], "text")


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [
        (" S#\n ##\n G#", (0, 1), (2, 1)),
        ("#S \n## \n#G ", (0, 1), (2, 1)),
        (",S,#\n,#,#\n,G,#", (0, 1), (2, 1)),
    ],
)
def test_a_blank_outer_column_of_a_maze_with_no_outer_wall_is_a_doubt(text, start, goal):
    with pytest.raises(InputError, match="blank edge"):
        parse(text)
    assert solve(parse(text, wall="#", start=start, goal=goal)).moves == 4


@pytest.mark.parametrize(
    "text", ["    S  ##\n    ##   \n    G   #", " #####\n #S G#\n #####", " S.#\n #..\n G.."]
)
def test_an_indent_is_no_doubt(text):
    assert parse(text).cols == max(len(row.strip()) for row in text.splitlines())


def test_the_import_screen_gives_the_whole_cause_and_none_of_the_options(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n")
    game = launch(path, "--wall", "a; b")
    assert game.screen.sentence.startswith("There is no 'a; b' in this maze. ")
    assert "--" not in game.screen.sentence


def test_the_game_asks_about_a_blank_edge():
    game = launch(CASES / "blank-outer-row.csv")
    click_cells(game, (1, 1))
    game.press("tab")
    click_cells(game, (1, 0), (1, 4))
    game.press("return")
    assert (game.state, game.screen.par.moves) == ("Playing", 6)


def test_an_array_keeps_its_outer_cells_of_blank_floor():
    assert parse(str([[" ", " ", " "], ["S", "#", "E"], ["#", "#", "#"]])).rows == 3


@pytest.mark.parametrize(
    "path", [ROOT / "pyproject.toml", ROOT / "docs" / "solver.py", CASES / "expected.json"]
)
def test_a_file_that_is_no_maze_gets_one_line(capsys, path):
    assert len(solved(capsys, path).splitlines()) == 1


@pytest.mark.parametrize(
    ("title", "encoding"), [("迷宫", "gbk"), ("第2关 DFS (栈)", "gbk"), ("迷宮", "big5")]
)
def test_a_title_in_an_unclear_encoding_gives_way_to_the_name_of_the_file(tmp_path, title, encoding):
    path = tmp_path / "week3.txt"
    path.write_bytes(f"title: {title}\n\n#####\n#S.G#\n#####\n".encode(encoding))
    assert load(path).title == "week3"
    game = launch(path)
    game.send()
    assert "encoding is unclear" in game.words()


def tiled(wall, floor, side, rule=None, margin=0):
    walls = generate(15, 11, seed=2).tiles == WALL
    pixels = np.where(walls[..., np.newaxis], ImageColor.getrgb(wall), ImageColor.getrgb(floor)).astype(
        np.uint8
    )
    pixels[9, 1], pixels[1, 13] = (0, 200, 0), (230, 0, 0)
    pixels = pixels.repeat(side, 0).repeat(side, 1)
    if rule:
        pixels[::side] = pixels[:, ::side] = ImageColor.getrgb(rule)
    file = io.BytesIO()
    ImageOps.expand(Image.fromarray(pixels), margin, "white").save(file, "PNG")
    return walls, file.getvalue()


@pytest.mark.parametrize("margin", [0, 37])
@pytest.mark.parametrize("rule", [None, "black", "gray"])
@pytest.mark.parametrize(
    ("wall", "floor"), [("black", "white"), ("chocolate", "lightgray"), ("navy", "khaki")]
)
def test_a_grid_of_coloured_tiles(wall, floor, rule, margin):
    walls, data = tiled(wall, floor, 20, rule, margin)
    level = read_bytes(data, "tiles.png").level
    assert np.array_equal(level.tiles == WALL, walls)
    assert (level.start, level.goals) == ((9, 1), [(1, 13)])


@pytest.mark.parametrize(
    ("wall", "name", "rule"),
    [("white", "light", None), ("yellow", "light", None), ("white", "light", "gray")],
)
def test_light_walls_are_asked_about_and_then_read(wall, name, rule):
    walls, data = tiled(wall, "#201030", 20, rule)
    with pytest.raises(Doubt, match=f"--wall {name}"):
        read_bytes(data, "tiles.png")
    assert np.array_equal(read_bytes(data, "tiles.png", Choices((name,))).level.tiles == WALL, walls)


def test_a_coloured_spot_that_was_not_taken_is_a_doubt():
    image = (
        Image.fromarray(generate(15, 11, seed=2).tiles != WALL)
        .convert("RGB")
        .resize((150, 110), Image.NEAREST)
    )
    image.paste((250, 220, 0), (12, 92, 18, 98))
    image.save(file := io.BytesIO(), "PNG")
    with pytest.raises(InputError, match="--start 9,1 or --goal 9,1"):
        read_bytes(file.getvalue(), "spot.png")


def click_cells(game, *cells):
    for cell in cells:
        game.drag(game.screen.maze.camera.point(cell))


def test_the_import_screen_takes_several_walls_and_both_ends():
    game = launch()
    game.drop(CASES / "dash-bar-walls.txt")
    game.click("Choose how to read it")
    click_cells(game, (0, 0), (0, 1), (1, 0))
    game.press("tab")
    click_cells(game, (1, 2), (5, 10))
    game.press("return", "h", "return")
    game.until("Cleared")
    assert (game.screen.stage.level.start, game.screen.par.moves) == ((1, 2), 12)


def test_the_import_screen_takes_a_click_on_the_colour_that_is_wall():
    game = launch(CASES / "light-walls-with-spots.png")
    click_cells(game, (0, 0))
    game.press("return")
    assert (game.state, game.screen.par.moves) == ("Playing", 26)


WORDS = [
    ("wall_1", "floor_1", "hero"),
    ("W1", "F0", "S1"),
    ("#000000", "#ffffff", "#00ff00"),
    ("XX", "..", "SS"),
    ("inf", "1", "2"),
    ("None", "0", "S"),
    ("墙壁", "通道", "起点"),
    ("1.5", "0.25", "-9.5"),
    ("(1)", "(0)", "(2)"),
]


@pytest.mark.parametrize("between", [",", ";", "\t", " "])
@pytest.mark.parametrize(("wall", "floor", "marker"), WORDS)
def test_a_cell_may_be_any_word(wall, floor, marker, between):
    walls = generate(13, 9, seed=3).tiles == WALL
    rows = [[wall if cell else floor for cell in row] for row in walls]
    rows[1][1] = marker
    text = "Level one: the garden\n" + "\n".join(map(between.join, rows))
    assert np.array_equal(parse(text, wall=wall, start=(1, 1), goal=(7, 11)).tiles == WALL, walls)


def test_emoji_that_a_chat_wrote_as_codes_are_a_cell_each():
    codes = {"1": ":black_large_square:", "0": ":white_large_square:", " ": "", "\n": "\n"}
    text = "".join(map(codes.get, ROOM))
    assert np.array_equal(parse(text).tiles, parse(ROOM).tiles)


def test_colons_for_floor_are_not_emoji():
    assert parse("xxxxxxxx\nx::xx::x\nx::::::x\nxxxxxxxx").cols == 8


OPEN_ROOM = ROOM.replace("0 1 0", "0 0 0")
ROWS, OPEN_ROWS = ([[*map(int, row.split())] for row in text.splitlines()] for text in (ROOM, OPEN_ROOM))


@pytest.mark.parametrize(
    "text",
    [
        f"{ROOM}\n{OPEN_ROOM}",
        f"Maze\n{ROOM}\nSolution\n{OPEN_ROOM}",
        f"{ROOM}The same, solved:\n{OPEN_ROOM}",
        f"first = {ROWS}\nsecond = {OPEN_ROWS + OPEN_ROWS}",
    ],
)
def test_of_two_mazes_the_options_leave_the_second_out(text):
    with pytest.raises(InputError, match=r"a second grid begins here.*--wall, --start and --goal"):
        parse(text)
    assert np.array_equal(parse(text, wall="1", start=(1, 1), goal=(3, 3)).tiles, parse(ROOM).tiles)


WALLS = generate(13, 11, seed=5).tiles == WALL


def typed(wall, floor, between=""):
    return [between.join(wall if cell else floor for cell in row) for row in WALLS]


@pytest.mark.parametrize(
    "lines",
    [
        [f"{number}. {row}" for number, row in enumerate(typed("#", "."), 1)],
        [f"{number:<3}{row}" for number, row in enumerate(typed("#", " "), 1)],
        [f"{number:>3} {row}" for number, row in enumerate(typed("#", "."), 1)],
        typed("[X]", "[ ]"),
        [f"[21:04:{second:02}] <bob> {row}" for second, row in enumerate(typed("#", " "))],
        [f"2027-01-04 10:15:07,{ms} - maze - INFO - {row}" for ms, row in enumerate(typed("#", "."), 95)],
        ["10 REM MAZE", *(f"{10 * line} DATA {row}" for line, row in enumerate(typed("1", "0", ","), 5))],
        ["const uint16_t maze[] = {", *(f"  0b{row}," for row in typed("1", "0")), "};"],
        ["MAZE = [", *(f"  %w[{row}]," for row in typed("#", ".", " ")), "].freeze"],
        ["--- /dev/null", "+++ b/maze.txt", *(f"+{row}" for row in typed("#", "."))],
        [r"\begin{bmatrix}", " \\\\\n".join(typed("1", "0", " & ")), r"\end{bmatrix}"],
        ["[code]" + "\n".join(typed("#", " ")) + "[/code]"],
        ["<pre>" + "\n".join(typed("#", "."))],
        ["11x13* o12", *typed("*", " ")],
        [f"{row},,{note}" for row, note in zip(typed("W", "", ","), ["W,wall", *"," * 10], strict=True)],
        [" | ".join(["|", *map(str, range(13))]) + " |", "|---" * 14 + "|"]
        + [f"| **{number}** | {row} |" for number, row in enumerate(typed("1", "0", " | "))],
        [" ".join(f"[,{col}]" for col in range(1, 14))]
        + [f"[{number},] {row}" for number, row in enumerate(typed("1", "0", " "), 1)],
        ["const levels = [", "  map`", *typed("w", ".")[:-1], "w" * 13 + "`", "]"],
        [
            '<?xml version="1.0"?>',
            '<map><data encoding="csv">',
            ",\n".join(typed("12", "3", ",")),
            "</data></map>",
        ],
    ],
)
def test_what_is_written_round_each_row_moves_no_wall(lines):
    assert np.array_equal(read_bytes("\n".join(lines).encode(), "maze").level.tiles == WALL, WALLS)


@pytest.mark.parametrize(("wall", "floor"), [("██", "  "), ("[]", "  "), ("###", " . ")])
@pytest.mark.parametrize("indent", ["", " "])
def test_a_wide_wall_makes_every_cell_that_wide(wall, floor, indent):
    text = "\n".join(indent + row for row in typed(wall, floor))
    assert np.array_equal(parse(text, wall=wall).tiles == WALL, WALLS)


def test_ends_in_indented_json_are_not_passed_over():
    ends = {"start": {"row": 3, "col": 1}, "end": {"row": 1, "col": 3}}
    with pytest.raises(Doubt, match="3 1 1 3"):
        parse(json.dumps({**ends, "maze": ROWS}, indent=2))


@pytest.mark.parametrize(("wall", "floor", "between"), [("WWW", "   ", ""), ("rock", "grass", " ")])
def test_rows_that_begin_alike_keep_their_beginnings(wall, floor, between):
    walls = np.pad(np.zeros((7, 2), bool), 1, constant_values=True)
    text = "\n".join(between.join(wall if cell else floor for cell in row) for row in walls)
    level = read_bytes(text.encode(), "maze", Choices((wall,), Cell(1, 1), Cell(7, 2))).level
    assert np.array_equal(level.tiles == WALL, walls)
