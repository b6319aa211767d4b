"""Telling the rows of a grid from the lines around it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, takewhile

from game.files.readers.cells import plain_spelling
from game.files.readers.level_format import tile_table
from game.files.readers.prose import NUMBERS, is_prose, numbers_in
from game.files.readers.sheet import BLANK
from game.files.readers.symbol_grid import SEPARATORS, Layout, find_layout
from game.files.readers.symbols import is_marker
from game.maze.faults import Line

MOST_NOTES = 60  # Above the grid, and again below it.
SAMPLED_ROWS, SAMPLED_CELLS = 24, 300
_POINTERS = frozenset("vV^↓↑▼▲⬇⬆")
RULE = re.compile(r"\s*([^\w\s])\1{2,}\s*")


class Body:
    """What the rows of a file's grid are like, judged from a sample of the lines that hold no words."""

    def __init__(self, written: Sequence[Line], header: Sequence[Line]) -> None:
        self.sample, self.height = _sample([line.text for line in written]), len(written)
        self.layout = find_layout(self.sample)
        self.width = Counter(map(self.width_of, reversed(self.sample))).most_common(1)[0][0]
        self.seen = Counter(chain.from_iterable(map(self.cells, self.sample)))
        self.has_header, self.tiles = bool(header), tile_table(header).keys()
        self.is_level = self.has_header or not self.seen.keys().isdisjoint("#.SG")

    def width_of(self, text: str) -> int:
        return len(self.layout.split(text))

    def cells(self, text: str) -> list[str]:
        cells = map(plain_spelling, self.layout.split(text)[:SAMPLED_CELLS])
        return [cell for cell in cells if cell != BLANK]

    def notes(self, lines: Sequence[Line], above: bool) -> list[Line]:
        """The lines that come before the first row, going inward."""
        # A contest's input has several short lines of numbers: how many mazes, their size, their ends.
        numbers = takewhile(lambda line: NUMBERS.fullmatch(line.text), lines)
        short = list(takewhile(lambda line: self.width_of(line.text) < self.width, numbers))
        found = short if len(short) > 1 and any(re.search("[2-9]", text) for _, text in short) else []
        for line in lines[len(found) :]:
            if self._is_row(line.text, found[-1].text if found else "", above):
                break
            found.append(line)
        return found

    def is_size(self, text: str, rows: int) -> bool:
        numbers = numbers_in(text) if NUMBERS.fullmatch(text) else []
        return max(numbers, default=0) > 1 and set(numbers) <= {rows, self.width}

    def _is_row(self, text: str, previous: str, above: bool) -> bool:
        """When in doubt it is a row, so that a damaged row is reported and never silently dropped."""
        cells, fits = self.cells(text), self.width_of(text) == self.width
        own = Counter(cells if text in self.sample else ())
        known = [self.seen[cell] > own[cell] for cell in cells]
        share = sum(known) / (len(cells) or 1)
        if NUMBERS.fullmatch(text) and not (fits and text.strip().isdigit()):
            return self._is_row_of_numbers(text, previous, above, all(known))
        if is_prose(text) or re.match(r"\d\d+x\d\d", text):
            return (fits and share > 0.5) or (len(cells) > self.width > 2 and all(known[: self.width]))
        is_pointer = text.strip() == "|" or (text.strip() in _POINTERS and self.seen[text.strip()] <= 2)
        if is_pointer and not (self.has_header or self.width < 5 or {"#", "S", "G"} <= self.seen.keys()):
            return False  # It points at a gap. In a level it would be a tile.
        may_be_rule = previous or (not self.has_header and text.strip()[0] in "-=")
        if may_be_rule and RULE.fullmatch(text) and not (share or "#" in text or "|" in self.seen):
            return False  # It underlines the title, or rules the grid off.
        if len(cells) == 1 == len(cells[0]) and text[0] in " ,;\t" and self.floor_is_blank:
            return True  # A marker alone in a row of floor.
        is_like_a_row = fits or share > 0 or "#" in cells or (self.has_header and len(cells) == 1)
        is_in_tiles = self.is_level and set(cells) <= self.tiles and is_like_a_row
        is_marked = all(seen or is_marker(cell) for seen, cell in zip(known, cells, strict=True))
        is_in_columns = self.layout.separator in SEPARATORS and len(cells) > 1 and max(map(len, cells)) == 1
        if is_in_tiles or is_in_columns or (is_marked and (share or len(cells) < 3)):
            return True
        return share > 0.5 or (fits and (share > 0 or len(cells) > 2 or not text.strip().isalpha()))

    def _is_row_of_numbers(self, text: str, previous: str, above: bool, all_known: bool) -> bool:
        """As against a size line, or the coordinates that some programs put beside one."""
        is_size = above and any(self.is_size(text, self.height - notes) for notes in range(1, 5))
        may_be_packed = text.strip().isdigit() or (all_known and self.floor_is_blank)
        is_apart = self.layout == Layout() and not may_be_packed
        if self.width_of(text) >= self.width and (self.layout.separator or self.width_of(text) == self.width):
            return not is_apart and (all_known or (not is_size and any(map(str.isdigit, self.seen))))
        return all_known and not (is_size or is_apart or NUMBERS.fullmatch(previous))

    @cached_property
    def floor_is_blank(self) -> bool:
        rows = [self.layout.split(text.strip(" "))[:SAMPLED_CELLS] for text in self.sample]
        is_holed = any(not cell.strip() for cells in rows for cell in set(cells[len(cells) // 4 :]))
        return "." not in self.seen and (is_holed or sum(not is_marker(cell) for cell in self.seen) < 2)

    def is_blank_row(self, text: str, grid: Sequence[Line]) -> bool:
        """Whether it is blank floor, typed out to just the width of the grid."""
        separator = self.layout.separator.strip(" ")
        width = max(line.text.count(separator) if separator else len(line.text) for line in grid)
        is_empty = not text.strip(separator + " ")
        return is_empty and text.count(separator or " ") == width

    def has_blank_column(self, grid: Sequence[Line], side: int) -> bool:
        """Whether every row has a blank cell at that end, and some have only one. More is an indent."""
        blank = " " if self.layout == Layout() else self.layout.separator.strip(" ")
        ends = {line.text[:2] if side == 0 else line.text[:-3:-1] for line in grid}
        return {end[:1] for end in ends} == {blank} and ends != {2 * blank}

    def is_filler(self, text: str) -> bool:
        """Whether a line between rows is none itself. A row of empty cells is one, if they are floor."""
        has_cells = self.layout.separator.strip(" ") and self.layout.separator in text
        return not text.strip(" \t,;") and not (has_cells and self.floor_is_blank)

    def is_gap(self, line: Line) -> bool:
        return self.is_filler(line.text) or (is_prose(line.text) and self.width_of(line.text) != self.width)


def _sample(texts: Sequence[str]) -> list[str]:
    if len(texts) > 2 * (MOST_NOTES + SAMPLED_ROWS):
        texts = [*texts[: MOST_NOTES + SAMPLED_ROWS], *texts[-SAMPLED_ROWS:]]
    rows = [text for text in texts if not is_prose(text)]
    rows = rows if len(rows) > 2 or 3 * len(rows) >= len(texts) else list(texts)
    drawn = [text for text in rows if not RULE.fullmatch(text)]
    used = "".join(text[:SAMPLED_CELLS] for text in drawn)
    if len(drawn) > 2:  # A rule under a title is drawn in a symbol that no row uses.
        rows = [text for text in rows if text in drawn or text.strip()[0] in used]
    if sum(bool(re.search(r"\d", text[:SAMPLED_CELLS])) for text in rows) == 1 < len(rows):
        rows = [text for text in rows if not NUMBERS.fullmatch(text)]
    usual = sorted(len(text.strip(" \t,;")) for text in rows)[len(rows) // 2]
    rows = [text for text in rows if not (NUMBERS.fullmatch(text) and len(text.strip(" \t,;")) < usual)]
    if len(rows) > 3 and len(set(rows[0][:SAMPLED_CELLS]) - set("".join(rows[1:]))) > 2:
        del rows[0]  # A title with no words, such as a date.
    return rows if len(rows) <= 2 * SAMPLED_ROWS else rows[:SAMPLED_ROWS] + rows[-SAMPLED_ROWS:]
