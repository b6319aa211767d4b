"""What a player can tell a run. A ghost is a list of these, each with its tick."""

from dataclasses import dataclass

from game.maze.grid import Direction

Target = Direction | None  # None is undo.


@dataclass(frozen=True)
class KeyDown:
    way: Target
    dash: bool = False


@dataclass(frozen=True)
class KeyUp:
    way: Target


@dataclass(frozen=True)
class AllKeysUp:
    pass


RunCommand = KeyDown | KeyUp | AllKeysUp
Inputs = list[tuple[int, RunCommand]]
