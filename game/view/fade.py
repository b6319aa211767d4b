"""One screen dissolving into the next."""

import pygame

from game.view import theme


class Fade:
    """Each pixel may stray further and further from the old picture.

    Two bounds cost half of what blending the whole window does. Hues shift, but too briefly to notice.
    """

    def __init__(self, old: pygame.Surface) -> None:
        self._darkest, self._brightest = old.copy(), old.copy()
        self.is_new = True
        self._age, self._leeway = 0.0, 0

    def draw(self, surface: pygame.Surface, seconds: float) -> bool:
        """Lay it over the new picture. Returns False once it is over."""
        self._age += min(seconds, 1 / 30)  # A slow first frame must not use it up.
        if self._age >= theme.FADE_SECONDS or surface.size != self._darkest.size:
            return False
        more = round(255 * (self._age / theme.FADE_SECONDS) ** 1.5) - self._leeway
        self._leeway += more
        self._darkest.fill((more,) * 3, special_flags=pygame.BLEND_RGB_SUB)
        self._brightest.fill((more,) * 3, special_flags=pygame.BLEND_RGB_ADD)
        surface.blit(self._darkest, special_flags=pygame.BLEND_RGB_MAX)
        surface.blit(self._brightest, special_flags=pygame.BLEND_RGB_MIN)
        return True
