"""What people put around a grid: fences, quotes, numbered rows and columns, and remarks beside it.

All of it is blanked out and not cut out, so that faults keep their line numbers.
"""

import re
from collections.abc import Sequence
from itertools import filterfalse, pairwise

from game.files.readers.prose import is_prose
from game.maze.faults import Line

_FENCED = re.compile(r"(?ms)^[ \t]*```(?: ?(?![xo]+\n)[a-z][^`\n]*|[A-Z][a-z]+)?(.*?)(?:^[ \t]*```|``` *$)")
_LONG_QUOTES = ('"""', "'''", "`")
_QUOTED = re.compile(r"""(\"\"\"|'''|(?<=[=(] )`|(?<=[=(\w])`)\\?(?P<inside>.*?)\1""", re.DOTALL)
_TABLE_RULE = re.compile(r"\s*\|(?:\s*:?-+:?\s*\|)+\s*")
_ROW_LABEL = re.compile(
    r'\s*["[]?(?:[Rr](?:ow)? ?)?(\d{1,5}|[A-Z])"?(?:,?[]:)]|\.(?=\s)|\s*\|(?= )|(?=[\s,;]))'
)
_COLUMN_LABEL = re.compile(r"[^\W\d]*(\d{1,5})|([A-Za-z])")
_REMARK = re.compile(r"\s+(?://|<-+|←|#)\s*[^\W\d]{2}")
_QUOTE_MARK = re.compile(r"^[ \t]*(?:>(?: ?>)*|//|<\w+>)(?= |$)", re.MULTILINE)
_QUOTATION = re.compile(rf"(?:{_QUOTE_MARK.pattern}.*\n?){{3,}}", re.MULTILINE)
_ARROW = r"(?:[-=]{1,9}>|<[-=]{1,9}|[→←])"
_ASIDE = re.compile(r"[^\W\d]{2} [^\W\d]{2}|\w[:.] |[<[]/?[a-z]{3,}[]>]")  # One word alone may name a gap.
_ASIDE_OR_ARROW = re.compile(rf"{_ASIDE.pattern}|^\s*{_ARROW}|{_ARROW}\s*$")
_ENDS_IN_A_REPEAT = r".*([^\W\d]{3}).*\1\W*$"  # Then its words are cells.
_UP_TO_A_WORD = r".{0,80}(?:[^\W\d]{3}|\d:\d\d)[^\s#]*(?: [-|:=])? (?=.*\S)"  # Or to a time, as in a log.
_PREFIX = re.compile(rf"(?!{_ENDS_IN_A_REPEAT}){_UP_TO_A_WORD}| *(?:0b|%w\[)|\+(?!.*\+)")
_BARRED = re.compile(r"[ |]*+[^\s_+-] *+([|:/&，、；])")
SAMPLED, LONGEST_PREAMBLE = 30, 10_000  # Lines, and characters.
SURELY_LABELS = 5  # 0,1,2,3 could be floor, wall, start and goal; a longer count could not.


def fenced(text: str) -> str:
    """The longest block between Markdown fences; all the text if there is none."""
    blocks = _FENCED.finditer(text) if "`" in text else ()
    block = max(blocks, key=lambda found: found[1].count("\n"), default=None)
    return "\n" * text.count("\n", 0, block.start(1)) + block[1] if block else text


def quoted(text: str) -> str:
    """The longest string that runs over several lines of code; all the text if there is none."""
    blocks = _QUOTED.finditer(text) if any(mark[0] in text and mark in text for mark in _LONG_QUOTES) else ()
    grids = (found for found in blocks if "\n" in found["inside"] and not is_prose(found["inside"][-200:]))
    block = max(grids, key=lambda found: len(found["inside"]), default=None)
    if block and re.search(r"[=(\[,]\s*\w*$", text[: block.start()][-30:] or "="):
        return "\n" * text.count("\n", 0, block.start()) + block["inside"]
    return text


def without_quote_marks(text: str) -> str:
    """As a reply in a mail, or a comment in code, puts before each line of a maze."""
    block = _QUOTATION.search(text) if any(mark in text[:LONGEST_PREAMBLE] for mark in (">", "//")) else None
    if block is None or sum(not is_prose(line) for line in block[0].split("\n") if line.strip("> /")) < 2:
        return text
    beside = text[: block.start()].split("\n")[-2:] + text[block.end() :].split("\n", 1)[:1]
    if not all(is_prose(line) for line in beside if line.strip()):
        return text  # The marks begin some rows of a larger grid.
    return text[: block.start()] + _QUOTE_MARK.sub(blanked, block[0]) + text[block.end() :]


def blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])


def unwrapped(lines: list[Line], has_header: bool) -> list[Line]:
    lines = [_without_remark(line) for line in (lines if has_header else _without_prefixes(lines))]
    lines = _without_asides(lines, has_header)
    return _without_labels(_with_commas(lines, has_header))


def _without_prefixes(lines: list[Line]) -> list[Line]:
    """What most lines begin with, whatever its numbers, is no part of the grid."""
    found = [_PREFIX.match(text[:400]) for _, text in lines[:SAMPLED] if text.strip()]
    prefixes = {re.sub(r"\d+", r"\\d+", re.escape(each[0])): len(each[0]) for each in found if each}
    for prefix, width in prefixes.items():
        if sum(bool(each and re.fullmatch(prefix, each[0])) for each in found) > max(2, len(found) / 2):
            pattern = re.compile(f"^{prefix}|],?$" if prefix.endswith("[") else f"^{prefix}")
            return [Line(number, pattern.sub(" " * width, text)) for number, text in lines]
    return lines


