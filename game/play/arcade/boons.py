"""The boons, of which the player chooses one after each maze."""

from collections import Counter
from enum import Enum
from random import Random

from game.maze.words import tr_later
from game.play.arcade import curve
from game.play.arcade.mazes import shuffled
from game.play.lasso.lasso import Gear
from game.play.lasso.train import Manner

OFFERED = 3


class Boon(Enum):
    """Each with its name, what it does, and how many times it can be had."""

    THREAD = tr_later("Longer thread"), tr_later("Your thread is 4 cells longer."), 99
    TIME = tr_later("Hourglass"), tr_later("You get 10% more time for each maze."), 3
    CROWD = tr_later("Full house"), tr_later("Each maze has 6 more sleepers."), 99
    BOUNTY = tr_later("Bounty"), tr_later("Each catch scores 20% more."), 99
    LIFE = tr_later("Spare life"), tr_later("You gain a life."), 2
    SLOW = tr_later("Heavy feet"), tr_later("The train creeps up on you more slowly."), 3
    TIGHT = tr_later("Close ranks"), tr_later("The train packs tighter, so more of it fits in a loop."), 2
    GEMS = tr_later("Fine yarn"), tr_later("Each gem gives twice as much thread."), 1
    BELL = tr_later("Bell"), tr_later("Sleepers wake from twice as far."), 1
    SHIELD = tr_later("Thimble"), tr_later("In each maze, the first touch costs no life."), 1

    def __init__(self, title: str, about: str, most: int) -> None:
        self.title, self.about, self.most = title, about, most


class Boons(Counter[Boon]):
    def offer(self, seed: int, number: int) -> list[Boon]:
        every = shuffled(Boon, Random(f"{seed} boons {number}"))
        return [boon for boon in every if self[boon] < boon.most][:OFFERED]

    @property
    def thread(self) -> int:
        return curve.THREAD + 4 * self[Boon.THREAD]

    @property
    def time(self) -> int:
        """In tenths."""
        return 10 + self[Boon.TIME]

    @property
    def sleepers(self) -> int:
        return 6 * self[Boon.CROWD]

    @property
    def bounty(self) -> int:
        """In fifths."""
        return 5 + self[Boon.BOUNTY]

    def gear(self, number: int) -> Gear:
        manner = Manner(
            stalk=curve.stalk(number) * (8 - self[Boon.SLOW]) // 8,
            spacing=Manner().spacing * (6 - self[Boon.TIGHT]) // 6,
            hearing=1 + self[Boon.BELL],
        )
        return Gear(1 + self[Boon.GEMS], self[Boon.SHIELD], manner)
