"""The draft as it stands, and undo and redo without limit."""

import zlib
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.maze.board import Region
from game.maze.tiles import Tiles
from game.play.editor.draft import Cells, Details, Draft


class Dab(NamedTuple):
    """New tiles for some cells. Its cost follows those cells, however large the grid."""

    cells: Cells
    tiles: Tiles

    def made_on(self, draft: Draft) -> tuple[Draft, "Dab"]:
        """The draft after it, and the way back."""
        back = Dab(self.cells, draft.tiles_at(self.cells))
        return draft.overwritten(self.cells, self.tiles), back


class Swap(NamedTuple):
    """One draft for another. It keeps only the rectangle that differs, and packs that."""

    details: Details
    shape: tuple[int, int]
    region: Region
    packed: bytes

    @staticmethod
    def between(old: Draft, new: Draft) -> "Swap":
        region = slice(None), slice(None)
        if old.tiles.shape == new.tiles.shape:
            differs = old.tiles != new.tiles
            rows, cols = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
            region = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if len(rows) else np.s_[:0, :0]
        return Swap(new.details, (new.rows, new.cols), region, zlib.compress(new.tiles[region].tobytes(), 1))

    def made_on(self, draft: Draft) -> tuple[Draft, "Swap"]:
        tiles = draft.tiles.copy() if draft.tiles.shape == self.shape else np.empty(self.shape, np.uint8)
        part = tiles[self.region]
        part[:] = np.frombuffer(zlib.decompress(self.packed), np.uint8).reshape(part.shape)
        made = Draft(tiles, self.details)
        return made, Swap.between(made, draft)


Step = list[Dab | Swap]  # Made from last to first.


class History:
    """It paints on its own copy of the tiles, so only the newest `draft` is true."""

    def __init__(self, draft: Draft) -> None:
        self.draft = replace(draft, tiles=draft.tiles.copy())
        self.undos: list[Step] = []
        self.redos: list[Step] = []
        self._wet: Step = []  # The way back from paint that is not yet a step.
        self._saved_at: int | None = None  # How many steps could be undone at the last save.

    @property
    def is_saved(self) -> bool:
        return not self._wet and len(self.undos) == self._saved_at

    def mark_saved(self) -> None:
        self._saved_at = len(self.undos)

    def paint(self, cells: Cells, tile: int) -> None:
        """Cells outside the grid are passed over. The paint stays wet until `dry` or `wipe`."""
        cells = cells[((cells >= 0) & (cells < self.draft.tiles.shape)).all(axis=1)]
        if len(cells := cells[self.draft.tiles_at(cells) != tile]):
            self._wet += self._make([Dab(cells, np.full(len(cells), tile, np.uint8))])

    def wipe(self) -> None:
        self._make(self._wet)
        self._wet = []

    def dry(self) -> None:
        """Make one step of the wet paint. An edit that changed nothing is not a step."""
        if self._wet:
            if self._saved_at is not None and self._saved_at > len(self.undos):
                self._saved_at = None  # It lay among the redos.
            self.undos.append(self._wet)
            self._wet, self.redos = [], []

    def record(self, draft: Draft) -> None:
        if not draft.matches(self.draft):
            self._wet.append(Swap.between(draft, self.draft))
            self.draft = draft
        self.dry()

    def undo(self) -> None:
        if self.undos:
            self.redos.append(self._make(self.undos.pop()))

    def redo(self) -> None:
        if self.redos:
            self.undos.append(self._make(self.redos.pop()))

    def _make(self, step: Step) -> Step:
        """Returns the way back."""
        back: Step = []
        for change in reversed(step):
            self.draft, undoing = change.made_on(self.draft)
            back.append(undoing)
        return back
