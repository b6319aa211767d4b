"""The colour of each search, and of each part of its code."""

from functools import lru_cache

from game.maze.history.walks import StackHistory
from game.play.lesson.code import Part
from game.play.lesson.methods import Pane, Tone
from game.view.theme import Colour, Palette


@lru_cache(maxsize=32)
def colour_of(palette: Palette, tone: Tone) -> Colour:
    return {
        Tone.STACK: palette.thread,
        Tone.QUEUE: palette.queue,
        Tone.ESTIMATE: palette.estimate,
        Tone.RETREAT: palette.dead_end,
        Tone.PLAIN: palette.text,
    }[tone]


def part_colour(palette: Palette, pane: Pane, part: Part) -> Colour:
    retreats = part is Part.TAKE and isinstance(pane.history, StackHistory)
    if retreats or part in (Part.NO_PATH, Part.PRUNE):
        return palette.dead_end
    return {
        Part.FOUND: palette.goal,
        Part.ALL_FOUND: palette.goal,
        Part.REVERSE: palette.goal,
        Part.TEST: palette.robot,
        Part.TURN: palette.robot,
    }.get(part, colour_of(palette, pane.method.tone))
