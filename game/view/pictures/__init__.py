"""Pictures to share, drawn as the game draws but with no window."""

import os

import pygame


def start_offscreen() -> None:
    """Sprites need a display to take their pixel format from, so give them one that is never shown."""
    # SDL would also turn a request to terminate into an event, and nothing here reads events.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
