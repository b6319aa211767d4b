"""Quick Maze: its drawing."""
