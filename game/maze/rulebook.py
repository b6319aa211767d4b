"""The rules that a level's header adds, in words."""

from game.maze.grid import FOUR_WAYS
from game.maze.level import Level
from game.maze.words import tr, trn


def rule_sentences(level: Level) -> list[str]:
    sentences = []
    if level.thread:
        sentences.append(tr("The thread cannot cross itself."))
    if isinstance(level.thread, int):
        sentences.append(trn("It is {n:,} cell long.", "It is {n:,} cells long.", level.thread))
    if level.keys:
        sentences.append(tr("Only the newest key opens a door, and it is spent."))
    if level.lasso:
        sentences.append(tr("Touch your own thread to catch what is inside the loop."))
    if level.ways != FOUR_WAYS:
        sentences.append(tr("Moves may be diagonal."))
    return sentences
