"""Text as surfaces, at a size in pixels."""

import re
import string
import unicodedata
from bisect import bisect
from enum import Enum
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.maze import line_breaks
from game.view.theme import Colour

if TYPE_CHECKING:
    from game.view.system_fonts import SystemFont

# Each of our fonts has them, and asking would slow the launch.
OUR_SIGNS = str.maketrans("", "", "←↑↓→…×·–−“”")
NO_LETTER = "\U0010fffd"  # For private use, so no font has it.
MEASURING_SIZE = 300  # So large that no real letter measures as the placeholder does by chance.
LONGEST_TEXT = 600  # Characters; no screen has room for more, and a file's title could be any length.
_INVISIBLE = re.compile("[\u034f\u200b-\u200f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
SHARED_MARKS = "“”…—"  # Chinese has wider forms of these, which sit higher or lower.
SMALLEST_BOLD = 21  # Pixels. Bold Chinese matches our semibold, but clogs when it is small.
CHINESE_PITCH = 1.12  # Its characters fill the line, so its lines need more room between them.


class Face(tuple[str, str], Enum):
    __hash__ = tuple.__hash__  # Far quicker than an enum's own, and every line of text is looked up by it.

    SANS = ("font_source_sans_pro", "SourceSansPro-Semibold.otf")
    BLACK = ("font_source_sans_pro", "SourceSansPro-Black.otf")
    MONO = ("fontpkg_jetbrains_mono", "JetBrainsMono[wght].ttf")


@cache
def _bundled(face: Face) -> Path:
    package, name = face.value
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).with_name("files").joinpath(name)


@lru_cache(maxsize=128)
def _open(path: Path, size: int) -> pygame.Font:
    return pygame.Font(path, size)


def preload(face: Face, size: int) -> None:
    _open(_bundled(face), size).size(string.ascii_letters + string.digits + "(),.:")


@lru_cache(maxsize=4096)
def _has(path: Path, letter: str) -> bool:
    """A font measures a letter that it lacks as it does its placeholder box."""
    found, placeholder = _open(path, MEASURING_SIZE).metrics(letter + NO_LETTER)
    return letter.isspace() or found not in (None, placeholder)


def _system_font(letter: str, is_bold: bool = False) -> "SystemFont | None":
    from game.view import system_fonts  # Ours cover Latin, Greek and Cyrillic, so most launches need none.

    return system_fonts.font_with(letter, is_bold)


def _is_ours(text: str) -> bool:
    return text.isascii() or text.translate(OUR_SIGNS).isascii()


def _is_chinese(text: str) -> bool:
    return not text.isascii() and any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in text)


def _is_drawable(letter: str, face: Face) -> bool:
    return _has(_bundled(face), letter) or _system_font(letter) is not None


def can_draw(text: str) -> bool:
    return _is_ours(text) or all(_is_drawable(letter, Face.SANS) for letter in text)


def _runs(text: str, face: Face, size: int) -> list[tuple["SystemFont | None", str]]:
    """The text in pieces, each with a system font that has its letters, or None for ours."""
    if _is_ours(text):
        return [(None, text)]
    ours, wide_marks = _bundled(face), SHARED_MARKS if _is_chinese(text) else ""
    is_bold = face is Face.BLACK or size >= SMALLEST_BOLD

    def font_for(letter: str) -> "SystemFont | None":
        return None if letter not in wide_marks and _has(ours, letter) else _system_font(letter, is_bold)

    return [(font, "".join(run)) for font, run in groupby(text, font_for)]


@lru_cache(maxsize=2048)
def _width(text: str, face: Face, size: int) -> int:
    ours = _open(_bundled(face), size)
    return sum(font.width(run, size) if font else ours.size(run)[0] for font, run in _runs(text, face, size))


@lru_cache(maxsize=1024)
def _printable(text: str, face: Face) -> str:
    """With nothing that would be drawn as a box: a variation selector, or a letter that no font has."""
    if text.isascii() and text.isprintable():
        return text[:LONGEST_TEXT]
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text[:LONGEST_TEXT]))
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if _is_ours(text) else "".join(each if _is_drawable(each, face) else "?" for each in text)


def line_width(text: str, face: Face, size: int) -> int:
    return _width(_printable(text, face), face, size)