def _without_asides(lines: list[Line], has_header: bool) -> list[Line]:
    """A row may share its line with a few words, or with an arrow at a gap. In a level, arrows are tiles."""
    aside = _ASIDE if has_header else _ASIDE_OR_ARROW
    rows = [text.rstrip() for _, text in lines[:SAMPLED] if text.strip() and not aside.search(text[:400])]
    if len(rows := [*filterfalse(is_prose, rows)]) < 2:
        return lines
    left, right = min(len(row) - len(row.lstrip()) for row in rows), max(map(len, rows))
    symbols = set("".join(row[:400] for row in rows) + "SGE")

    def row_in(text: str) -> str:
        lead, rest = text[: left - right], text[:left] + text[right:]
        parts = {text[left:right]} if text[right : right + 1] in " -=<[←→" and aside.search(rest) else set()
        parts |= {text[left - right :]} if re.search(r"[\w\]][:.] $|\w[]>:]$", lead[-3:]) else set()
        fits = [part for part in parts if len(set(part) - symbols) <= len(part) // 8 < len(part.strip()) - 1]
        return " " * left + fits[0] if len(fits) == 1 and not symbols.issuperset(text.strip()) else text

    return [Line(number, row_in(text)) for number, text in lines]


def _with_commas(lines: list[Line], has_header: bool) -> list[Line]:
    """Commas in place of a table's bars, or of any rarer mark between cells, and none after packed rows."""
    piped = [line for line in lines if line.text.lstrip().startswith("|")]
    is_ruled = len(piped) > 2 and [line for line in piped if _TABLE_RULE.fullmatch(line.text)] == piped[1:2]
    if is_ruled and len({line.text.count("|") for line in piped}) == 1 and " " in piped[0].text.strip():
        return [
            Line(line.number, re.sub(r"^\s*\||\*\*", "", line.text).replace("|", ","))
            for line in lines
            if line != piped[1]
        ]
    rows = [
        text.rstrip(",; \t\\") for _, text in lines[:SAMPLED] if text.strip(" \t\\[]") and not is_prose(text)
    ]
    mark = first[1] if len(rows) > 2 and (first := _BARRED.match(rows[0])) else ""
    is_patrol = has_header and mark == "|" and "S" in "".join(rows).upper()
    cells = (cell.strip() for row in rows for cell in row.split(mark, 200)[:200])
    if mark and not is_patrol and all(mark in row for row in rows) and max(map(len, cells)) < 2:
        return [
            Line(number, text if is_prose(text) else text.rstrip(" \\").replace(mark, ","))
            for number, text in lines
        ]
    is_one_column = max(map(len, rows), default=0) > 1 and not any("," in row or ";" in row for row in rows)
    return [Line(number, text.rstrip(",;")) for number, text in lines] if is_one_column else lines


def _without_remark(line: Line) -> Line:
    remark = _REMARK.search(line.text, max(len(line.text) - 200, 0))
    row = line.text[: remark.start()] if remark and is_prose(line.text[-200:]) else ""
    return Line(line.number, row) if len(row.strip()) > 2 and not is_prose(row) else line


def _without_labels(lines: list[Line]) -> list[Line]:
    top = next((index for index, line in enumerate(lines[:12]) if _column_labels(line.text) > 2), None)
    rest = lines if top is None else lines[top + 1 :]
    labels = {line.number: found for line in rest if (found := _ROW_LABEL.match(line.text))}
    if top is None and not _counts_up([found[1] for found in labels.values()]):
        labels.pop(next(iter(labels), 0), None)  # The first may be a size line.
    enough = len(labels) >= (SURELY_LABELS if top is None else 2)
    rows_are_labelled = enough and _counts_up([found[1] for found in labels.values()])
    if top is not None and (rows_are_labelled or _column_labels(lines[top].text) >= SURELY_LABELS):
        lines = lines[:top] + lines[top + 1 :]
    # After 9. and 10. the rows line up with each other, or else each begins where its own label ends.
    rests = {number: found.string[found.end() :] for number, found in labels.items() if rows_are_labelled}
    in_line = {number: " " * labels[number].end() + rest for number, rest in rests.items()}
    rows = min(in_line, rests, key=lambda rows: len({len(row.rstrip()) for row in rows.values()}))
    return [Line(number, rows.get(number, text)) for number, text in lines]


def _column_labels(text: str) -> int:
    """How many columns the line numbers or letters; 0 if it does not."""
    words = re.findall(r'[^][\s,;|"]+', re.sub(r"(?<=[a-z]{3}) (?=\d)", "", text[:400]))[:26]
    if len(words) == 1 and words[0].startswith(("01234", "12345")) and text[0].isspace():
        words = list(words[0][:9])
    labels = [_COLUMN_LABEL.fullmatch(word) for word in words]
    names = [label[1] or label[2] for label in labels[bool(labels) and not labels[0] :] if label]
    return len(names) if len(names) >= len(words) - 1 and _counts_up(names) else 0


def _counts_up(labels: Sequence[str]) -> bool:
    numbers = [int(label) if label.isdigit() else ord(label.upper()) - ord("@") for label in labels]
    return numbers[:1] in ([0], [1]) and all(after == before + 1 for before, after in pairwise(numbers))
