"""A tile is defined in one place, and everything obeys it."""

import numpy as np
import pytest

from game import parse
from game.cli import main
from game.maze import compiled
from game.maze.boards import new_board
from game.maze.grid import Direction
from game.maze.search.kinds import SEARCHES, begin_search
from game.maze.tiles import TILES, Effect, Obstacle, Tile
from game.play.editor.draft import Draft
from game.play.editor.survey import Survey
from tests.driver import launch, level_file

A_HEDGE = Obstacle("{way} is a hedge.", "{cell} is a hedge, which is entered only from the north.")
HEDGE = Tile(
    "%", "Hedge", "Drop in from the north.", lambda way, keys: Effect.STOP if way is Direction.S else A_HEDGE
)

ROUND_ABOUT = "title: Hedge\n\n#####\n#...#\n#S%G#\n#####"
SEALED = "title: Hedge\n\n######\n#S%$G#\n######"


@pytest.fixture(autouse=True)
def hedge(monkeypatch):
    monkeypatch.setitem(TILES, ord(HEDGE.symbol), HEDGE)


def test_the_player_obeys_it_and_the_robot_names_it(tmp_path):
    game = launch(level_file(tmp_path, ROUND_ABOUT))
    game.walk("E")
    assert game.screen.run.moves == 0
    game.press("h", "space", "home", "right")
    game.wait(1)
    assert "East is a hedge" in game.words()
    game.press("h")
    game.walk("NESE")
    assert game.state == "Cleared"


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("is_compiled", [False, True] if compiled.is_installed() else [False])
@pytest.mark.parametrize(("text", "moves"), [(ROUND_ABOUT, 4), (SEALED, -1)])
def test_every_search_obeys_it(name, is_compiled, text, moves):
    board = new_board(parse(text))
    search = begin_search(name, board, board.start, board.level.order, is_compiled)
    search.finish()
    assert len(search.path()) - 1 == moves


def test_check_obeys_it(tmp_path, capsys):
    assert main(["check", str(level_file(tmp_path, SEALED))]) == 1
    assert "this gem is out of reach" in capsys.readouterr().err
    trace = level_file(tmp_path, "push 2 1\npush 2 2\npush 2 3", "trace.txt")
    assert main(["check", str(level_file(tmp_path, ROUND_ABOUT)), "--trace", str(trace)]) == 1
    assert "2,2 is a hedge" in capsys.readouterr().out


def test_the_editors_reach_obeys_it():
    survey = Survey(Draft.of(parse(SEALED)))
    survey.advance(10_000)
    assert np.argwhere(survey.unreached).tolist() == [[1, 2], [1, 3], [1, 4]]
