"""The board of a puzzle. It numbers each new situation as it first meets it, and that number is the state.

It keeps no rule of a move of its own: it draws the thread and the shut goals as obstacles on a scratch copy
of the grid, asks the one rule, and notes what the move changed.
"""

from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Board
from game.maze.grid import Cell, Direction, Region
from game.maze.level import Level
from game.maze.moves import NOWHERE, Hopeless, MoveEvent, State, States
from game.maze.puzzle.bit_grid import BitGrid, Places, places_in
from game.maze.puzzle.estimate import Tour
from game.maze.puzzle.pruning import Doom, Pruner
from game.maze.rules import Terrain
from game.maze.search.algorithms import ASK, END, Space
from game.maze.tiles import (
    A_SHUT_GOAL,
    DOORS,
    FLOOR,
    GOAL,
    KEYS,
    PORTALS,
    THE_SPOOL,
    THE_THREAD,
    WALL,
    Keys,
    Mask,
    Tile,
)

# The limit of a search's work, in plain steps, and of its states. Each takes a few seconds or 300 MB at most.
MOST_WORK, MOST_STATES = 16_000_000, 250_000
MOVE_WORK = 12
STEPS_AT_A_TIME = 2

THREAD, OUT_OF_REACH, SHUT_GOAL = 1, 2, 3  # Codes on the scratch grid, which no file can hold.
_OBSTACLES = tuple(
    Tile(chr(code), "", "", lambda way, keys, obstacle=obstacle: obstacle)  # type: ignore[misc]
    for code, obstacle in ((THREAD, THE_THREAD), (OUT_OF_REACH, THE_SPOOL), (SHUT_GOAL, A_SHUT_GOAL))
)


class Situation(NamedTuple):
    place: int
    held: tuple[int, ...]  # Keys, with the newest last if they are stacked.
    thread: Places
    used: Places  # Stacked keys that have been taken, and the doors that they have opened.


