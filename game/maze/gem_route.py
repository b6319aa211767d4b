"""The fewest moves that take every gem and then reach a goal, worked out a slice at a time."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from game.maze.board import Board
from game.maze.moves import State
from game.maze.search.frontiers import AStarSearch
from game.maze.tiles import GEM

MOST_GEMS = 12  # The work doubles with each one.
MOST_WORK = 1_500_000  # In steps of a plain search.
SLICE = 200

Legs = list[tuple[State, int]]  # Where each ends, and its moves.


class GemRoute:
    """Once it is `done`, `moves` is None if there is no such route, or if finding it is too much work."""

    def __init__(self, board: Board) -> None:
        level = board.level
        self.moves: int | None = None
        self.done = not 0 < level.count(GEM) <= MOST_GEMS or level.lasso is not None
        self._gems = {} if self.done else {cell: 1 << bit for bit, cell in enumerate(level.find(GEM))}
        self._board, self._spent = board, 0
        self._work = self._on_a_thread() if level.thread else self._leg_by_leg()

    def advance(self, budget: int) -> None:
        until = self._spent + budget
        while not self.done and self._spent < until:
            spent = next(self._work, None)
            self._spent += spent or 0
            self.done = spent is None or self._spent > MOST_WORK
        if self.done:
            self._work = iter(())  # Its memory is given back.

    def _on_a_thread(self) -> Iterator[int]:
        """Goals come out of A* nearest first, and a gem is held exactly if the thread lies on it."""
        search = AStarSearch(self._board, self._board.start, self._board.level.order)
        while search.takes < search.puts and not search.board.is_exhausted:
            for steps in search.board.ration(SLICE):
                if search.spread(steps):
                    entry = search.taken[search.takes - 1]
                    if all(search.board.is_used(int(search.entries[entry]), gem) for gem in self._gems):
                        self.moves = search.least
                        return
            yield SLICE

    def _leg_by_leg(self) -> Iterator[int]:
        """Dijkstra's search, from gem to gem, over the sets of gems that are held."""
        board, every = self._board.for_search(self._board.start)[0], sum(self._gems.values())
        legs: dict[State, Legs] = {}
        waiting, seen = [(0, board.start, self._gems.get(board.level.start, 0))], set()
        while waiting:
            moves, state, held = heappop(waiting)
            if (state, held) in seen or (board.is_goal(state) and held != every):
                continue
            if board.is_goal(state):
                self.moves = moves
                return
            seen.add((state, held))
            if state not in legs:
                legs[state] = yield from self._legs_from(board, state)
            for end, length in legs[state]:
                heappush(waiting, (moves + length, end, held | self._gems.get(board.cell(end), 0)))
            yield 8 * len(legs[state]) + 1

    def _legs_from(self, board: Board, start: State) -> Generator[int, None, Legs]:
        """To each gem and goal that can be reached without passing another."""
        moves, queue, legs = {start: 0}, [start], []
        for state in queue:
            for end in (board.end_of(state, way) for way in board.level.ways):
                if end is not None and end not in moves:
                    moves[end] = moves[state] + 1
                    if board.is_goal(end) or board.cell(end) in self._gems:
                        legs.append((end, moves[end]))
                    else:
                        queue.append(end)
            yield 40 if board.level.is_puzzle else 12
        return legs
