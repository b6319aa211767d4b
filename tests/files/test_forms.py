"""One maze, written down in every way that people do, is always the same maze."""

import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import InputError, parse
from game.files.loading import read_bytes
from game.files.readers.cells import packed, plain_spelling

MAZE = ["#########", "....#...#", "###.#.#.#", "#...#.#.#", "#.###.#.#", "#.....#..", "#########"]
BITS = [[int(symbol == "#") for symbol in row] for row in MAZE]
LEVEL = ["#########", "S...#a..#", "###.#.#A#", "#$..#.#.#", "#.###.#.#", "#..~~.#.G", "#########"]


def grid(wall="1", floor="0", between="", before="", after="", ends=None):
    rows = [[wall if symbol == "#" else floor for symbol in row] for row in MAZE]
    if ends:
        rows[1][0], rows[5][8] = ends
    return "".join(f"{before}{between.join(row)}{after}\n" for row in rows)


def numbered(text, form, first=0):
    return "".join(form.format(number) + row for number, row in enumerate(text.splitlines(True), first))


def saved(**options):
    text = io.StringIO()
    np.savetxt(text, BITS, **options)
    return text.getvalue()


def assert_is_the_maze(level):
    assert [row.tobytes().decode().replace("G", ".") for row in level.tiles] == MAZE
    assert (level.start, level.goals) == ((1, 0), [(5, 8)])


SYMBOLS = [
    "10",
    "01",
    "#.",
    "# ",
    "* ",
    "*0",
    "XO",
    "xo",
    "X-",
    "W_",
    "WF",
    "AB",
    "BA",
    "█ ",
    "■□",
    "⬛⬜",
    "@.",
]
SYMBOLS += ["% ", "0 ", "+ ", "1.", "21", "墙路", "🧱🟩", "#_", "#o", "H ", "o.", "TF", "#0", "BW", "WP"]


@pytest.mark.parametrize("between", ["", " ", "  ", ",", ", ", ";", "\t"])
@pytest.mark.parametrize(("wall", "floor"), SYMBOLS)
def test_any_two_symbols_with_anything_between(wall, floor, between):
    assert_is_the_maze(parse(grid(wall, floor, between)))


@pytest.mark.parametrize("ends", ["SE", "se", "SF", "sg", "SG", "AB", "23", "re", "SX", "MC", "P$", "🐭🧀"])
@pytest.mark.parametrize("form", ["10", "10,", "01 ", "* "])
def test_markers(ends, form):
    assert_is_the_maze(parse(grid(*form, ends=ends)))


