"""The figures of a run, along the top of the window."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.maze.tiles import KEYS, PEG
from game.maze.words import tr
from game.play.run import Run
from game.view import theme
from game.view.canvas import Canvas
from game.view.theme import Colour

SPACING = 26
DIGIT_WIDTH = 12.5  # Room is kept by the digit, so that a ticking clock does not shake its neighbours.
ICON = 30
KEY_PITCH, MOST_KEYS = 20, 8


class Gauge(NamedTuple):
    name: str
    value: str
    colour: Colour | None = None


def draw_hud(canvas: Canvas, run: Run, gauges: Sequence[Gauge]) -> float:
    """Draw from the right: the gauges, then the gems and keys. Returns how far left they reach."""
    x = canvas.rect.w - theme.MARGIN
    if run.gems.total:
        found = f"{run.gems.total - len(run.gems)}/{run.gems.total}"
        gauges = [Gauge(tr("gems"), found, None if run.gems else canvas.palette.goal), *gauges]
    if pegs := run.level.count(PEG):
        left = run.board.pegs_left(run.shown)
        gauges = [Gauge(tr("pegs"), f"{pegs - left}/{pegs}", None if left else canvas.palette.goal), *gauges]
    if (spare := run.board.thread_left(run.state)) is not None:
        gauges = [
            Gauge(
                tr("thread left"), f"{spare:,}", canvas.palette.thread if spare else canvas.palette.dead_end
            ),
            *gauges,
        ]
    for name, value, colour in reversed(gauges):
        value_width = len(value) * DIGIT_WIDTH if value[0].isdigit() else canvas.text_width(value, 24)
        width = max(value_width, canvas.text_width(name, theme.SMALL - 1))
        canvas.text(value, 24, colour, center=(x - width / 2, 26))
        canvas.text(name, theme.SMALL - 1, canvas.palette.dim, center=(x - width / 2, 49))
        x -= width + SPACING
    for key in reversed(KEYS):
        if key in run.level.kinds and not run.level.keys:
            opacity = 255 if key in run.board.carried(run.shown) else 60
            x = canvas.sprite(f"key-{chr(key)}", ICON, opacity, midright=(x, 35)).left - 4
    if run.level.keys:
        x = _draw_key_stack(canvas, x, run.board.carried(run.shown))
    return x - theme.GAP


def _draw_key_stack(canvas: Canvas, right: float, keys: tuple[int, ...]) -> float:
    """The top is at the right. Those on the player's head may be out of view."""
    label = canvas.text(tr("top key"), theme.SMALL - 1, canvas.palette.dim, midright=(right, 52))
    top = FRect(0, 0, ICON + 4, ICON + 4).move_to(center=(label.centerx, 25))
    canvas.box(top, canvas.palette.panel, 8, canvas.palette.thread if keys else None)
    for depth, key in enumerate(keys[::-1][:MOST_KEYS]):
        x = top.centerx - depth * KEY_PITCH - 8 * bool(depth)
        canvas.sprite(f"key-{chr(key)}", ICON - 4, center=(x, top.centery))
    return min(label.left, top.left - KEY_PITCH * len(keys[:MOST_KEYS]))
