"""What a finished search shows, in a sentence or two."""

from game.maze.history.walks import AllPathsHistory
from game.maze.words import in_turn, tr, trn
from game.play.lesson.methods import Pane
from game.play.lesson.study import Study


def conclusion(study: Study, pane: Pane) -> str:
    method, search = pane.method, pane.history.search
    is_trace = study.verdict is not None and pane is study.robot
    if study.verdict and is_trace:
        from game.play.lesson.trace_narration import ending_of  # H answers sooner without it.

        if ending := ending_of(study.verdict):
            return ending
    if isinstance(pane.history, AllPathsHistory) and pane.history.search.found:
        return _on_all_paths(pane.history)
    if search.gave_up:
        return trn(
            "The search gave up after {n:,} step. There may or may not be a path.",
            "The search gave up after {n:,} steps. There may or may not be a path.",
            search.steps,
        )
    if not study.is_settled:
        return tr("Done. Working out how the other searches fare…")
    if study.is_trapped:
        return tr("Nothing is left to try: there is no way from where you stand. There is from the start.")
    if study.needs_diagonals:
        return tr("There is no path in four directions, but there is in eight. Add the header moves: 8.")
    if not search.solved:
        return tr(method.holder.emptied)
    moves = len(search.path()) - 1
    if method.finding:
        return method.finding(moves)
    return in_turn(
        tr("A correct search.") if is_trace else "",
        trn("The stack is the path: {n:,} move.", "The stack is the path: {n:,} moves.", moves),
        _on_pruning(study) if study.is_pruned else _against_shortest(moves, len(study.shortest) - 1),
    )


def _on_all_paths(history: AllPathsHistory) -> str:
    count, best = len(history.search.found), history.best_by(history.steps)
    assert best
    if history.search.gave_up:
        return in_turn(
            trn(
                "The search stopped at its limit, after {n:,} path.",
                "The search stopped at its limit, after {n:,} paths.",
                count,
            ),
            trn(
                "The best so far has {n:,} move, but there may be a shorter one.",
                "The best so far has {n:,} moves, but there may be a shorter one.",
                best.moves,
            ),
        )
    return in_turn(
        trn(
            "The stack is empty, and it found {n:,} path.",
            "The stack is empty, and it found {n:,} paths.",
            count,
        ),
        trn("The shortest has {n:,} move.", "The shortest has {n:,} moves.", best.moves),
    )


def _against_shortest(moves: int, fewest: int) -> str:
    """`fewest` is negative if it is not known."""
    if moves == fewest:
        return tr("Here that is also the shortest, but a stack never promises it.")
    if fewest < 0:
        return tr("A stack never promises the shortest.")
    return trn(
        "It is a path, not the shortest: one of {n:,} move is drawn beside it.",
        "It is a path, not the shortest: one of {n:,} moves is drawn beside it.",
        fewest,
    )


def _on_pruning(study: Study) -> str:
    unpruned = study.unpruned
    saved = unpruned.steps - study.stack.steps
    if not unpruned.done:
        return tr("Counting the steps that pruning saved…")
    if unpruned.gave_up:
        more = trn("Pruning saved more than {n:,} step.", "Pruning saved more than {n:,} steps.", saved)
        return more if saved > 0 else ""
    if not saved:
        return tr("Pruning saved no steps here.")
    return trn(
        "Pruning saved {n:,} step of {total:,}.",
        "Pruning saved {n:,} steps of {total:,}.",
        saved,
        total=unpruned.steps,
    )
