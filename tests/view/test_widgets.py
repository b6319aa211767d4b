import pygame

from game.screens.inputs import Action
from tests.driver import launch


def test_a_notice_leaves_out_a_hint_that_it_would_cut_in_two():
    game = launch()
    game.resize(800, 500)
    game.app.context.notices.append("Saved in My Levels as a-rather-long-name-for-a-maze.txt.")
    game.wait(0.5)
    canvas = game.app.canvas

    def is_bare(hint):
        left = canvas.pixel_rect(game.hotspot(hint).move_to(w=20))
        return (pygame.surfarray.array3d(canvas.surface.subsurface(left)) == canvas.palette.background).all()

    assert (is_bare(Action.CONFIRM), is_bare(Action.MUTE)) == (False, True)
