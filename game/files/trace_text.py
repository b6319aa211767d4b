"""Picking the steps out of all that a solver printed."""

import re
import unicodedata
from collections.abc import Iterator
from io import StringIO

from game.files.decoding import without_colour_codes
from game.maze.grid import Cell
from game.maze.referee.calls import DEQUEUE, ENQUEUE, POP, PUSH, Call

_ACTIONS = {"pus": PUSH, "pop": POP, "enq": ENQUEUE, "deq": DEQUEUE}
_VERB = r"(?: push(?:ed|ing)? | pop(?:p?ed|p?ing)? | (?:en|de)queu(?:ed?|e?ing) ) (?![a-z])"
_MENTION = re.compile(
    rf"""
    (?<![a-z]) (?P<verb> {_VERB} )
    (?:
        (?: \s?\#\d{{1,9}} | \s\d{{1,9}}: )?                                  # push #3
        (?P<words> (?:
            [^\w\n]{{1,12}}+ (?: (?:depth|size|step|level) \W{{1,3}} \d++ | (?!{_VERB}) [a-z_]{{1,20}}+ )
        ){{0,6}}? )                                                          # push cell row=
        [\s:=>@→(\[{{<"',|-]{{0,12}}? (?P<row> -?\d{{1,9}} )
        [\s,;)(\]\["'|]{{1,12}} (?: (?P<label> column|col|row|[rcxyj] ) [\s:="']{{0,4}} )?
        (?P<col> -?\d{{1,9}} )
        (?! \d | \s(?:cells|nodes|states|steps|times|items|pop(?:ped|s))\b )  # pushed 1,234 cells
    )?
    """,
    re.VERBOSE,
)
_NUMPY_NUMBER = re.compile(r"np\.int\d\d\((-?\d+)\)")
_WORD = re.compile("[a-z]+")
_CELL_WORDS = frozenset(
    {"at", "to", "back", "cell", "node", "pos", "position", "point", "location", "coord", "square"}
    | {"start", "goal", "row", "col", "r", "x", "y"}
)
_WHOLE_STACK = re.compile(r"\[[(\[]")
_CELL_BEFORE = re.compile(r"[(\[](\d{1,9}), ?(\d{1,9})[)\]]:? (?:is |was )?$")
_STEP_NUMBER = re.compile(r"(?:\W*step)?[\d\W]*")
_AFTER_A_BARE_POP = re.compile(r"(?: (?:from |off )?(?:the )?stack)?[\s()\[\].!]*(?:$|[,;])")
_REMARK = re.compile(r"\s*(?:\(|-|:|#|//)[\s>]*[a-z]")
_COUNT = re.compile(r"\d (?:pushed|popped)")
_CONTEXT = 40  # Characters before a verb that are looked at.

# How surely a mention is a step. Most solvers print their steps in one form, so where a surer form is
# present the others are likely to be prose.
_PLAIN, _AMONG_WORDS, _BARE_AMONG_WORDS = range(3)


def readings_of(text: str) -> Iterator[list[Call]]:
    """The steps in the surest form; then, for a solver that words its steps in many ways, the others too."""
    mentions = list(_all_mentions(text))
    surest: dict[str, int] = {}
    for form, call in mentions:
        surest[call.action] = min(form, surest.get(call.action, form))
    given = -1
    for least_sure in (_PLAIN, _AMONG_WORDS, _BARE_AMONG_WORDS):
        calls = [call for form, call in mentions if form <= max(least_sure, surest[call.action])]
        if len(calls) > given:
            given = len(calls)
            yield calls


def _all_mentions(text: str) -> Iterator[tuple[int, Call]]:
    text = _NUMPY_NUMBER.sub(r"\1", unicodedata.normalize("NFKC", without_colour_codes(text)).lower())
    has_begun = False
    for number, line in enumerate(StringIO(text, newline=None), 1):
        for form, call in _mentions(number, line.strip()):
            has_begun = has_begun or form != _BARE_AMONG_WORDS
            if has_begun:
                yield form, call


def _mentions(number: int, line: str) -> Iterator[tuple[int, Call]]:
    mentions = list(_MENTION.finditer(line))
    # A line such as "push and pop, in order:" is talking about steps.
    talks = any(not mention["row"] and not mention["verb"].startswith(POP) for mention in mentions)
    for mention in mentions:
        action = _ACTIONS[mention["verb"][:3]]
        before = line[max(mention.start() - _CONTEXT, 0) : mention.start()]
        after_word = before.rstrip()[-1:].isalpha()
        if mention["row"]:
            words = set(_WORD.findall(mention["words"]))
            form = _PLAIN if words <= _CELL_WORDS and not after_word else _AMONG_WORDS
            if action == POP and not words <= _CELL_WORDS - {"to", "back"}:
                yield form, Call(number, POP, None)  # As in "pop, back to 1 2", it may name the new top.
            elif words <= _CELL_WORDS or not _WHOLE_STACK.search(mention[0]):
                yield form, Call(number, action, _cell(mention))
        elif subject := _CELL_BEFORE.search(before):
            yield _AMONG_WORDS, Call(number, action, Cell(int(subject[1]), int(subject[2])))
        elif action == POP and not (talks or after_word or _COUNT.match(line, max(mention.start() - 2, 0))):
            if _AFTER_A_BARE_POP.match(line, mention.end()):
                plain = len(mentions) > 1 or _STEP_NUMBER.fullmatch(before)
                yield _PLAIN if plain else _BARE_AMONG_WORDS, Call(number, POP, None)
            elif _REMARK.match(line, mention.end()):
                yield _BARE_AMONG_WORDS, Call(number, POP, None)


def _cell(mention: re.Match[str]) -> Cell:
    first, second = int(mention["row"]), int(mention["col"])
    return Cell(second, first) if mention["label"] in ("row", "r") else Cell(first, second)
