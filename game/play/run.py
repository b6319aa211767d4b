"""One attempt at a level, a tick at a time."""

from array import array

import numpy as np

from game.maze.board import Board
from game.maze.boards import new_board
from game.maze.grid import Cell, Direction
from game.maze.level import Level
from game.maze.moves import Blocked, Moved, MoveEvent, State, States
from game.maze.tiles import A_DOOR, A_SHUT_GOAL, DOORS, THE_SPOOL
from game.play.autopilot import Autopilot
from game.play.commands import AllKeysUp, Inputs, KeyDown, KeyUp, RunCommand, Target
from game.play.events import Event, Happening
from game.play.gems import Gems
from game.play.glide import UNIT, Easing, Glide, centre, in_cells, nearest_cell
from game.play.hazards import Hazards
from game.play.lasso.lasso import Gear, Lasso
from game.play.sight import Sight
from game.play.steering import KeyPress, Steering

TICKS_PER_SECOND = 60

# Speeds, in parts of a cell for each tick.
WALK = UNIT // 7
HURRY = UNIT // 5
DASH = UNIT // 4
SLIDE = UNIT // 4

PORTAL_TICKS = 6  # A beat on the far side, to find yourself again.
GLANCES = 64  # The most cells that auto-solve looks around from in one tick.

REWIND_TICKS = 20  # In a puzzle, a held undo gains the speed of a walk in this time.

BUMPS = {A_DOOR: Happening.LOCKED, A_SHUT_GOAL: Happening.SHUT, THE_SPOOL: Happening.TAUT}


