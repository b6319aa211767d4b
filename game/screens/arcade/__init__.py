"""The arcade run: its lobby, its mazes and its high scores."""
