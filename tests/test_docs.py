"""The manual's examples do what it says that they do."""

import re
import runpy
import shlex

import pytest

from game.cli import main
from tests.mazes import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readmes_level_is_solved_by_the_readmes_program(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "first.txt").write_text(blocks("README.md", "maze")[0])
    (tmp_path / "program.py").write_text(blocks("README.md", "python")[0])
    runpy.run_path("program.py")
    assert capsys.readouterr().out.endswith("Cell(row=1, col=5)]\n")


def test_the_chinese_readme_gives_the_same_commands():
    assert blocks("README.zh-CN.md", "sh")[:2] == blocks("README.md", "sh")[:2]


def test_ci_runs_the_readmes_test_command():
    assert blocks("README.md", "sh")[1].strip() in (ROOT / ".ci" / "run").read_text()


def test_the_commands_that_make_mazes_and_pictures_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "making-mazes.md").read_text("utf-8")
    for line in re.findall(r"^backtrack ((?:generate|render) .*(?<!gif))$", page, re.MULTILINE):
        assert main(shlex.split(line)) == 0
    assert {path.name for path in tmp_path.iterdir()} >= {"maze.png", "slide.png", "puzzle.txt", "key.svg"}


def test_the_apis_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "program.py").write_text(blocks("docs/commands.md", "python")[0])
    runpy.run_path("program.py")
    assert capsys.readouterr().out.endswith("push 1 3\n") and (tmp_path / "maze.png").exists()


def test_the_lesson_shows_the_solver_as_it_is():
    assert blocks("docs/lesson.md", "python")[0] in (ROOT / "docs" / "solver.py").read_text()
