"""The stack search as real code. Each listing is the heart of a whole program in `docs/`, line for line."""

from dataclasses import replace

from game.maze.level import Level
from game.maze.tiles import GEM, GOAL, HAZARDS
from game.maze.words import tr_later
from game.play.lesson import narration
from game.play.lesson.code import Code, Part
from game.play.lesson.methods import STACK, Method, Notation

PYTHON_CODE: Code = (
    (Part.BEGIN, "push(start)"),
    (Part.LOOP, "while stack:"),
    (Part.LOOP, "    top = stack[-1]"),
    (Part.FOUND, '    if maze[top] == "G":'),
    (Part.FOUND, "        return True"),
    (Part.TEST, "    for ahead in neighbours(top):"),
    (Part.TEST, "        if ahead not in marked:"),
    (Part.PUT, "            push(ahead)"),
    (Part.PUT, "            break"),
    (Part.TAKE, "    else:"),
    (Part.TAKE, "        pop()"),
    (Part.NO_PATH, "return False"),
)

C_CODE: Code = (
    (Part.BEGIN, "push(start_row, start_col);"),
    (Part.LOOP, "while (top >= 0) {"),
    (Part.LOOP, "  Frame *f = &stack[top];"),
    (Part.FOUND, "  if (is_goal(f->row, f->col))"),
    (Part.FOUND, "    return 1;"),
    (Part.TEST, "  if (++f->di < WAYS) {"),
    (Part.TEST, "    int r = f->row + down[f->di];"),
    (Part.TEST, "    int c = f->col + side[f->di];"),
    (Part.PUT, "    if (is_new(r, c)) push(r, c);"),
    (Part.TAKE, "  } else pop();"),
    (Part.BLANK, "}"),
    (Part.NO_PATH, "return 0;"),
)

RECURSIVE_CODE: Code = (
    (Part.BEGIN, "def search(cell):"),
    (Part.BEGIN, "    marked.add(cell)"),
    (Part.BEGIN, '    print("enter", *cell)'),
    (Part.FOUND, '    if maze[cell] == "G":'),
    (Part.FOUND, "        return True"),
    (Part.TEST, "    for ahead in neighbours(cell):"),
    (Part.TEST, "        if ahead not in marked:"),
    (Part.PUT, "            if search(ahead):"),
    (Part.BLANK, "                return True"),
    (Part.TAKE, '    print("leave", *cell)'),
    (Part.TAKE, "    return False"),
)

PYTHON = replace(STACK, tab="Python", code=lambda: PYTHON_CODE)
C = replace(STACK, tab="C", code=lambda: C_CODE, holder=replace(STACK.holder, notation=Notation.WITH_DI))
RECURSIVE = replace(
    STACK,
    tab=tr_later("Recursive"),
    code=lambda: RECURSIVE_CODE,
    counts=(tr_later("calls"), tr_later("returns")),
    holder=replace(
        STACK.holder,
        title=tr_later("Call stack"),
        first=tr_later("running"),
        taken=tr_later("returned"),
        notation=Notation.CALL,
    ),
    narrate=narration.on_recursion,
)


def tabs_for(method: Method, level: Level) -> list[Method]:
    """The ways to show that search. The programs know only walls and floor."""
    is_plain = level.kinds <= {GOAL, GEM, *HAZARDS}
    return [STACK, PYTHON, C, RECURSIVE] if method is STACK and is_plain else [method]
