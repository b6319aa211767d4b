"""A card for each level of a world or a pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.files.campaign import Entry
from game.files.saved.progress import Record
from game.maze.tiles import GEM
from game.maze.words import tr
from game.play.campaign.medals import Medal
from game.play.race.speed import Speed
from game.play.run import TICKS_PER_SECOND
from game.view import theme, widgets
from game.view.campaign.medal_row import sprite_of
from game.view.canvas import Canvas
from game.view.maze.thumbnails import draw_thumbnail

PER_ROW = 6
CARD_TEXT_HEIGHT, LESSON_TEXT_HEIGHT = 102, 122


@dataclass(frozen=True)
class CardTag:
    index: int


@dataclass(frozen=True)
class RaceTag:
    index: int


class Card(NamedTuple):
    place: int
    entry: Entry
    record: Record | None  # None while the file is being read.
    is_open: bool
    is_lesson: bool


def draw_cards(
    canvas: Canvas, room: FRect, rows: int, cards: Sequence[Card], world: int, selected: int
) -> None:
    if not cards:
        _draw_empty(canvas, room)
    fills_row = world and cards and cards[0].place == 0  # A second page's few cards are not stretched.
    places = widgets.grid(room, rows, len(cards) if fills_row else PER_ROW)
    for card, rect in zip(cards, places, strict=False):
        canvas.hotspot(rect, CardTag(card.place))
        _draw_card(canvas, rect, card, world, card.place == selected)


def _draw_empty(canvas: Canvas, room: FRect) -> None:
    x, y = room.center
    canvas.box(room, canvas.palette.panel)
    canvas.sprite("folder", 64, center=(x, y - 50))
    canvas.text(tr("Your own levels show up here"), theme.HEADING, center=(x, y + 10))
    advice = tr("Use the Editor, or put a .txt file in the folder: # is wall, S the start and G the goal.")
    canvas.paragraph(
        advice, room.w - 2 * theme.MARGIN, colour=canvas.palette.dim, is_centred=True, midtop=(x, y + 31)
    )


def _draw_card(canvas: Canvas, rect: FRect, card: Card, world: int, selected: bool) -> None:
    _, entry, record, is_open, _ = card
    palette = canvas.palette
    canvas.box(rect, palette.panel, outline=palette.thread if selected else None)
    text_height = LESSON_TEXT_HEIGHT if card.is_lesson else CARD_TEXT_HEIGHT
    window = FRect(rect.x + 10, rect.y + 10, rect.w - 20, rect.h - 10 - text_height)
    canvas.box(window, palette.background, 8)
    left, width = rect.x + 14, rect.w - 28
    title = f"{entry.label}  {entry.path.stem if record is None else entry.title}".strip()
    colour = None if is_open else palette.dim
    widgets.label(
        canvas, title, width, widgets.TWO_LINES, theme.BODY + 1, colour, midleft=(left, window.bottom + 18)
    )
    foot = window.bottom + 48
    if record is None:
        canvas.text(tr("reading…"), colour=palette.dim, center=window.center)
    elif not is_open:
        canvas.sprite("lock", 48, center=window.center)
        canvas.text(tr("locked"), theme.SMALL, palette.dim, midleft=(left, foot))
    elif entry.reading is None:
        canvas.sprite("warning", 52, center=window.center)
        words = tr("broken: see why") if entry.is_broken else tr("you decide")
        canvas.text(words, theme.SMALL, palette.dead_end, width=width, midleft=(left, foot))
    else:
        draw_thumbnail(canvas, window.inflate(-8, -8), entry.reading.level, world)
        if card.is_lesson and record.finished:
            widgets.pill(canvas, tr("done"), palette.goal, topright=(window.right - 2, window.y + 2))
        if card.is_lesson and record.best_ticks is None:  # Its medals matter only once it has been walked.
            level, height = entry.reading.level, rect.bottom - foot + 8
            canvas.paragraph(
                level.shown(level.hint), width, theme.SMALL, palette.dim, height, topleft=(left, foot - 14)
            )
            return
        _draw_record(canvas, FRect(left, foot - 16, width, 32), record, GEM in entry.reading.level.kinds)
        _draw_races(canvas, FRect(left, foot + 19, width, 26), card, record)


def _draw_record(canvas: Canvas, rect: FRect, record: Record, has_gems: bool) -> None:
    for index, medal in enumerate(Medal):
        opacity = 255 if medal in record.medals else 40
        canvas.sprite(sprite_of(medal, has_gems), 27, opacity, midleft=(rect.x + index * 28, rect.centery))
    if record.best_ticks is not None:
        canvas.text(widgets.clock_text(record.best_ticks / TICKS_PER_SECOND), midright=rect.midright)
    elif record.finished:
        canvas.text(
            tr("assisted"),
            theme.SMALL,
            canvas.palette.dim,
            width=rect.w - 28 * len(Medal),
            midright=rect.midright,
        )


def _draw_races(canvas: Canvas, rect: FRect, card: Card, record: Record) -> None:
    """A button, with a flag for each speed at which the robot has been beaten."""
    tag = RaceTag(card.place)
    widgets.plate(canvas, rect, canvas.palette.raised, False, canvas.hovered == tag, 8)
    canvas.text(tr("Race"), theme.SMALL, width=rect.w - 80, midleft=(rect.x + 10, rect.centery))
    for index, speed in enumerate(reversed(Speed)):
        canvas.sprite(
            "flag",
            18,
            255 if speed.key in record.races else 50,
            midright=(rect.right - 6 - 20 * index, rect.centery),
        )
    canvas.hotspot(rect, tag)