PACKED, SPACED, CSV, HASHES = grid(), grid(between=" "), grid(between=","), grid("#", " ")
BRACES = grid(between=", ", before="    {", after="},")
FORMS = {
    "words": grid("wall", "path", ",", ends=("start", "end")),
    "other words": grid("hedge", "lawn", " "),
    "full width": grid("１", "０"),
    "both cases": grid("x", "", ",").replace("x", "X", 9),
    "exponents": grid("1.00E+00", "0.00E+00", ","),
    "minus one": grid("-1", " 0", " "),
    "grey levels": grid("0", "255", ","),
    "booleans": grid("TRUE", "FALSE", ";"),
    "emoji": grid("⬛\ufe0f", "⬜\ufe0f"),
    "wide space": grid("■", "\u3000"),
    "quoted cells": grid('"1"', '"0"', ","),
    "empty cells": grid("x", "", ","),
    "empty cells and tabs": grid("x", "", "\t"),
    "offset in a sheet": ",,,\n" + grid(between=",", before=",,", after=",,,") + ",,,\n",
    "one column of a sheet": grid("#", ".", after=",,"),
    "indented": grid("#", " ", before="\t\t", after="  "),
    "stripped": HASHES.replace("  \n", "\n"),
    "spaced and stripped": grid("#", " ", " ").replace("    \n", "\n"),
    "uneven spaces": SPACED.replace("0 1", "0  1", 2),
    "uneven indent": SPACED.replace("\n", "\n ", 2),
    "double spaced": HASHES.replace("\n", "\n\n"),
    "a stray blank line": CSV.replace("\n", "\n\n", 1),
    "savetxt": saved(),
    "savetxt with a heading": saved(fmt="%.1f", delimiter=",", header="my maze"),
    "pandas": ",0,1,2,3,4,5,6,7,8\n" + numbered(CSV, "{},"),
    "pandas with no index": "0,1,2,3,4,5,6,7,8\n" + CSV,
    "R": '"",' + ",".join(f'"V{n}"' for n in range(1, 10)) + "\n" + numbered(CSV, '"{}",', 1),
    "lettered columns": "\tA\tB\tC\tD\tE\tF\tG\tH\tI\n" + numbered(grid(between="\t"), "{}\t", 1),
    "ruler": "   012345678\n" + numbered(HASHES, "{}  "),
    "numbered rows": numbered(SPACED, "{}: ", 1),
    "markdown": f"# Lab 3\n\nSolve this:\n\n```text\n{HASHES}```\n\nGood luck!\n",
    "markdown table": grid("1", "0", " | ", "| ", " |").replace("\n", "\n" + "|---" * 9 + "|\n", 1),
    "bars": grid("#", ".", "|", ends="SG"),
    "bars round blanks": grid("X", " ", " | ", ends="SE"),
    "colons": grid(between=":"),
    "full-width commas": grid(between="，"),
    "Word's line breaks": grid("#", ".", ends="SG").replace("\n", "\v"),
    "line separators": grid("#", ".", ends="SG").replace("\n", "\u2028"),
    "autocorrected dots": grid("#", ".").replace("...", "…"),
    "direction marks": grid(before="\u200e"),
    "ruled off": "=========\n" + grid("#", ".", ends="SG") + "---------\n",
    "remarks": SPACED.replace("\n", "  // outer wall\n", 1)[:-1] + "  <- bottom row\n",
    "legend": HASHES + "\nLegend:\n# = wall\nS = start\n",
    "coordinates": "7 9\n1 0\n5 8\n" + SPACED,
    "coordinates below": "7 9\n" + SPACED + "1 0\n5 8\n",
    "notes with brackets": "Maze (7, 9)\nstart (1, 0)\nend (5, 8)\n" + PACKED,
    "C": f"#include <stdio.h>\n#define N 9\n/* it's {{1, 2}} */\nint maze[7][N] = {{ // walls\n{BRACES}}};\n",
    "C with directions": "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[7][9] = {\n" + BRACES + "};",
    "flat C": "int maze[63] = {\n" + grid(between=",", after=",") + "};",
    "C strings": "char *maze[] = {\n" + grid("#", " ", before='  "', after='",') + "};",
    "C string": "char *maze =\n" + grid("#", " ", before='  "', after='\\n"') + ";",
    "C#": "int[][] maze = new int[][] {\n" + grid(between=",", before="new int[] {", after="},") + "};",
    "Java chars": "char[][] maze = {\n" + grid("'#'", "' '", ",", "{", "},", ("'S'", "'E'")) + "};",
    "Java booleans": "boolean[][] maze = {\n" + grid("false", "true", ", ", "{", "},") + "};",
    "Java toCharArray": "char[][] m = {\n" + grid("#", ".", before='"', after='".toCharArray(),') + "};",
    "Java printed": grid("#", ".", ", ", "[", "]"),
    "Java program": f'class M {{\n int[][] m = {{\n{BRACES}}};\n void go() {{ f(0, 0); say("no"); }}\n}}',
    "named cells": "maze = [\n" + grid("W", "P", ", ", "[", "],") + "]",
    "JavaScript": "const maze = [\n" + grid('"#"', '" "', ", ", "[", "], // a row") + "];",
    "JavaScript template": f"const maze = `\n{HASHES}`;",
    "JSON on one line": json.dumps(BITS),
    "JSON a cell to a line": json.dumps(
        {"name": "Lab", "start": [1, 0], "end": [5, 8], "grid": BITS}, indent=2
    ),
    "JSON strings": json.dumps({"rows": PACKED.split()}),
    "Python tuples": f"maze = {tuple(map(tuple, BITS))}  # don't edit",
    "Python lists of strings": "maze = [\n" + grid("#", " ", before='list("', after='"),') + "]",
    "Python appends": "maze = []\n" + grid(between=",", before="maze.append([", after="])"),
    "Python assignments": numbered(grid("#", " ", before='"', after='"'), "maze[{}] = "),
    "Python long string": f'maze = """\n{HASHES}"""\n',
    "Python program": f'"""Solve it."""\nimport sys\nmaze = {BITS}\nprint(solve(maze, (1, 0), (5, 8)))\n',
    "numpy print": str(np.array(BITS)),
    "numpy repr": repr(np.array(BITS, float)),
    "numpy booleans": str(np.array(BITS, bool)),
    "MATLAB": "maze = [" + grid(between=" ", after=";") + "];",
    "JSON with one string": json.dumps({"maze": HASHES}),
    "Python with a visited table": f"maze = {BITS}\nseen = {[[0] * 9] * 7}",
    "+--+": """
        +--+--+--+--+
              |     |
        +--+  +  +  +
        |     |  |  |
        +  +--+  +  +
        |        |
        +--+--+--+--+""",
    "few posts": """
        +-----+-----+
              |     |
        +--+  |  +  |
        |     |  |  |
        |  +--+  |  +
        |        |
        +--------+--+""",
    "box drawing": """
        ┌─────┬─────┐
              │     │
        ├──╴  │  ╷  │
        │     │  │  │
        │  ╶──┘  │  ╵
        │        │
        └────────┴──╴""",
    "framed": "+-------+\n    |   |\n|-- | | |\n|   | | |\n| --- | |\n|     |\n+-------+",
    "underscores": " _ _ _ _\n _  |   |\n|  _| | |\n|_ _ _|_",
}


@pytest.mark.parametrize("form", FORMS)
def test_form(form):
    assert_is_the_maze(parse(FORMS[form]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7 9\n" + " ".join(SPACED.split()), "all 63 cells are on one line"),
        (CSV + ",".join(map(str, np.sum(BITS, axis=0))), "unknown symbol '6'"),
    ],
)
def test_a_form_that_is_not_read_is_told_by_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


