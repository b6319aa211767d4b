"""The stack or the frontier itself, entry by entry."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect

from game.maze.grid import FOUR_WAYS, Order, spell_order
from game.maze.history.frontiers import AStarHistory
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.maze.words import tr
from game.play.lesson.frames import Frame, frame, turned_past
from game.play.lesson.methods import Notation, Pane
from game.play.lesson.narration import place
from game.play.lesson.playhead import Moment
from game.view import shapes, theme, widgets
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
from game.view.text import Face
from game.view.theme import Colour, mix

PITCH, TIGHT_PITCH = 36, 26
SPACING = 1 / 12  # Of the pitch, between rows.
LEAST_LOOSE_HEIGHT = 290  # A shorter panel has tight rows, so as to hold more.
TIGHT_HEAD = 30
FOOT_HEIGHT = 12
FURTHEST_SCROLL = 2000  # The stack is read from the top down, at each frame.
WAY_WIDTH, DIAGONAL_WAY_WIDTH, NARROWEST_WAY = 29, 20, 13
ARROW = "M.22 .5H.78M.56 .28L.78 .5L.56 .72"
MOST_KEYS = 5
SLIDE = 40  # How far a frame moves sideways as it leaves.


@dataclass(frozen=True)
class FrameTag:
    state: State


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
        if self._scrolled_at != (history, moment.step):
            self._scrolled_at, self._scroll = (history, moment.step), 0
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


def _to_go(canvas: Canvas, moment: Moment) -> float:
    return 0 if canvas.calm else (1 - moment.travel) ** 2


def _written(pane: Pane, state: State, shown: Frame | None = None) -> str:
    history, notation = pane.history, pane.method.holder.notation
    if notation is Notation.WITH_DI and shown:
        return f"({history.board.cell(state)},{shown.di(history.search.order)})"
    return ("search" if notation is Notation.CALL else "") + place(history.board, state)


def _draw_stack(
    canvas: Canvas,
    rows: Rows,
    pane: Pane,
    history: StackHistory,
    moment: Moment,
    states: list[State],
    pointed: State | None,
) -> None:
    palette, to_go, pushed = canvas.palette, _to_go(canvas, moment), history.is_put(moment.step)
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
    to_go, joined = _to_go(canvas, moment), history.is_put(step)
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
    size = _text_size(row)
    canvas.box(row, mix(canvas.palette.panel, colour, 0.16), 8)
    canvas.text(_written(pane, state), size, colour, Face.MONO, midleft=(row.x + 10, row.centery))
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


class StackRow(NamedTuple):
    state: State
    label: str
    is_pointed: bool
    leads: bool
    frame: Frame | None = None
    note: str = ""


def _text_size(row: FRect) -> float:
    return theme.BODY if row.h > TIGHT_PITCH else theme.SMALL


def draw_row(canvas: Canvas, rect: FRect, pane: Pane, row: StackRow, colour: Colour | None = None) -> None:
    palette, history, size = canvas.palette, pane.history, _text_size(rect)
    colour = colour or colour_of(palette, pane.method.tone)
    outline = palette.robot if row.is_pointed else colour if row.leads else None
    canvas.box(rect, mix(palette.panel, colour, 0.17 if row.leads else 0.07), 8, outline)
    written = _written(pane, row.state, row.frame)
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
            canvas.text(way.name, _text_size(room) - 1, colour, Face.MONO, center=middle)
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
