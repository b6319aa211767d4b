"""Right searches, printed in the many ways that people print them."""

import pytest

from game.files.loading import read_text
from game.files.trace import judge_trace

MAZE = """
    ######
    #S...#
    #.####
    #..G##
    ######
"""
PUSHED = [(1, 1), (1, 2), (1, 3), (1, 4), None, None, None, (2, 1), (3, 1), (3, 2), (3, 3)]  # None is a pop.


@pytest.fixture
def mark(tmp_path):
    def verdict(lines):
        (tmp_path / "trace.txt").write_text("\n".join(lines), encoding="utf-8")
        return judge_trace(read_text(MAZE, "maze").level, str(tmp_path / "trace.txt"))

    return verdict


def printed(push, pop, steps=PUSHED):
    stack, lines = [], []
    for pushed in steps:
        stack += [pushed] if pushed else []
        cell = pushed or stack.pop()
        lines.append(
            (push if pushed else pop).format(cell=cell, r=cell[0], c=cell[1], top=stack[-1], all=stack)
        )
    return lines


STYLES = [
    ("push maze[{r}][{c}]", "pop maze[{r}][{c}]"),
    ("stack_push: i={r} j={c} top=1", "stack_pop: i={r} j={c} top=1"),
    ("push(&s, {r}, {c})", "pop(&s)  // dead end at {r}, {c}"),
    ("push：（{r}，{c}）", "pop：（{r}，{c}）"),
    ("pushed MazeCell{{row={r}, col={c}}}", "poped MazeCell{{row={r}, col={c}}}"),
    ("Pushing current position: Row {r}, Column {c}", "Popping: Row {r}, Column {c}"),
    ("push {cell}", "pop -> back to {top}"),
    ("push {cell}", "pop; the top is {top}"),
    ("push {cell}, stack: {all}", "pop, stack: {all}"),
    ("push {cell}", "Dead end! Popping the stack."),
    ("| push | {r} | {c} |", "| pop | {r} | {c} |"),
    ('{{"op": "push", "row": {r}, "col": {c}}}', '{{"op": "pop", "row": {r}, "col": {c}}}'),
    ("7,push,{r},{c}", "7,pop,{r},{c}"),
    ("push (np.int64({r}), np.int64({c}))", "pop (np.int64({r}), np.int64({c}))"),
    ("{cell} pushed", "{cell} popped"),
    ("Row {r}, column {c} pushed", "Row {r}, column {c} popped"),
    ("第{r}行第{c}列入栈", "此路不通，第{r}行第{c}列出栈"),
    ("push col={c} row={r}", "pop col={c} row={r}"),
    ("push depth=2 {cell}", "pop depth=2 {cell}"),
]


@pytest.mark.parametrize("style", STYLES)
def test_a_right_search_is_right_however_it_is_worded(mark, style):
    verdict = mark(printed(*style))
    assert verdict.mistake is None
    assert verdict.recording.lines.tolist() == list(range(1, len(PUSHED) + 1))


@pytest.mark.parametrize("style", STYLES)
def test_no_wording_hides_a_step_into_a_wall(mark, style):
    mistake = mark(printed(*style, [*PUSHED[:8], (2, 2), *PUSHED[8:]])).mistake
    assert (mistake.line, mistake.message) == (9, "2,2 is a wall, so it cannot be pushed.")


def test_the_start_and_the_goal_may_be_worded_unlike_the_other_steps(mark):
    lines = printed("Move on and push {cell}", "pop {cell}")
    assert mark(["push start (1, 1)", *lines[1:]]).mistake is None
    lines = printed("push {cell}", "pop {cell}")
    assert mark([*lines[:-1], "Found the goal so push (3, 3)"]).mistake is None


@pytest.mark.parametrize(
    "pop",
    ["backtrack from {cell}", "Backtracking to {top}", "backtrack {top}", "exit {cell}", "stuck", "return"],
)
def test_a_search_need_never_say_pop(mark, pop):
    for push in ("push {cell}", "visit {cell}"):
        assert mark(["Enter start: 1 1", "Exit: (3, 3)", *printed(push, pop)]).mistake is None


def test_a_search_with_no_pops_that_leaves_a_way_untried_is_wrong(mark):
    assert (
        mark(
            ["push 1 1", "push 1 2", "push 1 3", "push 2 1", "push 3 1", "push 3 2", "push 3 3"]
        ).mistake.line
        == 4
    )


def test_a_printed_stack_is_not_taken_for_the_cell_that_was_pushed(mark):
    assert mark(printed("push, stack: {all}", "pop, stack: {all}")).convention.is_answer
