"""Where each piece of text in a frame is drawn, and what is wrong with that."""

import re
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import combinations
from unittest.mock import patch

from pygame import Rect

from game.screens.dialog import Overlay
from game.view import text
from game.view.canvas import Canvas

SMALLEST_PANEL = 18  # Pixels. A thinner box is a bar or a mark.


@dataclass
class Lettering:
    words: str
    ink: Rect  # In pixels.
    room: Rect  # The window, or as much of it as could be drawn on.
    panel: Rect | None  # The last box that was drawn under any of it.
    is_cut: bool
    is_half_hidden: bool = False  # By a box that was drawn afterwards.


def lettering(driver):
    """All the text that can be seen in a fresh frame."""
    found, boxes, pictures, cut = [], [], {}, set()
    place, box, veil, cut_short = Canvas.place, Canvas.box, Canvas.veil, text._cut_short

    def noting(render):
        def noted(words, *rest):
            before = len(cuts.mock_calls)
            image = render.__wrapped__(words, *rest)
            pictures[image] = words
            cut.update([image] * (len(cuts.mock_calls) > before))
            return image

        noted.__wrapped__ = render.__wrapped__
        return noted

    def placing(canvas, image, **anchor):
        rect = place(canvas, image, **anchor)
        ink = image.get_bounding_rect(96).move(canvas.pixel_rect(rect).topleft) if image in pictures else None
        if ink:
            panel = next((each for each in reversed(boxes) if each.colliderect(ink)), None)
            found.append(Lettering(pictures[image], ink, canvas.surface.get_clip(), panel, image in cut))
        return rect

    def boxing(canvas, rect, fill, *rest, **named):
        area = canvas.pixel_rect(rect)
        if fill and min(area.size) >= SMALLEST_PANEL:
            boxes.append(area)
            found[:] = [each for each in found if not area.contains(each.ink)]
            for each in found:
                each.is_half_hidden |= area.colliderect(each.ink.clip(each.room))
        box(canvas, rect, fill, *rest, **named)

    def veiling(canvas, opacity):
        found.clear()
        boxes.clear()
        veil(canvas, opacity)

    if isinstance(driver.screen, Overlay):
        driver.screen.redraw_backdrop()
    with ExitStack() as stack:
        cuts = stack.enter_context(patch.object(text, "_cut_short", wraps=cut_short))
        stack.enter_context(patch.dict("game.view.canvas._remembered", clear=True))
        stack.enter_context(patch.multiple(text, line=noting(text.line), paragraph=noting(text.paragraph)))
        stack.enter_context(patch.multiple(Canvas, place=placing, box=boxing, veil=veiling))
        driver.screen.draw(Canvas(driver.app.window.surface, driver.app.canvas.palette, driver.app.time))
    return found


def misplaced(found):
    for each in found:
        if each.is_cut:
            yield f"cut short: {each.words}"
        if each.is_half_hidden:
            yield f"half hidden: {each.words}"
        if not (each.room.left <= each.ink.left and each.ink.right <= each.room.right) or (
            each.room.topleft == (0, 0) and not each.room.contains(each.ink)
        ):
            yield f"off the window: {each.words}"
        elif each.panel and not each.panel.contains(each.ink.clip(each.room) or each.panel):
            yield f"off its panel: {each.words}"
    for one, other in combinations(found, 2):
        is_drawn_again = other.words in one.words  # For an outline, or to mark one letter.
        if not is_drawn_again and one.ink.clip(one.room).colliderect(other.ink.clip(other.room)):
            yield f"overlapping: {one.words} | {other.words}"


def english(found, allowed):
    """Texts with a word of plain letters that `allowed`, a pattern, does not account for."""
    for each in found:
        if re.search(r"[A-Za-z]{2}", allowed.sub(" ", each.words)):
            yield f"in English: {each.words}"
