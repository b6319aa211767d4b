"""A setting with an arrow on each side, and a line that says what it means."""

from dataclasses import dataclass

from pygame import FRect

from game.play.recipe import Dial, Recipe
from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.theme import mix

HEIGHT = 88  # Where there is room.
ARROW = 34
NAME_WIDTH = 62
SMALLEST_TEXT = 9
CHEVRON = "M.42 .3L.62 .5L.42 .7"


@dataclass(frozen=True)
class Turn:
    """The tag of an arrow."""

    dial: Dial
    by: int


def draw_dial(canvas: Canvas, rect: FRect, recipe: Recipe, dial: Dial, selected: bool, tag: object) -> None:
    palette, middle = canvas.palette, rect.y + 0.36 * rect.h
    fill = mix(palette.panel, palette.thread, 0.1) if selected else palette.panel
    canvas.box(rect, fill, 10, palette.thread if selected else None)
    canvas.hotspot(rect, tag)
    room = rect.inflate(-28, 0)
    canvas.text(dial.value, theme.BODY + 1, palette.thread if selected else None, midleft=(room.x, middle))
    meaning = recipe.meaning(dial)
    size = _fitted(canvas, meaning, theme.SMALL, room.w)
    canvas.text(meaning, size, palette.dim, midleft=(room.x, rect.y + 0.76 * rect.h))
    field = FRect(room.x + NAME_WIDTH, middle - 15, room.w - NAME_WIDTH + 4, 30)
    canvas.box(field, palette.background, 8)
    for by, left in ((-1, field.x), (1, field.right - ARROW)):
        _draw_arrow(canvas, FRect(left, field.y, ARROW, field.h), Turn(dial, by), recipe)
    words, width = recipe.reading(dial), field.w - 2 * ARROW
    end = canvas.text(
        words, _fitted(canvas, words, theme.BODY, width), width=width, center=field.center
    ).right
    if selected and dial is Dial.SEED:
        canvas.fill(FRect(end + 2, middle - 9, 2, 18), palette.thread)


def _fitted(canvas: Canvas, words: str, size: int, width: float) -> int:
    return min(size, max(SMALLEST_TEXT, int(size * width / canvas.text_width(words, size))))


def _draw_arrow(canvas: Canvas, rect: FRect, turn: Turn, recipe: Recipe) -> None:
    palette, turns = canvas.palette, recipe.turned(turn.dial, turn.by) != recipe
    if turns:
        canvas.box(rect, palette.raised, 8, palette.edge if canvas.hovered == turn else None)
    colour = palette.text if turns else palette.raised
    image = shapes.strokes(canvas.pixels(28), CHEVRON, colour, 0.09, turn=180 * (turn.by < 0))
    canvas.place(image, center=rect.center)
    canvas.hotspot(rect.inflate(0, 12), turn)
