"""Solvers as textbooks and students write them, with bugs to plant. They share no code with the referee."""

from collections import deque
from dataclasses import dataclass
from functools import partial

from game.maze.boards import new_board
from game.maze.grid import Direction

OFFSETS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
OFFSETS |= {"NE": (-1, 1), "SE": (1, 1), "SW": (1, -1), "NW": (-1, -1)}
MOST_LINES = 3000


class TooLong(Exception):
    pass


class Forgetful(set):
    def __contains__(self, cell):
        return False


class Grid:
    """A maze of walls and floor, as a student's program sees it."""

    def __init__(self, level, bug=None):
        self.rows = [bytes(row).decode() for row in level.tiles]
        self.start, self.order, self.bug = tuple(level.start), [way.name for way in level.order], bug

    def cell(self, state):
        return state

    def is_goal(self, cell):
        is_beside = abs(cell[0] - self.start[0]) + abs(cell[1] - self.start[1]) == 1
        return self._symbol(*cell) == "G" and not (is_beside and self.bug == "misses a goal beside the start")

    def is_floor(self, cell):
        return self._symbol(*cell) not in ("#", None)

    def _symbol(self, row, col):
        return self.rows[row][col] if 0 <= row < len(self.rows) and 0 <= col < len(self.rows[0]) else None

    def step(self, cell, way):
        row, col = cell[0] + OFFSETS[way][0], cell[1] + OFFSETS[way][1]
        height, width = len(self.rows), len(self.rows[0])
        top, left, bottom, right = {
            "no first row": (1, 0, height, width),
            "no first column": (0, 1, height, width),
            "no last row": (0, 0, height - 1, width),
            "no last column": (0, 0, height, width - 1),
            "a row too many": (0, 0, height + 1, width),
            "a column too many": (0, 0, height, width + 1),
            "row -1": (-1, 0, height, width),
            "column -1": (0, -1, height, width),
            "sizes swapped": (0, 0, width, height),
        }.get(self.bug, (0, 0, height, width))
        symbol = self._symbol(col, row) if self.bug == "indices swapped" else self._symbol(row, col)
        is_open = top <= row < bottom and left <= col < right and (symbol != "#" or self.bug == "no walls")
        return (row, col) if is_open and self.bug != f"never {way}" else None


class Rules:
    """Any level at all, by asking the game where a move ends."""

    bug = None

    def __init__(self, level):
        self.board = new_board(level)
        self.start, self.order = self.board.start, [way.name for way in level.order]
        self.cell, self.is_goal = self.board.cell, self.board.is_goal

    def step(self, state, way):
        return self.board.end_of(state, Direction[way])


GRID_BUGS = [
    *(f"never {way}" for way in "ESWN"),
    *("no first row", "no first column", "no last row", "no last column"),
    *("a row too many", "a column too many", "row -1", "column -1"),
    *("sizes swapped", "indices swapped", "no walls", "start unmarked"),
]


@dataclass(frozen=True)
class Style:
    put: str = "push {r} {c}"
    take: str = "pop {r} {c}"
    origin: int = 0
    swap: bool = False
    found: str = "Found a path: {path}"
    none: str = "No path."


class Page:
    def __init__(self, maze, style):
        self.maze, self.style, self.lines, self.depth = maze, style, [], 0

    def numbers(self, state):
        row, col = (each + self.style.origin for each in self.maze.cell(state))
        return (col, row) if self.style.swap else (row, col)

    def say(self, form, state, way=0):
        row, col = self.numbers(state)
        if form:
            self.lines.append(form.format(r=row, c=col, d=way, n=len(self.lines) + 1, top=self.depth))
        if len(self.lines) > MOST_LINES:
            raise TooLong

    def put(self, state, way=0):
        self.say(self.style.put, state, way)
        self.depth += 1

    def take(self, state, way=0):
        self.depth -= 1
        self.say(self.style.take, state, way)

    def path(self, states):
        self.lines.append(
            self.style.found.format(path=" -> ".join(str(self.numbers(each)) for each in states))
        )


