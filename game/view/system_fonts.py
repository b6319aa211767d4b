"""The system's fonts, for the letters that ours lack. Nothing is looked up until such a letter is drawn."""

from functools import cache, lru_cache
from itertools import count

import pygame
import pygame.freetype

from game.view.theme import Colour

# As pygame names them. Those with Simplified Chinese shapes come first.
NAMES = (
    *("notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "microsoftyahei", "pingfangsc"),
    *("pingfang", "hiraginosansgb", "stheitimedium", "wenquanyimicrohei", "wenquanyizenhei", "simhei"),
    *("simsun", "droidsansfallback", "notosanscjk", "notosanscjkjp", "malgungothic", "applesdgothicneo"),
    *("arialunicode", "arialms", "dejavusans", "segoeuisymbol", "applesymbols"),
)
SMALLEST = 12  # Pixels. In fewer, the strokes of a Chinese character run together.


class SystemFont:
    """Through pygame.freetype, because pygame.font can open only the first face in a file."""

    def __init__(self, path: str) -> None:
        pygame.freetype.init()
        self._face = _simplified_face(path)
        self.name = self._face.name

    def has(self, letter: str) -> bool:
        return self._face.get_metrics(letter, SMALLEST)[0] is not None

    def width(self, run: str, size: int) -> int:
        return round(sum(metrics[4] for metrics in self._face.get_metrics(run, max(size, SMALLEST))))

    def render(self, run: str, size: int, colour: Colour) -> tuple[pygame.Surface, tuple[int, int]]:
        """The picture, and where its corner is from the start of the baseline."""
        image, bounds = self._face.render(run, colour, size=max(size, SMALLEST))
        return image, (bounds.x, -bounds.y)


def _simplified_face(path: str) -> pygame.freetype.Font:
    """A collection has a face for each region, and Noto's first is the Japanese one."""
    for index in count():
        try:
            face = pygame.freetype.Font(path, font_index=index)
        except OSError:  # There are no more.
            break
        if face.name.endswith(" SC"):
            return face
    return pygame.freetype.Font(path)


@cache
def _installed(name: str, is_bold: bool) -> SystemFont | None:
    path = pygame.font.match_font(name, is_bold)
    try:
        return SystemFont(path) if path else None
    except OSError:  # The system still lists a font that is damaged or gone.
        return None


@lru_cache(maxsize=4096)
def font_with(letter: str, is_bold: bool = False) -> SystemFont | None:
    fonts = (_installed(name, is_bold) for name in NAMES)
    return next((font for font in fonts if font and font.has(letter)), None)
