"""A file for each piece. Each has a first section, a second in contrast, and a return to the first."""

from collections.abc import Callable

from ..score import Score
from . import arcade, castle, cave, circuit, clockwork, glacier, hedge, lesson, marble, space, title, wool

PIECES: dict[str, Callable[[], Score]] = {
    "title": title.score,
    "lesson": lesson.score,
    "arcade": arcade.score,
    "hedge": hedge.score,
    "castle": castle.score,
    "glacier": glacier.score,
    "space": space.score,
    "circuit": circuit.score,
    "cave": cave.score,
    "wool": wool.score,
    "clockwork": clockwork.score,
    "marble": marble.score,
}
