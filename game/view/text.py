"""Text as surfaces, at a size in pixels."""

from enum import Enum
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.view.theme import Colour

# Ours cover Latin, Greek and Cyrillic. A title in another script needs one of the system's.
SYSTEM_FONTS = (
    "notosanscjksc,notosanscjk,notosanscjkjp,microsoftyahei,pingfangsc,pingfang,hiraginosansgb,"
    "wenquanyimicrohei,wenquanyizenhei,droidsansfallback,arialunicodems,dejavusans"
)
LONGEST_TEXT = 600  # Characters; no screen has room for more, and a file's title could be any length.


class Face(tuple[str, str], Enum):
    __hash__ = tuple.__hash__  # Far quicker than an enum's own, and every line of text is looked up by it.

    SANS = ("font_source_sans_pro", "SourceSansPro-Semibold.otf")
    BLACK = ("font_source_sans_pro", "SourceSansPro-Black.otf")
    MONO = ("fontpkg_jetbrains_mono", "JetBrainsMono[wght].ttf")


@lru_cache(maxsize=64)
def _bundled_font(face: Face, size: int) -> pygame.Font:
    package, name = face.value
    spec = find_spec(package)
    assert spec and spec.origin
    return pygame.Font(Path(spec.origin).parent / "files" / name, size)


@lru_cache(maxsize=16)
def _system_font(size: int) -> pygame.Font | None:
    path = pygame.font.match_font(SYSTEM_FONTS)
    return pygame.Font(path, size) if path else None


def _font(text: str, face: Face, size: int) -> pygame.Font:
    font = _bundled_font(face, size)
    if text.isascii() or None not in font.metrics(text):
        return font
    return _system_font(size) or font


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_TEXT])


@lru_cache(maxsize=1024)
def line(text: str, face: Face, size: int, colour: Colour, width: int | None = None) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `width`."""
    text = _printable(text)
    font = _font(text, face, size)
    if width is not None and font.size(text)[0] > width:
        while text and font.size(text + "…")[0] > width:
            text = text[: -max(1, len(text) // 20)]
        text = text.rstrip() + "…"
    return font.render(text, True, colour)


@lru_cache(maxsize=128)
def paragraph(text: str, face: Face, size: int, colour: Colour, width: int) -> pygame.Surface:
    text = _printable(text)
    return _font(text, face, size).render(text, True, colour, wraplength=max(width, size))
