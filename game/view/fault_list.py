"""What is wrong with a file: each fault with its line, and a mark under the place."""

from pathlib import PurePath

from pygame import FRect

from game.maze.faults import Fault, InputError
from game.maze.words import tr, trn
from game.view import theme
from game.view.canvas import Canvas
from game.view.text import Face

EXCERPT_HEIGHT = 36
LETTER_WIDTH = 0.62 * theme.BODY
MORE_HEIGHT = 24
BANNER_WIDTH = 760


def _message(error: InputError, fault: Fault) -> str:
    return fault.located(PurePath(error.source).name)


def fault_height(canvas: Canvas, error: InputError, fault: Fault, width: float) -> float:
    excerpt = EXCERPT_HEIGHT + 4 if fault.excerpt else 0
    return canvas.paragraph_height(_message(error, fault), width) + excerpt + theme.GAP


def draw_faults(canvas: Canvas, room: FRect, error: InputError) -> None:
    y = room.y
    for index, fault in enumerate(error.faults):
        left, height = len(error.faults) - index, fault_height(canvas, error, fault, room.w)
        if index and y + height + MORE_HEIGHT * (left > 1) > room.bottom + 1:
            more = trn(
                "… and {n:,} more. The command “backtrack check” lists it.",
                "… and {n:,} more. The command “backtrack check” lists them.",
                left,
            )
            canvas.text(more, colour=canvas.palette.dim, width=room.w, topleft=(room.x, y))
            return
        bottom = canvas.paragraph(_message(error, fault), room.w, topleft=(room.x, y)).bottom
        if fault.excerpt:
            _draw_excerpt(canvas, FRect(room.x, bottom + 4, room.w, EXCERPT_HEIGHT), fault)
        y += height


def draw_banner(canvas: Canvas, area: FRect, error: InputError) -> None:
    """The first fault of a file, over the last good version of its level."""
    width = min(BANNER_WIDTH, area.w - 2 * theme.PADDING)
    height = MORE_HEIGHT * (1 + (len(error.faults) > 1)) + fault_height(canvas, error, error.faults[0], width)
    room = FRect(0, 0, width, height).move_to(midbottom=(area.centerx, area.bottom - theme.GAP))
    canvas.box(
        room.inflate(2 * theme.PADDING, 2 * theme.GAP), canvas.palette.panel, outline=canvas.palette.dead_end
    )
    title = tr("The file has a fault. This is its last good version.")
    canvas.text(title, colour=canvas.palette.dead_end, width=room.w, topleft=room.topleft)
    draw_faults(canvas, FRect(room.x, room.y + MORE_HEIGHT + 4, room.w, room.h - MORE_HEIGHT), error)


def _draw_excerpt(canvas: Canvas, rect: FRect, fault: Fault) -> None:
    canvas.box(rect, canvas.palette.background, 8)
    first = max(0, fault.column - int(rect.w / LETTER_WIDTH * 0.7))
    before, letter = (
        fault.excerpt[first : fault.column - 1],
        fault.excerpt[fault.column - 1 : fault.column] or " ",
    )
    left = rect.x + theme.GAP
    x = left + canvas.text_width(before, face=Face.MONO)
    mark = FRect(x, rect.y + 5, canvas.text_width(letter, face=Face.MONO), rect.h - 10)
    canvas.text(
        fault.excerpt[first:], face=Face.MONO, width=rect.w - 2 * theme.GAP, midleft=(left, rect.centery)
    )
    canvas.box(mark, canvas.palette.dead_end, 3)
    canvas.text(letter, colour=canvas.palette.background, face=Face.MONO, midleft=(x, rect.centery))
