"""The yarns and hats that medals unlock."""

from typing import NamedTuple

from game.maze.words import tr_later


class Garment(NamedTuple):
    name: str  # As the settings store it.
    title: str
    medals: int


YARNS = (
    Garment("gold", tr_later("Gold"), 0),
    Garment("sky", tr_later("Sky"), 12),
    Garment("mint", tr_later("Mint"), 30),
    Garment("lilac", tr_later("Lilac"), 55),
    Garment("snow", tr_later("Snow"), 90),
    Garment("rainbow", tr_later("Rainbow"), 140),
)
HATS = (
    Garment("", tr_later("No hat"), 0),
    Garment("beanie", tr_later("Beanie"), 6),
    Garment("bow", tr_later("Bow"), 20),
    Garment("top", tr_later("Top hat"), 42),
    Garment("horns", tr_later("Horns"), 72),
    Garment("wizard", tr_later("Wizard"), 115),
    Garment("crown", tr_later("Crown"), 180),
)


class Outfit(NamedTuple):
    yarn: str = YARNS[0].name
    hat: str = ""

    @staticmethod
    def of(yarn: str, hat: str) -> "Outfit":
        """A name that this release does not know gives the default."""
        return Outfit(
            *(
                name if name in [each.name for each in rack] else rack[0].name
                for name, rack in ((yarn, YARNS), (hat, HATS))
            )
        )


def unlocked_between(before: int, after: int) -> list[Garment]:
    return [each for each in (*YARNS, *HATS) if before < each.medals <= after]
