"""Ten ways to make a maze, a file for each. `site.py` explains the grid that they share."""

from game.maze.generators.carving import MIN_SIDE, Carving, generate
from game.maze.generators.styles import DEFAULT_ALGORITHM, GENERATORS, Style

__all__ = ["DEFAULT_ALGORITHM", "GENERATORS", "MIN_SIDE", "Carving", "Style", "generate"]
