"""A run's commands as they are stored: + for a press, * for a dash or - for a release, then the key."""

from game.maze.grid import Direction
from game.play.commands import AllKeysUp, KeyDown, KeyUp, RunCommand, Target

_KEYS: dict[str, Target] = {**Direction.__members__, "Z": None}

COMMAND_OF: dict[str, RunCommand] = {
    "-*": AllKeysUp(),
    **{f"+{name}": KeyDown(way) for name, way in _KEYS.items()},
    **{f"*{name}": KeyDown(way, dash=True) for name, way in _KEYS.items()},
    **{f"-{name}": KeyUp(way) for name, way in _KEYS.items()},
}
WORD_OF = {command: word for word, command in COMMAND_OF.items()}
