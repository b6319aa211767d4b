"""The pseudocode of each search, with the part that each line plays."""

from enum import Enum, auto

from game.maze.words import tr


class Part(Enum):
    BEGIN = auto()
    LOOP = auto()
    FOUND = auto()
    PRUNE = auto()
    TEST = auto()
    PUT = auto()
    TAKE = auto()
    TURN = auto()
    REVERSE = auto()
    ALL_FOUND = auto()
    NO_PATH = auto()
    BLANK = auto()  # A line that no step lights.


Code = tuple[tuple[Part, str], ...]


def stack_code() -> Code:
    return (
        (Part.BEGIN, tr("mark start, push it")),
        (Part.LOOP, tr("while the stack is not empty:")),
        (Part.FOUND, tr("  if top is a goal: done")),
        (Part.TEST, tr("  if top has an open,")),
        (Part.TEST, tr("      unmarked neighbour:")),
        (Part.PUT, tr("    mark it, push it")),
        (Part.TAKE, tr("  else: pop()")),
        (Part.NO_PATH, tr("there is no path")),
    )


def backtracking_code(prunes: bool, finds_all: bool) -> Code:
    pruning = ((Part.PRUNE, tr("  if it cannot win: unmark, pop()")),) if prunes else ()
    found = (
        ((Part.FOUND, tr("  if top is a goal: note the")), (Part.FOUND, tr("      path, unmark, pop()")))
        if finds_all
        else ((Part.FOUND, tr("  if top is a goal: done")),)
    )
    return (
        (Part.BEGIN, tr("mark start, push it")),
        (Part.LOOP, tr("while the stack is not empty:")),
        *found,
        *pruning,
        (Part.TEST, tr("  elif it has an untried way:")),
        (Part.PUT, tr("    mark the next cell, push it")),
        (Part.TAKE, tr("  else: unmark, pop()")),
        (Part.ALL_FOUND, tr("that is every path")) if finds_all else (Part.NO_PATH, tr("there is no path")),
    )


def queue_code() -> Code:
    return (
        (Part.BEGIN, tr("mark start, enqueue it")),
        (Part.LOOP, tr("while the queue is not empty:")),
        (Part.TAKE, tr("  cell = dequeue()")),
        (Part.FOUND, tr("  if cell is a goal: done")),
        (Part.TEST, tr("  for each open,")),
        (Part.TEST, tr("      unmarked neighbour:")),
        (Part.PUT, tr("    mark it, enqueue it")),
        (Part.NO_PATH, tr("there is no path")),
    )


def a_star_code() -> Code:
    return (
        (Part.BEGIN, tr("open start, with cost 0")),
        (Part.LOOP, tr("while any cell is open:")),
        (Part.TAKE, tr("  close the one with the least")),
        (Part.TAKE, tr("      cost + estimate")),
        (Part.FOUND, tr("  if it is a goal: done")),
        (Part.TEST, tr("  for each neighbour, if new or")),
        (Part.PUT, tr("    cheaper: open it at cost + 1")),
        (Part.NO_PATH, tr("there is no path")),
    )
