"""Levels, the rules of a move, the searches and the generators."""
