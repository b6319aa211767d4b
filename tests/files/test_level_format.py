import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Cell, InputError, Level, parse
from game.files.loading import Choices, read_text
from game.files.writer import level_text
from game.maze.grid import spell_order


def faults(text, **choices):
    with pytest.raises(InputError) as raised:
        parse(text, **choices)
    return [(fault.line, fault.column, fault.message.partition(";")[0]) for fault in raised.value.faults]


def picture(level):
    return [row.tobytes().decode() for row in level.tiles]


def test_header_and_grid():
    level = parse("""
        Title: Week 3: the # of keys
        author: Zoë
        hint: Try "up" (then [1, 2]), it's `easy`
        order: n, w, s, e
        dark: 3
        par: 12

        #s a#
        #A.gG
    """)
    assert (level.title, level.author) == ("Week 3: the # of keys", "Zoë")
    assert level.hint == """Try "up" (then [1, 2]), it's `easy`"""
    assert (spell_order(level.order), level.dark, level.par) == ("NWSE", 3, 12)
    assert (picture(level), level.start) == (["#..a#", "#A.GG"], (0, 1))


def test_the_title_is_the_header_else_the_line_above_else_the_files_name():
    texts = ["Above\ntitle: Header\n#SG#", "Above\n#SG#", "#SG#"]
    assert [read_text(text, "my/name.txt").level.title for text in texts] == ["Header", "Above", "name"]


def test_a_header_survives_a_spreadsheet():
    level = parse('"title: One, two",,\norder: WENS,,\n,,\n#,#,#\nS,,G\n')
    assert (level.title, spell_order(level.order), picture(level)) == ("One, two", "WENS", ["###", "..G"])


def test_every_fault_is_told_at_once():
    text = "titel: Oops\norder: ESW\ncolour: red\npar: soon\n\n#######\n#S.?.1#\n#..S.#\n#######"
    assert faults(text.replace("?", ".")) == [
        (1, 1, "unknown header key 'titel'"),
        (2, 8, "'ESW' is not an order of directions"),
        (3, 1, "unknown header key 'colour'"),
        (4, 6, "par is 'soon'"),
        (6, 1, "there is no goal"),
        (7, 6, "portal 1 has no twin"),
        (8, 4, "a second start (the first is at 1,1)"),
        (8, 7, "this row is too short: it has 6 cells and the others have 7"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#####\n#S?G#\n#####", (2, 3, "unknown symbol '?'")),
        ("#####\n#SEG#\n#####", (2, 3, "unknown symbol 'E'")),
        ("##x##\n#S.G#\n#####", (1, 3, "unknown symbol 'x'")),
        ("#, #, #, #\n#, S, ?, G", (2, 7, "unknown symbol '?'")),
        ('[\n "#####",\n "#S?G#"\n]', (3, 5, "unknown symbol '?'")),
        ("title: T\n#####\n#..G#", (2, 1, "there is no start")),
        ("#####\n#S.$#", (1, 1, "there is no goal")),
        ("#1#1#\n#S1G.", (2, 3, "portal 1 appears 3 times")),
        ("###\n#S.G#\n#####", (1, 4, "this row is too short: it has 3 cells and the others have 5")),
        ("#####\n#S.G#\n###", (3, 4, "this row is too short: it has 3 cells and the others have 5")),
        ("#####\n#S.G##\n#####", (2, 6, "this row is too long: it has 6 cells and the others have 5")),
        ("#####\n#S\tG#\n#####", (2, 3, "a tab could stand for any number of cells")),
        ("par: 1\npar: 2\n#SG#", (2, 1, "par is given twice")),
        ("####\n#SG#\n####\n\n####\n#..#\n####", (5, 1, "a second grid begins here")),
    ],
)
def test_fault(text, expected):
    assert faults(text) == [expected]


@pytest.mark.parametrize(
    ("text", "is_level"),
    [
        ("#S.G", True),
        ("S.~G", True),
        ("title: T\nS..G", True),
        ("S..G", False),
        ("#S.E", False),
        ("#A.B", False),
        ("#..G", False),
        ("1111\nS00G\n1111", False),
        ("title: T\n1111\n0000\n1111\n1001\n1111", False),
    ],
)
def test_which_grids_are_levels(text, is_level):
    assert read_text(text, "").is_level_file == is_level


def test_naming_the_wall_makes_strange_symbols_floor_but_leaves_a_level_alone():
    assert picture(parse("#S**G#", wall="#")) == ["#...G#"]
    assert picture(parse("#S$~G#", wall="#")) == ["#.$~G#"]


def test_short_rows_are_floor_where_floor_is_a_space():
    assert picture(parse("#####\n#S\n\n# #G#")) == ["#####", "#....", ".....", "#.#G#"]


def test_a_level_may_have_any_outline():
    assert picture(parse("  ###\n###S###\n#.G...#\n  ###")) == ["..###..", "###.###", "#.G...#", "..###.."]


def test_a_chosen_start_and_goal_replace_the_drawn_ones():
    level = read_text("#S$.G#", "", Choices(start=Cell(0, 3), goal=Cell(0, 1))).level
    assert (picture(level), level.start) == (["#G$..#"], (0, 3))
    assert faults("#S.G#", start=(0, 0), goal=(1, 1)) == [
        (1, 1, "the start 0,0 is inside a wall"),
        (1, 1, "the goal 1,1 is outside the maze"),
    ]


@pytest.mark.parametrize("tile", "a-|M")
def test_keys_and_hazards_have_a_lower_limit(tile):
    assert parse(f"#SG{tile}".ljust(1024, ".")).cols == 1024
    with pytest.raises(InputError, match="1,024"):
        parse(f"#SG{tile}".ljust(1025, "."))


@st.composite
def edited_levels(draw):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    palette = draw(st.text("#.G$~abcABC><^v-|M", min_size=1, max_size=6))
    tiles = rng.choice(list(palette.encode()), (draw(st.integers(1, 7)), draw(st.integers(2, 9)))).astype(
        np.uint8
    )
    start, goal, *free = rng.permutation(tiles.size)
    tiles.flat[[start, goal]] = list(b".G")
    for portal in range(min(draw(st.integers(0, 10)), len(free) // 2)):
        tiles.flat[free[2 * portal : 2 * portal + 2]] = ord("0") + portal
    words = st.text("ab #:,;\"'`[](){}/\\\t1é迷-", max_size=12).map(str.strip)
    return Level(tiles, Cell(*divmod(int(start), tiles.shape[1])), title=draw(words), hint=draw(words))


@settings(max_examples=300)
@given(edited_levels())
def test_whatever_the_editor_writes_reads_back_unchanged(level):
    back = read_text(level_text(level), "").level
    assert (picture(back), back.start, back.title, back.hint) == (
        picture(level),
        level.start,
        level.title,
        level.hint,
    )


def test_too_many_hazards_are_refused():
    assert len(parse("title: Crowd\nSG" + "M" * 300).find(ord("M"))) == 300
    with pytest.raises(InputError, match="the limit is 300 patrols and chasers, and this level has 301"):
        parse("title: Crowd\nSG-" + "M" * 300)


def test_a_column_of_patrols_is_no_row_of_separators():
    assert parse("title: Bars\nG|.\n.|.\nS|.").cols == 3
