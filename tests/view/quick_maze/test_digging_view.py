import pygame
import pytest

from game.play.quick_maze.digging import Digging
from game.play.quick_maze.recipe import SIZES, Recipe
from game.view.canvas import Canvas
from game.view.quick_maze.digging_view import DiggingView


def picture(view):
    canvas = Canvas(pygame.Surface((1280, 720)))
    view.refresh()
    view.draw(canvas, canvas.rect)
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal"])
def test_redrawing_only_what_was_dug_leaves_nothing_stale(algorithm):
    digging = Digging(Recipe(SIZES[3], algorithm, seed=5))
    view = DiggingView(digging)
    for _ in range(20):
        digging.carving.advance(9)
        is_same = picture(view) == picture(DiggingView(digging))
        assert is_same