def first_marks(maze):
    return {"start unmarked": set(), "never marks": Forgetful()}.get(maze.bug, {maze.start})


def around(maze, state):
    return [end for way in maze.order if (end := maze.step(state, way))]


def goal_beside(maze, state):
    return next((end for end in around(maze, state) if maze.is_goal(end)), None)


def second_stack(page, stack, interleaves):
    for state in reversed(stack):
        page.take(state)
        if interleaves:
            page.put(state)
    for state in [] if interleaves else reversed(stack):
        page.put(state)
    for state in stack:
        page.take(state)


def with_a_stack(maze, page, unmarks=False, beside=False, finds_all=False, reverses=None):
    stack, turns, marked, best = [maze.start], [0], first_marks(maze), None
    page.put(maze.start)
    while stack:
        top = stack[-1]
        goal = goal_beside(maze, top) if beside and not turns[-1] else None
        if maze.is_goal(top) or goal:
            best = stack.copy() if maze.is_goal(top) else [*stack, goal]
            if not finds_all:
                if reverses:
                    second_stack(page, stack, reverses == "one by one")
                return best
            page.path(best)
        ahead = None
        while turns[-1] < len(maze.order) and not ahead and not maze.is_goal(top):
            ahead = maze.step(top, maze.order[turns[-1]])
            ahead = None if ahead in marked or (ahead and beside and maze.is_goal(ahead)) else ahead
            turns[-1] += 1
        if ahead:
            marked.add(ahead)
            stack.append(ahead)
            turns.append(0)
            page.put(ahead)
        else:
            page.take(stack.pop(), turns.pop())
            if unmarks or finds_all:
                marked.discard(top)
    return best


def recursion(maze, page, unmarks=False, unwinds=False, beside=False, finds_all=False):
    marked, path, found = first_marks(maze), [], []

    def visit(state):
        path.append(state)
        page.put(state)
        if maze.is_goal(state):
            found.append(path.copy())
            if finds_all:  # An early return, which prints no leave.
                path.pop()
                return page.path(found[-1])
        elif beside and (goal := goal_beside(maze, state)):
            found.append([*path, goal])
        for end in around(maze, state):
            if end not in marked and (finds_all or not found):
                marked.add(end)
                visit(end)
                if unmarks or finds_all:
                    marked.discard(end)
        if unwinds or finds_all or not found:
            page.take(state)
        return path.pop()

    visit(maze.start)
    return found[0] if found else None


def call_then_test(maze, page, filters="", unmarks=False, finds_all=False, always_leaves=True):
    """`filters` names what is tested before the call, of "outside", "wall" and "marked"."""
    marked, path, found = set(), [], []

    def kind_of(cell):
        if not (0 <= cell[0] < len(maze.rows) and 0 <= cell[1] < len(maze.rows[0])):
            return "outside"
        return "marked" if cell in marked else "open" if maze.is_floor(cell) else "wall"

    def visit(cell):
        page.put(cell)
        if kind_of(cell) != "open":
            if always_leaves:
                page.take(cell)
            return
        marked.add(cell)
        path.append(cell)
        if maze.is_goal(cell):
            found.append(path.copy())
        for way in [] if maze.is_goal(cell) else maze.order:
            end = cell[0] + OFFSETS[way][0], cell[1] + OFFSETS[way][1]
            if kind_of(end) not in filters and (finds_all or not found) and maze.bug != f"never {way}":
                visit(end)
        if unmarks or finds_all:
            marked.discard(cell)
        page.take(path.pop())

    visit(maze.start)
    return found[0] if found else None


