import random
import tempfile
from contextlib import suppress

import pytest

from game.files.trace import judge_output
from game.files.traces import passages, storage
from game.files.traces.answer_words import claim_in
from game.files.traces.text import TraceText
from game.maze.faults import InputError
from game.maze.generators import generate
from game.maze.referee.outcome import outcome
from game.maze.referee.printout import NO_NUMBER, PUT
from game.maze.referee.verdict import Requirements
from tests.marking import KINDS, random_level
from tests.mazes import drawn
from tests.students import SOLVERS, Grid, Rules, Style, any_style, printed

ROOM = drawn("S..#... .#...#. ...#..G")
MAZE = generate(21, 21, seed=7)


def calls(text):
    return [
        call
        for batch in next(TraceText(text.encode()).wordings()).batches(0)
        for call in zip(*batch, strict=True)
    ]


def steps(text):
    return [
        ("push" if action == PUT else "pop") + ("" if row == NO_NUMBER else f" {row},{col}")
        for _, action, row, col in calls(text)
    ]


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
        "[PUSH] (1, 2)",
        "(push) <1,2>",
        "push row=1 col=2",
        "push Cell(row=1, col=2)",
        "push r1 c2",
        "push top=0 (1,2)",
        "push top=7 1 2",
        "push count=7 (1,2)",
        "push St[3]=(1,2)",
        "push stack[3] = (1, 2)",
        "push 7 (1,2)",
        "push (1,2,3)",
        "push x=1 y=2 dir=3",
        "push x=1, y=2",
        "12:30:59.123456789012 push 1 2",
        "enter (1, 2)",
        "Moving to 1,2",
        "w = (1,2) enqueued, path = (1,1)",
        "Moving from (1, 1) to (1, 2)",
        "push: (1, 1) -> (1, 2)",
        "Move (1, 1) -> (1, 2), push",
        "push (1, 2) -> (1, 1) -> (0, 1)",
        "推入堆疊 (1,2)",
        "前进到(1, 2)",
        "加入佇列 (1,2)",
        "第7步 push 坐标(1,2)",
        "将方块(1,2)压入栈",
        "入栈：第1行第2列",
        "进栈 行=1 列=2",
        *(f"{verb} 1 2" for verb in ("入栈", "进栈", "压栈", "入棧", "進棧", "壓棧", "入队", "入隊")),
        "\x1b[32mpush\x1b[0m 1 2",
    ],
)
def test_ways_to_write_a_push(line):
    assert steps(line) == ["push 1,2"]


