"""A sentence for each step of a student's search, in the terms of its own convention."""

from game.maze.history.recorded import RecordedFrontier, RecordedWalk
from game.maze.referee import Verdict
from game.maze.referee.conventions import Answer, Convention, Discipline, Habit, Handling, Keeps
from game.maze.words import in_turn, tr, trn
from game.play.lesson.code import Part
from game.play.lesson.frames import link_of
from game.play.lesson.narration import Remark, on_stack, place, pruned_at
from game.play.lesson.playhead import Moment


def on_walk(convention: Convention, history: RecordedWalk, moment: Moment) -> Remark:
    assert isinstance(convention.method, Discipline)
    board, step, is_put = history.board, moment.step, history.is_put(moment.step)
    state, link = history.subject(step), link_of(history, step)
    slots = {"cell": place(board, state), "below": place(board, link.origin) if link else ""}
    if history.poured_by(step):
        return Remark(
            Part.REVERSE,
            tr("Pop {cell} and push it on the second stack, which turns the path round.", **slots),
        )
    if history.last_move(step) != step:
        if is_put:
            return Remark(Part.TURN, tr("Turn {cell} to its next direction, and push it back.", **slots))
        return Remark(Part.TAKE, tr("Pop {cell}, to see whether it has a direction left to try.", **slots))
    if Habit.FINDS_ALL in convention.habits and board.is_goal(state):
        if is_put:
            return Remark(
                Part.FOUND, tr("{cell} is the goal, so the stack is a path. There may be more.", **slots)
            )
        return Remark(
            Part.TAKE, tr("Step back from the goal and take its mark off, to look for another path.")
        )
    if moment.refused:
        return on_stack(history, moment)
    if is_put and {Habit.FINDS_ALL, Habit.STOPS_BESIDE} <= convention.habits and history.ends_path(state):
        return Remark(
            Part.FOUND, tr("The goal is beside {cell}, so that is a path. There may be more.", **slots)
        )
    if (pruned := pruned_at(history, moment)) and board.why_hopeless(pruned):
        return on_stack(history, moment)
    if pruned:
        return Remark(
            Part.PRUNE, tr("Nothing from {cell} can win, so back up at once.", cell=place(board, pruned))
        )
    if convention.is_recursive:
        return _on_recursion(step, is_put, history.unmarks, slots)
    if convention.method.has_hand:
        return _on_hand(step, is_put, slots)
    return on_stack(history, moment)


def _on_recursion(step: int, is_put: bool, unmarks: bool, slots: dict[str, str]) -> Remark:
    if step == 1:
        return Remark(Part.BEGIN, tr("The first call visits the start, {cell}, and marks it.", **slots))
    if is_put:
        return Remark(
            Part.PUT,
            tr("Visit {cell}. The call at {below} waits on the call stack until it returns.", **slots),
        )
    if not slots["below"]:
        return Remark(Part.TAKE, tr("Every way from the start has been tried, so the first call returns."))
    if unmarks:
        return Remark(
            Part.TAKE,
            tr("Every way from {cell} has been tried. Take its mark off, and return to {below}.", **slots),
        )
    return Remark(Part.TAKE, tr("Nothing new leads on from {cell}, so its call returns to {below}.", **slots))


def _on_hand(step: int, is_put: bool, slots: dict[str, str]) -> Remark:
    if step == 1:
        return Remark(Part.BEGIN, tr("Begin with {cell} in hand, and nothing on the stack.", **slots))
    if is_put:
        return Remark(
            Part.PUT, tr("Push {below}, so as to find the way back, and move on to {cell}.", **slots)
        )
    if not slots["below"]:
        return Remark(
            Part.TAKE, tr("Nothing new leads on from {cell}, and there is nothing to pop.", **slots)
        )
    return Remark(
        Part.TAKE, tr("Nothing new leads on from {cell}. Pop {below}, and go on from there.", **slots)
    )


