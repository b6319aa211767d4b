"""What a right trace did, in a line."""

from game.maze.referee.conventions import Answer, Discipline, Keeps
from game.maze.referee.verdict import Verdict
from game.maze.words import tr, trn


def outcome(verdict: Verdict) -> str:
    method, recording = verdict.convention.method, verdict.recording
    moves = trn("{n} move", "{n} moves", recording.moves)
    if method is Answer.NO_PATH:
        return tr("there is no path; the answer was checked, and the search was not")
    if isinstance(method, Answer):
        return tr("it gives a path of {moves}; the answer was checked, and the search was not", moves=moves)
    slots = {"moves": moves, **_counts(method, *recording.counts)}
    if verdict.paths > 1:
        return trn(
            "it finds {n} path, of {moves}, in {puts} and {takes}",
            "it finds all {n} paths, the shortest of {moves}, in {puts} and {takes}",
            verdict.paths,
            **slots,
        )
    if recording.solved:
        return tr("it finds a path of {moves}, in {puts} and {takes}", **slots)
    return tr("it proves that there is no path, in {puts} and {takes}", **slots)


def _counts(discipline: Discipline, puts: int, takes: int) -> dict[str, str]:
    if discipline.keeps is Keeps.QUEUE:
        return {
            "puts": trn("{n} enqueue", "{n} enqueues", puts),
            "takes": trn("{n} dequeue", "{n} dequeues", takes),
        }
    return {"puts": trn("{n} push", "{n} pushes", puts), "takes": trn("{n} pop", "{n} pops", takes)}
