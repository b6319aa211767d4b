"""The commands under LANGUAGE=zh_CN: Chinese for people, and the same bytes as ever for programs."""

import re
import shutil
import subprocess
import sys

import pytest

import game
from game.cli import COMMANDS, main
from game.cli.formats import FORMATS
from game.cli.terminal import width_of
from game.files.draft_text import draft_text
from game.files.folders import BUNDLED_LEVELS
from game.files.languages import use_language
from game.files.loading import read_file
from game.files.saving import open_draft
from game.files.writer import level_text

FIRST = BUNDLED_LEVELS / "1-1-first-steps.txt"
ENGLISH_PHRASE = re.compile(r"\b(the|a|of|to|is|and|or) |\b(default|usage|options|error):")


@pytest.fixture
def say(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "100")

    def run(*words, language="zh_CN"):
        monkeypatch.setenv("LANGUAGE", language)
        main(list(map(str, words)))
        return capsys.readouterr()

    return run


@pytest.fixture
def marked(tmp_path):
    """The arguments that mark a class of two, of whom one walks into a wall and one hands in nothing."""
    for student in ("李雷", "Ann"):
        (tmp_path / "class" / student).mkdir(parents=True)
    (tmp_path / "class" / "李雷" / FIRST.name).write_text("push 1 1\npush 1 2\npush 0 2\n")
    return "mark", FIRST, tmp_path / "class"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_chinese_and_fits_the_terminal(say, command):
    page = say(command, "--help").out
    assert page.startswith(f"用法：backtrack {command} ")
    assert not ENGLISH_PHRASE.search(page)
    assert max(map(width_of, page.splitlines())) <= 100


@pytest.mark.parametrize(
    "words",
    ["solve", "solve x y", "solve x --search up", "solve x --order", "generate --width q", "solve x --s 1"],
)
def test_a_slip_in_the_options_is_told_in_chinese(say, words):
    told = say(*words.split()).err
    assert told.startswith("用法：backtrack ") and "错误：" in told
    assert not ENGLISH_PHRASE.search(told)


def test_a_fault_keeps_the_place_that_editors_read(say, tmp_path):
    (tmp_path / "a.txt").write_text("title: A\n#####\n#S?G#\n#####\n")
    assert say("check", tmp_path / "a.txt").err.startswith(f"{tmp_path / 'a.txt'}:3:3: 未知符号 '?'")


@pytest.mark.parametrize("search", ["stack", "queue", "astar", "all"])
@pytest.mark.parametrize("form", FORMATS)
def test_solve_prints_the_same_in_any_language(say, search, form):
    words = "solve", FIRST, "--search", search, "--format", form
    english, chinese = say(*words, language="en"), say(*words)
    assert chinese.out == english.out
    assert chinese.err != english.err


@pytest.mark.parametrize("options", ["--seed 1 --loops 0.5", "--seed 1 --puzzle 1", "--daily 2027-01-04"])
def test_generate_writes_the_same_in_any_language(say, options):
    assert say("generate", *options.split()).out == say("generate", *options.split(), language="en").out != ""


@pytest.mark.parametrize("form", ["json", "csv"])
def test_marks_for_a_program_keep_english_reasons(say, marked, form):
    marks = say(*marked, "--format", form).out
    assert marks == say(*marked, "--format", form, language="en").out
    assert "is a wall" in marks or "not adjacent" in marks


def test_the_table_of_marks_lines_up(say, marked):
    table, reasons = say(*marked).out.split("\n\n")
    assert len({width_of(row.rsplit(" ", 1)[0]) for row in table.splitlines()}) == 1
    assert "未提交" in table and not ENGLISH_PHRASE.search(reasons)


def test_checks_report_lines_up(say):
    _, *rows = say("check", FIRST).out.splitlines()
    assert len({width_of(re.match(r"  \S+ +", row)[0]) for row in rows}) == 1


def test_a_bundled_level_is_translated_and_a_copy_is_shown_as_typed(say, tmp_path):
    assert "正常：第一步\n" in say("check", FIRST).out
    assert "正常：First Steps\n" in say("check", shutil.copy(FIRST, tmp_path)).out


def test_a_bundled_level_is_saved_and_edited_in_english():
    english = level_text(read_file(FIRST).level)
    use_language("zh_CN")
    assert level_text(read_file(FIRST).level) == draft_text(open_draft(FIRST).draft) == english


def test_headers_typed_with_a_full_width_colon_read():
    level = game.parse("title：小迷宫\nhint： 提示：往东\nthread：solid\npar：２\n\n#####\n#S.G#\n#####\n")
    assert (level.title, level.hint, level.thread, level.par) == ("小迷宫", "提示：往东", "solid", 2)
    level = game.parse("start：0，2\ngoal：（2，0）\nmoves：8\n000\n010\n000\n", wall="1")
    assert (level.start, level.goals, len(level.order)) == ((0, 2), [(2, 0)], 8)


def test_the_python_api_stays_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    ran = subprocess.run(
        [sys.executable, "-c", "import game; game.parse('')"], capture_output=True, text=True
    )
    assert "this file is empty" in ran.stderr
