"""An array pasted from code: its rows are lists of cells, or strings. It is scanned, never evaluated."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from game.files.readers.cells import OR_FIRST, SECOND_GRID, Alphabet, Row, assemble, packed
from game.files.readers.prose import is_cell, is_prose
from game.files.readers.sheet import Sheet, check_size
from game.files.readers.symbol_grid import Layout, find_layout
from game.files.readers.wrappers import blanked
from game.maze.faults import Line, error_at
from game.maze.level import MAX_SIDE
from game.maze.words import tr, tr_later

KIND = tr_later("array from code")
MOST_IN_A_TABLE = 24  # Cells of an array that is no maze, such as the offsets of eight moves.
MOST_PIECES = 20 * MAX_SIDE  # Of the scan. No array within the limits has more.
# A string or comment that is never closed still matches, or the scan would try it again from each character.
_STRING = r""""(?:[^"\\\n]|\\.)*+"?|(?<!\w)'(?:[^'\\\n]|\\.)*+'?"""
# Cells such as '#', '.', are taken a run at a time, which is many times as quick as one by one.
_STRINGS = rf"""(?<!\w)(?:'[^'\\\n]', ?|"[^"\\\n]", ?)++|{_STRING}"""
# A # that stands alone between commas or brackets is a cell, as Java prints them.
_REMARKS = r"/\*.*?(?:\*/|\Z)|//[^\n]*|#(?! ?[,\]}])[^\n]*"
_COMMENT = rf"""(?s)(?=["'/#])(?:\"\"\".*?(?:\"\"\"|\Z)|({_STRINGS})|{_REMARKS})"""
_LIST = rf"""[\[{{(](?:[^\[\]{{}}()"']++|{_STRINGS})*+[\]}})]"""
_PIECE = rf"(?P<list>{_LIST})|(?P<string>{_STRING})|(?P<open>[\[{{(])|[\]}})]"
_ITEM = re.compile(rf"""{_STRING}|[^\s,;"']+""")
_TWO_OPENINGS = re.compile(r"\s*[\[{]\s*[\[{]")
_STRING_LINE = re.compile(r"(?:\\n)*+((?:[^\\]++|\\(?!n))*+)")
_FLAT_ROW = re.compile(r"[^\s;][^\n;]*")
_LITERAL = re.compile(r"""["'].*|[\w.+-]+|[^\w\s]{1,2}""")


class Span(NamedTuple):
    """What may be a row: the inside of a list that holds no lists, or of a string."""

    first: int
    last: int
    is_string: bool


def read_array(text: str) -> Sheet | None:
    if not any(mark in text for mark in "[{\"'") and text.count("(") < 3:
        return None
    may_have_comments = any(mark in text for mark in ("#", "/", '"""'))
    code = re.sub(_COMMENT, lambda found: found[1] or blanked(found), text) if may_have_comments else text
    arrays = sorted(_arrays(code), key=lambda spans: _area(code, spans), reverse=True)
    arrays = [spans for spans in arrays if not _is_uniform(code, spans)] or arrays
    if not arrays or _has_grid_beside(text, arrays[0]):
        return None
    least = min(_area(code, arrays[0]) / 2, MOST_IN_A_TABLE)
    rivals = [each for each in arrays[1:2] if len(each) > 2 and _area(code, each) > max(2 * len(each), least)]
    (spans, *later), alphabet = sorted([arrays[0], *rivals]), Alphabet()
    check_size(len(spans), 1)
    if spans[0].is_string:
        layout = find_layout([code[first:last] for first, last, _ in spans[:50]])
        rows = [_string_row(code, span, layout, alphabet, text) for span in spans]
    else:
        rows = [_list_row(code, span, alphabet, text) for span in spans]
    sheet = assemble(rows, alphabet, KIND, blank_fills=spans[0].is_string)
    faults = [error_at(text, each[0].first, tr(SECOND_GRID)).faults[0] for each in later]
    return replace(sheet, faults=[*sheet.faults, *(fault.with_remedy(OR_FIRST) for fault in faults)])


def _arrays(code: str) -> list[list[Span]]:
    """Rows that share a pair of brackets make an array; so do those of like statements, one after another."""
    families: dict[tuple[int, bool], list[Span]] = defaultdict(list)
    parents = [-1]
    for piece in islice(re.finditer(_PIECE, code), MOST_PIECES):
        is_csv_cell = piece.lastgroup == "string" and code.endswith(('",', '";', '"\t'), 0, piece.start())
        if piece.lastgroup == "open":
            parents.append(piece.start())
        elif piece.lastgroup is None:
            del parents[max(len(parents) - 1, 1) :]
        elif len(parents) > 1 or not is_csv_cell:
            spans = list(_spans(code, piece))
            for span in spans:
                families[piece.start() if len(spans) > 1 else parents[-1], span.is_string].append(span)
    singles: dict[bool, list[Span]] = {False: [], True: []}
    arrays = []
    for (parent, is_string), spans in families.items():
        if len(spans) > 1 or (parent >= 0 and _TWO_OPENINGS.fullmatch(code[: spans[0].first][-99:])):
            arrays += _runs(code, spans)
        else:
            singles[is_string] += spans
    arrays += [run for spans in singles.values() for run in _runs(code, spans) if len(run) > 2]
    return [spans for spans in arrays if spans[0].is_string or _holds_cells(code, spans)]