class PuzzleBoard(Board):
    size = 5 * MOST_STATES  # Whoever draws a search asks about the moves that it did not try, too.

    def __init__(self, level: Level, first: Situation | None = None) -> None:
        super().__init__(level, _OBSTACLES)
        self._grid = BitGrid(self._ringed)
        self._tiles = self._ringed.tobytes()
        self._scratch = bytearray(self._tiles)
        self._ground = self._terrain(self._scratch, np.zeros(1, np.uint16), 0)
        self._drawn = Situation(0, (), 0, 0)  # What is on the scratch grid,
        self._shown: list[int] = []  # and the places that are changed there for one move only.
        self._spool = level.thread if isinstance(level.thread, int) else None
        self._pruner, self._tour = Pruner(self._grid), Tour(self._grid)
        self._numbers: dict[Situation, State] = {}
        self._situations = [self._drawn]
        self._marks = bytearray([ASK | END])
        self._columns = np.zeros((2, 64), np.int32)  # Each state's place, and its keys.
        self._work = 0
        start = self._place(level.start)
        thread = 0 if level.thread is None else self._grid.with_twins(1 << start)
        self._spare = (self._spool or 0) + thread.bit_count()
        self.start = self._number(first or self._arrive(Situation(start, (), thread, 0)))

    def _number(self, situation: Situation) -> State:
        state = self._numbers.setdefault(situation, len(self._situations))
        if state == len(self._situations):
            self._situations.append(situation)
            is_won = self._tiles[situation.place] == GOAL and not self._grid.pegs & ~situation.thread
            self._marks.append(ASK | END * is_won)
            if state == self._columns.shape[1]:
                self._columns = np.hstack((self._columns, self._columns))
            self._columns[0, state] = situation.place
            self._columns[1, state] = self._keys_of(situation.held)
        return state

    def _keys_of(self, held: tuple[int, ...]) -> Keys:
        return sum(1 << KEYS.index(key) for key in (held[-1:] if self.level.keys else held)) if held else 0

    def _arrive(self, situation: Situation) -> Situation:
        """Take the key underfoot, or spend one on the door."""
        place, held, thread, used = situation
        tile = self._tiles[place]
        if self.level.keys is None:
            return situation._replace(held=tuple(sorted({*held, tile}))) if tile in KEYS else situation
        if used >> place & 1 or tile not in KEYS + DOORS:
            return situation
        return Situation(place, (*held, tile) if tile in KEYS else held[:-1], thread, used | 1 << place)

    def _view_from(self, state: State, way: Direction) -> Terrain:
        situation, scratch, grid = self._situations[state], self._scratch, self._grid
        place, _, thread, used = situation
        changed = thread ^ self._drawn.thread | used ^ self._drawn.used
        is_shut = grid.pegs & ~thread != 0
        if is_shut != (grid.pegs & ~self._drawn.thread != 0) or not self._drawn.place:
            changed |= grid.goals
        for each in (*places_in(changed), *self._shown):
            tile = FLOOR if used >> each & 1 else self._tiles[each]
            scratch[each] = THREAD if thread >> each & 1 else SHUT_GOAL if tile == GOAL and is_shut else tile
        self._drawn, self._shown = situation, [place]
        # An arrow underfoot still counts.
        scratch[place] = FLOOR if used >> place & 1 else self._tiles[place]
        if (spare := self.thread_left(state)) is not None:
            last = place + spare * self._strides[way]
            needs_twin = spare > 0 and 0 <= last < self._area and scratch[last] in PORTALS
            beyond = last if needs_twin else last + self._strides[way]
            if 0 <= beyond < self._area and scratch[beyond] not in (WALL, THREAD):
                scratch[beyond] = OUT_OF_REACH
                self._shown.append(beyond)
        return self._ground

    def end_of(self, state: State, way: Direction) -> State | None:
        self._work += MOVE_WORK * self._grid.effort
        place, held, thread, used = self._situations[state]
        layer = self._keys_of(held) * self._area
        landing = self._view_from(state, way).move(layer + place, way, self._strides[way]) % self._area
        if landing == place:
            return None
        if self.level.thread is not None:
            stride, twins = self._strides[way], int(self._twins[self._tiles[landing]])
            thread |= 1 << landing
            for each in range(place + stride, (twins - landing if twins else landing) + stride, stride):
                thread |= 1 << each
        return self._number(self._arrive(Situation(landing, held, thread, used)))

    def _events(self, state: State, end: State) -> MoveEvent:
        before, after, events = self._situations[state], self._situations[end], super()._events(state, end)
        if len(after.held) < len(before.held):
            events |= MoveEvent.SPENT_KEY
        if self._grid.pegs & after.thread & ~before.thread:
            events |= MoveEvent.WOUND_PEG | (MoveEvent.NONE if self.pegs_left(end) else MoveEvent.OPENED_GOAL)
        return events

    def _place_of(self, state: State) -> int:
        return self._situations[state].place

    def _places(self, states: States) -> NDArray[np.int32]:
        places: NDArray[np.int32] = self._columns[0, states]
        return places

    def keys(self, state: State) -> Keys:
        return int(self._columns[1, state])

    def keys_along(self, states: States) -> NDArray[np.int32]:
        keys: NDArray[np.int32] = self._columns[1, states]
        return keys

    def carried(self, state: State) -> tuple[int, ...]:
        return self._situations[state].held

    def is_goal(self, state: State) -> bool:
        return state != NOWHERE and bool(self._marks[state] & END)

    def is_used(self, state: State, cell: Cell) -> bool:
        _, held, thread, used = self._situations[state]
        tile = self.level.tile(cell)
        if self.level.keys is None and tile in KEYS + DOORS:
            return (KEYS[DOORS.index(tile)] if tile in DOORS else tile) in held
        return bool((thread | used) >> self._place(cell) & 1)

    def changes(self, state: State) -> Hashable:
        """Equal for states between which the player has only walked about, changing nothing."""
        return state if self.level.thread else self._situations[state][1:]

    def pegs_left(self, state: State) -> int:
        return (self._grid.pegs & ~self._situations[state].thread).bit_count()

    def thread_left(self, state: State) -> int | None:
        return None if self._spool is None else self._spare - self._situations[state].thread.bit_count()

    def states_at(self, cell: Cell) -> list[State]:
        states: list[State] = np.flatnonzero(
            self._columns[0, : len(self._situations)] == self._place(cell)
        ).tolist()
        return states

    def select(self, region: Region) -> "ListSelection":
        return ListSelection(self, np.arange(len(self._situations), dtype=np.int32), region)

    def for_search(self, start: State) -> tuple["PuzzleBoard", State]:
        board = PuzzleBoard(self.level, self._situations[start])
        board.prunes = self.prunes
        return board, board.start

    def adopt(self, start: State, other: Board, path: States) -> States:
        states = [start]
        for state, end in pairwise(path.tolist()):
            states.append(self.end_of(states[-1], other.move_between(state, end).route.way) or NOWHERE)
        return np.array(states[: len(path)], np.int32)

    def space(self, order: tuple[Direction, ...]) -> Space:
        return Space(_Explorer(self), tuple((way, 0) for way in order), self._marks)

    def estimator(self) -> "PuzzleBoard":
        return self

    def estimate(self, state: State) -> int:
        return self._tour.fewest(self._situations[state].place, self._situations[state].thread)

    @property
    def work(self) -> int:
        return self._work + self._pruner.work + self._tour.work

    def ration(self, budget: int) -> Iterator[int]:
        until = self.work + budget
        while self.work < until and not self.is_exhausted:
            self._work += STEPS_AT_A_TIME
            yield STEPS_AT_A_TIME

    @property
    def is_exhausted(self) -> bool:
        return self.work >= MOST_WORK or len(self._situations) > MOST_STATES - 100

    def _doom(self, state: State) -> Doom | None:
        if self.level.thread is None or not self.prunes or self.is_goal(state):
            return None
        place, held, thread, used = self._situations[state]
        any_key = sum({1 << KEYS.index(key) for key in held})
        return self._pruner.doom(place, thread, any_key, used, self.thread_left(state))

    def is_doomed(self, state: State) -> bool:
        return self._doom(state) is not None

    def why_hopeless(self, state: State) -> Hopeless | None:
        doom = self._doom(state)
        return doom and Hopeless(doom.cause, self._cell_at(doom.victim), self._grid.mask(doom.lost))


