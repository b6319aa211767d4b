"""Deciding what is wall, start and goal in other people's mazes."""

import pytest

from game import Cell, InputError, parse, solve
from game.files.loading import Choices, Doubt, interpret, read_text


def chosen(wall=None, **ends):
    return Choices((wall,) if wall else (), **ends)


def read(rows, **choices):
    return read_text(rows.replace("/", "\n"), "maze.txt", chosen(**choices))


@pytest.mark.parametrize(
    ("rows", "wall"),
    [
        ("...../.###./.....", "#"),
        ("*0***/*000*/***0*", "*"),
        ("10111/10001/11101", "1"),
        ("01000/01110/00010", "0"),
        ("10111/10101/11101", "1"),  # No path, and none is invented.
        ("00000/00000/00100/00000/00000", "1"),
        ("00100/10101/00000/01110/01000", "1"),
        ("000000000/011111010/010001010/011101110/000000000", "0"),  # Too long to be all floor by chance.
        ("1100/0110/1010/0011", "0"),
        ("000/000", ""),
        ("10011111/10000001/10111101/10100001/10101111/10100001/10000001/11111001", "1"),
    ],
)
def test_the_wall_is_told_by_looks(rows, wall):
    assert "".join(read(rows).walls) == wall


@pytest.mark.parametrize(
    "rows",
    [
        "00000/01110/01000/01011/01000",
        "000001000/000011100/000100100/001100100/000001100/000100000/000100000",
    ],
)
def test_scattered_ones_inside_a_border_of_noughts_may_be_obstacles(rows):
    with pytest.raises(Doubt, match="could be the wall"):
        read(rows)


@pytest.mark.parametrize(
    ("rows", "start", "goals"),
    [
        ("#####/#e.s#/#####", (1, 3), [(1, 1)]),
        ("11111/13021/10001/11111", (1, 3), [(1, 1)]),
        ("#####/#S.E#/#..E#/#####", (1, 1), [(1, 3), (2, 3)]),
        ("###.#/....#/#####", (0, 3), [(1, 0)]),
        (".####/....#/###../#####", (1, 0), [(2, 4)]),
        ("#####/#...#/#...#/#####", (1, 1), [(2, 3)]),
        ("#####/#F..#/###.#", (2, 3), [(1, 1)]),
        ("#.###/#...#/###S#", (2, 3), [(0, 1)]),
        ("#.###/#...#/#..S#/###.#", (2, 3), [(0, 1)]),
        ("#####/#..S#/#####", (1, 3), [(1, 1)]),
        ("#####/#C.M#/#...#/#####", (1, 3), [(1, 1)]),
        ("##..####/#......#/#......#/####..##", (0, 2), [(3, 4)]),
    ],
)
def test_the_ends_are_markers_else_gaps_else_the_first_and_last_floor(rows, start, goals):
    level = read(rows).level
    assert (level.start, level.goals) == (start, goals)


@pytest.mark.parametrize(
    ("rows", "option", "choices"),
    [
        ("0101/0001/1101/0001", "--wall 0 or --wall 1", {"wall": "1"}),
        ("S000/0110/0110/000E", "--wall 0 or --wall 1", {"wall": "1"}),
        ("#####/#S**#/#..E#/#..##", "--wall", {"wall": "#"}),
        ("#####/#S.S#/#..E#", "--start 1,1", {"start": Cell(1, 3)}),
        ("#####/#S.F#/#..E#", "--goal 1,3", {"goal": Cell(2, 3)}),
        ("11111/10001/10901/11111", "--goal 2,2", {"goal": Cell(2, 2)}),
        ("#.###/#...#/#.S.#/#...#/###.#", "--goal 0,1 or --goal 4,3", {"goal": Cell(4, 3)}),
    ],
)
def test_a_doubt_names_the_option_that_settles_it(rows, option, choices):
    with pytest.raises(Doubt, match=option) as doubt:
        read(rows)
    assert solve(interpret(doubt.value.sheet, chosen(**choices)).level).solved


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"start": Cell(0, 0)}, "start 0,0 is inside a wall"),
        ({"goal": Cell(-1, 2)}, "outside the maze"),
        ({"wall": "7"}, "there is no '7'"),
    ],
)
def test_a_bad_choice_can_be_made_again(choices, words):
    with pytest.raises(Doubt, match=words):
        read("10111/10001/11101", **choices)


