"""The searches by name."""

from dataclasses import replace

from game.maze.board import Board
from game.maze.faults import InputError
from game.maze.fixed_board import FixedBoard
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, Order
from game.maze.level import Level
from game.maze.moves import State
from game.maze.search.base import Search
from game.maze.search.frontiers import AStarSearch, QueueSearch
from game.maze.search.walks import AllPaths, Backtracking, StackSearch
from game.maze.tiles import GEM, GOAL
from game.maze.words import listed, tr

SEARCHES: dict[str, type[Search]] = {
    "stack": StackSearch,
    "queue": QueueSearch,
    "astar": AStarSearch,
    "all": AllPaths,
}


def check_search_name(name: str) -> None:
    if name not in SEARCHES:
        raise InputError(
            tr("there is no {name!r} search; choose from {names}", name=name, names=listed(SEARCHES))
        )


def begin_search(name: str, board: Board, start: State, order: Order, is_compiled: bool = False) -> Search:
    check_search_name(name)
    kind = Backtracking if name == "stack" and board.level.thread is not None else SEARCHES[name]
    return kind(board, start, order, is_compiled)


def shortest_search(board: Board, start: State, is_compiled: bool = False) -> Search:
    """The quickest way to a shortest path. A puzzle has far too many states to try all the near ones."""
    return begin_search(
        "astar" if board.level.is_puzzle else "queue", board, start, board.level.order, is_compiled
    )


def unpruned_search(board: Board, start: State, order: Order, most_steps: int) -> Search:
    """The robot's search of a thread puzzle, with every dead end walked to its end."""
    search = Backtracking(board, start, order)
    search.board.prunes, search.most_steps = False, most_steps
    return search


def diagonal_search(level: Level) -> Search | None:
    """For a plain maze with four directions: the search that tells whether eight would find a path."""
    if level.ways != FOUR_WAYS or level.is_puzzle or level.lasso or not level.kinds <= {GOAL, GEM}:
        return None
    board = FixedBoard(replace(level, order=EIGHT_WAYS))
    return StackSearch(board, board.start, EIGHT_WAYS)
