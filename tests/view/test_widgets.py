import pygame

from game.view import theme
from tests.driver import launch

NOTICE = "Saved in My Levels as a-rather-long-name-for-a-maze.txt."


def test_a_notice_hides_no_hint():
    game = launch()
    game.resize(800, 500)

    def hints():
        surface = game.app.canvas.surface
        return pygame.surfarray.array3d(surface)[:, -round(theme.FOOTER_HEIGHT * game.app.canvas.scale) :]

    before = hints()
    game.app.context.notices.append(NOTICE)
    game.wait(0.5)
    assert NOTICE in game.words()
    assert (hints() == before).all()


def test_a_notice_goes_with_its_screen():
    game = launch()
    game.app.context.notices.append(NOTICE)
    game.wait(0.5)
    game.press("return")
    assert NOTICE not in game.words()
