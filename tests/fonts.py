"""Whether this system has a Chinese font, and systems that have other fonts or none."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame
import pytest

from game.view import system_fonts, text

pygame.font.init()
needs_chinese_font = pytest.mark.skipif(not text.can_draw("简体中文"), reason="no Chinese font is installed")


def _forget_fonts():
    for module in (text, system_fonts):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


@contextmanager
def only_fonts(*paths):
    installed = dict(zip(system_fonts.NAMES, map(str, paths), strict=False))
    _forget_fonts()
    try:
        with patch("pygame.font.match_font", lambda name, bold: installed.get(name)):
            yield
    finally:
        _forget_fonts()
