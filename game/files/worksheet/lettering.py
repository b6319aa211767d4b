"""Words in an SVG. No font can be measured here, so widths are estimates."""

import re
import unicodedata
from html import escape
from typing import NamedTuple

from game.files.header import one_line
from game.maze import line_breaks

FONTS = "Source Sans Pro, Helvetica, Arial, Noto Sans CJK SC, sans-serif"
TEXT_SIZE = 3.6  # Millimetres, as is every measure of a page.
LETTER_WIDTH = 0.56  # Of a font's size, on average.
BOLD = 1.1
ENLARGED = 100  # Viewers round the measures of a tiny font, so text is set large and then scaled down.
_LONG_WORD = re.compile(r"[^ \u2e80-\uffff]{40}(?=[^ ])")  # It is given a place to break.
LONGEST_PARAGRAPH = 4000  # Characters, which is more than a page has room for.


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def opening(size: str, width: float, height: float) -> str:
    """The root tag, and the paper."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'{size} viewBox="0 0 {width:g} {height:g}" font-family="{FONTS}">\n'
        '<rect width="100%" height="100%" fill="white"/>'
    )


def text_width(words: str, size: float) -> float:
    letters = sum(1.8 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in words)
    return letters * LETTER_WIDTH * size


def text(
    words: str,
    x: float,
    y: float,
    size: float = TEXT_SIZE,
    anchor: str = "start",
    bold: bool = False,
    width: float | None = None,
) -> str:
    """`y` is the middle of the line. It shrinks to fit in `width`."""
    if not (words := one_line(words)):
        return ""
    if width:
        size = min(size, width / text_width(words, BOLD if bold else 1))
    looks = ' font-weight="bold"' * bold
    looks += f' text-anchor="{anchor}"' * (anchor != "start")
    return (
        f'<text transform="translate({x:g} {y + 0.35 * size:g}) scale({size / ENLARGED:.3g})" '
        f'font-size="{ENLARGED}"{looks}>{escape(words)}</text>'
    )


def wrapped(words: str, width: float, most_lines: int) -> list[str]:
    words = _LONG_WORD.sub(r"\g<0> ", one_line(words)[:LONGEST_PARAGRAPH])
    lines = line_breaks.wrapped(words, width, lambda line: text_width(line, TEXT_SIZE)) if words else []
    return lines if len(lines) <= most_lines else [*lines[: most_lines - 1], lines[most_lines - 1] + "…"]
