"""The arcade run: its mazes, its clock, its lives and its score."""
