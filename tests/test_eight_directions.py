from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given

from game import parse, solve
from game.cli import main
from game.files.writer import level_text
from game.maze.grid import EIGHT_WAYS
from game.maze.tiles import GOAL, WALL
from tests.driver import key_event, launch, level_file
from tests.mazes import levels

SLANT = "1 1 1 1 1\n0 0 1 1 1\n1 1 0 1 1\n1 1 1 0 0\n1 1 1 1 1"
ROOM = "moves: 8\n#######\n#S....#\n#.....#\n#.....#\n#....G#\n#######"


def fewest_moves(level):
    reached, moves = np.pad(np.zeros(level.tiles.shape, bool), 1), 0
    reached[level.start.row + 1, level.start.col + 1] = True
    while not (reached[1:-1, 1:-1] & (level.tiles == GOAL)).any():
        wider = np.lib.stride_tricks.sliding_window_view(reached, (3, 3)).any(axis=(2, 3)) & (
            level.tiles != WALL
        )
        if (wider == reached[1:-1, 1:-1]).all():
            return None
        reached, moves = np.pad(wider, 1), moves + 1
    return moves


@given(levels())
def test_every_search_takes_diagonals_even_between_two_walls(level):
    level = replace(level, order=EIGHT_WAYS)
    fewest = fewest_moves(level)
    assert solve(level).solved == (fewest is not None)
    assert solve(level, "queue").moves == solve(level, "astar").moves == (fewest or 0)


def test_a_maze_that_needs_diagonals_says_so_everywhere(tmp_path, capsys):
    maze = str(level_file(tmp_path, SLANT))
    assert main(["solve", maze]) == main(["check", maze]) == 1
    printed = capsys.readouterr()
    assert "give --moves 8" in printed.err and "give --moves 8" in printed.out
    assert main(["solve", maze, "--moves", "8", "--format", "stack", "--order", "n,ne,e,se,s,sw,w,nw"]) == 0
    assert capsys.readouterr().out == "3 4 N\n3 3 E\n2 2 SE\n1 1 SE\n1 0 E\n"
    game = launch(maze)
    game.wait(0.2)
    assert "only with diagonal moves" in game.words()


def test_the_header_and_its_order_are_written_back():
    text = "title: T\nmoves: 8\norder: E,SE,S,SW,W,NW,N,NE\n\nS#\n#G\n"
    assert level_text(parse(text)) == text


def cell(game):
    game.wait(0.5)
    return game.screen.run.board.cell(game.screen.run.state)


@pytest.fixture
def game(tmp_path):
    return launch(level_file(tmp_path, ROOM))


def test_two_arrows_at_once_make_one_diagonal_move(game):
    assert "press two directions together" in game.words()
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        for key in ("right", "down"):
            game.send(key_event(kind, key))
            game.send()
    assert (cell(game), game.screen.run.moves) == ((2, 2), 1)
    game.press("right")
    assert cell(game) == (2, 3)


def test_the_keypad_the_stick_and_the_mouse_move_diagonally(game):
    game.press("[3]")
    assert cell(game) == (2, 2)
    for value in (25_000, 0):
        axes = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
        game.send(
            *(
                pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
                for axis in axes
            )
        )
    assert cell(game) == (3, 3)
    game.drag(game.screen.runner.maze.camera.point((1, 5)))
    assert (cell(game), game.screen.run.moves) == ((1, 5), 4)
