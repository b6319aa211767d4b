"""The pseudocode of each search, with the part that each line plays."""

from enum import Enum, auto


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


Code = tuple[tuple[Part, str], ...]

STACK_CODE: Code = (
    (Part.BEGIN, "mark start, push it"),
    (Part.LOOP, "while the stack is not empty:"),
    (Part.FOUND, "  if top is a goal: done"),
    (Part.TEST, "  if top has an open,"),
    (Part.TEST, "      unmarked neighbour:"),
    (Part.PUT, "    mark it, push it"),
    (Part.TAKE, "  else: pop()"),
    (Part.NO_PATH, "there is no path"),
)

BACKTRACKING_CODE: Code = (
    (Part.BEGIN, "mark start, push it"),
    (Part.LOOP, "while the stack is not empty:"),
    (Part.FOUND, "  if top is a goal: done"),
    (Part.PRUNE, "  if it cannot win: unmark, pop()"),
    (Part.TEST, "  elif it has an untried way:"),
    (Part.PUT, "    mark the next cell, push it"),
    (Part.TAKE, "  else: unmark, pop()"),
    (Part.NO_PATH, "there is no path"),
)

QUEUE_CODE: Code = (
    (Part.BEGIN, "mark start, enqueue it"),
    (Part.LOOP, "while the queue is not empty:"),
    (Part.TAKE, "  cell = dequeue()"),
    (Part.FOUND, "  if cell is a goal: done"),
    (Part.TEST, "  for each open,"),
    (Part.TEST, "      unmarked neighbour:"),
    (Part.PUT, "    mark it, enqueue it"),
    (Part.NO_PATH, "there is no path"),
)

A_STAR_CODE: Code = (
    (Part.BEGIN, "open start, with cost 0"),
    (Part.LOOP, "while any cell is open:"),
    (Part.TAKE, "  close the one with the least"),
    (Part.TAKE, "      cost + estimate"),
    (Part.FOUND, "  if it is a goal: done"),
    (Part.TEST, "  for each neighbour, if new or"),
    (Part.PUT, "    cheaper: open it at cost + 1"),
    (Part.NO_PATH, "there is no path"),
)
