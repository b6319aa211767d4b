import pytest

from game.cli import main
from game.files.loading import read_file
from tests.driver import level_file
from tests.editing import editing


def test_a_new_file_is_written_only_when_it_is_saved(tmp_path):
    path = tmp_path / "cellar.txt"
    game = editing(path)
    assert not path.exists()
    game.press("ctrl+s")
    assert read_file(path).level.title == "cellar"


def test_the_reading_options_apply(tmp_path, capsys):
    path = level_file(tmp_path, "qqqq\nzzzz\nqqqq")
    assert editing(path, "--wall", "q", "--start", "1,3", "--goal", "1,1").shows("#### .G.S ####")
    assert "saved as a copy" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["missing/new.txt"], "no such folder"),
        (["."], "this is a folder"),
        (["maze.txt"], "maze.txt:2:3: unknown symbol"),
        (["new.txt", "--wall", "1"], "need a maze"),
    ],
)
def test_what_cannot_be_edited_is_refused_before_the_window_opens(
    tmp_path, monkeypatch, capsys, words, message
):
    monkeypatch.chdir(tmp_path)
    level_file(tmp_path, "#####\n#S?G#\n#####")
    assert main(["edit", *words]) == 2
    assert message in capsys.readouterr().err
