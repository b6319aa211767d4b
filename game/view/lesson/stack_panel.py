"""The stack or the frontier itself, entry by entry."""

from dataclasses import dataclass, replace

from pygame import FRect

from game.maze.board import Board
from game.maze.grid import Direction, Order
from game.maze.history.frontiers import AStarHistory
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.play.lesson.frames import Frame, frame, turned_past
from game.play.lesson.methods import Pane
from game.play.lesson.narration import place
from game.play.lesson.playhead import Moment
from game.view import shapes, theme, widgets
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
from game.view.text import Face
from game.view.theme import Colour, mix

PITCH = 36
ROW_HEIGHT = 32
FOOT_HEIGHT = 12
FURTHEST_SCROLL = 2000  # The stack is read from the top down, at each frame.
WAY_WIDTH = 29
MOST_KEYS = 5
SLIDE = 40  # How far a frame moves sideways as it leaves.


@dataclass(frozen=True)
class FrameTag:
    state: State


def draw_holder(
    canvas: Canvas, rect: FRect, pane: Pane, moment: Moment, pointed: State | None, scroll: int
) -> int:
    """`scroll` is how many to pass over. Returns how many could be."""
    history, holder = pane.history, pane.method.holder
    size = history.sizes[moment.step]
    room = widgets.panel(canvas, rect, holder.title, holder.size.format(size=size))
    slots = max(2, int((room.h - FOOT_HEIGHT) // PITCH))
    rows = FRect(room.x, room.y, room.w, slots * PITCH - (PITCH - ROW_HEIGHT))
    scroll = max(0, min(scroll, size - (slots - 1), FURTHEST_SCROLL))
    states = history.waiting(moment.step, scroll + slots)[scroll:]
    shown = states[: slots - 1]
    with canvas.clipped(rows):
        if scroll:
            draw_foot(canvas, _slot(rows, 0).midleft, holder.before.format(count=scroll))
            for index, state in enumerate(shown, 1):
                _draw_numbered(canvas, _slot(rows, index), pane, moment, state, state == pointed)
        elif isinstance(history, StackHistory):
            _draw_stack(canvas, rows, pane, history, moment, states, pointed)
        else:
            _draw_frontier(canvas, rows, pane, moment, states, pointed)
    if pointed and pointed not in shown and len(shown) > 1:  # Out of view, so it takes the last slot.
        canvas.fill(_slot(rows, slots - 1).inflate(0, 4), canvas.palette.panel)
        _draw_numbered(canvas, _slot(rows, slots - 1), pane, moment, pointed, True)
    left = size - scroll - len(shown)
    foot = (rows.x, min(rows.bottom, _slot(rows, len(shown) + 1).bottom) + 13)
    draw_foot(canvas, foot, holder.after.format(count=left) if left else "" if size else "empty")
    return scroll


def draw_foot(canvas: Canvas, at: tuple[float, float], words: str) -> None:
    canvas.text(words, theme.SMALL, canvas.palette.dim, midleft=(at[0] + theme.GAP, at[1]))


def _slot(rows: FRect, index: float, shift: float = 0) -> FRect:
    """Slot 0 is for whatever has just left."""
    return FRect(rows.x + shift, rows.y + index * PITCH, rows.w, ROW_HEIGHT)


def _to_go(canvas: Canvas, moment: Moment) -> float:
    return 0 if canvas.calm else (1 - moment.travel) ** 2


def _draw_stack(
    canvas: Canvas,
    rows: FRect,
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
        canvas.text(_order_line(history.search.order), theme.SMALL, palette.dim, center=_slot(rows, 0).center)
    for index, state in enumerate(states):
        shown = frame(history, state, moment.step)
        if index == 0:
            shown = replace(shown, tried=shown.tried | {*moment.refused, *turned_past(history, moment.step)})
        row = _slot(rows, index + 1 + (-to_go if pushed else to_go))
        if row.top < rows.bottom:
            draw_row(
                canvas,
                row,
                history.board,
                state,
                palette.thread,
                pane.method.holder.first * (index == 0),
                state == pointed,
                index == 0,
            )
            _draw_ways(canvas, row, shown, history.search.order if history.shows_ways else ())


def _order_line(order: Order) -> str:
    return "tries " + ", ".join(way.word for way in order)


def _draw_frontier(
    canvas: Canvas, rows: FRect, pane: Pane, moment: Moment, states: list[State], pointed: State | None
) -> None:
    (method, history), step = pane, moment.step
    colour, to_go, joined = (
        colour_of(canvas.palette, method.tone),
        _to_go(canvas, moment),
        history.is_put(step),
    )
    if taken := history.last_taken(step):
        _draw_leaver(canvas, rows, pane, taken, to_go * (not joined), colour)
    for index, state in enumerate(states):
        is_new = joined and state == history.subject(step) and not (history.is_stack and index)
        row = _slot(rows, index + 1 + to_go * (-1 if joined and history.is_stack else is_new or not joined))
        if row.top < rows.bottom:
            label = method.holder.first * (index == 0)
            draw_row(canvas, row, history.board, state, colour, label, state == pointed, index == 0)
            _draw_note(canvas, row, pane, state, step, is_new)


def _draw_note(canvas: Canvas, row: FRect, pane: Pane, state: State, step: int, is_new: bool) -> None:
    palette, right = canvas.palette, (row.right - 12, row.centery)
    if isinstance(pane.history, AStarHistory):
        cost, estimate = pane.history.cost_and_estimate(state, step)
        colour = colour_of(palette, pane.method.tone) if is_new else palette.text
        canvas.text(f"{cost} + {estimate} = {cost + estimate}", theme.BODY, colour, midright=right)
    elif is_new:
        canvas.text("just joined", theme.SMALL, palette.dim, midright=right)


def _draw_leaver(canvas: Canvas, rows: FRect, pane: Pane, state: State, to_go: float, colour: Colour) -> None:
    row = _slot(rows, to_go, SLIDE * (1 - to_go))
    row.w -= SLIDE
    canvas.box(row, mix(canvas.palette.panel, colour, 0.16), 8)
    canvas.text(
        place(pane.history.board, state), colour=colour, face=Face.MONO, midleft=(row.x + 10, row.centery)
    )
    canvas.text(pane.method.holder.taken, colour=colour, midright=(row.right - 12, row.centery))


def _draw_numbered(
    canvas: Canvas, row: FRect, pane: Pane, moment: Moment, state: State, pointed: bool
) -> None:
    history, rank = pane.history, pane.history.rank(state, moment.step)
    label = "" if rank is None else f"no. {rank:,}"
    draw_row(
        canvas, row, history.board, state, colour_of(canvas.palette, pane.method.tone), label, pointed, False
    )
    if isinstance(history, StackHistory):
        _draw_ways(
            canvas,
            row,
            frame(history, state, moment.step),
            history.search.order if history.shows_ways else (),
        )
    else:
        _draw_note(canvas, row, pane, state, moment.step, is_new=False)


def draw_row(
    canvas: Canvas,
    row: FRect,
    board: Board,
    state: State,
    colour: Colour,
    label: str,
    pointed: bool,
    leads: bool,
) -> None:
    palette = canvas.palette
    outline = palette.robot if pointed else colour if leads else None
    canvas.box(row, mix(palette.panel, colour, 0.17 if leads else 0.07), 8, outline)
    x = canvas.text(place(board, state), face=Face.MONO, midleft=(row.x + 10, row.centery)).right + 2
    for key in board.carried(state)[-MOST_KEYS:]:
        x = canvas.sprite(f"key-{chr(key)}", 20, midleft=(x, row.centery)).right - 2
    if x + 8 + canvas.text_width(label, theme.SMALL) < row.right - 4 * WAY_WIDTH - 4:
        canvas.text(label, theme.SMALL, outline or palette.dim, midleft=(x + 8, row.centery))
    canvas.hotspot(row, FrameTag(state))


def _draw_ways(canvas: Canvas, row: FRect, shown: Frame, order: Order) -> None:
    for index, way in enumerate(order):
        _draw_way(canvas, (row.right - 4 - (3.5 - index) * WAY_WIDTH, row.centery), way, shown)


def _draw_way(canvas: Canvas, middle: tuple[float, float], way: Direction, shown: Frame) -> None:
    palette = canvas.palette
    if way is shown.trying:
        canvas.place(shapes.disc(canvas.pixels(24), palette.thread), center=middle)
    colour = (
        palette.background if way is shown.trying else palette.dim if way in shown.tried else palette.text
    )
    canvas.text(way.name, theme.BODY - 1, colour, Face.MONO, center=middle)
    if way in shown.tried:
        canvas.place(
            shapes.strokes(canvas.pixels(22), "M.15 .85L.85 .15", palette.dead_end, 0.08), center=middle
        )


def draw_strip(canvas: Canvas, rect: FRect, pane: Pane, moment: Moment, pointed: State | None) -> None:
    """The same in one line, for when two searches share the window."""
    palette, (method, history) = canvas.palette, pane
    colour, note = colour_of(palette, method.tone), method.holder.size.format(size=history.sizes[moment.step])
    canvas.box(rect, palette.panel)
    x = (
        canvas.text(method.title, theme.HEADING, colour, midleft=(rect.x + 16, rect.centery)).right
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
