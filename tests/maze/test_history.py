from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.maze.boards import new_board
from game.maze.history.frontiers import AStarHistory, QueueHistory
from game.maze.history.sizes import Sizes
from game.maze.history.walks import StackHistory, UnmarkingHistory
from game.maze.search.frontiers import AStarSearch, QueueSearch
from game.maze.search.walks import AllPaths, StackSearch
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
    board = new_board(level)
    search = (StackSearch if is_stack else QueueSearch)(board, board.start, level.order)
    history = (StackHistory if is_stack else QueueHistory)(search)
    while not history.done:
        history.advance(budget)
    steps = all_steps(search)
    moments = list(enumerate(stepped(steps, is_stack), 1))
    for step, (waiting, finished, dead_ends) in random.sample(moments, min(len(moments), 40)):
        assert history.waiting(step, 10_000) == waiting
        assert history.counts(step) == (len(waiting) + len(finished), len(finished))
        assert (history.is_put(step), history.subject(step)) == steps[step - 1]
        assert [state for state in waiting + finished if history.is_waiting(state, step)] == waiting
        selection, *masks = history.snapshot(step, np.s_[:, :])
        pictured = [selection.states(mask).tolist() for mask in masks]
        assert pictured == [sorted(waiting), sorted(finished)]
        assert not is_stack or history.dead_ends_by(step) == dead_ends
    assert history.peak == max(len(waiting) for _, (waiting, _, _) in moments)
    assert is_stack or search.longest == history.peak


@given(levels(), st.integers(1, 30), st.randoms())
def test_a_search_that_unmarks_can_be_wound_to_any_step(level, budget, random):
    board = new_board(level)
    with patch("game.maze.history.walks.BLOCK", 8):
        history = UnmarkingHistory(AllPaths(board, board.start, level.order))
        while not history.done and history.steps < 400:
            history.advance(budget)
        moments = list(enumerate(stepped(all_steps(history.search), True), 1))[: history.steps]
        for step, (waiting, finished, _) in random.sample(moments, min(len(moments), 40)):
            assert history.waiting(step, 10_000) == waiting
            selection, *masks = history.snapshot(step, np.s_[:, :])
            pictured = [set(selection.states(mask).tolist()) for mask in masks]
            assert pictured == [set(waiting), set(finished) - set(waiting)]


@given(levels() | levels(mechanics=True), st.integers(1, 30))
def test_a_star_closes_whichever_open_state_is_listed_first(level, budget):
    board = new_board(level)
    history = AStarHistory(AStarSearch(board, board.start, level.order))
    while not history.done:
        history.advance(budget)
    for step in range(2, history.steps + 1):
        waiting = history.waiting(step - 1, 1000)
        totals = [sum(history.cost_and_estimate(state, step - 1)) for state in waiting]
        assert totals == sorted(totals)
        assert history.is_put(step) or history.is_repeat(step) or history.subject(step) == waiting[0]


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
