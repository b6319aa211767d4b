"""The steps that one line mentions."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from game.files.traces.chinese import with_english_words
from game.files.traces.scanning import MOST_NUMBERS, Find, numbered


class Verb(IntEnum):
    PUSH = 0
    ENQUEUE = 1
    POP = 2
    DEQUEUE = 3
    # The rest are everyday words too, so they count only where there is no better.
    ENTER = 4
    VISIT = 5
    EXPLORE = 6
    MOVE = 7
    LEAVE = 8
    BACKTRACK = 9
    BACK_TO = 10
    RETURN = 11
    EXIT = 12


class Sureness(IntEnum):
    """Most solvers print their steps in one form, so beside a surer form the others may be prose."""

    PLAIN = 0
    AMONG_WORDS = 1
    BARE_AMONG_WORDS = 2


def kind_of(verb: Verb, sureness: Sureness) -> int:
    return verb * len(Sureness) + sureness


TAKING = frozenset({Verb.POP, Verb.DEQUEUE, Verb.LEAVE, Verb.BACKTRACK, Verb.BACK_TO, Verb.RETURN, Verb.EXIT})
_STEMS = {verb.name[:3].lower(): verb for verb in Verb if verb is not Verb.BACK_TO}
_STACK_VERB = r"(?: push(?:ed|ing)? | pop(?:p?ed|p?ing)? | (?:en|de)q(?:ueu(?:ed?|e?ing))? ) (?![a-z])"
_OTHER_VERB = r"""(?:
    (?:enter|visit|exit|backtrack|return)(?:ed|ing)? | (?:explor|leav|mov)(?:ed?|ing) | back(?=\ to\b)
) (?![a-z])"""


def _mention(verb: str) -> re.Pattern[str]:
    return re.compile(
        rf"""
        (?<![a-z]) (?P<verb> {verb} )
        (?:
            (?: \s?\#\d++ | \s\d++: | \s\d++ (?=\s?[(\[]\d+,) )?                  # push #3
            (?P<words> (?:
                [^\w\n]{{1,12}}+ (?:
                    (?: depth|size|step|level|top|dir|di|no|id|index|sp|len ) \s?[=:\#]?\s? -?\d++
                    | (?! [rcxyij]\b | row | col | pos | cell | at\b ) [a-z_]{{1,20}}+ = \d++ (?!,\d)
                    | (?!{verb}) [a-z_]{{1,20}}+
                )
            ){{0,6}}? )                                                          # push cell row=
            [\s:=>@→(\[{{<"',|-]{{0,12}}? (?P<row> -?\d++ )
            [\s,;)(\]\["'|]{{1,12}} (?: (?P<label> column|col|row|[rcxyj] ) [\s:="']{{0,4}} )?
            (?P<col> -?\d++ )
            (?! \s(?:cells|nodes|states|steps|times|items|pop(?:ped|s))\b )      # pushed 1,234 cells
            (?P<more> (?: [\s,()\[\]]{{1,3}} -?\d++ ){{0,2}} )                   # push (7,1,2,0)
        )?
        """,
        re.VERBOSE,
    )


_STACK_MENTION, _OTHER_MENTION = map(_mention, (_STACK_VERB, _OTHER_VERB))
_ANY_STEM = re.compile("|".join(_STEMS))
_WORD = re.compile("[a-z]+")
_NUMBER = re.compile(r"-?\d+")
_CELL_WORDS = frozenset(
    {"at", "cell", "node", "pos", "position", "point", "location", "coord", "square", "current"}
    | {"start", "goal", "row", "col", "r", "x", "y"}
)
_ONWARD_WORDS = _CELL_WORDS | {"to", "back"}
_PROMPT_WORDS = frozenset({"the", "size", "rows", "number", "maze", "order", "path"})
_WHOLE_STACK = re.compile(r"\[[(\[]")
_MORE_CELLS = re.compile(r"(?:\W{1,8}\d+\W{1,3}\d+){2}")
_CELL_BEFORE = re.compile(r"[(\[](-?\d+(?:, ?-?\d+){1,3})[)\]]:? ?(?:is |was |word )?$")
_STEP_NUMBER = re.compile(r"(?:\W*step)?[\d\W]*")
_AFTER_A_BARE_POP = re.compile(r"(?: (?:from |off )?(?:the )?stack)?[\s()\[\].!]*(?:$|[,;])")
_REMARK = re.compile(r"\s*(?:\(|-|:|#|//)[\s>]*[a-z]")
_COUNT = re.compile(r"\d (?:pushed|popped|dequeued)")
_CONTEXT = 40  # Characters before a verb that are looked at,
_REACH = 200  # and after it.


def lines_of(shape: bytes) -> list[bytes]:
    return shape.replace(b"\n", b"\0\n").split(b"\0")


def steps_in(shape: bytes) -> tuple[Find, ...]:
    return (_remembered if len(shape) < _REACH else _steps_in)(shape)


def _steps_in(shape: bytes) -> tuple[Find, ...]:
    line = with_english_words(shape.decode(errors="replace")).strip()
    # What follows the last verb may be the whole stack, which is long and of no use.
    end = max((stem.end() + _REACH for stem in _ANY_STEM.finditer(line)), default=0)
    line = numbered(line[:end])
    return tuple(_finds(line, list(_STACK_MENTION.finditer(line)) or list(_OTHER_MENTION.finditer(line))))


_remembered = lru_cache(maxsize=4096)(_steps_in)


def _finds(line: str, mentions: list[re.Match[str]]) -> Iterator[Find]:
    verbs = [_STEMS[mention["verb"][:3]] for mention in mentions]
    # A line such as "push and pop, in order:" is talking about steps.
    talks = any(not each["row"] and verb not in TAKING for each, verb in zip(mentions, verbs, strict=True))
    for mention, verb in zip(mentions, verbs, strict=True):
        before = line[max(mention.start() - _CONTEXT, 0) : mention.start()]
        after_word = before.rstrip()[-1:].isalpha()
        if mention["row"]:
            yield from _with_cell(line, mention, verb, after_word)
        elif subject := _CELL_BEFORE.search(before):
            yield Find(kind_of(verb, Sureness.AMONG_WORDS), tuple(map(int, _NUMBER.findall(subject[1]))))
        elif verb in TAKING and not (talks or after_word or _COUNT.match(line, max(mention.start() - 2, 0))):
            if _AFTER_A_BARE_POP.match(line, mention.end()):
                is_plain = len(mentions) > 1 or _STEP_NUMBER.fullmatch(before)
                yield Find(kind_of(verb, Sureness.PLAIN if is_plain else Sureness.BARE_AMONG_WORDS))
            elif _REMARK.match(line, mention.end()):
                yield Find(kind_of(verb, Sureness.BARE_AMONG_WORDS))


def _with_cell(line: str, mention: re.Match[str], verb: Verb, after_word: bool) -> Iterator[Find]:
    words = set(_WORD.findall(re.sub(r"[a-z_]+\s?[=:#]?\s?-?\d+", "", mention["words"])))
    is_everyday = verb > Verb.DEQUEUE
    if is_everyday and (words & _PROMPT_WORDS or _MORE_CELLS.match(line, mention.end("col"))):
        return  # As in "Enter the size: 5 5", or a list of all the cells that were visited.
    if is_everyday and verb in TAKING and words & {"to"}:
        verb = Verb.BACK_TO
    plain_words = _ONWARD_WORDS | {"from"} if is_everyday else _ONWARD_WORDS
    kind = kind_of(verb, Sureness.PLAIN if words <= plain_words and not after_word else Sureness.AMONG_WORDS)
    if verb in TAKING and not words <= (plain_words if is_everyday else _CELL_WORDS):
        yield Find(kind)  # As in "pop, back to 1 2", it may name the new top.
    elif words <= plain_words or not _WHOLE_STACK.search(mention[0]):
        pair = [int(mention["row"]), int(mention["col"])]
        if mention["label"]:
            yield Find(kind, tuple(pair[::-1] if mention["label"] in ("row", "r") else pair))
        else:
            yield Find(kind, (*pair, *map(int, _NUMBER.findall(mention["more"])))[:MOST_NUMBERS])
