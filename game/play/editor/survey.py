"""The editor's live feedback: a search of the whole draft, a slice at a time."""

from dataclasses import replace

import numpy as np

from game.maze.flaws import Flaw, rule_flaws
from game.maze.grid import FOUR_WAYS
from game.maze.level import MAX_SIDE_WITH_KEYS_OR_HAZARDS, Level
from game.maze.reach import Effort, Reach
from game.maze.tiles import FLOOR, KEYS, PORTALS, START
from game.play.editor import flaws
from game.play.editor.draft import Draft


class Survey(Reach):
    """`faults` is known at once, and the rest when it is `done`."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft, self.version = draft, draft.version
        self.faults = flaws.faults(draft)
        self.warnings: list[Flaw] = []
        self.done = not draft.find(START)
        self._work = self._stages()

    @property
    def fewest_moves(self) -> int | None:
        return len(self.path) - 1 if len(self.path) else None

    def advance(self, budget: int) -> None:
        while budget > 0 and not self.done:
            budget -= next(self._work)

    def _stages(self) -> Effort:
        yield from self.explore(_searchable(self.draft))
        assert self.unreached is not None
        self.warnings = flaws.warnings(self.draft, self.unreached, self.fewest_moves)
        self.done = True
        yield 0


def _searchable(draft: Draft) -> Level:
    """With floor in place of whatever the rules cannot take."""
    level = draft.level()
    if any(rule_flaws(draft.find, max(draft.rows, draft.cols), vars(draft.details))):
        level = replace(level, thread=None, keys=None, order=FOUR_WAYS)
    unfit = [portal for portal in PORTALS if len(draft.find(portal)) not in (0, 2)]
    unfit += KEYS if max(draft.rows, draft.cols) > MAX_SIDE_WITH_KEYS_OR_HAZARDS else ()
    if unfit := [tile for tile in unfit if draft.find(tile)]:
        return replace(level, tiles=np.where(np.isin(level.tiles, unfit), np.uint8(FLOOR), level.tiles))
    return level
