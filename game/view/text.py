"""Text as surfaces, at a size in pixels."""

import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import pygame

from game.view.theme import Colour

# Ours cover Latin, Greek and Cyrillic. A title in another script needs one of the system's.
SYSTEM_FONTS = (
    *("notosanscjksc", "notosanscjk", "notosanscjkjp", "microsoftyahei", "pingfangsc", "pingfang"),
    *("hiraginosansgb", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "malgungothic"),
    *("applesdgothicneo", "arialunicode", "arialms", "dejavusans", "segoeuisymbol", "applesymbols"),
)
OUR_SIGNS = str.maketrans("", "", "←↑↓→…×·")  # Each of our fonts has them, and asking would slow the launch.
NO_LETTER = "\U0010fffd"  # For private use, so no font has it.
MEASURING_SIZE = 300  # So large that no real letter measures as the placeholder does by chance.
LONGEST_TEXT = 600  # Characters; no screen has room for more, and a file's title could be any length.
_INVISIBLE = re.compile("[\u034f\u200b-\u200f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What may be put on the next line: a word, or one Chinese or Japanese character. Punctuation stays with it.
_WIDE, _OPENING, _CLOSING = (
    "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef",
    "“‘（《「『【",
    "。，、；：！？”’）》」』】…",
)
_WORD = re.compile(rf"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]{{1,24}}| )[{_CLOSING}]* *")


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


@lru_cache(maxsize=64)
def _open(path: Path, size: int) -> pygame.Font:
    return pygame.Font(path, size)


@lru_cache(maxsize=4096)
def _has(path: Path, letter: str) -> bool:
    """A font measures a letter that it lacks as it does its placeholder box."""
    found, placeholder = _open(path, MEASURING_SIZE).metrics(letter + NO_LETTER)
    return letter.isspace() or found not in (None, placeholder)


@cache
def _system_fonts() -> list[Path]:
    return [Path(found) for name in SYSTEM_FONTS if (found := pygame.font.match_font(name))]


def _is_ours(text: str) -> bool:
    return text.translate(OUR_SIGNS).isascii()


def _runs(text: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
    """The text in pieces, each with a font that has its letters."""
    ours = _bundled(face)
    if _is_ours(text):
        return [(_open(ours, size), text)]

    def font_for(letter: str) -> Path:
        return (
            ours
            if _has(ours, letter)
            else next((path for path in _system_fonts() if _has(path, letter)), ours)
        )

    return [(_open(path, size), "".join(run)) for path, run in groupby(text, font_for)]


def _width(text: str, face: Face, size: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face, size))


def _printable(text: str) -> str:
    """Without variation selectors and the like, which a font may draw as a box."""
    text = unicodedata.normalize("NFC", text[:LONGEST_TEXT])
    return "".join(letter if letter.isprintable() else " " for letter in text if not _INVISIBLE.match(letter))


@lru_cache(maxsize=1024)
def line(text: str, face: Face, size: int, colour: Colour, width: int | None = None) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `width`."""
    text = _printable(text)
    if width is not None and _width(text, face, size) > width:
        while text and _width(text + "…", face, size) > width:
            text = text[: -max(1, len(text) // 20)]
        text = text.rstrip() + "…"
    return _render(text, face, size, colour)


def _render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    ours = _open(_bundled(face), size)
    # pygame raises on text of no width, such as a lone accent.
    runs = [
        (font, font.render(run, True, colour)) for font, run in _runs(text, face, size) if font.size(run)[0]
    ]
    if len(runs) == 1 and runs[0][0] is ours:
        return runs[0][1]
    surface, x = _blank(sum(image.width for _, image in runs), ours.get_height(), colour), 0
    for font, image in runs:
        surface.blit(image, (x, ours.get_ascent() - font.get_ascent()))
        x += image.width
    return surface


def _blank(width: int, height: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@lru_cache(maxsize=128)
def paragraph(text: str, face: Face, size: int, colour: Colour, width: int) -> pygame.Surface:
    text, ours = _printable(text), _open(_bundled(face), size)
    if _is_ours(text) and text.strip():
        return ours.render(text, True, colour, wraplength=max(width, size))
    lines = [""]
    for word in _WORD.findall(text):
        if lines[-1] and _width(lines[-1] + word.rstrip(), face, size) > width:
            lines.append("")
        lines[-1] += word
    images, pitch = [_render(each.rstrip(), face, size, colour) for each in lines], ours.get_linesize()
    surface = _blank(max(image.width for image in images), pitch * len(images), colour)
    surface.fblits((image, (0, index * pitch)) for index, image in enumerate(images))
    return surface
