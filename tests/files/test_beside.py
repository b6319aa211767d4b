"""What people put beside a maze, and pictures that only look like one."""

import pytest

from game import InputError, load, parse, solve
from game.cli import main
from game.maze.generators import generate
from tests.mazes import ROOT

ROWS = [[1, 1, 1, 1, 1], [0, 0, 0, 0, 1], [1, 0, 1, 0, 1], [1, 0, 1, 0, 0], [1, 1, 1, 1, 1]]


def ends(level):
    return level.start, level.goals[0]


@pytest.mark.parametrize("notes", [["1 = wall"], ["", "", "week 3"], ["Key", "1,wall", "0,path"]])
def test_a_note_beside_a_spreadsheets_maze_is_not_part_of_it(notes):
    lines = [",".join(map(str, row)) + ",," + note for row, note in zip(ROWS, notes + [""] * 5, strict=False)]
    level = parse("\n".join(lines))
    assert (level.cols, ends(level), solve(level, "queue").moves) == (5, ((1, 0), (3, 4)), 6)


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ((3, 1), (1, 3), ((3, 1), (1, 3))),
        ((0, 1), (4, 3), ((1, 0), (3, 4))),  # The gaps, as x,y.
        ((2, 1), (4, 5), ((1, 0), (3, 4))),  # The gaps, counted from 1.
    ],
)
def test_ends_that_the_code_names_are_used(start, end, expected):
    assert ends(parse(f"maze = {ROWS}\nstart = {start}\nend = {end}")) == expected
    assert ends(parse(f'{{"start": {list(start)}, "goal": {list(end)}, "grid": {ROWS}}}')) == expected


def test_named_ends_in_a_wall_are_a_doubt_that_options_settle():
    code = f"maze = {ROWS}\nstart = (0, 0)\nend = (2, 2)"
    with pytest.raises(InputError, match="--start ROW,COL and --goal"):
        parse(code)
    assert ends(parse(code, start=(1, 1), goal=(3, 3))) == ((1, 1), (3, 3))


@pytest.mark.parametrize("name", ["1-1-first-steps", "2-2-padlock", "3-3-snowman", "4-5-lift-off"])
def test_the_games_own_picture_is_refused_and_not_misread(tmp_path, name):
    assert main(["render", str(ROOT / "levels" / f"{name}.txt"), "-o", str(tmp_path / "a.png")]) == 0
    with pytest.raises(InputError, match="the game's own"):
        load(tmp_path / "a.png")


def bits(level):
    return [["1" if tile == ord("#") else "0" for tile in row] for row in level.tiles]


def test_a_maze_that_has_lost_a_side_is_asked_about_and_not_inverted():
    rows = [row[:-1] for row in bits(generate(11, 11, seed=3))]
    rows[1][-1], rows[3][-1], rows[5][-1] = "0", "0", "0"
    with pytest.raises(InputError, match="--wall 0 or --wall 1"):
        parse("\n".join(map(",".join, rows)))


@pytest.mark.parametrize("damage", ["NaN", "#N/A", ""])
def test_a_damaged_cell_is_named_even_where_it_hides_the_wall(damage):
    rows = bits(generate(11, 11, seed=3))
    rows[0][0], rows[0][3], rows[-1][7] = damage, "0", "0"
    with pytest.raises(InputError, match="1:1: unknown symbol"):
        parse("\n".join(map(",".join, rows)))
