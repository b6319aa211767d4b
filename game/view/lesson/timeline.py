"""How many states are waiting, over a whole search."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import ref

import numpy as np
import pygame
from pygame import FRect

from game.maze.history.walks import StackHistory
from game.play.lesson.methods import Pane
from game.view import theme
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
from game.view.maze import dots
from game.view.theme import Colour, Palette, mix

SHORTEST_HIDDEN_SPAN = 48
WIDEST_BAR = 4  # Pixels; a step that is wider than this gets a gap after it.

_bars = Cache[pygame.Surface](1)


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
    area, step = canvas.pixel_rect(rect), math.ceil(position)
    peak = max(pane.history.peak for pane in panes)
    if hide_future:  # Even the scale would give it away.
        last = max(SHORTEST_HIDDEN_SPAN, int(position * 1.2))
        peak = max(SHORTEST_HIDDEN_SPAN // 4, panes[0].history.sizes.peak_by(step))
    searches = [(ref(history), history.steps) for _, history in panes]
    look = (area.size, canvas.scale, last, peak, *searches)
    bars = _bars.made(look, lambda: _draw_bars(canvas, area.size, panes, last, peak))
    passed = min(area.w, -(-step * area.w // last))  # Columns.
    _, *bright = colours = _colours(canvas.palette, panes)
    faded = [mix(canvas.palette.panel, colour, 0 if hide_future else 0.28) for colour in bright]
    for left, right, shades in ((0, passed, colours), (passed, area.w, [colours[0], *faded])):
        bars.set_palette(shades)
        canvas.surface.blit(bars, (area.x + left, area.y), (left, 0, right - left, area.h))
    x = rect.x + rect.w * min(1, position / last)
    canvas.box(FRect(x - 1.5, rect.y - 3, 3, rect.h + 6), canvas.palette.text)
    canvas.hotspot(rect.inflate(2 * theme.GAP, theme.PADDING), TimelineTag(rect.x, rect.w))


def _colours(palette: Palette, panes: Sequence[Pane]) -> list[Colour]:
    """For no bar, for a retreat, and for each search."""
    return [palette.panel, palette.dead_end, *(colour_of(palette, pane.method.tone) for pane in panes)]


def _draw_bars(
    canvas: Canvas, size: tuple[int, int], panes: Sequence[Pane], last: int, peak: int
) -> pygame.Surface:
    width, height = size
    steps = 1 + np.arange(width) * last // width
    is_gap = np.append(np.diff(steps) > 0, False) & (width >= WIDEST_BAR * last)
    levels = np.arange(height, 0, -1, dtype=np.int16)[:, np.newaxis]
    shades = np.zeros((height, width), np.uint8)
    # The lower goes in front.
    for shade, (_, history) in sorted(enumerate(panes, 2), key=lambda each: -each[1].history.peak):
        at = np.minimum(steps, history.steps)
        sizes = history.sizes[at]
        heights = np.clip(sizes.astype(np.int64) * height // peak, canvas.pixels(2), height).astype(np.int16)
        heights[is_gap | (steps > history.steps)] = 0
        falling = sizes < history.sizes[np.maximum(at - max(1, last // width), 0)]
        kinds = np.where(falling & isinstance(history, StackHistory), 1, shade)
        # The same as assigning through a mask, and far quicker.
        shades += (levels <= heights).view(np.uint8) * (kinds.astype(np.uint8) - shades)
    return dots.dotted(shades, _colours(canvas.palette, panes))
