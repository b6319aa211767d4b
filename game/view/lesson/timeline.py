"""The depth of the stack, or the length of the queue, over a whole search."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pygame import FRect

from game.maze.history import History, StackHistory
from game.view import theme
from game.view.canvas import Canvas
from game.view.maze import dots
from game.view.theme import mix

SHORTEST_HIDDEN_SPAN = 48
WIDEST_BAR = 4  # Pixels; a step that is wider than this gets a gap after it.


@dataclass(frozen=True)
class TimelineTag:
    left: float
    width: float

    def step_at(self, x: float, last: int) -> int:
        return 1 + int((x - self.left) / self.width * last)


def draw_timeline(
    canvas: Canvas, rect: FRect, histories: Sequence[History], position: float, last: int, hide_future: bool
) -> None:
    """Several searches share one scale, so that their use of memory can be compared."""
    area, palette = canvas.pixel_rect(rect), canvas.palette
    peak = max(history.peak for history in histories)
    if hide_future:  # Even the scale would give it away.
        last = max(SHORTEST_HIDDEN_SPAN, int(position * 1.2))
        peak = max(SHORTEST_HIDDEN_SPAN // 4, histories[0].sizes.peak_by(math.ceil(position)))
    steps = 1 + np.arange(area.w) * last // area.w
    is_gap = np.append(np.diff(steps) > 0, False) & (area.w >= WIDEST_BAR * last)
    future = steps > np.ceil(position)
    levels = np.arange(area.h, 0, -1, dtype=np.int16)[:, np.newaxis]
    shades = np.zeros((area.h, area.w), np.uint8)
    for history in histories:
        at = np.minimum(steps, history.steps)
        sizes = history.sizes[at]
        heights = np.clip(sizes.astype(np.int64) * area.h // peak, canvas.pixels(2), area.h).astype(np.int16)
        heights[is_gap | (steps > history.steps) | (future & hide_future)] = 0
        falling = sizes < history.sizes[np.maximum(at - max(1, last // area.w), 0)]
        kinds = 1 + falling if isinstance(history, StackHistory) else 3
        np.copyto(shades, (kinds + 3 * future).astype(np.uint8), where=levels <= heights)
    bright = [palette.thread, palette.dead_end, palette.queue]
    colours = [palette.panel, *bright, *(mix(palette.panel, colour, 0.28) for colour in bright)]
    canvas.surface.blit(dots.dotted(shades, colours), area)
    x = rect.x + rect.w * min(1, position / last)
    canvas.box(FRect(x - 1.5, rect.y - 3, 3, rect.h + 6), palette.text)
    canvas.hotspot(rect.inflate(2 * theme.GAP, theme.PADDING), TimelineTag(rect.x, rect.w))
