"""Ground that is being painted or carved."""

import pygame

from game.maze.tiles import Tiles
from game.view.backlog import Job
from game.view.caching import Cache
from game.view.maze.ground import Ground
from game.view.places.painter import MARGIN
from game.view.places.place import PlaceStyle
from game.view.theme import Palette

MOST_CHUNKS = 256  # Enough to cover a 4K window.


class EditableGround(Ground):
    """A chunk is known by its cells, so an edit redraws only the chunks that it touched."""

    longest_span = 20  # Every cell of a chunk that is touched is laid again.

    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles, framed=False)
        self._by_cells = Cache[pygame.Surface](MOST_CHUNKS)

    def repaint(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.refresh()

    def _chunk(
        self, top: int, left: int, span: int, size: int, palette: Palette, place: PlaceStyle | None
    ) -> Job[pygame.Surface]:
        margin = MARGIN if place else 0
        cells = self._cells(top - margin, left - margin, span + 1 + 2 * margin)
        # A place's pieces vary from cell to cell, so there it matters where the chunk is.
        key = (size, palette, cells.tobytes(), self.has_thick_walls, place and (place, top, left))
        if key not in self._by_cells:
            self._by_cells[key] = yield from super()._chunk(top, left, span, size, palette, place)
        return self._by_cells[key]
