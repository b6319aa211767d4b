"""The paths that have been found so far, each as a small picture."""

from dataclasses import dataclass

import numpy as np
import pygame
from pygame import FRect

from game.maze.history.walks import AllPathsHistory
from game.maze.tiles import WALL
from game.maze.words import tr, trn
from game.play.lesson.caching import cached_per_history
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.maze import dots
from game.view.theme import Colour, Palette, mix

HEIGHT = 72
PICTURE = 56
CARD_WIDTH = 146
COUNT_WIDTH = 96
MOST_CORNERS = 400  # A picture this small shows no more.


@dataclass(frozen=True)
class PathTag:
    history: AllPathsHistory
    index: int


def draw_paths(canvas: Canvas, rect: FRect, history: AllPathsHistory, step: int) -> None:
    """The newest that fit. The best so far always stays in view."""
    palette, count = canvas.palette, history.search.found_by(step)
    canvas.box(rect, palette.panel)
    figure = (f"{count:,}", trn("path", "paths", count), palette.goal)
    widgets.figures(canvas, FRect(rect.x, rect.y, COUNT_WIDTH, rect.h), [figure])
    room = FRect(rect.x + COUNT_WIDTH, rect.y + 4, rect.w - COUNT_WIDTH - 4, rect.h - 8)
    if not count:
        words = tr("Each path that is found is kept here.")
        canvas.paragraph(words, room.w - theme.GAP, colour=palette.dim, height=room.h, midleft=room.midleft)
        return
    slots, best = max(1, int(room.w // CARD_WIDTH)), history.search.found[count - 1].best
    shown = list(range(max(0, count - slots), count))
    shown[0] = min(shown[0], best)
    for index, card in zip(shown, widgets.columns(room, slots, 4), strict=False):
        _draw_card(canvas, card, PathTag(history, index), index == best)


def _draw_card(canvas: Canvas, card: FRect, tag: PathTag, is_best: bool) -> None:
    palette, found = canvas.palette, tag.history.search.found[tag.index]
    colour = palette.goal if is_best else palette.thread
    outline = palette.text if canvas.hovered == tag else colour if is_best else None
    canvas.box(card, mix(palette.panel, colour, 0.1), 10, outline)
    picture = _picture(tag.history, tag.index, canvas.pixels(PICTURE - 4), colour, palette)
    canvas.place(picture, center=(card.x + 4 + PICTURE / 2, card.centery))
    left = card.x + PICTURE + 10
    lines = (
        (tr("path {number:,}", number=tag.index + 1), palette.dim, -10),
        (trn("{n:,} move", "{n:,} moves", found.moves), colour, 10),
    )
    for words, ink, down in lines:
        canvas.text(words, theme.SMALL, ink, width=card.right - 6 - left, midleft=(left, card.centery + down))
    canvas.hotspot(card, tag)


@cached_per_history
def _picture(
    history: AllPathsHistory, index: int, side: int, colour: Colour, palette: Palette
) -> pygame.Surface:
    board, states = history.board, history.search.found[index].states
    tiles = board.level.tiles
    scale = side / max(tiles.shape)
    rows, cols = ((np.arange(max(1, round(count * scale))) / scale).astype(int) for count in tiles.shape)
    walls = (tiles[np.ix_(rows, cols)] == WALL).view(np.uint8)
    image = pygame.Surface(walls.shape[::-1])
    image.blit(dots.dotted(walls, (palette.background, palette.wall)))
    if states is not None and len(states) > 1:
        corners = states[np.linspace(0, len(states) - 1, min(len(states), MOST_CORNERS)).round().astype(int)]
        points = (board.cells(corners)[:, ::-1] + 0.5) * scale - 0.5
        pygame.draw.lines(image, colour, False, points.tolist(), max(1, min(round(scale / 3), side // 20)))
    return image