def on_frontier(convention: Convention, history: RecordedFrontier, moment: Moment) -> Remark:
    assert isinstance(convention.method, Discipline)
    step, is_stack = moment.step, convention.method.keeps is Keeps.STACK
    slots = {
        "cell": place(history.board, history.subject(step)),
        "origin": place(history.board, history.focus(step)),
    }
    if step == 1:
        begin = (
            tr("Begin by pushing the start, {cell}.", **slots)
            if is_stack
            else tr("Begin by putting the start, {cell}, in the queue.", **slots)
        )
        return Remark(Part.BEGIN, begin)
    if history.is_put(step):
        if history.is_repeat(step):
            return Remark(
                Part.PUT,
                tr("{cell} goes in again, from {origin}: a cell is marked only when it comes out.", **slots),
            )
        if is_stack:
            return Remark(
                Part.PUT,
                tr(
                    "Push {cell}. Every new neighbour of {origin} goes on the stack before any is tried.",
                    **slots,
                ),
            )
        return Remark(
            Part.PUT, tr("{cell} is new, one move from {origin}: it joins the back of the queue.", **slots)
        )
    if history.is_repeat(step):
        return Remark(
            Part.TAKE, tr("{cell} has been looked round already, so this copy of it adds nothing.", **slots)
        )
    if convention.method.handling is Handling.LEFT_IN:
        return Remark(Part.TAKE, tr("No neighbour of {cell} is left to put in, so take it out.", **slots))
    if is_stack:
        return Remark(
            Part.TAKE,
            tr("{cell} is the newest: pop it and look around it. This stack is not a path.", **slots),
        )
    return Remark(
        Part.TAKE, tr("{cell} has waited longest: take it from the front and look around it.", **slots)
    )


def on_answer(convention: Convention, history: RecordedWalk, moment: Moment) -> Remark:
    cell = place(history.board, history.subject(moment.step))
    if convention.method is Answer.NO_PATH:
        return Remark(Part.NO_PATH, tr("Only the answer was printed: that there is no path."))
    if moment.step == 1:
        return Remark(
            Part.BEGIN,
            tr("Only the answer was printed, so the search is not checked. The start is {cell}.", cell=cell),
        )
    return Remark(
        Part.PUT,
        tr("The path goes on to {cell}, one move away. How the program found it is not checked.", cell=cell),
    )


def ending_of(verdict: Verdict) -> str:
    """Empty for a right search with the stack as its path, which ends as the robot's does."""
    method, habits = verdict.convention.method, verdict.convention.habits
    if verdict.mistake:
        return tr("Line {line:,}: {why}", line=verdict.mistake.line, why=verdict.mistake.message)
    if method is Answer.NO_PATH:
        return tr("A correct answer: there is no path. The search was not checked.")
    moves = verdict.recording.moves
    if isinstance(method, Answer):
        return trn(
            "A correct answer: a path of {n:,} move. The search was not checked.",
            "A correct answer: a path of {n:,} moves. The search was not checked.",
            moves,
        )
    if not verdict.recording.solved:
        return tr("A correct search. Every cell within reach was tried, which proves that there is no path.")
    if Habit.FINDS_ALL in habits:
        found = in_turn(
            trn(
                "It tried every way, and found {n:,} path.",
                "It tried every way, and found {n:,} paths.",
                verdict.paths,
            ),
            trn("The shortest has {n:,} move.", "The shortest has {n:,} moves.", moves),
        )
    elif method.keeps is Keeps.QUEUE:
        found = trn(
            "Near cells leave a queue first, so this path of {n:,} move is a shortest one.",
            "Near cells leave a queue first, so this path of {n:,} moves is a shortest one.",
            moves,
        )
    elif method.keeps is Keeps.STACK:
        found = trn(
            "Each cell remembers where it came from, which gives a path of {n:,} move.",
            "Each cell remembers where it came from, which gives a path of {n:,} moves.",
            moves,
        )
    elif Habit.SECOND_STACK in habits:
        found = trn(
            "With the start on top, the second stack gives the path of {n:,} move in order.",
            "With the start on top, the second stack gives the path of {n:,} moves in order.",
            moves,
        )
    elif Habit.STOPS_BESIDE in habits:
        found = trn(
            "It sees the goal ahead and stops without pushing it: a path of {n:,} move.",
            "It sees the goal ahead and stops without pushing it: a path of {n:,} moves.",
            moves,
        )
    else:
        return ""
    return in_turn(tr("A correct search."), found)
