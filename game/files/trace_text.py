"""Picking the steps out of all that a solver printed."""

import re
from collections.abc import Iterator
from io import StringIO

from game.maze.grid import Cell
from game.maze.referee.calls import DEQUEUE, ENQUEUE, POP, PUSH, Call

_ACTIONS = {"pus": PUSH, "pop": POP, "enq": ENQUEUE, "deq": DEQUEUE}
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
_MENTION = re.compile(
    r"""
    (?<![a-z]) (?P<verb> push(?:ed|ing)? | pop(?:ped|ping)? | (?:en|de)queu(?:ed?|e?ing) ) (?![a-z])
    (?:
        (?: \s?\#\d{1,9} | \s\d{1,9}: )?                                    # push #3
        (?: [\s:=>@→(\[{<"'-]{1,12}?
            (?: at|to|back|cell|node|pos|position|point|location|coord|square|start|goal|row|[rxy]|col )
        ){0,3}                                                              # push cell row=
        [\s:=>@→(\[{<"'-]{0,12}? (?P<row> -?\d{1,9} )
        [\s,;)(\]\["']{1,12} (?: (?:column|col|row|[cxy]) [\s:="']{0,4} )? (?P<col> -?\d{1,9} )
        (?! \d | \s(?:cells|nodes|states|steps|times|items|pop(?:ped|s))\b )  # pushed 1,234 cells
    )?
    """,
    re.VERBOSE,
)
_STEP_NUMBER = re.compile(r"(?:\W*step)?[\d\W]*")
_AFTER_A_BARE_POP = re.compile(r"[\s()\[\].!]*(?:$|[,;])")
_REMARK = re.compile(r"\s*(?:\(|-|:|#|//)[\s>]*[a-z]")
_COUNT = re.compile(r"\d (?:pushed|popped)")
_CONTEXT = 40  # Characters before a verb that are looked at.

# How surely a mention is a step. A solver prints its steps in one form, so where a surer form is
# present the others are prose.
_PLAIN, _AFTER_WORDS, _BARE_AMONG_WORDS = range(3)


def find_calls(text: str) -> list[Call]:
    found: dict[str, tuple[int, list[int]]] = {}  # For each action, its surest form and where that is.
    calls: list[Call] = []
    for number, line in enumerate(StringIO(_COLOUR_CODE.sub("", text).lower(), newline=None), 1):
        for form, call in _mentions(number, line.strip()):
            if form == _BARE_AMONG_WORDS and not calls:
                continue
            if call.action not in found or form < found[call.action][0]:
                found[call.action] = form, []
            if form == found[call.action][0]:
                found[call.action][1].append(len(calls))
                calls.append(call)
    return [calls[index] for index in sorted(index for _, kept in found.values() for index in kept)]


def _mentions(number: int, line: str) -> Iterator[tuple[int, Call]]:
    mentions = list(_MENTION.finditer(line))
    # A line such as "push and pop, in order:" is talking about steps.
    talks = any(not mention["row"] and not mention["verb"].startswith(POP) for mention in mentions)
    for mention in mentions:
        action = _ACTIONS[mention["verb"][:3]]
        before = line[max(mention.start() - _CONTEXT, 0) : mention.start()]
        after_word = before.rstrip()[-1:].isalpha()
        if mention["row"]:
            cell = Cell(int(mention["row"]), int(mention["col"]))
            yield _AFTER_WORDS if after_word else _PLAIN, Call(number, action, cell)
        elif action == POP and not (talks or after_word or _COUNT.match(line, max(mention.start() - 2, 0))):
            if _AFTER_A_BARE_POP.match(line, mention.end()):
                plain = len(mentions) > 1 or _STEP_NUMBER.fullmatch(before)
                yield _PLAIN if plain else _BARE_AMONG_WORDS, Call(number, POP, None)
            elif _REMARK.match(line, mention.end()):
                yield _BARE_AMONG_WORDS, Call(number, POP, None)
