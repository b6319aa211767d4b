"""Undo and redo, without limit."""

import zlib
from dataclasses import dataclass

import numpy as np

from game.maze.board import Region
from game.play.editor.draft import Details, Draft


@dataclass(frozen=True)
class Change:
    """How to get from one draft to another. It keeps only the rectangle that differs, and packs that."""

    details: Details
    shape: tuple[int, int]
    region: Region
    packed: bytes

    @staticmethod
    def between(old: Draft, new: Draft) -> "Change":
        region = slice(None), slice(None)
        if old.tiles.shape == new.tiles.shape:
            differs = old.tiles != new.tiles
            rows, cols = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
            region = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if len(rows) else np.s_[:0, :0]
        return Change(
            new.details, (new.rows, new.cols), region, zlib.compress(new.tiles[region].tobytes(), 1)
        )

    def applied_to(self, draft: Draft) -> Draft:
        tiles = draft.tiles.copy() if draft.tiles.shape == self.shape else np.empty(self.shape, np.uint8)
        part = tiles[self.region]
        part[:] = np.frombuffer(zlib.decompress(self.packed), np.uint8).reshape(part.shape)
        return Draft(tiles, self.details)


class History:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.undos: list[Change] = []
        self.redos: list[Change] = []

    def record(self, draft: Draft) -> None:
        """An edit that changes nothing is not a step."""
        if not draft.matches(self.draft):
            self.redos.clear()
            self._go(draft, self.undos)

    def undo(self) -> None:
        if self.undos:
            self._go(self.undos.pop().applied_to(self.draft), self.redos)

    def redo(self) -> None:
        if self.redos:
            self._go(self.redos.pop().applied_to(self.draft), self.undos)

    def _go(self, draft: Draft, ways_back: list[Change]) -> None:
        ways_back.append(Change.between(draft, self.draft))
        self.draft = draft
