"""A grid of symbols, packed or with something between its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import gcd
from typing import NamedTuple

from game.files.readers.cells import Alphabet, Row, assemble, packed
from game.files.readers.prose import is_cell
from game.files.readers.sheet import Sheet
from game.maze.faults import Line
from game.maze.words import tr, tr_later

SEPARATORS = {
    "\t": tr_later("grid split by tabs"),
    ";": tr_later("grid split by semicolons"),
    ",": tr_later("grid split by commas"),
}


class Layout(NamedTuple):
    """Cells lie between separators (a space stands for any run of them), or every `stride` characters."""

    separator: str = ""
    stride: int = 1
    first: int = 0
    is_wide: bool = False  # A cell is all of its stride, as ██ and [X] are, and not only the first character.

    @property
    def name(self) -> str:
        other = tr_later("grid") if self.is_wide or self == Layout() else tr_later("grid split by spaces")
        return tr(SEPARATORS.get(self.separator, other))

    def split(self, text: str) -> Sequence[str]:
        if not self.separator:
            text = text.rstrip()[self.first :]
            return re.findall(f".{{1,{self.stride}}}", text) if self.is_wide else text[:: self.stride]
        text = text.strip() if self.separator == " " else text if self.separator == "\t" else text.rstrip()
        text = text.rstrip(self.separator)
        return packed(text, self.separator) or text.split(None if self.separator == " " else self.separator)

    def offset(self, text: str, index: int) -> int:
        """Where in the text a cell begins; its end, for a cell that is missing."""
        if not self.separator:
            return min(self.first + index * self.stride, len(text))
        before = r"(?<!\S)(?=\S)" if self.separator == " " else rf"(?:^|{self.separator}) *"
        starts = [gap.end() for gap in re.finditer(before, text)]
        return starts[index] if index < len(starts) else len(text.rstrip(" "))


def find_layout(sample: Sequence[str]) -> Layout:
    for separator in SEPARATORS:
        rows = [text.split(separator, 200)[:200] for text in sample if separator in text]
        is_usual = any(separator in text.strip() for text in sample) and 2 * len(rows) > len(sample)
        if is_usual and _are_cells(rows, strict=False):
            return Layout(separator)
    if all(re.fullmatch(r" *(?:\[.\])+ *", text) for text in sample):
        return Layout("", 3, sample[0].index("["), is_wide=True)
    words = [text.split(None, 200)[:200] for text in sample]
    if max(map(len, words)) < 2 or not _are_cells(words, strict=True):
        return Layout()
    counts = Counter(word for row in words for word in row)
    if any(len(word) > 1 for word in counts):
        return Layout(" ")
    columns = {word.start() for text in sample for word in re.finditer(r"\S+", text[:400])}
    stride = gcd(*(column - min(columns) for column in columns))
    lengths = [len(text.split()) for text in sample]
    spans = [(len(text.strip()) - 1) // stride + 1 for text in sample]
    if stride > 1 and (spans != lengths or len({len(text) - len(text.lstrip()) for text in sample}) > 1):
        return Layout("", stride, min(columns) % stride)  # Spaces between the cells, and for floor too.
    return Layout() if stride == 1 and sum(count > 1 for count in counts.values()) < 2 else Layout(" ")


def _are_cells(rows: Sequence[list[str]], strict: bool) -> bool:
    """Short words such as -1 are cells. So are any two that fill a table, unless they are like # and ###."""
    counts = Counter(filter(None, (word.strip() for row in rows for word in row)))
    runs, total = [word for word in counts.elements() if not is_cell(word)], counts.total()
    if (20 if strict else 6) * len(runs) < total and not (strict and any(len(run) > 2 for run in runs)):
        return True
    width, height = Counter(map(len, rows)).most_common(1)[0]
    pair = sorted((word for word, _ in counts.most_common(2)), key=len)
    is_table = total / 2 > height > max(2 * len(rows) / 3, 2) and sum(counts[at] for at in pair) > 0.7 * total
    if strict:
        return is_table and width > 2 and pair[0] not in pair[-1]
    return is_table or (total > 0 and all(word.isdigit() and len(word) < 5 for word in counts))


def read_grid(lines: Sequence[Line], layout: Layout) -> Sheet:
    for line in lines:
        if not layout.separator and "\t" in line.text.strip():
            offset = line.text.index("\t", len(line.text) - len(line.text.lstrip()))
            raise line.error(tr("a tab could stand for any number of cells; type spaces or dots"), offset)
    alphabet = Alphabet()
    rows = [row_of(line, layout, alphabet) for line in lines]
    sheet = assemble(rows, alphabet, layout.name, layout.separator != " ")
    return replace(sheet, separated=layout != Layout())


def row_of(line: Line, layout: Layout, alphabet: Alphabet) -> Row:
    return Row(alphabet.codes(layout.split(line.text)), lambda index: (line, layout.offset(line.text, index)))
