"""The two ends of a long output that has no steps, so that an early mistake need not wait for the rest."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from game.files.traces.answer_words import Token
from game.files.traces.cell_lists import cell_lists
from game.files.traces.passages import Passages
from game.files.traces.scanning import Finds
from game.maze.referee.printout import UNREAD, Abridged

ENDS = (0, 1, -2, -1)  # The passages that are read. The second is the sample of all between.
FEWEST_PASSAGES = 8  # With fewer, it is quick to read them all.
_LETTERS_ONLY = bytes(code if code > 127 or chr(code).isalpha() else ord(" ") for code in range(256))


def abridge(passages: Passages, tokens: Sequence[Finds]) -> Abridged:
    """`tokens` are those of the passages in ENDS."""
    first, sample, *ending = tokens
    is_one_list = len(np.unique(sample.kinds)) == 1 and sample.kinds[0] <= Token.BARE_CELL
    # Nothing is known of the move across the gap, so the cell before it is as good as unread.
    sample = sample._replace(lines=np.append(sample.lines[:-1], UNREAD)[: len(sample.lines)])
    lists = cell_lists([first, sample, *(each._replace(lines=each.lines + UNREAD) for each in ending)])
    if not is_one_list:
        lists = lists.only((lists.first_lines >= UNREAD) | (lists.last_lines < UNREAD))
    return Abridged(lists, bool(is_one_list), partial(_has_nothing_new, passages))


def _has_nothing_new(passages: Passages) -> bool:
    """Whether the passages that were left out have only the sample's words and signs, with other numbers."""
    sample = passages.data(ENDS[1])
    signs, words = bytes({*sample, *b"0123456789"}), set(sample.translate(_LETTERS_ONLY).split())
    middle = map(passages.data, range(ENDS[1] + 1, len(passages) + ENDS[2]))
    return all(
        not data.translate(None, signs) and words.issuperset(data.translate(_LETTERS_ONLY).split())
        for data in middle
    )
