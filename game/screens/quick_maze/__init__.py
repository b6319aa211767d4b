"""Quick Maze: its screens."""
