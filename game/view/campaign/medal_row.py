"""The three medals of a level, as the Cleared card hands them out."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.maze.words import tr, tr_later
from game.play.campaign.medals import Medal
from game.view import theme, widgets
from game.view.canvas import Canvas

SIZE = 72
NAMES = {Medal.FINISH: tr_later("Finish"), Medal.GEMS: tr_later("Every gem"), Medal.PAR: tr_later("Par")}


class Award(NamedTuple):
    medal: Medal
    is_earned: bool  # By this run.
    was_held: bool  # Before it.
    entrance: float  # From 0 to 1 as it lands.
    shortfall: str
    has_gems: bool  # Whether the level has any.


def sprite_of(medal: Medal, has_gems: bool) -> str:
    return "medal-unaided" if medal is Medal.GEMS and not has_gems else f"medal-{medal.value}"


def draw_awards(canvas: Canvas, rect: FRect, awards: Sequence[Award]) -> None:
    for award, place in zip(awards, widgets.columns(rect, len(awards)), strict=True):
        _draw_award(canvas, place, award)


def _draw_award(canvas: Canvas, place: FRect, award: Award) -> None:
    palette, x = canvas.palette, place.centerx
    entrance = 1 if canvas.calm else min(award.entrance, 1)
    has_come, is_new = award.is_earned and entrance > 0, award.is_earned and not award.was_held
    is_held = award.was_held or has_come
    size = SIZE * (1.5 - 0.5 * entrance if has_come else 1)
    canvas.sprite(
        sprite_of(award.medal, award.has_gems), size, 255 if is_held else 45, center=(x, place.y + 40)
    )
    canvas.text(
        tr("Unaided") if award.medal is Medal.GEMS and not award.has_gems else tr(NAMES[award.medal]),
        theme.BODY + 1,
        None if is_held else palette.dim,
        width=place.w,
        center=(x, place.y + 94),
    )
    remark = tr("new!") if is_new else tr("yours already") if is_held else award.shortfall
    canvas.text(
        remark,
        theme.SMALL,
        palette.thread if is_new else palette.dim,
        width=place.w,
        center=(x, place.y + 116),
    )
