"""How good a puzzle is, from the graph of all its states that pruning cannot rule out."""

import math
from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property

from game.maze.level import Level
from game.maze.moves import State
from game.maze.puzzle.board import PuzzleBoard


class TooManyStatesError(Exception):
    pass


class Measures:
    """A state is *plausible* if pruning does not rule it out, and *hopeless* if it cannot win."""

    def __init__(self, level: Level, most_states: int) -> None:
        self.board = board = PuzzleBoard(level)
        self.onward: dict[State, list[State]] = {}  # For each plausible state, nearest first.
        self.pruned = 0
        self._before = {board.start: board.start}
        queue = [board.start]
        for state in queue:
            if len(queue) > most_states:
                raise TooManyStatesError
            if board.is_doomed(state):
                self.pruned += 1
                continue
            self.onward[state] = ends = self._ends(state)
            queue += [end for end in ends if end not in self._before]
            self._before.update((end, state) for end in ends if end not in self._before)
        self.wins = list(filter(board.is_goal, self.onward))

    def _ends(self, state: State) -> list[State]:
        ways = () if self.board.is_goal(state) else self.board.level.ways
        return list(dict.fromkeys(end for way in ways if (end := self.board.end_of(state, way))))

    @property
    def states(self) -> int:
        return len(self.onward) + self.pruned

    @cached_property
    def shortest(self) -> list[State]:
        path = self.wins[:1]
        while path and path[-1] != self.board.start:
            path.append(self._before[path[-1]])
        return path[::-1]

    @cached_property
    def winnable(self) -> set[State]:
        earlier = defaultdict(list)
        for state, ends in self.onward.items():
            for end in ends:
                earlier[end].append(state)
        found, queue = set(self.wins), list(self.wins)
        for state in queue:
            queue += [each for each in earlier[state] if each not in found]
            found.update(earlier[state])
        return found

    @property
    def hopeless_share(self) -> float:
        return 1 - len(self.winnable) / self.states

    @cached_property
    def bits(self) -> float:
        """How unlikely a win is for a player who makes any plausible move: 3 bits is one chance in 8."""
        changes = self.board.changes
        choices: dict[Hashable, dict[Hashable, None]] = defaultdict(dict)
        for state, ends in self.onward.items():
            choices[changes(state)].update((changes(end), None) for end in ends if end in self.onward)
        chances = dict.fromkeys(map(changes, self.wins), 1.0)
        hopeful = set(map(changes, self.winnable))

        def chance(here: Hashable) -> float:
            if here not in chances:
                options = [chance(each) for each in choices[here] if each != here] if here in hopeful else []
                chances[here] = sum(options) / (len(options) or 1)
            return chances[here]

        return -math.log2(chance(changes(self.board.start))) if self.wins else math.inf

    @cached_property
    def greedy_wins(self) -> bool:
        """Whether always heading for the nearest peg, key or goal can win, however ties are broken."""
        stops, seen = [self.board.start] if self.wins else [], set[State]()
        for stop in stops:
            if self.board.is_goal(stop):
                return True
            ring = {stop}
            for _ in range(self._moves_to_a_prize(stop)):
                steps = {(state, end) for state in ring for end in self.onward[state] if end in self.winnable}
                prizes = {end for state, end in steps if self._is_prize(state, end)}
                stops += prizes - seen
                seen |= prizes
                ring = {end for _, end in steps} - prizes
        return False

    def _is_prize(self, state: State, end: State) -> bool:
        board = self.board
        has_gained = board.pegs_left(end) < board.pegs_left(state) or len(board.carried(end)) > len(
            board.carried(state)
        )
        return has_gained or board.is_goal(end)

    def _moves_to_a_prize(self, start: State) -> int:
        ring, seen, moves = [start], set[Hashable](), 0
        while ring:
            steps, moves = [(state, end) for state in ring for end in self._ends(state)], moves + 1
            if any(self._is_prize(*step) for step in steps):
                return moves
            ahead = {(self.board.cell(end), self.board.carried(end)): end for _, end in steps}
            ring = [end for place, end in ahead.items() if place not in seen]
            seen.update(ahead)
        return len(self.onward)
