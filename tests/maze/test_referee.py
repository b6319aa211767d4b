import random
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.trace_text import readings_of
from game.maze.boards import new_board
from game.maze.faults import InputError
from game.maze.grid import FOUR_WAYS, spell_order
from game.maze.history.walks import StackHistory, UnmarkingHistory
from game.maze.referee import judge
from game.maze.result import solve
from game.maze.search.walks import StackSearch
from tests.mazes import ORDERS, drawn, levels

ROOM = drawn("""
    #######
    #.S...#
    #..#.##
    ##...G#
    #######
""")
SEALED = drawn("S..#G ...## .#...")


def verdict_on(level, steps):
    return judge(level, next(readings_of("\n".join(steps.split(", ") if isinstance(steps, str) else steps))))


def ours(level, order=None):
    return [str(step) for step in solve(level, order=order).steps()]


def said(board, action, state):
    return "{} {} {}".format(action, *board.cell(state))


def neighbours(board, state):
    return list(dict.fromkeys(filter(None, (board.end_of(state, way) for way in FOUR_WAYS))))


def recursive(level, rng, clears=False, unwinds=False, prints_start=True):
    """A student's solver, which shuffles the directions at each cell."""
    board, steps, marked = new_board(level), [], set()

    def visit(state):
        marked.add(state)
        printed = prints_start or state != board.start
        steps.extend([said(board, "push", state)] * printed)
        ends = neighbours(board, state)
        rng.shuffle(ends)
        found = board.is_goal(state) or any(end not in marked and visit(end) for end in ends)
        steps.extend([said(board, "pop", state)] * (printed and (unwinds or not found)))
        if clears:
            marked.remove(state)
        return found

    visit(board.start)
    return steps


def all_at_once(level, oldest=False, marks_late=False):
    board, marked = new_board(level), set()
    waiting, steps = deque([board.start]), [said(board, "push", board.start)]
    while waiting:
        state = waiting.popleft() if oldest else waiting.pop()
        steps.append(said(board, "pop", state))
        if board.is_goal(state):
            break
        if marks_late and state in marked:
            continue
        marked.add(state)
        fresh = [end for end in neighbours(board, state) if end not in marked]
        marked.update([] if marks_late else fresh)
        waiting.extend(fresh)
        steps += [said(board, "push", end) for end in fresh]
    return steps


def renumbered(steps, origin=0, swap=False):
    cells = [(action, int(row) + origin, int(col) + origin) for action, row, col in map(str.split, steps)]
    return [f"{action} {col} {row}" if swap else f"{action} {row} {col}" for action, row, col in cells]


def indexed(history):
    history.advance(history.search.steps)
    return history


@given(levels(mechanics=True), st.sampled_from(ORDERS))
def test_our_own_search_is_recorded_exactly_and_its_order_inferred(level, order):
    search = solve(level, order=spell_order(order)).search
    verdict = verdict_on(level, ours(level, spell_order(order)))
    assert (verdict.mistake, verdict.revisits, verdict.recording.solved) == (None, False, search.solved)
    assert verdict.recording.trace.tolist() == search.trace.tolist()
    assert verdict.recording.path().tolist() == search.path().tolist()
    assert verdict.lines == list(range(1, search.steps + 1))
    again = StackSearch(search.board, search.start, verdict.recording.order)
    again.finish()
    assert again.trace.tolist() == search.trace.tolist()


@given(levels(mechanics=True), st.integers(), st.booleans(), st.booleans())
def test_recursion_in_any_order_is_right(level, seed, unwinds, prints_start):
    if steps := recursive(level, random.Random(seed), unwinds=unwinds, prints_start=prints_start):
        verdict = verdict_on(level, steps)
        assert verdict.mistake is None
        assert verdict.recording.solved == solve(level).solved
        history = indexed(StackHistory(verdict.recording))
        assert history.sizes[history.steps] == len(verdict.recording.path())
        assert len(verdict.lines) == history.steps


def test_clearing_the_mark_on_a_pop_is_right():
    for seed in range(20):
        steps = recursive(SEALED, random.Random(seed), clears=True)
        verdict = verdict_on(SEALED, steps)
        assert (verdict.mistake, verdict.revisits, verdict.recording.solved) == (None, True, False)
        assert indexed(UnmarkingHistory(verdict.recording)).steps == len(steps)
        assert verdict_on(ROOM, recursive(ROOM, random.Random(seed), clears=True)).mistake is None


