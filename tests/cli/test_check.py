import pytest

from game.cli import main


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *more):
        (tmp_path / "a.txt").write_text(text, "utf-8")
        return main(["check", *(more or ["a.txt"])]), *capsys.readouterr()

    return run


def test_a_good_level(check):
    assert check("title: Fork\n#####\n#S..#\n#G###") == (
        0,
        "a.txt: ok: Fork\n"
        "  read as    3x5 level (rows x columns); '#' is wall; start 1,1; goal 2,1\n"
        "  par        1 move\n"
        "  dead ends  1\n"
        "  solver     6 steps in order ESWN: 4 pushes, 2 pops, max depth 3; a path of 1 move\n",
        "",
    )


def test_each_fault_has_its_line_and_a_caret(check):
    status, out, err = check("#####\n#迷?G#\n#S..#")
    assert (status, out) == (2, "")
    assert err.splitlines()[3].startswith("a.txt:2:3: unknown symbol '?'; use #")
    assert err.splitlines()[4:] == ["    #迷?G#", "       ^"]


def test_a_long_line_is_shown_around_its_fault(check):
    _, line, caret = check("#SG" + "." * 500 + "?" + "." * 500)[2].splitlines()
    assert len(line) < 120 and line[caret.index("^")] == "?"


def test_a_file_cannot_command_the_terminal(check):
    shown = check("title: \x1b[2Jgone\x07\n#SG#")[1] + check("#S\x1bG\x9b#")[2]
    assert "gone" in shown and all(line.isprintable() for line in shown.split("\n"))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("G.S.B#", "1:5: warning: door B has no key"),
        ("G.S#$", "1:5: warning: this gem is out of reach"),
        ("#S.G$", "1:5: warning: this gem is out of reach"),
        ("S~~G\n##$#", "2:3: warning: this gem is out of reach"),
        ("G.S.Aa", "1:6: warning: key a is out of reach"),
        ("par: 1\nS..G", "1:1: warning: nobody can make par 1"),
    ],
)
def test_a_warning_does_not_fail_the_level(check, text, warning):
    status, _, err = check(text)
    assert status == 0 and err.startswith(f"a.txt:{warning}")


def test_a_gem_behind_a_door_is_within_reach(check):
    assert check("$AaS.G")[::2] == (0, "")


def test_a_folder_is_checked_to_the_end_and_the_worst_status_wins(check, tmp_path):
    (tmp_path / "b.txt").write_text("S#G")
    assert check("#SG", ".")[0] == 1
    status, out, err = check("#S?G", ".", "missing.txt")
    assert status == 2 and "b.txt: no path" in out and "missing.txt:1:1: there is no such file" in err
    assert out.endswith("3 checked: 0 good, 1 with no path, 2 with faults\n")


def test_an_empty_folder_is_bad_input(check, tmp_path):
    (tmp_path / "empty").mkdir()
    assert check("", "empty")[0] == 2


def test_a_trace_needs_one_maze(check):
    status, _, err = check("#SG", "a.txt", "a.txt", "--trace", "t")
    assert status == 2 and "one maze" in err


@pytest.mark.parametrize("option", ["--trace", "--start", "--goal"])
def test_an_option_that_is_given_twice_is_refused(capsys, option):
    assert main(["check", "maze.txt", option, "1,1", option, "1,2"]) == 2
    assert f"{option} is given twice" in capsys.readouterr().err
