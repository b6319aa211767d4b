"""The arcade run: its lobby, its mazes and its high scores."""

from game.screens.arcade.lobby import Lobby, open_arcade

__all__ = ["Lobby", "open_arcade"]
