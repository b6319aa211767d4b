import pytest

from game.cli.terminal import width_of
from game.files.languages import use_language
from game.maze.line_breaks import wrapped
from game.maze.words import in_english, listed, trn


def test_in_english_only_one_is_singular():
    assert [trn("{n} move", "{n} moves", n) for n in (0, 1, 2)] == ["0 moves", "1 move", "2 moves"]


def test_the_language_comes_back_after_english_even_on_an_error():
    use_language("zh_CN")
    with pytest.raises(ValueError, match="a, b"), in_english():
        raise ValueError(listed("ab"))
    assert listed("ab") == "a、b"


@pytest.mark.parametrize("room", range(9, 30))
def test_chinese_lines_fit_and_break_by_its_rules(room):
    text = "栈顶是（3,4），按 Enter 出栈。“死胡同”要回溯；队列不用！"
    lines = wrapped(text, room, width_of)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert any("Enter" in line for line in lines)
    for line in lines:
        assert width_of(line) <= room
        assert line[0] not in "，。；！）” " and line[-1] not in "（“ "
