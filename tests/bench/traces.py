"""Output of a given size, in each convention and in each awkward way that solvers print.

`python -m tests.bench.traces [MB]` times them all at a small size, to find the slowest.
"""

import random
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from game import Cell, Level, parse, solve
from game.files.trace import MAX_BYTES, judge_output
from game.maze.level import MAX_SIDE, MAX_SIDE_WITH_KEYS_OR_HAZARDS
from game.maze.referee.exits import TooManyStates
from game.maze.tiles import DOORS, FLOOR, ICE, KEYS, WALL
from tests.bench import mazes
from tests.bench.timing import cpu_ms
from tests.students import (
    QUEUE_SOLVERS,
    RECURSIONS,
    SOLVERS,
    Grid,
    Page,
    Rules,
    Style,
    TooLong,
    call_then_test,
)

FIRST_SIDE = 21
COMMA = r"(?:, ?| |，|\xef\xbc\x8c|\xa3\xac)"  # With the Chinese one in any encoding.
# Two rows from a cell whose numbers are odd, a generated maze has no wall. A wall ends all readings at once.
ROWS = [re.compile(rf"(?<!\d){number}(?={COMMA}{number}(?!\d))") for number in (r"\d*[13579]", r"\d+")]
FULL = 0.94  # Of the size that is asked for.
QUEUE, RECURSION = Style("enqueue {r} {c}", "dequeue {r} {c}"), Style("enter {r} {c}", "leave {r} {c}")
CHINESE = Style("第{n}步：（{r}，{c}）入栈", "第{n}步：（{r}，{c}）出栈", none="没有通路")
WORDS = (
    "north",
    "wall",
    "ahead",
    "checking",
    "open",
    "corner",
    "hmm",
    "seen",
    "stuck",
    "free",
    "still",
    "ok",
)


class LongPage(Page):
    """`after` gives what the solver prints after each step. It stops a solver that passes `size` bytes."""

    def __init__(self, maze, style, after=None, size=sys.maxsize):
        super().__init__(maze, style)
        self.after, self.room = after or (lambda page: ""), size
        self.stack, self.random = [], random.Random(0)

    def put(self, state, way=0):
        self.stack.append(self.numbers(state))
        super().put(state, way)

    def take(self, state, way=0):
        del self.stack[-1:]
        super().take(state, way)

    def say(self, form, state, way=0):
        row, col = self.numbers(state)
        line = form.format(r=row, c=col, d=way, n=len(self.lines) + 1, top=self.depth)
        if line := line + self.after(self):
            self.lines.append(line)
            self.room -= len(line) + 1
        if self.room < 0:
            raise TooLong

    def path(self, states):
        super().path(states)
        self.room -= len(self.lines[-1]) + 1


def whole_stack(page):
    return f"\nstack: {page.stack}"


def stack_beside(page):
    return f"  {page.stack}"


def whole_grid(page, between=""):
    rows = [list(row) for row in page.maze.rows]
    for row, col in page.stack:
        rows[row][col] = "*"
    return "\n" + "\n".join(map(between.join, rows)) + "\n"


def grid_of_digits(page):
    return whole_grid(page, " ").translate(str.maketrans("#.*G", "1020"))


def timestamp(page):
    return f" [2027-01-04 10:{len(page.lines) // 60_000 % 60:02}:{len(page.lines) / 1000 % 60:06.3f}]"


def address(page):
    return f" Node@{page.random.getrandbits(32):x}"


def chatter(page):
    return "\n" + " ".join(page.random.choices(WORDS, k=5))


def tries(page):
    return "".join(f"\ntrying {way} from ({page.depth}, {len(page.stack)})" for way in ("east", "south"))


def blank_lines(page):
    return "\n.\n" * 8


