import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from game import InputError, load, parse, solve
from game.cli import main
from game.maze.puzzle.maker import make_puzzle
from game.maze.puzzle.measure import Measures
from tests.contract import Rules, puzzles

CASES = Path(__file__).with_name("puzzles")
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda case: case["file"])
def test_the_worked_examples(expected):
    level = load(CASES / expected["file"])
    assert [list(cell) for cell in solve(level).path] == (expected.get("path") or [])
    assert solve(level, "queue").moves == solve(level, "astar").moves == (expected["shortest"] or 0)


@settings(max_examples=400)
@given(puzzles())
def test_every_search_agrees_with_an_independent_reading_of_the_rules(level):
    rules = Rules(level)
    assert solve(level).path == rules.first_path()
    for name in ("queue", "astar"):
        result = solve(level, name)
        assert (result.moves if result.solved else None) == rules.fewest_moves()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title: T\n#So.G#", "o is a peg, which needs a solid thread"),
        ("thread: sollid\n#S.G#", "write thread: solid"),
        ("thread: 0\n#S.G#", "write thread: solid"),
        ("thread: solid\n#S.M.G#", "no room to dodge"),
        ("keys: stack\n#S" + "." * 62 + "G#", "the limit is 64 cells a side"),
        ("thread: 9\n" + "1" * 70 + "\n" + "0" * 70 + "\n" + "1" * 70, "the limit is 64 cells a side"),
        ("lasso: 9\nthread: solid\n#S.G#", "does not mix"),
        ("moves: 8\n#S~G#", "walls, floor and gems only"),
        ("title: T\nlook: velvet\n#S.G#", "choose from hedge"),
    ],
)
def test_a_rule_that_cannot_be_kept_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        parse(text)


@pytest.mark.parametrize("header", ["Thread: SOLID", "thread：solid", "THREAD : Solid", "thread: solid,,"])
def test_the_header_reads_as_people_type_it(header):
    grid = "#,#,#,#\nS,o,.,G\n#,#,#,#" if "," in header else "####\nSo.G\n####"
    assert parse(f"{header}\n{grid}").thread == "solid"


@pytest.mark.parametrize("note", ["Moves: 12", "Keys: none needed", "Look: the goal is far"])
def test_a_note_that_begins_like_a_rule_is_still_a_note(note):
    assert solve(parse(f"{note}\n#####\n#S.G#\n#####")).moves == 2


def test_a_search_that_gives_up_never_says_that_there_is_no_path(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.maze.puzzle.board.MOST_WORK", 300)
    for command in (
        ["solve"],
        ["solve", "--search", "astar"],
        ["check"],
        ["render", "--solution", "-o", str(tmp_path / "a.svg")],
    ):
        assert main([*command, str(CASES / "pegs.txt")]) == 2
        assert "gave up" in capsys.readouterr().err


@pytest.mark.parametrize("difficulty", [1, 4])
def test_a_made_puzzle_can_be_won_but_not_greedily(difficulty):
    level = make_puzzle(3, difficulty)
    measures = Measures(level, 5000)
    assert Rules(level).first_path() and measures.bits >= 3 and not measures.greedy_wins


def test_generate_writes_the_same_daily_puzzle_for_everyone(capsys):
    assert main(["generate", "--daily", "2027-01-04"]) == 0
    assert capsys.readouterr().out == DAILY
    assert main(["generate", "--puzzle", "--width", "9"]) == main(["generate", "--daily", "Monday"]) == 2


DAILY = """\
title: 2027-01-04
look: wool
thread: solid

#######
#...###
#.....#
##.#oG#
#S.o.o#
#...###
#######
"""
