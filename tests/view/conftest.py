import pygame
import pytest


@pytest.fixture
def display():
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(1, 1))
    window.get_surface()  # Sprites take their pixel format from it.
    yield
    window.destroy()
