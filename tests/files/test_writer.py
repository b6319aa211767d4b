from dataclasses import replace

import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from game.files.loading import read_bytes, read_text
from game.files.writer import level_text
from game.maze.generators import GENERATORS, generate
from game.maze.grid import parse_order
from game.maze.tiles import FLOOR, HAZARDS
from tests.mazes import drawn, levels

words = st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"]), max_size=30).map(str.strip)
awkward = st.sampled_from(["#####", "S..G", "3 4", "hint: no", '<b>&"迷宫"', "[[0, 1]]", "+--+", "a,b;c"])
counts = st.none() | st.integers(1, 999)


def everything(level):
    header = level.title, level.author, level.hint, level.order, level.dark, level.par
    return level.tiles.tolist(), level.start, *header


def test_the_text_is_tidy():
    assert level_text(drawn("S.# ~aG")) == "title:\n\nS.#\n~aG\n"
    level = drawn("SG", title="Two", hint="Go east", order=parse_order("NESW"), dark=3, par=1)
    assert level_text(level) == "title: Two\nhint: Go east\norder: NESW\ndark: 3\npar: 1\n\nSG\n"


@given(levels(mechanics=True), words.filter(bool) | awkward, words | awkward, words, counts, counts)
def test_any_level_survives_writing_and_reading(level, title, author, hint, dark, par):
    assume(level.start not in level.goals)
    level.tiles[(level.tiles == FLOOR) & (np.arange(level.cols) % 5 == 4)] = HAZARDS[level.rows % 3]
    level.tiles[level.start] = FLOOR
    level = replace(level, title=title, author=author, hint=hint, dark=dark, par=par)
    assert everything(read_text(level_text(level), "level.txt").level) == everything(level)


@given(st.integers(5, 20), st.integers(5, 20), st.sampled_from(list(GENERATORS)), st.integers(0, 999))
def test_generated_mazes_survive_too(width, height, algorithm, seed):
    level = generate(width, height, algorithm, seed)
    assert everything(read_bytes(level_text(level).encode(), "maze.txt").level) == everything(level)


def test_a_header_keeps_its_own_spaces_and_emoji():
    level = drawn("SG", title="迷宫\u3000一", hint="Vite\xa0! \u2764\ufe0f")
    assert everything(read_text(level_text(level), "level.txt").level) == everything(level)


def test_line_breaks_cannot_break_the_header():
    level = drawn("SG", title="a\npar: 1\r\n\n###", hint="b\u2028c\x00d\x85e\udc80")
    again = read_bytes(level_text(level).encode(), "level.txt").level
    assert (again.title, again.hint, again.par, again.rows) == ("a par: 1 ###", "b c d e", None, 1)
