"""Marking what somebody else's solver printed. Start at `judging.py`."""

from game.maze.referee.verdict import Mistake, Verdict

__all__ = ["Mistake", "Verdict"]
