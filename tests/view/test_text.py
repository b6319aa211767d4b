import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import main
from game.view import text
from game.view.text import Face
from tests.driver import launch, level_file
from tests.editing import editing

WHITE = (255, 255, 255)


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()
    text.line.cache_clear()


def test_each_run_of_letters_comes_from_a_font_that_has_it(monkeypatch):
    monkeypatch.setattr(text, "_system_fonts", lambda: [text._bundled(Face.MONO)])
    mixed = text.line("╬╬maze", Face.SANS, 20, WHITE)
    assert (
        mixed.width
        == text.line("╬╬", Face.MONO, 20, WHITE).width + text.line("maze", Face.SANS, 20, WHITE).width
    )


@given(st.text(max_size=40), st.sampled_from(Face))
def test_any_text_can_be_drawn(words, face):
    assert text.line(words, face, 17, WHITE, 90).width <= 90
    assert text.paragraph(words, face, 17, WHITE, 90).height >= 17


def test_no_line_begins_with_a_chinese_full_stop():
    assert text._WORD.findall("栈顶。（入栈）go on") == ["栈", "顶。", "（入", "栈）", "go ", "on"]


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