class Run:
    def __init__(self, level: Level, board: Board | None = None, gear: Gear | None = None) -> None:
        self.level = level
        self.board = board or new_board(level)
        self.trail = array("i", [self.board.start])  # The player's own stack.
        self.walked = array("i", self.trail)
        self.shown = self.state  # Whose keys and pegs are on show: it changes as a move ends.
        self.facing = Direction.E
        self.glide: Glide | None = None
        self.moves = self.ticks = 0
        self.started = False
        self.gems = Gems(level)
        self.lasso = Lasso(level, self.gems, gear) if level.lasso else None
        self.opened: set[Cell] = set()  # The doors that have been passed through.
        self.assisted = self.cleared = self.caught = False
        self.inputs: Inputs = []
        self.sight = None if level.dark is None else Sight(level, level.dark)
        self._hazards = Hazards(level)
        self.hazards = self._hazards.all
        self._steering = Steering(self.board)
        self._easing = Easing(centre(level.start))
        self._autopilot: Autopilot | None = None
        self._speed = WALK
        self._rest = 0
        self._has_grown = False
        self._rescued_to = 0  # The trail's length when the rescue under way is over; 0 if there is none.
        self._events: list[Event] = []

    @property
    def state(self) -> State:
        return self.trail[-1]

    @property
    def position(self) -> tuple[float, float]:
        return in_cells(self._easing.spot)

    @property
    def is_paying_out(self) -> bool:
        """Whether the move under way lengthens the thread."""
        return self.glide is not None and self._has_grown

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def following(self) -> bool:
        return self._autopilot is not None

    def obey(self, command: RunCommand) -> None:
        if self.following or self.cleared or self.caught:
            return
        self.inputs.append((self.ticks, command))
        match command:
            case KeyDown(way, dash):
                self._steering.press(way, self.ticks, dash)
            case KeyUp(way):
                self._steering.release(way)
            case AllKeysUp():
                self._steering.release_all()

    def tap(self, way: Target) -> None:
        self.obey(KeyDown(way))
        self.obey(KeyUp(way))

    def reel_to(self, depth: int) -> None:
        """Take moves back until that many states are left on the trail."""
        self.obey(AllKeysUp())
        for _ in range(len(self.trail) - depth):
            self.tap(None)

    def rescue_to(self, depth: int) -> None:
        """Reel in as help does. These steps back are not the player's, so they come off the count."""
        self._rescued_to = depth
        self.reel_to(depth)

    def rewind_to(self, depth: int) -> None:
        """The same at once, for when nobody is watching."""
        self._rescued_to = depth
        self._steering.release_all()
        while len(self.trail) > depth:
            self._undo(KeyPress(None, self.ticks))
        self.glide = None
        self._easing.jump(centre(self.board.cell(self.state)))

    @property
    def is_busy(self) -> bool:
        """Whether there are taps that it has yet to act on."""
        return self._steering.backlog > 0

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
        elif self.lasso and self.lasso.is_still:
            self._events = self.lasso.count_off()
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
            if self.lasso:
                self._events += self.lasso.tick(
                    self._easing.spot, self.glide.travelled % UNIT if self.glide else 0
                )
            if self._hazards.catch(self._easing.spot) or (self.lasso and self.lasso.has_touched):
                self.caught = True
                self._report(Happening.CAUGHT, nearest_cell(self._easing.spot))

    def _steer(self) -> None:
        ways_back = self._ways_back()
        press, bumps = self._steering.choose(self.state, ways_back, self.ticks)
        for way in bumps:
            self.facing = way
            if isinstance(answer := self.board.move(self.state, way), Blocked):
                self._report(BUMPS.get(answer.reason, Happening.BUMP), self.board.cell(self.state), way)
        if press is None:
            return
        self._speed = DASH if press.dash else WALK
        if press.way in ways_back:
            self._undo(press)
        elif press.way is not None and isinstance(move := self.board.move(self.state, press.way), Moved):
            self._begin(move)

    def _ways_back(self) -> list[Target]:
        """Undo; and with a solid thread, a step back along it."""
        if len(self.trail) < 2:
            return []
        if self.level.thread is None:
            return [None]
        last = self.board.move_between(self.trail[-2], self.state)
        return [None] if MoveEvent.JUMPED in last.events else [None, last.route.way.opposite]

    def _undo(self, press: KeyPress) -> None:
        before, move = self.trail[-2], self.board.move_between(self.trail[-2], self.state)
        self.gems.undo(
            len(self.trail), could_walk=self.board.end_of(self.state, move.route.way.opposite) == before
        )
        if self.level.is_puzzle and press.way is None:
            urgency = self._steering.backlog or (
                self.ticks - press.at
            ) // REWIND_TICKS * self._steering.is_held(press)
            self._speed = min(WALK * (1 + urgency), UNIT)
        glide = self._set_off(Glide(move, backwards=True), before, Happening.UNDO)
        self.shown = before
        if glide.warps:
            self._easing.jump(glide.spot)
            self._report(Happening.PORTAL, glide.first, glide.heading)

    def _begin(self, move: Moved) -> None:
        if self._reels_in(move.state):
            self.gems.walk_back(len(self.trail))
        self._set_off(
            Glide(move), move.state, Happening.SLIDE if MoveEvent.SLID in move.events else Happening.STEP
        )
        cell = self.board.cell(move.state)
        if MoveEvent.SPENT_KEY in move.events:
            self.shown = move.state
        elif MoveEvent.PASSED_DOOR not in move.events or cell in self.opened:
            return
        self.opened.add(cell)
        self._report(Happening.DOOR, cell, move.route.way)

    def _set_off(self, glide: Glide, end: State, kind: Happening) -> Glide:
        self.glide, self.facing, self.started = glide, glide.heading, True
        self._has_grown = not self._reels_in(end)
        if self._has_grown:
            self.trail.append(end)
        else:
            self.trail.pop()
        self.walked.append(end)
        is_rescue = not self._has_grown and 0 < self._rescued_to <= len(self.trail)
        self._count_moves(-1 if is_rescue else 1)
        if not is_rescue:
            self._rescued_to = 0
        self._report(kind, self.board.cell(end), glide.heading)
        return glide

    def _count_moves(self, more: int) -> None:
        """With a solid thread, only the moves that are still on it count."""
        self.moves = self.moves + more if self.level.thread is None else len(self.trail) - 1

    def _reels_in(self, state: State) -> bool:
        return len(self.trail) > 1 and self.trail[-2] == state

    def _travel(self, glide: Glide) -> None:
        left = glide.length - glide.travelled
        speed = max(self._speed, (WALK, HURRY, DASH)[min(self._steering.backlog, 2)])
        if glide.slides:
            speed = max(SLIDE, self._speed)
        elif wait := self._steering.ticks_to_repeat(self.ticks):
            # Arrive just as the key repeats: a hold then gathers speed, rather than stop and start again.
            speed = min(speed, -(-left // wait))
        cells = glide.travelled // UNIT
        glide.travelled += min(speed, left)
        self._easing.pull(glide.spot)
        if self.lasso and glide.travelled // UNIT > cells:
            self._lay(self.lasso, glide, cells + 1)
        if glide.travelled == glide.length:
            self._arrive()

    def _lay(self, lasso: Lasso, glide: Glide, cells: int) -> None:
        """The lasso is laid a cell at a time, so that a loop can close in the middle of a slide."""
        length, before = glide.move.route.length, lasso.snap
        if glide.warps and glide.backwards and cells == 1:
            self._events += lasso.enter(glide.first, has_jumped=True)
        self._events += lasso.enter(glide.move.route.cell(length - cells if glide.backwards else cells))
        if glide.warps and not glide.backwards and cells == length:
            self._events += lasso.enter(self.board.cell(self.state), has_jumped=True)
        if lasso.snap and lasso.snap is not before:  # Undo goes no further back than a snap.
            del self.trail[: -1 if cells == length else -2]

    def revive(self) -> None:
        """Go on from where the player was caught."""
        assert self.lasso
        self.caught = False
        self._steering.release_all()
        self.lasso.scatter(self.board.cell(self.state))

    def _arrive(self) -> None:
        glide, self.glide = self.glide, None
        cell, self.shown = self.board.cell(self.state), self.state
        events = glide.move.events if glide and not glide.backwards else MoveEvent.NONE
        if glide and MoveEvent.JUMPED in events:
            self._easing.jump(centre(cell))
            self._rest = 0 if self.following else PORTAL_TICKS
            self._report(Happening.PORTAL, cell, glide.way)
        if MoveEvent.TOOK_KEY in events:
            self._report(Happening.KEY, cell)
        if MoveEvent.WOUND_PEG in events:
            self._report(Happening.PEG, cell)
        for goal in self.level.shown_goals if MoveEvent.OPENED_GOAL in events else ():
            self._report(Happening.OPENED, goal)
        if self.gems.take(cell, len(self.trail)):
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
            self._begin(self.board.move_between(self.state, end))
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
        self.gems.take_all(cells)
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
        self._count_moves(len(states))
        self.shown, self.started = self.state, True

    def _report(self, kind: Happening, cell: Cell, way: Direction | None = None) -> None:
        self._events.append(Event(kind, cell, way))
