from unittest.mock import patch

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import main
from game.maze import line_breaks
from game.view import system_fonts, text
from game.view.canvas import Canvas
from game.view.text import Face
from tests.driver import launch, level_file
from tests.editing import editing
from tests.fonts import needs_chinese_font, only_fonts

WHITE = (255, 255, 255)


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()
    text.line.cache_clear()


def picture(words, size=20):
    return pygame.image.tobytes(text.line(words, Face.SANS, size, WHITE), "RGBA")


def test_each_run_of_letters_comes_from_a_font_that_has_it():
    with only_fonts(text._bundled(Face.MONO)):
        mixed = text.line("╬╬maze", Face.SANS, 20, WHITE)
    assert mixed.width == 24 + text.line("maze", Face.SANS, 20, WHITE).width


@given(st.text(max_size=40), st.sampled_from(Face))
def test_any_text_can_be_drawn(words, face):
    assert text.line(words, face, 17, WHITE, 90).width <= 90
    assert 17 <= text.paragraph(words, face, 17, WHITE, 90, 60, False).height <= 60


def test_a_path_that_is_wider_than_a_line_is_broken():
    assert text.paragraph("Saved as " + "/folder" * 40, Face.SANS, 17, WHITE, 200, None, False).width <= 200


@needs_chinese_font
@pytest.mark.parametrize("width", range(95, 200, 9))
def test_lines_break_by_chinese_rules(width):
    words = "按H“观看机器人”，它会入栈（push）、出栈……直到终点！真的吗？"
    lines = text.wrapped(words, Face.SANS, 17, width)
    assert "".join(lines) == words
    assert [each for each in lines if each[0] in "，。、）”…！？" or each[-1] in "（“"] == []
    assert any("push" in each for each in lines)


@needs_chinese_font
def test_chinese_is_not_drawn_with_japanese_shapes():
    assert not system_fonts.font_with("门").name.endswith(("JP", "KR", "TC", "HK"))


def test_a_letter_that_no_font_has_is_a_question_mark_and_never_a_box():
    with only_fonts():
        assert picture("a迷") == picture("a?")


def test_a_damaged_font_is_passed_over(tmp_path):
    (tmp_path / "font.ttc").write_text("not a font")
    with only_fonts(tmp_path / "font.ttc", text._bundled(Face.MONO)):
        assert text.can_draw("╬")


def test_text_shrinks_to_its_room_before_it_is_cut_short():
    canvas, words = Canvas(pygame.Surface((1280, 720))), "Watch the robot"
    room = 0.8 * canvas.text_width(words)
    with patch.object(text, "_cut_short", side_effect=AssertionError):
        assert canvas.text(words, width=room, topleft=(0, 0)).w <= room + 1
    assert (
        canvas.paragraph(words * 4, 200, height=45, topleft=(0, 0)).h
        <= 45
        < canvas.paragraph_height(words * 4, 200)
    )


@pytest.mark.parametrize("title", ["\ufe0f", "\u034f", "\U000e0100", "\u0301"])
def test_a_title_of_no_width_plays_and_renders(tmp_path, title):
    path = level_file(tmp_path, f"title: {title}\n\n#S.G#")
    assert launch(path).state == "Playing"
    assert main(["render", str(path), "-o", str(tmp_path / "a.png")]) == 0


def test_half_an_emoji_may_be_left_in_a_title():
    game = editing()
    game.press("t")
    game.type("❤️")
    game.press("home", "delete", "return")
    assert game.screen.draft.details.title == "\ufe0f"


@given(
    st.lists(
        st.sampled_from(["A", "To", "f", "(3,8),", "“way”", "→", "Y.", "", "backtracking"]), max_size=30
    ),
    st.integers(8, 90),
    st.integers(500, 1500),
)
def test_wrapping_by_known_words_breaks_where_measuring_each_line_would(words, size, width):
    sentence = " ".join(words)
    measured = line_breaks.wrapped(
        sentence, width + 2 * size, lambda line: text.line_width(line, Face.SANS, size)
    )
    assert list(text.wrapped(sentence, Face.SANS, size, width + 2 * size)) == measured