@pytest.mark.parametrize(
    ("picture", "steps", "line", "words", "cell"),
    [
        ("S#G", "push 0 0, push 0 1, pop", 2, "wall", (0, 1)),
        ("S.G", "push 0 0, push -1 0", 2, "outside", None),
        ("S..G", "push 0 0, push 0 2, push 0 3", 2, "not adjacent", (0, 2)),
        ("S..G", "push 0 2, push 0 3", 1, "the start is 0,0", (0, 2)),
        ("S..G", "push 0 0, push 0 1, push 0 0, push 0 1", 3, "already visited, on line 1", (0, 0)),
        ("G.S.", "push 0 2, push 0 3, pop, push 0 3, pop, push 0 1, push 0 0", 4, "already visited", (0, 3)),
        ("G.S.", "push 0 2, push 0 3, pop 0 2", 3, "0,3 is on top", (0, 3)),
        ("S..G", "push 0 0, push 0 1, pop, pop", 3, "east, to 0,2, is still untried", (0, 2)),
        ("S..G", "push 0 0, push 0 1", 2, "stops early", (0, 1)),
        ("S.G", "push 0 0, push 0 1", 2, "Push the goal", (0, 1)),
        ("S.#G", "push 0 0, push 0 1, pop", 3, "stops early", (0, 0)),
        ("S#G", "push 0 0, pop, pop", 3, "already empty", None),
        ("S#G", "push 0 0, pop, push 0 2", 3, "stack emptied", (0, 2)),
        ("SG.", "push 0 0, push 0 1, push 0 2", 3, "after the goal", (0, 2)),
        ("S.G", "push 0 0, push 0 1, push 0 2, pop 0 1", 4, "0,2 is on top", (0, 2)),
        ("aSAG", "push 0 1, push 0 2", 2, "locked door", (0, 2)),
        ("aSAG", "push 0 1, push 0 0, pop", 3, "other keys", (0, 1)),
        ("S~.G", "push 0 0, push 0 1", 2, "ice, so the move east ends at 0,2", (0, 1)),
        ("S1#1G", "push 0 0, push 0 1", 2, "portal, so the move east ends at 0,3", (0, 1)),
        ("S<G", "push 0 0, push 0 1", 2, "against an arrow", (0, 1)),
    ],
)
def test_each_mistake_is_explained_at_its_line(picture, steps, line, words, cell):
    mistake = verdict_on(drawn(picture), steps).mistake
    assert (mistake.line, mistake.cell) == (line, cell)
    assert words in mistake.message


def test_the_recording_stops_before_the_mistake():
    verdict = verdict_on(ROOM, "hello, push 1 2, thinking, push 1 3, push 2 3, push 3 3")
    assert (verdict.lines, verdict.mistake.line) == ([2, 4], 5)
    assert (
        indexed(StackHistory(verdict.recording)).steps == indexed(StackHistory(verdict.recording)).peak == 2
    )


@pytest.mark.parametrize("level", [ROOM, SEALED])
@pytest.mark.parametrize("origin", [0, 1])
@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize(
    ("solver", "method"),
    [
        (ours, None),
        (all_at_once, "all neighbours at once"),
        (lambda level: all_at_once(level, marks_late=True), "all neighbours at once"),
        (lambda level: all_at_once(level, oldest=True), "queue"),
    ],
)
def test_another_convention_is_named(level, origin, swap, solver, method):
    steps = renumbered(solver(level), origin, swap)
    if not (origin or swap or method):
        assert verdict_on(level, steps).mistake is None
        return
    with pytest.raises(InputError) as refusal:
        verdict_on(level, steps)
    message = str(refusal.value)
    assert ("counts from 1" in message, "x,y" in message) == (origin, swap)
    assert method is None or method in message


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("push 0 2, push 0 1, push 0 3, pop 0 3, push 0 0", "all neighbours at once"),
        ("push 0 2, pop, push 0 2, push 0 1, pop, push 0 1, push 0 0", "pushes it back"),
        ("enqueue 0 2, dequeue 0 2", "queue"),
    ],
)
def test_other_ways_to_use_a_stack_or_a_queue_are_named(steps, words):
    with pytest.raises(InputError, match=words):
        verdict_on(drawn("G.S."), steps)


@given(levels(mechanics=True), st.booleans(), st.booleans())
def test_a_right_search_of_another_kind_is_never_called_wrong(level, oldest, marks_late):
    try:
        assert verdict_on(level, all_at_once(level, oldest, marks_late)).mistake is None
    except InputError as refusal:
        assert "right in its own way" in str(refusal)


@given(levels(mechanics=True), st.data())
def test_a_trace_cut_short_is_wrong_at_its_last_line(level, data):
    steps = ours(level)
    if len(steps) > 1:
        cut = data.draw(st.integers(1, len(steps) - 1))
        try:
            assert verdict_on(level, steps[:cut]).mistake.line == cut
        except InputError as refusal:  # Read as x,y, its last push may happen to be the goal.
            assert "x,y" in str(refusal)
            assert verdict_on(level, renumbered(steps[:cut], swap=True)).mistake is None


def test_a_wrong_search_is_not_excused_by_its_convention():
    mistake = verdict_on(ROOM, renumbered(ours(ROOM), origin=1)[:-1]).mistake
    assert mistake.line == 1
    assert "counts from 1" in mistake.message
    assert verdict_on(SEALED, all_at_once(SEALED)[:-1]).mistake
