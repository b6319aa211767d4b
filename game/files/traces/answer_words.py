"""What a solver says of its answer: lists of cells, and whether there is a path."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from game.files.traces.chinese import with_english_words
from game.files.traces.scanning import Find, numbered
from game.maze.referee.printout import Label


class Token(IntEnum):
    BRACKETED_CELL = 0
    BARE_CELL = 1
    # The rest end a list of cells, and may name the next.
    WORDS = 2
    PATH = 3
    SHORTEST = 4
    NOT_THE_PATH = 5
    CLAIM = 6  # Words that may say whether there is a path, or how long. A shape lacks the number to tell.


_ROUTE = r"(?:path|route|way|solution)s?"
_GOAL = r"(?:goal|exit|end|destination|target|finish)"
_SUCCESS = "found|solved|solvable|success|exists?|reached|reachable"
_NO_PATH = re.compile(
    rf"""
    \b no [ -]? (?:(?:valid|possible|such|feasible|available)\ )? (?:{_ROUTE}|exit|escape) \b
      (?!\ back|\ left)
    | \b not \ (?:{_SUCCESS}|connected) | unreachable | unsolv(?:able|ed) | impossible
    | (?:n't|n’t|not|unable\ to|failed\ to|never|without) \ (?:be\ )? (?:find|found|reach|solve|exist|escape)
    | (?:n't|n’t|not)\ get\ (?:there|out|to) | there\ is\ none
    | (?:n't|n’t|not) \ (?:have\ )? (?:a|any)\ {_ROUTE}
    | \b (?:{_SUCCESS}|{_ROUTE}|result) \W{{1,4}} (?:false|no|none|null)\W*$ | "solved": \ ?false
    | \b (?:{_SUCCESS}|paths|solutions|routes) \W{{1,4}} 0\W*$
    | \b (?:found|solved|solvable|success) \ ?["']? \ ?[:=]\ ? (?:false|0\b(?![.,]\d))
    | (?<![\d,]) \b 0\ {_ROUTE} (?!\W*\d) | {_ROUTE} (?:\ \#?\d+)? \W{{1,3}} (?:\[\]|-1)\s*$
    | ^\W* (?:false|no|no\ pass|none|fail|failed|failure)\W*$ | ^\s*(?:\[\]|-1)\s*$
    """,
    re.VERBOSE,
)
_A_PATH = re.compile(
    rf"""
    ^\W*(?:word\W*)? found \b (?!\ (?:a\ )?(?:dead|wall|nothing))
    | \b found \W+ (?:\w+\ ){{0,3}} (?<!dead\ ) (?:{_ROUTE}|{_GOAL}|it) \b
    | \b (?<!dead\ ) (?<!dead-) (?:{_ROUTE}|{_GOAL}) \ (?:\w+\ ){{0,2}} (?:found|reached|exists) \b
    | \b (?:reached|arrived\ at) \ (?:the\ )? {_GOAL} \b | \b solved \b | \b escaped \b
    | there\ is\ a\ {_ROUTE} | \b [1-9]\d*\ {_ROUTE}\b
    | \b (?:paths|solutions|routes) \W{{1,4}} [1-9]\d*\W*$ | ^\W* (?:true|yes|success)\W*$
    """,
    re.VERBOSE,
)
_DENIAL = re.compile(
    r"\b(?:no|nothing|not|never|false|none|null|nil|n/a|before|without|empty|fail\w*)\b|n['’]t|cannot|[否不无無没沒未❌✗✘]"
)
_NEITHER = re.compile(
    r"""\b no\ (?:more|other|further|way\ (?:on|forward|ahead)) \b | (?<!there)\ from\ here \b
    | \b if\ (?:one|it|any)\ exists
    | \b (?:dead.?end|backtracking) \W*$ | ^\W* solved\ in\ [\d.]+\ ?(?:[mnµu]?s|sec\w*) \b""",
    re.VERBOSE,
)
# A figure for something else, such as "dead ends found: 0" or "unreachable cells: 3".
_TALLY = re.compile(r"(?P<label>[a-z][a-z -]{0,60})[:=] ?(?:\d+\b|(?:false|no|none)\b(?! [a-z]))")
_ON_THE_ANSWER = re.compile(
    rf".*(?<!dead.)\b(?:{_ROUTE}|{_GOAL})\b.*|(?:\b(?:{_SUCCESS}|not|is|was|the|maze|result|total|word)\b ?)+"
)
# Only a plain statement is held against the steps. "Longest path length" is of something else.
_LENGTH = re.compile(
    rf"""(?: ^ | [.,;:!] ) \W* (?:(?:the|a|found|final|solution|(?P<shortest>shortest|minimum))\ )*
    (?: {_ROUTE}\ (?:found\W+(?:with\ |of\ )?|of\ )?length | length\ of\ (?:the\ )?{_ROUTE}
      | (?: {_ROUTE}\ (?:of|has) | path(?:\ is|\ takes|:) ) (?=\ \d+\ (?:moves|steps|cells))
      | (?(shortest) (?:distance|steps|moves) | (?!) ) )
    (?:\ is|\ word)? [\s:=]+ (?P<number>\d{{1,9}}) (?:\ (?:moves|steps|cells|word)(?:\ long)?)?
    \s* (?: $ | [.,:!)](?!\d) )""",
    re.VERBOSE,
)
# These may be the moves of the path or the steps of the search.
_STEPS_TAKEN = re.compile(r"\b(?:in|after) (?P<number>\d{1,9}) (?:move|step)s?\b")
_STEPS_ALONE = re.compile(r"(?:total |number of )?steps(?: taken)? ?[:=] ?(?P<number>\d{1,9})\.?")
_THE_PATH = r"\W*(?:(?:the|found|final|solution|shortest) )*(?:path|route)(?: is| found)?"
_ONLY_A_PATH = re.compile(rf"{_THE_PATH} ?[:=][^a-z]+")
_CALLED_SHORTEST = re.compile(
    r"""^\W* (?:the\ )? shortest\ (?:path|route) (?:\ is|\ word|\ as\ follows|\ found)*
    (?:\W* \n \W* length \W+ \d+ | \ \(\d+\ [a-z]+\))? (?:\W* \n \W* path)? \W* \d [^a-z\n]* \Z""",
    re.VERBOSE | re.MULTILINE,
)
_SYMBOL = r"""(?<![^\s(,;:'"])(?:-?\d{1,2}|[^\w\s=]|x|inf)['"]? ?"""
_LEGEND = re.compile(rf"{_SYMBOL}(?:=(?!=)|means|marks)[^,;.!)]*")  # Such as "-1 = not reached".
_PATH_HEADING = re.compile(
    rf"{_THE_PATH}(?: marked with \S)? ?:|.*{_SYMBOL}(?:=|is|means|marks) ?(?:on )?(?:the )?path\W*"
)
_REMARK_IN_LABEL = re.compile(rb"(?<=[a-z\x80-\xff]\))\0(?=:)")  # As in "Path (8 moves):".
_ELLIPSIS = re.compile(r"(?:\.\.\.|…){1,2}(?: ?\(?(?:and )?\d+ more.*)?")
_JOINED_BY_TO = re.compile(rb"(?:(?<=[)\]0]) to [(\[]?0, ?0[)\]]?){2,}(?: to $)?")
WAY = r"(?:[nsew]{1,2}|[udlr]|(?:north|south)?-?(?:east|west)?|up|down|left|right)"
_FILLER = re.compile(
    rf"{WAY}|way|step|row|col|column|dir|direction|di|[rcxyij]|then|and|move|go|next"
    "|cell|point|pos|position|node|coord|coordinate|location|square|java|awt"
)
_WORD = re.compile("[a-z]+")
_LABELLED = r"(?:(?:row|column|col|[rcxyij])\W{0,3}?)?"
_PAIR = rf"""(?P<name>{_LABELLED}) (?P<first>-?\d+) [\s,;|"']+? {_LABELLED} (?P<second>-?\d+)"""
_BRACKETED = re.compile(
    rf"""[(\[{{<] ["'\s]* {_PAIR}
    (?P<more> (?: \s?,\s? (?:[a-z]+\W{{1,3}}?)? (?: -?\d+ | [^,()\[\]\d]{{1,10}} ) ){{0,2}} )
    \s* [)\]}}>]""",
    re.VERBOSE,
)
_BARE_PAIR = re.compile(r"(?<![\d,])(?P<first>-?\d+),(?P<second>-?\d+)(?![\d,])")
_BARE_ROW = re.compile(
    rf"""(?: ^ | (?<=:) ) [\s|>→-]*? (?:\d+[.:)]\s+)? {_PAIR}
    (?P<more> (?: [\s,|]+ -?\d+ ){{0,2}} ) [\s,|]* (?: {WAY} | [^\w\s] )? [\s|;>-]* $""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"-?\d+")
_LABELS = (
    (Token.NOT_THE_PATH, re.compile(r"visit|explor|seen|order|dead|queue|frontier|expand|wall|tried|search")),
    (Token.SHORTEST, re.compile("shortest|best")),
    (Token.PATH, re.compile(r"path|route|solution|found|answer")),
)
_LONGEST_READ = 400  # Characters of one piece.


def claim_in(line: str) -> bool | None:
    """Whether the line says that there is a path. None if it does not say."""
    if _NEITHER.search(line := _in_english(line)):
        return None
    line = _LEGEND.sub("", line)
    line = _TALLY.sub(lambda tally: tally[0] if _ON_THE_ANSWER.fullmatch(tally["label"]) else "", line)
    return False if _NO_PATH.search(line) else True if _A_PATH.search(line) else None


def has_denial(line: str) -> bool:
    """Whether the line has any word that could turn a claim round."""
    return bool(_DENIAL.search(line[:_LONGEST_READ].lower().replace("_", " ")))


def length_in(line: str) -> tuple[int, Label] | None:
    """How far the line says that it is to the goal, and what it has measured."""
    text = _in_english(line)
    if found := _LENGTH.search(text):
        return int(found["number"]), Label.SHORTEST if found["shortest"] else Label.PATH
    found = _STEPS_TAKEN.search(text)
    found = found if found and claim_in(line) else _STEPS_ALONE.fullmatch(text)
    return (int(found["number"]), Label.NONE) if found else None


def is_whole_path(before: str, line: str, after: str) -> bool:
    """Whether the line is "Path:" and then cells, with no sign that there are more on other lines."""
    is_named_before, is_named = (_ONLY_A_PATH.fullmatch(_in_english(each)) for each in (before, line))
    return bool(is_named and not is_named_before and not any(_cells(_in_english(after))))


def calls_shortest(earlier: str, before: str, line: str) -> bool:
    """Whether the line's cells follow "Shortest path", with at most a length and "Path:" in between."""
    return bool(_CALLED_SHORTEST.search("\n".join(map(_in_english, (earlier, before, line)))))


def is_path_heading(line: str) -> bool:
    return bool(_PATH_HEADING.fullmatch(_in_english(line)))


def is_shortened(before: str, line: str, after: str) -> bool:
    """Whether an ellipsis is on the line, or is all of one beside it."""
    return bool(_ELLIPSIS.search(line) or any(_ELLIPSIS.fullmatch(each.strip()) for each in (before, after)))


def _in_english(line: str) -> str:
    return " ".join(with_english_words(line[:_LONGEST_READ].lower()).replace("_", " ").split())


def pieces_of(shape: bytes) -> list[bytes]:
    """Cut after each cell, so that a path of any length has few shapes."""
    if b" to " in shape:  # Between only two cells, it makes a heading.
        shape = _JOINED_BY_TO.sub(lambda path: path[0].replace(b" to ", b"->"), shape)
    shape = shape.replace(b"[0][0]", b"[0,0]").replace(b"\n", b"\0\n")
    for end in (b")", b"]", b"}", b"->", b";", "→".encode()):
        shape = shape.replace(end, end + b"\0")
    if b")\0:" in shape:
        shape = _REMARK_IN_LABEL.sub(b"", shape)
    for _ in range(2):  # The matches overlap.
        shape = shape.replace(b"0,0 0,0", b"0,0\0 0,0")
    return shape.replace(b"\n0)\0", b"\n0)").split(b"\0")


def tokens_in(piece: bytes) -> tuple[Find, ...]:
    return _tokens_in(piece) if len(piece) <= _LONGEST_READ else (Find(Token.WORDS),)


@lru_cache(maxsize=4096)
def _tokens_in(piece: bytes) -> tuple[Find, ...]:
    shape = piece.decode(errors="replace")
    text, finds = numbered(with_english_words(" ".join(shape.split())).strip()), []
    if length_in(shape) or any(claim_in(shape.replace("0", digit)) is not None for digit in "01"):
        finds.append(Find(Token.CLAIM))
    at = 0
    for token, cell in _cells(text):
        before = text[at : cell.start()]
        # A colon ends a heading, as in "(0,0) to (4,4): (0,0) (0,1)".
        finds += _words(before) or [Find(Token.WORDS)] * before.startswith(":")
        parts = cell.groupdict("")
        pair = [int(cell["first"]), int(cell["second"])]
        is_swapped = parts.get("name", "").startswith("c")
        more = map(int, _NUMBER.findall(parts.get("more", "")))
        finds.append(Find(token, (*(pair[::-1] if is_swapped else pair), *more)))
        at = cell.end()
    return (*finds, *_words(text[at:]))


def _cells(text: str) -> Iterator[tuple[Token, re.Match[str]]]:
    for token, pattern in (
        (Token.BRACKETED_CELL, _BRACKETED),
        (Token.BARE_CELL, _BARE_PAIR),
        (Token.BARE_CELL, _BARE_ROW),
    ):
        if cells := list(pattern.finditer(text)):
            return ((token, cell) for cell in cells)
    return iter(())


def is_path_label(text: str) -> bool:
    return bool(_LABELS[-1][1].search(text)) and "visit" not in text


def _words(text: str) -> list[Find]:
    if (
        all(map(_FILLER.fullmatch, _WORD.findall(text.replace("go to", "go"))))
        and len(_NUMBER.findall(text)) < 3
    ):
        return []
    labels = _LABELS[1:] if is_path_label(text) else _LABELS
    return [Find(next((token for token, words in labels if words.search(text)), Token.WORDS))]