def turn_and_push_back(maze, page, reverses=None):
    """As in Yan Weimin's Data Structures."""
    stack, marked, at, ways = [], first_marks(maze), maze.start, len(maze.order)
    while True:
        if not stack or (at and at not in marked):
            marked.update([at] if stack else [])
            stack.append((at, 1))
            page.put(at, 1)
            if maze.is_goal(at):
                path = [state for state, _ in stack]
                if reverses:
                    second_stack(page, path, reverses == "one by one")
                return path
            at = maze.step(at, maze.order[0])
            continue
        state, way = stack.pop()
        page.take(state, way)
        while way == ways and stack:
            state, way = stack.pop()
            page.take(state, way)
        if way == ways:
            return None
        stack.append((state, way + 1))
        page.put(state, way + 1)
        at = maze.step(state, maze.order[way])


def pop_to_look(maze, page, beside=False):
    stack, marked = [maze.start], first_marks(maze)
    page.put(maze.start)
    while stack:
        page.take(state := stack.pop())
        if maze.is_goal(state):
            return [*stack, state]
        if beside and (goal := goal_beside(maze, state)):
            return [*stack, state, goal]
        if ahead := next((end for end in around(maze, state) if end not in marked), None):
            marked.add(ahead)
            stack += [state, ahead]
            page.put(state)
            page.put(ahead)
    return None


def cell_in_hand(maze, page, primed=False):
    """As in Sahni's rat in a maze; and primed, as in Horowitz and Sahni's, which stops beside the goal."""
    stack, marked, here = [], first_marks(maze), maze.start
    if primed:
        page.put(here)
        page.take(here)
    while not maze.is_goal(here):
        ahead = next((end for end in around(maze, here) if end not in marked), None)
        if ahead and primed and maze.is_goal(ahead):
            return [*stack, here, ahead]
        if ahead:
            marked.add(ahead)
            stack.append(here)
            page.put(here)
            here = ahead
        elif stack:
            page.take(here := stack.pop())
        else:
            return None
    return [*stack, here]


def all_neighbours(maze, page, oldest=False, marks="early", stops="taken", peeks=False, reverses=False):
    waiting, marked, done = deque([(maze.start, None)]), first_marks(maze), type(first_marks(maze))()
    end_of = 0 if oldest else -1
    page.put(maze.start)

    def found(link):
        path = deque()
        while link:
            state, link = link
            path.appendleft(state)
        for state in reversed(path) if reverses else ():
            page.say("push {r} {c}", state)
        for state in path if reverses else ():
            page.say("pop {r} {c}", state)
        return list(path)

    while waiting:
        link = waiting[end_of]  # A state, and the link that it was reached from.
        state = link[0]
        if not peeks or (state in done and not oldest):
            del waiting[end_of]
            if not (marks == "late and quiet" and state in done):
                page.take(state)
        if maze.is_goal(state):
            return found(link)
        if state in done and marks != "late and again" and not (peeks and oldest):
            continue
        done.add(state)
        for end in around(maze, state):
            if stops == "beside" and maze.is_goal(end):
                return found((end, link))
            if marks == "never filters" or end not in (marked if marks == "early" else done):
                marked.add(end)
                waiting.append((end, link))
                page.put(end)
                if stops == "put" and maze.is_goal(end):
                    return found((end, link))
        if peeks and oldest:
            page.take(waiting.popleft()[0])
    return None


