"""The colour of each search."""

from game.play.lesson.methods import Tone
from game.view.theme import Colour, Palette


def colour_of(palette: Palette, tone: Tone) -> Colour:
    return {
        Tone.STACK: palette.thread,
        Tone.QUEUE: palette.queue,
        Tone.ESTIMATE: palette.estimate,
        Tone.RETREAT: palette.dead_end,
        Tone.PLAIN: palette.text,
    }[tone]
