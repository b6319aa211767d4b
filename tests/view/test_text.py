import pygame

from game.view import text
from game.view.text import Face


def test_a_letter_that_our_font_lacks_comes_from_one_that_has_it(monkeypatch):
    pygame.font.init()
    monkeypatch.setattr(text, "_system_fonts", lambda: [text._bundled(Face.MONO)])
    text.line.cache_clear()

    def picture(words, face):
        return pygame.image.tobytes(text.line(words, face, 20, (255, 255, 255)), "RGBA")

    assert picture("╬ maze", Face.SANS) == picture("╬ maze", Face.MONO)
    assert picture("é → Я", Face.SANS) != picture("é → Я", Face.MONO)
