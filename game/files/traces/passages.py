"""A solver's output in passages that can each be read alone, so that nothing waits for the whole."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice

from game.files.decoding import without_colour_codes
from game.files.traces.encoding import as_utf8
from game.files.traces.step_words import OPENINGS
from game.files.traces.storage import StoredText

FIRST_SIZE, LARGEST_SIZE = 1 << 15, 1 << 18
LONGEST_UNCUT = 1 << 12  # How far to look for a good place to cut a long line.

_CONTROLS = bytes([*range(1, 8), *range(14, 27), *range(28, 32)])
# The best first: after a sentence, before a phrase with a verb, before a cell, at a space, and anywhere.
_CUTS = (
    re.compile(r"(?<=[^\d];)|(?<=；|。)".encode()),
    *(
        re.compile(rb"(?<![a-z ])[a-z ]{0,40}?(?<![a-z])(?:%b)" % b"|".join(words), re.IGNORECASE)
        for words in OPENINGS
    ),
    *map(re.compile, (rb"[(\[]\d", rb"\s", rb"[^\x80-\xbf]")),
)
_NUMPY_NUMBER = re.compile(r"np\.int\d\d\((-?\d+)\)")
# As Java, C and Python print them. Their letters would give each line a shape of its own.
# With only 0 and 1, it is a row of a maze.
_ADDRESSES = {mark: re.compile(mark + r"(?![01]+\b)[0-9a-f]{5,}\b") for mark in ("@", "0x")}
# Indented JSON has a line for each number of a cell.
_FIELD = r'((?:"\w+": )?-?\d+)'
_SPREAD_CELL = re.compile(rf"([\[{{])\n[ \t]*{_FIELD},\n[ \t]*{_FIELD}\n[ \t]*([\]}}])")
_UNCLOSED = re.compile(rb"(?<=\n).*[\[{]\r?\n(?:[^\n\]}]*\n){0,2}\Z")
LONGEST_SPREAD_CELL = 200
_WIDE = re.compile("[\uff01-\uff5e\u3000\xa0\u2212\u3001\u3010\u3011\ufeff]")
_NARROW = {"\u3000": " ", "\xa0": " ", "\u2212": "-", "、": ",", "【": "[", "】": "]", "\ufeff": ""}


class Passages:
    def __init__(self, output: bytes) -> None:
        data = _with_newlines(as_utf8(output))
        self._starts, self.first_lines = [0], [1]
        size = FIRST_SIZE
        while (start := self._starts[-1]) + size < len(data):
            end = data.rfind(b"\n", start, start + size) + 1 or _cut_in_line(data, start + size)
            if unclosed := _UNCLOSED.search(data, max(end - LONGEST_SPREAD_CELL, start + 1), end):
                end = unclosed.start()
            self._starts.append(end)
            self.first_lines.append(self.first_lines[-1] + data.count(b"\n", start, end))
            size = min(2 * size, LARGEST_SIZE)
        self.last_line = self.first_lines[-1] + data.count(b"\n", start)
        self._starts.append(len(data))
        self.data = partial(_data, StoredText(data), self._starts)
        self._text = lru_cache(1)(partial(_text, self.data))

    def __len__(self) -> int:
        return len(self.first_lines)

    def holding(self, line: int) -> int:
        """The last passage that has any of the line."""
        return max(bisect_right(self.first_lines, line) - 1, 0)

    def text(self, index: int) -> str:
        return self._text(index)

    def lines(self, number: int, longest: int) -> Iterator[str]:
        """From that one on. A line that is too long is given as an empty one."""
        first = self.holding(number - 1) if number > 1 else 0
        return islice(self._lines(first, longest), number - self.first_lines[first], None)

    def _lines(self, first: int, longest: int) -> Iterator[str]:
        unfinished = ""
        for index in range(first, len(self)):
            *whole, unfinished = (unfinished[: longest + 1] + self.text(index)).split("\n")
            yield from (line if len(line) <= longest else "" for line in whole)
        yield unfinished if len(unfinished) <= longest else ""

    def line(self, number: int) -> str:
        index = self.holding(number)
        return self.text(index).split("\n")[number - self.first_lines[index]]


def _data(stored: StoredText, starts: list[int], index: int) -> bytes:
    return bytes(stored.between(*starts[index : index + 2]))


def _text(read: Callable[[int], bytes], index: int) -> str:
    data = read(index).replace(b"\r", b"").replace(b"\0", b"")
    text = "\n" * data.count(b"\n") if _is_binary(data) else data.decode(errors="replace")
    if "\x1b" in text:
        text = without_colour_codes(text)
    if _has(text, "np.int"):
        text = _NUMPY_NUMBER.sub(r"\1", text)
    if _has(text, "[\n") or _has(text, "{\n"):
        text = _SPREAD_CELL.sub(r"\1\2, \3\4\n\n\n", text)
    for mark, address in _ADDRESSES.items():
        text = address.sub(" address", text) if mark[-1] in text else text
    at = 0
    while not text.isascii() and (wide := _WIDE.search(text, at)):
        narrow = _NARROW[wide[0]] if wide[0] in _NARROW else unicodedata.normalize("NFKC", wide[0])
        text, at = text.replace(wide[0], narrow), wide.start()
    return text


def _has(text: str, part: str) -> bool:
    """One character is many times quicker to look for than two."""
    return part[0] in text and part in text


def _with_newlines(data: bytes | bytearray) -> bytes | bytearray:
    """A carriage return ends a line too, unless a newline is about to."""
    if b"\r" not in data or data.count(b"\r") == data.count(b"\r\n") + data.count(b"\r\r\n"):
        return data
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _cut_in_line(data: bytes | bytearray, at: int) -> int:
    cuts = (cut.search(data, at, at + LONGEST_UNCUT) for cut in _CUTS)
    return next((cut.start() for cut in cuts if cut), at)


def _is_binary(data: bytes | bytearray) -> bool:
    """No two of its lines would be alike, so it would be slow to read."""
    controls = 0 if data.isascii() else len(data) - len(data.translate(None, _CONTROLS))
    return controls > max(len(data) // 30, FIRST_SIZE // 100)
