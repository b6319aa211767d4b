import re
from xml.etree import ElementTree

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze.generators import generate
from game.maze.level import Level
from game.maze.tiles import FLOOR, TILES, WALL
from game.rendering import PictureOptions, draw_picture
from tests.mazes import drawn, fewest_moves, levels


def page(level, solution=False):
    return ElementTree.fromstring(draw_picture(level, PictureOptions("page.svg", solution), None).data)


def words(svg):
    return [text.text for text in svg.findall("{*}text")]


def thread(svg):
    path = svg.find(".//*[@id='solution']")
    return None if path is None else path.get("d")


def test_a_title_stays_text():
    svg = page(drawn("SG", title='<b>&"迷宫"\x00\x1b\uffff!', hint="</text><script/>", author="<i>"))
    assert words(svg)[:3] == ['<b>&"迷宫" !', "By <i> · 2 wide, 1 high", "</text><script/>"]


@settings(max_examples=50)
@given(levels(mechanics=True), st.text(st.characters(exclude_categories=[])))
def test_any_level_gives_a_page_that_counts_the_fewest_moves(level, text):
    svg = page(Level(level.tiles, level.start, title=text, hint=text, order=level.order), solution=True)
    moves = fewest_moves(level)
    assert ("No path" if moves is None else f"Solution: {moves} move") in words(svg)[1]
    assert (thread(svg) is None) == (moves is None)


def test_the_solution_is_the_shortest_path_and_only_on_request():
    level = drawn("S... .##. G...")
    assert thread(page(level, solution=True)) == "M0 0v2"
    assert thread(page(level)) is None


def test_the_thread_slides_over_ice_and_breaks_at_a_portal():
    assert thread(page(drawn("S~1#1. #####G"), solution=True)) == "M0 0h2M4 0h1v1"


def test_the_strokes_cover_just_the_walls_in_whole_runs():
    level = generate(21, 15, "kruskal", 3)
    strokes = "".join(path.get("d") for path in page(level).find(".//*[@id='walls']").findall("{*}path"))
    covered = np.zeros_like(level.tiles, bool)
    for col, row, way, length in re.findall(r"M(\d+) (\d+)([hv])(\d+)", strokes):
        rows, cols = (1, int(length) + 1) if way == "h" else (int(length) + 1, 1)
        covered[int(row) : int(row) + rows, int(col) : int(col) + cols] = True
    assert (covered == (level.tiles == WALL)).all()
    assert strokes.startswith("M0 0h20M")


def test_every_tile_has_a_mark_of_its_own_and_a_line_in_the_legend():
    svg = page(drawn("S" + bytes(list(TILES)).decode()))
    marks = {b"".join(map(ElementTree.tostring, mark)) for mark in svg.find("{*}defs")}
    assert len(marks) == len(svg.findall("{*}g/{*}use[@x]")) == 1 + len(set(TILES) - {WALL, FLOOR})
    assert {"Start", "Goal", "Key", "One way", "Patrol", "Chaser"} < set(words(svg))
    assert words(page(drawn("SG")))[2:] == ["Start", "Goal"]


def test_a_chinese_hint_is_broken_into_lines_that_fit():
    hint = "按 E 键，" + "然后一直走到终点。" * 12
    lines = words(page(drawn("S G", hint=hint)))[2:-2]
    assert "".join(lines) == hint and len(lines) == 3
    assert all(40 < len(line) <= 52 and line[0] != "。" for line in lines[:2])