STACK_SOLVERS = {
    "stack": with_a_stack,
    "unmarking": partial(with_a_stack, unmarks=True),
    "beside": partial(with_a_stack, beside=True),
    "all paths": partial(with_a_stack, finds_all=True),
    "all paths, beside": partial(with_a_stack, finds_all=True, beside=True),
    "second stack": partial(with_a_stack, reverses="at once"),
    "second stack, one by one": partial(with_a_stack, reverses="one by one"),
    "second stack, beside": partial(with_a_stack, reverses="one by one", beside=True),
    "push back": turn_and_push_back,
    "push back, second stack": partial(turn_and_push_back, reverses="one by one"),
    "pop to look": pop_to_look,
    "pop to look, beside": partial(pop_to_look, beside=True),
    "in hand": cell_in_hand,
    "in hand, primed": partial(cell_in_hand, primed=True),
}
RECURSIONS = {
    "recursion": recursion,
    "recursion, unwinding": partial(recursion, unwinds=True),
    "recursion, unmarking": partial(recursion, unmarks=True),
    "recursion, beside": partial(recursion, beside=True, unwinds=True),
    "recursion, all paths": partial(recursion, finds_all=True),
}
_FRONTIERS = {
    "": {},
    ", marking late": {"marks": "late"},
    ", marking late, quietly": {"marks": "late and quiet"},
    ", marking late, again": {"marks": "late and again"},
    ", unfiltered": {"marks": "never filters"},
    ", stopping at the put": {"stops": "put"},
    ", beside": {"stops": "beside"},
    ", peeking": {"peeks": True},
    ", peeking, beside": {"peeks": True, "stops": "beside"},
    ", second stack": {"reverses": True},
    ", stopping at the put, second stack": {"stops": "put", "reverses": True},
}
NEIGHBOUR_SOLVERS = {
    f"all neighbours{name}": partial(all_neighbours, **how) for name, how in _FRONTIERS.items()
}
QUEUE_SOLVERS = {
    f"queue{name}": partial(all_neighbours, oldest=True, **how) for name, how in _FRONTIERS.items()
}
SOLVERS = STACK_SOLVERS | RECURSIONS | NEIGHBOUR_SOLVERS | QUEUE_SOLVERS

STACK_WORDS = [
    ("push {r} {c}", "pop {r} {c}"),
    ("Push ({r}, {c})", "Pop"),
    ("push top={top} ({r},{c})", "pop top={top} ({r},{c})"),
    ("push ({r},{c},{d})", "pop ({r},{c},{d})"),
    ("push ({n},{r},{c},{d})", "pop ({n},{r},{c},{d})"),
    ("append ({r}, {c})", "pop ({r}, {c})"),
    ("推入堆疊 ({r},{c})", "彈出堆疊 ({r},{c})"),
    ("push_back({r},{c})", "pop_back()"),
    ("Added ({r}, {c}) to the stack", "Removed ({r}, {c}) from the stack"),
    ("入栈 {r} {c}", "出栈 {r} {c}"),
    ("第{n}步：（{r}，{c}）進棧", "第{n}步：（{r}，{c}）退棧"),
]
RECURSION_WORDS = [
    ("enter ({r}, {c})", "leave ({r}, {c})"),
    ("Visiting {r},{c}", "Backtracking from {r},{c}"),
    ("visit {r} {c}", "backtrack {r} {c}"),
    ("访问({r},{c})", "回溯({r},{c})"),
    ("前进到({r}, {c})", "从({r}, {c})回溯"),
]
QUEUE_WORDS = [
    ("enqueue {r} {c}", "dequeue {r} {c}"),
    ("入队({r},{c})", "出隊({r},{c})"),
    STACK_WORDS[0],
    ("append ({r}, {c})", "popleft ({r}, {c})"),
    ("queue.offer([{r}, {c}])", "poll -> [{r}, {c}]"),
    ("addLast {r} {c}", "removeFirst {r} {c}"),
]


def any_style(name, rng):
    words = RECURSION_WORDS if name in RECURSIONS else QUEUE_WORDS if name in QUEUE_SOLVERS else STACK_WORDS
    return Style(*rng.choice(words), rng.choice([0, 0, 1, 2]), rng.random() < 0.3)


def printed(name, maze, style=None):
    """The solver's lines, cut off if there are very many."""
    page = Page(maze, style or Style())
    try:
        path = SOLVERS[name](maze, page)
    except (TooLong, RecursionError):
        return page.lines
    page.path(path) if path else page.lines.append(page.style.none)
    return page.lines
