"""Ground that is being painted or carved."""

import pygame

from game.maze.tiles import Tiles
from game.view.maze.ground import Ground
from game.view.theme import Palette

MOST_KEPT = 256  # Chunks: enough to cover a 4K window.


class WetGround(Ground):
    """A chunk is known by its cells, so an edit redraws only the chunks that it touched."""

    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles, framed=False)
        self._kept: dict[object, pygame.Surface] = {}  # The least lately used come first.

    def repaint(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.refresh()

    def _chunk(self, top: int, left: int, span: int, size: int, palette: Palette) -> pygame.Surface:
        look = (size, palette, self._cells(top, left, span + 1).tobytes())
        chunk = self._kept.pop(look, None) or super()._chunk(top, left, span, size, palette)
        self._kept[look] = chunk
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return chunk
