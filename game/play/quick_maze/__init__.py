"""Quick Maze: its rules."""
