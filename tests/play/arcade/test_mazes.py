import pytest

from game.maze.grid import FOUR_WAYS, Cell
from game.maze.result import solve
from game.maze.tiles import CHASER, GEM, GOAL, WALL
from game.play.arcade import mazes
from game.play.arcade.session import FRESH_CLOCK
from game.play.glide import UNIT
from game.play.lasso import minotaur
from game.play.run import WALK


def exits(level, cell):
    return [cell.step(way) for way in FOUR_WAYS if level.tile(cell.step(way)) not in (WALL, GOAL)]


@pytest.mark.parametrize("hundred", range(10))
def test_over_a_thousand_seeds_there_is_a_way_out_and_time_to_see_danger(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        maze = mazes.build(seed, 1 + seed % 15)
        level, result = maze.level, solve(maze.level, "queue")
        assert result.solved and result.moves * UNIT / WALK < FRESH_CLOCK / 1.5
        assert all(
            abs(row - level.start.row) + abs(col - level.start.col) > 3 for row, col in level.find(CHASER)
        )
        crossings = [Cell(row, col) for row in range(1, level.rows, 4) for col in range(2, level.cols - 1, 4)]
        assert sorted(len(exits(level, cell)) for cell in crossings)[:5] == [2, 2, 2, 2, 3]
        assert all(len(exits(level, cell)) == 2 for street in maze.streets for cell in street)


def test_the_minotaur_warns_for_longer_than_it_takes_to_reach_a_side_street():
    assert minotaur.WARNING_TICKS >= 15 + (mazes.PITCH + 1) * UNIT / WALK


def test_a_maze_follows_from_its_seed_and_number():
    one, again, other = mazes.build(7, 3), mazes.build(7, 3), mazes.build(8, 3)
    assert (one.level.tiles == again.level.tiles).all() and (one.level.tiles != other.level.tiles).any()
    assert one.level.count(GEM) > 8
    assert [number for number in range(1, 16) if mazes.build(7, number).lairs] == [5, 10, 15]
