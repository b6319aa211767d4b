import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.maze.board import Board
from game.maze.grid import Cell
from game.maze.history import QueueHistory, StackHistory
from game.maze.sizes import Sizes
from game.maze.solver import QueueSearch, StackSearch
from tests.mazes import all_steps, levels


def stepped(steps, is_stack):
    """Each moment of a search, by keeping a real stack or queue."""
    waiting, finished, dead_ends, last = [], [], 0, 0
    for is_put, state in steps:
        if is_put:
            waiting.insert(0 if is_stack else len(waiting), state)
        else:
            assert waiting.pop(0) == state
            finished.append(state)
            dead_ends += last
        last = is_put
        yield list(waiting), list(finished), dead_ends


@given(levels() | levels(mechanics=True), st.booleans(), st.integers(1, 30), st.randoms())
def test_seeking_from_either_side_gives_what_stepping_gives(level, is_stack, budget, random):
    board = Board(level)
    search = (StackSearch if is_stack else QueueSearch)(board, board.start, level.order)
    history = (StackHistory if is_stack else QueueHistory)(search)
    while not history.done:
        history.extend(budget)
    steps = all_steps(search)
    moments = list(enumerate(stepped(steps, is_stack), 1))
    for step, (waiting, finished, dead_ends) in random.sample(moments, min(len(moments), 40)):
        assert history.waiting(step, 10_000) == waiting
        assert history.counts(step) == (len(waiting) + len(finished), len(finished))
        assert (history.is_put(step), history.subject(step)) == steps[step - 1]
        assert [state for state in waiting + finished if history.is_waiting(state, step)] == waiting
        pictured = [
            [board.state(Cell(row, col), keys) for keys, row, col in np.argwhere(mask).tolist()]
            for mask in history.picture(step, np.s_[:, :])
        ]
        assert pictured == [sorted(waiting), sorted(finished)]
        assert not is_stack or history.dead_ends_by(step) == dead_ends
    assert history.peak == max(len(waiting) for _, (waiting, _, _) in moments)
    assert is_stack or search.longest == history.peak


@given(st.integers(0, 2**32), st.sampled_from([0.0, 0.45, 1.0]), st.integers(1, 300))
def test_sizes_are_exact_across_their_blocks(seed, pops, batch):
    entries = np.concatenate([np.ones(700), np.where(np.random.default_rng(seed).random(600) < pops, -1, 1)])
    sizes, expected = Sizes(len(entries)), np.cumsum([0, *entries])
    for first in range(0, len(entries), batch):
        sizes.extend(entries[first : first + batch] > 0)
    assert sizes[np.arange(len(expected))].tolist() == expected.tolist()
    assert [sizes.peak_by(step) for step in range(0, 1301, 13)] == np.maximum.accumulate(expected)[
        ::13
    ].tolist()
