"""A plain sentence for each step of each search, and the line of pseudocode that it belongs to."""

from dataclasses import dataclass

from game.maze.board import Board
from game.maze.grid import Direction
from game.maze.history.frontiers import AStarHistory, QueueHistory
from game.maze.history.walks import StackHistory
from game.maze.moves import Blocked, Cause, MoveEvent, State
from game.maze.tiles import PEG
from game.play.lesson.code import Part
from game.play.lesson.frames import Link, is_dead_end, is_pruning, link_of, refusals
from game.play.lesson.playhead import Moment

PEG_PRUNINGS = {
    Cause.CUT_OFF: "The peg at {cell} is cut off, so nothing from here can win. Pop {here} at once.",
    Cause.DEAD_END: "The thread could get to the peg at {cell}, but never out again. Pop {here} at once.",
    Cause.TOO_FAR: "The thread is too short for the peg at {cell} and then the goal. Pop {here} at once.",
}
GOAL_PRUNINGS = {
    Cause.CUT_OFF: "The goal is cut off, so nothing from here can win. Pop {here} at once.",
    Cause.TOO_FAR: "The thread is now too short to reach the goal. Pop {here} at once.",
}


@dataclass(frozen=True)
class Remark:
    part: Part
    sentence: str


def place(board: Board, state: State) -> str:
    return f"({board.cell(state)})"


def obstacle(board: Board, state: State, way: Direction) -> str:
    """Why a way that is not open is not, as in "east is a wall"."""
    answer = board.move(state, way)
    return (
        answer.reason.clause.format(way=way.word) if isinstance(answer, Blocked) else f"{way.word} is marked"
    )


def on_stack(history: StackHistory, moment: Moment) -> Remark:
    board, step = history.board, moment.step
    if moment.refused:
        top = history.focus(step)
        return Remark(Part.TEST, f"From {place(board, top)}, {_obstacles(board, top, moment.refused)}…")
    if pruned := pruned_at(history, moment):
        return Remark(Part.PRUNE, why_pruned(board, pruned))
    subject = place(board, history.subject(step))
    if step == 1:
        return Remark(Part.BEGIN, f"Begin at {subject}: mark it and push it.")
    link = link_of(history, step)
    if link and history.is_put(step):
        return Remark(Part.PUT, _push_sentence(history, step, link))
    if link and MoveEvent.TOOK_KEY in link.move.events:
        return Remark(Part.TAKE, f"That key led nowhere: pop {subject}, which puts the key back.")
    if history.unmarks:
        return Remark(Part.TAKE, f"Every way from {subject} has been tried. Pop it and take its mark off.")
    opening = "Dead end: nothing new" if is_dead_end(history, step) else "Nothing else"
    onward = f" and step back to {place(board, link.origin)}" if link else ""
    return Remark(Part.TAKE, f"{opening} from {subject}. Pop it{onward}.")


def pruned_at(history: StackHistory, moment: Moment) -> State | None:
    """The state that the robot is giving up: from when it gets there until it has stepped back."""
    if is_pruning(history, moment.step):
        return history.subject(moment.step)
    return history.focus(moment.step) if moment.travel == 1 and is_pruning(history, moment.step + 1) else None


def why_pruned(board: Board, state: State) -> str:
    here, why = place(board, state), board.why_hopeless(state)
    if why is None:
        return f"This same thread was laid before in another order, and it lost. Pop {here} at once."
    is_peg = board.level.tile(why.victim) == PEG
    return (PEG_PRUNINGS if is_peg else GOAL_PRUNINGS)[why.cause].format(cell=f"({why.victim})", here=here)


def _push_sentence(history: StackHistory, step: int, link: Link) -> str:
    board, events = history.board, link.move.events
    subject, keys = place(board, link.end), board.keys(link.end)
    if MoveEvent.OPENED_GOAL in events:
        return f"Push {subject}. That winds the last peg, so the goal opens."
    if MoveEvent.WOUND_PEG in events:
        return f"Push {subject}, which winds a peg."
    if MoveEvent.SPENT_KEY in events:
        return f"The top key fits the door at {subject}. The key is spent, and the door stays open."
    if MoveEvent.TOOK_KEY in events and board.level.is_puzzle:
        return f"Push {subject}, and take the key that lies there."
    if MoveEvent.TOOK_KEY in events:
        return f"A key at {subject}! Old marks were made without it, so they no longer count."
    others = (each for each in board.states_at(board.cell(link.end)) if board.keys(each) != keys)
    if not history.unmarks and any(history.is_marked(each, step) for each in others):
        which = "other" if board.level.keys else "fewer"
        return f"Old ground, but {subject} was marked with {which} keys, so it is new again: push it."
    how = (
        "is a portal"
        if MoveEvent.JUMPED in events
        else "slides over ice"
        if link.move.route.length > 1
        else "is open and unmarked"
    )
    passed_over = _obstacles(board, link.origin, tuple(refusals(history, step)))
    sentence = f"{passed_over}{', but ' if passed_over else ''}{link.way.word} {how}: push {subject}."
    return sentence[0].upper() + sentence[1:]


def _obstacles(board: Board, state: State, ways: tuple[Direction, ...]) -> str:
    return ", ".join(obstacle(board, state, way) for way in ways)


def on_queue(history: QueueHistory, moment: Moment) -> Remark:
    step = moment.step
    subject = place(history.board, history.subject(step))
    if step == 1:
        return Remark(Part.BEGIN, f"Begin at {subject}: mark it and put it in the queue.")
    if history.is_put(step):
        origin = place(history.board, history.focus(step))
        return Remark(Part.PUT, f"{subject} is new, one move from {origin}: it joins the back of the queue.")
    return Remark(Part.TAKE, f"{subject} has waited longest: take it from the front and look around it.")


def on_a_star(history: AStarHistory, moment: Moment) -> Remark:
    step, state = moment.step, history.subject(moment.step)
    subject, (cost, estimate) = place(history.board, state), history.cost_and_estimate(state, step)
    total = f"{cost:,} + {estimate:,} = {cost + estimate:,}"
    if step == 1:
        return Remark(
            Part.BEGIN, f"Open {subject} at no cost. The estimate is {estimate:,}: no way can be shorter."
        )
    if history.is_put(step) and history.is_repeat(step):
        return Remark(Part.PUT, f"This is a cheaper way to {subject}, so open it again: {total}.")
    if history.is_put(step):
        return Remark(Part.PUT, f"Open {subject}. Its cost so far plus its estimate to go is {total}.")
    if history.is_repeat(step):
        return Remark(Part.TAKE, f"{subject} has been closed by a cheaper way already, so drop this entry.")
    return Remark(
        Part.TAKE, f"No open cell has less than {subject}, with {total}. Close it and look around it."
    )
