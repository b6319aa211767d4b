"""Text as surfaces, at a size in pixels."""

from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.view.theme import Colour

# Ours cover Latin, Greek and Cyrillic. A title in another script needs one of the system's.
SYSTEM_FONTS = (
    "notosanscjksc,notosanscjk,notosanscjkjp,microsoftyahei,pingfangsc,pingfang,hiraginosansgb,"
    "wenquanyimicrohei,wenquanyizenhei,droidsansfallback,arialunicodems,dejavusans"
)
OUR_SIGNS = str.maketrans("", "", "←↑↓→…×·")  # Each of our fonts has them, and asking would slow the launch.
NO_LETTER = "\U0010fffd"  # For private use, so no font has it.
MEASURING_SIZE = 300  # So large that no real letter measures as the placeholder does by chance.
LONGEST_TEXT = 600  # Characters; no screen has room for more, and a file's title could be any length.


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
    return letter.isspace() or found != placeholder


@cache
def _system_fonts() -> list[Path]:
    return [Path(found) for name in SYSTEM_FONTS.split(",") if (found := pygame.font.match_font(name))]


def _font(text: str, face: Face, size: int) -> pygame.Font:
    def gaps(path: Path) -> int:
        return sum(not _has(path, letter) for letter in text)

    ours = _bundled(face)
    is_covered = text.translate(OUR_SIGNS).isascii() or not gaps(ours)
    return _open(ours if is_covered else min([ours, *_system_fonts()], key=gaps), size)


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
