"""Steps in words that are not known here, such as `Now at (1,2)` or `+ 1 2`.

Lines that differ only in their numbers and directions are a *kind*. One kind may be the puts, and another
the takes. A guess at which is believed only if it makes a right search.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from game.files.traces.answer_words import WAY, is_path_label
from game.files.traces.scanning import MOST_DIGITS, Finds
from game.files.traces.step_words import SURE_VERBS, TAKING, Sureness, Verb
from game.maze.referee.printout import BACK_TO, NO_NUMBER, PUT, TAKE, CallBatch

MOST_KINDS = 6  # The commonest are tried.
LONGEST_READ = 160  # Characters of a line.
_NUMBER = re.compile(rf"-?\d{{1,{MOST_DIGITS}}}")
_BRACKETED = re.compile(rf"[(\[<{{] ?({_NUMBER.pattern})(?:, ?| |]\[)({_NUMBER.pattern}) ?[)\]>}}]")
_WORD = re.compile(r"[^\W\d_]+|->|<-|^\s*[+-](?=\s*[(\[\d])")
_DIRECTION = re.compile(rf"\b(?:{WAY}|[udlr]+|[nsew]+)\b|[东東南西北上下左右]")
_NO_CELL = (int(NO_NUMBER),) * 2

Pair = tuple[int, int]
Kind = dict[int, list[Pair]]  # For each of its lines, the pairs of numbers that may be the cell.
Steps = dict[int, Pair]  # By line.


class KnownKind(NamedTuple):
    """The lines with a sure verb, such as push. They are steps, whatever else is."""

    lines: Kind
    names_cells: bool


class GuessedWording:
    names_queue, is_guess = False, True

    def __init__(self, puts: Steps, takes: Steps, action: int, names_visits: bool) -> None:
        self.names_visits, self.has_takes = names_visits, bool(takes)
        rows = [(line, PUT, *cell) for line, cell in puts.items()]
        rows += [(line, action, *cell) for line, cell in takes.items()]
        lines, actions, firsts, seconds = np.array(sorted(rows), np.int32).T
        self._batch = CallBatch(lines, actions.astype(np.int8), firsts, seconds)

    def batches(self, since: int) -> Iterator[CallBatch]:
        yield CallBatch(*(column[since:] for column in self._batch))  # type: ignore[arg-type]


def guesses(text: str, known: Iterable[Finds]) -> Iterator[GuessedWording]:
    """Those with takes come first, since they check more."""
    lines = text.lower().split("\n")
    sure_puts, sure_takes = _known_kinds(lines, known)
    if sure_puts.lines and sure_takes.lines:
        if all(len(pairs) < 2 for kind in (sure_puts, sure_takes) for pairs in kind.lines.values()):
            return  # There is nothing to guess.
        others = []
    else:
        others = _kinds(lines, skipped={*sure_puts.lines, *sure_takes.lines})
    put_kinds = (
        [sure_puts.lines] if sure_puts.lines else [kind for kind in others if not _lists_a_path(lines, kind)]
    )
    all_puts = [steps for kind in put_kinds for steps in _with_cells(kind)]
    for puts, kind in product(all_puts, [sure_takes.lines] if sure_takes.lines else others):
        for takes, action in _takes(kind, puts, sure_takes.names_cells):
            yield GuessedWording(puts, takes, action, not sure_puts.lines)
    if not sure_takes.lines:
        yield from (GuessedWording(puts, {}, TAKE, not sure_puts.lines) for puts in all_puts)


def _known_kinds(lines: list[str], known: Iterable[Finds]) -> tuple[KnownKind, KnownKind]:
    kinds: tuple[Kind, Kind] = {}, {}
    names_cells = [False, False]
    for finds in known:
        for kind, line, first in zip(
            *(each.tolist() for each in (*finds[:2], finds.numbers[:, 0])), strict=True
        ):
            verb, sureness = divmod(kind, len(Sureness))
            if verb in SURE_VERBS and sureness <= (
                Sureness.AMONG_WORDS if verb <= Verb.DEQUEUE else Sureness.PLAIN
            ):
                kinds[verb in TAKING][line] = _pairs(lines[line - 1])
                names_cells[verb in TAKING] |= first != NO_NUMBER
    return KnownKind(kinds[0], names_cells[0]), KnownKind(kinds[1], names_cells[1])


def _kinds(lines: list[str], skipped: set[int]) -> list[Kind]:
    kinds: dict[tuple[str, ...], Kind] = defaultdict(dict)
    for number, line in enumerate(lines, 1):
        if number not in skipped and (words := _WORD.findall(_DIRECTION.sub("", line[:LONGEST_READ]))):
            kinds[tuple(map(str.strip, words))][number] = _pairs(line)
    return sorted(kinds.values(), key=len, reverse=True)[:MOST_KINDS]


def _pairs(line: str) -> list[Pair]:
    numbers = _NUMBER.findall(line := line[:LONGEST_READ])[:4]
    pairs = _BRACKETED.findall(line)[:2] or pairwise(numbers)
    return [(int(first), int(second)) for first, second in pairs]


def _lists_a_path(lines: list[str], kind: Kind) -> bool:
    """Then it is an answer, to be checked as one."""
    return is_path_label(re.split(r"\d+\W+\d", lines[next(iter(kind)) - 1][:LONGEST_READ])[0])


def _with_cells(kind: Kind) -> Iterator[Steps]:
    """For each place on its lines where the cell may be. A line with fewer places has it in the last."""
    for place in range(max(map(len, kind.values()))):
        yield {line: pairs[min(place, len(pairs) - 1)] if pairs else _NO_CELL for line, pairs in kind.items()}


def _takes(kind: Kind, puts: Steps, names_cells: bool) -> Iterator[tuple[Steps, int]]:
    """A take may name its cell, or the one that it goes back to, or neither. The start need not be put."""
    is_among_puts = max(kind) > min(puts) and (min(kind) < max(puts) or len(kind) > 1)
    if not is_among_puts or len(kind) > len(puts) + 1 or not kind.keys().isdisjoint(puts):
        return
    for takes in _with_cells(kind):
        if len({*takes.values()} - {*puts.values(), _NO_CELL}) <= 1:
            yield from ((takes, action) for action in ((TAKE,) if names_cells else (TAKE, BACK_TO)))
    if not names_cells:
        yield dict.fromkeys(kind, _NO_CELL), TAKE
