"""How fast the robot races."""

from enum import Enum

from game.maze.words import tr_later


class Speed(Enum):
    STROLL = 0.5
    JOG = 1.0
    SPRINT = 1.5

    @property
    def key(self) -> str:
        """As records store it."""
        return self.name.lower()

    @property
    def label(self) -> str:
        return {
            Speed.STROLL: tr_later("Stroll"),
            Speed.JOG: tr_later("Jog"),
            Speed.SPRINT: tr_later("Sprint"),
        }[self]

    @property
    def next(self) -> "Speed":
        speeds = list(Speed)
        return speeds[(speeds.index(self) + 1) % len(speeds)]
