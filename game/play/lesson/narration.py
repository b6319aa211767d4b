"""A plain sentence for each step of each search, and the line of pseudocode that it belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.maze.board import Board
from game.maze.grid import Direction
from game.maze.history.frontiers import AStarHistory, QueueHistory
from game.maze.history.walks import AllPathsHistory, StackHistory
from game.maze.moves import Blocked, Cause, MoveEvent, State
from game.maze.tiles import PEG
from game.maze.words import in_turn, tr, tr_later, trn
from game.play.lesson.code import Part
from game.play.lesson.frames import Link, is_dead_end, is_pruning, link_of, refusals
from game.play.lesson.playhead import Moment

MOST_NAMED_OBSTACLES = 3
PEG_PRUNINGS = {
    Cause.CUT_OFF: tr_later(
        "The peg at {cell} is cut off, so nothing from here can win. Pop {here} at once."
    ),
    Cause.DEAD_END: tr_later(
        "The thread could get to the peg at {cell}, but never out again. Pop {here} at once."
    ),
    Cause.TOO_FAR: tr_later(
        "The thread is too short for the peg at {cell} and then the goal. Pop {here} at once."
    ),
}
GOAL_PRUNINGS = {
    Cause.CUT_OFF: tr_later("The goal is cut off, so nothing from here can win. Pop {here} at once."),
    Cause.TOO_FAR: tr_later("The thread is now too short to reach the goal. Pop {here} at once."),
}


@dataclass(frozen=True)
class Remark:
    part: Part
    sentence: str


def place(board: Board, state: State) -> str:
    return f"({board.cell(state)})"


def obstacle(board: Board, state: State, way: Direction) -> str:
    """Why a way that is not open is not, as in "east is a wall.", for `in_turn`."""
    answer = board.move(state, way)
    if isinstance(answer, Blocked):
        return tr(answer.reason.remark, way=tr(way.word))
    return tr("{way} is marked.", way=tr(way.word))


def _obstacles(board: Board, state: State, ways: Sequence[Direction]) -> str:
    if len(ways) > MOST_NAMED_OBSTACLES:
        return trn("{n} way is blocked or marked.", "{n} ways are blocked or marked.", len(ways))
    return in_turn(*(obstacle(board, state, way) for way in ways))


def on_stack(history: StackHistory, moment: Moment) -> Remark:
    board, step = history.board, moment.step
    if moment.refused:
        top = history.focus(step)
        looking = tr("Look round from {cell}.", cell=place(board, top))
        return Remark(
            Part.TEST, in_turn(looking, _obstacles(board, top, moment.refused[-MOST_NAMED_OBSTACLES:]))
        )
    if pruned := pruned_at(history, moment):
        return Remark(Part.PRUNE, why_pruned(board, pruned))
    cell = place(board, history.subject(step))
    if step == 1:
        return Remark(Part.BEGIN, tr("Begin at {cell}: mark it and push it.", cell=cell))
    link = link_of(history, step)
    if link and history.is_put(step):
        return Remark(Part.PUT, _push_sentence(history, step, link))
    return Remark(Part.TAKE, _pop_sentence(history, step, link))


def _pop_sentence(history: StackHistory, step: int, link: Link | None) -> str:
    cell = place(history.board, history.subject(step))
    if link and MoveEvent.TOOK_KEY in link.move.events:
        return tr("That key led nowhere: pop {cell}, which puts the key back.", cell=cell)
    if history.unmarks:
        return tr("Every way from {cell} has been tried. Pop it and take its mark off.", cell=cell)
    if link is None:
        return tr("Nothing else from {cell}. Pop it.", cell=cell)
    below = place(history.board, link.origin)
    if is_dead_end(history, step):
        return tr(
            "Dead end: nothing new from {cell}. Pop it and step back to {below}.", cell=cell, below=below
        )
    return tr("Nothing else from {cell}. Pop it and step back to {below}.", cell=cell, below=below)


def on_recursion(history: StackHistory, moment: Moment) -> Remark:
    if moment.refused:
        return on_stack(history, moment)
    board, step = history.board, moment.step
    cell, link = place(board, history.subject(step)), link_of(history, step)
    if step == 1:
        return Remark(Part.BEGIN, tr("The first call is search{cell}. It marks the start.", cell=cell))
    if link is None:
        return Remark(Part.TAKE, tr("Every way from the start has been tried, so the first call returns."))
    slots = {"cell": cell, "below": place(board, link.origin), "way": tr(link.way.word)}
    if history.is_put(step):
        return Remark(
            Part.PUT, in_turn(tr("{way} is new: call search{cell}, while search{below} waits.", **slots))
        )
    return Remark(Part.TAKE, tr("Nothing new from {cell}: return False, and search{below} goes on.", **slots))


def on_all_paths(history: AllPathsHistory, moment: Moment) -> Remark:
    step, count = moment.step, history.search.found_by(moment.step)
    if not history.board.is_goal(history.subject(step)):
        return on_stack(history, moment)
    if not history.is_put(step):
        return Remark(
            Part.FOUND, tr("Step back from the goal and take its mark off, to look for another path.")
        )
    found = history.search.found[count - 1]
    length = trn(
        "Path {count:,} has {n:,} move.", "Path {count:,} has {n:,} moves.", found.moves, count=count
    )
    if found.best == count - 1:
        return Remark(Part.FOUND, in_turn(length, tr("It is the best so far.")))
    return Remark(Part.FOUND, in_turn(length, tr("Path {best:,} is still the best.", best=found.best + 1)))


def pruned_at(history: StackHistory, moment: Moment) -> State | None:
    """The state that the robot is giving up: from when it gets there until it has stepped back."""
    if is_pruning(history, moment.step):
        return history.subject(moment.step)
    return history.focus(moment.step) if moment.travel == 1 and is_pruning(history, moment.step + 1) else None


def why_pruned(board: Board, state: State) -> str:
    here, why = place(board, state), board.why_hopeless(state)
    if why is None:
        return tr(
            "This same thread was laid before in another order, and it lost. Pop {here} at once.", here=here
        )
    is_peg = board.level.tile(why.victim) == PEG
    words, victim = (PEG_PRUNINGS if is_peg else GOAL_PRUNINGS)[why.cause], f"({why.victim})"
    return tr(words, cell=victim, here=here)


def _push_sentence(history: StackHistory, step: int, link: Link) -> str:
    board, events = history.board, link.move.events
    cell, keys = place(board, link.end), board.keys(link.end)
    if MoveEvent.OPENED_GOAL in events:
        return tr("Push {cell}. That winds the last peg, so the goal opens.", cell=cell)
    if MoveEvent.WOUND_PEG in events:
        return tr("Push {cell}, which winds a peg.", cell=cell)
    if MoveEvent.SPENT_KEY in events:
        return tr(
            "The top key fits the door at {cell}. The key is spent, and the door stays open.", cell=cell
        )
    if MoveEvent.TOOK_KEY in events and board.level.is_puzzle:
        return tr("Push {cell}, and take the key that lies there.", cell=cell)
    if MoveEvent.TOOK_KEY in events:
        return tr("A key at {cell}! Old marks were made without it, so they no longer count.", cell=cell)
    others = (each for each in board.states_at(board.cell(link.end)) if board.keys(each) != keys)
    if not history.unmarks and any(history.is_marked(each, step) for each in others):
        if board.level.keys:
            return tr(
                "Old ground, but {cell} was marked with other keys, so it is new again: push it.", cell=cell
            )
        return tr(
            "Old ground, but {cell} was marked with fewer keys, so it is new again: push it.", cell=cell
        )
    if MoveEvent.JUMPED in events:
        push = tr_later("{way} is a portal: push {cell}.")
    elif link.move.route.length > 1:
        push = tr_later("{way} slides over ice: push {cell}.")
    else:
        push = tr_later("{way} is open and unmarked: push {cell}.")
    return in_turn(
        _obstacles(board, link.origin, refusals(history, step)), tr(push, way=tr(link.way.word), cell=cell)
    )


def on_queue(history: QueueHistory, moment: Moment) -> Remark:
    step = moment.step
    cell = place(history.board, history.subject(step))
    if step == 1:
        return Remark(Part.BEGIN, tr("Begin at {cell}: mark it and put it in the queue.", cell=cell))
    if history.is_put(step):
        origin = place(history.board, history.focus(step))
        return Remark(
            Part.PUT,
            tr(
                "{cell} is new, one move from {origin}: it joins the back of the queue.",
                cell=cell,
                origin=origin,
            ),
        )
    return Remark(
        Part.TAKE, tr("{cell} has waited longest: take it from the front and look around it.", cell=cell)
    )


def on_a_star(history: AStarHistory, moment: Moment) -> Remark:
    step, state = moment.step, history.subject(moment.step)
    cost, estimate = history.cost_and_estimate(state, step)
    if step == 1:
        part, words = (
            Part.BEGIN,
            tr_later("Open {cell} at no cost. The estimate is {estimate:,}: no way can be shorter."),
        )
    elif history.is_put(step) and history.is_repeat(step):
        part, words = Part.PUT, tr_later("This is a cheaper way to {cell}, so open it again: {total}.")
    elif history.is_put(step):
        part, words = Part.PUT, tr_later("Open {cell}. Its cost so far plus its estimate to go is {total}.")
    elif history.is_repeat(step):
        part, words = (
            Part.TAKE,
            tr_later("{cell} has been closed by a cheaper way already, so drop this entry."),
        )
    else:
        part, words = (
            Part.TAKE,
            tr_later("No open cell has less than {cell}, with {total}. Close it and look around it."),
        )
    total = f"{cost:,} + {estimate:,} = {cost + estimate:,}"
    return Remark(part, tr(words, cell=place(history.board, state), estimate=estimate, total=total))
