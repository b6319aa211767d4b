"""A solver's output in passages that can each be read alone, so that nothing waits for the whole."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from itertools import islice

from game.files.decoding import without_colour_codes
from game.files.traces.chinese import KNOWN_WORDS

FIRST_SIZE, LARGEST_SIZE = 1 << 15, 1 << 18
LONGEST_UNCUT = 1 << 12  # How far to look for a good place to cut a long line.
SAMPLED_LINES = 200

_CHINESE_ENCODINGS = ("utf-8", "gb18030", "big5")
_CONTROLS = bytes([*range(1, 8), *range(14, 27), *range(28, 32)])
_MARKED = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_CUTS = tuple(
    re.compile(cut, re.IGNORECASE) for cut in (rb"(?<![a-z])(?:push|pop|enq|deq)", rb"[(\[]\d", rb"\s")
)
_NUMPY_NUMBER = re.compile(r"np\.int\d\d\((-?\d+)\)")
_WIDE = re.compile("[\uff01-\uff5e\u3000\xa0\u2212\u3001\u3010\u3011\ufeff]")
_NARROW = {"\u3000": " ", "\xa0": " ", "\u2212": "-", "、": ",", "【": "[", "】": "]", "\ufeff": ""}


class Passages:
    def __init__(self, data: bytes) -> None:
        self._data = data = _with_newlines(_byte_wide(data))
        self._starts, self.first_lines = [0], [1]
        size = FIRST_SIZE
        while (start := self._starts[-1]) + size < len(data):
            end = data.rfind(b"\n", start, start + size) + 1 or _cut_in_line(data, start + size)
            self._starts.append(end)
            self.first_lines.append(self.first_lines[-1] + data.count(b"\n", start, end))
            size = min(2 * size, LARGEST_SIZE)

    def __len__(self) -> int:
        return len(self._starts)

    def holding(self, line: int) -> int:
        """The last passage that has any of the line."""
        return max(bisect_right(self.first_lines, line) - 1, 0)

    def text(self, index: int) -> str:
        end = self._starts[index + 1] if index + 1 < len(self) else None
        text = _decoded(self._data[self._starts[index] : end].translate(None, b"\r\0"))
        if "\x1b" in text:
            text = without_colour_codes(text)
        if "np.int" in text:
            text = _NUMPY_NUMBER.sub(r"\1", text)
        at = 0
        while not text.isascii() and (wide := _WIDE.search(text, at)):
            narrow = _NARROW[wide[0]] if wide[0] in _NARROW else unicodedata.normalize("NFKC", wide[0])
            text, at = text.replace(wide[0], narrow), wide.start()
        return text

    def line(self, number: int) -> str:
        index = self.holding(number)
        return self.text(index).split("\n")[number - self.first_lines[index]]


def _byte_wide(data: bytes) -> bytes:
    """UTF-16, as PowerShell writes it, becomes UTF-8."""
    encoding = next((name for marks, name in _MARKED.items() if data.startswith(marks)), None)
    evens, odds = (data[side:4096:2].count(0) for side in (0, 1))
    if not encoding and max(evens, odds) > max(min(len(data), 4096) // 8, 4 * min(evens, odds)):
        encoding = "utf-16-be" if evens > odds else "utf-16-le"
    if not encoding:
        return data
    parts = (data[first : first + LARGEST_SIZE] for first in range(0, len(data), LARGEST_SIZE))
    return b"".join(text.encode() for text in codecs.iterdecode(parts, encoding, "replace"))


def _with_newlines(data: bytes) -> bytes:
    """A carriage return ends a line too, unless a newline is about to."""
    if b"\r" not in data or data.count(b"\r") == data.count(b"\r\n") + data.count(b"\r\r\n"):
        return data
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _cut_in_line(data: bytes, at: int) -> int:
    cuts = (cut.search(data, at, at + LONGEST_UNCUT) for cut in _CUTS)
    return next((cut.start() for cut in cuts if cut), at)


def _decoded(data: bytes) -> str:
    """The only words that matter are known, so they choose the encoding far more surely than a guess."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        if len(data) - len(data.translate(None, _CONTROLS)) > max(len(data) // 20, FIRST_SIZE // 100):
            return "\n" * data.count(b"\n")  # It is not text.
        sample = b"\n".join(islice((line for line in data.split(b"\n") if not line.isascii()), SAMPLED_LINES))
    counts = {name: len(KNOWN_WORDS.findall(sample.decode(name, "replace"))) for name in _CHINESE_ENCODINGS}
    best = max(counts, key=counts.__getitem__)
    return data.decode(best if counts[best] else "latin-1", "replace")
