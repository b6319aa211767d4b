"""One maze, in the dress that hand-outs, blogs and programs give it."""

import io
import re
from textwrap import dedent

import numpy as np
import pytest
from PIL import Image, ImageDraw

from game import parse
from game.files.loading import read_bytes
from game.maze.faults import InputError
from game.maze.generators import generate
from game.maze.tiles import WALL

ACROSS = ["#######", "....#.#", "###.#.#", "#......", "#######"]
DOWN = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"]
DIGITS = [row.replace("#", "1").replace(".", "0") for row in ACROSS]
THIN = ["+---+---+---+", "        |   |", "+---+   +   +", "|", "+---+---+---+"]
THIN_DOWN = ["+   +---+---+", "|       |   |", "+---+   +   +", "|           |", "+---+---+   +"]


def read(lines):
    level = read_bytes("\n".join(lines).encode(), "maze").level
    rows = ["".join("#" if tile == WALL else "." for tile in row) for row in level.tiles]
    return rows, level.start, *level.goals


def redrawn(lines, old, new):
    return [line.translate(str.maketrans(old, new)) for line in lines]


def beside(lines, left, right):
    margins = {1: (left, ""), 3: ("", right)}
    return [
        before.ljust(len(left)) + line.ljust(len(lines[0])) + after
        for index, line in enumerate(lines)
        for before, after in [margins.get(index, ("", ""))]
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["1", "5 7", *DIGITS],
        ["1", "7 5", *map(" ".join, DIGITS)],
        list(map("|".join, DIGITS)),
        [f"| {' | '.join(row)} |" for row in DIGITS],
        [f"> {row}" for row in ACROSS],
        [f"// {' '.join(row)}" for row in DIGITS],
        [row.replace("#", "\x1b[34m#\x1b[0m") for row in ACROSS],
        *(
            [re.sub(".", lambda cell: 2 * cell[0], row) for row in redrawn(ACROSS, "#.", pair)]
            for pair in ("█ ", "#.")
        ),
        *(
            [row.replace(".", floor).replace("#", wall) for row in ACROSS]
            for wall, floor in (
                ("\x1b[47m  \x1b[0m", "  "),
                ("\x1b[7m \x1b[0m", " "),
                ("\x1b[40m  ", "\x1b[48;5;15m  "),
            )
        ),
        beside(ACROSS, "-> ", " ->"),
        redrawn(THIN, "+", "#"),
        redrawn(THIN, "+", " "),
        redrawn(THIN, "-", "_"),
        redrawn([*THIN[:3], "|            ", THIN[4]], "+|", ":I"),
        redrawn(THIN, "|", "!"),
        ["╶───┬─┐", "┌─╴ ╵ ╵", "└─────╴"],
    ],
)
def test_a_maze_with_gaps_in_its_sides(lines):
    assert read(lines) == (ACROSS, (1, 0), (3, 6))


@pytest.mark.parametrize(
    "lines",
    [
        [" v", *DOWN, "     v"],
        [" ↓", *DOWN, "     ↓"],
        ["  |", "  v", *THIN_DOWN, "          v"],
        ["  S", *THIN_DOWN, "          E"],
        ["╷  ╶──┬──┐", "├──╴  ╵  │", "└─────╴  ╵"],
    ],
)
def test_a_maze_with_gaps_above_and_below(lines):
    assert read(lines) == (DOWN, (0, 1), (4, 5))


def test_markers_outside_thin_walls_say_which_gap_is_the_start():
    assert read(["  E", *THIN_DOWN, "          S"]) == (DOWN, (4, 5), (0, 1))
    assert read(beside(THIN, "Exit ", " Start")) == (ACROSS, (3, 6), (1, 0))


def test_a_marker_in_a_room_may_have_brackets():
    assert read(["+---+---+", "|(E) (S)|", "+---+---+"])[1:] == ((1, 3), (1, 1))


ISLANDS = dedent("""\
    title: Islands

    #####
    #S.1#
    #####

    #####
    #1.G#
    #####""").split("\n")


@pytest.mark.parametrize("floor", ". ")
def test_a_blank_line_between_a_levels_islands_is_a_row(floor):
    island = ["#####", "#...#", "#####"]
    assert read(redrawn(ISLANDS, ".", floor)) == ([*island, ".....", *island], (1, 1), (5, 3))


def test_two_levels_under_one_header_are_still_two():
    with pytest.raises(InputError, match="a second grid"):
        read([line.replace("S.1", "S.G").replace("1.G", "S.G") for line in ISLANDS])


def test_arrows_at_the_edge_of_a_level_are_tiles():
    assert read(["  v", "##.##", "#S.G#", "##.##", "  v"])[1] == (2, 1)


def test_under_a_header_a_tile_alone_on_the_top_row_is_kept():
    assert read(["title: Attic", "", "  $", "## ##", "#S G#", "#####"])[1] == (2, 1)


@pytest.mark.parametrize(
    "decorate",
    [
        lambda pen: pen.rectangle((3, 3, 596, 796), outline="black", width=2),
        lambda pen: pen.line((120, 275, 480, 275), "black", 2),
        lambda pen: pen.multiline_text(
            (20, 40), "Puzzle one" + "\n" * 14 + "Page 1 of 12", "black", font_size=44
        ),
    ],
    ids=["frame", "rule", "title and footer"],
)
def test_a_printed_maze_is_found_on_its_page(decorate):
    walls = generate(25, 19, "backtracker", 4).tiles == WALL
    page, file = Image.new("L", (600, 800), "white"), io.BytesIO()
    pen = ImageDraw.Draw(page)
    for row, col in np.argwhere(walls).tolist():
        x, y = 150 + col // 2 * 24, 300 + row // 2 * 24
        pen.rectangle((x, y, x + 1 + col % 2 * 24, y + 1 + row % 2 * 24), "black")
    decorate(pen)
    page.save(file, "PNG")
    assert np.array_equal(read_bytes(file.getvalue(), "page").level.tiles == WALL, walls)


@pytest.mark.parametrize(
    ("start", "goal"), [("S ", " E"), ("SS", "EE"), ("\x1b[42m  \x1b[0m", "\x1b[41m  \x1b[0m")]
)
def test_a_marker_in_a_cell_of_two_characters_is_one_cell(start, goal):
    cells = {"#": "\x1b[47m  \x1b[0m" if "\x1b" in start else "██", ".": "  ", "S": start, "E": goal}
    lines = ["#######", "#..E#.#", "###.#.#", "#....S#", "#######"]
    assert read(["".join(map(cells.get, row)) for row in lines]) == (
        redrawn(lines, "SE", ".."),
        (3, 5),
        (1, 3),
    )


def test_a_level_a_field_or_a_single_wall_symbol_keeps_every_column():
    doubled = ["".join(2 * each for each in row) for row in ACROSS]
    assert parse("\n".join(doubled), wall="#").cols == 14
    assert parse("\n".join(doubled).replace("..", "SG", 1)).cols == 14
    assert parse("\n".join(["." * 10, *["....##...."] * 2, *["." * 10] * 2])).cols == 10
