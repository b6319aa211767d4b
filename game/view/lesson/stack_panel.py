"""The stack or the frontier itself, entry by entry."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.maze.grid import FOUR_WAYS, spell_order
from game.maze.history.frontiers import AStarHistory
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.maze.words import tr
from game.play.lesson.frames import frame, turned_past
from game.play.lesson.methods import Notation, Pane
from game.play.lesson.playhead import Moment
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.lesson.stack_rows import StackRow, draw_row, text_size, written_as
from game.view.lesson.tones import colour_of
from game.view.text import Face
from game.view.theme import Colour, mix

PITCH, TIGHT_PITCH = 36, 26
SPACING = 1 / 12  # Of the pitch, between rows.
LEAST_LOOSE_HEIGHT = 290  # A shorter panel has tight rows, so as to hold more.
TIGHT_HEAD = 30
FOOT_HEIGHT = 12
FURTHEST_SCROLL = 2000  # The stack is read from the top down, at each frame.
SLIDE = 40  # How far a frame moves sideways as it leaves.


class Rows(NamedTuple):
    rect: FRect
    pitch: float

    def slot(self, index: float, shift: float = 0) -> FRect:
        """Slot 0 is for whatever has just left."""
        x, y, width, _ = self.rect
        return FRect(x + shift, y + index * self.pitch, width, self.pitch * (1 - SPACING))


class StackPanel:
    def __init__(self) -> None:
        self.rect = FRect()
        self._scroll = 0
        self._scrolled_at: object = None

    def scroll_by(self, frames: int) -> None:
        """Look further down the stack, until the next step."""
        self._scroll += frames

    def draw(self, canvas: Canvas, rect: FRect, pane: Pane, moment: Moment, pointed: State | None) -> None:
        history, holder = pane.history, pane.method.holder
        if self._scrolled_at != (id(history), moment.step):
            self._scrolled_at, self._scroll = (id(history), moment.step), 0
        self.rect, size = rect, history.sizes[moment.step]
        room, pitch = draw_frame(canvas, rect, tr(holder.title), tr(holder.size, size=size))
        slots = max(2, int((room.h - FOOT_HEIGHT) // pitch))
        rows = Rows(FRect(room.x, room.y, room.w, (slots - SPACING) * pitch), pitch)
        scroll = self._scroll = max(0, min(self._scroll, size - (slots - 1), FURTHEST_SCROLL))
        states = history.waiting(moment.step, scroll + slots)[scroll:]
        shown = states[: slots - 1]
        with canvas.clipped(rows.rect):
            if scroll:
                draw_foot(canvas, rows.slot(0), tr(holder.before, count=scroll))
                for index, state in enumerate(shown, 1):
                    _draw_numbered(canvas, rows.slot(index), pane, moment, state, state == pointed)
            elif isinstance(history, StackHistory):
                _draw_stack(canvas, rows, pane, history, moment, states, pointed)
            else:
                _draw_frontier(canvas, rows, pane, moment, states, pointed)
        if pointed and pointed not in shown and len(shown) > 1:  # Out of view, so it takes the last slot.
            canvas.fill(rows.slot(slots - 1).inflate(0, 4), canvas.palette.panel)
            _draw_numbered(canvas, rows.slot(slots - 1), pane, moment, pointed, True)
        left = size - scroll - len(shown)
        foot = FRect(room.x, min(rows.rect.bottom, rows.slot(len(shown) + 1).bottom), room.w, 24)
        draw_foot(canvas, foot, tr(holder.after, count=left) if left else "" if size else tr("empty"))


def draw_frame(canvas: Canvas, rect: FRect, title: str, note: str) -> Rows:
    """The panel with no rows in it yet."""
    if rect.h >= LEAST_LOOSE_HEIGHT:
        return Rows(widgets.panel(canvas, rect, title, note), PITCH)
    canvas.box(rect, canvas.palette.panel)
    room = FRect(rect.x + theme.GAP, rect.y + TIGHT_HEAD, rect.w - 2 * theme.GAP, rect.h - TIGHT_HEAD - 10)
    canvas.text(title, theme.BODY + 1, midleft=(room.x + 4, rect.y + 16))
    canvas.text(note, theme.SMALL, canvas.palette.dim, midright=(room.right - 4, rect.y + 17))
    return Rows(room, TIGHT_PITCH)


def draw_foot(canvas: Canvas, row: FRect, words: str) -> None:
    canvas.text(
        words,
        theme.SMALL,
        canvas.palette.dim,
        width=row.w - theme.GAP,
        midleft=(row.x + theme.GAP, row.centery),
    )


def left_to_slide(canvas: Canvas, moment: Moment) -> float:
    """How far the rows still have to slide, in rows."""
    return 0 if canvas.calm else (1 - moment.travel) ** 2


def _draw_stack(
    canvas: Canvas,
    rows: Rows,
    pane: Pane,
    history: StackHistory,
    moment: Moment,
    states: list[State],
    pointed: State | None,
) -> None:
    palette, to_go, pushed = canvas.palette, left_to_slide(canvas, moment), history.is_put(moment.step)
    if not pushed:
        _draw_leaver(canvas, rows, pane, history.subject(moment.step), to_go, palette.dead_end)
    elif not to_go and history.shows_ways:
        _draw_legend(canvas, rows.slot(0), pane)
    for index, state in enumerate(states):
        shown = frame(history, state, moment.step)
        if index == 0:
            shown = replace(shown, tried=shown.tried | {*moment.refused, *turned_past(history, moment.step)})
        row = rows.slot(index + 1 + (-to_go if pushed else to_go))
        if row.top < rows.rect.bottom:
            label = "" if index else tr(pane.method.holder.first)
            draw_row(canvas, row, pane, StackRow(state, label, state == pointed, index == 0, shown))


def _draw_legend(canvas: Canvas, row: FRect, pane: Pane) -> None:
    order = pane.history.search.order
    if pane.method.holder.notation is Notation.WITH_DI:
        words = tr("(row,col,di), with di from 0")
    elif len(order) == len(FOUR_WAYS):
        first, second, third, fourth = (tr(way.word) for way in order)
        words = tr(
            "tries {first}, {second}, {third}, {fourth}",
            first=first,
            second=second,
            third=third,
            fourth=fourth,
        )
    else:
        words = tr("tries {order}", order=spell_order(order))
    canvas.text(words, theme.SMALL, canvas.palette.dim, width=row.w, center=row.center)


def _draw_frontier(
    canvas: Canvas, rows: Rows, pane: Pane, moment: Moment, states: list[State], pointed: State | None
) -> None:
    (method, history), step = pane, moment.step
    to_go, joined = left_to_slide(canvas, moment), history.is_put(step)
    if taken := history.last_taken(step):
        _draw_leaver(canvas, rows, pane, taken, to_go * (not joined), colour_of(canvas.palette, method.tone))
    for index, state in enumerate(states):
        is_new = joined and state == history.subject(step) and not (history.is_stack and index)
        rises = not joined or (is_new and index == len(states) - 1)  # One in the middle would cross another.
        row = rows.slot(index + 1 + to_go * (-1 if joined and history.is_stack else rises))
        if row.top < rows.rect.bottom:
            label = "" if index else tr(method.holder.first)
            note = _note(pane, state, step, is_new)
            draw_row(canvas, row, pane, StackRow(state, label, state == pointed, index == 0, note=note))


def _note(pane: Pane, state: State, step: int, is_new: bool) -> str:
    if isinstance(pane.history, AStarHistory):
        cost, estimate = pane.history.cost_and_estimate(state, step)
        return f"{cost} + {estimate} = {cost + estimate}"
    return tr("just joined") if is_new else ""


def _draw_leaver(canvas: Canvas, rows: Rows, pane: Pane, state: State, to_go: float, colour: Colour) -> None:
    row = rows.slot(to_go, SLIDE * (1 - to_go))
    row.w -= SLIDE
    size = text_size(row)
    canvas.box(row, mix(canvas.palette.panel, colour, 0.16), 8)
    canvas.text(written_as(pane, state), size, colour, Face.MONO, midleft=(row.x + 10, row.centery))
    canvas.text(tr(pane.method.holder.taken), size, colour, midright=(row.right - 12, row.centery))


def _draw_numbered(
    canvas: Canvas, row: FRect, pane: Pane, moment: Moment, state: State, pointed: bool
) -> None:
    history, rank = pane.history, pane.history.rank(state, moment.step)
    label = "" if rank is None else tr("no. {number:,}", number=rank)
    shown = frame(history, state, moment.step) if isinstance(history, StackHistory) else None
    draw_row(
        canvas,
        row,
        pane,
        StackRow(state, label, pointed, False, shown, _note(pane, state, moment.step, False)),
    )
