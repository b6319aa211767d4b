"""How many states are waiting, over a whole search."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pygame import FRect

from game.maze.history.walks import StackHistory
from game.play.lesson.methods import Pane
from game.view import theme
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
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
    canvas: Canvas, rect: FRect, panes: Sequence[Pane], position: float, last: int, hide_future: bool
) -> None:
    """Several searches share one scale, so that their use of memory can be compared."""
    area, palette = canvas.pixel_rect(rect), canvas.palette
    histories = [pane.history for pane in panes]
    bright = [palette.dead_end, *(colour_of(palette, pane.method.tone) for pane in panes)]
    peak = max(history.peak for history in histories)
    if hide_future:  # Even the scale would give it away.
        last = max(SHORTEST_HIDDEN_SPAN, int(position * 1.2))
        peak = max(SHORTEST_HIDDEN_SPAN // 4, histories[0].sizes.peak_by(math.ceil(position)))
    steps = 1 + np.arange(area.w) * last // area.w
    is_gap = np.append(np.diff(steps) > 0, False) & (area.w >= WIDEST_BAR * last)
    future = steps > np.ceil(position)
    levels = np.arange(area.h, 0, -1, dtype=np.int16)[:, np.newaxis]
    shades = np.zeros((area.h, area.w), np.uint8)
    for shade, history in sorted(
        enumerate(histories, 2), key=lambda each: -each[1].peak
    ):  # The lower in front.
        at = np.minimum(steps, history.steps)
        sizes = history.sizes[at]
        heights = np.clip(sizes.astype(np.int64) * area.h // peak, canvas.pixels(2), area.h).astype(np.int16)
        heights[is_gap | (steps > history.steps) | (future & hide_future)] = 0
        falling = sizes < history.sizes[np.maximum(at - max(1, last // area.w), 0)]
        kinds = np.where(falling & isinstance(history, StackHistory), 1, shade)
        np.copyto(shades, (kinds + len(bright) * future).astype(np.uint8), where=levels <= heights)
    colours = [palette.panel, *bright, *(mix(palette.panel, colour, 0.28) for colour in bright)]
    canvas.surface.blit(dots.dotted(shades, colours), area)
    x = rect.x + rect.w * min(1, position / last)
    canvas.box(FRect(x - 1.5, rect.y - 3, 3, rect.h + 6), palette.text)
    canvas.hotspot(rect.inflate(2 * theme.GAP, theme.PADDING), TimelineTag(rect.x, rect.w))
