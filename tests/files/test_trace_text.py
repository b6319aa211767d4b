import pytest

from game.files.trace_text import readings_of


def steps(text):
    return [f"{call.action} {call.cell or ''}".strip() for call in next(readings_of(text))]


@pytest.mark.parametrize(
    "line",
    [
        "push 1 2",
        "PUSH 1,2",
        "Push: (1, 2)",
        "push(1,2)",
        "  pushed [1][2]",
        "Pushing cell (1, 2) onto the stack",
        "12. push 1 2",
        "12 push 1\t2",
        "Step 3: push -> (1, 2), depth 4",
        "push #3 (1, 2)",
        "push 3: 1 2",
        "[DEBUG] stack.push({1, 2})",
        "INFO push 1 2",
        "push row=1 col=2",
        "push Cell(row=1, col=2)",
        "push r1 c2",
        "\x1b[32mpush\x1b[0m 1 2",
    ],
)
def test_ways_to_write_a_push(line):
    assert steps(line) == ["push 1,2"]


@pytest.mark.parametrize(
    "line", ["pop", "POP()", "7: pop", "7 pop", "Step 7 - Popped.", "Dead end, popping", "pop (dead end)"]
)
def test_ways_to_write_a_bare_pop(line):
    assert steps(f"push 1 2\n{line}") == ["push 1,2", "pop"]


@pytest.mark.parametrize(
    "line",
    [
        "pushes: 24",
        "pushes 24 pops 3",
        "push: 24, pop: 3",
        "Pushed 24 cells, popped 3",
        "pushed 1,234 cells",
        "24 pushed, 3 popped",
        "3 popped",
        "pop count: 3",
        "Legend: push, pop",
        "push/pop trace",
        "Pop the stack when stuck",
        "nothing left to pop",
        "Popped:",
        "population 3 4",
        "cannot push 0 0: it is a wall",
        "path: [1, 0]->[1, 1]",
    ],
)
def test_other_output_is_passed_over(line):
    assert steps(f"{line}\npush 1 2\n{line}") == ["push 1,2"]


def test_a_remark_about_a_pop_is_not_a_second_pop():
    assert steps("push 1 2\nDead end, popping\npop 1 2") == ["push 1,2", "pop 1,2"]


def test_steps_may_share_a_line_and_leave_the_maze():
    assert steps("push 0 0, push -1 0, pop, pop 0 0") == ["push 0,0", "push -1,0", "pop", "pop 0,0"]


def test_lines_are_numbered_as_in_an_editor():
    assert [call.line for call in next(readings_of("hello\r\n\r\npush 1 1\r\x0c\npop"))] == [3, 5]