def _spans(code: str, piece: re.Match[str]) -> Iterator[Span]:
    first, last = piece.start() + 1, piece.end() - 1
    if piece.lastgroup == "string":
        if code[last] == code[first - 1]:
            yield from _string_spans(code, first, last)
        return
    if code[first - 1] == "[" and code[first - 2 : first - 1].isalnum():
        return  # A subscript.
    items = [item[0] for item in islice(_ITEM.finditer(code, first, last), 12)]
    texts = [item[1:-1] if item[0] in "\"'" else "" for item in items if item != "+"]
    are_rows = min(map(len, texts), default=0) > 1 and not all(map(is_cell, texts))  # Unlike "-1" or "wall".
    if are_rows or any(item.count("\\n") > 1 for item in items):
        for string in islice(re.compile(_STRING).finditer(code, first, last), 2 * MAX_SIDE):
            yield from _string_spans(code, string.start() + 1, string.end() - 1)
    elif len(items) > 1 and all(_LITERAL.fullmatch(item) for item in items):
        yield from _list_spans(code, first, last)


def _list_spans(code: str, first: int, last: int) -> list[Span]:
    """One row; or, for a flat list typed a row to a line (or to a semicolon, as in MATLAB), all of them."""
    before = code[max(first - 80, 0) : first - 1]
    is_nested = re.search(r"(?:[\[{]|\W\(|[\]})]\s*,?)\s*$", before)
    parts = [] if is_nested else list(islice(_FLAT_ROW.finditer(code, first, last), 2 * MAX_SIDE))
    is_flat = len(parts) > 1 and len(_ITEM.findall(parts[0][0])) > 1
    return [Span(*part.span(), False) for part in parts] if is_flat else [Span(first, last, False)]


def _string_spans(code: str, first: int, last: int) -> list[Span]:
    rows = (row for row in _STRING_LINE.finditer(code, first, last) if len(row[1]) > 1)
    return [Span(*row.span(1), True) for row in rows if not (is_prose(row[1]) or is_cell(row[1]))]


def _runs(code: str, spans: Sequence[Span]) -> list[list[Span]]:
    """Split where the code between two rows is neither mere punctuation nor like that between the others."""
    between = [re.sub(r"[\d\s]+", "", code[a.last : b.first]) for a, b in pairwise(spans)]
    usual = Counter(between).most_common(1)[0][0] if between else ""
    runs = [list(spans[:1])]
    for span, glue in zip(spans[1:], between, strict=True):
        if (glue != usual or len(spans) == 2) and re.search(r"[=:]", glue):
            runs.append([])
        runs[-1].append(span)
    return [run for run in runs if len(run) > 1 or len(spans) == 1]


def _holds_cells(code: str, spans: Sequence[Span]) -> bool:
    """Not a list of directions or coordinates."""
    rows = [_ITEM.findall(code[first : min(last, first + 400)]) for first, last, _ in spans[:20]]
    items = Counter(item for row in rows for item in row)
    are_offsets = max(map(len, rows)) <= 2 and "-1" in items
    return sum(count for _, count in items.most_common(4)) >= 0.6 * items.total() and not are_offsets


def _area(code: str, spans: Sequence[Span]) -> int:
    first, last, is_string = spans[0]
    return len(spans) * (last - first if is_string else len(_cells(code[first:last])))


def _is_uniform(code: str, spans: Sequence[Span]) -> bool:
    """As a table of visited cells is, before the search."""
    cell = _ITEM.findall(code[spans[0].first : spans[0].last][:100])[:1]
    return all(set(_ITEM.findall(code, first, last)) == set(cell) for first, last, _ in spans[:50])


def _has_grid_beside(text: str, spans: Sequence[Span]) -> bool:
    """Then the brackets or quotes were only part of a title, a note or the grid itself."""
    outside = text[: spans[0].first].rsplit("\n", 200)[:-1] + text[spans[-1].last :].split("\n", 200)[1:]
    rows = [row for row in outside if len(row.strip()) > 2 and not re.search(r"[\[\]{}()=/]", row)]
    return sum(not is_prose(row) for row in rows) > max(len(spans) - 1, 1)


def _cells(inside: str) -> Sequence[str]:
    inside = inside.strip().removesuffix(",")
    if "," in inside:
        return packed(inside, ",") or inside.split(",")
    return _ITEM.findall(inside) if "'" in inside or '"' in inside else inside.replace(";", " ").split()


def _list_row(code: str, span: Span, alphabet: Alphabet, text: str) -> Row:
    inside = code[span.first : span.last]
    check_size(1, inside.count(",") // 2)
    if "..." in inside:
        message = tr("cells are left out here; print the array whole, as numpy.savetxt does")
        raise error_at(text, span.first + inside.index("..."), message)

    def place(index: int) -> tuple[Line, int]:
        item = next(islice(_ITEM.finditer(code, span.first, span.last), index, None), None)
        return Line.around(text, item.start() if item else span.last)

    return Row(alphabet.codes(_cells(inside)), place)


def _string_row(code: str, span: Span, layout: Layout, alphabet: Alphabet, text: str) -> Row:
    first, last, _ = span
    inside = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), code[first:last])
    codes = alphabet.codes(layout.split(inside))
    return Row(codes, lambda index: Line.around(text, min(first + layout.offset(inside, index), last)))