@pytest.mark.parametrize(
    ("rows", "start", "goal"),
    [
        ("00111/10001/10101/11100", (0, 0), (3, 4)),
        ("01111/00001/10100/11110", (0, 0), (3, 4)),
        ("0100/1000/0010", (0, 0), (2, 3)),  # No outer wall, and no path.
        ("0111110/1000001/0011100/1000001/0111110", (2, 0), (2, 6)),  # Rounded corners.
    ],
)
def test_open_corners_are_the_ends(rows, start, goal):
    level = read(rows, wall="1").level
    assert (level.start, list(level.goals)) == (start, [goal])


def test_the_sheet_and_summary_show_the_reading():
    reading = read("Maze/by somebody/1,0,1,1/1,0,0,1/1,1,3,1")
    assert dict(zip(reading.sheet.symbols, reading.sheet.counts, strict=True)) == {"1": 8, "0": 3, "3": 1}
    assert reading.sheet.symbols[reading.sheet.cells[2, 2]] == "3"
    assert reading.summary == (
        "3x4 grid split by commas (rows x columns); '1' is wall (it makes the border); "
        "start 0,1 (a gap); goal 2,2 ('3'); skipped line 2"
    )


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("1 1 1 1\n0 0 0\n1 1 1 1", "2:6", "too short"),
        ("1 1\n0 0 0 0\n1 1 1 1\n1 1 1 1", "1:4", "too short"),
        ("1,1,1,1\n0,0,0,0\n1,1,1,1\n1,1", "4:4", "too short"),
        ("11111\n00000\n11111\n11", "4:3", "too short"),
        ("1,1,1,1\n0,,0,0\n1,1,1,1", "2:3", "unknown symbol space"),
        ("1,1,1,1\n0,NaN,3,1\n1,1,1,1", "2:3", "unknown symbol 'NaN'"),
        ("[[1,1,1],\n [0,0],\n [1,1,1]]", "2:6", "too short"),
        ("[[1 1 1 ... 1 1 1]\n [0 0 0 ... 0 0 0]]", "1:9", "left out"),
        ("a = [[1,0,1],[1,0,1],[1,0,1]]\nb = [[1,1,1],[0,0,0],[1,1,1]]", "2:7", "second grid"),
        ("+--+--+\n|  |  |\n+  +  +\n|   | |\n+--+--+", "4:5", "out of line"),
        ("+--+--+\n|  |  |\n+  +  +\n|     |\n+  +  +\n|     |", "6:1", "take turns"),
        ("type octile\nheight 3\nwidth 3\nmap\n@.@\n@.@", "4:1", "heading says 3 rows of 3, not 2 of 3"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,x,0,0', "3:1", "not a room"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0', "3:1", "neighbour"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,0,0\n"(2, 2)",0,0,0,0', "1:1", "one line for each"),
    ],
)
def test_damage_is_reported_where_it_is(text, place, words):
    with pytest.raises(InputError, match=f"^<text>:{place}: .*{words}"):
        parse(text)


def test_moving_ai_letters_are_terrain_and_not_markers():
    level = parse("type octile\nheight 2\nwidth 4\nmap\n.GS@\nTW..")
    assert (level.tiles.tobytes(), level.start) == (b"...###.G", (0, 0))


def test_pyamaze_runs_from_the_last_room_to_the_first():
    level = parse(
        '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0\n'
    )
    assert [row.tobytes() for row in level.tiles] == b"##### #G..# ###.# #...# #####".split()
    assert level.start == (3, 3)


def test_code_is_never_run(tmp_path):
    parse(f"open({str(tmp_path / 'ran')!r}, 'w')\nmaze = [[1, 0, 1], [1, 0, 1], [1, 0, 1]]")
    assert not (tmp_path / "ran").exists()