def test_a_header_with_its_keys_in_cells_of_their_own():
    level = parse('title:,"One, two",,\npar:,30,,\n' + grid("#", ".", ",", ends="SG"))
    assert (level.title, level.par) == ("One, two", 30)


@pytest.mark.parametrize("text", [grid("#", "o"), grid("#", ".", ends="SG")])
def test_a_wall_in_the_quotes_that_the_windows_prompt_passes_on(text):
    assert_is_the_maze(parse(text, wall="'#'"))


@given(st.lists(st.text("01 .'\",", max_size=3), min_size=2, max_size=5), st.sampled_from(", "))
def test_cells_that_are_spelled_alike_read_as_they_do_one_by_one(cells, separator):
    text = separator.join(cells).strip()
    if quick := packed(text, separator):
        assert list(map(plain_spelling, quick)) == list(map(plain_spelling, text.split(separator)))


@pytest.mark.parametrize("width", [1, 2, 3, 5])
@pytest.mark.parametrize("height", [1, 2])
@pytest.mark.parametrize("post", "+o")
def test_thin_walls_of_any_size_with_markers(post, width, height):
    lines = ["Maze one", ""]
    for r, row in enumerate([MAZE[0], ".S..#...#", *MAZE[2:5], "#.....#G.", MAZE[6]]):
        marks = {"#": "|" if r % 2 else "-" * width, ".": " "}
        cells = [
            marks.get(s, s).center(width) if c % 2 else marks[s] if r % 2 else post for c, s in enumerate(row)
        ]
        lines.append("  " + "".join(cells).rstrip())
        lines += [lines[-1].replace("S", " ").replace("G", " ")] * (r % 2) * (height - 1)
    level = parse("\n".join(lines))
    assert [row.tobytes().decode().replace("G", ".") for row in level.tiles] == MAZE
    assert (level.title, level.start, level.goals) == ("Maze one", (1, 1), [(5, 7)])


@given(
    st.integers(0, 2**32),
    st.sampled_from(["10", "01", "#.", "XO", ("x", "")]),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from(["", "Maze one\n", "{} {}\n", "Lab 2\n{},{}\n\n"]),
)
def test_no_row_of_an_unwalled_grid_is_taken_for_a_title(seed, symbols, between, above):
    rng = np.random.default_rng(seed)
    walls = rng.random(rng.integers(4, 9, 2)) < 0.4
    walls[0, :2], walls[-1, -2:] = (False, True), (True, False)
    cells = np.where(walls, *symbols)
    cells[0, 0], cells[-1, -1] = "S", "E"
    text = above.format(*walls.shape) + "\n".join(map(between.join, cells))
    assert np.array_equal(parse(text, wall=symbols[0]).tiles == ord("#"), walls)


ABOVE = [
    "7 9",
    "9 7",
    "7,9",
    "7x9",
    "7\n9",
    "Maze",
    "Maze 1",
    "Level 10",
    "L1",
    "迷宫",
    "A big cab",
    "Part: 1",
]
ABOVE += [
    "Maze\n====",
    "Lab 3, week 2\n7 9\n",
    "# a comment",
    "// maze",
    "rows: 7\ncols: 9",
    "Maze 0101",
    "2024-01-31",
]
ABOVE += ["title: Maze", "### Maze ###", 'Bob\'s "best" maze [1]', "Maze\n---------"]


@pytest.mark.parametrize("above", ABOVE)
@pytest.mark.parametrize("text", [PACKED, SPACED, CSV, grid("#", " ", ends="SG"), grid("#", ".", ends="SE")])
def test_a_title_or_size_above(above, text):
    assert_is_the_maze(parse(f"{above}\n{text}"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "gbk"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("between", ["", " ", "\t", ";"])
def test_a_level_however_it_was_saved(encoding, newline, between):
    title = "用栈求解迷宫问题的第一个实验" if encoding == "gbk" else "Le café près de la forêt, déjà vu"
    text = f"title: {title}\norder: NWSE\n\n" + "".join(f"{between.join(row)}  \n" for row in LEVEL) + "\n\n"
    reading = read_bytes(text.replace("\n", newline).encode(encoding), "迷宫.txt")
    assert reading.is_level_file
    assert reading.level.tiles.tobytes().decode() == "".join(LEVEL).replace("S", ".")
    assert (reading.level.title, reading.level.start, reading.level.order[0].name) == (title, (1, 0), "N")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (grid("█", " "), "cp437"),
        (grid("#", "·"), "cp1252"),
        (f"用栈求解迷宫问题的实验\n{grid('■', '□')}", "gbk"),
    ],
)
def test_symbols_in_a_legacy_encoding(text, encoding):
    assert_is_the_maze(read_bytes(text.encode(encoding), "maze.txt").level)


def test_an_encoding_that_cannot_be_told_is_named_as_the_cause():
    with pytest.raises(InputError, match=r"encoding is unclear.*UTF-8"):
        read_bytes(grid("■", "□").encode("shift_jis"), "maze.txt")
