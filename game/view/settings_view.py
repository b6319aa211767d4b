"""Rows of settings, with their switches, sliders and keys."""

from dataclasses import dataclass

from pygame import FRect

from game.maze.grid import Direction
from game.maze.words import tr
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.theme import Colour, mix
from game.view.widgets import RowTag

HEAD, FOOT = 52, 32
SPACING = 6
SLIDER_WIDTH = 220
READOUT_WIDTH = 62
KNOB = 20
LABEL_SHARE = 0.62  # Of a row. The rest is for its control.


@dataclass(frozen=True)
class SliderTag:
    index: int
    left: float

    def share_at(self, x: float) -> float:
        return (x - self.left) / SLIDER_WIDTH


@dataclass(frozen=True)
class PreviousTag:
    """Of the left arrow of a choice. A click on the rest of its row takes the next value."""

    index: int


def height_for(rows: int, pitch: float) -> float:
    return HEAD + rows * pitch + FOOT


def draw_frame(
    canvas: Canvas,
    room: FRect,
    title: str,
    remark: str,
    rows: int,
    columns: int = 1,
    colour: Colour | None = None,
) -> list[FRect]:
    """Returns the places of the rows, a column at a time."""
    canvas.text(title, theme.TITLE, midtop=room.midtop)
    foot = (room.centerx, room.bottom - 10)
    widgets.label(canvas, remark, room.w, FOOT + 6, colour=colour or canvas.palette.dim, center=foot)
    pitch = (room.h - HEAD - FOOT) / rows
    return [
        FRect(column.x, room.y + HEAD + row * pitch, column.w, pitch - SPACING)
        for column in widgets.columns(room, columns)
        for row in range(rows)
    ]


def draw_row(canvas: Canvas, rect: FRect, label: str, index: int, selected: bool) -> FRect:
    """Returns the room inside."""
    palette, inside = canvas.palette, rect.inflate(-28, 0)
    widgets.plate(canvas, rect, palette.background, selected)
    colour = palette.thread if selected else None
    canvas.text(label, theme.BODY + 1, colour, width=inside.w * LABEL_SHARE, midleft=inside.midleft)
    canvas.hotspot(rect, RowTag(index))
    return inside


def draw_switch(canvas: Canvas, row: FRect, is_on: bool) -> None:
    palette = canvas.palette
    track = FRect(0, 0, 48, KNOB + 6).move_to(midright=(row.right - READOUT_WIDTH, row.centery))
    canvas.box(track, palette.goal if is_on else palette.raised, outline=None if is_on else palette.dim)
    x = track.right - track.h / 2 if is_on else track.x + track.h / 2
    _draw_knob(canvas, x, track.centery, KNOB - 4, palette.background if is_on else palette.dim)
    canvas.text(
        tr("On") if is_on else tr("Off"), colour=None if is_on else palette.dim, midright=row.midright
    )


def draw_slider(canvas: Canvas, row: FRect, share: float, index: int) -> None:
    track = FRect(0, 0, SLIDER_WIDTH, 8).move_to(midright=(row.right - READOUT_WIDTH - KNOB / 2, row.centery))
    canvas.box(track, mix(canvas.palette.raised, canvas.palette.dim, 0.3))
    canvas.box(FRect(track.topleft, (max(track.w * share, KNOB / 2), track.h)), canvas.palette.goal)
    _draw_knob(canvas, track.x + track.w * share, track.centery, KNOB, canvas.palette.goal)
    canvas.text(f"{share:.0%}", midright=row.midright)
    canvas.hotspot(track.inflate(KNOB, row.h - track.h), SliderTag(index, track.x))


def draw_link(canvas: Canvas, row: FRect, words: str) -> None:
    canvas.text(f"{words}  →", colour=canvas.palette.dim, midright=row.midright)


def draw_choice(canvas: Canvas, row: FRect, value: str) -> None:
    middle = row.right - SLIDER_WIDTH / 2
    canvas.text(value, theme.BODY + 1, width=SLIDER_WIDTH - 48, center=(middle, row.centery))
    for way, side in ((Direction.W, -1), (Direction.E, 1)):
        widgets.chevron(
            canvas, way, 26, canvas.palette.dim, center=(middle + side * (SLIDER_WIDTH / 2 - 8), row.centery)
        )


def left_arrow(row: FRect) -> FRect:
    return FRect(row.right - SLIDER_WIDTH - 12, row.y, 40, row.h)


def draw_keys(canvas: Canvas, row: FRect, own: str, spare: str) -> None:
    """The key that can be changed, after the one that always works."""
    cap = widgets.key_cap(canvas, own, midright=row.midright)
    if spare:
        canvas.text(f"{spare}  /", theme.SMALL, canvas.palette.dim, midright=(cap.x - 8, row.centery))


def _draw_knob(canvas: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    canvas.box(FRect(0, 0, size, size).move_to(center=(x, y)), colour)
