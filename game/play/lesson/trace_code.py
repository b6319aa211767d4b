"""The pseudocode of a student's search, put together from the choices that it made."""

from game.maze.referee.conventions import Answer, Convention, Discipline, Habit, Handling, Keeps
from game.maze.words import tr
from game.play.lesson.code import Code, Part

Lines = list[tuple[Part, str]]


def code_for(convention: Convention) -> Code:
    method, habits = convention.method, convention.habits
    if isinstance(method, Answer):
        return tuple(_answer(method))
    if method.keeps is not Keeps.PATH:
        lines = _frontier(method, habits)
    elif convention.is_recursive:
        lines = _recursion(habits)
    elif method.handling is Handling.PUSHED_BACK:
        lines = _pushing_back(habits)
    else:
        lines = _in_hand(habits) if method.has_hand else _walk(habits)
    if Habit.SECOND_STACK in habits:
        return *lines, (Part.REVERSE, tr("move the path to a second stack"))
    if Habit.FINDS_ALL in habits:
        return *lines, (Part.ALL_FOUND, tr("that is every path"))
    return *lines, (Part.NO_PATH, tr("there is no path"))


def _goal_test(habits: frozenset[Habit]) -> tuple[Part, str]:
    if Habit.STOPS_BESIDE in habits:
        line = (
            tr("if a goal is beside it: a path")
            if Habit.FINDS_ALL in habits
            else tr("if a goal is beside it: done")
        )
    else:
        line = tr("if at a goal: a path; go on") if Habit.FINDS_ALL in habits else tr("if at a goal: done")
    return Part.FOUND, f"  {line}"


def _pruning(habits: frozenset[Habit], otherwise: Lines) -> Lines:
    if Habit.PRUNES not in habits:
        return otherwise
    return [(Part.PRUNE, tr("  if it cannot win: back up")), (Part.TEST, tr("  elif it has an untried way:"))]


def _walk(habits: frozenset[Habit]) -> Lines:
    unmarks = Habit.UNMARKS in habits
    test = tr("      untried neighbour:") if unmarks else tr("      unmarked neighbour:")
    return [
        (Part.BEGIN, tr("mark start, push it")),
        (Part.LOOP, tr("while the stack is not empty:")),
        _goal_test(habits),
        *_pruning(habits, [(Part.TEST, tr("  if top has an open,")), (Part.TEST, test)]),
        (Part.PUT, tr("    mark it, push it")),
        (Part.TAKE, tr("  else: unmark, pop()") if unmarks else tr("  else: pop()")),
    ]


def _recursion(habits: frozenset[Habit]) -> Lines:
    return [
        (Part.BEGIN, tr("visit(start)")),
        (Part.LOOP, tr("to visit(cell): mark it")),
        _goal_test(habits),
        *_pruning(
            habits, [(Part.TEST, tr("  for each open,")), (Part.TEST, tr("      unmarked neighbour:"))]
        ),
        (Part.PUT, tr("    visit(neighbour)")),
        (Part.TAKE, tr("  unmark, return") if Habit.UNMARKS in habits else tr("  return")),
    ]


def _pushing_back(habits: frozenset[Habit]) -> Lines:
    onward = [(Part.PUT, tr("  if the way it faces is open:")), (Part.PUT, tr("    mark that cell, push it"))]
    if Habit.PRUNES in habits:
        onward = [
            (Part.PRUNE, tr("  if it cannot win: back up")),
            (Part.PUT, tr("  elif it can go on: push")),
        ]
    return [
        (Part.BEGIN, tr("mark start, push it")),
        (Part.LOOP, tr("while the stack is not empty:")),
        _goal_test(habits),
        *onward,
        (Part.TAKE, tr("  else: unmark, pop()") if Habit.UNMARKS in habits else tr("  else: cell = pop()")),
        (Part.TURN, tr("    if it can turn: push it back")),
    ]


def _in_hand(habits: frozenset[Habit]) -> Lines:
    return [
        (Part.BEGIN, tr("here = start, mark it")),
        (Part.LOOP, tr("repeat:")),
        _goal_test(habits),
        *_pruning(
            habits, [(Part.TEST, tr("  if here has an open,")), (Part.TEST, tr("      unmarked neighbour:"))]
        ),
        (Part.PUT, tr("    push(here), move, mark")),
        (Part.TAKE, tr("  else: here = pop(), if any")),
    ]


def _frontier(discipline: Discipline, habits: frozenset[Habit]) -> Lines:
    is_stack, is_late = discipline.keeps is Keeps.STACK, Habit.MARKS_LATE in habits
    if is_stack:
        begin = tr("push start") if is_late else tr("mark start, push it")
        loop = tr("while the stack is not empty:")
        put = tr("    push it") if is_late else tr("    mark it, push it")
        take = tr("  cell = pop(); mark it") if is_late else tr("  cell = pop()")
        take_later = tr("  pop() if it has been seen to")
    else:
        begin = tr("enqueue start") if is_late else tr("mark start, enqueue it")
        loop = tr("while the queue is not empty:")
        put = tr("    enqueue it") if is_late else tr("    mark it, enqueue it")
        take = tr("  cell = dequeue(); mark it") if is_late else tr("  cell = dequeue()")
        take_later = tr("  dequeue()")
    opening = [(Part.BEGIN, begin), (Part.LOOP, loop)]
    if discipline.handling is Handling.LEFT_IN:
        whose = tr("      neighbour of the top:") if is_stack else tr("      neighbour of the front:")
        test = [(Part.TEST, tr("  for each open, unmarked")), (Part.TEST, whose)]
        return [*opening, _goal_test(habits), *test, (Part.PUT, put), (Part.TAKE, take_later)]
    test = [(Part.TEST, tr("  for each open,")), (Part.TEST, tr("      unmarked neighbour:"))]
    return [*opening, (Part.TAKE, take), _goal_test(habits), *test, (Part.PUT, put)]


def _answer(answer: Answer) -> Lines:
    if answer is Answer.NO_PATH:
        return [
            (Part.BEGIN, tr("search the maze ourselves")),
            (Part.NO_PATH, tr("check that there is no path")),
        ]
    return [
        (Part.BEGIN, tr("check that it leaves the start")),
        (Part.LOOP, tr("for each cell of the path:")),
        (Part.PUT, tr("  check that it is one move on,")),
        (Part.PUT, tr("      open, and not a repeat")),
        (Part.FOUND, tr("check that it ends at a goal")),
    ]
