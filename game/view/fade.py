"""One screen dissolving into the next."""

import pygame
from cachetools import LRUCache, cached

from game.view import theme

LONGEST_STEP = 1 / 30  # Seconds. A slow frame must not use the fade up.


@cached(LRUCache(1), key=lambda window: window.size)
def buffers_for(window: pygame.Surface) -> tuple[pygame.Surface, pygame.Surface]:
    """They are kept, because new memory would cost four times as much as copying a picture into it."""
    return window.copy(), window.copy()


class Fade:
    """Each pixel may stray further and further from the old picture.

    Two bounds cost half of what blending the whole window does. Hues shift, but too briefly to notice.
    """

    def __init__(self) -> None:
        self._darkest = self._brightest = pygame.Surface((0, 0))
        self._age, self._leeway = theme.FADE_SECONDS, 0

    @property
    def is_over(self) -> bool:
        return self._age >= theme.FADE_SECONDS

    def begin(self, old: pygame.Surface) -> None:
        self._darkest, self._brightest = buffers_for(old)
        self._darkest.blit(old)
        self._brightest.blit(old)
        self._age, self._leeway = 0.0, 0

    def update(self, seconds: float) -> None:
        self._age += min(seconds, LONGEST_STEP)

    def draw(self, surface: pygame.Surface) -> None:
        """Lay it over the new picture."""
        if self.is_over or surface.size != self._darkest.size:
            return
        more = round(255 * (self._age / theme.FADE_SECONDS) ** 1.5) - self._leeway
        self._leeway += more
        self._darkest.fill((more,) * 3, special_flags=pygame.BLEND_RGB_SUB)
        surface.blit(self._darkest, special_flags=pygame.BLEND_RGB_MAX)
        self._brightest.fill((more,) * 3, special_flags=pygame.BLEND_RGB_ADD)
        surface.blit(self._brightest, special_flags=pygame.BLEND_RGB_MIN)
