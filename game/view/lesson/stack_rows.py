"""One entry of a stack or a frontier: as a row with the ways that it has tried, or as a chip in a strip."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.maze.grid import FOUR_WAYS, Order
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.maze.words import tr
from game.play.lesson.frames import Frame
from game.play.lesson.methods import Notation, Pane
from game.play.lesson.narration import place
from game.play.lesson.playhead import Moment
from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
from game.view.text import Face
from game.view.theme import Colour, mix

TIGHTEST_LOOSE_ROW = 28
WAY_WIDTH, DIAGONAL_WAY_WIDTH, NARROWEST_WAY = 29, 20, 13
ARROW = "M.22 .5H.78M.56 .28L.78 .5L.56 .72"
MOST_KEYS = 5


@dataclass(frozen=True)
class FrameTag:
    state: State


def written_as(pane: Pane, state: State, shown: Frame | None = None) -> str:
    history, notation = pane.history, pane.method.holder.notation
    if notation is Notation.WITH_DI and shown:
        return f"({history.board.cell(state)},{shown.di(history.search.order)})"
    return ("search" if notation is Notation.CALL else "") + place(history.board, state)


class StackRow(NamedTuple):
    state: State
    label: str
    is_pointed: bool
    leads: bool
    frame: Frame | None = None
    note: str = ""


def text_size(row: FRect) -> float:
    return theme.BODY if row.h >= TIGHTEST_LOOSE_ROW else theme.SMALL


def draw_row(canvas: Canvas, rect: FRect, pane: Pane, row: StackRow, colour: Colour | None = None) -> None:
    palette, history, size = canvas.palette, pane.history, text_size(rect)
    colour = colour or colour_of(palette, pane.method.tone)
    outline = palette.robot if row.is_pointed else colour if row.leads else None
    canvas.box(rect, mix(palette.panel, colour, 0.17 if row.leads else 0.07), 8, outline)
    written = written_as(pane, row.state, row.frame)
    x = canvas.text(written, size, face=Face.MONO, midleft=(rect.x + 10, rect.centery)).right + 2
    for key in history.board.carried(row.state)[-MOST_KEYS:]:
        x = canvas.sprite(f"key-{chr(key)}", 20, midleft=(x, rect.centery)).right - 2
    right = (
        canvas.text(row.note, size, midright=(rect.right - 12, rect.centery)).x if row.note else rect.right
    )
    if row.frame and isinstance(history, StackHistory) and history.shows_ways:
        room = FRect(x, rect.y, rect.right - 4 - x, rect.h)
        right = _draw_ways(canvas, room, row.frame, history.search.order)
    if row.label and x + 8 + canvas.text_width(row.label, theme.SMALL) < right:
        canvas.text(row.label, theme.SMALL, outline or palette.dim, midleft=(x + 6, rect.centery))
    canvas.hotspot(rect, FrameTag(row.state))


def _draw_ways(canvas: Canvas, room: FRect, shown: Frame, order: Order) -> float:
    """Against the right of the room. Returns how far left they reach."""
    has_letters = len(order) == len(FOUR_WAYS)
    usual = min(WAY_WIDTH, room.h + 1) if has_letters else DIAGONAL_WAY_WIDTH
    width = min(usual, int(room.w / len(order)))
    if width < NARROWEST_WAY:
        return room.right
    palette, left, disc = canvas.palette, room.right - width * len(order), min(24, width, room.h - 3)
    for index, way in enumerate(order):
        middle = left + (index + 0.5) * width, room.centery
        is_trying, is_tried = way is shown.trying, way in shown.tried
        if is_trying:
            canvas.place(shapes.disc(canvas.pixels(disc), palette.thread), center=middle)
        colour = palette.background if is_trying else palette.dim if is_tried else palette.text
        if has_letters:
            canvas.text(way.name, text_size(room) - 1, colour, Face.MONO, center=middle)
        else:
            colour = mix(palette.panel, palette.dead_end, 0.7) if is_tried else colour
            canvas.place(
                shapes.strokes(canvas.pixels(disc), ARROW, colour, 0.1, turn=way.degrees), center=middle
            )
        if is_tried and has_letters:
            slash = shapes.strokes(canvas.pixels(disc - 2), "M.15 .85L.85 .15", palette.dead_end, 0.08)
            canvas.place(slash, center=middle)
    return left


def draw_strip(canvas: Canvas, rect: FRect, pane: Pane, moment: Moment, pointed: State | None) -> None:
    """The same in one line, for when two searches share the window."""
    palette, (method, history) = canvas.palette, pane
    colour, note = colour_of(palette, method.tone), tr(method.holder.size, size=history.sizes[moment.step])
    canvas.box(rect, palette.panel)
    x = (
        canvas.text(tr(method.title), theme.HEADING, colour, midleft=(rect.x + 16, rect.centery)).right
        + theme.GAP
    )
    right = canvas.text(note, colour=palette.dim, midright=(rect.right - 16, rect.centery)).left - 8
    for index, state in enumerate(history.waiting(moment.step, 8)):
        words = place(history.board, state)
        chip = FRect(x, rect.centery - 14, canvas.text_width(words, theme.SMALL, Face.MONO) + 12, 28)
        if chip.right > right:
            break
        outline = palette.robot if state == pointed else None if index else colour
        canvas.box(chip, mix(palette.panel, colour, 0.09 if index else 0.17), 8, outline)
        canvas.text(words, theme.SMALL, face=Face.MONO, center=chip.center)
        canvas.hotspot(chip, FrameTag(state))
        x = chip.right + 5