@pytest.mark.parametrize(
    "line",
    [
        "出栈",
        "退栈",
        "弹栈",
        "出棧",
        "退棧",
        "彈棧",
        "出队",
        "出隊",
        "pop",
        "POP()",
        "7: pop",
        "7 pop",
        "Step 7 - Popped.",
        "Dead end, popping",
        "pop (dead end)",
    ],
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
        "入栈次数：24，出栈次数：3",
        "Enter the size: 5 5",
        "Added 1,234 cells",
        "add (1, 3) to visited",
        "address 3 4",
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
    assert [line for line, *_ in calls("hello\r\n\r\npush 1 1\r\x0c\npop")] == [3, 5]


@pytest.mark.parametrize(
    ("has_path", "lines"),
    [
        (True, "found|Found!|Path found.|Goal reached|Solved in 3 moves|找到路径|成功|paths: 2|True"),
        (False, "No path|NO SOLUTION|Path not found|The goal can't be reached|found: False|-1|0 paths found"),
        (False, "没有可走路径!|沒有通路|无解|此迷宫无路径|未找到出口|No path exists from (1,1) to (3,2)"),
        (None, "dead ends found: 0|unreachable cells: 3|loop found: false|cells not reached = 5|找到死路: 0"),
        (False, "共找到0条路径|not connected|No escape"),
        (
            False,
            "paths found: 0|maze solved: false|No path. Dead ends found: 4|exit_found=false",
        ),
        (True, "走出迷宫!|Path found; walls reached: 0"),
        (None, "Solved in 0.2 ms|The rat is trapped!|no way forward|Stuck: no path, backtracking"),
        (None, "No more paths|dead end found|No way from here|Done|没有其他路径|time: 0 ms|found a dead end"),
    ],
)
def test_last_words(has_path, lines):
    assert {line: claim_in(line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), has_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "gbk", "big5"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    lines = printed("stack", Grid(ROOM), Style("入棧（{r}，{c}）", "出棧（{r}，{c}）", found="沒有通路"))
    assert judge_output(ROOM, line_end.join(lines).encode(encoding)).mistake.line == len(lines)


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16"])
@pytest.mark.parametrize(
    "words",
    ["入栈 出栈", "压栈 弹栈", "进栈 退栈", "進棧 出棧", "访问 回溯", "压栈 pop", "壓棧 pop", "push 弹出"],
)
@pytest.mark.parametrize("cell", [" {r} {c}", "({r},{c})", "：（{r}，{c}）"])
def test_two_chinese_words_are_enough_to_tell_the_encoding(encoding, words, cell):
    put, take = words.split()
    text = "\r\n".join(printed("stack", Grid(MAZE), Style(put + cell, take + cell))[:-1])
    if text.encode(encoding, "replace").decode(encoding) == text:  # Big5 has no simplified characters.
        assert judge_output(MAZE, text.encode(encoding)).paths == 1


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_the_end_of_the_output_may_be_cut_off_or_come_from_windows(encoding):
    data = "\n".join(printed("stack", Grid(MAZE), Style("入栈 {r} {c}", "出栈 {r} {c}"))).encode(encoding)
    for end in ("完毕".encode(encoding)[:-1], "请按任意键继续. . . \r\n".encode("gbk")):
        assert judge_output(MAZE, data + b"\n" + end).paths == 1


def test_stray_zero_bytes_are_passed_over():
    assert judge_output(MAZE, "\0\n".join(printed("stack", Grid(MAZE))).encode()).paths == 1


def test_a_program_in_place_of_its_output_has_no_steps():
    with pytest.raises(InputError, match="no steps"):
        judge_output(ROOM, b"\x7fELF\2\1\1" + bytes(9) + b"\3\0\xb7\0\1\0\0\0" * 500)


@pytest.mark.parametrize(
    ("put", "take", "between"),
    [
        ("push {r} {c}", "pop {r} {c}", " "),
        ("push({r},{c})", "pop", ", "),
        ("cannot push 0 0. push {r} {c}", "pop {r} {c}", "; "),
        ("入栈({r},{c})", "出栈({r},{c})", " "),
        ("（{r}，{c}）入栈", "（{r}，{c}）出栈", "；"),
        ("push {r} {c} Node@1b6d{n}a", "pop {r} {c} 0x7f3a{n}c0", "\n"),
    ],
)
def test_a_long_line_is_read_alike_wherever_it_is_cut(put, take, between, monkeypatch):
    lines = printed("stack", Grid(MAZE), Style(put, take))[:-1]
    apart = judge_output(MAZE, "\n".join(lines).encode())
    for size in (1 << 15, 700):
        monkeypatch.setattr(passages, "FIRST_SIZE", size)
        monkeypatch.setattr(passages, "LARGEST_SIZE", size)
        assert outcome(judge_output(MAZE, between.join(lines).encode())) == outcome(apart)


@pytest.mark.parametrize("name", SOLVERS)
def test_where_the_text_is_cut_into_passages_changes_nothing(name, monkeypatch):
    lines = printed(name, Grid(ROOM), any_style(name, random.Random(name)))
    texts = ["\n".join(each).encode() for each in (lines, lines[-1:], lines[:9] + lines[11:])]
    whole = [judge_output(ROOM, text) for text in texts]
    monkeypatch.setattr(passages, "FIRST_SIZE", 60)
    monkeypatch.setattr(passages, "LARGEST_SIZE", 60)
    for text, verdict in zip(texts, whole, strict=True):
        cut = judge_output(ROOM, text)
        assert bool(cut.mistake) == bool(verdict.mistake)
        assert cut.mistake or cut.convention == verdict.convention


SCRAPS = [
    *"\n\n\n ()[],-:*#.019",
    "push",
    "pop ",
    "dequeue",
    "leave",
    "back to ",
    "found",
    "no path",
    "->",
    "第",
    "行",
]
SCRAPS += ["9" * 30, "\x1b[0m", "\0", "\r", "٣", "²", "\ud800", "row=", "path: ", "visit "]


def mangled(rng, level, kind):
    name = rng.choice(list(SOLVERS))
    lines = printed(name, Grid(level) if kind == "plain" else Rules(level), any_style(name, rng))[:80]
    grid = ["".join(rng.choice("**x" + chr(tile) * 5) for tile in row) for row in level.tiles]
    lines = rng.choice([lines, lines, lines, lines[-1:], grid, [""]])
    for _ in range(rng.randrange(4)):
        at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        scraps = "".join(rng.choices(SCRAPS, k=rng.choice([1, 3, 40])))
        cut = rng.randrange(len(lines[at]) + 1)
        lines[at] = rng.choice(["", lines[other], lines[at][:cut] + scraps + lines[at][cut:]])
    data = "\n".join(lines).encode(rng.choice(["utf-8"] * 5 + ["utf-16", "gbk"]), "replace")
    return data[: rng.randrange(len(data) + 1)] + rng.randbytes(9) if rng.random() < 0.1 else data


def test_any_bytes_at_all_get_a_verdict_or_a_clear_error(seeds=range(500)):
    for seed in seeds:
        rng = random.Random(seed)
        kind = rng.choice(list(KINDS))
        level = random_level(rng, kind, most=4)
        required = Requirements(rng.choice([None, None, "stack", "queue"]), rng.choice([None, level.order]))
        with suppress(InputError):
            verdict = judge_output(level, mangled(rng, level, kind), required)
            assert verdict.convention.name
            assert verdict.mistake.line >= 1 if verdict.mistake else outcome(verdict)


@pytest.mark.parametrize("has_room", [True, False])
def test_a_long_text_is_marked_the_same_on_the_disk_or_with_no_room_there(has_room, monkeypatch, tmp_path):
    monkeypatch.setattr(storage, "MOST_IN_MEMORY", 0)
    monkeypatch.setattr(passages, "FIRST_SIZE", 100)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path if has_room else tmp_path / "missing"))
    lines = printed("stack", Grid(MAZE), Style(take="pop"))
    assert judge_output(MAZE, "\n".join(lines).encode()).mistake is None
    assert judge_output(MAZE, "\n".join([*lines, "No path."]).encode()).mistake.line == len(lines) + 1
    assert not list(tmp_path.iterdir())
