"""A setting with an arrow on each side, and a line that says what it means."""

from dataclasses import dataclass

from pygame import FRect

from game.maze.grid import Direction
from game.maze.words import tr
from game.play.quick_maze.recipe import Dial, Recipe
from game.view import theme, widgets
from game.view.canvas import Canvas

HEIGHT = 88  # Where there is room.
ARROW = 34
NAME_WIDTH = 62


@dataclass(frozen=True)
class Turn:
    """The tag of an arrow."""

    dial: Dial
    by: int


def draw_dial(canvas: Canvas, rect: FRect, recipe: Recipe, dial: Dial, selected: bool, tag: object) -> None:
    palette, middle = canvas.palette, rect.y + 0.36 * rect.h
    widgets.plate(canvas, rect, palette.panel, selected)
    canvas.hotspot(rect, tag)
    room = rect.inflate(-28, 0)
    colour, below = palette.thread if selected else None, (room.x, rect.y + 0.76 * rect.h)
    canvas.text(tr(dial.value), theme.BODY + 1, colour, width=NAME_WIDTH - 6, midleft=(room.x, middle))
    widgets.label(
        canvas, recipe.meaning(dial), room.w, widgets.TWO_LINES, theme.SMALL, palette.dim, midleft=below
    )
    field = FRect(room.x + NAME_WIDTH, middle - 15, room.w - NAME_WIDTH + 4, 30)
    canvas.box(field, palette.background, 8)
    for by, left in ((-1, field.x), (1, field.right - ARROW)):
        _draw_arrow(canvas, FRect(left, field.y, ARROW, field.h), Turn(dial, by), recipe)
    end = canvas.text(recipe.reading(dial), width=field.w - 2 * ARROW, center=field.center).right
    if selected and dial is Dial.SEED:
        canvas.fill(FRect(end + 2, middle - 9, 2, 18), palette.thread)


def _draw_arrow(canvas: Canvas, rect: FRect, turn: Turn, recipe: Recipe) -> None:
    palette, turns = canvas.palette, recipe.turned(turn.dial, turn.by) != recipe
    if turns:
        widgets.plate(canvas, rect, palette.raised, False, canvas.hovered == turn, 8)
    colour = palette.text if turns else palette.raised
    widgets.chevron(canvas, Direction.E if turn.by > 0 else Direction.W, 24, colour, center=rect.center)
    canvas.hotspot(rect.inflate(0, 12), turn)