def snake(side, seed):
    """Its one path covers half of it."""
    side = side // 4 * 4 + 3
    rows = ["." * side, "#" * (side - 1) + ".", "." * side, "." + "#" * (side - 1)] * (side // 4 + 1)
    text = "S" + "\n".join(rows[:side])[1:]
    return parse(f"title: Snake\n{text[:-side]}G{text[1 - side :]}")


def wide_snake(side, seed):
    """Its corridor is three cells wide."""
    side = side // 8 * 8 + 3
    rows = [*["." * side] * 3, "#" * (side - 3) + "...", *["." * side] * 3, "..." + "#" * (side - 3)]
    return parse("title: Wide\nS" + "\n".join((rows * side)[:side])[1:-1] + "G")


def closed_snake(side, seed):
    level = snake(side, seed)
    level.tiles[-1, 1] = WALL
    return Level(level.tiles, level.start)


def closed_room(side, seed):
    level = room(side)
    level.tiles[-1, -2] = level.tiles[-2, -1] = WALL
    return Level(level.tiles, level.start)


def room(side):
    return parse("title: Room\nS" + "\n".join(["." * side] * side)[1:-1] + "G")


def room_with_stacked_keys(side):
    level = room(side)
    level.tiles[0, 2], level.tiles[-1, -2] = KEYS[0], DOORS[0]
    return Level(level.tiles, level.start, keys="stack")


def room_with_a_thread(side):
    return replace(room(side), thread="solid")


def icy(side, seed, maze=mazes.unsolvable):
    """A third of its passages are ice."""
    level = maze(side, seed)
    passages = np.not_equal.outer(np.arange(level.rows) % 2, np.arange(level.cols) % 2) & (
        level.tiles == FLOOR
    )
    level.tiles[passages & (np.random.default_rng(seed).random(passages.shape) < 1 / 3)] = ICE
    return Level(level.tiles, level.start)


def rink(side, seed):
    """One cell in twenty is a pillar, and the goal is walled off."""
    level = closed_room(side, seed)
    is_pillar = np.random.default_rng(seed).integers(20, size=level.tiles.shape, dtype=np.uint8) == 0
    is_pillar[:3] = is_pillar[:, :3] = False
    level.tiles[(level.tiles == FLOOR) & is_pillar] = WALL
    level.tiles[level.tiles == FLOOR] = ICE
    level.tiles[:3][level.tiles[:3] == ICE] = FLOOR
    return Level(level.tiles, level.start)


def keyed(side, seed):
    """The keys lie in nooks before the maze, so a search goes through it with each set of them."""
    tiles = np.pad(
        mazes.unsolvable(min(side, MAX_SIDE_WITH_KEYS_OR_HAZARDS - 3), seed).tiles, ((2, 0), (0, 0)), "edge"
    )
    tiles[1, 1:8] = tiles[2, 1] = FLOOR
    tiles[0, 3:8:2] = KEYS
    return Level(tiles, Cell(1, 1))


def steps(level, solver="stack", style=None, after=None, size=sys.maxsize):
    maze = Rules(level) if level.is_puzzle or level.kinds - set(b"#.G") else Grid(level)
    page = LongPage(maze, style or Style(), after, size)
    sys.setrecursionlimit(10**7)
    with suppress(TooLong):
        path = (SOLVERS | {"late tests": call_then_test})[solver](maze, page)
        page.path(path) if path else page.lines.append(page.style.none)
    return page.lines


def path_cells(level, form="({}, {})", between=" -> ", by=1):
    return [between.join(form.format(*cell) for cell in solve(level).cells.tolist()[::by])]


def drawn_path(level, between="", mark="*"):
    result = solve(level)
    symbols = np.where(result.search.board.crossed(result.states), np.uint8(ord("*")), level.tiles)
    return [between.join(row.tobytes().decode()).replace("*", mark) for row in symbols]


def all_marked(level):
    return [row.tobytes().decode().replace(".", "*") for row in level.tiles]


class Shape(NamedTuple):
    """The maze grows until the output is of the size that is wanted."""

    lines: Callable = steps
    maze: Callable = mazes.unsolvable  # With no path, a search covers the maze.
    line_end: str = "\n"
    encoding: str = "utf-8"
    growth: float = 2.15  # The power of the maze's side by which the output grows.

    def make(self, size, seed):
        side, best = FIRST_SIDE, None
        for _ in range(8):
            level = self.maze(side, seed)
            data = (self.line_end.join(self.lines(level)) + self.line_end).encode(self.encoding)
            if len(data) <= size and (not best or len(data) > len(best[1])):
                best = level, data
            if FULL * size <= len(data) <= size:
                break
            if level.cols < side - 4:  # It has reached the largest size for its tiles.
                break
            side = int(side * min((0.98 * size / len(data)) ** (1 / self.growth), 12)) | 1
        return best


class Endless(NamedTuple):
    """The search has too many steps to print, so the output is cut off."""

    style: Style
    side: int = 7
    solver: str = "all paths"
    after: Callable | None = None
    maze: Callable = room

    def make(self, size, seed):
        level = self.maze(self.side)
        data = "\n".join(steps(level, self.solver, self.style, self.after, size)).encode()
        return level, data[: data.rindex(b"\n", 0, size) + 1]


class Repeated(NamedTuple):
    """A solver that prints its answer again and again."""

    maze: str
    answer: str

    def make(self, size, seed):
        return parse(f"title: Small\n{self.maze}"), self.answer.encode() * (size // len(self.answer))


def spoilt(data, share=0.97):
    """That far through it, a cell is moved two rows. A grid loses a mark."""
    encoding = "utf-16" if data.startswith(b"\xff\xfe") else "latin-1"
    text = data.decode(encoding)
    at = int(share * len(text))
    if cell := ROWS[0].search(text, at, at + 1000) or ROWS[1].search(text, at):
        return f"{text[: cell.start()]}{int(cell[0]) + 2}{text[cell.end() :]}".encode(encoding)
    # The first may be on the start, which needs none.
    middle = text.find("*", max(min(at, len(text) // 2), text.find("*") + 1))
    return f"{text[:middle]}.{text[middle + 1 :]}".encode(encoding) if middle > 0 else data


def printing(solver="stack", style=None, after=None, **how):
    usual = QUEUE if solver in QUEUE_SOLVERS else RECURSION if solver in RECURSIONS else None
    return Shape(partial(steps, solver=solver, style=style or usual, after=after), **how)


SHAPES = {
    **{
        name: printing(
            name, maze=snake if "second stack" in name or "unwinding" in name else mazes.unsolvable
        )
        for name in SOLVERS
        if "all paths" not in name
    },
    "stack, in a corridor": printing(maze=closed_snake),
    "stack, in an open room": printing(maze=closed_room),
    "queue, in an open room": printing("queue", maze=closed_room),
    "queue, marking late, in an open room": printing("queue, marking late", maze=closed_room),
    "stack, on ice": printing(maze=icy),
    "stack, on a rink": printing(maze=rink),
    "queue, on ice": printing("queue", maze=icy),
    "push back, on ice": printing("push back", maze=icy),
    "in hand, on ice": printing("in hand", maze=icy),
    "all neighbours, peeking, on ice": printing("all neighbours, peeking", maze=icy),
    "late tests": printing("late tests", RECURSION),
    "late tests, only visits": printing("late tests", Style("visit {r} {c}", "")),
    "only pushes": printing(style=Style(take="")),
    "only visits": printing("recursion", Style("visit {r} {c}", "")),
    "only enqueues": printing("queue", Style("enqueue {r} {c}", "")),
    "only dequeues": printing("queue", Style("", "dequeue {r} {c}")),
    "only visits, on ice": printing("recursion", Style("visit {r} {c}", ""), maze=icy),
    "only visits, on a rink": printing("recursion", Style("visit {r} {c}", ""), maze=rink),
    "only dequeues, on ice": printing("queue", Style("", "dequeue {r} {c}"), maze=icy),
    "only dequeues, on a rink": printing("queue", Style("", "dequeue {r} {c}"), maze=rink),
    "only visits, with keys": printing("recursion", Style("visit ({r},{c})", ""), maze=keyed),
    "only dequeues, with keys": printing("queue", Style("", "dequeue {r} {c}"), maze=keyed),
    "only visits, with a false claim": printing("recursion", Style("visit {r} {c}", "", none="Found!")),
    "only dequeues, with a false claim": printing("queue", Style("", "dequeue {r} {c}", none="Found!")),
    "only the pops of all neighbours": printing("all neighbours", Style(put="")),
    "counted from 1, as x,y": printing(style=Style(origin=1, swap=True)),
    "with other numbers": printing(style=Style("push ({n},{r},{c},{d})", "pop ({n},{r},{c},{d})")),
    "bare pops": printing(style=Style(take="pop")),
    "push back, bare pops": printing("push back", Style(take="pop")),
    "a counter": printing(style=Style("{n}: push {r} {c}", "{n}: pop {r} {c}")),
    "a timestamp": printing(after=timestamp),
    "an address": printing(after=address),
    "chatter": printing(after=chatter),
    "each try": printing(after=tries),
    "very short lines": printing(after=blank_lines),
    "indented by depth": printing(after=lambda page: "\n" + " " * page.depth + "ok", growth=4),
    "JSON": printing(style=Style('{{"op": "push", "row": {r}, "col": {c}}}', '{{"op": "pop"}}')),
    "in colour": printing(style=Style("\x1b[32mpush\x1b[0m {r} {c}", "\x1b[31mpop\x1b[0m {r} {c}")),
    "numpy's numbers": printing(style=Style("push (np.int64({r}), np.int64({c}))", "pop")),
    "the stack after each step": printing(after=whole_stack, growth=4),
    "the stack beside each step": printing(after=stack_beside, growth=4),
    "the grid after each step": printing(after=whole_grid, growth=4),
    "a grid of digits after each step": printing(after=grid_of_digits, growth=4),
    "all on one line": printing(line_end=" "),
    "all on one line, with commas": printing(style=Style("push({r},{c})", "pop"), line_end=", "),
    "Chinese": printing(style=CHINESE),
    "Chinese, on one line": printing(style=Style("入栈({r},{c})", "出栈({r},{c})"), line_end=" "),
    "GBK": printing(style=CHINESE, encoding="gbk", line_end="\r\n"),
    "UTF-16": printing(encoding="utf-16", line_end="\r\n"),
    "Chinese in UTF-16": printing(style=CHINESE, encoding="utf-16", line_end="\r\n"),
    "CRLF": printing(line_end="\r\n"),
    "all paths, as steps": Endless(Style(found="")),
    "all paths, as steps with bare pops": Endless(Style(take="pop", found="")),
    "all paths, as steps and lists": Endless(Style()),
    "all paths, by recursion": Endless(Style("enter {r} {c}", "leave {r} {c}"), 7, "recursion, all paths"),
    "all paths, as visits": Endless(Style("visit {r} {c}", "", found=""), 7, "recursion, all paths"),
    "all paths, with stacked keys": Endless(Style(found=""), maze=room_with_stacked_keys),
    "all paths, as visits with a thread": Endless(
        Style("visit {r} {c}", "", found=""), 7, "recursion, all paths", maze=room_with_a_thread
    ),
    "all paths, only as lists": Endless(Style("", ""), 6),
    "all paths, with only the stack after each step": Endless(
        Style("", "", found="{path}"), after=whole_stack
    ),
    "only dequeues, in the largest maze": Endless(
        Style("", "dequeue {r} {c}"), MAX_SIDE - 1, "queue", maze=partial(mazes.perfect, seed=1)
    ),
    "stack, on the largest rink": Endless(Style(), MAX_SIDE - 5, "stack", maze=partial(rink, seed=1)),
    "short paths": Repeated("S..\n#.#\n#.G", "path: (0,0) (0,1) (1,1) (2,1) (2,2)\n"),
    "short paths, unnamed": Repeated("S..\n#.#\n#.G", "0,0 0,1 1,1 2,1 2,2\n"),
    "only no path": Repeated("S.#\n.#.\n#.G", "no path\n"),
    "a path on one line": Shape(path_cells, snake),
    "a path from the goal, a cell on each line": Shape(
        partial(path_cells, form="{} {}", between="\n", by=-1), snake
    ),
    "a path on ice": Shape(partial(path_cells, form="{},{}", between=" "), partial(icy, maze=snake)),
    "a path with spaces only": Shape(partial(path_cells, form="{},{}", between=" "), snake),
    "a drawn path": Shape(drawn_path, mazes.perfect, growth=2),
    "a drawn path, on ice": Shape(drawn_path, partial(icy, maze=mazes.perfect), growth=2),
    "the longest drawn path": Shape(drawn_path, snake, growth=2),
    "the longest drawn path, on ice": Shape(drawn_path, partial(icy, maze=snake), growth=2),
    "a drawing that fills a wide corridor": Shape(all_marked, wide_snake, growth=2),
    "a drawn path, with loops": Shape(drawn_path, mazes.with_loops, growth=2),
    "a drawn path, in dots": Shape(partial(drawn_path, mark="●"), mazes.perfect, growth=2),
    "a drawn path, in a list": Shape(partial(drawn_path, between=", ", mark="-1"), mazes.perfect, growth=2),
    "a drawn path, spaced": Shape(partial(drawn_path, between=" "), mazes.perfect, growth=2),
}


def _judge(level, data):
    with suppress(TooManyStates):
        judge_output(level, data, is_shown=False)


def main(megabytes="1"):
    print("Seconds for 64 MB at the same rate, as printed and with a late change")
    for name, shape in SHAPES.items():
        level, data = shape.make(int(megabytes) << 20, 1)
        times = (cpu_ms(partial(_judge, level, each)) for each in (data, spoilt(data)))
        print(f"{name:52}", *(f"{ms / 1000 * MAX_BYTES / len(data):6.1f}" for ms in times), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
