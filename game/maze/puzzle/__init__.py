"""Levels whose moves change the board: a solid thread, pegs, a short spool, and stacked keys."""
