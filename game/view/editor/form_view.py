"""One row of a form."""

from pygame import FRect

from game.maze.grid import Direction
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.theme import mix

LABEL_WIDTH = 112
ROW_HEIGHT = 40
STEPPER = 38


def draw_box(canvas: Canvas, row: FRect, label: str, tag: object, is_focused: bool) -> FRect:
    """Returns the box in which the value goes."""
    palette = canvas.palette
    colour = palette.thread if is_focused else palette.text
    canvas.text(label, colour=colour, width=LABEL_WIDTH - 8, midleft=row.midleft)
    box = FRect(row.x + LABEL_WIDTH, row.y, row.w - LABEL_WIDTH, row.h)
    outline = palette.thread if is_focused else palette.edge if canvas.hovered == tag else palette.raised
    canvas.box(box, palette.background, 10, outline)
    canvas.hotspot(row, tag)
    return box


def draw_steppers(canvas: Canvas, box: FRect, less: object, more: object) -> None:
    palette = canvas.palette
    for tag, way, from_right in ((less, Direction.W, 2), (more, Direction.E, 1)):
        place = FRect(box.right - from_right * STEPPER, box.y, STEPPER, box.h)
        face = place.inflate(-6, -10).move(-2, 0)
        widgets.plate(canvas, face, palette.raised, False, canvas.hovered == tag, 8)
        widgets.chevron(canvas, way, 24, palette.text, center=face.center)
        canvas.hotspot(place, tag)


def draw_option(canvas: Canvas, box: FRect, words: str) -> None:
    room = box.inflate(-2 * theme.GAP, -6)
    widgets.label(canvas, words, room.w, room.h, midleft=room.midleft)


def draw_words(
    canvas: Canvas, box: FRect, words: str, blank: str, caret: int | None, is_selected: bool
) -> None:
    """`blank` shows while there are no words. Long words scroll to keep the caret in view."""
    palette, room = canvas.palette, box.inflate(-2 * theme.GAP, -12)
    first = max(0, (caret or 0) - 120)  # No box is wide enough for more.
    words, caret = words[first:][:240], None if caret is None else caret - first
    before = canvas.text_width(words[:caret]) if caret else 0
    x = room.x - max(0, before - room.w + 2)
    with canvas.clipped(room):
        if is_selected and words:
            lit = FRect(x, room.y + 2, canvas.text_width(words), room.h - 4)
            canvas.fill(lit, mix(palette.background, palette.edge, 0.5))
        colour = palette.text if words else palette.dim
        canvas.text(words or blank, colour=colour, midleft=(x, room.centery))
        if caret is not None:
            bar = FRect(x + before, room.y + 3, 2, room.h - 6)
            canvas.fill(bar, palette.thread)
            canvas.caret = canvas.pixel_rect(bar)
