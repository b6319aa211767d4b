"""The steps that one line mentions."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache

from game.files.traces.chinese import with_english_words, words_for
from game.files.traces.scanning import MOST_NUMBERS, Excerpt, Find, numbered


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
    # What lists and queues call a push or a pop.
    APPEND = 13
    OFFER = 14
    ADD = 15
    INSERT = 16
    POLL = 17
    REMOVE = 18
    DELETE = 19
    SHIFT = 20


class Sureness(IntEnum):
    """Most solvers print their steps in one form, so beside a surer form the others may be prose."""

    PLAIN = 0
    AMONG_WORDS = 1
    BARE_AMONG_WORDS = 2
    FURTHER_CELL = 3  # After a verb's first. It is another step, or else the line shows the whole stack.


def kind_of(verb: Verb, sureness: Sureness) -> int:
    return verb * len(Sureness) + sureness


LIST_TAKES = (Verb.POLL, Verb.REMOVE, Verb.DELETE, Verb.SHIFT)
SURE_VERBS = frozenset(
    {Verb.PUSH, Verb.POP, Verb.ENQUEUE, Verb.DEQUEUE, Verb.LEAVE, Verb.BACKTRACK, *LIST_TAKES}
)
ADDING = frozenset({Verb.PUSH, Verb.ENQUEUE, Verb.APPEND, Verb.OFFER, Verb.ADD, Verb.INSERT})
TAKING = frozenset(
    {Verb.POP, Verb.DEQUEUE, *LIST_TAKES, Verb.LEAVE, Verb.BACKTRACK, Verb.BACK_TO, Verb.RETURN, Verb.EXIT}
)
_STEMS = {verb.name[:3].lower(): verb for verb in Verb if verb is not Verb.BACK_TO}
# A method's name may say which end it works on: popleft, push_back, addLast.
_VERB_END = r"(?: _? (?:left|back|front|first|last) )? (?![a-z])"
_STACK_VERB = rf"(?: push(?:ed|ing)? | pop(?:p?ed|p?ing)? | (?:en|de)q(?:ueu(?:ed?|e?ing))? ) {_VERB_END}"
_OTHER_VERB = rf"""(?:
    (?:enter|visit|exit|backtrack|return|append|offer|add|insert|poll|shift)(?:ed|ing)?
    | (?:explor|leav|mov|remov|delet)(?:ed?|ing) | back(?=\ to\b)
) {_VERB_END}"""


def _mention(verb: str) -> re.Pattern[str]:
    return re.compile(
        rf"""
        (?<![a-z]) (?P<verb> {verb} )
        (?:
            (?: \s?\#\d++ | \s\d++: | \s\d++ (?=\s?[(\[]\d+,) )?                  # push #3
            (?: \(\d*+\) | \s?[a-z_.]{{1,20}}+\[\d++\] (?=\s?[=:]) )?           # pop() or push stack[3] =
            (?P<words> (?:
                [^\w\n]{{1,12}}+ (?:
                    (?: depth|size|step|level|top|dir|di|no|id|index|sp|len ) \s?[=:\#]?\s? -?\d++
                    | (?! [rcxyij]\b | row | col | pos | cell | at\b ) [a-z_]{{1,20}}+ = \d++ (?!,\d)
                    | (?!{verb}) [a-z_]{{1,20}}+
                )
            ){{0,6}}? )                                                          # push cell row=
            [\])]? [\s:=>@→(\[{{<"',|-]{{0,12}}? (?P<row> -?\d++ )
            [\s,;)(\]\["'|]{{1,12}} (?: (?P<label> column|col|row|[rcxyj] ) [\s:="']{{0,4}} )?
            (?P<col> -?\d++ )
            (?! \s(?:cells|nodes|states|steps|times|items|pop(?:ped|s))\b )      # pushed 1,234 cells
            (?P<more> (?: [\s,()\[\]]{{1,3}} -?\d++ ){{0,2}} )                   # push (7,1,2,0)
        )?
        """,
        re.VERBOSE,
    )


_STACK_MENTION, _OTHER_MENTION = map(_mention, (_STACK_VERB, _OTHER_VERB))
# How verbs begin, as bytes. In a line that has any of the first kind, the others do not count.
OPENINGS = [
    [word.encode() for word in (*stems, *words_for(stems))]
    for stems in (
        ("push", "pop", "enq", "deq"),
        tuple(stem for stem, verb in _STEMS.items() if verb > Verb.DEQUEUE),
    )
]
_OPEN_NO_VERB = bytes(set(range(256)) - {word[0] for words in OPENINGS for word in words})
_ANY_STEM = re.compile("|".join(_STEMS))
_WORD = re.compile("[a-z]+")
_NUMBER = re.compile(r"-?\d+")
_CELL_WORDS = frozenset(
    {"at", "cell", "node", "pos", "position", "point", "location", "coord", "square", "current"}
    | {"start", "goal", "row", "col", "r", "x", "y"}
    | {"cells", "nodes", "neighbor", "neighbors", "neighbour", "neighbours"}
)
_ONWARD_WORDS = _CELL_WORDS | {"to", "back"}
_PROMPT_WORDS = frozenset({"the", "size", "rows", "number", "maze", "order", "path"})
_CALL = re.compile(r"[a-z]\($")
_WHOLE_STACK = re.compile(r"\[[(\[]")
_MORE_CELLS = re.compile(r"(?:\W{1,8}\d+\W{1,3}\d+){2}")
_CELL = r"([(\[]-?\d+(?:, ?-?\d+){1,3}[)\]]|row[ =:]{1,3}-?\d+[ ,]{1,2}col(?:umn)?[ =:]{1,3}-?\d+)"
_CELL_BEFORE = re.compile(rf"{_CELL}:? ?(?:is |was |word )?$")
_CELL_BEFORE_A_PUT = re.compile(rf"{_CELL}[ ,;>=→-]{{1,4}}$")  # As in "Move to (1, 2), push".
_ONWARD_CELL = re.compile(r"[)\]]? ?(?:[-=]+>|→|to) ?[(\[]?(-?\d+)[ ,]{1,2}(-?\d+)(?!\d|\W{1,8}\d+\W{1,3}\d)")
_FURTHER_CELL = re.compile(r" ?[)\]}>]?(?:[ ,;、]| and ){0,3}[(\[{<] ?(-?\d+), ?(-?\d+)|[ ;]+(-?\d+),(-?\d+)")
_STEP_NUMBER = re.compile(r"(?:\W*step)?[\d\W]*")
_AFTER_A_BARE_VERB = re.compile(r"(?: (?:from |off )?(?:the )?stack)?[\s()\[\].!]*(?:$|[,;])")
_REMARK = re.compile(r"\s*(?:\(|-|:|#|//)[\s>]*[a-z]")
_COUNT = re.compile(r"\d (?:pushed|popped|dequeued)")
_CONTEXT = 40  # Characters before a verb that are looked at,
_REACH = 200  # and after it.
_MANY_STEPS = 8  # On one line.


def lines_of(shape: bytes) -> Sequence[bytes | Excerpt]:
    """A line of many steps is like no other, but each step in it looks much like the last."""
    lines = shape.replace(b"\n", b"\0\n").split(b"\0")
    if max(map(len, lines)) <= _REACH:
        return lines
    if not shape.translate(None, _OPEN_NO_VERB):  # The rows of a huge grid are slow to look through singly.
        return [b""]
    pieces: list[bytes | Excerpt] = []
    for line in lines:
        parts = _cut_at_verbs(line) if len(line) > _REACH else ()
        pieces += (
            zip([b"", *parts], parts, [*parts[1:], b""], strict=False) if len(parts) > _MANY_STEPS else [line]
        )
    return pieces


def _cut_at_verbs(line: bytes) -> list[bytes]:
    for words in OPENINGS:
        if found := _openings_in(line, words):
            for word in found:
                line = line.replace(word, b"\0" + word)
            break
    return line.split(b"\0")


def _openings_in(line: bytes, words: list[bytes]) -> list[bytes]:
    return [word for word in words if word[:1] in line and word in line]


def steps_in(piece: bytes | Excerpt) -> tuple[Find, ...]:
    excerpt = (b"", piece, b"") if isinstance(piece, bytes) else piece
    if sum(map(len, excerpt)) < _REACH:
        return _remembered(*excerpt)
    # The rows of a grid are long, and no two are alike.
    return _steps_in(*excerpt) if any(_openings_in(b"".join(excerpt), words) for words in OPENINGS) else ()


def _steps_in(before: bytes, own: bytes, after: bytes) -> tuple[Find, ...]:
    line = _in_english(before + own + after)
    # What follows the last verb may be the whole stack, which is long and of no use.
    end = max((stem.end() + _REACH for stem in _ANY_STEM.finditer(line)), default=0)
    if not end:
        return ()
    line = numbered(line[:end])
    mentions = list(_STACK_MENTION.finditer(line)) or list(_OTHER_MENTION.finditer(line))
    first = len(numbered(_in_english(before))) if before else 0
    last = len(numbered(_in_english(before + own))) if after else len(line)
    return tuple(_finds(line, mentions, range(first, last)))


_remembered = lru_cache(maxsize=4096)(_steps_in)


def _in_english(shape: bytes) -> str:
    return with_english_words(shape.decode(errors="replace")).strip()


def _finds(line: str, mentions: list[re.Match[str]], wanted: range) -> Iterator[Find]:
    """Those of the mentions that begin at a wanted place."""
    verbs = [_STEMS[mention["verb"][:3]] for mention in mentions]
    # A line such as "push and pop, in order:" is talking about steps.
    talks = any(not each["row"] and verb not in TAKING for each, verb in zip(mentions, verbs, strict=True))
    for mention, verb in zip(mentions, verbs, strict=True):
        if mention.start() not in wanted:
            continue
        before = line[max(mention.start() - _CONTEXT, 0) : mention.start()]
        after_word = before.rstrip()[-1:].isalpha()
        # In "(1, 2) pushed, from (1, 1)", the comma ends the step.
        is_over = line.startswith(",", mention.end("verb")) and _CELL_BEFORE.search(before)
        if mention["row"] and not is_over:
            yield from (found := list(_with_cell(line, mention, verb, after_word)))
            if verb <= Verb.DEQUEUE and found and found[0].numbers:
                yield from _further_cells(line, mention.end("col"), verb)
        elif subject := _CELL_BEFORE.search(before) or (
            verb in ADDING
            and _AFTER_A_BARE_VERB.match(line, mention.end())
            and _CELL_BEFORE_A_PUT.search(before)
        ):
            yield Find(kind_of(verb, Sureness.AMONG_WORDS), tuple(map(int, _NUMBER.findall(subject[1]))))
        elif verb in TAKING and not (talks or after_word or _COUNT.match(line, max(mention.start() - 2, 0))):
            if _AFTER_A_BARE_VERB.match(line, mention.end()):
                is_plain = len(mentions) > 1 or _STEP_NUMBER.fullmatch(before)
                yield Find(kind_of(verb, Sureness.PLAIN if is_plain else Sureness.BARE_AMONG_WORDS))
            elif _REMARK.match(line, mention.end()):
                yield Find(kind_of(verb, Sureness.BARE_AMONG_WORDS))


def _with_cell(line: str, mention: re.Match[str], verb: Verb, after_word: bool) -> Iterator[Find]:
    words = set(_WORD.findall(re.sub(r"[a-z_]+\s?[=:#]?\s?-?\d+", "", mention["words"])))
    is_everyday = verb > Verb.DEQUEUE
    if is_everyday and len(words) == 1 and _CALL.search(line, mention.start(), mention.start("row")):
        words &= {"to"}  # As in "leave solve(1, 2)", the word names the function.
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
        if verb not in TAKING and (onward := _ONWARD_CELL.match(line, mention.end("col"))):
            yield Find(kind, (*map(int, onward.groups()), *pair))  # As in "push (1, 1) -> (1, 2)".
        elif mention["label"]:
            yield Find(kind, tuple(pair[::-1] if mention["label"] in ("row", "r") else pair))
        else:
            yield Find(kind, (*pair, *map(int, _NUMBER.findall(mention["more"])))[:MOST_NUMBERS])


def _further_cells(line: str, at: int, verb: Verb) -> Iterator[Find]:
    while cell := _FURTHER_CELL.match(line, at):
        yield Find(kind_of(verb, Sureness.FURTHER_CELL), tuple(map(int, filter(None, cell.groups()))))
        at = cell.end()
