"""Buttons, panels and the other parts that screens share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.maze import line_breaks
from game.maze.grid import Direction
from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.text import LONGEST_TEXT, Face
from game.view.theme import Colour, mix

KEY_HEIGHT = 26
FIRST_KEY, KEY_PITCH = 60, 34  # In a list of keys, under its heading.


LITTLE_SHRINKING = 0.8
TWO_LINES = 32  # The height that they need at the smallest size.


class Hint(NamedTuple):
    """A key and what it does. Clicking it sends the tag."""

    key: str
    text: str
    tag: object = None


@dataclass(frozen=True)
class RowTag:
    index: int


def body(canvas: Canvas) -> FRect:
    """The room between the header and the hints."""
    area = canvas.rect.inflate(-2 * theme.MARGIN, 0)
    return FRect(area.x, theme.HEADER_HEIGHT, area.w, area.h - theme.HEADER_HEIGHT - theme.FOOTER_HEIGHT)


def header(
    canvas: Canvas, title: str, right: float, badge: str = "", colour: Colour | None = None, note: str = ""
) -> None:
    """A title, shortened if need be so that it and its badge end before `right`."""
    middle = theme.HEADER_HEIGHT / 2 + 2
    badge_width = canvas.text_width(badge, theme.SMALL) + 28 + theme.PADDING if badge else 0
    room = right - theme.MARGIN - badge_width
    end = canvas.text(title, theme.TITLE, width=room, midleft=(theme.MARGIN, middle)).right
    if badge:
        pill(canvas, badge, colour or canvas.palette.robot, midleft=(end + theme.PADDING, middle + 1))
    if note and end + badge_width + theme.GAP + canvas.text_width(note) < right:
        canvas.text(note, colour=canvas.palette.dim, midright=(right, middle + 1))


def pill(canvas: Canvas, words: str, colour: Colour, **anchor: Point) -> FRect:
    rect = FRect(0, 0, canvas.text_width(words, theme.SMALL) + 28, 28).move_to(**anchor)
    canvas.box(rect, mix(canvas.palette.background, colour, 0.18))
    canvas.text(words, theme.SMALL, colour, center=rect.center)
    return rect


def key_width(canvas: Canvas, key: str) -> float:
    return max(KEY_HEIGHT, canvas.text_width(key, theme.SMALL - 1, Face.MONO) + 14)


def key_cap(canvas: Canvas, key: str, lit: bool = False, **anchor: Point) -> FRect:
    rect = FRect(0, 0, key_width(canvas, key), KEY_HEIGHT).move_to(**anchor)
    canvas.box(rect, canvas.palette.raised, 6, canvas.palette.edge if lit else None)
    canvas.text(key, theme.SMALL - 1, face=Face.MONO, center=rect.center)
    return rect


def label(
    canvas: Canvas,
    words: str,
    width: float,
    height: float,
    size: float = theme.BODY,
    colour: Colour | None = None,
    **anchor: Point,
) -> FRect:
    """One line if it fits with a little shrinking; or else two, if the height has room for them."""
    is_long = canvas.text_width(words, size) * LITTLE_SHRINKING > width
    if is_long and height >= TWO_LINES and len(line_breaks.wrapped(words[:LONGEST_TEXT], 0, len)) > 1:
        is_centred = not anchor.keys().isdisjoint(("center", "midtop", "midbottom"))
        return canvas.paragraph(words, width, size, colour, height, is_centred, **anchor)
    return canvas.text(words, size, colour, Face.SANS, width, **anchor)


def key_list(canvas: Canvas, column: FRect, hints: Sequence[Hint]) -> None:
    hints = [hint for hint in hints if hint.key]
    indent = max(key_width(canvas, hint.key) for hint in hints) + theme.GAP
    for index, hint in enumerate(hints):
        middle = column.y + FIRST_KEY + index * KEY_PITCH
        key_cap(canvas, hint.key, midleft=(column.x, middle))
        label(canvas, hint.text, column.w - indent, KEY_PITCH, midleft=(column.x + indent, middle))


def hint_bar(canvas: Canvas, hints: Sequence[Hint]) -> None:
    """Hints come in order of importance: those that do not fit are left out, but never the last."""
    rect = FRect(0, canvas.rect.h - theme.FOOTER_HEIGHT + 8, canvas.rect.w, theme.FOOTER_HEIGHT - 8)
    lit = [hint for hint in hints if hint.tag == canvas.hovered]
    canvas.remembered(rect, (*hints, None, *lit), lambda: _draw_hints(canvas, hints))


def _draw_hints(canvas: Canvas, hints: Sequence[Hint]) -> None:
    room = canvas.rect.w - 2 * theme.MARGIN
    hints = [hint for hint in hints if hint.key.strip()]  # The device in use has no key for the others.
    shown = [
        (hint, key_width(canvas, hint.key) + 7 + canvas.text_width(hint.text, theme.SMALL + 1))
        for hint in hints
    ]
    while len(shown) > 1 and sum(width + theme.GAP for _, width in shown) - theme.GAP > room:
        del shown[-2]
    gap = min(26, (room - sum(width for _, width in shown)) / max(1, len(shown) - 1))
    x, middle = float(theme.MARGIN), canvas.rect.h - theme.FOOTER_HEIGHT / 2
    for hint, width in shown:
        lit = hint.tag is not None and hint.tag == canvas.hovered
        cap = key_cap(canvas, hint.key, lit, midleft=(x, middle))
        colour = canvas.palette.text if lit else canvas.palette.dim
        canvas.text(hint.text, theme.SMALL + 1, colour, midleft=(cap.right + 7, middle))
        canvas.hotspot(FRect(x, cap.y - 6, width, cap.h + 12), hint.tag)
        x += width + gap


def plate(
    canvas: Canvas,
    rect: FRect,
    fill: Colour | None,
    selected: bool,
    hovered: bool = False,
    radius: float = 10,
) -> None:
    """What lies under anything that can be chosen, so that being chosen looks the same everywhere."""
    palette = canvas.palette
    if selected:
        canvas.box(rect, mix(palette.panel, palette.thread, 0.16), radius, palette.thread)
    elif fill:
        canvas.box(rect, fill, radius, palette.edge if hovered else None)


def button(canvas: Canvas, rect: FRect, words: str, tag: object, selected: bool = False) -> None:
    palette = canvas.palette
    plate(canvas, rect, palette.raised, selected, tag == canvas.hovered)
    size = theme.HEADING - 2 if rect.h >= theme.BUTTON_HEIGHT - 4 else theme.SMALL + 1
    colour = palette.thread if selected else palette.text
    label(canvas, words, rect.w - 16, rect.h - 6, size, colour, center=rect.center)
    canvas.hotspot(rect, tag)


def chevron(canvas: Canvas, way: Direction, size: float, colour: Colour, **anchor: Point) -> FRect:
    image = shapes.strokes(canvas.pixels(size), "M.4 .27L.63 .5L.4 .73", colour, 0.1, turn=way.degrees)
    return canvas.place(image, **anchor)


def fitted_size(canvas: Canvas, words: str, size: float, width: float, face: Face = Face.SANS) -> float:
    """That size of text, or a smaller one at which the words fit."""
    fitting = size * width / max(1, canvas.text_width(words, size, face))
    return min(size, max(theme.SMALLEST_TEXT, int(fitting + 0.01)))  # An exact fit may round down.


def shared(room: float, *widths: float, gap: float = theme.GAP) -> list[float]:
    """Divides a line among things of those widths, so that all stretch or shrink alike."""
    room -= gap * (sum(map(bool, widths)) - 1)
    return [room * width / max(1, sum(widths)) for width in widths]


def panel(canvas: Canvas, rect: FRect, title: str, note: str = "") -> FRect:
    """Returns the room inside, below the title."""
    canvas.box(rect, canvas.palette.panel)
    inside = rect.inflate(-2 * theme.PADDING, 0)
    title_width, note_width = shared(
        inside.w, canvas.text_width(title, theme.HEADING), canvas.text_width(note)
    )
    canvas.text(title, theme.HEADING, width=title_width, midleft=(inside.x, rect.y + 25))
    canvas.text(note, colour=canvas.palette.dim, width=note_width, midright=(inside.right, rect.y + 26))
    return FRect(inside.x, rect.y + 48, inside.w, rect.h - 48 - theme.GAP)


def figures(canvas: Canvas, rect: FRect, items: Sequence[tuple[str, str, Colour]], size: float = 24) -> None:
    """A row of large numbers, each with its name beneath."""
    for place, (value, name, colour) in zip(columns(rect, len(items), 0), items, strict=True):
        fitted = fitted_size(canvas, value, size, place.w - 8)
        canvas.text(value, fitted, colour, center=(place.centerx, place.centery - 11))
        below = (place.centerx, place.centery + size / 2 + 2)
        canvas.text(name, theme.SMALL, canvas.palette.dim, width=place.w - 6, center=below)


def columns(rect: FRect, count: int, gap: float = theme.GAP) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def grid(rect: FRect, rows: int, per_row: int, gap: float = theme.GAP) -> list[FRect]:
    """A row at a time."""
    height = (rect.h - gap * (rows - 1)) / rows
    lines = (FRect(rect.x, rect.y + row * (height + gap), rect.w, height) for row in range(rows))
    return [place for line in lines for place in columns(line, per_row, gap)]


def bubble(canvas: Canvas, words: str, speaker: tuple[float, float], lift: float, within: FRect) -> None:
    """A speech bubble, `lift` points above its speaker, or below where there is no room."""
    x, y = speaker
    rect = FRect(0, 0, canvas.text_width(words) + 22, 28).move_to(midbottom=(x, y - lift - 7))
    below = rect.top < within.top
    if below:
        rect.top = y + lift + 7
    rect.clamp_ip(within)
    tail = "M.2 .6L.5 .2L.8 .6Z" if below else "M.2 .4L.5 .8L.8 .4Z"
    image = shapes.strokes(canvas.pixels(22), tail, canvas.palette.text, 0.02, filled=True)
    canvas.place(image, center=(x, rect.top if below else rect.bottom))
    canvas.box(rect, canvas.palette.text)
    canvas.text(words, colour=canvas.palette.background, center=rect.center)


def progress_bar(canvas: Canvas, rect: FRect, share: float, colour: Colour) -> None:
    canvas.box(rect, canvas.palette.raised)
    with canvas.clipped(FRect(rect.x, rect.y, rect.w * share, rect.h)):
        canvas.box(rect, colour)


def toast(canvas: Canvas, words: str) -> None:
    """Under the header, clear of the hints along the bottom."""
    width = min(canvas.text_width(words) + 4, canvas.rect.w - 8 * theme.MARGIN)
    rect = FRect(0, 0, width + 2 * theme.PADDING, canvas.paragraph_height(words, width) + 20)
    rect.midtop = (canvas.rect.centerx, theme.HEADER_HEIGHT - 6)
    canvas.box(rect, canvas.palette.panel, 10, canvas.palette.robot)
    canvas.paragraph(words, width, center=rect.center)


def clock_text(seconds: float) -> str:
    minutes, tenths = divmod(int(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"