class _Explorer:
    """The board as a search uses it. No move leads on from a state that cannot win."""

    def __init__(self, board: PuzzleBoard) -> None:
        self._board = board
        self._searched: set[State] = set()
        self._last, self._is_last_doomed = NOWHERE, False

    def _is_doomed(self, state: State) -> bool:
        if state != self._last:
            self._last, self._is_last_doomed = state, self._board.is_doomed(state)
        return self._is_last_doomed

    def move(self, state: int, way: int, stride: int) -> int:
        if state not in self._searched and self._is_doomed(state):
            return state
        return self._board.end_of(state, way) or state  # type: ignore[arg-type]

    def is_hopeless(self, state: int) -> bool:
        """The same thread may be laid in another order. If the search has left it once, it did not win."""
        is_repeat = state in self._searched and self._board.prunes and self._board.remembers
        self._searched.add(state)
        return is_repeat or self._is_doomed(state)


class ListSelection(NamedTuple):
    """Its arrays have an entry for every state that has been met."""

    board: PuzzleBoard
    every: States
    region: Region

    def read(self, values: NDArray[np.int32]) -> NDArray[np.int32]:
        return values[: len(self.every)]

    def cells(self, picked: Mask) -> Mask:
        mask = np.zeros(self.board.level.tiles.shape, np.bool_)
        mask[tuple(self.board.cells(self.every[picked]).T)] = True
        return mask[self.region]

    def states(self, picked: Mask) -> States:
        return self.every[picked]

    def with_keys(self, keys: Keys) -> Mask:
        same: Mask = self.board.keys_along(self.every) == keys
        return same
