"""The search as code, with the line that is running lit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.maze.words import tr
from game.play.lesson.code import Code, Part
from game.play.lesson.methods import Method, Pane
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.lesson.tones import part_colour
from game.view.text import Face
from game.view.theme import Colour, mix

PITCH, TIGHT_PITCH = 21, 18
MOST_LOOSE_LINES = 9
INSET = 10
TABS_HEIGHT = 34
LAST_LINE_HEIGHT = 38


@dataclass(frozen=True)
class TabTag:
    method: Method


def height_for(method: Method, tabs: Sequence[Method] = ()) -> float:
    lines = len(method.code())
    pitch = TIGHT_PITCH if lines > MOST_LOOSE_LINES else PITCH
    return lines * pitch + 2 * INSET + TABS_HEIGHT * (len(tabs) > 1)


def width_for(canvas: Canvas, code: Code) -> float:
    return max(canvas.text_width(line, theme.SMALL, Face.MONO) for _, line in code) + 2 * INSET


def draw_code(canvas: Canvas, rect: FRect, pane: Pane, live: Part, tabs: Sequence[Method] = ()) -> None:
    hovered = canvas.hovered if isinstance(canvas.hovered, TabTag) else None
    look = (pane.method, pane.method.code(), live, hovered, *tabs)
    canvas.remembered(rect, look, lambda: _draw_code(canvas, rect, pane, live, tabs))


def _draw_code(canvas: Canvas, rect: FRect, pane: Pane, live: Part, tabs: Sequence[Method]) -> None:
    canvas.box(rect, canvas.palette.panel)
    room = rect.inflate(-2 * INSET, -2 * INSET)
    if len(tabs) > 1:  # At the foot, so that they stay under the mouse when the panel grows.
        room.h -= TABS_HEIGHT
        _draw_tabs(canvas, FRect(room.x, room.bottom + 8, room.w, TABS_HEIGHT - 8), pane.method, tabs)
    code, colour = pane.method.code(), part_colour(canvas.palette, pane, live)
    pitch, needed = room.h / len(code), width_for(canvas, code) - 2 * INSET
    size = min(widgets.fitted_size(canvas, line, theme.SMALL, room.w, Face.MONO) for _, line in code)
    left = room.x + max(0, min(8, (room.w - needed) / 2))
    lit = [index for index, (part, _) in enumerate(code) if part is live]
    if lit:
        bar = FRect(room.x - 4, room.y + lit[0] * pitch, room.w + 8, len(lit) * pitch + 1)
        canvas.box(bar, mix(canvas.palette.panel, colour, 0.16), 6)
    for index, (part, line) in enumerate(code):
        ink = colour if part is live else canvas.palette.dim
        _draw_line(canvas, line, size, ink, (left, room.y + (index + 0.5) * pitch))


def _draw_line(canvas: Canvas, line: str, size: float, colour: Colour, at: tuple[float, float]) -> None:
    """In pieces, or the font would join -> into an arrow, and a student could not copy it."""
    x, y = at
    for piece in re.split(r"(?<=[-+=>])(?=[+=>])", line):
        x = canvas.text(piece, size, colour, Face.MONO, midleft=(x, y)).right


def _draw_tabs(canvas: Canvas, rect: FRect, chosen: Method, tabs: Sequence[Method]) -> None:
    palette, labels = canvas.palette, [tr(tab.tab) for tab in tabs]
    size = widgets.fitted_size(canvas, "".join(labels), theme.SMALL, rect.w - 16 * len(tabs))
    spare = (rect.w - sum(canvas.text_width(label, size) for label in labels)) / len(tabs)
    canvas.box(rect, palette.background, 8)
    x = rect.x
    for tab, label in zip(tabs, labels, strict=True):
        place, tag = FRect(x, rect.y, canvas.text_width(label, size) + spare, rect.h), TabTag(tab)
        if tab is chosen:
            canvas.box(place, palette.raised, 8)
        is_lit = tab is chosen or canvas.hovered == tag
        canvas.text(label, size, palette.text if is_lit else palette.dim, center=place.center)
        canvas.hotspot(place, tag)
        x = place.right


def draw_last_line(canvas: Canvas, rect: FRect, pane: Pane, live: Part) -> None:
    """The code folded up at the end, to leave the room to the stack."""
    line = next((line.strip() for part, line in pane.method.code() if part is live), "")
    colour = part_colour(canvas.palette, pane, live)
    canvas.box(rect, mix(canvas.palette.panel, colour, 0.16))
    width = rect.w - 2 * theme.PADDING
    size = widgets.fitted_size(canvas, line, theme.SMALL, width, Face.MONO)
    _draw_line(canvas, line, size, colour, (rect.x + theme.PADDING, rect.centery))
