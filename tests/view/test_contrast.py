"""Each piece of text is measured against the pixels on which it is really drawn."""

from unittest.mock import patch

import numpy as np
import pygame
import pytest

from game.view import text
from game.view.canvas import Canvas
from tests.scenes import SCENES, open_scene

LEAST_RATIO = 4.5


def luminance(colours):
    """As WCAG 2 defines it."""
    shares = np.asarray(colours) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(ink, paper):
    one, other = luminance(ink) + 0.05, luminance(paper) + 0.05
    return np.maximum(one, other) / np.minimum(one, other)


def ratios(app):
    """Draw a frame, and return the worst contrast beneath the strokes of each text."""
    inks, found, place = {}, {}, Canvas.place

    def noting(render):
        def noted(words, face, size, colour, *rest):
            image = render(words, face, size, colour, *rest)
            inks[image] = words, colour
            return image

        return noted

    def measured(canvas, image, **anchor):
        if image in inks and image.width:
            words, colour = inks[image]
            rect = pygame.FRect(0, 0, image.width / canvas.scale, image.height / canvas.scale).move_to(
                **anchor
            )
            area = canvas.pixel_rect(rect)
            shown = area.clip(canvas.surface.get_clip())
            if shown:
                strokes = pygame.surfarray.array_alpha(image.subsurface(shown.move(-area.x, -area.y))) > 127
                paper = pygame.surfarray.array3d(canvas.surface.subsurface(shown))[strokes]
                found[words] = contrast(colour, paper).min(initial=found.get(words, 21))
        return place(canvas, image, **anchor)

    with (
        patch.object(text, "line", noting(text.line)),
        patch.object(text, "paragraph", noting(text.paragraph)),
        patch.object(Canvas, "place", measured),
    ):
        app.frame(0)
    return found


def test_the_measure_agrees_with_wcag():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x77, 0x77, 0x77), (255, 255, 255)) == pytest.approx(4.48, abs=0.005)


@pytest.mark.parametrize("scene", SCENES)
def test_all_text_is_legible_in_both_themes(tmp_path, monkeypatch, scene):
    monkeypatch.chdir(tmp_path)
    app = open_scene(scene).app
    for is_light in (False, True):
        app.context.change_settings(light_theme=is_light)
        found = ratios(app)
        assert found
        assert {words: round(ratio, 2) for words, ratio in found.items() if ratio < LEAST_RATIO} == {}, (
            is_light
        )
