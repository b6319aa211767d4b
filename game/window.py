"""The system's window: its size, its title, and its input method."""

import os
from functools import cached_property

import pygame
from pygame import Rect

from game.maze.faults import InputError
from game.maze.words import tr
from game.view import shapes, theme

INVISIBLE_DRIVERS = ("offscreen", "dummy")
HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # Or Windows stretches the picture on a scaled display.
    "SDL_IME_SHOW_UI": "1",  # Or an input method's list of words is hidden.
}
DESKTOP_SHARE = (0.95, 0.85)  # The rest is for the title bar and the task bar.
SMALLEST_DRAWN = (480, 300)  # Pixels. A tiling window manager ignores the minimum size.


class Window:
    def __init__(self) -> None:
        _start_display()
        size = first_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window("Backtrack", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = min(theme.SMALLEST_WINDOW, size)
        self.native.get_surface()  # Sprites take their pixel format from it.
        self.native.set_icon(shapes.sprite("robot-s", 64))
        self._is_full_screen = False
        self._typing: tuple[bool, Rect | None] | None = None

    @cached_property
    def _stand_in(self) -> pygame.Surface:
        return pygame.Surface(theme.SMALLEST_WINDOW)

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. A window too small for any layout shows a shrunken picture of a larger one."""
        real = self.native.get_surface()
        return (
            real if real.width >= SMALLEST_DRAWN[0] and real.height >= SMALLEST_DRAWN[1] else self._stand_in
        )

    @property
    def density(self) -> tuple[float, float]:
        """Pixels of the surface to each unit in which the system reports the mouse."""
        (width, height), (across, down) = self.surface.size, self.native.size
        return width / max(across, 1), height / max(down, 1)

    def finish_frame(self) -> None:
        real = self.native.get_surface()
        if self.surface is not real:
            real.blit(pygame.transform.smoothscale(self._stand_in, real.size))

    def set_title(self, title: str) -> None:
        title = "".join(filter(str.isprintable, title))
        if title != self.native.title:
            self.native.title = title

    def set_typing(self, is_typing: bool, caret: Rect | None) -> None:
        """`caret` is in pixels. An input method opens its list of words beside it."""
        across, down = self.density
        place = caret and Rect(caret.x / across, caret.y / down, caret.w / across, caret.h / down)
        if (is_typing, place) == self._typing:
            return
        if place:
            pygame.key.set_text_input_rect(place)
        if self._typing is None or is_typing != self._typing[0]:
            # Left on, a Chinese or Japanese input method swallows the letter keys.
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()
        self._typing = is_typing, place

    def set_full_screen(self, is_wanted: bool) -> None:
        """Raises pygame.error, and then does not try again until the wish changes."""
        if is_wanted != self._is_full_screen:
            self._is_full_screen = is_wanted
            if is_wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The usual size, or less on a desktop that it would not fit."""
    width, height = theme.WINDOW_SIZE
    shrink = min(1, DESKTOP_SHARE[0] * desktop[0] / width, DESKTOP_SHARE[1] * desktop[1] / height)
    if pygame.display.get_driver() in INVISIBLE_DRIVERS:  # Their desktops are made up.
        shrink = 1
    return round(width * shrink), round(height * shrink)


def _start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            tr(
                "the package pygame has replaced pygame-ce; run `pip uninstall pygame`, "
                "then `pip install --force-reinstall pygame-ce`"
            )
        )
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    no_display = InputError(tr("there is no display to open a window on; `backtrack solve FILE` needs none"))
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    # With no display SDL quietly picks a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise no_display
    pygame.font.init()
