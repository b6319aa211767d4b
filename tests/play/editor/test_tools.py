from dataclasses import replace
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.maze.grid import FOUR_WAYS, Cell
from game.maze.tiles import CHASER, START, TILES, WALL
from game.play.editor.draft import Details, Draft
from game.play.editor.tools import PORTAL, Stroke, Tool, filled, line, place
from game.play.editor.undo import UndoHistory
from tests.editing import sketch
from tests.mazes import levels

cells = st.builds(Cell, st.integers(-3, 14), st.integers(-3, 14))
tiles = st.sampled_from([*TILES, START])


@given(cells, cells)
def test_a_line_has_no_gaps_and_no_detours(first, last):
    drawn = [Cell(*cell) for cell in line(first, last)]
    assert (drawn[0], drawn[-1]) == (first, last)
    assert len(drawn) == abs(first.row - last.row) + abs(first.col - last.col) + 1
    assert all(abs(a.row - b.row) + abs(a.col - b.col) == 1 for a, b in pairwise(drawn))


def test_a_shape_follows_the_pointer_and_leaves_no_trail():
    history = UndoHistory(sketch("..... ..... ..... ....."))
    stroke = Stroke(history, Tool.RECTANGLE, WALL, Cell(0, 1))
    stroke.reach(Cell(9, 9))
    assert history.draft.lines() == [".####", ".#..#", ".#..#", ".####"]
    stroke.reach(Cell(2, 3))
    assert history.draft.lines() == [".###.", ".#.#.", ".###.", "....."]


@given(levels(mechanics=True), cells)
def test_fill_paints_exactly_the_joined_cells_of_one_kind(level, cell):
    draft = Draft.of(level)
    joined = [draft.nearest(cell)]
    for each in joined:
        for ahead in map(each.step, FOUR_WAYS):
            if draft.holds(ahead) and ahead not in joined and draft.tiles[ahead] == draft.tiles[each]:
                joined.append(ahead)
    assert list(zip(*(filled(draft, joined[0], CHASER).tiles == CHASER).nonzero(), strict=True)) == sorted(
        joined
    )


def test_the_start_moves_and_portals_come_in_numbered_pairs():
    history = UndoHistory(sketch("S" + "." * 22))
    place(history, Cell(0, 22), START)
    for col in range(21):
        place(history, Cell(0, col), PORTAL)
    assert history.draft.lines() == ["11223344556677889900..S"]


def test_resizing_moves_the_outer_wall_and_brings_the_goal_along():
    room = sketch("##### #S..# #.$.# #..G# #####")
    assert room.resized(5, 7).lines() == ["#######", "#S....#", "#.$...#", "#..G..#", "#######"]
    assert room.resized(4, 5).lines() == ["#####", "#S..#", "#.$G#", "#####"]
    assert sketch("S# .G").resized(3, 3).lines() == ["S#.", ".G.", "..."]


def stroke(history, tool, tile, path):
    stroke = Stroke(history, tool, tile, history.draft.nearest(path[0]))
    for cell in path:
        stroke.reach(cell)
    history.commit()


def swap(edit):
    return st.just(lambda history, *arguments: history.record(edit(history.draft, *arguments)))


drawing_tools = st.sampled_from([Tool.PENCIL, Tool.LINE, Tool.RECTANGLE, Tool.ERASE])
edits = st.one_of(
    st.tuples(st.just(stroke), drawing_tools, tiles, st.lists(cells, min_size=1, max_size=3)),
    st.tuples(swap(lambda draft, cell, tile: filled(draft, draft.nearest(cell), tile)), cells, tiles),
    st.tuples(swap(Draft.resized), st.integers(1, 12), st.integers(1, 12)),
    st.tuples(swap(lambda draft, title: replace(draft, details=Details(title))), st.text("ab", max_size=2)),
)


@given(levels(mechanics=True), st.lists(edits, max_size=12))
def test_undoing_any_edits_restores_the_start_and_redoing_them_the_end(level, edits):
    history = UndoHistory(Draft.of(level))
    seen = [(history.draft.lines(), history.draft.details)]
    for edit, *arguments in edits:
        edit(history, *arguments)
        fresh = Draft(history.draft.tiles)
        assert all(history.draft.find(tile) == fresh.find(tile) for tile in (*TILES, START))
        if (now := (history.draft.lines(), history.draft.details)) != seen[-1]:
            seen.append(now)
    for step, expected in ((history.undo, seen[-2::-1] + seen[:1]), (history.redo, seen[1:] + seen[-1:])):
        for each in expected:
            step()
            assert (history.draft.lines(), history.draft.details) == each


def test_a_new_edit_ends_what_could_be_redone():
    history = UndoHistory(sketch("S.G"))
    history.record(sketch("S#G"))
    history.mark_saved()
    history.undo()
    history.record(sketch("S$G"))
    history.redo()
    assert history.draft.lines() == ["S$G"] and not history.is_saved
