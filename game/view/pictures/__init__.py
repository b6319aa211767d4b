"""Pictures to share, drawn as the game draws but with no window."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # The API prints nothing.

import pygame

from game.view import theme
from game.view.theme import Palette

# SDL would also turn a request to terminate into an event, and nothing here reads events.
NO_WINDOW = {"SDL_VIDEODRIVER": "dummy", "SDL_NO_SIGNAL_HANDLERS": "1"}


@contextmanager
def offscreen() -> Iterator[None]:
    """Sprites need a display to take their pixel format from, so lend them one that is never shown.

    A program that uses the API keeps its own display and its environment.
    """
    pygame.font.init()
    is_lent = not pygame.display.get_init()
    if is_lent:
        _start_without_window()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
    try:
        yield
    finally:
        if is_lent:
            pygame.display.quit()


def _start_without_window() -> None:
    before = {name: os.environ[name] for name in NO_WINDOW if name in os.environ}
    os.environ.update(NO_WINDOW)
    try:
        pygame.display.init()
    finally:
        for name in NO_WINDOW:
            del os.environ[name]
        os.environ.update(before)


def palette_for(is_light: bool) -> Palette:
    return theme.DAY if is_light else theme.NIGHT
