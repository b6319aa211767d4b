"""From keys going down and up to the move that the player meant."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.board import Board
from game.maze.grid import Direction
from game.maze.moves import State
from game.maze.tiles import FLOOR, HAZARDS, ICE, WALL
from game.play.commands import Target

REPEAT_TICKS = 12  # A key that is down for less than this is a tap.
TURN_TICKS = 18  # How long a turn that was tapped too early waits for its opening.


@dataclass(eq=False)
class KeyPress:
    way: Target
    at: int
    dash: bool = False
    bumped: bool = False


class Decision(NamedTuple):
    """What to do now: a move, or the bumps of presses that came to nothing, or both."""

    move: KeyPress | None
    bumps: list[Direction]


class Steering:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._taps: deque[KeyPress] = deque()  # Presses that have yet to be acted on.
        self._held: dict[Target, KeyPress] = {}  # Oldest first.
        self._turn: KeyPress | None = None
        self._last: KeyPress | None = None  # What made the latest move, until the player comes to rest.
        self._running = False  # Whether that was more than the first move of its press.
        self._dash_origin: State | None = None

    @property
    def backlog(self) -> int:
        return len(self._taps)

    def press(self, way: Target, now: int, dash: bool = False) -> None:
        press = KeyPress(way, now, dash)
        self._taps.append(press)
        self._turn = None
        self.release(way)
        if dash:
            self._held.clear()  # Or they would carry the player past the junction.
        else:
            self._held[way] = press

    def release(self, way: Target) -> None:
        self._held.pop(way, None)

    def release_all(self) -> None:
        self._taps.clear()
        self._held.clear()
        self._turn = self._last = None

    def is_held(self, press: KeyPress) -> bool:
        return self._held.get(press.way) is press

    def ticks_to_repeat(self, now: int) -> int:
        """How long until the key behind this move counts as held; 0 if it does already, or is up."""
        if self._last is None or self._taps or not self.is_held(self._last):
            return 0
        return max(self._last.at + REPEAT_TICKS - now, 0)

    def choose(self, state: State, ways_back: Iterable[Target], now: int) -> Decision:
        """Call it on each tick on which the player stands on a cell. `ways_back` take the last move back."""
        open_ways: set[Target] = {way for way in self._board.level.ways if self._board.end_of(state, way)}
        open_ways.update(ways_back)
        stopped: list[KeyPress] = []
        move = self._tapped(state, open_ways, now, stopped)
        if move is None:
            move = self._buffered(open_ways, now)
        if move is None:
            move = self._dashed(state, open_ways) or self._repeated(open_ways, now, stopped)
            self._running = True
        self._last = move
        bumps = [press.way for press in dict.fromkeys(stopped) if press.way is not None and not press.bumped]
        for press in stopped:
            press.bumped = True
        return Decision(move, bumps)

    def _tapped(
        self, state: State, open_ways: set[Target], now: int, stopped: list[KeyPress]
    ) -> KeyPress | None:
        while self._taps:
            tap = self._taps.popleft()
            if tap.way in open_ways:
                self._running, self._turn, self._dash_origin = False, None, state
                return tap
            if carried := self._carry_to_turn(state, tap, open_ways, now):
                self._turn = tap
                if self._taps:  # Later taps wait their turn behind this one.
                    self._taps.appendleft(tap)
                return carried
            stopped.append(tap)
            if self._last and self._last.dash:
                self._last = None
        return None

    def _carry_to_turn(
        self, state: State, tap: KeyPress, open_ways: set[Target], now: int
    ) -> KeyPress | None:
        """The move that keeps a runner going towards a turn that was pressed too early."""
        last = self._last
        if last is None or last.way is None or tap.way is None:
            return None
        if last.way not in open_ways or _clash(last.way, tap.way):
            return None
        if self.is_held(last) and now - last.at >= REPEAT_TICKS and not self._taps:
            return last
        # A finger often leaves one key just before the next goes down. That is worth one more cell.
        ahead, cell = self._board.end_of(state, last.way), self._board.cell(state).step(last.way)
        is_one_step = ahead and self._board.cell(ahead) == cell and self._is_plain(ahead)
        if self._running and ahead and is_one_step and self._board.end_of(ahead, tap.way):
            return KeyPress(last.way, last.at)
        return None

    def _buffered(self, open_ways: set[Target], now: int) -> KeyPress | None:
        turn = self._turn
        if turn is None or turn.way not in open_ways:
            return None
        self._turn = None
        return turn if now - turn.at <= TURN_TICKS else None

    def _dashed(self, state: State, open_ways: set[Target]) -> KeyPress | None:
        last = self._last
        if last is None or last.way is None or not last.dash:
            return None
        if state == self._dash_origin or not self._is_plain(state):
            return None
        # A locked door or an opposing arrow counts as an exit: it is worth stopping to look at.
        cell, level = self._board.cell(state), self._board.level
        exits = [way for way in level.ways if way != last.way.opposite and level.tile(cell.step(way)) != WALL]
        came_over = cell.step(last.way.opposite)
        if len(exits) != 1 or exits[0] not in open_ways or level.tile(came_over) == ICE:
            return None
        return KeyPress(exits[0], last.at, dash=True)

    def _repeated(self, open_ways: set[Target], now: int, stopped: list[KeyPress]) -> KeyPress | None:
        newest_first = list(reversed(self._held.values()))
        for rank, press in enumerate(newest_first):
            if any(_clash(press.way, newer.way) for newer in newest_first[:rank]):
                continue
            if press.way in open_ways:
                return press if now - press.at >= REPEAT_TICKS else None
        stopped.extend(press for press in newest_first[:1] if now - press.at >= REPEAT_TICKS)
        return None

    def _is_plain(self, state: State) -> bool:
        return self._board.level.tile(self._board.cell(state)) in (FLOOR, *HAZARDS)


def _clash(one: Target, other: Target) -> bool:
    """Whether obeying both would only shuffle the player to and fro."""
    return one is None or other is None or one == other.opposite
