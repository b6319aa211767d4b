import json

import pytest
from hypothesis import HealthCheck, assume, given, settings

from game import InputError, parse, solve
from game.cli import main
from game.maze.boards import new_board
from game.maze.tiles import KEYS
from tests.contract import puzzles
from tests.driver import level_file
from tests.mazes import levels

FOUR = "#####\n#S..#\n#.#.#\n#...#\n#.#.#\n#..G#\n#####"


def every_path(board, path):
    if board.is_goal(path[-1]):
        yield path
        return
    for way in board.level.order:
        if (end := board.end_of(path[-1], way)) and end not in path:
            yield from every_path(board, [*path, end])


@settings(suppress_health_check=[HealthCheck.filter_too_much])
@given(levels() | levels(mechanics=True) | puzzles())
def test_it_finds_every_path_that_repeats_no_state(level):
    assume(level.tiles.size <= (12 if level.kinds.isdisjoint(KEYS) else 5))
    board, result = new_board(level), solve(level, "all")
    paths = [list(map(board.cell, path)) for path in every_path(board, [board.start])]
    assert [result.search.board.cells(each.states).tolist() for each in result.search.found] == [
        list(map(list, path)) for path in paths
    ]
    assert (result.paths, result.solved, result.path) == (
        len(paths),
        bool(paths),
        min(paths, key=len, default=[]),
    )


def test_the_command_prints_each_path_and_counts_them(tmp_path, capsys):
    command = ["solve", str(level_file(tmp_path, FOUR)), "--search", "all", "--format"]
    assert main([*command, "path"]) == 0
    assert [line.count("->") for line in capsys.readouterr().out.splitlines()] == [6, 10, 6, 6]
    assert main([*command, "json"]) == 0
    assert json.loads(capsys.readouterr().out)["paths"] == 4
    assert main([*command, "grid"]) == 0
    assert "4 paths, the shortest of 6 moves" in capsys.readouterr().out


def test_with_astronomically_many_it_streams_some_and_says_that_it_stopped(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.maze.search.walks.MOST_PATHS", 50)
    room = level_file(tmp_path, "title: Room\nS.....\n" + "......\n" * 4 + ".....G")
    assert main(["solve", str(room), "--search", "all", "--format", "path"]) == 2
    printed = capsys.readouterr()
    assert len(printed.out.splitlines()) == 50 and "gave up at its limit, with 50 paths" in printed.err
    with pytest.raises(InputError, match="there may be more"):
        solve(parse(room.read_text()), "all")