@lru_cache(maxsize=1024)
def line_size(text: str, face: Face, sizes: range, width: int) -> int:
    """The first of the sizes at which the text fits on one line, or else the last."""
    text = _printable(text, face)
    return next((size for size in sizes if _width(text, face, size) <= width), sizes[-1])


@lru_cache(maxsize=128)
def paragraph_size(text: str, face: Face, sizes: range, width: int, height: int) -> int:
    """The same for text that is wrapped."""
    text = _printable(text, face)
    fitting = (
        size for size in sizes if len(wrapped(text, face, size, width)) <= _lines_in(height, text, face, size)
    )
    return next(fitting, sizes[-1])


@lru_cache(maxsize=1024)
def line(text: str, face: Face, size: int, colour: Colour, width: int | None = None) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `width`."""
    text = _printable(text, face)
    if width is not None and _width(text, face, size) > width:
        text = _cut_short(text, face, size, width)
    return _render(text, face, size, colour)


def _cut_short(text: str, face: Face, size: int, width: int) -> str:
    while text and _width(text + "…", face, size) > width:
        text = text[: -max(1, len(text) // 20)]
    return text.rstrip() + "…"


def _render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    ours, runs = _open(_bundled(face), size), _runs(text, face, size)
    if runs == [(None, text)] and text and (_is_ours(text) or _width(text, face, size)):
        return ours.render(text, True, colour)
    surface, x = _blank(_width(text, face, size), ours.get_height(), colour), 0
    for font, run in runs:
        if font:
            image, (right, down) = font.render(run, size, colour)
            surface.blit(image, (x + right, ours.get_ascent() + down))
            x += font.width(run, size)
        elif ours.size(run)[0]:  # pygame raises on text of no width, such as a lone accent.
            surface.blit(ours.render(run, True, colour), (x, 0))
            x += ours.size(run)[0]
    return surface


def _blank(width: int, height: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def _pitch(text: str, face: Face, size: int) -> int:
    usual = _open(_bundled(face), size).get_linesize()
    return round(usual * CHINESE_PITCH) if _is_chinese(text) else usual


def _lines_in(height: int, text: str, face: Face, size: int) -> int:
    """The last line needs no leading under it."""
    return (height - _open(_bundled(face), size).get_height()) // _pitch(text, face, size) + 1


def _width_near(limit: int, face: Face, size: int, text: str) -> int:
    """Exact only when it is near the limit. Words recur, so their widths are known and can be added up."""
    words = text.split(" ")
    rough = sum(_width(word, face, size) for word in words) + (len(words) - 1) * _width(" ", face, size)
    doubt = len(words) * (2 + size // 8)  # Rounding and kerning, at each space.
    return rough if abs(rough - limit) > doubt and _is_ours(text) else _width(text, face, size)


@lru_cache(maxsize=128)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """A word that is wider than a line, such as a path, is broken anywhere."""
    lines, width_of = [], partial(_width, face=face, size=size)
    for rest in line_breaks.wrapped(text, width, partial(_width_near, width, face, size)):
        while len(rest) > 1 and _width_near(width, face, size, rest) > width:
            fitting = 1 + bisect([rest[:end] for end in range(2, len(rest))], width, key=width_of)
            lines.append(rest[:fitting])
            rest = rest[fitting:]
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=128)
def paragraph(
    text: str, face: Face, size: int, colour: Colour, width: int, height: int | None, is_centred: bool
) -> pygame.Surface:
    """Lines, cut short with an ellipsis if they are taller than `height`."""
    text = _printable(text, face)
    lines = wrapped(text, face, size, width)
    if height is not None and len(lines) > (most := max(1, _lines_in(height, text, face, size))):
        lines = (*lines[: most - 1], _cut_short(lines[most - 1], face, size, width))
    images = [_render(each, face, size, colour) for each in lines]
    if len(images) == 1:
        return images[0]
    pitch, widest = _pitch(text, face, size), max(image.width for image in images)
    surface = _blank(widest, pitch * (len(images) - 1) + images[-1].height, colour)
    surface.fblits(
        (image, ((widest - image.width) // 2 * is_centred, index * pitch))
        for index, image in enumerate(images)
    )
    return surface
