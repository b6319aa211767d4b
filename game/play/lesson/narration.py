"""The pseudocode, its live line, and a plain sentence for each step."""

from dataclasses import dataclass
from enum import Enum, auto

from game.maze.board import Board, State
from game.maze.grid import Direction
from game.maze.history import History, StackHistory
from game.maze.tiles import DOORS, PORTALS, WALL
from game.play.lesson.frames import Move, is_dead_end, move_of, refusals
from game.play.lesson.playhead import Moment


class Part(Enum):
    BEGIN = auto()
    LOOP = auto()
    FOUND = auto()
    TEST = auto()
    PUT = auto()
    TAKE = auto()
    NO_PATH = auto()


Code = tuple[tuple[Part, str], ...]

STACK_CODE: Code = (
    (Part.BEGIN, "mark start, push it"),
    (Part.LOOP, "while the stack is not empty:"),
    (Part.FOUND, "  if top is a goal: done"),
    (Part.TEST, "  if top has an open,"),
    (Part.TEST, "      unmarked neighbour:"),
    (Part.PUT, "    mark it, push it"),
    (Part.TAKE, "  else: pop()"),
    (Part.NO_PATH, "there is no path"),
)

QUEUE_CODE: Code = (
    (Part.BEGIN, "mark start, enqueue it"),
    (Part.LOOP, "while the queue is not empty:"),
    (Part.TAKE, "  cell = dequeue()"),
    (Part.FOUND, "  if cell is a goal: done"),
    (Part.TEST, "  for each open,"),
    (Part.TEST, "      unmarked neighbour:"),
    (Part.PUT, "    mark it, enqueue it"),
    (Part.NO_PATH, "there is no path"),
)


@dataclass(frozen=True)
class Remark:
    part: Part
    sentence: str


def place(board: Board, state: State) -> str:
    return f"({board.cell(state)})"


def obstacle(board: Board, state: State, way: Direction) -> str:
    """Why a way that is not open is not, as in "east is a wall"."""
    if board.move(state, way) is not None:
        return f"{way.word} is marked"
    tile = board.level.tile(board.cell(state).step(way))
    if tile == WALL:
        return f"{way.word} is a wall"
    if tile in DOORS and not board.keys(state) >> DOORS.index(tile) & 1:
        return f"{way.word} is a locked door"
    return f"{way.word} leads straight back" if tile in PORTALS else f"{way.word} is against an arrow"


def remark(history: History, moment: Moment) -> Remark:
    step = moment.step
    if history.done and step == history.steps and moment.travel == 1:
        if history.search.solved:
            return Remark(Part.FOUND, f"{place(history.board, history.focus(step))} is the goal.")
        if not history.sizes[step]:
            return Remark(Part.NO_PATH, "Nothing is left to try.")
    if isinstance(history, StackHistory):
        return _on_stack(history, moment)
    return _on_queue(history, step)


def _on_stack(history: StackHistory, moment: Moment) -> Remark:
    board, step = history.board, moment.step
    if moment.refused:
        top = history.focus(step)
        return Remark(Part.TEST, f"From {place(board, top)}, {_obstacles(board, top, moment.refused)}…")
    subject = place(board, history.subject(step))
    if step == 1:
        return Remark(Part.BEGIN, f"Begin at {subject}: mark it and push it.")
    move = move_of(history, step)
    if move and history.is_put(step):
        return Remark(Part.PUT, _push_sentence(history, step, move))
    if move and board.keys(move.end) != board.keys(move.origin):
        return Remark(Part.TAKE, f"That key led nowhere: pop {subject}, which puts the key back.")
    opening = "Dead end: nothing new" if is_dead_end(history, step) else "Nothing else"
    onward = f" and step back to {place(board, move.origin)}" if move else ""
    return Remark(Part.TAKE, f"{opening} from {subject}. Pop it{onward}.")


def _push_sentence(history: StackHistory, step: int, move: Move) -> str:
    board = history.board
    subject, cell, keys = place(board, move.end), board.cell(move.end), board.keys(move.end)
    if keys != board.keys(move.origin):
        return f"A key at {subject}! Old marks were made without it, so they no longer count."
    fewer_keys = (held for held in range(keys) if held & keys == held)
    if any(history.is_marked(board.state(cell, held), step) for held in fewer_keys):
        return f"Old ground, but {subject} was marked with fewer keys, so it is new again: push it."
    route = board.route(move.origin, move.way)
    how = (
        "is a portal"
        if route[-1] != cell
        else "slides over ice"
        if len(route) > 2
        else "is open and unmarked"
    )
    passed_over = _obstacles(board, move.origin, tuple(refusals(history, step)))
    sentence = f"{passed_over}{', but ' if passed_over else ''}{move.way.word} {how}: push {subject}."
    return sentence[0].upper() + sentence[1:]


def _obstacles(board: Board, state: State, ways: tuple[Direction, ...]) -> str:
    return ", ".join(obstacle(board, state, way) for way in ways)


def _on_queue(history: History, step: int) -> Remark:
    subject = place(history.board, history.subject(step))
    if step == 1:
        return Remark(Part.BEGIN, f"Begin at {subject}: mark it and put it in the queue.")
    if history.is_put(step):
        origin = place(history.board, history.focus(step))
        return Remark(Part.PUT, f"{subject} is new, one move from {origin}: it joins the back of the queue.")
    return Remark(Part.TAKE, f"{subject} has waited longest: take it from the front and look around it.")
