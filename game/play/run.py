"""One attempt at a level, a tick at a time."""

from array import array
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from game.maze.board import Board, State, States
from game.maze.grid import Cell, Direction
from game.maze.level import Level
from game.maze.tiles import DOORS, GEM
from game.play.autopilot import Autopilot
from game.play.events import Event, Happening
from game.play.glide import UNIT, Easing, Glide, centre, in_cells, nearest_cell
from game.play.hazards import Hazards
from game.play.sight import Sight
from game.play.steering import Press, Steering

TICKS_PER_SECOND = 60

# Speeds, in parts of a cell for each tick.
WALK = UNIT // 7
HURRY = UNIT // 5
DASH = UNIT // 4
SLIDE = UNIT // 4

PORTAL_TICKS = 6  # A beat on the far side, to find yourself again.
GLANCES = 64  # The most cells that auto-solve looks around from in one tick.

# A tick and a word: + for a press, * for a dash or - for a release, then a direction, Z (undo) or * (all).
Inputs = list[tuple[int, str]]


class Run:
    def __init__(self, level: Level, board: Board | None = None) -> None:
        self.level = level
        self.board = board or Board(level)
        self.trail = array("i", [self.board.start])  # The player's own stack.
        self.walked = array("i", self.trail)
        self.keys = self.board.keys(self.state)
        self.facing = Direction.E
        self.glide: Glide | None = None
        self.moves = self.ticks = 0
        self.gems = set(level.find(GEM)) - {level.start}
        self.gem_total = len(self.gems)
        self.opened: set[Cell] = set()  # The doors that have been passed through.
        self.assisted = self.cleared = self.caught = False
        self.inputs: Inputs = []
        self.sight = None if level.dark is None else Sight(level, level.dark)
        self._hazards = Hazards(self.board)
        self.hazards = self._hazards.all
        self._steering = Steering(self.board)
        self._easing = Easing(centre(level.start))
        self._autopilot: Autopilot | None = None
        self._speed = WALK
        self._rest = 0
        self._events: list[Event] = []

    @property
    def state(self) -> State:
        return self.trail[-1]

    @property
    def position(self) -> tuple[float, float]:
        return in_cells(self._easing.spot)

    @property
    def started(self) -> bool:
        return self.moves > 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def following(self) -> bool:
        return self._autopilot is not None

    def press(self, way: Direction, dash: bool = False) -> None:
        self.obey(("*" if dash else "+") + way.name)

    def release(self, way: Direction) -> None:
        self.obey("-" + way.name)

    def press_undo(self) -> None:
        self.obey("+Z")

    def release_undo(self) -> None:
        self.obey("-Z")

    def release_all(self) -> None:
        self.obey("-*")

    def obey(self, word: str) -> None:
        """Act on one word of `Inputs`, and log it."""
        if self.following or self.cleared or self.caught:
            return
        self.inputs.append((self.ticks, word))
        way = Direction.__members__.get(word[1:])
        if word == "-*":
            self._steering.release_all()
        elif word.startswith("-"):
            self._steering.release(way)
        else:
            self._steering.press(way, self.ticks, dash=word.startswith("*"))

    def follow(self, path: States) -> None:
        """Auto-solve: walk a search's path, which begins at the current state."""
        self.assisted = True
        self._steering.release_all()
        if len(path) > 1 and not (self.cleared or self.caught):
            self._autopilot = Autopilot(self.board, path)

    def tick(self) -> list[Event]:
        self._events = []
        if self.cleared or self.caught:
            return self._events
        if not self.started and self.board.is_goal(self.state):
            self._arrive()
        elif self._autopilot and (self._autopilot.begun or self.glide is None):
            self._be_led(self._autopilot)
        else:
            self._play()
        if self.sight:
            self.sight.look_from(nearest_cell(self._easing.spot))
        return self._events

    def _play(self) -> None:
        if self._rest:
            self._rest -= 1
        elif self.glide is None:
            self._steer()
        if not self.started:
            return
        if self.glide:
            self._travel(self.glide)
        else:
            self._easing.pull(centre(self.board.cell(self.state)))
        self.ticks += 1
        if not (self.cleared or self.following):
            self._hazards.tick(self._easing.spot)
            if self._hazards.catch(self._easing.spot):
                self.caught = True
                self._report(Happening.CAUGHT, nearest_cell(self._easing.spot))

    def _steer(self) -> None:
        move, bumps = self._steering.choose(self.state, len(self.trail) > 1, self.ticks)
        cell = self.board.cell(self.state)
        for way in bumps:
            self.facing = way
            door = self.level.tile(cell.step(way))
            locked = door in DOORS and not self.keys >> DOORS.index(door) & 1
            self._report(Happening.LOCKED if locked else Happening.BUMP, cell, way)
        if move:
            self._set_off(move)

    def _set_off(self, press: Press) -> None:
        self._speed = DASH if press.dash else WALK
        if press.way is None:
            self._begin(self.trail[-2], self.board.way_between(self.trail[-2], self.state), backwards=True)
        elif (end := self.board.move(self.state, press.way)) is not None:
            self._begin(end, press.way)

    def _begin(self, end: State, way: Direction, backwards: bool = False) -> None:
        self.glide = glide = Glide(self.board, self.state, end, way, backwards)
        self.facing = glide.heading
        self._stand_on(end)
        cell = self.board.cell(end)
        kind = Happening.UNDO if backwards else Happening.SLIDE if glide.slides else Happening.STEP
        self._report(kind, cell, glide.heading)
        if self.level.tile(cell) in DOORS and cell not in self.opened:
            self.opened.add(cell)
            self._report(Happening.DOOR, cell, glide.heading)
        if glide.warps and backwards:
            self._easing.jump(glide.spot)
            self._report(Happening.PORTAL, glide.cells[0], glide.heading)

    def _stand_on(self, state: State) -> None:
        if self._reels_in(state):
            self.trail.pop()
        else:
            self.trail.append(state)
        self.walked.append(state)
        self.moves += 1

    def _reels_in(self, state: State) -> bool:
        return len(self.trail) > 1 and self.trail[-2] == state

    def _travel(self, glide: Glide) -> None:
        left = glide.length - glide.travelled
        speed = max(self._speed, (WALK, HURRY, DASH)[min(self._steering.backlog, 2)])
        if glide.slides:
            speed = SLIDE
        elif wait := self._steering.ticks_to_repeat(self.ticks):
            # Arrive just as the key repeats: a hold then gathers speed, rather than stop and start again.
            speed = min(speed, -(-left // wait))
        glide.travelled += min(speed, left)
        self._easing.pull(glide.spot)
        if glide.travelled == glide.length:
            self._arrive()

    def _arrive(self) -> None:
        glide, self.glide = self.glide, None
        cell, keys = self.board.cell(self.state), self.board.keys(self.state)
        if glide and glide.warps and not glide.backwards:
            self._easing.jump(centre(cell))
            self._rest = 0 if self.following else PORTAL_TICKS
            self._report(Happening.PORTAL, cell, glide.way)
        if keys & ~self.keys:
            self._report(Happening.KEY, cell)
        self.keys = keys
        if cell in self.gems:
            self.gems.remove(cell)
            self._report(Happening.GEM, cell)
        if self.board.is_goal(self.state):
            self.cleared, self._autopilot = True, None
            self._easing.jump(centre(cell))
            self._report(Happening.CLEARED, cell)

    def _be_led(self, autopilot: Autopilot) -> None:
        self.ticks += 1
        move, done = autopilot.tick()
        if move > autopilot.begun:
            if self.glide:
                self._arrive()
            self._skip(autopilot.path[autopilot.begun + 1 : move])
            autopilot.begun, end = move, int(autopilot.path[move])
            self._begin(end, self.board.way_between(self.state, end))
        if glide := self.glide:
            glide.travelled = round(glide.length * done)
            self._easing.jump(glide.spot)
            if done == 1:
                self._arrive()
                if move == len(autopilot.path) - 1:
                    self._autopilot = None

    def _skip(self, states: States) -> None:
        """Make at once the moves that go by too fast to be seen."""
        if not len(states):
            return
        cells = self.board.cells(states)
        tiles = self.level.tiles[cells[:, 0], cells[:, 1]]
        self.gems.difference_update(map(Cell._make, cells[tiles == GEM].tolist()))
        self.opened.update(map(Cell._make, cells[np.isin(tiles, DOORS)].tolist()))
        if self.sight:
            for row, col in cells[:: len(cells) // GLANCES + 1].tolist():
                self.sight.look_from(Cell(row, col))
        # A search's path has no state twice, so only its beginning can lead back along the trail.
        back = np.array(self.trail[-2 : -2 - len(states) : -1], np.int32)
        reeled = int(np.cumprod(back == states[: len(back)]).sum())
        del self.trail[len(self.trail) - reeled :]
        self.trail.frombytes(states[reeled:].tobytes())
        self.walked.frombytes(states.tobytes())
        self.moves += len(states)
        self.keys = self.board.keys(self.state)

    def _report(self, kind: Happening, cell: Cell, way: Direction | None = None) -> None:
        self._events.append(Event(kind, cell, way))


class Playback:
    """Plays a run's inputs again, from its first move. Auto-solve is not an input."""

    def __init__(self, level: Level, inputs: Iterable[Sequence[Any]], board: Board | None = None) -> None:
        self.run = Run(level, board)
        self._inputs = deque(inputs)

    def tick(self) -> list[Event]:
        while self._inputs and self._inputs[0][0] <= self.run.ticks:
            self.run.obey(self._inputs.popleft()[1])
        return self.run.tick()
